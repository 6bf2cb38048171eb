//! Finds a job's manifolds afresh, for a slice that does not start where the step did.

use super::super::sim::{Contact, ContactKind, Sim, TurnedCorners};
use super::graph::Edge;
use super::softness::Substep;
use super::states::BodyStates;
use crate::collide::{Approach, Manifold, Purpose};
use glam::Vec3Swizzles;

#[derive(Debug, Default)]
pub(super) struct Recollider {
    /// Each contact's index, and the manifold that it had at the start of the step.
    originals: Vec<(u32, Manifold)>,
    turned: TurnedCorners,
}

impl Recollider {
    /// Finds a contact's manifold for the slice that starts now, and how B approaches.
    fn collide(
        &mut self,
        sim: &Sim,
        edge: &Edge,
        states: &BodyStates,
        substep: &Substep,
    ) -> (Option<Manifold>, Approach) {
        let old = &sim.contacts[edge.index as usize];
        let (pair, [a, b]) = (sim.pair(old.colliders), edge.slots.map(|slot| states.shift(slot)));
        let offset = pair.offset() + (b - a).xy();
        let [from, to] = edge.slots.map(|slot| states.motions.velocity(slot));
        let travel = pair.past_wall(offset, (to - from).xy() * substep.slice(), substep.slice());
        let mut approach = pair.approach(offset, travel, f32::MAX, substep.context);
        approach.turn = (to - from).z * substep.slice();
        (approach.sliding, approach.purpose) =
            (approach.sliding || old.impulse > 0.0, Purpose::SameContact);
        (self.turned.collide(&sim.colliders, pair, [a.z, b.z], approach), approach)
    }

    /// At the start of the step only the contacts with tracks are found afresh. Their curvatures, and
    /// which ends they meet, depend on how far ahead they look, and that was the whole step.
    pub fn recollide(
        &mut self,
        sim: &mut Sim,
        edges: [&[Edge]; 5],
        states: &BodyStates,
        substep: &Substep,
        is_at_start: bool,
    ) {
        if self.originals.is_empty() {
            let original = |edge: &Edge| (edge.index, sim.contacts[edge.index as usize].manifold);
            self.originals.extend(edges.into_iter().flatten().map(original));
        }
        for edge in edges.into_iter().flatten() {
            let old = sim.contacts[edge.index as usize];
            if is_at_start && !sim.pair(old.colliders).is_on_track(&sim.colliders) {
                continue;
            }
            let (found, Approach { offset, travel, size, .. }) =
                self.collide(sim, edge, states, substep);
            let mut contact = old;
            match found {
                // They have passed each other.
                None => {
                    let far = 1e3 * size + 4.0 * travel.length();
                    contact.manifold.points.iter_mut().for_each(|point| point.separation = far);
                    (contact.normal_force, contact.friction_force) = ([0.0; 2], 0.0);
                }
                Some(manifold) if is_at_start => {
                    if old.manifold.face_curvature != 0.0 && old.manifold.impact_fraction == 0.0 {
                        contact.manifold.face_curvature = manifold.face_curvature;
                    }
                }
                Some(manifold) => {
                    contact.manifold = if old.kind.is_tracked() {
                        manifold.before_travel(offset)
                    } else {
                        manifold
                    };
                    if old.is_pivot {
                        contact.pivot_on(manifold.successor_of(&old.manifold.points[0]));
                    } else if manifold.has_two_points
                        && !matches!(old.kind, ContactKind::TwoPoints | ContactKind::TrackedPoints)
                    {
                        // An edge has come down, but the contact's batch has room for one point.
                        contact.pivot_on(manifold.nearest());
                        (contact.is_pivot, contact.manifold.has_two_points) = (false, false);
                    }
                    contact.inherit(&old);
                }
            }
            sim.contacts[edge.index as usize] = contact;
        }
    }

    /// Gives the contacts back their manifolds, which the other stages take to be those of the start
    /// of the step.
    pub fn restore(&mut self, contacts: &mut [Contact]) {
        for (index, manifold) in self.originals.drain(..) {
            let (last, contact) = (contacts[index as usize], &mut contacts[index as usize]);
            contact.manifold = manifold;
            contact.inherit_forces(&last);
        }
    }
}
