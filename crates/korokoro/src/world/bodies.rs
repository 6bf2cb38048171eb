//! Adding, finding, changing and removing bodies.

use super::names::rename;
use super::{Item, World};
use crate::error::{Error, ErrorKind, Result, join};
use crate::fields::{Effect, Fields, Key, Value};
use crate::json::quote;
use crate::model::Change;
use crate::{Body, BodyDef, BodyId};

impl World {
    /// Adds a body. Fields that `def` leaves out come from the scene's defaults.
    pub fn add(&mut self, def: &BodyDef) -> Result<BodyId> {
        self.add_fields(&def.0, true)
    }

    /// Unless the world `is_open`, formulas may name bodies that are yet to come.
    pub(super) fn add_fields(&mut self, fields: &Fields, is_open: bool) -> Result<BodyId> {
        let settings = self.settings.clone();
        if fields.has_formula() || settings.defaults().has_formula() {
            return self.add_with_formulas(fields, is_open);
        }
        self.add_numbers(fields, settings.defaults())
    }

    pub(super) fn add_numbers(&mut self, fields: &Fields, defaults: &Fields) -> Result<BodyId> {
        let id = BodyId(self.fresh_id(self.body_count(), "bodies")?);
        let body = Body::new(id, fields, defaults)?;
        self.check_model(&body)?;
        if let Some(what) = self.model().objection_to_more(self.body_count()) {
            return Err(self.unsupported("the body", body.name(), what));
        }
        let store = &mut self.state.store;
        let sources = store.sources.exchanged(None, Some(&body));
        sources.check(self.state.environment)?;
        rename(&mut store.names, Item::Body(id), None, body.name())?;
        store.sources = sources;
        self.tidy();
        let index = self.state.store.bodies.len();
        self.state.store.bodies.push(body);
        self.state.notify(index, Change::Anything);
        self.next_id += 1;
        Ok(id)
    }

    /// Changes the fields that `changes` holds: all of them, or none if one is refused.
    ///
    /// Resizing a body keeps whichever of its mass and density was given last. A number takes
    /// the place of any formula that its field had.
    pub fn edit(&mut self, id: BodyId, changes: &BodyDef) -> Result {
        if changes.0.has_formula() {
            return self.edit_with_formulas(id, &changes.0);
        }
        self.edit_numbers(id, &changes.0)
    }

    pub(super) fn edit_numbers(&mut self, id: BodyId, changes: &Fields) -> Result {
        // A line's position must agree with its ends, which only building it checks.
        let is_plain = |key: Key| matches!(key.field().effect, Effect::Look | Effect::Physics);
        if changes.0.iter().all(|change| is_plain(change.0)) {
            return self.write_body(id, &changes.0);
        }
        let index = self.state.store.body_index(id)?;
        self.rewrite(index, self.state.store.bodies[index].rebuilt(changes)?, &changes.0)?;
        self.state.notify(index, Change::Anything);
        Ok(())
    }

    /// Changes fields that decide neither the shape nor the mass, without building the body again.
    pub(super) fn write_body(&mut self, id: BodyId, changes: &[(Key, Value)]) -> Result {
        let index = self.state.store.body_index(id)?;
        self.rewrite(index, self.state.store.bodies[index].with(changes)?, changes)?;
        match changes.iter().map(|(key, _)| key.field().effect).max() {
            None | Some(Effect::Look) => {}
            Some(Effect::Motion) => self.state.notify(index, Change::Motion),
            Some(Effect::Physics | Effect::Rebuild) => self.state.notify(index, Change::Anything),
        }
        Ok(())
    }

    /// Replaces a body with one that has had `changes`, whose fields lose their formulas.
    #[inline]
    fn rewrite(&mut self, index: usize, new: Body, changes: &[(Key, Value)]) -> Result {
        let was_fixed = self.state.store.bodies[index].fixed;
        self.replace(index, new)?;
        if !self.state.bindings.is_empty() {
            self.unbind_body(index, was_fixed, changes);
        }
        Ok(())
    }

    /// Puts a changed body in its place, unless it does not fit the rest of the world.
    pub(super) fn replace(&mut self, index: usize, new: Body) -> Result {
        self.check_model(&new)?;
        self.check_wheel(&new)?;
        let store = &mut self.state.store;
        let old = &mut store.bodies[index];
        let sources = store.sources.exchanged(Some(old), Some(&new));
        sources.check(self.state.environment)?;
        rename(&mut store.names, Item::Body(new.id), old.name(), new.name())?;
        (*old, store.sources) = (new, sources);
        Ok(())
    }

    /// Removes a body with its joints, its pairs and any rope over it. Returns false if it was already gone.
    pub fn remove(&mut self, id: BodyId) -> bool {
        let store = &mut self.state.store;
        store.body_index(id).map(|index| store.remove_body(index)).is_ok()
    }

    /// The body with this id, unless it has been removed.
    pub fn body(&self, id: BodyId) -> Result<&Body> {
        self.state.store.body(id)
    }

    /// The bodies, in order of insertion.
    pub fn bodies(&self) -> impl DoubleEndedIterator<Item = &Body> + Clone {
        self.state.store.bodies.iter().filter(|body| !body.removed)
    }

    /// How many bodies there are.
    pub fn body_count(&self) -> usize {
        self.state.store.body_count()
    }

    /// The body or joint with this name.
    pub fn get(&self, name: &str) -> Option<Item> {
        self.state.store.names.get(name).copied()
    }

    /// The body with this name.
    pub fn body_named(&self, name: &str) -> Option<&Body> {
        if let Item::Body(id) = self.get(name)? { self.body(id).ok() } else { None }
    }

    fn check_model(&self, body: &Body) -> Result {
        match self.model().objection(body) {
            Some(what) => Err(self.unsupported("the body", body.name(), what)),
            None => Ok(()),
        }
    }

    /// Refuses a body or a joint that the model cannot simulate.
    pub(super) fn unsupported(&self, item: &str, name: Option<&str>, what: &str) -> Error {
        let name = name.map_or(String::new(), |name| join(&[" ", &quote(name)]));
        let (model, advice) = (self.model().name(), " model cannot simulate; use the rigid model");
        Error::new(
            ErrorKind::Unsupported,
            &[item, &name, " is ", what, ", which the ", model, advice],
        )
    }
}
