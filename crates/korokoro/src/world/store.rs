//! Keeps bodies and joints in dense lists, in order of id.
//!
//! Removing one only marks it, so removing thousands is cheap. The gaps are closed all at once,
//! before the next step.

use super::environment::Sources;
use super::names::Names;
use crate::error::{Error, ErrorKind, Result};
use crate::model::ModelState;
use crate::{Body, BodyId, Joint, JointId, Pair};
use std::sync::Arc;

/// The end of a body's chain of joints, and the new index of what is gone.
const NONE: u32 = u32::MAX;

#[derive(Debug, Clone, Default)]
pub(super) struct Store {
    pub bodies: Vec<Body>,
    pub joints: Vec<Joint>,
    /// Shared with snapshots until it changes.
    pub names: Arc<Names>,
    /// In order of their bodies, and shared in the same way.
    pub pairs: Arc<Vec<Pair>>,
    pub sources: Sources,
    /// Whether a joint or a pair has been added, changed or removed since the last step.
    pub joints_changed: bool,
    /// Whether any joint has had a force to break at.
    pub may_break: bool,
    removed_bodies: usize,
    removed_joints: usize,
}

impl Store {
    pub fn body_count(&self) -> usize {
        self.bodies.len() - self.removed_bodies
    }

    pub fn joint_count(&self) -> usize {
        self.joints.len() - self.removed_joints
    }

    /// The index of a body, even a removed one whose gap is still open.
    pub fn body_slot(&self, id: BodyId) -> Option<usize> {
        // Until something is removed, ids and indices differ by a constant.
        let guess = id.0.wrapping_sub(self.bodies.first()?.id.0) as usize;
        if self.bodies.get(guess).is_some_and(|body| body.id == id) {
            return Some(guess);
        }
        self.bodies.binary_search_by_key(&id, |body| body.id).ok()
    }

    /// The index of a joint, even a removed one whose gap is still open.
    pub fn joint_slot(&self, id: JointId) -> Option<usize> {
        self.joints.binary_search_by_key(&id, |joint| joint.id).ok()
    }

    pub fn body_index(&self, id: BodyId) -> Result<usize> {
        self.body_slot(id)
            .filter(|&index| !self.bodies[index].removed)
            .ok_or_else(|| removed("body"))
    }

    pub fn joint_index(&self, id: JointId) -> Result<usize> {
        self.joint_slot(id)
            .filter(|&index| !self.joints[index].removed)
            .ok_or_else(|| removed("joint"))
    }

    pub fn body(&self, id: BodyId) -> Result<&Body> {
        Ok(&self.bodies[self.body_index(id)?])
    }

    /// The bodies at the two ends of a joint.
    pub fn ends(&self, joint: &Joint) -> Result<(&Body, Option<&Body>)> {
        Ok((self.body(joint.a)?, joint.b.map(|b| self.body(b)).transpose()?))
    }

    pub fn push_joint(&mut self, joint: Joint) {
        self.joints.push(joint);
        self.link(self.joints.len() - 1);
        self.note_joint(self.joints.len() - 1);
    }

    /// Takes note of a joint that is new or has changed.
    pub fn note_joint(&mut self, index: usize) {
        self.joints_changed = true;
        self.may_break |= self.joints[index].break_force.is_some();
        for wheel in self.joints[index].over().iter().filter_map(|pulley| pulley.body()) {
            if let Some(slot) = self.body_slot(wheel) {
                self.bodies[slot].is_wheel = true;
            }
        }
    }

    /// The ropes that run over the body at an index, with any that have just been removed.
    pub fn ropes_over(&self, body: usize) -> impl Iterator<Item = usize> {
        let Body { id, is_wheel, .. } = self.bodies[body];
        (0..if is_wheel { self.joints.len() } else { 0 })
            .filter(move |&at| self.joints[at].runs_over(id))
    }

