//! Giving pairs of bodies their own material.

use super::{Owner, World};
use crate::error::{Error, ErrorKind, Result};
use crate::fields::{Fields, Key, Value};
use crate::limits::MAX_PAIRS;
use crate::{Body, BodyId, Event, JointDef, Model, Pair, PairDef};
use std::sync::Arc;

impl World {
    /// Sets what two bodies use between them, in place of any that they had. `None` goes back to the
    /// mixing rules.
    pub fn pair(&mut self, a: BodyId, b: BodyId, def: Option<&PairDef>) -> Result {
        match def.map(|def| &def.0) {
            Some(fields) if fields.has_formula() => self.pair_with_formulas([a, b], fields),
            fields => self.write_pair(a, b, fields),
        }
    }

    pub(super) fn write_pair(&mut self, a: BodyId, b: BodyId, def: Option<&Fields>) -> Result {
        self.body(a).map_err(|error| Key::PairA.holds(error))?;
        self.body(b).map_err(|error| Key::PairB.holds(error))?;
        let pair = Pair::new(a, b, def.unwrap_or(Fields::EMPTY))?;
        if def.is_some() && self.model() != Model::Rigid {
            return Err(self.unsupported("the pair", None, "a material for two bodies"));
        }
        let (place, store) = (self.find_pair(a, b), &mut self.state.store);
        let pairs = Arc::make_mut(&mut store.pairs);
        match (place, def) {
            (Ok(index), Some(_)) => pairs[index] = pair,
            (Ok(index), None) => drop(pairs.remove(index)),
            (Err(_), Some(_)) if pairs.len() >= MAX_PAIRS => {
                let problem = "too many pairs: the limit is 10,000; remove some first";
                return Err(Error::new(ErrorKind::Limit, &[problem]));
            }
            (Err(index), Some(_)) => pairs.insert(index, pair),
            (Err(_), None) => {}
        }
        store.joints_changed = true;
        self.state.bindings.unbind(Owner::Pair(pair.bodies), &|_| true);
        Ok(())
    }

    /// The pairs that have a material of their own, in order of their bodies.
    pub fn pairs(&self) -> &[Pair] {
        &self.state.store.pairs
    }

    pub(super) fn find_pair(&self, a: BodyId, b: BodyId) -> std::result::Result<usize, usize> {
        self.pairs().binary_search_by_key(&[a.min(b), a.max(b)], |pair| pair.bodies)
    }

    /// The bodies that a pair's `a` and `b` refer to.
    pub(super) fn paired_bodies(&self, fields: &Fields) -> Result<[BodyId; 2]> {
        let end = |key: Key| {
            let body = self.referred_body(fields.given(key)).map_err(|error| key.holds(error))?;
            body.map(Body::id).ok_or_else(|| key.is_missing_from("pair"))
        };
        Ok([end(Key::PairA)?, end(Key::PairB)?])
    }

    /// A scene's `pairs`, with each body as `reference` gives it.
    pub(super) fn saved_pairs(&self, reference: &dyn Fn(BodyId) -> Value) -> Vec<Fields> {
        let saved = |pair: &Pair| {
            let mut fields = pair.fields();
            fields.set(Key::PairA, reference(pair.bodies[0]));
            fields.set(Key::PairB, reference(pair.bodies[1]));
            fields
        };
        self.pairs().iter().map(saved).collect()
    }

    /// Adds one of a scene's pairs.
    pub(super) fn add_pair(&mut self, fields: &Fields) -> Result {
        let [a, b] = self.paired_bodies(fields)?;
        if self.find_pair(a, b).is_ok() {
            let problem = "of the same two bodies as an earlier pair; keep only one";
            return Err(Error::is(ErrorKind::Conflict, &[problem]));
        }
        self.pair(a, b, Some(&PairDef(fields.clone())))
    }

    /// Welds the sticky pairs that have met in this step, as they lay at that moment.
    pub(super) fn weld_stuck_pairs(&mut self) {
        for stuck in
            self.state.model_state.rigid().map_or(Vec::new(), |rigid| rigid.stuck().to_vec())
        {
            let [a, b] = stuck.bodies.map(|body| &self.state.store.bodies[body as usize]);
            let (on_a, on_b) = (a.pivot() + stuck.offset, b.pivot());
            let weld =
                JointDef::weld().a(a.id).b(b.id).anchor_a(on_a.x, on_a.y).anchor_b(on_b.x, on_b.y);
            if let Ok(index) = self.find_pair(a.id, b.id)
                && let Ok(weld) = self.join(&weld.reference_angle(stuck.angle))
            {
                Arc::make_mut(&mut self.state.store.pairs)[index].stick = false;
                self.events.push(Event::Stick(weld));
            }
        }
    }
}
