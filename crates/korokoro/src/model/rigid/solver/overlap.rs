//! Depenetration: removes overlap by moving the bodies, without giving them speed.

use super::super::constraint::to_record;
use super::super::sim::{Contact, JointRole, JointSim, Sim, motion};
use super::super::tuning::{DEEP_OVERLAP, DEPENETRATION_RATE, TANGLE_RELEASE, TOUCHING};
use super::graph::Edge;
use super::states::BodyStates;
use crate::joint::JointKind;
use crate::math::{max, min};
use glam::{Vec2, Vec3A, Vec3Swizzles};

#[derive(Debug, Default)]
pub(super) struct Overlap {
    /// The contacts that have [ignored overlap](Contact::ignored_overlap).
    overlapping: Vec<Edge>,
    /// The contacts with walls, each with how much nearer the wall its body may go.
    walls: Vec<(Edge, f32)>,
    /// How far each slot is moved.
    nudges: Vec<Vec2>,
}

impl Overlap {
    /// Takes note of how a contact has ended a slice.
    #[inline(always)]
    pub fn note(&mut self, edge: Edge, contact: &Contact, ground: u32) {
        if contact.ignored_overlap > TOUCHING * contact.size {
            self.overlapping.push(edge);
        }
        if edge.slots[0].max(edge.slots[1]) >= ground {
            let room = max(DEEP_OVERLAP * contact.size, contact.overlap())
                + (contact.end_gap - contact.ignored_overlap);
            self.walls.push((edge, room));
        }
    }

    /// Moves the bodies of the contacts that have been noted in this slice.
    #[inline(never)]
    pub fn correct(
        &mut self,
        sim: &mut Sim,
        joints: &[Vec<Edge>],
        states: &mut BodyStates,
        slices: f32,
    ) {
        if !self.overlapping.is_empty() || self.walls.iter().any(|&(_, room)| room < 0.0) {
            self.nudges.clear();
            self.nudges.resize(states.shifts.len(), Vec2::ZERO);
            self.depenetrate(sim, joints, states, slices);
            self.guard_walls(sim, states);
            for &edge in &self.overlapping {
                let contact = &sim.contacts[edge.index as usize];
                let removed = max(self.opened(edge, contact), least_removed(sim, contact, slices));
                sim.contacts[edge.index as usize].ignored_overlap =
                    max(contact.ignored_overlap - removed, 0.0);
            }
            let movers = &states.motions.bodies[..states.ground as usize];
            for ((&nudge, shift), &body) in self.nudges.iter().zip(&mut states.shifts).zip(movers) {
                if nudge != Vec2::ZERO {
                    *shift += to_record(motion(nudge, 0.0), 0.0);
                    sim.histories[body as usize].pushed = true;
                }
            }
        }
        self.overlapping.clear();
        self.walls.clear();
    }

    /// How far the nudges have opened a contact.
    #[inline]
    fn opened(&self, edge: Edge, contact: &Contact) -> f32 {
        contact
            .manifold
            .normal
            .dot(self.nudges[edge.slots[1] as usize] - self.nudges[edge.slots[0] as usize])
    }

    /// Moves two slots apart. The lighter moves more, so their centre of mass stays where it is.
    #[inline]
    fn part(&mut self, [a, b]: [u32; 2], by: Vec2, states: &BodyStates) {
        let [on_a, on_b] = [a, b].map(|slot| states.motions.inverse_mass(slot));
        self.nudges[a as usize] -= by * (on_a / (on_a + on_b));
        self.nudges[b as usize] += by * (on_b / (on_a + on_b));
    }

