//! Impacts, each at its true time and in order.
//!
//! After each, the bodies have new paths, so their next impacts are predicted again. This is what
//! makes a bounce exact, lets an impulse run down a cradle within one step, and stops a bullet.
//!
//! [`Impacts::run`] is the loop. `search` finds the pairs, `predict` gives each a time of impact,
//! and `queue` puts them in order. `impact` resolves a simple one, and `cluster` resolves several
//! points at once, with their `supports`. `replan` and `settle` then correct the new paths, and
//! `budget` bounds the work.

mod budget;
mod cluster;
mod cull;
mod impact;
mod joint_rows;
mod moving_pair;
mod predict;
mod queue;
mod replan;
mod search;
mod settle;
mod supports;

use super::broad_phase::BroadPhase;
use super::constraint::Row;
use super::context::StepContext;
use super::islands::Islands;
use super::sim::{ImpactRecord, Path, Sim, SweptPair};
use super::solver::Solver;
use crate::body::Body;
use crate::math::max;
use budget::WallFallback;
use cluster::Owner;
use glam::{Vec2, Vec3A, Vec3Swizzles};
use impact::Impact;
use moving_pair::MovingPair;
use queue::PredictedImpact;

/// A pair that does not touch at its predicted time is predicted again this many times, each from
/// closer, before a small gap is accepted. After twice as many tries, each counts against its
/// budget.
const TRIES: u8 = 4;

/// What impacts read and never change.
#[derive(Clone, Copy)]
pub(super) struct ImpactInputs<'a> {
    pub bodies: &'a [Body],
    pub islands: &'a Islands,
    pub context: StepContext,
}

#[derive(Debug, Default)]
pub(super) struct Impacts {
    /// The sleeping bodies that were struck in this step, and must wake.
    pub struck_sleepers: Vec<u32>,
    search: search::Search,
    budget: budget::Budget,
    supports: supports::Supports,
    cluster: cluster::Cluster,
    replanner: replan::Replanner,
    /// For the present instant: the predictions that are due, those that are confirmed, and the
    /// bodies that have been put on new paths.
    group: Vec<PredictedImpact>,
    impacts: Vec<Impact>,
    deflected: Vec<u32>,
}

impl Impacts {
    /// Carries the paths through every impact of the step.
    #[inline(never)]
    pub fn run(
        &mut self,
        sim: &mut Sim,
        swept: &[SweptPair],
        inputs: ImpactInputs,
        broad_phase: &mut BroadPhase,
        solver: &mut Solver,
    ) {
        sim.impacts.clear();
        self.struck_sleepers.clear();
        self.supports.clear();
        self.budget.reset();
        self.replanner.reset(inputs);
        self.search.begin(swept, sim, inputs, broad_phase);
        while let Some(time) = self.search.queue.pop(&mut self.group, sim) {
            self.impacts.clear();
            self.deflected.clear();
            for index in 0..self.group.len() {
                self.confirm(self.group[index], time, sim, inputs);
            }
            // Catching up undoes the contacts' impulses, which show the supports. So list those
            // first.
            let mut struck = self.impacts.iter().flat_map(|impact| impact.bodies);
            if struck.any(|body| sim.bodies[body as usize].is_curving()) {
                self.supports.list(sim, inputs);
            }
            if self.replanner.catch_up(&self.impacts, time, sim, inputs, solver) {
                self.refresh_impacts(time, sim, inputs);
            }
            self.resolve(time, sim, inputs);
            self.replanner.replan(time, sim, inputs, solver, &mut self.deflected);
            self.settle(time, sim, inputs);
            self.deflected.iter().for_each(|&body| self.search.queue.forget(body, sim));
            for &body in &self.deflected {
                let pairs_tested = self.search.look_ahead(body, time, sim, inputs, broad_phase);
                self.budget.charge(body, &sim.paths, pairs_tested as u32 / 16);
            }
        }
    }

