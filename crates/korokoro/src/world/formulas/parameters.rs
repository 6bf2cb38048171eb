//! Setting a parameter, which every field that uses it follows.

use super::{Binding, Owner, World};
use crate::error::{Error, ErrorKind, Result};
use crate::fields::{Fields, Key, Value};
use crate::formula::{Parameter, Parameters, advice};
use crate::json::{number, quote};
use crate::model::Change;
use crate::scene::{Settings, walls};
use crate::{BodyId, JointType, Scene};
use std::sync::Arc;

impl World {
    /// The scene's parameters, in its order.
    pub fn parameters(&self) -> impl ExactSizeIterator<Item = Parameter<'_>> {
        let parameters = &self.state.parameters;
        (0..parameters.names.len()).map(|index| parameters.get(index))
    }

    /// The value of the parameter with this name.
    pub fn parameter(&self, name: &str) -> Option<f64> {
        self.parameter_index(name).ok().map(|index| self.state.parameters.values[index])
    }

    /// Sets a parameter, clamped to its range. Every field that uses it follows at once, except
    /// for starting values, which wait for a [reset](Self::reset).
    ///
    /// A value that would make a field invalid is refused, and changes nothing.
    pub fn set_parameter(&mut self, name: &str, value: f64) -> Result {
        self.write_parameter(name, Value::Number(value))
    }

    /// The same, with a formula of the other parameters. Its `=` is optional.
    pub fn set_parameter_formula(&mut self, name: &str, formula: &str) -> Result {
        let def = crate::ParameterDef::derived(formula);
        self.write_parameter(name, def.0.given(Key::ParameterValue).clone())
    }

    fn parameter_index(&self, name: &str) -> Result<usize> {
        let names = &self.state.parameters.names;
        names.iter().position(|known| **known == *name).ok_or_else(|| {
            let known: Vec<&str> = names.iter().map(|name| &**name).collect();
            let advice =
                if known.is_empty() { "add it to the scene".into() } else { advice(name, &known) };
            let problem = ["unknown parameter ", &quote(name), "; ", &advice];
            Key::Parameters.holds(Error::new(ErrorKind::UnknownField, &problem))
        })
    }

    fn write_parameter(&mut self, name: &str, value: Value) -> Result {
        let index = self.parameter_index(name)?;
        let parameters = Arc::new(self.state.parameters.with(index, value)?);
        self.take_parameters(&parameters).map_err(|error| {
            let value = number::text(parameters.values[index]);
            let problem = [&value, ", and then ", &error.to_string()];
            parameters.holds(index, Error::is(error.kind(), &problem))
        })
    }

    /// Gives the world other values of its parameters, unless it or its first scene cannot take them.
    pub(super) fn take_parameters(&mut self, parameters: &Arc<Parameters>) -> Result {
        if parameters.values == self.state.parameters.values {
            self.state.parameters = parameters.clone();
            return Ok(());
        }
        let before = (self.settings.clone(), self.state.clone());
        self.state.parameters = parameters.clone();
        // Opening the first scene proves that a reset will work.
        let outcome = (self.follow_parameters(false))
            .and_then(|()| Self::open(self.origin.clone(), parameters.clone()).map(drop));
        if outcome.is_err() {
            (self.settings, self.state) = before;
        }
        outcome
    }

    /// Works out every formula again, and writes the numbers that have changed. Starting values are
    /// only checked, unless they are `restarted`.
    pub(super) fn follow_parameters(&mut self, restarted: bool) -> Result {
        self.prune_bindings();
        // While they are out of the world, writing a number does not forget its formula.
        let mut bindings = std::mem::take(&mut self.state.bindings);
        for own in Arc::make_mut(&mut bindings.0).chunk_by_mut(|a, b| a.owner == b.owner) {
            let owner = own[0].owner;
            self.follow(owner, own, restarted).map_err(|error| self.within(owner, error))?;
        }
        self.state.bindings = bindings;
        self.refresh_live(0..self.bindings().0.len(), true);
        Ok(())
    }

    fn follow(&mut self, owner: Owner, bindings: &mut [Binding], restarted: bool) -> Result {
        let is_driven = match owner {
            Owner::Body(id) => self.body(id)?.fixed,
            Owner::Joint(id) => self.joint(id)?.joint_type() == JointType::Rope,
            Owner::Scene | Owner::Pair(_) => false,
        };
        let [mut own, mut inherited] = [Fields::default(), Fields::default()];
        for binding in bindings {
            let Binding { resolved, live, .. } =
                self.resolve_field(binding.key, &binding.given, is_driven)?;
            let is_steady = |live: &[Option<_>; 2]| live.each_ref().map(Option::is_none);
            let differs =
                resolved != binding.resolved || is_steady(&live) != is_steady(&binding.live);
            if differs && (restarted || !binding.is_start) {
                let changes = if binding.is_inherited { &mut inherited } else { &mut own };
                changes.set(binding.key, resolved.clone());
                (binding.resolved, binding.live) = (resolved, live);
            }
        }
        if own.0.is_empty() && inherited.0.is_empty() {
            return Ok(());
        }
        match owner {
            Owner::Scene => self.follow_in_scene(own),
            Owner::Body(id) => {
                let index = self.state.store.body_index(id)?;
                self.replace(
                    index,
                    self.state.store.bodies[index].with_resolved(&own, &inherited)?,
                )?;
                self.state.notify(index, Change::Anything);
                Ok(())
            }
            Owner::Joint(id) => {
                let joint = self.joint(id)?;
                let omitted = joint.omitted;
                if let Some(points) = own.take(Key::Over) {
                    // The wheels may have new names, and the rope keeps its side of each.
                    own.set(Key::Over, super::save::with_wheels(points, joint, &Value::Body));
                    own.set(Key::Wrap, joint.wrap().unwrap_or(Value::Null));
                }
                self.write_joint(id, &own)?;
                let index = self.state.store.joint_index(id)?;
                self.state.store.joints[index].omitted = omitted;
                Ok(())
            }
            Owner::Pair([a, b]) => {
                let mut fields = self.pairs()[self.find_pair(a, b).unwrap_or_default()].fields();
                fields.set_all(own);
                self.write_pair(a, b, Some(&fields))
            }
        }
    }

    fn follow_in_scene(&mut self, changes: Fields) -> Result {
        self.write_environment(&changes)?;
        self.state.gravity = changes.given(Key::Gravity).vector().unwrap_or(self.state.gravity);
        let (mut fields, has_new_view) = (self.settings_fields(), changes.has(Key::View));
        fields.set_all(changes);
        self.settings = Arc::new(Settings::new(&Scene(fields))?);
        if has_new_view { self.move_walls() } else { Ok(()) }
    }

    /// Lays the scene's walls round its new view. They came just after its other bodies.
    fn move_walls(&mut self) -> Result {
        let first = self.origin.0.given(Key::Bodies).records().len() as u32;
        for (id, mut wall) in (first..).zip(walls(self.origin.0.given(Key::Walls), self.view())) {
            wall.0.retain(|field| matches!(field.0, Key::X | Key::Y | Key::Width | Key::Height));
            if self.body(BodyId(id)).is_ok() {
                self.edit_numbers(BodyId(id), &wall).map_err(|error| Key::Walls.holds(error))?;
            }
        }
        Ok(())
    }
}