    /// Moves apart the pairs that have ignored overlap. Bodies that are joined to them move too, or
    /// the joints would snap them back.
    fn depenetrate(&mut self, sim: &Sim, joints: &[Vec<Edge>], states: &BodyStates, slices: f32) {
        for round in 0..6 {
            for index in 0..if round < 2 { self.overlapping.len() } else { 0 } {
                let edge = self.overlapping[index];
                let contact = &sim.contacts[edge.index as usize];
                let max_move = max_move(sim, contact, slices);
                let missing =
                    max(min(contact.ignored_overlap, max_move) - self.opened(edge, contact), 0.0);
                self.part(edge.slots, contact.manifold.normal * missing, states);
                // In a heap, a longer move would make more overlap with its neighbours than it
                // removed.
                for slot in edge.slots.into_iter().filter(|_| contact.is_in_heap) {
                    self.nudges[slot as usize] =
                        self.nudges[slot as usize].clamp_length_max(max_move);
                }
            }
            for &Edge { index, slots, .. } in joints.iter().flatten() {
                let mismatch = self.nudges[slots[1] as usize] - self.nudges[slots[0] as usize];
                if mismatch != Vec2::ZERO {
                    let joint = &sim.joints[index as usize];
                    self.part(
                        slots,
                        -forbidden(sim, joint, mismatch, slots.map(|slot| states.shift(slot))),
                        states,
                    );
                }
            }
        }
    }

    /// Keeps bodies from being pressed through walls, which the solver alone would allow under a
    /// great enough load. Between two walls, the motionless one wins.
    fn guard_walls(&mut self, sim: &mut Sim, states: &mut BodyStates) {
        for round in 0..8 {
            let mut is_clear = true;
            for &(edge, room) in &self.walls {
                let (contact, [a, b]) = (&sim.contacts[edge.index as usize], edge.slots);
                let (wall, slot) = (a.max(b), a.min(b) as usize);
                let excess = -(room + self.opened(edge, contact));
                if excess > 0.0 && (round == 0 || states.is_still_wall(wall)) {
                    let outward =
                        if wall == a { contact.manifold.normal } else { -contact.manifold.normal };
                    let relative =
                        states.motions.velocity(slot as u32) - states.motions.velocity(wall);
                    let entering = outward * min(relative.xy().dot(outward), 0.0);
                    states.motions.velocities[slot] -= to_record(motion(entering, 0.0), 0.0);
                    self.nudges[slot] += outward * excess;
                    let given = entering / states.motions.inverse_mass(slot as u32);
                    sim.contacts[edge.index as usize].world_impulse +=
                        if wall == a { -given } else { given };
                    is_clear = false;
                }
            }
            if is_clear {
                return;
            }
        }
    }
}

/// How far a pair may be moved apart in one of so many slices. Overlap from setting a position is
/// removed at once, and bodies that are welded together are not moved.
#[inline]
fn max_move(sim: &Sim, contact: &Contact, slices: f32) -> f32 {
    let [a, b] = contact.bodies.map(|body| &sim.histories[body as usize]);
    if a.weld_group == b.weld_group {
        0.0
    } else {
        DEPENETRATION_RATE * contact.size / slices + a.jump + b.jump
    }
}

/// Jointed bodies in a heap are tangled, so moving them without turning may never part them. What is
/// left passes slowly to the contact's spring.
fn least_removed(sim: &Sim, contact: &Contact, slices: f32) -> f32 {
    let is_jointed = contact.bodies.iter().any(|&body| sim.bodies[body as usize].jointed);
    if contact.is_in_heap && is_jointed {
        TANGLE_RELEASE * max_move(sim, contact, slices)
    } else {
        0.0
    }
}

/// The part of a move between a joint's bodies that it does not allow.
fn forbidden(sim: &Sim, joint: &JointSim, moved: Vec2, shifts: [Vec3A; 2]) -> Vec2 {
    let along = |axis: Vec2| axis * axis.dot(moved);
    match joint.role {
        JointRole::Grip | JointRole::OverPulleys { .. } => Vec2::ZERO,
        JointRole::Joint(_, JointKind::Spring { .. } | JointKind::Gear { .. }) => Vec2::ZERO,
        JointRole::Joint(_, JointKind::Rope { .. }) if joint.forces[0] == 0.0 => Vec2::ZERO,
        JointRole::Joint(_, JointKind::Rod { length } | JointKind::Rope { length })
            if length > 0.0 =>
        {
            along(sim.joint_frame(joint, shifts).gap.normalize_or_zero())
        }
        JointRole::Joint(_, JointKind::Slider { .. }) => {
            along(sim.joint_frame(joint, shifts).axis.perp())
        }
        JointRole::Joint(
            _,
            JointKind::Rod { .. }
            | JointKind::Rope { .. }
            | JointKind::Hinge { .. }
            | JointKind::Weld { .. },
        ) => moved,
    }
}