    /// Turns a prediction into an impact, if the pair does touch and its bodies have the budget.
    #[inline]
    fn confirm(&mut self, event: PredictedImpact, time: f32, sim: &mut Sim, inputs: ImpactInputs) {
        let moving = MovingPair::new(event.colliders, time, sim, inputs.context);
        let mut impact = Impact::new(event.colliders, &moving, &mut self.search.turned)
            .filter(|at| is_touching(at, &moving, event));
        let ([a, b], fixed) = (event.bodies, moving.pair.bodies.map(|body| body.fixed));
        let pair = SweptPair { colliders: event.colliders, expected: event.expected };
        if impact.is_none() && event.tries < 2 * TRIES {
            return self.search.schedule(pair, time, event.tries + 1, sim, inputs);
        }
        if event.has_sensor {
            // An entry at the very start may have been seen at the end of the last step, and another
            // of a body's colliders may be inside already.
            let is_fresh = time > event.time_tolerance
                && [a, b].iter().all(|&body| sim.colliders.of(body).len() == 1);
            return sim.impacts.extend(impact.map(|at| ImpactRecord {
                is_fresh,
                senses: true,
                ..at.record(Vec2::ZERO, time)
            }));
        }
        if let Some(wait) = impact.and_then(|at| at.corner_delay(moving.pair.size()))
            && fixed != [false; 2]
            && event.tries < TRIES
            && time + wait < inputs.context.dt
        {
            return self.search.schedule(pair, time + wait, event.tries + 1, sim, inputs);
        }
        // The moving bodies. Against a wall, the one that moves is named twice.
        let movers = [if fixed[0] { b } else { a }, if fixed[1] { a } else { b }];
        if !self.budget.pay(movers, &sim.paths, time) {
            match (movers[0] == movers[1]).then(|| self.budget.next_wall_fallback(movers[0])) {
                None => return,
                Some(WallFallback::Bounce) => {}
                Some(WallFallback::Slide) => {
                    impact.iter_mut().for_each(|impact| impact.restitution = 0.0)
                }
                Some(WallFallback::Wait) => {
                    let mut path = sim.paths[movers[0] as usize];
                    path.wait(time, inputs.context.dt);
                    self.replanner.note_kick(movers[0], sim, inputs);
                    settle::hold(movers[0], path, event.colliders, impact, sim, inputs);
                    return;
                }
            }
        }
        match impact {
            Some(impact) => self.impacts.push(impact),
            None => {
                // Its search may have gone through whole turns of a spinning body.
                self.budget.charge(movers[0], &sim.paths, predict::MAX_PIECES);
                [a, b].into_iter().for_each(|body| self.kick(body, Vec3A::ZERO, time, sim, inputs))
            }
        }
    }

    /// Brings the impacts up to date with paths that have been corrected.
    fn refresh_impacts(&mut self, time: f32, sim: &Sim, inputs: ImpactInputs) {
        for impact in &mut self.impacts {
            let moving = MovingPair::new(impact.colliders, time, sim, inputs.context);
            *impact =
                Impact::new(impact.colliders, &moving, &mut self.search.turned).unwrap_or(*impact);
        }
    }

    /// Gives the bodies their impulses.
    #[inline]
    fn resolve(&mut self, time: f32, sim: &mut Sim, inputs: ImpactInputs) {
        if self.impacts.len() > 1 {
            // Balls that merely touch may close by a rounding error. They are struck next, not now.
            let hardest =
                self.impacts.iter().fold(0.0, |hardest, at| max(hardest, at.closing_speed));
            self.impacts.retain(|at| {
                at.closing_speed >= 1e-4 * hardest || sim.pair(at.colliders).has_wall()
            });
            for index in (0..self.impacts.len()).rev() {
                if self.impacts.iter().any(|face| self.impacts[index].is_shielded_by(face)) {
                    self.impacts.remove(index);
                }
            }
        }
        let mut is_central = |index: u32| {
            let body = &sim.bodies[index as usize];
            body.fixed || body.max_extent == 0.0 && !self.supports.may_support(index, sim, inputs)
        };
        match self.impacts[..] {
            [] => {}
            [impact]
                if impact.bodies.into_iter().all(&mut is_central)
                    && !sim.pair(impact.colliders).sticks() =>
            {
                let MovingPair { pair, mut paths, .. } =
                    MovingPair::new(impact.colliders, time, sim, inputs.context);
                let impulse = impact.resolve_central(pair.bodies, &mut paths);
                sim.impacts.push(impact.record(impulse, time));
                sim.ledger.push(impact.entry(impact.manifold.normal.rotate(impulse)));
                self.deflect(impact.bodies[0], paths[0], sim, inputs);
                self.deflect(impact.bodies[1], paths[1], sim, inputs);
            }
            _ => self.resolve_together(time, sim, inputs),
        }
    }

