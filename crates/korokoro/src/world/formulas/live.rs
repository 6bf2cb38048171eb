//! The world's side of live formulas. It hands them to the model for a step, writes their present
//! values into their fields, and warns of those that have no finite value.

use super::{Binding, Owner, World};
use crate::error::{Error, ErrorKind};
use crate::fields::{Fields, Key, Value};
use crate::formula::{Input, Program};
use crate::json::quote;
use crate::model::{Change, LiveField};
use crate::{Event, Warning};
use std::ops::Range;
use std::sync::Arc;

impl Binding {
    fn programs(&self) -> impl Iterator<Item = (usize, &Arc<Program>)> {
        self.live.iter().enumerate().filter_map(|(axis, program)| Some((axis, program.as_ref()?)))
    }
}

impl World {
    /// The live formulas that had no finite value in the last step, and had not warned before. Each
    /// has an [`Event::Warning`].
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// Whether a live formula uses `t`, so that bodies at rest may yet move.
    #[doc(hidden)]
    pub fn awaits_time(&self) -> bool {
        let mut programs = self.bindings().0.iter().flat_map(Binding::programs);
        programs.any(|(_, program)| program.code.inputs().any(|input| input == Input::Time))
    }

    /// The index of the body whose own values a formula uses. A joint's is `b`, or else `a`.
    fn own_body(&self, owner: Owner) -> Option<usize> {
        let id = match owner {
            Owner::Body(id) => id,
            Owner::Joint(id) => self.joint(id).ok().map(|joint| joint.b.unwrap_or(joint.a))?,
            Owner::Scene | Owner::Pair(_) => return None,
        };
        self.state.store.body_index(id).ok()
    }

    fn live_value(&self, program: &Program, body: usize) -> f32 {
        let read = |input| match input {
            Input::Term(index) => (self.live_member(&program.terms[usize::from(index)].0))
                .map_or(f64::NAN, |(other, quantity)| self.own_value(other, Input::Own(quantity))),
            _ => self.input(input, &[], body),
        };
        program.code.run(&read) as f32
    }

    /// A live field's value now, and whether each of its formulas has one.
    fn present(&self, binding: &Binding) -> Option<(Value, bool)> {
        binding.programs().next()?;
        let body = self.own_body(binding.owner)?;
        let (mut parts, mut is_finite) = (binding.resolved.vector().unwrap_or_default(), true);
        for (axis, program) in binding.programs() {
            let value = self.live_value(program, body);
            is_finite &= value.is_finite();
            parts[axis] = LiveField::number(binding.key, value);
        }
        let is_vector = binding.key == Key::Force;
        Some((if is_vector { Value::Vector(parts) } else { Value::from_f32(parts.x) }, is_finite))
    }

    /// Gives an owner's `fields` the numbers that its live formulas have now.
    pub(in crate::world) fn read_live(&self, owner: Owner, fields: &mut Fields) {
        for binding in self.bindings().of(owner) {
            self.present(binding).into_iter().for_each(|(value, _)| fields.set(binding.key, value));
        }
    }

    /// Writes the present numbers of some bindings into their fields. If that `is_a_change` from
    /// outside a step, the model is told.
    pub(super) fn refresh_live(&mut self, bindings: Range<usize>, is_a_change: bool) {
        for at in bindings {
            let binding @ &Binding { owner, key, has_warned, .. } = &self.bindings().0[at];
            let Some((value, is_finite)) = self.present(binding) else { continue };
            let store = &mut self.state.store;
            match owner {
                Owner::Body(id) => {
                    let index = store.body_slot(id).unwrap_or_default();
                    let differs = store.bodies[index].store_live(key, &value);
                    if is_a_change && (differs || !is_finite && !has_warned) {
                        self.state.notify(index, Change::Push);
                    }
                }
                Owner::Joint(id) => {
                    let index = store.joint_slot(id).unwrap_or_default();
                    store.joints[index].store(key, &value);
                }
                Owner::Scene | Owner::Pair(_) => {}
            }
        }
    }

    /// Hands the model its live formulas, with the indices of the bodies that they name.
    pub(in crate::world) fn link_live(&mut self) {
        let Some(mut live) = self.state.model_state.live().map(std::mem::take) else { return };
        live.begin(&self.state.parameters.values);
        for at in 0..self.bindings().0.len() {
            let binding = &self.bindings().0[at];
            let Some(body) = binding.programs().next().and_then(|_| self.own_body(binding.owner))
            else {
                continue;
            };
            let joint = if let Owner::Joint(id) = binding.owner { Some(id) } else { None };
            for (axis, program) in binding.programs() {
                let field = LiveField { key: binding.key, axis, joint, binding: at };
                let members = &mut program.terms.iter().map(|term| self.live_member(&term.0));
                live.add(field, program, body, members);
            }
        }
        self.state.model_state.live().into_iter().for_each(|own| *own = std::mem::take(&mut live));
    }

    /// Warns of the formulas that the model has found to have no value.
    pub(in crate::world) fn warn(&mut self) {
        for formula in 0..self.state.model_state.live().map_or(0, |live| live.formulas.len()) {
            let failure = self.state.model_state.live().and_then(|live| live.failure(formula));
            let Some(LiveField { binding: at, axis, .. }) = failure else { continue };
            let binding = &self.bindings().0[at];
            let Some(program) = binding.live[axis].as_ref().filter(|_| !binding.has_warned) else {
                continue;
            };
            let is_whole = program.terms.iter().all(|term| self.live_member(&term.0).is_some());
            let cause =
                if is_whole { "is not finite" } else { "names a body that has been removed" };
            let problem = [&quote(&program.text), ", which ", cause, ", and so counts as 0"];
            let error = self
                .within(binding.owner, binding.key.holds(Error::is(ErrorKind::Formula, &problem)));
            self.events.push(Event::Warning(self.warnings.len()));
            self.warnings.push(Warning { field: error.field().into(), message: error.to_string() });
            Arc::make_mut(&mut self.state.bindings.0)[at].has_warned = true;
        }
    }

    /// After a step, each live field reads as its number at the end of it.
    pub(in crate::world) fn refresh_all_live(&mut self) {
        self.refresh_live(0..self.bindings().0.len(), false);
    }
}
