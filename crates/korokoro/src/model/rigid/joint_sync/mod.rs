//! Reads the world's joints and pairs when they change, and finds the assemblies that they make.

mod assemblies;
mod read;

use super::broad_phase::BroadPhase;
use super::sim::{JointRole, JointSim, Materials, NONE, Node, PulleyRope, Sim, pair_key};
use super::sleep;
use super::union_find::UnionFind;
use crate::Pair;
use crate::body::Body;
use crate::joint::JointKind;
use crate::math::{max, min};
use crate::model::Step;
use assemblies::find_assemblies;
use read::{add_joint, index_of, read_grip};

#[derive(Debug, Default)]
pub(super) struct JointSync {
    old: Vec<JointSim>,
    old_pulley_ropes: Vec<PulleyRope>,
    welds: UnionFind,
}

impl JointSync {
    /// Brings [`Sim::joints`] into line with the world's joints and the pointer's grip.
    pub fn update_joints(&mut self, sim: &mut Sim, broad_phase: &mut BroadPhase, step: &mut Step) {
        let held = sim
            .joints
            .last()
            .filter(|last| last.role == JointRole::Grip)
            .map(|last| last.bodies[1]);
        let is_stale = std::mem::take(&mut sim.joints_are_stale);
        if step.joints_changed || is_stale || held != step.grip.map(|grip| grip.body as u32) {
            std::mem::swap(&mut self.old, &mut sim.joints);
            sim.joints.clear();
            std::mem::swap(&mut self.old_pulley_ropes, &mut sim.pulley_ropes);
            sim.pulley_ropes.clear();
            step.joints.iter().for_each(|joint| add_joint(joint, sim, step.bodies));
            sim.joints.extend(step.grip.map(|grip| read_grip(grip, step.bodies)));
            self.compare(sim, broad_phase, step.bodies);
            self.compare_pulley_ropes(sim, broad_phase, step.bodies);
            update_materials(sim, broad_phase, step);
            self.mark_bodies(sim, step.bodies);
            find_assemblies(sim, step.bodies);
        } else if let (Some(grip), Some(joint)) = (step.grip, sim.joints.last_mut()) {
            joint.anchors = read_grip(grip, step.bodies).anchors;
        }
    }

    /// Carries over what each joint remembers, and disturbs the bodies of those that have come,
    /// gone or changed. Both lists are in order of id, with the grip last.
    fn compare(&self, sim: &mut Sim, broad_phase: &mut BroadPhase, bodies: &mut [Body]) {
        let rank = |joint: &JointSim| joint.id().map_or(NONE, |id| id.0);
        let mut disturb =
            |sim: &mut Sim, ends: [u32; 2]| disturb_movers(sim, broad_phase, bodies, &ends);
        let mut old = self.old.iter().peekable();
        for index in 0..sim.joints.len() {
            let (place, ends) = (rank(&sim.joints[index]), sim.joints[index].bodies);
            while let Some(gone) = old.next_if(|was| rank(was) < place) {
                disturb(sim, gone.bodies);
            }
            let joint = &mut sim.joints[index];
            let was = old.next_if(|was| rank(was) == place && was.bodies == ends);
            if let Some(was) = was {
                (joint.forces, joint.angle) = (was.forces, was.angle);
                (joint.account, joint.seconds, joint.step) = (was.account, was.seconds, was.step);
            }
            let fields = |joint: &JointSim| (joint.role, joint.anchors, joint.collide);
            if was.map(fields) != Some(fields(joint)) {
                disturb(sim, ends);
            }
        }
        old.for_each(|gone| disturb(sim, gone.bodies));
    }

