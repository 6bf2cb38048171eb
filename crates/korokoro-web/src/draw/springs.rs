//! Draws springs: coils, those that only push or pull, and the spirals of sprung hinges.

use super::Frame;
use super::joints::SEGMENTS;
use super::motion::{unit, wrap_angle};
use glam::Vec2;
use korokoro::Joint;
use std::f32::consts::TAU;

/// The share of a pull-only spring's length at rest that is coil. The rest is cord.
const COILED: f32 = 0.45;
/// The turns of a hinge's spiral at rest.
const SPIRAL_TURNS: f32 = 2.5;

impl Frame<'_> {
    /// One that only pushes ends in a plate, which the other end can leave. One that only pulls
    /// ends in a cord, which can go slack.
    pub fn spring(&self, joint: &Joint, a: Vec2, b: Vec2, length: f32) {
        let Some(only) = joint.only() else { return self.coil(a, b, length) };
        let (base, free) = if joint.b().is_some() { (a, b) } else { (b, a) };
        let (along, span) = ((free - base).normalize_or(Vec2::X), base.distance(free));
        if only == "push" {
            // The plate meets the body's outline, and not an anchor that is hidden inside it.
            let depth = self.depth(joint, free, -along).min(0.6 * length);
            let plate = base + along * (span.min(length) - depth - 1.0).max(0.0);
            self.coil(base, plate - along * 3.0, length - depth);
            self.plate(plate, along, 1.5 * coil_radius(length - depth));
        } else {
            let cord = (1.0 - COILED) * length;
            let hook = base + along * (span - cord).max((COILED * length).min(0.6 * span));
            self.coil(base, hook, COILED * length);
            self.brush.circle(hook, 2.0);
            self.rope(hook, free, cord);
        }
    }

    /// How many pixels of a joint's last body lie in a direction from its anchor there.
    pub fn depth(&self, joint: &Joint, anchor: Vec2, direction: Vec2) -> f32 {
        let Ok(body) = self.world.body(joint.b().unwrap_or(joint.a())) else { return 0.0 };
        let pose = self.blend.pose(body);
        let (middle, half) = super::sprite::bounds(body.shape());
        let offset = (self.viewport.point(pose.to_world(middle)) - anchor).dot(direction);
        let axis = self.viewport.direction(unit(pose.angle));
        let extent = match body.shape() {
            korokoro::Shape::Circle { radius } => *radius,
            _ => half.dot(Vec2::new(axis.dot(direction), axis.perp_dot(direction)).abs()),
        };
        (offset + extent * self.viewport.scale()).max(0.0)
    }

    /// A thick bar across the end of a coil, behind `face`.
    pub fn plate(&self, face: Vec2, along: Vec2, reach: f32) {
        let side = along.perp() * reach;
        for depth in [0.0, 1.5, 3.0] {
            self.brush.path(&[face - along * depth + side, face - along * depth - side]);
        }
    }

    /// A helix seen a little from the side, between two straight leads. It keeps its number of
    /// turns as it stretches.
    pub fn coil(&self, a: Vec2, b: Vec2, length: f32) {
        let along = (b - a).normalize_or(Vec2::X);
        let radius = coil_radius(length);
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

    /// A clock spring round a hinge. Its inner end stays with the base, and its outer end turns
    /// with the other body.
    pub fn spiral(&self, joint: &Joint, center: Vec2, pin: f32) {
        let (a, b) = (self.frame_of(Some(joint.a())).angle, self.frame_of(joint.b()).angle);
        let (base, turned) = if joint.b().is_some() { (a, b) } else { (b, a) };
        // Only the reading counts whole turns, and only the poses lie between steps.
        let read = self.world.joint_reading(joint.id()).ok().and_then(|it| it.angle).unwrap_or(0.0);
        let drawn = turned - base - joint.reference_angle().unwrap_or(0.0);
        let sweep = TAU * SPIRAL_TURNS + (read + wrap_angle(drawn - read)).clamp(-1.5 * TAU, TAU);
        let (brush, radius, steps) = (self.brush, 11.0 + 2.0 * pin, 6 * SEGMENTS);
        brush.begin();
        brush.circle(center, radius + 1.5);
        brush.fill(self.theme.background.faded(0.75));
        brush.begin();
        for step in 0..=steps {
            let t = f32::from(step) / f32::from(steps);
            let direction = self.viewport.direction(unit(base + sweep * t));
            brush.line_to(center + direction * (pin + (radius - pin) * t));
            if step == steps {
                brush.circle(center + direction * radius, 1.2);
            }
        }
        brush.stroke(self.theme.muted, 1.5);
    }
}

fn coil_radius(length: f32) -> f32 {
    (length / 12.0).clamp(4.0, 10.0)
}
