//! The `rigid` model: contacts first, impacts last.
//!
//! Bodies that rest on each other need a solver that weighs all their contacts together. Bodies
//! that strike each other need the exact moment. So each step sorts the nearby pairs into
//! *contacts* and *impacts*, solves the contacts, lays out every body's path through the step, and
//! then plays the impacts along those paths in order of time.

mod adjacency;
mod broad_phase;
mod contact;
mod direct;
mod exchange;
mod filter;
mod impacts;
mod joints;
mod memory;
mod narrow_phase;
mod overlap;
mod path;
mod row;
mod sleep;
mod slices;
mod solids;
mod solver;
mod standstill;
mod touches;
mod tuning;

use super::Step;
use crate::body::Body;
use crate::event::Contact;
use filter::Filter;
use impacts::Stage;
use memory::Memory;
use touches::Meetings;
use tuning::Tick;

/// The model's state. A clone continues bit for bit.
#[derive(Debug, Default)]
pub(crate) struct Rigid {
    memory: Memory,
    scratch: Box<Scratch>,
}

/// The stages' working storage, kept so that a steady step allocates nothing.
#[derive(Debug, Default)]
struct Scratch {
    solids: solids::Solids,
    /// Whether the records and the grid of the still bodies are up to date.
    knows_still: bool,
    /// The active bodies that are not fixed, until they join the list after those that are.
    movers: Vec<u32>,
    broad_phase: broad_phase::BroadPhase,
    pairs: broad_phase::Found,
    narrow_phase: narrow_phase::NarrowPhase,
    joints: joints::Joints,
    solver: solver::Solver,
    overlap: overlap::Overlap,
    impacts: impacts::Impacts,
    touches: touches::Touches,
    islands: sleep::Islands,
}

impl Clone for Rigid {
    fn clone(&self) -> Self {
        Self { memory: self.memory.clone(), scratch: Box::default() }
    }
}

impl Rigid {
    /// Advances the bodies by one step.
    pub fn step(&mut self, mut step: Step<'_>) {
        self.scratch.joints.survey(&step, &mut self.memory.strains);
        sleep::notice_changes(&mut self.memory, &step, &self.scratch.joints);
        let whole = self.memory.tick.next(step.dt, &step);
        self.wake_and_load(&mut step, whole);
        let slices = slices::count(&self.scratch.solids, &mut self.memory, step.dt, step.gravity);
        let mut cuts = slices::most_cuts(&self.scratch.solids);
        for _ in 0..slices {
            let mut left = step.dt / slices as f32;
            while left > 0.0 {
                let mut tick = self.memory.tick.next(left, &step);
                if tick.dt != step.dt {
                    self.wake_and_load(&mut step, tick);
                }
                if !self.keep_contacts(&step, tick) {
                    self.find_contacts(&mut step, tick);
                }
                let until_jolt =
                    1.01 * self.scratch.narrow_phase.until_jolt + 0.004 * tick.usual_dt;
                if cuts > 0 && until_jolt < 0.98 * left {
                    cuts -= 1;
                    tick = tick.next(until_jolt, &step);
                    self.forget_contacts();
                    self.wake_and_load(&mut step, tick);
                    self.find_contacts(&mut step, tick);
                }
                self.advance(&mut step, tick);
                left -= tick.dt;
            }
        }
    }

