//! Puts the formulas back into a saved scene, and tells a field's formula.

use super::{Binding, Owner, World};
use crate::fields::{BODY, Fields, JOINT, Key, SCENE, Value, to_json};
use crate::formula::{Usage, compile};
use crate::{Body, BodyId, Item, Joint, Pulley, Shape};
use std::sync::Arc;

/// What is saved in place of a reading of something that has gone. It too has no value.
const UNDEFINED: &str = "(0/0)";

/// A rope's `over`, with each of its wheels as `reference` gives it.
pub(super) fn with_wheels(
    over: Value,
    joint: &Joint,
    reference: &dyn Fn(BodyId) -> Value,
) -> Value {
    let item = |(given, pulley): (&Value, &Pulley)| pulley.body().map_or(given.clone(), reference);
    Value::List(over.list().iter().zip(joint.over()).map(item).collect())
}

impl World {
    /// The formula of a number of a body or a joint, with its `=`. One part of a vector is named as in
    /// `force.x`. A starting value has its formula until the first step.
    pub fn formula(&self, item: Item, field: &str) -> Option<&str> {
        let (name, axis) = field.split_once('.').unwrap_or((field, ""));
        let owner = match item {
            Item::Body(id) => Owner::Body(id),
            Item::Joint(id) => Owner::Joint(id),
        };
        let given = &self.bindings().of(owner).iter().find(|at| at.key.name() == name)?.given;
        let axis = ["x", "y"].iter().position(|&known| known == axis);
        match axis.map_or(Some(given), |axis| given.list().get(axis))? {
            Value::Formula(text) if self.has(owner) => Some(text),
            _ => None,
        }
    }

    /// A JSON object of an owner's fields that have formulas, as they were given.
    pub(in crate::world) fn formulas_json(&self, owner: Owner) -> Option<String> {
        let mut fields = Fields::default();
        for binding in self.bindings().of(owner) {
            fields.set(binding.key, binding.given.clone());
        }
        fields.0.retain(|field| !matches!(field.0, Key::Values | Key::Graphs));
        let keys = match owner {
            Owner::Body(_) => BODY,
            Owner::Joint(_) => JOINT,
            _ => SCENE,
        };
        (!fields.0.is_empty()).then(|| to_json(&fields, keys))
    }

    /// Writes an owner's formulas over its `saved` numbers.
    pub(in crate::world) fn save_formulas(&self, owner: Owner, saved: &mut Fields) {
        for binding in self.bindings().of(owner) {
            if let Owner::Body(id) = owner
                && self.body(id).is_ok_and(|body| has_left(body, binding))
            {
                continue;
            }
            saved.set(binding.key, binding.given.clone());
            if binding.is_inherited {
                saved.take(binding.key);
            }
        }
        if owner == Owner::Scene && !self.state.parameters.names.is_empty() {
            saved.set(Key::Parameters, self.state.parameters.saved());
        }
        for (key, value) in &mut saved.0 {
            let usage =
                if matches!(key, Key::Values | Key::Graphs) { None } else { Some(Usage::Live) };
            value.edit_formulas(&mut |text| self.drop_missing(text, usage));
        }
    }

    /// The same for a joint, which also leaves out what is to be worked out from formulas.
    pub(in crate::world) fn save_joint_formulas(&self, joint: &Joint, saved: &mut Fields) {
        let (derived, wheels) = (self.derived_keys(joint), saved.given(Key::Over).clone());
        saved.0.retain(|field| !derived.contains(&field.0));
        self.save_formulas(Owner::Joint(joint.id), saved);
        for (_, over) in saved.0.iter_mut().filter(|field| field.0 == Key::Over) {
            let Value::List(items) = over else { continue };
            for (item, wheel) in
                items.iter_mut().zip(wheels.list()).filter(|at| !at.0.has_formula())
            {
                *item = wheel.clone();
            }
        }
    }

    /// Rewrites a formula that names what has been removed, so that the scene still opens. With no
    /// `usage`, it is a readout of any kind.
    fn drop_missing(&self, text: &mut Arc<str>, usage: Option<Usage>) {
        let compiled = |text: &Arc<str>| {
            let usages = usage.map_or([Usage::EachBody, Usage::Curve], |usage| [usage; 2]);
            let names = &self.state.parameters.names;
            usages.into_iter().find_map(|usage| Some((compile(text, usage, names).ok()?, usage)))
        };
        let Some((program, usage)) = compiled(text) else { return };
        let mut missing =
            program.terms.iter().filter(|term| !self.finds(&term.0, usage)).peekable();
        if missing.peek().is_none() {
            return;
        }
        let mut rewritten = String::new();
        for (index, character) in text.chars().enumerate() {
            match missing.peek().filter(|term| term.1.contains(&index)) {
                None => rewritten.push(character),
                Some(term) if term.1.end > index + 1 => {}
                Some(_) => rewritten.push_str(missing.next().map_or("", |_| UNDEFINED)),
            }
        }
        *text = rewritten.into();
        // It may have grown past a limit.
        if compiled(text).is_none() {
            *text = "=0/0".into();
        }
    }
}

/// Whether a line has moved from where the formula for one of its coordinates puts it.
fn has_left(body: &Body, binding: &Binding) -> bool {
    let is_place = matches!(binding.key, Key::X | Key::Y);
    let is_end = matches!(binding.key, Key::X1 | Key::Y1 | Key::X2 | Key::Y2);
    // Its ends decide its position, so a formula for that could only contradict them.
    matches!(body.shape, Shape::Line { .. })
        && (is_place || is_end && !body.value(binding.key).is_same_as(&binding.resolved))
}
