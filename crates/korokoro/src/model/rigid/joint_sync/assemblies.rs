//! Finds the assemblies that joints make.

use super::super::sim::{Assembly, JointSim, NONE, Sim};
use crate::body::Body;
use crate::math::{max, min};

/// An assembly with more joints than this, or a greater ratio of masses, is ill-conditioned. So is
/// one with more joints than bodies: it has a loop, whose joints may pull almost against each other.
const MAX_JOINTS: usize = 16;
const MAX_MASS_RATIO: f32 = 30.0;

/// Walks each assembly breadth first and reverses it (the Cuthill–McKee order), so that neighbours
/// stay together and the direct solver's band is narrow.
pub(super) fn find_assemblies(sim: &mut Sim, bodies: &[Body]) {
    let Sim { joints, joints_at, histories, assemblies, assembly_joints: order, .. } = sim;
    assemblies.clear();
    order.clear();
    for seed in 0..joints.len() as u32 {
        let (start, assembly) = (order.len(), assemblies.len() as u32);
        let place = |index: u32, joints: &mut [JointSim], order: &mut Vec<u32>| {
            let joint = &mut joints[index as usize];
            if joint.assembly == NONE && !joint.is_spring() && joint.mass > 0.0 {
                joint.assembly = assembly;
                order.push(index);
            }
        };
        place(seed, joints, order);
        // A line of the band is as wide as the queue is long, and costs its width squared.
        let (mut next, mut cost, mut mass, mut masses) = (start, 0, 0.0, [f32::MAX, 0.0]);
        let mut body_count = 0;
        while let Some(&joint) = order.get(next) {
            for index in joints[joint as usize].bodies {
                let Some(body) = bodies.get(index as usize).filter(|body| !body.fixed) else {
                    continue;
                };
                if std::mem::replace(&mut histories[index as usize].assembly, assembly) == NONE {
                    (mass, body_count) = (mass + body.mass, body_count + 1);
                    masses = [min(masses[0], body.mass), max(masses[1], body.mass)];
                    joints_at.of(index).for_each(|joint| place(joint, joints, order));
                }
            }
            next += 1;
            cost += ((order.len() - next) as u64).pow(2);
        }
        if next > start {
            order[start..].reverse();
            let has_pulleys =
                order[start..].iter().any(|&at| joints[at as usize].pulley_rope().is_some());
            assemblies.push(Assembly {
                joints: start..next,
                mass,
                is_net: cost > 10_000 + 40 * (next - start) as u64,
                is_ill_conditioned: has_pulleys
                    || next - start > MAX_JOINTS.min(body_count)
                    || masses[1] > MAX_MASS_RATIO * masses[0],
            });
        }
    }
}
