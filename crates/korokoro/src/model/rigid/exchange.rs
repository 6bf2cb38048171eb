//! Reads the bodies into the model's records before a step, and writes them back after it.

use super::joints::WORLD;
use super::memory::Recall;
use super::path::Path;
use super::solids::Solid;
use super::tuning::{Tick, cap_speed};
use super::{Rigid, Scratch, sleep, standstill};
use crate::body::Body;
use crate::math::{rotation, unwind};
use crate::model::Step;
use glam::{Vec2, Vec3A, Vec3Swizzles};

/// The share of its speed that a body keeps over half a step, `(1 − damping)^(dt / 2)`.
/// Half is taken before the step and half after, which centres it on the move.
struct Damping {
    half_step: f32,
    /// Bodies mostly share one damping, and a power is slow.
    last: (f32, f32),
}

impl Damping {
    fn new(tick: Tick) -> Self {
        Self { half_step: tick.dt / 2.0, last: (0.0, 1.0) }
    }

    #[inline]
    fn kept(&mut self, body: &Body) -> f32 {
        if body.damping == 0.0 || body.fixed {
            return 1.0;
        }
        if body.damping != self.last.0 {
            let kept = libm::pow(1.0 - f64::from(body.damping), f64::from(self.half_step));
            self.last = (body.damping, kept as f32);
        }
        self.last.1
    }
}

/// A fixed body that has just been changed counts as active, so that it finds what it now touches.
fn is_still(body: &Body) -> bool {
    body.asleep || body.fixed && !body.disturbed && body.velocity == Vec2::ZERO && body.spin == 0.0
}

impl Rigid {
    pub(super) fn load(&mut self, step: &Step, tick: Tick) {
        let Self { memory, scratch } = self;
        let solids = &mut scratch.solids;
        memory.recalls.resize(step.bodies.len(), Default::default());
        solids.all.resize(step.bodies.len(), Solid::default());
        scratch.impacts.paths.resize(step.bodies.len(), Path::default());
        solids.active.clear();
        for (index, (body, solid)) in step.bodies.iter().zip(&mut solids.all).enumerate() {
            let still = is_still(body);
            scratch.knows_still &= solid.still == still;
            memory.standstill.holds &= !body.disturbed;
            (solid.still, solid.jointed) = (still, false);
            if !still {
                if body.fixed { &mut solids.active } else { &mut scratch.movers }
                    .push(index as u32);
            }
        }
        solids.active.append(&mut scratch.movers);
        for &body in scratch.joints.ends.as_flattened().iter().filter(|&&body| body != WORLD) {
            solids.all[body as usize].jointed = !step.bodies[body as usize].fixed;
        }
        if let Some(grip) = step.grip {
            solids.all[grip.body].jointed = true;
        }
        if !std::mem::replace(&mut scratch.knows_still, true) {
            self.load_still(step, tick);
        }
        let (solids, mut damping) = (&mut self.scratch.solids, Damping::new(tick));
        solids.clear_active();
        solids.fixed_colliders = solids.still_colliders;
        for at in 0..solids.active.len() {
            let index = solids.active[at] as usize;
            let (body, recall) = (&step.bodies[index], self.memory.recalls[index]);
            solids.load(index, body, recall, damping.kept(body), tick);
            if body.fixed {
                solids.fixed_colliders = solids.colliders.len();
            }
        }
    }

    /// Starts the records of the still bodies afresh, after any has come or gone.
    fn load_still(&mut self, step: &Step, tick: Tick) {
        let Self { memory, scratch } = self;
        let solids = &mut scratch.solids;
        solids.clear();
        for (index, body) in step.bodies.iter().enumerate().filter(|(_, body)| is_still(body)) {
            solids.load(index, body, Recall { creep: 0.0, ..memory.recalls[index] }, 1.0, tick);
            scratch.impacts.paths[index] = Path::free(&solids.all[index], tick);
        }
        solids.keep();
        scratch.broad_phase.file_still(solids, tick);
        let is_dormant = |contact: &mut super::contact::Contact| {
            contact.key.bodies().iter().all(|&body| solids.all[body as usize].still)
        };
        memory.contacts.extend(memory.dormant.extract_if(.., |contact| !is_dormant(contact)));
        memory.dormant.extend(memory.contacts.extract_if(.., is_dormant));
    }

    /// Moves each body to the end of its path.
    pub(super) fn store(&mut self, step: &mut Step, tick: Tick) {
        let Self { memory, scratch } = self;
        let Scratch { solids, solver, impacts, .. } = &mut **scratch;
        // A sleeper that has been struck moves too, and its island wakes for the next slice.
        solids.active.extend(&impacts.roused);
        impacts.roused.iter().for_each(|&body| memory.rouse(body));
        let count = step.bodies.len();
        let (all, paths, recalls) =
            (&solids.all[..count], &impacts.paths[..count], &mut memory.recalls[..count]);
        let (mut damping, mut overflowed) = (Damping::new(tick), false);
        for index in solids.active.iter().map(|&index| index as usize) {
            let (body, solid, path) = (&mut step.bodies[index], &all[index], &paths[index]);
            let end = path.from(tick.dt, tick.dt);
            body.disturbed = false;
            if (end.pose + end.velocity).is_finite() {
                // Adding zero turns −0 into 0, on which platforms' vector instructions differ.
                place(body, solid, end.pose + 0.0);
                let velocity = cap_speed(end.velocity * damping.kept(body), solid.size) + 0.0;
                if !solid.fixed {
                    (body.velocity, body.spin) = (velocity.xy(), velocity.z);
                }
            } else if !solid.fixed {
                (body.velocity, body.spin, overflowed) = (Vec2::ZERO, 0.0, true);
            }
            let recall = &mut recalls[index];
            let may_rest = step.sleep && !(solid.fixed | solid.disturbed);
            let [rests, is_slow] =
                if may_rest { sleep::is_rest_and_slow(&end, solid, tick) } else { [false; 2] };
            recall.slow = if is_slow { recall.slow + tick.dt } else { 0.0 };
            recall.rest = if rests { recall.rest + tick.dt } else { 0.0 };
            recall.burden = solver.burden(index as u32);
            let is_with_hull = solid.swing + recall.burden.force > 0.0;
            recall.creep =
                if is_with_hull { standstill::creep_after(solid, path, tick) } else { 0.0 };
            if tick.is_collapsing(solid, path.deflections) {
                recall.burden.presses = recall.burden.presses.max(3);
            }
        }
        solids.active.truncate(solids.active.len() - impacts.roused.len());
        if overflowed {
            memory.forget_forces();
        }
    }
}

#[inline(always)]
fn place(body: &mut Body, solid: &Solid, pose: Vec3A) {
    let angle = unwind(body.angle + pose.z);
    if solid.swing == 0.0 || body.pivot() == Vec2::ZERO {
        body.position = pose.xy();
    } else {
        // Adding the change leaves a body that has not moved exactly where it was.
        let swung = (rotation(angle) - rotation(body.angle)).rotate(body.pivot());
        body.position += (pose.xy() - solid.center) - swung;
    }
    body.angle = angle;
}
