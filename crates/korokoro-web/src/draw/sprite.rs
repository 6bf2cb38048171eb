//! A body as it appears on the canvas. Canvas 2D and WebGL both draw from this, and so agree.

use super::color::{Rgba, Theme};
use super::motion::{Pose, unit};
use super::outline::trace;
use super::viewport::Viewport;
use glam::Vec2;
use korokoro::{Body, Shape, Track};

/// In pixels: the least half-width that is drawn at all, that has a rim, and that shows its spin.
pub const VISIBLE: f32 = 0.5;
const RIMMED: f32 = 4.0;
const MARKED: f32 = 5.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Finish {
    Flat,
    /// With a darker edge, which tells it from a neighbour of the same colour.
    Rimmed,
    /// A tint with a dashed outline.
    Sensor,
    Line,
}

/// Sprites with the same paint can share a path.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Paint {
    pub color: Rgba,
    pub finish: Finish,
}

/// Lengths are in CSS pixels.
#[derive(Debug, Clone, Copy)]
pub struct Sprite<'a> {
    pub body: &'a Body,
    /// The body's, or that of one of its parts.
    pub shape: &'a Shape,
    pub pose: Pose,
    /// The middle of the box around the shape, in the body's frame.
    pub center: Vec2,
    /// The direction of the body's x axis.
    pub axis: Vec2,
    /// Half the size of that box.
    pub half: Vec2,
    /// The radius of its corners, or of its circle.
    pub corner: f32,
    pub paint: Paint,
    /// Whether its colour has been made paler.
    pub pale: bool,
    pub round: bool,
    /// Whether a dot shows its spin, if its shape does not.
    pub marked: bool,
    /// Whether it is a hoop.
    pub hollow: bool,
    /// Whether it is more than a circle or a rectangle, rounded or not, in one colour.
    pub elaborate: bool,
}

impl<'a> Sprite<'a> {
    /// `None` if the body is invisible or out of sight.
    pub fn new(body: &'a Body, pose: Pose, viewport: &Viewport, theme: &Theme) -> Option<Self> {
        let shape = body.shape();
        let bare = Self::bare(body, shape, pose, viewport);
        let Self { center, half, round, .. } = bare;
        // A track leaves out for itself what is out of sight.
        let is_track = matches!(shape, Shape::Track(_));
        if !body.is_visible() || !(is_track || viewport.sees(center, half.element_sum() + 12.0)) {
            return None;
        }
        let finish = match shape {
            _ if body.is_sensor() => Finish::Sensor,
            Shape::Line { .. } | Shape::Track(_) => Finish::Line,
            _ if !body.is_fixed() && half.min_element() >= RIMMED => Finish::Rimmed,
            _ => Finish::Flat,
        };
        let has_surface = body.one_way().is_some() || body.surface_speed() != 0.0;
        let hollow = round && half.x >= MARKED && !has_surface && is_hoop(body);
        let spins = if body.is_fixed() { body.spin() != 0.0 } else { !body.is_rotation_locked() };
        let has_room = hollow || (body.label().is_none() && body.charge() == 0.0);
        let may_be_round = round || matches!(shape, Shape::Compound(_));
        let marked = may_be_round && half.x >= MARKED && spins && !body.is_sensor() && has_room;
        let shows_angle = round && (marked || body.image().is_some());
        Some(Self {
            axis: if shows_angle { viewport.direction(unit(pose.angle)) } else { bare.axis },
            paint: Paint { color: theme.body(body), finish },
            marked,
            hollow,
            elaborate: bare.elaborate || hollow || has_surface,
            ..bare
        })
    }

