//! The way that a rope takes over its pulleys.
//!
//! Each end and pulley is a centre with a *signed radius*: positive if the rope turns from +x toward
//! +y round it, and zero for a point.

use super::Joint;
use crate::body::{Body, BodyId};
use crate::error::{Error, ErrorKind, Result};
use crate::fields::{Key, Value};
use crate::shape::Shape;
use glam::Vec2;
use std::f32::consts::{FRAC_PI_2, TAU};

/// What a rope runs over.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Pulley {
    /// An ideal pulley, with no size and no mass, at a point of the world.
    Point(Vec2),
    /// A circle. The rope does not slip on one that can turn.
    Wheel {
        /// The circle.
        body: BodyId,
        /// 1 if the rope turns from +x toward +y round it, and otherwise −1.
        wrap: f32,
    },
}

/// A straight part of a rope, and the bend that follows it.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Stretch {
    /// Where it starts.
    pub from: Vec2,
    /// Where it ends.
    pub to: Vec2,
    /// The centre of the pulley that it comes to, or else the rope's end.
    pub center: Vec2,
    /// The radians by which the rope then turns about that centre, from +x toward +y.
    pub turn: f32,
}

/// The straight line from one pulley to the next.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Tangent {
    pub direction: Vec2,
    pub length: f32,
    /// From each centre to where the line touches.
    pub arms: [Vec2; 2],
}

impl Tangent {
    /// With `d` its direction, `offset = length · d + (radius₂ − radius₁) · perp(d)`.
    pub fn new(offset: Vec2, radii: [f32; 2]) -> Self {
        let aside = radii[1] - radii[0];
        let length = crate::math::max(offset.length_squared() - aside * aside, 0.0).sqrt();
        let along = offset.normalize_or(Vec2::X);
        let direction = (along * length - along.perp() * aside).normalize_or(along);
        Self { direction, length, arms: radii.map(|radius| -direction.perp() * radius) }
    }
}

/// The radians by which a rope turns round a wheel between two directions. It stays on a wheel that
/// it would lift from, by up to a quarter of a turn.
fn turn(radius: f32, from: Vec2, to: Vec2) -> f32 {
    let onward = libm::atan2f(from.perp_dot(to) * radius.signum(), from.dot(to));
    radius.signum() * if onward < -FRAC_PI_2 { onward + TAU } else { onward }
}

/// The length of rope that lies on a pulley between two directions.
pub(crate) fn wrapped_length(radius: f32, from: Vec2, to: Vec2) -> f32 {
    if radius == 0.0 { 0.0 } else { radius * turn(radius, from, to) }
}

impl Pulley {
    /// Its body, if it is a wheel.
    pub fn body(self) -> Option<BodyId> {
        if let Self::Wheel { body, .. } = self { Some(body) } else { None }
    }

    /// Its centre and its signed radius.
    pub(crate) fn circle<'a>(
        self,
        body_of: &dyn Fn(BodyId) -> Option<&'a Body>,
    ) -> Option<(Vec2, f32)> {
        match self {
            Self::Point(point) => Some((point, 0.0)),
            Self::Wheel { body, wrap } => {
                body_of(body).map(|at| (at.position, wrap * at.shape.reach()))
            }
        }
    }

    /// A wheel whose side is yet to be settled.
    pub(crate) fn wheel(body: &Body, joint: &Joint) -> Result<Self> {
        let problem = match body.shape {
            _ if body.id == joint.a || Some(body.id) == joint.b => &["an end of the rope"][..],
            Shape::Circle { .. } => return Ok(Self::Wheel { body: body.id, wrap: 1.0 }),
            _ => &[body.shape.shape_type().noun()],
        };
        let advice = "; a rope runs over another circle, or over a point, as [x, y]";
        Err(Error::is(ErrorKind::Conflict, &[problem, &[advice]].concat()))
    }
}

impl Joint {
    /// The pulleys that a rope runs over, from `a` to `b`.
    pub fn over(&self) -> &[Pulley] {
        self.over.as_deref().unwrap_or_default()
    }

    pub(crate) fn runs_over(&self, body: BodyId) -> bool {
        self.over().iter().any(|pulley| pulley.body() == Some(body))
    }

    /// Leads a rope over `pulleys`. `circles` holds its first end, each pulley and its last end. Unless
    /// `wrap` says otherwise, it passes round the side of a wheel that faces away from its neighbours.
    pub(crate) fn lead_over(
        &mut self,
        mut pulleys: Vec<Pulley>,
        circles: &[(Vec2, f32)],
        wrap: &Value,
    ) -> Result {
        if !wrap.is_null() && wrap.list().len() != pulleys.len() {
            let problem =
                "of another length than over; give 1 or -1 for each pulley, or leave it out";
            return Err(Key::Wrap.is(ErrorKind::Conflict, &[problem]));
        }
        for (index, (pulley, near)) in pulleys.iter_mut().zip(circles.windows(3)).enumerate() {
            if let Pulley::Wheel { wrap: side, .. } = pulley {
                let bend = (near[1].0 - near[0].0).perp_dot(near[2].0 - near[1].0);
                let given = wrap.list().get(index).and_then(Value::number).filter(|&at| at != 0.0);
                *side = if given.unwrap_or(bend) < 0.0 { -1.0 } else { 1.0 };
            }
        }
        self.over = (!pulleys.is_empty()).then(|| pulleys.into());
        Ok(())
    }

    /// Its `wrap`, if it runs over a wheel.
    pub(crate) fn wrap(&self) -> Option<Value> {
        let side = |pulley: &Pulley| match *pulley {
            Pulley::Wheel { wrap, .. } => Value::from_f32(wrap),
            Pulley::Point(_) => Value::Number(1.0),
        };
        let has_wheel = self.over().iter().any(|pulley| pulley.body().is_some());
        has_wheel.then(|| Value::List(self.over().iter().map(side).collect()))
    }
}

impl Stretch {
    /// The way along `circles`, each a centre and a signed radius. The view uses it to draw
    /// a rope between two steps.
    #[doc(hidden)]
    pub fn along(circles: &[(Vec2, f32)]) -> Vec<Self> {
        let tangent = |at: usize| {
            let [(start, first), (end, second)] = *circles.get(at..)?.first_chunk()?;
            Some(Tangent::new(end - start, [first, second]))
        };
        let stretch = |at: usize| {
            let (line, (center, radius)) = (tangent(at)?, circles[at + 1]);
            let next = tangent(at + 1).map_or(line.direction, |next| next.direction);
            let (from, to) = (circles[at].0 + line.arms[0], center + line.arms[1]);
            let turn = if radius == 0.0 { 0.0 } else { turn(radius, line.direction, next) };
            Some(Self { from, to, center, turn })
        };
        (0..).map_while(stretch).collect()
    }

    /// Its length, with that of the bend.
    pub fn length(&self) -> f32 {
        let radius = self.to.distance(self.center);
        let onward = (self.to - self.center).perp_dot(self.to - self.from).signum();
        self.from.distance(self.to) + radius * onward * self.turn
    }
}
