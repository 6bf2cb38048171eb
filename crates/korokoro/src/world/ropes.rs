//! Ropes over pulleys.

use super::World;
use crate::error::{Error, ErrorKind, Result};
use crate::fields::{Fields, Key, Value};
use crate::joint::{JointKind, Pulley, Stretch};
use crate::limits::MAX_PULLEYS;
use crate::{Body, Joint, Shape};
use glam::Vec2;

impl World {
    /// The way from a joint's anchor on `a` to its other anchor, over any pulleys.
    pub fn route(&self, joint: &Joint) -> Vec<Stretch> {
        Stretch::along(&self.circles(joint, joint.over()).unwrap_or_default())
    }

    /// The centre and the signed radius of a joint's first anchor, each pulley and its last anchor.
    fn circles(&self, joint: &Joint, pulleys: &[Pulley]) -> Option<Vec<(Vec2, f32)>> {
        let [first, last] = self.anchors(joint)?.map(|anchor| [Pulley::Point(anchor)]);
        let all = first.iter().chain(pulleys).chain(&last);
        all.map(|pulley| pulley.circle(&|id| self.body(id).ok())).collect()
    }

    /// Gives a rope the `over` and `wrap` of `fields`, if they hold either.
    pub(super) fn lead_rope(&self, joint: &mut Joint, fields: &Fields) -> Result {
        let pulleys = match fields.get(Key::Over) {
            Some(over) => {
                self.pulleys(joint, over.list()).map_err(|error| Key::Over.holds(error))?
            }
            None if fields.has(Key::Wrap) => joint.over().to_vec(),
            None => return Ok(()),
        };
        let circles = self.circles(joint, &pulleys).unwrap_or_default();
        joint.lead_over(pulleys, &circles, fields.given(Key::Wrap))
    }

    fn pulleys(&self, joint: &Joint, given: &[Value]) -> Result<Vec<Pulley>> {
        if given.len() > MAX_PULLEYS {
            return Err(Error::is(ErrorKind::Limit, &["too long; use at most 64 pulleys"]));
        }
        let pulley = |value: &Value| match self.referred_body(value)? {
            Some(body) => Pulley::wheel(body, joint),
            None => Ok(Pulley::Point(value.vector().unwrap_or_default())),
        };
        let placed = |(index, value)| pulley(value).map_err(|error: Error| error.at_index(index));
        given.iter().enumerate().map(placed).collect()
    }

    /// Makes a rope over pulleys just as long as its way.
    pub(super) fn tauten(&self, joint: &mut Joint) -> Result {
        if !joint.over().is_empty() {
            let length = self.route(joint).iter().map(Stretch::length).sum();
            Key::Length.check(&Value::from_f32(length))?;
            joint.kind = JointKind::Rope { length };
        }
        Ok(())
    }

    /// Refuses to give a wheel another shape while a rope runs over it.
    pub(super) fn check_wheel(&self, body: &Body) -> Result {
        if body.is_wheel
            && !matches!(body.shape, Shape::Circle { .. })
            && self.joints().any(|joint| joint.runs_over(body.id))
        {
            let problem = "\", but a rope runs over the body; keep it a circle, or remove the rope";
            return Err(Key::Shape.is(ErrorKind::Conflict, &["\"", body.shape.name(), problem]));
        }
        Ok(())
    }
}

/// A rope's `over`, if it has pulleys, with each wheel as `reference` gives it.
pub(super) fn over_field(
    joint: &Joint,
    reference: &dyn Fn(crate::BodyId) -> Value,
) -> Option<(Key, Value)> {
    let item = |pulley: &Pulley| match *pulley {
        Pulley::Point(point) => Value::Vector(point),
        Pulley::Wheel { body, .. } => reference(body),
    };
    let over = joint.over();
    (!over.is_empty()).then(|| (Key::Over, Value::List(over.iter().map(item).collect())))
}
