//! An impact that acts at several points at once, by Poisson's law.
//!
//! First come the impulses that would stop every point (compression). Each is then given again,
//! times its restitution (expansion). Solving the points together is what lets a box land flat, a
//! rack break evenly, and a ball bounce off a crate that the floor is holding up.

mod owner;

use super::super::constraint::{Direct, Motions, Row, from_record};
use super::super::context::StepContext;
use super::super::sim::Sim;
use crate::collide::Manifold;
use crate::math::{clamp, max, min};
use glam::{Vec2, Vec3A, Vec3Swizzles};
pub(super) use owner::Owner;
use std::ops::Range;
use wide::f32x4;

/// Rows that have not converged after this many rounds, as when a heavy body lands on a light one,
/// are solved directly. Joints are, after the first round. The rounds that follow bring friction's
/// bounds up to date.
const ROUNDS: u32 = 6;
const DIRECT_SOLUTIONS: u32 = 2;
const MAX_DIRECT_ROWS: usize = 48;

/// The rounding error allowed in a direct solution, in multiples of the speeds' own. That is 1% of
/// the fastest speed. Only huge impulses that cancel each other give more.
const MAX_DIRECT_ERROR: f32 = 5e3;

/// How much more energy a direct solution may leave than the rounds before it, as a share of what
/// their impulses took. The right impulses leave the least only if no row's bounds have moved and
/// none has a target speed, so a small rise is no sign of a wrong solution.
const DIRECT_ENERGY_MARGIN: f32 = 0.25;

#[derive(Debug, Default)]
pub(super) struct Cluster {
    pub motions: Motions,
    /// Seconds into the step.
    pub time: f32,
    rows: Vec<Row>,
    /// For each row: its effective mass, and its speed before the impact.
    masses_and_speeds: Vec<(f32, f32)>,
    patches: Vec<Patch>,
    joint_rows: usize,
    direct: Direct,
    /// The velocities before the impact.
    start: Vec<f32x4>,
    /// The rows and velocities to go back to.
    backup: (Vec<Row>, Vec<f32x4>),
}

/// The rows of one manifold or one joint.
#[derive(Debug, Clone)]
struct Patch {
    rows: Range<usize>,
    /// If above zero, the row after those is its friction.
    friction: f32,
    /// `None` for a patch that is not struck itself, but supports a body that is.
    restitution: Option<f32>,
    owner: Owner,
}

impl Cluster {
    pub fn begin(&mut self, time: f32) {
        (self.time, self.joint_rows) = (time, 0);
        self.motions.clear();
        self.rows.clear();
        self.masses_and_speeds.clear();
        self.patches.clear();
    }

    /// The slot of a body, which is given one if it has none.
    pub fn slot(&mut self, body: u32, sim: &Sim, context: StepContext) -> u32 {
        if let Some(slot) = self.motions.bodies.iter().position(|&each| each == body) {
            return slot as u32;
        }
        let path = sim.paths.get(body as usize).copied().unwrap_or_default();
        self.motions.add(body, sim.body_or_world(body), path.from(self.time, context.dt).velocity)
    }

