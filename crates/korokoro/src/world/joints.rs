//! Adding, finding, changing and removing joints.

use super::names::{names_to_suggest, rename};
use super::{Item, Owner, World};
use crate::error::{Error, ErrorKind, Result, join};
use crate::fields::{Fields, Key, Value};
use crate::json::{number, quote, suggestion};
use crate::{Body, BodyId, Joint, JointDef, JointId};

impl World {
    /// Adds a joint. Fields that `def` leaves out are taken from the present pose of its bodies.
    pub fn join(&mut self, def: &JointDef) -> Result<JointId> {
        self.join_any(&def.0, true)
    }

    /// Unless the world `is_open`, formulas are not yet checked for the names in them.
    pub(super) fn join_any(&mut self, fields: &Fields, is_open: bool) -> Result<JointId> {
        if fields.has_formula() {
            self.join_with_formulas(fields, is_open)
        } else {
            self.join_fields(fields)
        }
    }

    pub(super) fn build_joint(&self, id: JointId, fields: &Fields) -> Result<Joint> {
        let a = self.end(fields, Key::A)?.ok_or_else(|| Key::A.is_missing_from("joint"))?;
        let mut joint = Joint::build(id, fields.lookup(), a, self.end(fields, Key::B)?)?;
        self.lead_rope(&mut joint, fields)?;
        if !fields.has(Key::Length) {
            self.tauten(&mut joint)?;
        }
        Ok(joint)
    }

    pub(super) fn join_fields(&mut self, fields: &Fields) -> Result<JointId> {
        let id = JointId(self.fresh_id(self.joint_count(), "joints")?);
        let joint = self.build_joint(id, fields)?;
        if !self.model().has_joints() {
            let what = join(&["a ", joint.joint_type().name()]);
            return Err(self.unsupported("the joint", joint.name(), &what));
        }
        let store = &mut self.state.store;
        rename(&mut store.names, Item::Joint(id), None, joint.name())?;
        self.tidy();
        self.state.store.push_joint(joint);
        self.next_id += 1;
        Ok(id)
    }

    /// Changes the fields that `changes` holds: all of them, or none if one is refused.
    ///
    /// A joint's type and bodies cannot be changed.
    pub fn edit_joint(&mut self, id: JointId, changes: &JointDef) -> Result {
        let (old, changes) = (self.joint(id)?, &changes.0);
        for (key, kept) in [(Key::Type, None), (Key::A, Some(old.a)), (Key::B, old.b)] {
            let unchanged = match key {
                Key::Type => changes.given(key).text() == Some(old.joint_type().name()),
                _ => self.end(changes, key)?.map(Body::id) == kept,
            };
            if changes.has(key) && !unchanged {
                let advice = "read-only; remove the joint and join the bodies again";
                return Err(key.is(ErrorKind::ReadOnly, &[advice]));
            }
        }
        if changes.has_formula() {
            return self.edit_joint_with_formulas(id, changes);
        }
        self.write_joint(id, changes)
    }

    /// Changes fields other than the type and the bodies.
    pub(super) fn write_joint(&mut self, id: JointId, changes: &Fields) -> Result {
        let index = self.state.store.joint_index(id)?;
        let mut new = self.state.store.joints[index].with(&changes.0)?;
        self.lead_rope(&mut new, changes)?;
        let store = &mut self.state.store;
        rename(&mut store.names, Item::Joint(id), store.joints[index].name(), new.name())?;
        store.joints[index] = new;
        store.note_joint(index);
        self.state.bindings.unbind(Owner::Joint(id), &|key| changes.has(key));
        Ok(())
    }

    /// Removes a joint. Returns false if it was already gone.
    pub fn remove_joint(&mut self, id: JointId) -> bool {
        let store = &mut self.state.store;
        store.joint_index(id).map(|index| store.remove_joint(index)).is_ok()
    }

    /// The joint with this id, unless it has been removed.
    pub fn joint(&self, id: JointId) -> Result<&Joint> {
        Ok(&self.state.store.joints[self.state.store.joint_index(id)?])
    }

    /// The joints, in order of insertion.
    pub fn joints(&self) -> impl DoubleEndedIterator<Item = &Joint> + Clone {
        self.state.store.joints.iter().filter(|joint| !joint.removed)
    }

    /// The joints on a body, latest first.
    pub fn joints_on(&self, id: BodyId) -> Result<impl Iterator<Item = &Joint> + Clone> {
        let store = &self.state.store;
        Ok(store.joints_on(store.body_index(id)?).filter(|joint| !joint.removed))
    }

    /// How many joints there are.
    pub fn joint_count(&self) -> usize {
        self.state.store.joint_count()
    }

    /// The body that a joint's field `a` or `b` refers to.
    fn end(&self, fields: &Fields, key: Key) -> Result<Option<&Body>> {
        self.referred_body(fields.given(key)).map_err(|error| key.holds(error))
    }

    /// The body that an id, a name or an index stands for.
    pub(super) fn referred_body(&self, reference: &Value) -> Result<Option<&Body>> {
        Ok(Some(match reference {
            Value::Body(id) => self.body(*id)?,
            Value::Text(name) => self.body_named(name).ok_or_else(|| self.unknown_name(name))?,
            Value::Number(index) => self.body_at_index(*index)?,
            _ => return Ok(None),
        }))
    }

    fn body_at_index(&self, index: f64) -> Result<&Body> {
        let slots = &self.state.store.bodies;
        let has_gaps = slots.len() > self.body_count();
        let body =
            if has_gaps { self.bodies().nth(index as usize) } else { slots.get(index as usize) };
        body.ok_or_else(|| {
            let (index, count) = (number::text(index), self.body_count().to_string());
            Error::is(
                ErrorKind::UnknownBody,
                &[&index, ", but no body has that index; use a name, or an index below ", &count],
            )
        })
    }

    fn unknown_name(&self, name: &str) -> Error {
        let known = names_to_suggest(self.bodies().filter_map(Body::name));
        let mut advice = suggestion(name, &known);
        if !advice.ends_with('?') {
            advice = "use the name or the index of a body".into();
        }
        Error::is(
            ErrorKind::UnknownBody,
            &[&quote(name), ", an unknown body: no body has that name; ", &advice],
        )
    }
}