    /// Where a shape lies on the canvas, with no colour and no marks.
    pub fn bare(body: &'a Body, shape: &'a Shape, pose: Pose, viewport: &Viewport) -> Self {
        let (middle, half) = match shape {
            // A track's box takes a pass over all of it, and only a picture, a label or a sign
            // needs one.
            Shape::Track(_) if body.image().or(body.label()).is_none() && body.charge() == 0.0 => {
                Default::default()
            }
            _ => bounds(shape),
        };
        let (round, is_simple) = match shape {
            Shape::Circle { .. } => (true, true),
            Shape::Rect { .. } => (false, true),
            Shape::Rounded(rounded) => {
                let is_rect = matches!(rounded.outline(), Shape::Rect { .. });
                (rounded.centers().len() == 1, is_rect)
            }
            _ => (false, false),
        };
        let scale = viewport.scale();
        Self {
            body,
            shape,
            pose,
            center: viewport.point(pose.to_world(middle)),
            axis: if round { Vec2::X } else { viewport.direction(unit(pose.angle)) },
            half: (half * scale).max(Vec2::splat(VISIBLE)),
            corner: radius(shape) * scale,
            paint: Paint { color: Rgba::default(), finish: Finish::Flat },
            pale: false,
            round,
            marked: false,
            hollow: false,
            elaborate: !is_simple,
        }
    }

    /// Whether it is a solid circle or rectangle, and nothing more.
    pub fn is_plain(&self) -> bool {
        !self.elaborate && self.is_solid()
    }

    pub fn is_solid(&self) -> bool {
        matches!(self.paint.finish, Finish::Flat | Finish::Rimmed)
    }

    /// Where an offset from the centre falls, once turned with the body.
    pub fn at(&self, offset: Vec2) -> Vec2 {
        self.center + self.axis.rotate(offset)
    }
}

/// Whether a circle has all of its mass at its rim: `I = m·r²`.
fn is_hoop(body: &Body) -> bool {
    let radius = bounds(body.shape()).1.x;
    let at_rim = body.mass() * radius * radius;
    (body.inertia() - at_rim).abs() < 0.01 * at_rim
}

/// The middle and half the size of the box around a shape, in its body's frame.
pub fn bounds(shape: &Shape) -> (Vec2, Vec2) {
    match shape {
        Shape::Circle { radius } => (Vec2::ZERO, Vec2::splat(*radius)),
        Shape::Rect { size } => (Vec2::ZERO, *size / 2.0),
        _ => {
            let (mut low, mut high) = (Vec2::MAX, Vec2::MIN);
            let mut widen = |shape: &Shape, position: Vec2, turn: Vec2| {
                let radius = radius(shape);
                corners(shape, &mut |corner| {
                    let point = position + turn.rotate(corner);
                    (low, high) = (low.min(point - radius), high.max(point + radius));
                });
            };
            widen(shape, Vec2::ZERO, Vec2::X);
            for part in shape.parts() {
                widen(part.shape(), part.position(), unit(part.angle()));
            }
            ((low + high) / 2.0, (high - low) / 2.0)
        }
    }
}

/// How far a shape reaches beyond its [`corners`].
fn radius(shape: &Shape) -> f32 {
    match shape {
        Shape::Circle { radius } => *radius,
        Shape::Rounded(rounded) => rounded.radius(),
        _ => 0.0,
    }
}

/// Visits a shape's corners in order, or the centres of its arcs. A track's are [`coarse_chords`].
#[inline(never)]
pub fn corners(shape: &Shape, visit: &mut dyn FnMut(Vec2)) {
    match shape {
        Shape::Circle { .. } => visit(Vec2::ZERO),
        Shape::Rect { size } => {
            let (half, other) = (*size / 2.0, *size * Vec2::new(-0.5, 0.5));
            [half, other, -half, -other].into_iter().for_each(visit);
        }
        Shape::Line { start, end } => {
            visit((*start - *end) / 2.0);
            visit((*end - *start) / 2.0);
        }
        Shape::Polygon(polygon) => polygon.points().iter().copied().for_each(visit),
        Shape::Rounded(rounded) => rounded.centers().for_each(visit),
        Shape::Track(track) => coarse_chords(track, &mut |start, end| {
            visit(start);
            visit(end);
        }),
        _ => {}
    }
}

/// Visits chords that follow a track to a thousandth of its length, and so are never very many.
pub fn coarse_chords(track: &Track, visit: &mut dyn FnMut(Vec2, Vec2)) {
    trace(track, Vec2::ZERO, f32::INFINITY, 1e-3 * track.length() as f32, visit);
}