    /// Adds those of a manifold's points that are within `reach` of its nearest.
    pub fn add_manifold(
        &mut self,
        (colliders, slots): ([u32; 2], [u32; 2]),
        manifold: &Manifold,
        reach: f32,
        [friction, belt_speed]: [f32; 2],
        restitution: Option<f32>,
    ) {
        let start = self.rows.len();
        let push = |levers| Row { low: 0.0, ..Row::new(slots, manifold.normal, levers) };
        let mut points =
            manifold.nearest_points(reach).map(|point| push([point.lever_a, point.lever_b]));
        let (mut first, mut second) = (points.next(), points.next());
        if let (Some(one), Some(other)) = (first, second) {
            let [a, b] = [one, other].map(|row| row.speed(&self.motions));
            if restitution.is_some_and(|restitution| restitution > 0.0)
                && max(a, b) > -1e-3 * min(a, b)
            {
                // An end that is already leaving has a bounce of its own, if it comes back.
                (first, second) = (if a < b { first } else { second }, None);
            } else {
                // A row at the midpoint goes first. It adds no constraint, but solves a flat impact
                // in one round.
                self.add_row(push(
                    [0, 1].map(|side| one.levers[side].midpoint(other.levers[side])),
                ));
            }
        }
        first.into_iter().chain(second).for_each(|row| self.add_row(row));
        let levers = [manifold.tangent_lever_a, manifold.tangent_lever_b];
        let owner = Owner::Pair(colliders, levers);
        self.patches.push(Patch { rows: start..self.rows.len(), friction, restitution, owner });
        if friction > 0.0 {
            self.add_row(Row {
                low: 0.0,
                high: 0.0,
                target: belt_speed,
                ..Row::new(slots, manifold.normal.perp(), levers)
            });
            // Energy is counted as the belt sees it.
            self.masses_and_speeds[self.rows.len() - 1].1 -= belt_speed;
        }
    }

    /// Adds a joint's row, which the impact must leave at the speed that it has, or free to open. Bodies
    /// that stick lose that speed.
    pub fn add_joint_row(&mut self, row: Row, owner: Owner) {
        let (start, speed) = (self.rows.len(), row.speed(&self.motions));
        let target = match owner {
            Owner::Weld(_) => 0.0,
            _ if row.low == 0.0 => min(speed, 0.0),
            _ if row.high == 0.0 => max(speed, 0.0),
            _ => speed,
        };
        self.add_row(Row { target, ..row });
        self.joint_rows += 1;
        self.patches.push(Patch {
            rows: start..start + 1,
            friction: 0.0,
            restitution: None,
            owner,
        });
    }

    fn add_row(&mut self, row: Row) {
        let response = row.response(&row, &self.motions);
        let mass = if response > 0.0 { 1.0 / response } else { 0.0 };
        self.masses_and_speeds.push((mass, row.speed(&self.motions)));
        self.rows.push(row);
    }

    /// Compression, then expansion. A support takes the greatest restitution of the struck patches.
    pub fn solve(&mut self) {
        self.start.clone_from(&self.motions.velocities);
        self.iterate();
        let max_restitution =
            self.patches.iter().filter_map(|patch| patch.restitution).fold(0.0, max);
        if max_restitution > 0.0 {
            for patch in &self.patches {
                for row in &mut self.rows[patch.rows.clone()] {
                    row.add_impulse(
                        row.impulse * patch.restitution.unwrap_or(max_restitution),
                        &mut self.motions,
                    );
                    if patch.restitution.is_some() {
                        row.low = row.impulse;
                    }
                }
            }
            self.iterate();
        }
        if max_restitution <= 1.0 {
            self.clamp_energy();
        }
    }

    /// The impulse that a patch has passed along its normal.
    #[inline]
    fn impulse(&self, patch: usize) -> f32 {
        self.rows[self.patches[patch].rows.clone()].iter().map(|row| row.impulse).sum()
    }

    /// The same, with that along its tangent.
    pub fn given(&self, patch: usize) -> Vec2 {
        let Patch { rows, friction, .. } = &self.patches[patch];
        Vec2::new(
            self.impulse(patch),
            if *friction > 0.0 { self.rows[rows.end].impulse } else { 0.0 },
        )
    }

    /// What the impact has added to a slot's velocity.
    #[inline]
    pub fn change(&self, slot: usize) -> Vec3A {
        from_record(self.motions.velocities[slot] - self.start[slot])
    }

