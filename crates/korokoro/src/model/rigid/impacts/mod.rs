//! Impacts, each at its true time and in order.
//!
//! After each, the bodies have new paths, so their meetings are predicted afresh. This is what makes
//! a bounce exact, lets a blow run down a cradle within one step, and stops a bullet.

mod backing;
mod budget;
mod cluster;
mod impact;
mod joint_rows;
mod predict;
mod queue;
mod replan;
mod search;
mod settle;
mod sieve;

use super::broad_phase::BroadPhase;
use super::constraint::Row;
use super::context::StepContext;
use super::islands::Islands;
use super::sim::{ImpactRecord, Path, Sim, SweptPair};
use super::solver::Solver;
use crate::body::Body;
use crate::math::max;
use budget::Mercy;
use cluster::Owner;
use glam::{Vec2, Vec3A, Vec3Swizzles};
use impact::Impact;
use predict::MovingPair;
use queue::PredictedImpact;

/// A pair that has not quite met is predicted again this often, each time from closer, before a
/// small gap is let pass. After twice as many tries, each counts against its budget.
const TRIES: u8 = 4;

/// What impacts read and never change.
#[derive(Clone, Copy)]
pub(super) struct Scene<'a> {
    pub bodies: &'a [Body],
    pub islands: &'a Islands,
    pub context: StepContext,
}

