//! A world's formulas. A body or a joint holds only numbers, and the formulas that gave them are
//! kept here beside it, so a world that has none does no more work.

mod cycles;
mod live;
mod members;
mod parameters;
mod readouts;
mod reset;
mod resolve;
mod save;
mod terms;
mod write;

use super::World;
use crate::error::Error;
use crate::fields::{Key, Value};
use crate::formula::Program;
use crate::{BodyId, JointId};
pub(super) use readouts::{Readouts, Recording};
use std::ops::Range;
use std::sync::Arc;

/// What a field belongs to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Owner {
    Scene,
    Body(BodyId),
    Joint(JointId),
    Pair([BodyId; 2]),
}

/// A field with a formula in it.
#[derive(Debug, Clone)]
pub(super) struct Binding {
    owner: Owner,
    key: Key,
    /// Its value as it was given, and with the numbers that were last written in place of formulas.
    given: Value,
    resolved: Value,
    /// Whether it came from the scene's defaults.
    is_inherited: bool,
    /// Whether it is a pose, or a velocity that is not live. It is forgotten at the first step.
    is_start: bool,
    /// For a number, or each axis of a vector: the formula, if the step must follow it.
    live: [Option<Arc<Program>>; 2],
    has_warned: bool,
}

/// In order of owner, and shared with snapshots until it changes.
#[derive(Debug, Clone, Default)]
pub(super) struct Bindings(Arc<Vec<Binding>>);

impl Bindings {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn range(&self, owner: Owner) -> Range<usize> {
        let start = self.0.partition_point(|binding| binding.owner < owner);
        start..start + self.0[start..].iter().take_while(|binding| binding.owner == owner).count()
    }

    fn of(&self, owner: Owner) -> &[Binding] {
        &self.0[self.range(owner)]
    }

    /// Adds formulas for fields that have none.
    fn bind(&mut self, owner: Owner, bindings: Vec<Binding>) {
        for binding in bindings {
            let index = self.range(owner).end;
            Arc::make_mut(&mut self.0).insert(index, Binding { owner, ..binding });
        }
    }

    /// Forgets the formulas of some of an owner's fields.
    #[inline(never)]
    pub fn unbind(&mut self, owner: Owner, is_replaced: &dyn Fn(Key) -> bool) {
        for index in self.range(owner).rev() {
            if is_replaced(self.0[index].key) {
                Arc::make_mut(&mut self.0).remove(index);
            }
        }
    }

    /// Forgets those that fail a test.
    fn retain(&mut self, stays: &dyn Fn(&Binding) -> bool) {
        if !self.0.iter().all(stays) {
            Arc::make_mut(&mut self.0).retain(stays);
        }
    }
}

impl World {
    fn bindings(&self) -> &Bindings {
        &self.state.bindings
    }

    /// Whether it has not been removed.
    fn has(&self, owner: Owner) -> bool {
        match owner {
            Owner::Scene => true,
            Owner::Body(id) => self.state.store.body_index(id).is_ok(),
            Owner::Joint(id) => self.state.store.joint_index(id).is_ok(),
            Owner::Pair([a, b]) => self.find_pair(a, b).is_ok(),
        }
    }

    /// Forgets the formulas of what has been removed.
    pub(super) fn prune_bindings(&mut self) {
        let mut bindings = std::mem::take(&mut self.state.bindings);
        bindings.retain(&|binding| self.has(binding.owner));
        self.state.bindings = bindings;
    }

    /// The list that holds an owner in the saved scene, and its index there.
    fn place_of(&self, owner: Owner) -> Option<(Key, usize)> {
        let store = &self.state.store;
        Some(match owner {
            Owner::Scene => return None,
            Owner::Body(id) if !store.has_gaps() => (Key::Bodies, store.body_slot(id)?),
            Owner::Joint(id) if !store.has_gaps() => (Key::Joints, store.joint_slot(id)?),
            Owner::Body(id) => (Key::Bodies, self.bodies().position(|body| body.id == id)?),
            Owner::Joint(id) => (Key::Joints, self.joints().position(|joint| joint.id == id)?),
            Owner::Pair([a, b]) => (Key::Pairs, self.find_pair(a, b).ok()?),
        })
    }

    /// Places `error` inside an owner.
    fn within(&self, owner: Owner, error: Error) -> Error {
        match self.place_of(owner) {
            Some((list, index)) => list.holds(error.at_index(index)),
            None => error,
        }
    }
}
