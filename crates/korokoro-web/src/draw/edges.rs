//! The boundary of a body as short straight edges, for what is drawn along it.
//!
//! Where a compound's parts overlap or meet, the edges inside it are cut away.

use super::Frame;
use super::motion::unit;
use super::outline::{Corner, TOLERANCE, corner};
use super::sprite::Sprite;
use glam::Vec2;

/// In pixels: parts that are nearer than this are joined.
const SEAM: f32 = 0.05;
/// The most chords in a radian, however large the arc.
const FINEST: f32 = 64.0;

/// In pixels. The body lies to its right, as it goes clockwise.
#[derive(Debug, Clone, Copy)]
pub struct Edge {
    pub start: Vec2,
    pub end: Vec2,
    /// Whether it is a side, and not a chord of an arc.
    pub is_straight: bool,
}

impl Edge {
    /// The outward unit normal.
    #[inline(never)]
    pub fn normal(&self) -> Vec2 {
        (self.start - self.end).perp().normalize_or_zero()
    }
}

impl Frame<'_> {
    /// The boundary of all that some solid sprites cover between them.
    #[inline(never)]
    pub fn edges(&self, sprites: &[Sprite]) -> Vec<Edge> {
        let (mut loops, mut kept) = (Vec::new(), Vec::new());
        sprites.iter().for_each(|sprite| loops.push(self.flatten(sprite)));
        for (index, own) in loops.iter().enumerate() {
            let near = |other: usize| {
                let reach = sprites[index].half.length() + sprites[other].half.length();
                other != index && sprites[index].center.distance(sprites[other].center) <= reach
            };
            let mut others = Vec::new();
            (0..loops.len()).filter(|&it| near(it)).for_each(|it| others.extend(&loops[it]));
            own.iter().for_each(|&edge| keep_outside(edge, &others, &mut kept));
        }
        kept
    }

    fn flatten(&self, sprite: &Sprite) -> Vec<Edge> {
        let (points, radius, mut edges) = (self.points(sprite), sprite.corner, Vec::new());
        // A chord that spans the angle φ strays from its arc by r·φ²/8.
        let per_radian = (radius / (8.0 * TOLERANCE)).sqrt().min(FINEST);
        let mut pen = None;
        let mut go_to = |end: Vec2, is_straight| {
            edges.extend(pen.replace(end).map(|start| Edge { start, end, is_straight }));
        };
        for index in 0..=points.len() {
            let Corner { center, from, turn } = corner(&points, index);
            go_to(center + from * radius, true);
            let count = if index < points.len() { (turn * per_radian).ceil() } else { 0.0 };
            for step in 1..=count as u32 {
                go_to(center + unit(turn * step as f32 / count).rotate(from) * radius, false);
            }
        }
        edges.retain(|edge| edge.start.distance(edge.end) > SEAM);
        edges
    }

    /// Starts a path, of edges that are joined where one goes on from the last.
    #[inline(never)]
    pub fn trace_edges(&self, edges: &[Edge]) {
        let mut pen = None;
        self.brush.begin();
        for edge in edges {
            if pen.replace(edge.end).is_none_or(|pen| pen.distance(edge.start) > SEAM) {
                self.brush.move_to(edge.start);
            }
            self.brush.line_to(edge.end);
        }
    }
}

/// Keeps the stretches of an edge that have none of the `others`' loops just outside them.
///
/// Along a line beside the edge, each crossing enters a loop or leaves it. Where as many have been
/// left as entered, the line is outside them all.
fn keep_outside(edge: Edge, others: &[Edge], kept: &mut Vec<Edge>) {
    let (origin, along) = (edge.start + edge.normal() * SEAM, edge.end - edge.start);
    let mut crossings = vec![(1.0, 0)];
    for other in others {
        let [before, after] = [other.start, other.end].map(|point| along.perp_dot(point - origin));
        if (before > 0.0) != (after > 0.0) {
            let point = other.start.lerp(other.end, before / (before - after));
            let share = (along.dot(point - origin) / along.length_squared()).clamp(0.0, 1.0);
            let place = crossings.iter().take_while(|crossing| crossing.0 < share).count();
            crossings.insert(place, (share, if before > 0.0 { 1 } else { -1 }));
        }
    }
    let (mut depth, mut start) = (0, edge.start);
    for (share, change) in crossings {
        let end = edge.start + along * share;
        if depth == 0 && start.distance(end) > SEAM {
            kept.push(Edge { start, end, ..edge });
        }
        (depth, start) = (depth + change, end);
    }
}