    /// The same for the ropes over pulleys.
    fn compare_pulley_ropes(
        &self,
        sim: &mut Sim,
        broad_phase: &mut BroadPhase,
        bodies: &mut [Body],
    ) {
        let place = |node: &Node| (node.body, node.anchor, node.radius, node.grips);
        for index in 0..sim.pulley_ropes.len() {
            let rope = &mut sim.pulley_ropes[index];
            let was = self.old_pulley_ropes.binary_search_by_key(&rope.id, |was| was.id).ok();
            let was = was
                .map(|at| &self.old_pulley_ropes[at])
                .filter(|was| was.nodes.iter().map(place).eq(rope.nodes.iter().map(place)));
            was.inspect(|was| rope.nodes.copy_from_slice(&was.nodes));
            for at in 0..if was.is_some_and(|was| was.length == rope.length) {
                0
            } else {
                rope.nodes.len()
            } {
                disturb_movers(sim, broad_phase, bodies, &[sim.pulley_ropes[index].nodes[at].body]);
            }
        }
    }

    /// Stores in each body what follows from its joints, and in each joint what follows from its
    /// bodies.
    fn mark_bodies(&mut self, sim: &mut Sim, bodies: &[Body]) {
        sim.index_joints();
        sim.joined.renew(&sim.joints);
        self.welds.reset(bodies.len());
        for joint in sim.joints.iter().filter(|joint| joint.bodies[0] != NONE) {
            if let JointRole::Joint(_, JointKind::Weld { .. }) = joint.role {
                self.welds.merge(joint.bodies[0], joint.bodies[1]);
            }
        }
        for (index, body) in (0..).zip(bodies) {
            let (record, history) =
                (&mut sim.bodies[index as usize], &mut sim.histories[index as usize]);
            let degree = sim.joints_at.of(index).count() as f32;
            (record.jointed, record.filtered) = (
                degree > 0.0 && !body.fixed,
                degree > 0.0 || body.filter.is_some() || record.is_paired,
            );
            (history.weld_group, history.assembly) = (self.welds.root(index), NONE);
            for at in sim.joints_at.of(index).filter(|_| !body.fixed) {
                let joint = &mut sim.joints[at as usize];
                joint.size = min(joint.size, record.size);
                joint.reach = max(joint.reach, max(record.size, record.max_extent));
                (joint.mass, joint.degree) =
                    (max(joint.mass, body.mass), max(joint.degree, degree));
            }
            if degree > 0.0 || sim.bodies[index as usize].is_paired {
                sim.read_pose(index, body, true);
            }
        }
    }
}

fn disturb_movers(sim: &mut Sim, broad_phase: &mut BroadPhase, bodies: &mut [Body], some: &[u32]) {
    for &body in some {
        if sim.is_dynamic(body) {
            sleep::disturb(sim, broad_phase, bodies, body);
        }
    }
}

/// Reads the world's pairs. The bodies of those that have come, gone or changed find their contacts
/// afresh.
fn update_materials(sim: &mut Sim, broad_phase: &mut BroadPhase, step: &mut Step) {
    let old = std::mem::take(&mut sim.materials);
    let ends = |pair: &Pair, bodies: &[Body]| pair.bodies.map(|id| index_of(id, bodies));
    sim.materials.extend(step.pairs.iter().map(|pair| (pair_key(ends(pair, step.bodies)), *pair)));
    let holds = |list: &Materials, pair: &Pair| {
        list.binary_search_by_key(&pair.bodies, |at| at.1.bodies)
            .is_ok_and(|at| list[at].1 == *pair)
    };
    for (index, pair) in old.iter().map(|at| &at.1).chain(step.pairs).enumerate() {
        let has_changed = !(holds(&old, pair) && holds(&sim.materials, pair));
        for body in ends(pair, step.bodies).into_iter().filter(|&body| body != NONE) {
            let record = &mut sim.bodies[body as usize];
            record.is_paired = index >= old.len();
            if has_changed && !record.fixed {
                record.is_edited = true;
                sleep::disturb(sim, broad_phase, step.bodies, body);
            }
        }
        sim.has_extras |= pair.static_friction.is_some();
    }
}
