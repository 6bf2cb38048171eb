//! Works out the formulas among some fields, before a body or a joint is given the numbers.

use super::{Binding, Owner, World};
use crate::Model;
use crate::error::{Error, Result};
use crate::fields::{Fields, Key, Rule, Value};
use crate::formula::{Usage, compile};
use std::sync::Arc;

pub(super) const POSE: [Key; 3] = [Key::X, Key::Y, Key::Angle];
pub(super) const VELOCITY: [Key; 3] = [Key::Vx, Key::Vy, Key::Spin];

/// Fields that hold only numbers, and the formulas that some of those came from.
#[derive(Default)]
pub(super) struct Resolved {
    pub numbers: Fields,
    pub bindings: Vec<Binding>,
}

/// Whether a field is live. `is_driven` is whether its body is fixed, or its joint is a rope.
fn is_live(key: Key, is_driven: bool) -> bool {
    matches!(key, Key::Force | Key::Torque | Key::MotorSpeed)
        || is_driven && (key == Key::Length || VELOCITY.contains(&key))
}

impl Binding {
    /// Places `error` in the field, or in one axis of it.
    pub(super) fn holds(&self, axis: usize, error: Error) -> Error {
        let is_vector = matches!(self.key.rule(), Rule::Vector(_));
        self.key.holds(if is_vector { error.at_index(axis) } else { error })
    }
}

impl World {
    /// See [`is_live`] for `is_driven`.
    pub(super) fn resolve(&self, fields: &Fields, is_driven: bool) -> Result<Resolved> {
        let mut resolved = Resolved::default();
        for (key, value) in &fields.0 {
            if value.has_formula() {
                let binding = self.resolve_field(*key, value, is_driven)?;
                resolved.numbers.set(*key, binding.resolved.clone());
                resolved.bindings.push(binding);
            } else {
                resolved.numbers.set(*key, value.clone());
            }
        }
        Ok(resolved)
    }

    /// A live formula of parameters alone is a number like any other. One that varies, or has no
    /// finite value, is left at zero for the step to follow.
    pub(super) fn resolve_field(
        &self,
        key: Key,
        given: &Value,
        is_driven: bool,
    ) -> Result<Binding> {
        let (parameters, mut live) = (&self.state.parameters, [None, None]);
        let usage = if is_live(key, is_driven) { Usage::Live } else { Usage::Field };
        let resolved = key.resolve(given, &mut |text, axis| {
            let program = compile(text, usage, &parameters.names)?;
            let value = program.steady_value(&parameters.values);
            if usage == Usage::Field || !program.varies() && (value as f32).is_finite() {
                return Ok(Some(value));
            } else if self.model() != Model::Rigid {
                return Err(self.unsupported("this", None, "a live formula"));
            }
            live[axis] = Some(Arc::new(program));
            Ok(None)
        })?;
        Ok(Binding {
            owner: Owner::Scene,
            key,
            given: given.clone(),
            resolved,
            is_inherited: false,
            is_start: POSE.contains(&key) || !is_driven && VELOCITY.contains(&key),
            live,
            has_warned: false,
        })
    }

    /// Refuses a live formula that names no body's motion. `own_name` is that of a body which is
    /// about to have it.
    pub(super) fn check_live(&self, bindings: &[Binding], own_name: Option<&str>) -> Result {
        for binding in bindings {
            for (axis, program) in binding.live.iter().enumerate() {
                if let Some(program) = program {
                    let checked = self.check_members(program, Usage::Live, own_name);
                    checked.map_err(|error| binding.holds(axis, error))?;
                }
            }
        }
        self.check_cycles(bindings, own_name)
    }

    /// The same for a scene that has just been opened, whose formulas may name later bodies. It also
    /// checks those of its defaults, which no body may have used yet.
    pub(in crate::world) fn check_opened(&self) -> Result {
        for own in self.bindings().0.chunk_by(|a, b| a.owner == b.owner) {
            let name =
                if let Owner::Body(id) = own[0].owner { self.body(id)?.name() } else { None };
            self.check_live(own, name).map_err(|error| self.within(own[0].owner, error))?;
        }
        let defaults = self.resolve(self.settings.defaults(), true);
        let checked = defaults.and_then(|defaults| self.check_live(&defaults.bindings, None));
        checked.map_err(|error| Key::Defaults.holds(error))
    }
}
