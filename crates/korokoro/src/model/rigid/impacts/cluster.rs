//! An impact that acts at several points at once, by Poisson's law.
//!
//! First come the impulses that would stop every point (compression). Each is then given again,
//! times its restitution (expansion). Solving the points together is what lets a box land flat, a
//! rack break evenly, and a ball bounce off a crate that the floor is holding up.

use super::super::direct::Direct;
use super::super::row::Row;
use super::super::solids::Solid;
use super::super::solver::motions::{GROUND, Motions, split};
use crate::collide::{Manifold, Point};
use crate::math::{clamp, max};
use glam::{Vec3A, Vec3Swizzles};
use std::ops::Range;
use wide::f32x4;

/// Rows that do not agree after a few rounds, as when a heavy body lands on a light one, are solved
/// directly. The rounds that follow bring friction's bounds up to date.
const ROUNDS: u32 = 6;
const DIRECT_SOLUTIONS: u32 = 3;
const MOST_DIRECT_ROWS: usize = 48;

#[derive(Debug, Default)]
pub(super) struct Cluster {
    pub motions: Motions,
    rows: Vec<Row>,
    /// For each row: its effective mass, and its speed before the impact.
    masses_and_speeds: Vec<(f32, f32)>,
    pub patches: Vec<Patch>,
    direct: Direct,
    /// The velocities before the impact.
    start: Vec<f32x4>,
    /// The rows and velocities to go back to.
    spare: (Vec<Row>, Vec<f32x4>),
}

/// The rows of one manifold or one joint.
#[derive(Debug, Clone)]
pub(super) struct Patch {
    rows: Range<usize>,
    /// If above zero, the row after those is its friction.
    friction: f32,
    /// `None` for a patch that is not struck itself, but backs a body that is.
    restitution: Option<f32>,
}

impl Cluster {
    pub fn clear(&mut self) {
        self.motions.clear();
        self.rows.clear();
        self.masses_and_speeds.clear();
        self.patches.clear();
    }

    /// The slot of a body, which is given one if it has none.
    pub fn slot(&mut self, body: u32, solid: &Solid, velocity: Vec3A) -> u32 {
        match self.motions.bodies.iter().position(|&each| each == body) {
            Some(slot) => slot as u32,
            None if solid.fixed && solid.still => GROUND,
            None => self.motions.add(body, solid, velocity.xy(), velocity.z),
        }
    }

    /// Adds those of a manifold's points that are within `reach` of its nearest.
    pub fn add_manifold(
        &mut self,
        slots: [u32; 2],
        manifold: &Manifold,
        reach: f32,
        friction: f32,
        restitution: Option<f32>,
    ) {
        let start = self.rows.len();
        let push = |levers| Row { low: 0.0, ..Row::new(slots, manifold.normal, levers) };
        let is_near = |point: &&Point| point.separation <= max(manifold.separation(), 0.0) + reach;
        let [first, second] = manifold.points;
        if manifold.has_two_points && is_near(&&first) && is_near(&&second) {
            // The middle goes first. It forbids nothing new, but takes a square blow in one go.
            self.add_row(push([
                first.lever_a.midpoint(second.lever_a),
                first.lever_b.midpoint(second.lever_b),
            ]));
        }
        for point in manifold.points().iter().filter(is_near) {
            self.add_row(push([point.lever_a, point.lever_b]));
        }
        self.patches.push(Patch { rows: start..self.rows.len(), friction, restitution });
        if friction > 0.0 {
            self.add_row(Row::new(
                slots,
                manifold.normal.perp(),
                [manifold.depth_a, manifold.depth_b],
            ));
        }
    }

    /// Adds a joint's row, which the impact must leave at the speed that it has.
    pub fn add_joint_row(&mut self, row: Row) {
        let (start, target) = (self.rows.len(), row.speed(&self.motions.velocities));
        self.add_row(Row { target, softness: 0.0, ..row });
        self.patches.push(Patch { rows: start..start + 1, friction: 0.0, restitution: None });
    }

    fn add_row(&mut self, row: Row) {
        let response = row.response(&row, &self.motions);
        let mass = if response > 0.0 { 1.0 / response } else { 0.0 };
        self.masses_and_speeds.push((mass, row.speed(&self.motions.velocities)));
        self.rows.push(row);
    }

