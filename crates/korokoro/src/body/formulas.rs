//! What formulas need of a body: to read any one field, and to write the numbers that they give.

use super::Body;
use crate::error::Result;
use crate::fields::{Fields, Key, Value};
use crate::shape::Shape;
use std::sync::Arc;

impl Body {
    /// One field, as a handle reads it. The usual ones allocate nothing.
    pub(crate) fn value(&self, key: Key) -> Value {
        Value::from_f32(match (key, &self.shape) {
            (Key::Mass, _) => self.mass,
            (Key::Density, _) => self.density(),
            (Key::Inertia, _) => self.inertia,
            (Key::StaticFriction, _) => self.static_friction(),
            (Key::SpinDamping, _) => self.spin_damping(),
            (Key::Radius, Shape::Circle { radius }) => *radius,
            (Key::Width, Shape::Rect { size }) => size.x,
            (Key::Height, Shape::Rect { size }) => size.y,
            _ if !key.belongs_to(self.shape.shape_type() as usize) => return Value::Null,
            _ => {
                let (mut body, mut extras) = (self.clone(), *self.extras());
                let kept = body.slot(key).or(extras.slot(key)).map(|slot| slot.get());
                return kept.unwrap_or_else(|| self.fields().given(key).clone());
            }
        })
    }

    /// Whether the field is one that a new body has taken from the scene's defaults, or would if their
    /// number fitted it.
    pub(crate) fn takes_default(&self, key: Key) -> bool {
        Self::OPTIONAL.contains(&key) || self.fields().has(key)
    }

    /// This body with new numbers for its `own` formulas, and for those that it has `inherited` from
    /// the scene's defaults. One of those that no longer fits is skipped, as when it was added.
    pub(crate) fn with_resolved(&self, own: &Fields, inherited: &Fields) -> Result<Self> {
        let mut fallback = self.fields();
        fallback.set_all(inherited.clone());
        let mut optional = Self::OPTIONAL.to_vec();
        optional.retain(|&key| inherited.has(key));
        self.built_again(own.over(&fallback), &optional)
    }

    /// Writes the present number of a live field in place. Returns whether it has changed.
    pub(crate) fn store_live(&mut self, key: Key, value: &Value) -> bool {
        let old = match key {
            Key::Force => self.force().map_or(Value::Null, Value::Vector),
            Key::Torque => self.torque().map_or(Value::Null, Value::from_f32),
            _ => self.slot(key).map_or(Value::Null, |slot| slot.get()),
        };
        if old.is_same_as(value) {
            return false;
        }
        if let Some(slot) = self.slot(key) {
            slot.set(value);
        } else if let Some(slot) = self.extras.as_mut().and_then(|at| Arc::make_mut(at).slot(key)) {
            slot.set(value);
        }
        true
    }
}
