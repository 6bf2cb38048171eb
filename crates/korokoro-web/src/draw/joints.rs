//! Draws joints: links beneath the moving bodies, and pins over them.

use super::Frame;
use super::motion::{Pose, unit};
use glam::Vec2;
use korokoro::{Joint, JointType};

/// Segments in the curve of a slack rope, and in one turn of a spring.
pub const SEGMENTS: u16 = 14;
/// In pixels: a slider's coil when it is fully compressed.
const SHORTEST_COIL: f32 = 24.0;

/// A joint's anchors, in pixels.
struct Ends {
    a: Vec2,
    b: Vec2,
}

/// Where a joint is marked as one that can break, and its direction there.
pub struct BreakMark {
    at: Vec2,
    along: Vec2,
}

impl Frame<'_> {
    /// Gives the middles of the links that can break.
    pub fn links(&self) -> Vec<BreakMark> {
        let (brush, mut break_marks) = (self.brush, Vec::new());
        for (kind, width) in [
            (JointType::Rod, 2.5),
            (JointType::Rope, 1.5),
            (JointType::Spring, 1.75),
            (JointType::Slider, 1.0),
        ] {
            brush.begin();
            for joint in self.world.joints().filter(|joint| drawn_as(joint) == kind) {
                let Ends { a, b } = self.ends(joint);
                let length = joint.length().unwrap_or_default() * self.viewport.scale();
                if !self.viewport.sees(a, a.distance(b) + length + self.viewport.size.x) {
                    continue;
                }
                let (mut at, mut toward) = ((a + b) / 2.0, b);
                match joint.joint_type() {
                    JointType::Rope if joint.over().is_empty() => at = self.rope(a, b, length),
                    JointType::Rope => {
                        at = self.pulley_rope(joint, a, b, length);
                        toward = at;
                    }
                    JointType::Spring => self.spring(joint, a, b, length),
                    JointType::Slider => self.rail(joint, a, b),
                    _ => brush.path(&[a, b]),
                }
                if joint.break_force().is_some() && joint.length().is_some() {
                    break_marks.push(BreakMark { at, along: (toward - a).normalize_or(Vec2::X) });
                }
            }
            brush.stroke(self.theme.muted, width);
        }
        break_marks
    }

    /// A ring for a hinge or a point of the world, a square for a weld or a slider's carriage,
    /// and a dot where a link meets a body away from its centre.
    pub fn pins(&self, mut break_marks: Vec<BreakMark>) {
        let brush = self.brush;
        let radius = (self.viewport.size.min_element() / 140.0).clamp(2.0, 3.5);
        for joint in self.world.joints() {
            if joint.joint_type() == JointType::Hinge && is_sprung(joint) {
                self.spiral(joint, self.ends(joint).a, radius);
            }
            if joint.break_force().is_some() && joint.length().is_none() {
                let Ends { a, b } = self.ends(joint);
                let at = if joint.b().is_some() { (a + b) / 2.0 } else { a };
                break_marks.push(BreakMark { at: at + Vec2::X * (radius + 6.0), along: Vec2::X });
            }
        }
        self.cracks(&break_marks, 0.3 + 0.2 * radius);
        self.gear_links();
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
                    if !joint.over().is_empty() {
                        self.pulleys(joint, a, b, radius);
                    }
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
        let a = self.viewport.point(self.frame_of(Some(joint.a())).to_world(joint.anchor_a()));
        Ends { a, b: self.viewport.point(self.frame_of(joint.b()).to_world(joint.anchor_b())) }
    }

    /// A body's pose, or with no body the world's own frame.
    pub fn frame_of(&self, body: Option<korokoro::BodyId>) -> Pose {
        body.and_then(|id| self.blend.find(id)).unwrap_or_default()
    }

    /// A slot along a slider's axis, from limit to limit, or a little beyond the rider. A sprung
    /// one has a coil from a post at the slot's lower end.
    fn rail(&self, joint: &Joint, a: Vec2, b: Vec2) {
        let (base, start, rider) =
            if joint.b().is_some() { (Some(joint.a()), a, b) } else { (None, b, a) };
        let axis = unit(self.frame_of(base).angle).rotate(joint.axis().unwrap_or(Vec2::X));
        let along = self.viewport.direction(axis.normalize_or(Vec2::X));
        let (travel, scale) = (along.dot(rider - start), self.viewport.scale());
        let low = start + along * joint.min().map_or(travel.min(0.0) - 60.0, |min| min * scale);
        let high = start + along * joint.max().map_or(travel.max(0.0) + 60.0, |max| max * scale);
        let side = along.perp() * 2.5;
        if !is_sprung(joint) {
            return self.brush.path(&[
                low + side,
                high + side,
                high - side,
                low - side,
                low + side,
            ]);
        }
        let depth = self.depth(joint, rider, -along);
        let room = joint.min().map_or(self.viewport.size.min_element() / 5.0, |min| -min * scale);
        let length = room.max(0.0) + SHORTEST_COIL;
        let post = start + along * ((-length).min(travel - SHORTEST_COIL) - depth);
        self.plate(post, along, 12.0);
        self.coil(post, rider - along * depth, length);
        self.brush.path(&[rider + side, high + side, high - side, rider - side]);
    }

    /// A jagged crack across each place where a joint can break.
    fn cracks(&self, places: &[BreakMark], scale: f32) {
        const CRACK: [[f32; 2]; 4] = [[1.5, -8.0], [-2.5, -1.0], [2.5, 1.0], [-1.5, 8.0]];
        if !places.is_empty() {
            self.brush.begin();
            for &BreakMark { at, along } in places {
                self.brush.path(&CRACK.map(|corner| at + along.rotate(corner.into()) * scale));
            }
            self.brush.stroke(self.theme.background, 5.0);
            self.brush.stroke(self.theme.red(), 1.75);
        }
    }
}

/// The type whose width of line a joint has.
fn drawn_as(joint: &Joint) -> JointType {
    match joint.joint_type() {
        JointType::Slider if is_sprung(joint) => JointType::Spring,
        own => own,
    }
}

fn is_sprung(joint: &Joint) -> bool {
    joint.stiffness().is_some_and(|stiffness| stiffness > 0.0)
}
