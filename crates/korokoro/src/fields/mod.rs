//! Named values: the one form in which bodies, joints and scenes are described.
//!
//! A builder in Rust, an object in JavaScript and a file all become [`Fields`]. So one table, in
//! `table.rs`, drives the reader, the checks and the writer, and they cannot disagree.

mod field;
mod formulas;
#[cfg(test)]
mod generate;
mod keyword;
mod macros;
pub(crate) mod range;
mod read;
mod table;
#[cfg(test)]
mod tests;
mod value;
mod write;

use crate::error::{ErrorKind, Result};
use crate::json::suggestion;
pub(crate) use field::{Effect, Rule};
pub(crate) use keyword::keywords;
pub(crate) use read::{read, read_record};
pub(crate) use table::{BODY, BOUNDS, FLUID, GRAPH, JOINT, Key, MODELS, PAIR, PART, SCENE, VIEW};
pub(crate) use value::{Slot, Value};
pub(crate) use write::{to_json, write_record, write_scene};

/// Some of the fields of a body, a joint or a scene, each at most once.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Fields(pub Vec<(Key, Value)>);

impl Fields {
    pub const EMPTY: &Self = &Self(Vec::new());

    #[inline(never)]
    pub fn get(&self, key: Key) -> Option<&Value> {
        self.0.iter().find(|field| field.0 == key).map(|field| &field.1)
    }

    /// Whether the field is here, even as `null`.
    pub fn has(&self, key: Key) -> bool {
        self.get(key).is_some()
    }

    /// The field's value, which is `Null` if it was left out.
    pub fn given(&self, key: Key) -> &Value {
        self.lookup().given(key)
    }

    #[inline(never)]
    pub fn set(&mut self, key: Key, value: Value) {
        match self.0.iter_mut().find(|field| field.0 == key) {
            Some(field) => field.1 = value,
            None => self.0.push((key, value)),
        }
    }

    #[inline(never)]
    pub fn set_number(&mut self, key: Key, value: f32) {
        self.set(key, Value::from_f32(value));
    }

    #[inline(never)]
    pub fn set_numbers(&mut self, keys: &[Key], values: &[f32]) {
        for (&key, &value) in keys.iter().zip(values) {
            self.set_number(key, value);
        }
    }

    /// Sets each field that `changes` holds.
    pub fn set_all(&mut self, changes: Self) {
        changes.0.into_iter().for_each(|(key, value)| self.set(key, value));
    }

    /// Sets a field to what a body or a joint keeps in `slot`, unless that is nothing.
    pub fn set_from(&mut self, key: Key, slot: Option<Slot>) {
        if let Some(value) = slot.map(Slot::get).filter(|value| !value.is_null()) {
            self.set(key, value);
        }
    }

    #[inline(never)]
    pub fn take(&mut self, key: Key) -> Option<Value> {
        let index = self.0.iter().position(|field| field.0 == key)?;
        Some(self.0.swap_remove(index).1)
    }

    /// Adds an item to the list at `key`.
    pub fn append(&mut self, key: Key, item: Self) {
        let mut items = match self.take(key) {
            Some(Value::Records(items)) => items,
            _ => Vec::new(),
        };
        items.push(item);
        self.set(key, Value::Records(items));
    }

    /// Looks fields up here first, and then in `fallback`.
    pub fn over<'a>(&'a self, fallback: &'a Self) -> Lookup<'a> {
        Lookup { own: self, fallback }
    }

    pub fn lookup(&self) -> Lookup<'_> {
        self.over(Self::EMPTY)
    }

    /// Checks each value against its field's range.
    pub fn check(&self) -> Result {
        self.0.iter().try_for_each(|(key, value)| key.check(value))?;
        if self.has(Key::Mass) && self.has(Key::Density) {
            let problem = "given together with mass; keep one of the two";
            return Err(Key::Density.is(ErrorKind::Conflict, &[problem]));
        }
        Ok(())
    }
}

/// Refuses a field that is given though `owner`, the shape or joint type of index `kind`, has no
/// use for it.
pub(crate) fn check_owner(fields: &[(Key, Value)], kind: usize, owner: &str) -> Result {
    match fields.iter().find(|(key, value)| !key.belongs_to(kind) && !value.is_null()) {
        Some((key, _)) => Err(key.is(
            ErrorKind::UnknownField,
            &["not a field of ", field::article(owner), owner, "; leave it out"],
        )),
        None => Ok(()),
    }
}

/// Fields, and where to find those that they leave out.
#[derive(Clone, Copy)]
pub(crate) struct Lookup<'a> {
    pub own: &'a Fields,
    pub fallback: &'a Fields,
}

impl<'a> Lookup<'a> {
    /// The field's value, which is `Null` if it was left out.
    #[inline(never)]
    pub fn given(self, key: Key) -> &'a Value {
        self.own.get(key).or_else(|| self.fallback.get(key)).unwrap_or(&Value::Null)
    }

    /// Whether the field was given a value other than `null`.
    pub fn has(self, key: Key) -> bool {
        !self.given(key).is_null()
    }

    /// The field's value, or else the table's default.
    #[inline(never)]
    pub fn value(self, key: Key) -> &'a Value {
        Some(self.given(key)).filter(|value| !value.is_null()).unwrap_or(key.field().default)
    }

    /// A number that has a default, or that [`Self::check_required`] has found.
    #[inline(never)]
    pub fn number(self, key: Key) -> f32 {
        self.value(key).number().unwrap_or_default()
    }

    /// A flag that has a default.
    pub fn flag(self, key: Key) -> bool {
        self.value(key).flag().unwrap_or_default()
    }

    /// The index of the field's keyword among those that it may hold. Refuses a missing one.
    #[inline(never)]
    pub fn choice(self, key: Key) -> Result<usize> {
        let (known, word) = (key.known_words(), self.value(key).text());
        let missing = || key.is(ErrorKind::MissingField, &["missing; ", &suggestion("", known)]);
        known.iter().position(|&name| Some(name) == word).ok_or_else(missing)
    }

    /// Refuses the lack of any of `keys` that `owner`, of index `kind`, cannot do without.
    #[inline(never)]
    pub fn check_required(self, keys: &[Key], kind: usize, owner: &str) -> Result {
        let is_missing = |key: &&Key| key.is_required_by(kind) && !self.has(**key);
        keys.iter().find(is_missing).map_or(Ok(()), |key| Err(key.is_missing_from(owner)))
    }
}
