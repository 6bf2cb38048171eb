//! Mends overlap by moving bodies without giving them speed.

use super::contact::Contact;
use super::solids::Solids;
use super::solver::Solver;
use super::solver::motions::{record, split};
use crate::math::{clamp, max, min};
use glam::Vec2;

/// The share of its size that a body is eased in one step.
const EASING_PACE: f32 = 0.1;

/// No load may press a body into a wall by more than this share of its size.
const DEEPEST: f32 = 0.2;

#[derive(Debug, Default)]
pub(super) struct Overlap {
    /// How far each slot is eased.
    nudges: Vec<Vec2>,
}

impl Overlap {
    /// Eases apart the pairs that were born overlapping. The lighter body moves more.
    pub fn ease(
        &mut self,
        slack: &[u32],
        solids: &Solids,
        contacts: &mut [Contact],
        solver: &mut Solver,
    ) {
        let Solver { slots, motions, .. } = solver;
        if slack.is_empty() {
            return;
        }
        let nudges = &mut self.nudges;
        nudges.clear();
        nudges.resize(motions.bodies.len(), Vec2::ZERO);
        let gained = |nudges: &[Vec2], contact: &Contact| {
            let [a, b] = contact.key.bodies().map(|body| nudges[slots[body as usize] as usize]);
            contact.manifold.normal.dot(b - a)
        };
        for _ in 0..2 {
            for contact in slack.iter().map(|&index| &contacts[index as usize]) {
                let [a, b] = contact.key.bodies().map(|body| slots[body as usize]);
                let wanted = max(contact.slack - gained(nudges, contact), 0.0);
                let share =
                    motions.inverse_mass(a) / (motions.inverse_mass(a) + motions.inverse_mass(b));
                nudges[a as usize] -= contact.manifold.normal * (wanted * share);
                nudges[b as usize] += contact.manifold.normal * (wanted * (1.0 - share));
            }
        }
        for ((nudge, shift), &body) in
            nudges.iter_mut().zip(&mut motions.shifts).zip(&motions.bodies)
        {
            if *nudge != Vec2::ZERO {
                *nudge = nudge.clamp_length_max(EASING_PACE * solids.all[body as usize].size);
                *shift += record(*nudge, 0.0);
            }
        }
        for &index in slack {
            let contact = &mut contacts[index as usize];
            contact.slack = max(contact.slack - max(gained(nudges, contact), 0.0), 0.0);
        }
        for (slot, _) in nudges.iter().enumerate().filter(|(_, nudge)| **nudge != Vec2::ZERO) {
            solver.count_as_pushed(slot);
        }
    }
}

/// Keeps bodies from being pressed through walls, which the solver alone would allow under a
/// great enough load. Each is first moved back out along the normal. If that has put it into
/// another wall, its whole move is cut short. A still wall wins over a moving one.
pub(super) fn guard_walls(
    walls: &[u32],
    solids: &Solids,
    contacts: &[Contact],
    solver: &mut Solver,
) {
    let Solver { slots, motions, .. } = solver;
    for cut_short in [false, true] {
        let mut any_too_deep = false;
        for contact in walls.iter().map(|&index| &contacts[index as usize]) {
            let [a, b] = contact.key.bodies();
            let [(shift_a, turn_a), (shift_b, turn_b)] =
                [a, b].map(|body| split(motions.shifts[slots[body as usize] as usize]));
            let along = contact.manifold.normal.dot(shift_b - shift_a);
            let deepest = max(
                DEEPEST * min(solids.all[a as usize].size, solids.all[b as usize].size),
                contact.overlap(),
            );
            let [first, second] = contact
                .manifold
                .points
                .map(|point| -(point.separation + point.opening(along, turn_a, turn_b)) - deepest);
            let excess = max(first, second);
            if excess <= 0.0 {
                continue;
            }
            any_too_deep = true;
            let (wall, body, outward) = if contact.fixed[0] {
                (a, b, contact.manifold.normal)
            } else {
                (b, a, -contact.manifold.normal)
            };
            let [wall_slot, slot] = [wall, body].map(|body| slots[body as usize] as usize);
            if !cut_short {
                motions.shifts[slot] += record(outward * excess, 0.0);
            } else if solids.all[wall as usize].still {
                let room = contact.manifold.separation() + deepest;
                motions.shifts[slot] *= wide::f32x4::splat(clamp(room / (room + excess), 0.0, 1.0));
            }
            let (relative, _) = split(motions.velocities[slot] - motions.velocities[wall_slot]);
            motions.velocities[slot] -= record(outward * min(relative.dot(outward), 0.0), 0.0);
        }
        if !any_too_deep {
            return;
        }
    }
}
