//! The outline of a sprite, as a path for the brush.
//!
//! Every closed one goes clockwise on the canvas. Outlines that wound opposite ways in one path
//! would cancel where they overlap.

use super::Frame;
use super::motion::unit;
use super::sprite::{Finish, Sprite, VISIBLE, corners};
use glam::Vec2;
use korokoro::{Shape, Track};

/// In pixels: how far a chord may stray from the curve that it stands for.
pub const TOLERANCE: f32 = 0.1;
/// In pixels: how far from a track its marks may lie.
const MARGIN: f32 = 12.0;
/// The thickness of a hoop, as a share of its radius.
pub const HOOP: f32 = 0.24;

/// One corner of a rounded outline: an arc about `center` that starts in the direction `from`.
pub struct Corner {
    pub center: Vec2,
    pub from: Vec2,
    /// Radians, clockwise.
    pub turn: f32,
}

impl Frame<'_> {
    pub fn outline(&self, sprite: &Sprite) {
        if !sprite.elaborate || self.teeth(sprite).is_none() {
            self.plain_outline(sprite);
        }
        if sprite.hollow {
            self.brush.hole(sprite.center, (1.0 - HOOP) * sprite.half.x);
        }
    }

    /// The outline of its shape, with no teeth and no hole. A compound has none of its own.
    pub fn plain_outline(&self, sprite: &Sprite) {
        let brush = self.brush;
        // A rim is a stroke astride the outline, and must end where the body does.
        let inset = if sprite.paint.finish == Finish::Rimmed { 0.5 } else { 0.0 };
        let half = sprite.half - inset;
        match sprite.shape {
            _ if sprite.round => brush.circle(sprite.center, half.x),
            Shape::Rect { .. } => {
                let other = Vec2::new(-half.x, half.y);
                brush.path(&[half, other, -half, -other, half].map(|corner| sprite.at(corner)));
            }
            Shape::Track(track) => {
                let mut pen = None;
                self.chords(sprite, track, false, &mut |start, end| {
                    if pen.replace(end) != Some(start) {
                        brush.move_to(start);
                    }
                    brush.line_to(end);
                });
            }
            Shape::Rounded(_) => {
                let (points, radius) = (self.points(sprite), (sprite.corner - inset).max(VISIBLE));
                let first = points[0] + corner(&points, 0).from * radius;
                brush.move_to(first);
                for Corner { center, from, turn } in (0..points.len()).map(|at| corner(&points, at))
                {
                    brush.arc(center, center + from * radius, turn);
                }
                brush.line_to(first);
            }
            _ => {
                let mut points = self.points(sprite);
                if points.len() > 2 {
                    points.push(points[0]);
                }
                brush.path(&points);
            }
        }
    }

    /// A sprite's [`corners`] on the canvas, clockwise.
    #[inline(never)]
    pub fn points(&self, sprite: &Sprite) -> Vec<Vec2> {
        let (mut points, place) = (Vec::new(), self.placement(sprite));
        corners(sprite.shape, &mut |point| points.push(place(point)));
        let twice_area =
            points.windows(2).map(|side| (side[0] - points[0]).perp_dot(side[1] - points[0]));
        if twice_area.sum::<f32>() < 0.0 {
            points.reverse();
        }
        points
    }

    /// From a sprite's own frame to the canvas.
    fn placement(&self, Sprite { pose, .. }: &Sprite) -> impl Fn(Vec2) -> Vec2 {
        let (origin, turn) = (pose.position.as_dvec2(), unit(pose.angle).as_dvec2());
        move |point| {
            self.viewport.matrix.transform_point2(origin + turn.rotate(point.as_dvec2())).as_vec2()
        }
    }

    /// Visits a track's chords on the canvas, in order: the `whole` of it, or what is in sight.
    #[inline(never)]
    pub fn chords(
        &self,
        sprite: &Sprite,
        track: &Track,
        whole: bool,
        visit: &mut dyn FnMut(Vec2, Vec2),
    ) {
        let (viewport, place) = (&self.viewport, self.placement(sprite));
        let (pixel, half) = (viewport.scale().recip(), viewport.size / 2.0);
        let center =
            unit(-sprite.pose.angle).rotate(viewport.to_world(half) - sprite.pose.position);
        let (reach, tolerance) = if whole {
            // However near the camera comes, the chords are then not many more than the points.
            (f32::INFINITY, (TOLERANCE * pixel).max(1e-6 * track.length() as f32))
        } else {
            ((half.length() + MARGIN) * pixel, TOLERANCE * pixel)
        };
        trace(track, center, reach, tolerance, &mut |start, end| visit(place(start), place(end)));
    }
}

/// One copy of [`Track::trace`] for all its callers, which keeps the wasm small.
#[inline(never)]
pub fn trace(
    track: &Track,
    center: Vec2,
    reach: f32,
    tolerance: f32,
    visit: &mut dyn FnMut(Vec2, Vec2),
) {
    track.trace(center, reach, tolerance, visit);
}

/// The arc about one of some convex points. It goes from the outward normal of the side that ends
/// there to that of the side that starts there.
pub fn corner(points: &[Vec2], index: usize) -> Corner {
    let at = |step: usize| points[(index + step) % points.len()];
    let normal = |start: Vec2, end: Vec2| (start - end).perp().try_normalize();
    let (before, after) = (normal(at(points.len() - 1), at(0)), normal(at(0), at(1)));
    // A side of no length has no normal. The whole circle is then right, as it lies inside.
    let turn = before.zip(after).map_or(std::f32::consts::TAU, |(before, after)| {
        libm::atan2f(before.perp_dot(after).abs(), before.dot(after))
    });
    Corner { center: at(0), from: before.unwrap_or(Vec2::X), turn }
}
