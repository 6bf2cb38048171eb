//! Shows which side of a one-way body is solid, and which way a belt runs.

use super::Frame;
use super::edges::Edge;
use super::motion::unit;
use super::sprite::{Finish, Sprite};
use glam::Vec2;
use korokoro::Shape;

/// The least cosine between `oneWay` and the normal of an edge that is solid, as in the physics.
const ONE_WAY_COSINE: f32 = 0.05;
/// In pixels: the thickness of a solid edge, and of the pale band behind a one-way line.
const BOLD: f32 = 3.0;
const BAND: f32 = 9.0;
/// In pixels: roughly the distance between a belt's chevrons, and half the width of one.
const PITCH: f32 = 22.0;
const CHEVRON: f32 = 3.0;

impl Frame<'_> {
    /// A pale body with a bold edge where it is solid. A line has a pale band for its body.
    pub fn one_way(&self, whole: &Sprite, parts: &[Sprite]) {
        let (brush, context) = (self.brush, &self.brush.0);
        if whole.paint.finish == Finish::Line {
            let mut edges = self.sides(whole, false);
            edges.retain(|edge| self.facing(whole, edge) > ONE_WAY_COSINE);
            brush.begin();
            for (index, edge) in edges.iter().enumerate() {
                // Neighbours share a corner, so that the band has no gaps round a curve.
                let next = edges.get(index + 1).filter(|next| next.start == edge.end);
                let behind = |point: Vec2, edge: &Edge| point - edge.normal() * BAND;
                let far = [behind(edge.end, next.unwrap_or(edge)), behind(edge.start, edge)];
                brush.path(&[edge.start, edge.end, far[0], far[1]]);
            }
            brush.fill(whole.paint.color.faded(0.28));
            self.outlines(parts);
            return brush.stroke(whole.paint.color, BOLD);
        }
        for run in parts.chunk_by(|part, next| part.paint == next.paint) {
            let color = run[0].paint.color;
            self.outlines(run);
            brush.fill(color.faded(0.28));
            let mut edges = self.edges(parts);
            edges.retain(|edge| self.facing(whole, edge) > ONE_WAY_COSINE);
            // The clip keeps the inner half of the stroke, so the body looks no larger than it is.
            context.save();
            context.clip();
            self.trace_edges(&edges);
            context.set_line_cap("butt");
            brush.stroke(color, 2.0 * BOLD);
            context.restore();
        }
    }

    /// How squarely an edge faces the side that a body is solid from: 1 if it is not one-way.
    fn facing(&self, Sprite { body, pose, .. }: &Sprite, edge: &Edge) -> f32 {
        body.one_way().map_or(1.0, |toward| {
            let toward = self.viewport.direction(unit(pose.angle).rotate(toward));
            toward.normalize_or_zero().dot(edge.normal())
        })
    }

    /// Both sides of a line or a track, as the outline of a body with no thickness.
    fn sides(&self, sprite: &Sprite, whole: bool) -> Vec<Edge> {
        let mut edges = Vec::new();
        let mut add = |start, end| edges.push(Edge { start, end, is_straight: true });
        match sprite.shape {
            Shape::Track(track) => self.chords(sprite, track, whole, &mut add),
            _ => self.points(sprite).windows(2).for_each(|ends| add(ends[0], ends[1])),
        }
        for index in (0..edges.len()).rev() {
            edges.push(Edge { start: edges[index].end, end: edges[index].start, ..edges[index] });
        }
        edges
    }

    /// Chevrons that go round the outline at its speed: just inside a body, or beside a line.
    /// Their places follow from the world's time alone, so they go back when it does.
    pub fn belt(&self, whole: &Sprite, parts: &[Sprite]) {
        let (viewport, color) = (&self.viewport, whole.paint.color);
        let is_line = whole.paint.finish == Finish::Line;
        let edges = if is_line { self.sides(whole, true) } else { self.edges(parts) };
        let length = |edge: &Edge| f64::from(edge.start.distance(edge.end));
        let around: f64 = edges.iter().map(length).sum();
        // A whole number of them, so that none appears or vanishes where the outline starts.
        let pitch = around / (around / f64::from(PITCH)).round_ties_even().max(1.0);
        let speed = whole.body.surface_speed() * viewport.scale() * viewport.handedness();
        let gone = f64::from(speed) * self.blend.time() / pitch;
        let thickness = parts.iter().fold(f32::MAX, |least, it| least.min(it.half.min_element()));
        let size = if is_line { CHEVRON } else { (0.6 * thickness).clamp(1.0, CHEVRON) };
        let aside = if is_line { size + 3.5 } else { -(size + 2.5).min(thickness) };
        // A thin body has room for one row, which is that of its upper side.
        let is_thin = !is_line && !whole.round && whole.half.min_element() < 3.0 * CHEVRON;
        let across = if whole.half.y < whole.half.x { whole.axis.perp() } else { whole.axis };
        let up = across * -across.dot(self.down() + 0.01 * Vec2::Y).signum();
        let has_row = |edge: &Edge| match whole.body.one_way() {
            Some(_) => self.facing(whole, edge) > ONE_WAY_COSINE,
            None => !is_thin || edge.normal().dot(up) > 0.7,
        };

        let mut next = (gone - gone.floor()) * pitch;
        self.brush.0.save();
        if !is_line {
            // A chevron goes round a sharp corner without sticking out.
            self.outlines(parts);
            self.brush.0.clip();
        }
        self.brush.begin();
        for edge in &edges {
            let (outward, length) = (edge.normal(), length(edge));
            let along = outward.perp();
            // Only the stretch that may be in sight is walked, however long the edge is.
            let nearest = f64::from(along.dot(viewport.size / 2.0 - edge.start));
            let reach = f64::from(viewport.size.length());
            let first = next + ((nearest - reach - next) / pitch).ceil().max(0.0) * pitch;
            let count = ((length.min(nearest + reach) - first) / pitch).ceil().min(reach);
            for index in 0..if has_row(edge) { count as u32 } else { 0 } {
                let at = edge.start + along * (first + f64::from(index) * pitch) as f32;
                let (at, tip) = (at + outward * aside, along * size.copysign(speed) / 2.0);
                if viewport.sees(at, PITCH) {
                    self.brush.path(&[
                        at - tip + outward * size,
                        at + tip,
                        at - tip - outward * size,
                    ]);
                }
            }
            next += ((length - next) / pitch).ceil() * pitch - length;
        }
        let ink = if whole.body.one_way().is_some() { self.theme.ink } else { color.contrast() };
        let ink = if is_line { color } else { ink.faded(0.7 * color.opacity()) };
        self.brush.stroke(ink, 1.5);
        self.brush.0.restore();
    }
}