    /// Solves the rows in turn until they converge, by projected Gauss–Seidel.
    fn iterate(&mut self) {
        // Errors as small as rounding are ignored, or a symmetric impact would turn its bodies.
        let fastest = |most, &velocity| max(most, from_record(velocity).xy().abs().max_element());
        let closing =
            self.masses_and_speeds.iter().fold(0.0, |most, &(_, speed)| max(most, -speed));
        let rounding = 2e-6 * self.motions.velocities.iter().fold(closing, fastest);
        for round in 0..ROUNDS * (DIRECT_SOLUTIONS + 1) {
            let is_due = if self.joint_rows > 0 {
                round % ROUNDS == 1
            } else {
                round > 0 && round % ROUNDS == 0
            };
            if is_due && self.rows.len() <= MAX_DIRECT_ROWS + self.joint_rows {
                self.try_direct(rounding);
            }
            // After a direct solution only friction is left to converge, and it does so slowly.
            let tolerance = if round < ROUNDS { rounding } else { max(rounding, 1e-3 * closing) };
            let mut has_converged = true;
            for index in 0..self.patches.len() {
                let Patch { mut rows, friction, .. } = self.patches[index].clone();
                let tangent_row = rows.end;
                rows.end += usize::from(friction > 0.0);
                for at in rows {
                    if at == tangent_row {
                        let limit = friction * self.impulse(index);
                        (self.rows[at].low, self.rows[at].high) = (-limit, limit);
                    }
                    let (row, mass) = (&mut self.rows[at], self.masses_and_speeds[at].0);
                    let wanted = row.impulse + mass * row.residual(&self.motions);
                    let change = clamp(wanted, row.low, row.high) - row.impulse;
                    if change.abs() > mass * tolerance {
                        row.add_impulse(change, &mut self.motions);
                        has_converged = false;
                    }
                }
            }
            if has_converged {
                return;
            }
        }
    }

    /// Solves the rows directly, and undoes that if the result is not to be trusted.
    ///
    /// Rows that nearly repeat each other can get huge impulses that cancel, until a bound cuts one
    /// off. That shows as more energy left in the bodies, or as an error far above the speeds'
    /// `rounding`.
    fn try_direct(&mut self, rounding: f32) {
        self.backup.0.clone_from(&self.rows);
        self.backup.1.clone_from(&self.motions.velocities);
        let (taken, given) = self.energies();
        let error = self.direct.solve(&mut self.rows, &mut self.motions) * f32::EPSILON;
        let (now_taken, now_given) = self.energies();
        if error > MAX_DIRECT_ERROR * rounding
            || now_given - now_taken > given - taken + DIRECT_ENERGY_MARGIN * taken.abs()
        {
            std::mem::swap(&mut self.backup.0, &mut self.rows);
            std::mem::swap(&mut self.backup.1, &mut self.motions.velocities);
        }
    }

    /// The impulses take `−Σ impulse · speed before` from the bodies' energy, and give it
    /// `½ Σ m Δv²`. The first grows as they do, and the second as their square.
    fn energies(&self) -> (f32, f32) {
        let rows = self.rows.iter().zip(&self.masses_and_speeds);
        let taken = rows.map(|(row, &(_, speed))| -row.impulse * speed).sum();
        let mut given = 0.0;
        for slot in 0..self.start.len() {
            let (linear, angular) = (self.change(slot).xy(), self.change(slot).z);
            let inverse_mass = max(self.motions.inverse_mass(slot as u32), f32::MIN_POSITIVE);
            let inverse_inertia = max(self.motions.inverse_inertias[slot], f32::MIN_POSITIVE);
            given += (linear.length_squared() / inverse_mass + angular * angular / inverse_inertia)
                / 2.0;
        }
        (taken, given)
    }

    /// With friction or unequal restitutions, the law can create energy. Then all the impulses
    /// shrink until it creates none.
    fn clamp_energy(&mut self) {
        let (taken, given) = self.energies();
        if given > max(taken, 0.0) {
            let kept = max(taken, 0.0) / given;
            self.rows.iter_mut().for_each(|row| row.impulse *= kept);
            for (now, &start) in self.motions.velocities.iter_mut().zip(&self.start) {
                *now = start + (*now - start) * kept;
            }
        }
    }
}
