//! Impacts, each at its true time and in order.
//!
//! After each, the bodies have new paths, so their meetings are foreseen afresh. This is what
//! makes a bounce exact, lets a blow run down a cradle within one step, and stops a bullet.

mod agenda;
mod backing;
mod blow;
mod budget;
mod cluster;
mod foresee;
mod sieve;

use super::broad_phase::{Area, BroadPhase, Found};
use super::contact::Contact;
use super::filter::Filter;
use super::joints::Joints;
use super::path::{Path, motion};
use super::solids::Solids;
use super::solver::motions::split;
use super::tuning::{Tick, cap_speed};
use crate::math::{max, set_lanes};
use agenda::{Agenda, Meeting};
use blow::Blow;
use budget::Mercy;
use foresee::Couple;
use glam::{Vec2, Vec3A, Vec3Swizzles};

/// What impacts read and never change.
#[derive(Clone, Copy)]
pub(super) struct Stage<'a> {
    pub solids: &'a Solids,
    pub filter: &'a Filter<'a>,
    pub contacts: &'a [Contact],
    pub joints: &'a Joints,
    pub tick: Tick,
}

/// The record of an impact, or of a body entering a sensor.
#[derive(Debug, Clone, Copy)]
pub(super) struct Strike {
    pub bodies: [u32; 2],
    pub point: Vec2,
    pub normal: Vec2,
    pub impulse: f32,
    /// Seconds into the step.
    pub time: f32,
    pub bounced: bool,
}

#[derive(Debug, Default)]
pub(super) struct Impacts {
    /// One for each body.
    pub paths: Vec<Path>,
    /// The bodies that whirl, or that the solver has moved far from where they were going.
    pub off_course: Vec<u32>,
    pub strikes: Vec<Strike>,
    /// Sleeping bodies that have been struck.
    pub roused: Vec<u32>,
    agenda: Agenda,
    budget: budget::Budget,
    backing: backing::Backing,
    cluster: cluster::Cluster,
    group: Vec<Meeting>,
    blows: Vec<Blow>,
    struck_pairs: Vec<[u32; 2]>,
    deflected: Vec<u32>,
    found: Found,
    turned: foresee::Turned,
}

impl Impacts {
    /// Carries the paths through every impact of the step. The narrow phase `expected` some; a
    /// body that the solver has put off its course may have others.
    pub fn run(&mut self, expected: &[[u32; 2]], stage: &Stage, broad_phase: &mut BroadPhase) {
        self.strikes.clear();
        self.roused.clear();
        self.agenda.clear(expected.len(), stage.tick.dt);
        self.backing.clear();
        self.budget.renew(stage.solids.active.len(), stage.tick.dt / stage.tick.usual_step);
        self.foresee(expected, 0.0, true, stage);
        for index in 0..self.off_course.len() {
            self.look_ahead(self.off_course[index], 0.0, stage, broad_phase);
        }
        let moves = |body: u32| !stage.solids.all[body as usize].fixed;

        while let Some(time) = self.agenda.next(&mut self.group, &self.paths, moves) {
            self.hold_meetings(time, stage);
            for index in 0..self.deflected.len() {
                self.look_ahead(self.deflected[index], time, stage, broad_phase);
            }
        }
    }

    /// Foresees every meeting of a body on its new path.
    fn look_ahead(&mut self, body: u32, now: f32, stage: &Stage, broad_phase: &mut BroadPhase) {
        let (path, Stage { solids, tick, .. }) = (self.paths[body as usize], *stage);
        let end = path.on_chord(tick.dt);
        let (ends, turn) = ([path.pose.xy(), end.xy()], path.pose.abs().max(end.abs()).z);
        for index in solids.colliders_of(body) {
            let collider = &solids.colliders[index as usize];
            let area = Area::swept(solids, collider, ends, turn, tick);
            broad_phase.replace(solids, index, area);
            broad_phase.search(index, area, self.budget.looks_allowed(), &mut self.found);
            let found = std::mem::take(&mut self.found);
            self.foresee(found.pairs(), now, false, stage);
            self.budget
                .pay_for_looks(found.pairs().len(), std::mem::take(&mut self.turned.corners_seen));
            self.found = found;
        }
    }

    /// Adds to the agenda the next meeting of each pair.
    #[inline(never)]
    fn foresee(&mut self, pairs: &[[u32; 2]], now: f32, expected: bool, stage: &Stage) {
        for four in pairs.chunks(4) {
            for lane in set_lanes(sieve::may_meet(four, now, &self.paths, stage), four.len()) {
                let pair = four[lane];
                if pair[0] != pair[1] {
                    self.schedule(pair, now, expected, stage);
                }
            }
        }
    }

    #[inline(always)]
    fn schedule(&mut self, pair: [u32; 2], now: f32, expected: bool, stage: &Stage) {
        let couple = Couple::new(pair, now, &self.paths, stage);
        let (bodies, [a, b]) = (couple.bodies(), couple.solids);
        if stage.filter.allows(bodies, a, b)
            && let Some((time, blur)) = couple.next_meeting(expected, stage, &mut self.turned)
        {
            let colliders = [pair[0].min(pair[1]), pair[0].max(pair[1])];
            let deflections = [couple.paths[0].deflections, couple.paths[1].deflections];
            self.agenda.add(time, Meeting { colliders, bodies, deflections, blur });
        }
    }