    /// Puts a joint at the head of the chain on each of its bodies.
    fn link(&mut self, joint: usize) {
        for (end, body) in self.end_slots(joint).into_iter().enumerate() {
            if let Some(body) = body {
                let head = &mut self.bodies[body].last_joint;
                self.joints[joint].earlier[end] = std::mem::replace(head, joint as u32);
            }
        }
    }

    fn end_slots(&self, joint: usize) -> [Option<usize>; 2] {
        let Joint { a, b, .. } = self.joints[joint];
        [self.body_slot(a), b.and_then(|b| self.body_slot(b))]
    }

    /// The joint before `joint` in the chain on `body`, or the latest if `joint` is `None`.
    fn earlier_joint(&self, body: usize, joint: Option<usize>) -> Option<usize> {
        let body = &self.bodies[body];
        let index = joint.map_or(body.last_joint, |joint| {
            let joint = &self.joints[joint];
            joint.earlier[usize::from(joint.a != body.id)]
        });
        (index != NONE).then_some(index as usize)
    }

    /// The joints on the body at an index, latest first, with any that have just been removed.
    pub fn joints_on(&self, body: usize) -> impl Iterator<Item = &Joint> + Clone {
        let earlier = move |joint: &usize| self.earlier_joint(body, Some(*joint));
        std::iter::successors(self.earlier_joint(body, None), earlier).map(|at| &self.joints[at])
    }

    /// Removes a body with its joints, its pairs and any rope over it.
    pub fn remove_body(&mut self, index: usize) {
        let mut joint = None;
        while let Some(earlier) = self.earlier_joint(index, joint) {
            self.remove_joint(earlier);
            joint = Some(earlier);
        }
        for rope in self.ropes_over(index).collect::<Vec<_>>() {
            self.remove_joint(rope);
        }
        let id = self.bodies[index].id;
        if self.pairs.iter().any(|pair| pair.bodies.contains(&id)) {
            Arc::make_mut(&mut self.pairs).retain(|pair| !pair.bodies.contains(&id));
        }
        self.sources = self.sources.exchanged(Some(&self.bodies[index]), None);
        self.bodies[index].removed = true;
        self.removed_bodies += 1;
        if let Some(name) = self.bodies[index].name() {
            Arc::make_mut(&mut self.names).remove(name);
        }
    }

    pub fn remove_joint(&mut self, index: usize) {
        if std::mem::replace(&mut self.joints[index].removed, true) {
            return;
        }
        self.removed_joints += 1;
        self.joints_changed = true;
        if let Some(name) = self.joints[index].name() {
            Arc::make_mut(&mut self.names).remove(name);
        }
    }

    pub fn has_gaps(&self) -> bool {
        self.removed_bodies + self.removed_joints > 0
    }

    pub fn is_mostly_gaps(&self) -> bool {
        self.removed_bodies + self.removed_joints > self.body_count() + self.joint_count() + 64
    }

    pub fn close_gaps(&mut self, model_state: &mut ModelState) {
        if self.removed_bodies > 0 {
            let moved_to = self.ranks();
            model_state.renumber(&mut self.bodies, &moved_to);
            self.bodies.retain(|body| !body.removed);
        }
        if self.removed_joints > 0 {
            self.joints.retain(|joint| !joint.removed);
            self.bodies.iter_mut().for_each(|body| body.last_joint = NONE);
            (0..self.joints.len()).for_each(|joint| self.link(joint));
        }
        (self.removed_bodies, self.removed_joints) = (0, 0);
    }

    /// For each slot, the index that its body has among those that are left.
    pub fn ranks(&self) -> Vec<u32> {
        let mut count = 0;
        let rank = |body: &Body| {
            count += u32::from(!body.removed);
            if body.removed { NONE } else { count - 1 }
        };
        self.bodies.iter().map(rank).collect()
    }
}

fn removed(item: &str) -> Error {
    let problem = ["the ", item, " has been removed from the world; add it again to use it"];
    Error::new(ErrorKind::Removed, &problem)
}