    pub fn solve(&mut self) {
        self.motions.begin();
        self.start.clone_from(&self.motions.velocities);
        self.relax();
        let liveliest = self.patches.iter().filter_map(|patch| patch.restitution).fold(0.0, max);
        if liveliest > 0.0 {
            for patch in &self.patches {
                for row in &mut self.rows[patch.rows.clone()] {
                    row.add_impulse(
                        row.impulse * patch.restitution.unwrap_or(liveliest),
                        &mut self.motions,
                    );
                    if patch.restitution.is_some() {
                        row.low = row.impulse;
                    }
                }
            }
            self.relax();
        }
        if liveliest <= 1.0 {
            self.gain_no_energy();
        }
    }

    /// The impulse that a patch has passed along its normal.
    pub fn impulse(&self, patch: &Patch) -> f32 {
        self.rows[patch.rows.clone()].iter().map(|row| row.impulse).sum()
    }

    /// Takes the rows in turn until they agree.
    fn relax(&mut self) {
        // Answering mere rounding would set a square blow askew.
        let fastest = |most, &velocity| max(most, split(velocity).0.abs().max_element());
        let closing =
            self.masses_and_speeds.iter().fold(0.0, |most, &(_, speed)| max(most, -speed));
        let rounding = 2e-6 * self.motions.velocities.iter().fold(closing, fastest);
        for round in 0..ROUNDS * (DIRECT_SOLUTIONS + 1) {
            if round > 0 && round % ROUNDS == 0 && self.rows.len() <= MOST_DIRECT_ROWS {
                self.try_direct();
            }
            let mut agreed = true;
            for index in 0..self.patches.len() {
                let Patch { mut rows, friction, .. } = self.patches[index].clone();
                let rub = rows.end;
                rows.end += usize::from(friction > 0.0);
                for at in rows {
                    if at == rub {
                        let limit = friction * self.impulse(&self.patches[index]);
                        (self.rows[at].low, self.rows[at].high) = (-limit, limit);
                    }
                    let (row, mass) = (&mut self.rows[at], self.masses_and_speeds[at].0);
                    let wanted = row.impulse + mass * row.shortfall(&self.motions);
                    let change = clamp(wanted, row.low, row.high) - row.impulse;
                    if change.abs() > mass * rounding {
                        row.add_impulse(change, &mut self.motions);
                        agreed = false;
                    }
                }
            }
            if agreed {
                return;
            }
        }
    }

    /// Rows that nearly repeat each other can get huge impulses that cancel, until a bound cuts one
    /// off. The right impulses leave the least energy, so a solution that leaves more is undone.
    fn try_direct(&mut self) {
        self.spare.0.clone_from(&self.rows);
        self.spare.1.clone_from(&self.motions.velocities);
        let (taken, given) = self.energies();
        self.direct.solve(&mut self.rows, &mut self.motions);
        let (now_taken, now_given) = self.energies();
        if now_given - now_taken > given - taken + 0.25 * taken.abs() {
            std::mem::swap(&mut self.spare.0, &mut self.rows);
            std::mem::swap(&mut self.spare.1, &mut self.motions.velocities);
        }
    }

    /// The impulses take `−Σ impulse · speed before` from the bodies' energy, and give it
    /// `½ Σ m Δv²`. The first grows as they do, and the second as their square.
    fn energies(&self) -> (f32, f32) {
        let rows = self.rows.iter().zip(&self.masses_and_speeds);
        let taken = rows.map(|(row, &(_, speed))| -row.impulse * speed).sum();
        let mut given = 0.0;
        for (slot, (&now, &start)) in self.motions.velocities.iter().zip(&self.start).enumerate() {
            let (linear, angular) = split(now - start);
            let inverse_mass = max(self.motions.inverse_mass(slot as u32), f32::MIN_POSITIVE);
            let inverse_inertia = max(self.motions.inverse_inertias[slot], f32::MIN_POSITIVE);
            given += (linear.length_squared() / inverse_mass + angular * angular / inverse_inertia)
                / 2.0;
        }
        (taken, given)
    }

    /// With friction or unequal restitutions, the law can create energy. Then all the impulses
    /// shrink until it creates none.
    fn gain_no_energy(&mut self) {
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