    /// Resolves the group's meetings, and lists the bodies that they deflect.
    fn hold_meetings(&mut self, time: f32, stage: &Stage) {
        self.blows.clear();
        self.deflected.clear();
        for index in 0..self.group.len() {
            self.prepare_blow(self.group[index], time, stage);
        }
        let solid = |body: u32| &stage.solids.all[body as usize];
        if self.blows.len() > 1 {
            // Balls that merely touch may close by a rounding error. They are struck next, not now.
            let hardest = self.blows.iter().fold(0.0, |hardest, blow| max(hardest, blow.closing));
            self.blows.retain(|blow| {
                blow.closing >= 1e-4 * hardest || blow.bodies.iter().any(|&body| solid(body).fixed)
            });
        }
        let mut is_plain = |body| {
            solid(body).fixed || solid(body).swing == 0.0 && !self.backing.may_back(body, stage)
        };
        match self.blows[..] {
            [] => return,
            [blow] if is_plain(blow.bodies[0]) && is_plain(blow.bodies[1]) => {
                let [a, b] = blow.bodies;
                let now = |body: u32| self.paths[body as usize].from(time, stage.tick.dt);
                let mut paths = [now(a), now(b)];
                let impulse = blow.strike_round([solid(a), solid(b)], &mut paths);
                self.record(&blow, impulse, time);
                self.deflect(a, &paths[0], stage);
                self.deflect(b, &paths[1], stage);
            }
            _ => self.strike_together(time, stage),
        }
        for blow in &self.blows {
            if blow.restitution == 0.0 {
                self.backing.stick(blow, time, &self.paths, stage);
            }
            if let Some(side) = blow.bodies.iter().position(|&body| solid(body).fixed) {
                let wall = self.paths[blow.bodies[side] as usize];
                blow.keep_out(
                    side,
                    &wall,
                    &mut self.paths[blow.bodies[1 - side] as usize],
                    stage.tick.dt,
                );
            }
        }
    }

    /// Adds a meeting to the blows, unless it is with a sensor or cannot be afforded.
    fn prepare_blow(&mut self, meeting: Meeting, time: f32, stage: &Stage) {
        let couple = Couple::new(meeting.colliders, time, &self.paths, stage);
        let [a, b] = couple.solids;
        let mut blow = Blow::new(&couple, stage, &mut self.turned);
        if a.sensor || b.sensor {
            return blow.into_iter().for_each(|blow| self.record(&blow, 0.0, time));
        }
        for (body, solid) in meeting.bodies.into_iter().zip([a, b]) {
            if solid.fixed || self.budget.pay(&self.paths[body as usize], time) {
                continue;
            }
            if !a.fixed && !b.fixed {
                return;
            }
            match self.budget.overdraw(body) {
                Mercy::Bounce => {}
                Mercy::Slide => blow.iter_mut().for_each(|blow| blow.restitution = 0.0),
                Mercy::Wait => return self.paths[body as usize].wait(time, stage.tick.dt),
            }
        }
        match blow {
            Some(blow) => self.blows.push(blow),
            // They look again from here, and that counts against their budgets as a blow does.
            None => {
                for (body, path) in meeting.bodies.into_iter().zip(couple.paths) {
                    self.deflect(body, &path, stage);
                }
            }
        }
    }

    fn strike_together(&mut self, time: f32, stage: &Stage) {
        let Self { cluster, paths, blows, struck_pairs, .. } = self;
        cluster.clear();
        struck_pairs.clear();
        for blow in blows.iter() {
            let slots = blow.bodies.map(|body| {
                let path = paths[body as usize].from(time, stage.tick.dt);
                cluster.slot(body, &stage.solids.all[body as usize], path.velocity)
            });
            cluster.add_manifold(
                slots,
                &blow.manifold,
                blow.reach,
                blow.friction,
                Some(blow.restitution),
            );
            struck_pairs.push(blow.bodies);
        }
        let struck_slots = cluster.motions.bodies.len();
        self.backing.add_to(cluster, struck_pairs, time, paths, stage);
        cluster.solve();
        for index in 0..self.blows.len() {
            self.record(
                &{ self.blows[index] },
                self.cluster.impulse(&self.cluster.patches[index]),
                time,
            );
        }
        for slot in 1..self.cluster.motions.bodies.len() {
            let body = self.cluster.motions.bodies[slot];
            let mut path = self.paths[body as usize].from(time, stage.tick.dt);
            let (velocity, spin) = split(self.cluster.motions.velocities[slot]);
            let change = motion(velocity, spin) - path.velocity;
            if slot < struck_slots || change != Vec3A::ZERO {
                path.kick(change);
                self.deflect(body, &path, stage);
            }
        }
    }

    #[inline]
    fn deflect(&mut self, body: u32, path: &Path, stage: &Stage) {
        let solid = &stage.solids.all[body as usize];
        if solid.fixed {
            return;
        }
        if solid.still && path.deflections == 0 {
            self.roused.push(body);
        }
        let stored = &mut self.paths[body as usize];
        *stored = Path { deflections: path.deflections + 1, ..*path };
        stored.kick(cap_speed(path.velocity, solid.size) - path.velocity);
        self.deflected.push(body);
    }

    fn record(&mut self, blow: &Blow, impulse: f32, time: f32) {
        let Blow { bodies, point, manifold, restitution, .. } = *blow;
        let bounced = restitution > 0.0 && impulse > 0.0;
        self.strikes.push(Strike {
            bodies,
            point,
            normal: manifold.normal,
            impulse,
            time,
            bounced,
        });
    }
}
