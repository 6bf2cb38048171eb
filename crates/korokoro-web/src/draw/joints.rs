//! Draws joints: links beneath the moving bodies, and pins over them.

use super::Frame;
use super::motion::{Pose, unit};
use glam::Vec2;
use korokoro::{Joint, JointType};
use std::f32::consts::TAU;

/// Segments in the curve of a slack rope, and in one turn of a spring.
const SEGMENTS: u16 = 14;

/// A joint's anchors, in pixels.
struct Ends {
    a: Vec2,
    b: Vec2,
}

impl Frame<'_> {
    pub fn links(&self) {
        let brush = self.brush;
        for (kind, width) in [
            (JointType::Rod, 2.5),
            (JointType::Rope, 1.5),
            (JointType::Spring, 1.75),
            (JointType::Slider, 1.0),
        ] {
            brush.begin();
            for joint in self.world.joints().filter(|joint| joint.joint_type() == kind) {
                let Ends { a, b } = self.ends(joint);
                let length = joint.length().unwrap_or_default() * self.viewport.scale();
                if !self.viewport.sees(a, a.distance(b) + length + self.viewport.size.x) {
                    continue;
                }
                match kind {
                    JointType::Rope => self.rope(a, b, length),
                    JointType::Spring => self.spring(a, b, length),
                    JointType::Slider => self.rail(joint, a, b),
                    _ => brush.path(&[a, b]),
                }
            }
            brush.stroke(self.theme.muted, width);
        }
    }

    /// A ring for a hinge or a point of the world, a square for a weld or a slider's carriage,
    /// and a dot where a link meets a body away from its centre.
    pub fn pins(&self) {
        let brush = self.brush;
        let radius = (self.viewport.size.min_element() / 140.0).clamp(2.0, 3.5);
        brush.begin();
        for joint in self.world.joints() {
            let Ends { a, b } = self.ends(joint);
            let has_base = joint.b().is_some();
            match joint.joint_type() {
                JointType::Hinge => brush.circle(a, radius),
                JointType::Weld | JointType::Slider => {
                    let (rider, corner) = (if has_base { b } else { a }, Vec2::splat(0.8 * radius));
                    brush.path(
                        &[corner, corner.perp(), -corner, -corner.perp(), corner]
                            .map(|it| rider + it),
                    );
                }
                _ => {
                    if joint.anchor_a() != Vec2::ZERO {
                        brush.circle(a, 0.6 * radius);
                    }
                    if !has_base || joint.anchor_b() != Vec2::ZERO {
                        brush.circle(b, if has_base { 0.6 * radius } else { radius });
                    }
                }
            }
        }
        brush.fill(self.theme.background);
        brush.stroke(self.theme.muted, 1.5);
    }

    #[inline(never)]
    fn ends(&self, joint: &Joint) -> Ends {
        let a = self.viewport.point(self.frame_of(Some(joint.a())).carry(joint.anchor_a()));
        Ends { a, b: self.viewport.point(self.frame_of(joint.b()).carry(joint.anchor_b())) }
    }

    /// A body's pose, or with no body the world's own frame.
    fn frame_of(&self, body: Option<korokoro::BodyId>) -> Pose {
        body.and_then(|id| self.blend.find(id)).unwrap_or_default()
    }

    /// A parabola that hangs with gravity. Its sag is nearly that of a rope pulled into a V,
    /// `√(length² − span²) / 2`.
    fn rope(&self, a: Vec2, b: Vec2, length: f32) {
        let span = b - a;
        let slack = (0.998 * length * length - span.length_squared()).max(0.0);
        // A rope that hangs straight down would hide its slack in its own line.
        let down = self.viewport.direction(self.world.gravity().normalize_or_zero());
        let aside =
            span.perp().normalize_or_zero() * (1.0 - down.perp_dot(span.normalize_or_zero()).abs());
        let sag = (down + 0.4 * aside).normalize_or_zero() * 0.45 * slack.sqrt();
        self.brush.move_to(a);
        for step in 1..=SEGMENTS {
            let t = f32::from(step) / f32::from(SEGMENTS);
            self.brush.line_to(a + span * t + sag * 4.0 * t * (1.0 - t));
        }
    }

    /// A helix seen a little from the side, between two straight leads. It keeps its number of
    /// turns as it stretches.
    fn spring(&self, a: Vec2, b: Vec2, length: f32) {
        let along = (b - a).normalize_or(Vec2::X);
        let radius = (length / 12.0).clamp(4.0, 10.0);
        let turns = (length / (1.8 * radius)).clamp(4.0, 14.0) as u16;
        let lead = along * (0.12 * length).min(0.2 * a.distance(b));
        let (start, span) = (a + lead, b - a - 2.0 * lead);
        self.brush.move_to(a);
        for step in 0..=turns * SEGMENTS {
            let phase = unit(f32::from(step) * TAU / f32::from(SEGMENTS));
            let coil = along.rotate(Vec2::new(0.4 * (1.0 - phase.x), phase.y)) * radius;
            self.brush.line_to(start + span * f32::from(step) / f32::from(turns * SEGMENTS) + coil);
        }
        self.brush.line_to(b);
    }

    /// A slot along a slider's axis, from limit to limit, or a little beyond the rider.
    fn rail(&self, joint: &Joint, a: Vec2, b: Vec2) {
        let (base, start, rider) =
            if joint.b().is_some() { (Some(joint.a()), a, b) } else { (None, b, a) };
        let axis = unit(self.frame_of(base).angle).rotate(joint.axis().unwrap_or(Vec2::X));
        let along = self.viewport.direction(axis.normalize_or(Vec2::X));
        let (travel, scale) = (along.dot(rider - start), self.viewport.scale());
        let low = start + along * joint.min().map_or(travel.min(0.0) - 60.0, |min| min * scale);
        let high = start + along * joint.max().map_or(travel.max(0.0) + 60.0, |max| max * scale);
        let side = along.perp() * 2.5;
        self.brush.path(&[low + side, high + side, high - side, low - side, low + side]);
    }
}