    /// Solves the present impacts as one cluster, with the contacts and joints that support them.
    #[inline(never)]
    fn resolve_together(&mut self, time: f32, sim: &mut Sim, inputs: ImpactInputs) {
        let Self { cluster, impacts, .. } = self;
        cluster.begin(time);
        for impact in impacts.iter() {
            let slots = impact.bodies.map(|body| cluster.slot(body, sim, inputs.context));
            cluster.add_manifold(
                (impact.colliders, slots),
                &impact.manifold,
                impact.slop,
                [impact.friction, impact.belt_speed],
                Some(impact.restitution),
            );
        }
        for impact in impacts.iter() {
            if !sim.pair(impact.colliders).sticks() {
                continue;
            }
            let slots = impact.bodies.map(|body| cluster.slot(body, sim, inputs.context));
            sim.stick(
                impact.bodies,
                impact.bodies.map(|body| supports::moved(body, time, sim, inputs)),
            );
            cluster.add_joint_row(
                Row::new(slots, Vec2::ZERO, [1.0; 2]),
                Owner::Weld(impact.colliders),
            );
        }
        self.supports.add_to(cluster, impacts, sim, inputs, &mut self.search.turned);
        cluster.solve();
        cluster.enter(sim);
        sim.impacts.extend(
            impacts.iter().enumerate().map(|(patch, at)| at.record(cluster.given(patch), time)),
        );
        for slot in 0..self.cluster.motions.bodies.len() {
            let (body, change) = (self.cluster.motions.bodies[slot], self.cluster.change(slot));
            if change != Vec3A::ZERO || self.impacts.iter().any(|at| at.bodies.contains(&body)) {
                self.kick(body, change, time, sim, inputs);
            }
        }
    }

    /// Adds `change` to a body's velocity at `time`.
    fn kick(&mut self, body: u32, change: Vec3A, time: f32, sim: &mut Sim, inputs: ImpactInputs) {
        let mut path = sim.paths[body as usize].from(time, inputs.context.dt);
        path.kick(change);
        self.deflect(body, path, sim, inputs);
    }

    /// Puts a body on a new path, which voids what was predicted for it.
    #[inline]
    fn deflect(&mut self, index: u32, mut path: Path, sim: &mut Sim, inputs: ImpactInputs) {
        let body = &sim.bodies[index as usize];
        if body.fixed {
            return;
        }
        if body.still && path.deflections == 0 {
            self.struck_sleepers.push(index);
        }
        path.kick(body.cap_speed(path.velocity) - path.velocity);
        sim.paths[index as usize] =
            Path { deflections: path.deflections + 1, is_guided: false, ..path };
        self.replanner.note_kick(index, sim, inputs);
        self.deflected.push(index);
    }
}

/// Whether a pair touches. Circles do at the predicted time, but a corner's arc may fall short of
/// the parabola that it was predicted with.
#[inline]
fn is_touching(impact: &Impact, moving: &MovingPair, event: PredictedImpact) -> bool {
    let speed = (moving.paths[1].drift - moving.paths[0].drift).xy().abs().max_element();
    let slack = if event.tries < TRIES { moving.rounding() } else { 4.0 * impact.slop };
    let early = max(speed, impact.closing_speed) * event.time_tolerance;
    moving.pair.are_circles() || impact.manifold.separation() <= slack + early
}