#[derive(Debug, Default)]
pub(super) struct Impacts {
    pub struck_sleepers: Vec<u32>,
    search: search::Search,
    budget: budget::Budget,
    backing: backing::Backing,
    cluster: cluster::Cluster,
    replanner: replan::Replanner,
    /// What is happening now: the predictions, those that have come true, and the bodies that they
    /// have put on new paths.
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
        scene: Scene,
        broad_phase: &mut BroadPhase,
        solver: &mut Solver,
    ) {
        sim.impacts.clear();
        self.struck_sleepers.clear();
        self.backing.clear();
        self.budget.renew();
        self.replanner.renew(scene);
        self.search.begin(swept, sim, scene, broad_phase);
        while let Some(time) = self.search.queue.pop(&mut self.group, sim) {
            self.impacts.clear();
            self.deflected.clear();
            for index in 0..self.group.len() {
                self.confirm(self.group[index], time, sim, scene);
            }
            // Catching up takes back what the contacts have borne, which tells the firm ones.
            let mut struck = self.impacts.iter().flat_map(|impact| impact.bodies);
            if struck.any(|body| sim.bodies[body as usize].is_curving()) {
                self.backing.list(sim, scene);
            }
            if self.replanner.catch_up(&self.impacts, time, sim, scene, solver) {
                self.look_again(time, sim, scene);
            }
            self.resolve(time, sim, scene);
            self.replanner.replan(time, sim, scene, solver, &mut self.deflected);
            self.settle(time, sim, scene);
            self.deflected.iter().for_each(|&body| self.search.queue.forget(body, sim));
            for &body in &self.deflected {
                let looks = self.search.look_ahead(body, time, sim, scene, broad_phase);
                self.budget.charge(body, &sim.paths, looks as u32 / 16);
            }
        }
    }

    /// Makes an impact of a prediction that has come true, and that its bodies can afford.
    #[inline]
    fn confirm(&mut self, event: PredictedImpact, time: f32, sim: &mut Sim, scene: Scene) {
        let moving = MovingPair::new(event.colliders, time, sim, scene.context);
        let mut impact = Impact::new(event.colliders, &moving, &mut self.search.turned)
            .filter(|at| has_met(at, &moving, event));
        let ([a, b], fixed) = (event.bodies, moving.pair.bodies.map(|body| body.fixed));
        let pair = SweptPair { colliders: event.colliders, expected: event.expected };
        if impact.is_none() && event.tries < 2 * TRIES {
            return self.search.schedule(pair, time, event.tries + 1, sim, scene);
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
        if let Some(wait) = impact.and_then(|at| at.doubt(moving.pair.size()))
            && fixed != [false; 2]
            && event.tries < TRIES
            && time + wait < scene.context.dt
        {
            return self.search.schedule(pair, time + wait, event.tries + 1, sim, scene);
        }
        let movers = [if fixed[0] { b } else { a }, if fixed[1] { a } else { b }];
        if !self.budget.pay(movers, &sim.paths, time) {
            match (movers[0] == movers[1]).then(|| self.budget.overdraw(movers[0])) {
                None => return,
                Some(Mercy::Bounce) => {}
                Some(Mercy::Slide) => impact.iter_mut().for_each(|impact| impact.restitution = 0.0),
                Some(Mercy::Wait) => {
                    let mut path = sim.paths[movers[0] as usize];
                    path.wait(time, scene.context.dt);
                    self.replanner.note_kick(movers[0], sim, scene);
                    settle::hold(movers[0], path, event.colliders, impact, sim, scene);
                    return;
                }
            }
        }
        match impact {
            Some(impact) => self.impacts.push(impact),
            None => {
                [a, b].into_iter().for_each(|body| self.kick(body, Vec3A::ZERO, time, sim, scene))
            }
        }
    }

    /// Brings the impacts up to date with paths that have been corrected.
    fn look_again(&mut self, time: f32, sim: &Sim, scene: Scene) {
        for impact in &mut self.impacts {
            let moving = MovingPair::new(impact.colliders, time, sim, scene.context);
            *impact =
                Impact::new(impact.colliders, &moving, &mut self.search.turned).unwrap_or(*impact);
        }
    }

    /// Gives the bodies their impulses.
    #[inline]
    fn resolve(&mut self, time: f32, sim: &mut Sim, scene: Scene) {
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
        let mut is_round = |index: u32| {
            let body = &sim.bodies[index as usize];
            body.fixed || body.max_extent == 0.0 && !self.backing.may_back(index, sim, scene)
        };
        match self.impacts[..] {
            [] => {}
            [impact]
                if impact.bodies.into_iter().all(&mut is_round)
                    && !sim.pair(impact.colliders).sticks() =>
            {
                let MovingPair { pair, mut paths, .. } =
                    MovingPair::new(impact.colliders, time, sim, scene.context);
                let impulse = impact.strike_round(pair.bodies, &mut paths);
                sim.impacts.push(impact.record(impulse, time));
                sim.ledger.push(impact.entry(impact.manifold.normal.rotate(impulse)));
                self.deflect(impact.bodies[0], paths[0], sim, scene);
                self.deflect(impact.bodies[1], paths[1], sim, scene);
            }
            _ => self.resolve_together(time, sim, scene),
        }
    }

    #[inline(never)]
    fn resolve_together(&mut self, time: f32, sim: &mut Sim, scene: Scene) {
        let Self { cluster, impacts, .. } = self;
        cluster.begin(time);
        for impact in impacts.iter() {
            let slots = impact.bodies.map(|body| cluster.slot(body, sim, scene.context));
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
            let slots = impact.bodies.map(|body| cluster.slot(body, sim, scene.context));
            sim.stick(
                impact.bodies,
                impact.bodies.map(|body| backing::moved(body, time, sim, scene)),
            );
            cluster.add_joint_row(
                Row::new(slots, Vec2::ZERO, [1.0; 2]),
                Owner::Weld(impact.colliders),
            );
        }
        self.backing.add_to(cluster, impacts, sim, scene, &mut self.search.turned);
        cluster.solve();
        cluster.enter(sim);
        sim.impacts.extend(
            impacts.iter().enumerate().map(|(patch, at)| at.record(cluster.given(patch), time)),
        );
        for slot in 0..self.cluster.motions.bodies.len() {
            let (body, change) = (self.cluster.motions.bodies[slot], self.cluster.change(slot));
            if change != Vec3A::ZERO || self.impacts.iter().any(|at| at.bodies.contains(&body)) {
                self.kick(body, change, time, sim, scene);
            }
        }
    }

    fn kick(&mut self, body: u32, change: Vec3A, time: f32, sim: &mut Sim, scene: Scene) {
        let mut path = sim.paths[body as usize].from(time, scene.context.dt);
        path.kick(change);
        self.deflect(body, path, sim, scene);
    }

    /// Puts a body on a new path, which voids what was predicted for it.
    #[inline]
    fn deflect(&mut self, index: u32, mut path: Path, sim: &mut Sim, scene: Scene) {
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
        self.replanner.note_kick(index, sim, scene);
        self.deflected.push(index);
    }
}

/// Whether a pair touches. Circles do when they were predicted to, but a corner's arc may fall short
/// of the parabola that foretold the meeting.
#[inline]
fn has_met(impact: &Impact, moving: &MovingPair, event: PredictedImpact) -> bool {
    let speed = (moving.paths[1].drift - moving.paths[0].drift).xy().abs().max_element();
    let slack = if event.tries < TRIES { moving.rounding() } else { 4.0 * impact.slop };
    let early = max(speed, impact.closing_speed) * event.time_tolerance;
    moving.pair.are_circles() || impact.manifold.separation() <= slack + early
}
