//! Bodies at rest stop being simulated. Those that touch or are joined make an *island*, which
//! sleeps and wakes as one.

use super::contact::Kind;
use super::joints::{Joints, WORLD};
use super::memory::{Memory, Recall};
use super::path::Path;
use super::solids::{Solid, Solids};
use super::tuning::Tick;
use crate::body::Body;
use crate::math::max;
use crate::model::Step;
use glam::{Vec2, Vec3A};

/// Seconds for which a whole island must be at rest, and between one look for islands and the next.
const DROWSE: f32 = 0.5;
const BEDTIME_INTERVAL: f32 = 0.125;

/// A ball under an arch may roll on for ever. So that it cannot keep a great heap awake, one body
/// in this many may be merely slow: up to `SLOW` times the speed of rest.
const ONE_SLOW_IN: f32 = 200.0;
const SLOW: f32 = 12.0;

/// Whether a motion is at rest, and whether it is slow. Rest is a fiftieth of the body's size in a
/// second.
///
/// It must also be far less than gravity gives a body that nothing holds up. So without gravity,
/// only a body that is quite still is at rest, and one that drifts goes on drifting.
#[inline]
pub(super) fn is_rest_and_slow(path: &Path, solid: &Solid, tick: Tick) -> [bool; 2] {
    let speeds = path.velocity.abs().max(path.drift.abs())
        * Vec3A::new(1.0, 1.0, max(solid.size, solid.swing));
    let rest = Vec3A::splat(0.02 * solid.size).min(Vec3A::splat(0.001 * tick.strength));
    [speeds.cmple(rest).all(), speeds.cmple(rest * SLOW).all()]
}

/// A body's vote on whether its island stays awake.
fn unrest(recall: &Recall) -> f32 {
    match [recall.rest, recall.slow].map(|seconds| seconds >= DROWSE) {
        [true, _] => -1.0,
        [_, true] => ONE_SLOW_IN,
        _ => f32::INFINITY,
    }
}

/// Raises the alarm for every island that something outside the step has disturbed.
pub(super) fn notice_changes(memory: &mut Memory, step: &Step, joints: &Joints) {
    let everything = memory.tick.gravity != step.gravity || !step.sleep;
    if memory.islands == 0 {
        return;
    }
    let mut any_disturbed = false;
    for (index, body) in step.bodies.iter().enumerate() {
        any_disturbed |= body.disturbed;
        if body.asleep && (body.disturbed || everything) {
            memory.rouse(index as u32);
        }
    }
    if any_disturbed {
        // A fixed body is in no island, but what it touches or holds is.
        let dormant = std::mem::take(&mut memory.dormant);
        for pair in
            dormant.iter().map(|contact| contact.key.bodies()).chain(joints.ends.iter().copied())
        {
            if pair.iter().any(|&body| body != WORLD && step.bodies[body as usize].disturbed) {
                pair.into_iter().for_each(|body| memory.rouse(body));
            }
        }
        memory.dormant = dormant;
    }
}

/// Wakes the islands whose alarm has been raised.
pub(super) fn wake(memory: &mut Memory, bodies: &mut [Body]) {
    if memory.alarms.is_empty() {
        return;
    }
    memory.standstill.holds = false;
    memory.alarms.sort_unstable();
    memory.alarms.dedup();
    for (body, recall) in bodies.iter_mut().zip(&mut memory.recalls) {
        if memory.alarms.binary_search(&recall.island.into()).is_ok() {
            (body.asleep, recall.island, recall.rest, recall.slow) = (false, 0, 0.0, 0.0);
        }
    }
    memory.alarms.clear();
}

/// A union–find forest over the bodies.
#[derive(Debug, Default)]
pub(super) struct Islands {
    parents: Vec<u32>,
    /// For each root: the sum of its island's votes. Below zero, the island may sleep.
    unrest: Vec<f32>,
}

impl Islands {
    /// Puts to sleep each island that has been at rest for long enough.
    pub fn lull(
        &mut self,
        memory: &mut Memory,
        bodies: &mut [Body],
        solids: &Solids,
        joints: &Joints,
        tick: Tick,
    ) {
        memory.since_bedtime += tick.dt;
        if memory.since_bedtime < BEDTIME_INTERVAL {
            return;
        }
        memory.since_bedtime = 0.0;
        if solids.active.iter().all(|&body| memory.recalls[body as usize].rest < DROWSE) {
            return;
        }
        self.parents.clear();
        self.parents.extend(0..bodies.len() as u32);
        self.unrest.clear();
        self.unrest.extend(memory.recalls.iter().map(unrest));
        // A fixed body that moves never rests, so it keeps awake whatever it is joined with here.
        let is_active =
            |body: &u32| solids.all.get(*body as usize).is_some_and(|solid| !solid.still);
        let touches = memory.contacts.iter().filter(|contact| contact.kind != Kind::Sensor);
        let ties = joints.links.iter().map(|link| link.bodies);
        for [a, b] in touches.map(|contact| contact.key.bodies()).chain(ties) {
            if is_active(&a) && is_active(&b) {
                let (a, b) = (self.root(a), self.root(b));
                self.parents[a.max(b)] = a.min(b) as u32;
                if a != b {
                    self.unrest[a.min(b)] += self.unrest[a.max(b)];
                }
            }
        }
        for link in joints.links.iter().filter(|link| link.is_driven()) {
            for body in link.bodies.into_iter().filter(is_active) {
                let root = self.root(body);
                self.unrest[root] = f32::INFINITY;
            }
        }
        // A root is the first body of its island, so it has its number before the others ask.
        for &index in &solids.active {
            let root = self.root(index);
            if self.unrest[root] < 0.0 {
                if root == index as usize {
                    memory.islands = memory.islands.wrapping_add(1).max(1);
                    memory.recalls[root].island = memory.islands;
                    memory.standstill.holds = false;
                }
                memory.recalls[index as usize].island = memory.recalls[root].island;
                let body = &mut bodies[index as usize];
                (body.asleep, body.velocity, body.spin) = (true, Vec2::ZERO, 0.0);
            }
        }
    }

    fn root(&mut self, body: u32) -> usize {
        let mut at = body as usize;
        while self.parents[at] as usize != at {
            self.parents[at] = self.parents[self.parents[at] as usize];
            at = self.parents[at] as usize;
        }
        at
    }
}
