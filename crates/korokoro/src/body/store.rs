//! Where a body keeps each field that does not decide its shape or its mass.

use super::{Body, DEFAULT_LAYER, DETAILS, EXTRAS, Filter, geometry};
use crate::error::Result;
use crate::fields::{Key, Slot, Value, check_owner};
use crate::limits::MAX_RATE;
use glam::DVec2;
use std::sync::Arc;

impl Body {
    /// The member that holds a field. One line here has the field built, edited, read and saved.
    pub(super) fn slot(&mut self, key: Key) -> Option<Slot<'_>> {
        Some(match key {
            Key::X => Slot::Number(&mut self.position.x),
            Key::Y => Slot::Number(&mut self.position.y),
            Key::Angle => Slot::Number(&mut self.angle),
            Key::Vx => Slot::Number(&mut self.velocity.x),
            Key::Vy => Slot::Number(&mut self.velocity.y),
            Key::Spin => Slot::Number(&mut self.spin),
            Key::Restitution => Slot::Number(&mut self.restitution),
            Key::Friction => Slot::Number(&mut self.friction),
            Key::Damping => Slot::Number(&mut self.damping),
            Key::Fixed => Slot::Flag(&mut self.fixed),
            Key::LockRotation => Slot::Flag(&mut self.lock_rotation),
            Key::Sensor => Slot::Flag(&mut self.sensor),
            Key::Visible => Slot::Flag(&mut self.visible),
            _ => return None,
        })
    }

    /// This body with `changes` written into it, of which none has the effect `Rebuild`.
    pub(crate) fn with(&self, changes: &[(Key, Value)]) -> Result<Self> {
        let shape = self.shape.shape_type();
        for (key, value) in changes {
            key.check(value)?;
            if *key == Key::Fixed && value.flag() == Some(false) && shape.is_always_fixed() {
                return Err(geometry::not_fixed(shape));
            }
        }
        check_owner(changes, shape as usize, shape.name())?;
        let mut body = self.clone();
        changes.iter().for_each(|(key, value)| body.store(*key, value));
        body.cap_rates();
        body.check_extras()?;
        Ok(body)
    }

    /// Writes a value that has been checked.
    pub(super) fn store(&mut self, key: Key, value: &Value) {
        if let Some(slot) = self.slot(key) {
            return slot.set(value);
        }
        if let Some(index) = DETAILS.iter().position(|&detail| detail == key) {
            if self.details.is_some() || !value.is_null() {
                Arc::make_mut(self.details.get_or_insert_default())[index] = value.shared_text();
            }
        } else if matches!(key, Key::Layer | Key::CollidesWith) {
            self.store_filter(key, value);
        } else if EXTRAS.contains(&key) {
            self.store_extra(key, value);
        }
    }

    fn store_filter(&mut self, key: Key, value: &Value) {
        let mut filter = self.filter.as_deref().cloned().unwrap_or_default();
        match (key, value) {
            (Key::Layer, _) => {
                filter.layer = value.shared_text().filter(|to| **to != *DEFAULT_LAYER)
            }
            (_, Value::Texts(layers)) => filter.collides_with = Some(layers.clone()),
            _ => filter.collides_with = None,
        }
        let Filter { layer, collides_with } = &filter;
        self.filter = (layer.is_some() || collides_with.is_some()).then(|| Arc::new(filter));
    }

    pub(super) fn cap_rates(&mut self) {
        self.set_rates(self.velocity.as_dvec2(), self.spin.into());
    }

    /// Sets the velocity and the spin, capped so that a step can square them. A moving body whose
    /// rotation is locked has no spin.
    pub(crate) fn set_rates(&mut self, velocity: DVec2, spin: f64) {
        let excess = |rate: f64| (rate / MAX_RATE).max(1.0);
        self.velocity = (velocity / excess(velocity.abs().max_element())).as_vec2();
        let locked = self.lock_rotation && !self.fixed;
        self.spin = if locked { 0.0 } else { (spin / excess(spin.abs())) as f32 };
    }
}