    /// One slice of a step, which is most often all of it.
    fn advance(&mut self, step: &mut Step, tick: Tick) {
        let Self { memory, scratch } = self;
        let Scratch {
            solids,
            broad_phase,
            narrow_phase,
            joints,
            solver,
            overlap,
            impacts,
            touches,
            ..
        } = &mut **scratch;

        joints.link(step, solids, &memory.strains, tick);
        solver.solve(solids, &mut memory.contacts, memory.standstill.holds, joints, tick);
        overlap.ease(&memory.notable.slack, solids, &mut memory.contacts, solver);
        overlap::guard_walls(&memory.notable.walls, solids, &memory.contacts, solver);
        joints.remember(&mut memory.strains, tick);

        path::plan(&mut impacts.paths, &mut impacts.off_course, solids, solver, tick);
        if narrow_phase.impacts.is_empty() && impacts.off_course.is_empty() {
            memory.standstill.judge(&memory.contacts, solids, &impacts.paths, tick);
        } else if std::mem::take(&mut memory.standstill.holds) {
            // Something has given way in a standstill, and impacts need the grid that it skipped.
            broad_phase.file_active(solids, tick);
        }
        let filter = Filter { bodies: step.bodies, joined: &joints.joined };
        let stage = Stage { solids, filter: &filter, contacts: &memory.contacts, joints, tick };
        impacts.run(&narrow_phase.impacts, &stage, broad_phase);

        if let Some(events) = &mut step.events {
            let before = Meetings(&narrow_phase.previous.contacts, &memory.strikes);
            touches.compare(before, Meetings(&memory.contacts, &impacts.strikes), solids, tick.dt);
            touches.report(step.bodies, step.time, events);
        }
        std::mem::swap(&mut memory.strikes, &mut impacts.strikes);
        let bustle = (memory.strikes.len() as u32).max(tick.bustle - tick.bustle.div_ceil(16));
        (memory.last_share, memory.tick) = (tick.dt / step.dt, Tick { bustle, ..tick });
        step.time += f64::from(tick.dt);
        self.store(step, tick);
        if step.sleep {
            let Scratch { solids, joints, islands, .. } = &mut *self.scratch;
            islands.lull(&mut self.memory, step.bodies, solids, joints, tick);
        }
    }

    /// Goes on with the last slice's contacts, if the world is at a standstill.
    fn keep_contacts(&mut self, step: &Step, tick: Tick) -> bool {
        let Self { memory, scratch } = self;
        memory.standstill.holds &= (tick.dt, tick.gravity) == (memory.tick.dt, memory.tick.gravity);
        if memory.standstill.holds {
            if step.events.is_some() {
                scratch.narrow_phase.previous.contacts.clone_from(&memory.contacts);
            }
            scratch.narrow_phase.keep(memory, &scratch.solids, tick);
        }
        memory.standstill.holds
    }

    /// Sorts the nearby pairs into contacts and impacts. If any has a sleeper in it, the sleeper's
    /// island wakes and the search begins again.
    fn find_contacts(&mut self, step: &mut Step, tick: Tick) {
        for attempt in 1.. {
            let Scratch { solids, broad_phase, pairs, narrow_phase, joints, .. } =
                &mut *self.scratch;
            let filter = Filter { bodies: step.bodies, joined: &joints.joined };
            broad_phase.file_active(solids, tick);
            broad_phase.find_pairs(pairs);
            narrow_phase.sort_pairs(pairs.pairs(), solids, &filter, tick, &mut self.memory);
            if narrow_phase.roused.is_empty() {
                return;
            }
            narrow_phase.roused.iter().for_each(|&body| self.memory.rouse(body));
            if attempt == 4 {
                // Each island has woken the next. Waking them all ends that.
                (0..step.bodies.len() as u32).for_each(|body| self.memory.rouse(body));
            }
            self.forget_contacts();
            self.wake_and_load(step, tick);
        }
    }

    /// Undoes a search for contacts, so that it can be made again.
    fn forget_contacts(&mut self) {
        std::mem::swap(&mut self.memory.contacts, &mut self.scratch.narrow_phase.previous.contacts);
    }

    fn wake_and_load(&mut self, step: &mut Step, tick: Tick) {
        sleep::wake(&mut self.memory, step.bodies);
        self.load(step, tick);
    }

    /// Follows the store when it closes its gaps: the body at index `i` is now at `moved_to[i]`,
    /// or gone if that is `u32::MAX`.
    pub fn renumber(&mut self, moved_to: &[u32]) {
        self.memory.renumber(moved_to);
        self.scratch.knows_still = false;
    }

    /// Visits the points where bodies pressed on each other in the last step.
    pub fn contacts(&self, bodies: &[Body], visit: &mut dyn FnMut(Contact)) {
        let memory = &self.memory;
        for contact in memory.contacts.iter().chain(&memory.dormant) {
            touches::visit_points(contact, bodies, memory.last_share, visit);
        }
        for strike in memory.strikes.iter().filter(|strike| strike.impulse > 0.0) {
            visit(Contact { point: strike.point, normal: strike.normal, impulse: strike.impulse });
        }
    }
}
