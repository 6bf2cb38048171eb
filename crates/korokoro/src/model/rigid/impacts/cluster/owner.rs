//! Records a cluster's impulses under the bodies and joints that gave them.

use super::super::super::sim::{Impulse, Sim, motion, pair_key};
use super::Cluster;
use crate::ForceKind;
use crate::math::max;
use glam::Vec2;

/// What gave a patch's impulses.
#[derive(Debug, Clone, Copy)]
pub enum Owner {
    /// A pair of colliders, with its tangent levers.
    Pair([u32; 2], [f32; 2]),
    /// The couple between two colliders that stick.
    Weld([u32; 2]),
    Joint(u32),
    /// A rope over pulleys, and the node at which the span starts.
    Span(usize, usize),
}

impl Cluster {
    /// Puts each impulse in the ledger, or in its joint's account.
    pub fn enter(&self, sim: &mut Sim) {
        for (index, patch) in self.patches.iter().enumerate() {
            let (rows, given) = (&self.rows[patch.rows.clone()], self.given(index));
            let Some(row) = rows.first().filter(|_| given != Vec2::ZERO) else { continue };
            let (linear, bodies) =
                (row.axis.rotate(given), row.slots.map(|slot| self.motions.bodies[slot as usize]));
            let couple = if row.axis == Vec2::ZERO { row.levers[1] * given.x } else { 0.0 };
            let entry = |colliders, arms| Impulse {
                kind: ForceKind::Impact,
                bodies,
                place: pair_key(colliders),
                linear,
                couple,
                arms,
                normal: row.axis,
            };
            match patch.owner {
                Owner::Pair(colliders, tangent_levers) => {
                    let angular_impulse = |side: usize| {
                        rows.iter().map(|row| row.levers[side] * row.impulse).sum::<f32>()
                    };
                    let lever =
                        |side: usize| angular_impulse(side) / max(given.x, f32::MIN_POSITIVE);
                    let arms = [0, 1]
                        .map(|side| row.axis.rotate(Vec2::new(tangent_levers[side], -lever(side))));
                    sim.ledger.push(entry(colliders, arms));
                }
                Owner::Weld(colliders) => sim.ledger.push(entry(colliders, [Vec2::ZERO; 2])),
                Owner::Joint(joint) => {
                    sim.joints[joint as usize].account.settled += motion(linear, couple)
                }
                Owner::Span(rope, first) => {
                    for (node, piece) in sim.pulley_ropes[rope].nodes[first..]
                        .iter_mut()
                        .zip(row.whole(&self.motions))
                    {
                        node.account.settled += motion(piece.axis * given.x, 0.0);
                    }
                }
            }
        }
    }
}
