//! Advancing time, and the events that come of it.

use super::{State, Store, World};
use crate::Body;
use crate::error::Result;
use crate::event::{Event, EventKind};
use crate::fields::range;
use crate::math::Aabb;
use crate::model::Step;
use crate::scene::Settings;
use glam::Vec2;

/// Solvers divide by dt and by its square. Nothing could be seen to move in fewer seconds than
/// this.
const SHORTEST_STEP: f64 = 1e-15;

impl World {
    /// Advances the world by its [time step](Self::time_step).
    pub fn step(&mut self) {
        self.advance(self.settings.time_step);
    }

    /// Advances the world by `dt` seconds, from 0 to 1. A step of 0 changes nothing.
    pub fn step_by(&mut self, dt: f64) -> Result {
        range::DT.check(dt).map_err(|error| error.within("dt"))?;
        self.advance(dt);
        Ok(())
    }

    /// Starts or stops recording one kind of event. Events that nobody listens to cost nothing.
    ///
    /// The other kinds are always recorded, since they tell that an id has come or gone.
    pub fn listen(&mut self, kind: EventKind, on: bool) {
        match kind {
            EventKind::Hit => self.listens_to_hits = on,
            EventKind::Part => self.listens_to_parts = on,
        }
    }

    /// What happened in the last step, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    fn advance(&mut self, seconds: f64) {
        self.events.clear();
        self.warnings.clear();
        if seconds == 0.0 {
            return;
        }
        let start = self.state.time;
        if start == 0.0 && !self.state.bindings.is_empty() {
            self.freeze_starting_values();
        }
        self.update_recordings(None);
        if seconds >= SHORTEST_STEP {
            let dt = seconds as f32;
            self.close_gaps();
            self.link_live();
            self.apply_forces(dt);
            self.start_moves(seconds);
            self.solve(dt);
            self.warn();
            self.finish_moves();
            // Joining may close gaps, so it comes first: what this step removes must stay readable.
            self.weld_stuck_pairs();
            self.break_joints();
            self.remove_leavers();
        }
        self.state.time += seconds;
        self.refresh_all_live();
        self.update_recordings(Some(start));
    }

    fn solve(&mut self, dt: f32) {
        let grip = self.grip(dt);
        let State { store, model_state, gravity, environment, time, .. } = &mut self.state;
        let (hits, parts) = (self.listens_to_hits, self.listens_to_parts);
        model_state.step(Step {
            bodies: &mut store.bodies,
            joints: &store.joints,
            joints_changed: std::mem::take(&mut store.joints_changed),
            pairs: &store.pairs,
            gravity: *gravity,
            environment: *environment,
            dt,
            time: *time,
            sleep: self.settings.sleep,
            grip,
            events: (hits || parts).then_some(&mut self.events),
        });
        if hits != parts {
            self.events.retain(|event| matches!(event, Event::Hit(_)) == hits);
        }
    }

    fn break_joints(&mut self) {
        for index in 0..if self.state.store.may_break { self.state.store.joints.len() } else { 0 } {
            let joint = &self.state.store.joints[index];
            if joint.break_force.is_some_and(|most| self.joint_load(joint.id)[0].abs() > most) {
                self.events.push(Event::Break(joint.id));
                self.state.store.remove_joint(index);
            }
        }
    }

    fn remove_leavers(&mut self) {
        let (State { store, model_state, .. }, bounds) = (&mut self.state, self.settings.bounds);
        let mut check = |index: usize, store: &mut Store| {
            if !stays(&store.bodies[index], bounds) {
                self.events.push(Event::Leave(store.bodies[index].id));
                store.remove_body(index);
            }
        };
        match model_state.moved() {
            Some(moved) => moved.iter().for_each(|&index| check(index as usize, store)),
            None => (0..store.bodies.len()).for_each(|index| check(index, store)),
        }
    }
}

/// A moving body stays while its centre is within `bounds`, and no body passes the coordinate
/// limit.
#[inline(always)]
fn stays(body: &Body, bounds: Aabb) -> bool {
    // Nearly every body is settled by this first test.
    if bounds.contains(body.position) && body.pivot() == Vec2::ZERO {
        return true;
    }
    let everywhere = Settings::EVERYWHERE;
    everywhere.contains(body.position)
        && (body.fixed || bounds == everywhere || bounds.contains(body.center()))
}
