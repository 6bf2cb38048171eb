//! A body as it appears on the canvas. Canvas 2D and WebGL both draw from this, and so agree.

use super::color::{Rgba, Theme};
use super::motion::{Pose, unit};
use super::viewport::Viewport;
use glam::Vec2;
use korokoro::{Body, Shape};

/// In pixels: the least half-width that is drawn at all, that has a rim, and that shows its spin.
const VISIBLE: f32 = 0.5;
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
    /// The middle of the box around the shape, in the body's frame.
    pub center: Vec2,
    /// The direction of the body's x axis.
    pub axis: Vec2,
    /// Half the size of that box.
    pub half: Vec2,
    pub paint: Paint,
    pub round: bool,
    /// Whether it is a circle with a dot that shows its spin.
    pub marked: bool,
    /// Whether it is a hoop.
    pub hollow: bool,
    /// Whether it is a polygon, a hoop, a gear or a picture.
    pub elaborate: bool,
}

impl<'a> Sprite<'a> {
    /// `None` if the body is out of sight.
    pub fn new(body: &'a Body, pose: Pose, viewport: &Viewport, theme: &Theme) -> Option<Self> {
        let (middle, half) = bounds(body.shape());
        let center = viewport.point(pose.carry(middle));
        let half = half * viewport.scale();
        if !viewport.sees(center, half.abs().element_sum() + 2.0) {
            return None;
        }
        let round = matches!(body.shape(), Shape::Circle { .. });
        let finish = match body.shape() {
            _ if body.is_sensor() => Finish::Sensor,
            Shape::Line { .. } => Finish::Line,
            _ if !body.is_fixed() && half.min_element() >= RIMMED => Finish::Rimmed,
            _ => Finish::Flat,
        };
        let color = theme.body(body);
        let hollow = round && half.x >= MARKED && is_hoop(body);
        let spins = if body.is_fixed() { body.spin() != 0.0 } else { !body.is_rotation_locked() };
        let has_room = hollow || (body.label().is_none() && body.charge() == 0.0);
        let marked = round && half.x >= MARKED && spins && !body.is_sensor() && has_room;
        let shows_angle = !round || marked || body.image().is_some();
        Some(Self {
            body,
            center,
            axis: if shows_angle { viewport.direction(unit(pose.angle)) } else { Vec2::X },
            half: half.max(Vec2::splat(VISIBLE)),
            paint: Paint { color, finish },
            round,
            marked,
            hollow,
            elaborate: hollow || matches!(body.shape(), Shape::Polygon(_)),
        })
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
        Shape::Line { start, end } => (Vec2::ZERO, (*end - *start).abs() / 2.0),
        Shape::Polygon(polygon) => {
            let widen = |(low, high): (Vec2, Vec2), &point| (low.min(point), high.max(point));
            let (low, high) = polygon.points().iter().fold((Vec2::MAX, Vec2::MIN), widen);
            ((low + high) / 2.0, (high - low) / 2.0)
        }
        _ => Default::default(),
    }
}
