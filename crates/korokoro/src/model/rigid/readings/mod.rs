//! What the last step did, worked out when it is asked for.

mod diagram;
mod pressing;

use super::Rigid;
use super::broad_phase::swept_aabb;
use super::events::finite;
use super::forces::pair_energy;
use super::sim::{ImpactRecord, JointRole, JointSim, Stuck};
use crate::Contact;
use crate::body::{Body, BodyId};
use crate::joint::{JointId, JointKind};
use crate::scene::Environment;
use glam::{Vec2, Vec3A, Vec3Swizzles};

impl Rigid {
    /// The seconds that the last step of two bodies took: less than the world's, if they fell asleep
    /// in one part of a long step.
    fn seconds(&self, ends: [u32; 2]) -> Option<f32> {
        let slept = ends.into_iter().filter(|&body| self.sim.is_dynamic(body));
        slept
            .map(|body| self.sim.histories[body as usize].slept_after)
            .reduce(f32::min)
            .filter(|&at| at > 0.0)
    }

    /// For the impulses that are stored between two bodies: the seconds in which they acted, and
    /// the seconds to average them over.
    fn times(&self, ends: [u32; 2]) -> (f32, f32) {
        self.seconds(ends).map_or((self.context.dt, self.sim.seconds), |last| (last, last))
    }

    fn joint_seconds(&self, joint: &JointSim) -> f32 {
        self.seconds(joint.bodies).map_or(self.sim.seconds, |_| joint.seconds)
    }

    /// The record that holds a joint's forces. One that has not been stepped has none.
    fn find_joint(&self, id: JointId) -> Option<&JointSim> {
        let end = self.sim.joints.partition_point(|joint| joint.id().is_some_and(|own| own <= id));
        self.sim.joints[..end].last().filter(|joint| joint.id() == Some(id))
    }

    /// A joint's force and its torque, as [`JointReading`](crate::JointReading) describes them.
    pub fn joint_load(&self, id: JointId) -> [f32; 2] {
        let Some(joint) = self.find_joint(id).filter(|joint| joint.seconds > 0.0) else {
            return [0.0; 2];
        };
        let account = joint
            .pulley_rope()
            .map_or(joint.account, |at| self.sim.pulley_ropes[at].nodes[0].account);
        let mean = account.total() / self.joint_seconds(joint);
        let size = mean.xy().as_dvec2().length() as f32;
        let force = match joint.role {
            JointRole::Joint(_, JointKind::Gear { .. }) => {
                mean.z.abs() / self.sim.colliders.reach(joint.bodies[1])
            }
            JointRole::Joint(_, JointKind::Rod { length: 1e-37.. } | JointKind::Spring { .. })
                if mean.xy().dot(self.sim.joint_frame(joint, [Vec3A::ZERO; 2]).gap) > 0.0 =>
            {
                -size
            }
            _ => size,
        };
        [force, mean.z].map(|reading| finite(reading) + 0.0)
    }

    /// A hinge's angle at the start of the last step.
    pub fn joint_angle(&self, id: JointId) -> f32 {
        self.find_joint(id).map_or(0.0, |joint| joint.angle)
    }

    pub fn acceleration(&self, body: u32) -> Vec3A {
        let has_moved = body < self.sim.stepped_bodies && self.sim.is_awake(body);
        if has_moved {
            self.sim.histories[body as usize].gain / self.sim.seconds + 0.0
        } else {
            Vec3A::ZERO
        }
    }

    /// The potential energy of gravitation, charges and buoyancy.
    pub fn pair_energy(&self, bodies: &[Body], gravity: Vec2, environment: Environment) -> f64 {
        pair_energy(&self.sim, bodies, gravity, environment)
    }

    /// The sticky pairs that have met in the world's last step.
    pub fn stuck(&self) -> &[Stuck] {
        &self.sim.stuck
    }

    /// Visits the bodies that are as near to one as they would be if they rested on it.
    pub fn touching(&self, bodies: &[Body], body: u32, visit: &mut dyn FnMut(BodyId)) {
        let (sim, context) = (&self.sim, self.context);
        let aabb = |collider: u32| {
            let center = sim.pair([collider; 2]).bodies[0].center;
            swept_aabb(sim, collider, [center; 2], 0.0, context)
        };
        let mut try_pair = |own: u32, other: u32| {
            let pair = sim.pair([own.min(other), own.max(other)]);
            let (offset, slop) = (pair.offset(), pair.slop(context));
            let found =
                || pair.collide(&sim.colliders, pair.approach(offset, Vec2::ZERO, slop, context));
            if sim.may_collide(pair, bodies)
                && found().is_some_and(|found| found.separation() <= slop)
            {
                visit(bodies[sim.colliders.all[other as usize].body as usize].id);
            }
        };
        let in_tree = |collider: u32, visit: &mut dyn FnMut(u32)| {
            let limits = aabb(collider).limits();
            self.broad_phase.query(&|other| other.is_within(limits), visit);
        };
        let owns = sim.colliders.of(body);
        owns.clone().for_each(|own| in_tree(own, &mut |other| try_pair(own, other)));
        // The tree holds every body but those that are awake.
        for other in
            sim.active.iter().filter(|&&at| sim.is_awake(at)).flat_map(|&at| sim.colliders.of(at))
        {
            if sim.is_awake(body) || owns.len() == 1 {
                owns.clone()
                    .filter(|&own| aabb(own).is_within(aabb(other).limits()))
                    .for_each(|own| try_pair(own, other));
            } else {
                in_tree(other, &mut |own| {
                    if owns.contains(&own) {
                        try_pair(own, other);
                    }
                });
            }
        }
    }

    /// Visits the points where bodies pressed on each other in the last step.
    pub fn contacts(&self, bodies: &[Body], visit: &mut dyn FnMut(Contact)) {
        let sim = &self.sim;
        let mut report = |ends: [u32; 2], point, normal, impulses: [f32; 2]| {
            let ([a, b], [impulse, friction_impulse]) =
                (ends.map(|body| bodies[body as usize].id), impulses.map(finite));
            visit(Contact { a, b, point, normal, impulse, friction_impulse });
        };
        for contact in sim.contacts.iter().chain(&sim.sleeping_contacts) {
            let (manifold, [a, b]) = (&contact.manifold, sim.pair(contact.colliders).bodies);
            for (point, force) in
                manifold.points().iter().zip(contact.normal_force).filter(|at| at.1 > 0.0)
            {
                let point = if b.fixed {
                    a.center + manifold.arm_a(point)
                } else {
                    b.center + manifold.arm_b(point)
                };
                // The last part of a long step stands for them all.
                let share = (self.context.part + 1) as f32 * (force / contact.force());
                report(
                    contact.bodies,
                    point,
                    manifold.normal,
                    [contact.impulse * share, contact.friction_impulse * share],
                );
            }
        }
        for &ImpactRecord { bodies, point, normal, impulse, friction_impulse, .. } in &sim.impacts {
            if impulse > 0.0 {
                report(bodies, point, normal, [impulse, friction_impulse]);
            }
        }
    }
}
