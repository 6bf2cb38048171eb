//! Draws ropes, taut or slack, and the pulleys that they run over.

use super::Frame;
use super::joints::SEGMENTS;
use glam::Vec2;
use korokoro::{Joint, Pulley, Stretch};

/// In pixels: how far outside a wheel the middle of a rope lies.
const CLEARANCE: f32 = 0.75;

/// A centre and a signed radius in pixels, as [`Stretch::along`] takes them.
type Circle = (Vec2, f32);

impl Frame<'_> {
    /// A parabola that hangs with gravity, and its middle. Its sag is nearly that of a rope pulled
    /// into a V, `√(length² − span²) / 2`.
    pub fn rope(&self, a: Vec2, b: Vec2, length: f32) -> Vec2 {
        let span = b - a;
        let slack = (0.998 * length * length - span.length_squared()).max(0.0);
        // A rope that hangs straight down would hide its slack in its own line.
        let down = self.down();
        let aside =
            span.perp().normalize_or_zero() * (1.0 - down.perp_dot(span.normalize_or_zero()).abs());
        let sag = (down + 0.4 * aside).normalize_or_zero() * 0.45 * slack.sqrt();
        self.brush.move_to(a);
        for step in 1..=SEGMENTS {
            let t = f32::from(step) / f32::from(SEGMENTS);
            self.brush.line_to(a + span * t + sag * 4.0 * t * (1.0 - t));
        }
        a + span / 2.0 + sag
    }

    /// A rope over pulleys, and the middle of its first stretch. The stretches share its slack.
    pub fn pulley_rope(&self, joint: &Joint, a: Vec2, b: Vec2, length: f32) -> Vec2 {
        let circles = self.circles(joint, a, b);
        let (mut whole, mut straight) = (0.0, 0.0);
        for stretch in Stretch::along(&circles) {
            whole += stretch.length();
            straight += stretch.from.distance(stretch.to);
        }
        let looseness = 1.0 + (length - whole).max(0.0) / straight.max(1.0);
        let mut middle = a;
        for &Stretch { from, to, center, turn, .. } in
            Stretch::along(&self.as_drawn(&circles)).iter().rev()
        {
            middle = self.rope(from, to, from.distance(to) * looseness);
            self.brush.arc(center, to, turn);
        }
        middle
    }

    /// Adds a rim for each of a rope's ideal pulleys, and an axle for each pulley, to the path.
    pub fn pulleys(&self, joint: &Joint, a: Vec2, b: Vec2, axle: f32) {
        let drawn = self.as_drawn(&self.circles(joint, a, b));
        for (pulley, &(center, radius)) in joint.over().iter().zip(&drawn[1..]) {
            if pulley.body().is_none() {
                self.brush.circle(center, radius.abs() - CLEARANCE);
            }
            self.brush.circle(center, if pulley.body().is_none() { 0.4 * axle } else { axle });
        }
    }

    /// The first end, each pulley and the last end.
    fn circles(&self, joint: &Joint, a: Vec2, b: Vec2) -> Vec<Circle> {
        let scale = self.viewport.scale() * self.viewport.handedness();
        let mut circles = vec![(a, 0.0)];
        for &pulley in joint.over() {
            let (center, radius) = match pulley {
                Pulley::Wheel { body, wrap } => {
                    let Ok(body) = self.world.body(body) else { continue };
                    (self.blend.center(body), wrap * super::sprite::bounds(body.shape()).1.x)
                }
                Pulley::Point(point) => (point, 0.0),
                _ => continue,
            };
            circles.push((self.viewport.point(center), radius * scale));
        }
        circles.push((b, 0.0));
        circles
    }

    /// An ideal pulley has no size, so it is given a small wheel. That sits inside the bend, where
    /// the rope touches it without leaving its true line: `radius / sin(half the bend's angle)` from
    /// the point, unless the bend is sharp.
    fn as_drawn(&self, circles: &[Circle]) -> Vec<Circle> {
        let size = (self.viewport.size.min_element() / 50.0).clamp(6.0, 12.0);
        let mut drawn = circles.to_vec();
        for (near, (center, radius)) in circles.windows(3).zip(&mut drawn[1..]) {
            if *radius != 0.0 {
                *radius += CLEARANCE.copysign(*radius);
                continue;
            }
            let [back, on] = [near[0], near[2]].map(|it| (it.0 - *center).normalize_or_zero());
            let inward = (back + on).normalize_or(on.perp());
            *radius = size.copysign(on.perp_dot(inward));
            *center += inward * size / on.perp_dot(inward).abs().max(0.7);
        }
        drawn
    }
}
