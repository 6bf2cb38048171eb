//! What the last step did, worked out when it is asked for.

use super::Rigid;
use super::events::finite;
use super::forces::{pair_energy, strengths};
use super::sim::{ImpactRecord, Impulse, JointSim, NONE, Stuck, Tie, inverse_cube, motion};
use crate::body::{Body, BodyId};
use crate::collide::collide;
use crate::joint::{JointId, JointKind};
use crate::math::Aabb;
use crate::scene::Environment;
use crate::{Contact, Force, ForceKind, Item};
use glam::{Vec2, Vec3A, Vec3Swizzles};

/// The forces on one body, as they are gathered.
struct Diagram<'a> {
    bodies: &'a [Body],
    body: u32,
    /// Each with its [place](Impulse::place), and the sum of the sizes of its parts.
    forces: Vec<(Force, u64, f32)>,
}

impl Diagram<'_> {
    /// Adds what the body had of an impulse that took `seconds`. Parts of one force become one, which
    /// acts at their weighted mean.
    #[inline(never)]
    fn add(&mut self, impulse: Impulse, seconds: f32, joint: Option<JointId>) {
        let Some(side) = impulse.bodies.iter().position(|&body| body == self.body) else { return };
        let mean =
            motion(impulse.linear, impulse.couple) / if side == 0 { -seconds } else { seconds };
        if mean == Vec3A::ZERO || !mean.is_finite() {
            return;
        }
        let other =
            self.bodies.get(impulse.bodies[1 - side] as usize).map(|body| Item::Body(body.id));
        let (kind, by, size) = (impulse.kind, joint.map(Item::Joint).or(other), mean.xy().length());
        let point = self.bodies[self.body as usize].center() + impulse.arms[side];
        let is_same =
            |at: &&mut (Force, u64, f32)| (at.0.kind, at.0.by, at.1) == (kind, by, impulse.place);
        if let Some((force, _, sizes)) = self.forces.iter_mut().find(is_same) {
            *sizes += size;
            force.point +=
                (point - force.point) * if size > 0.0 { (size / *sizes).min(1.0) } else { 0.0 };
            (force.force, force.torque) = (force.force + mean.xy(), force.torque + mean.z);
        } else {
            let force = Force { kind, by, point, force: mean.xy() + 0.0, torque: mean.z + 0.0 };
            self.forces.push((force, impulse.place, size));
        }
    }
}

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

    pub fn forces(&self, bodies: &[Body], body: u32) -> Vec<Force> {
        let (sim, mut diagram) = (&self.sim, Diagram { bodies, body, forces: Vec::new() });
        // For what the last part holds: the seconds in which it acted, and those of the mean.
        let times =
            |ends| self.seconds(ends).map_or((self.context.dt, sim.seconds), |last| (last, last));
        if body < sim.settled && sim.is_dynamic(body) {
            let (acted, seconds) = times([NONE, body]);
            sim.own_impulses(body, self.context, acted)
                .into_iter()
                .for_each(|own| diagram.add(own, seconds, None));
        }
        self.add_attractions(&mut diagram);
        for law in sim.laws.iter().filter(|law| law.bodies.contains(&body)) {
            law.impulses()
                .into_iter()
                .for_each(|impulse| diagram.add(impulse, times(law.bodies).1, None));
        }
        for contact in
            sim.contacts.iter().chain(&sim.dormant).filter(|at| at.bodies.contains(&body))
        {
            let (acted, seconds) = times(contact.bodies);
            sim.contact_impulses(contact, acted)
                .into_iter()
                .for_each(|impulse| diagram.add(impulse, seconds, None));
        }
        for joint in &sim.joints {
            self.add_joint(joint, &mut diagram);
        }
        for &impulse in
            sim.ledger.iter().filter(|at| at.bodies.iter().any(|&end| sim.is_awake(end)))
        {
            diagram.add(impulse, sim.seconds, None);
        }
        diagram.forces.into_iter().map(|(force, ..)| force).collect()
    }

    fn add_attractions(&self, diagram: &mut Diagram) {
        let (sim, body) = (&self.sim, diagram.body);
        let parts = sim.sources.last().map_or(0, |last| last.part + 1) as f32;
        for part in sim.sources.chunk_by(|a, b| a.part == b.part) {
            let Some(own) = part.iter().find(|at| at.body == body) else { continue };
            // If it woke later in a long step, what it rested on bore this part's pull.
            let is_borne = own.is_asleep && self.seconds([NONE, body]).is_none();
            for other in
                part.iter().filter(|other| sim.is_dynamic(body) || sim.is_dynamic(other.body))
            {
                let offset = other.center - own.center;
                let pull = (offset * inverse_cube(offset, own.core + other.core)).as_dvec2();
                let kinds = [ForceKind::Gravitation, ForceKind::Electric];
                for (kind, strength) in
                    kinds.into_iter().zip(strengths(own, other, sim.environment))
                {
                    let force = Impulse::on(body, kind, motion((pull * strength).as_vec2(), 0.0));
                    diagram.add(Impulse { bodies: [other.body, body], ..force }, parts, None);
                    if is_borne {
                        diagram.add(
                            Impulse { kind: ForceKind::Normal, linear: -force.linear, ..force },
                            parts,
                            None,
                        );
                    }
                }
            }
        }
    }

    fn joint_seconds(&self, joint: &JointSim) -> f32 {
        self.seconds(joint.bodies).map_or(self.sim.seconds, |_| joint.seconds)
    }

    fn add_joint(&self, joint: &JointSim, diagram: &mut Diagram) {
        let (sim, id) = (&self.sim, joint.id());
        if let Some(rope) = joint.reeving().map(|at| &sim.reevings[at]) {
            for (at, nodes) in rope.nodes.windows(2).enumerate() {
                let (segment, bodies) =
                    (rope.segment(at, [Vec3A::ZERO; 2], sim), [nodes[0].body, nodes[1].body]);
                let arms = [0, 1].map(|side| segment.arms[side] + segment.line.arms[side]);
                let tension = Impulse::on(NONE, ForceKind::Tension, nodes[0].account.total());
                diagram.add(
                    Impulse { bodies, place: at as u64, arms, ..tension },
                    self.joint_seconds(joint),
                    id,
                );
            }
        } else if joint.bodies.contains(&diagram.body) {
            let (frame, mut given) =
                (sim.joint_frame(joint, [Vec3A::ZERO; 2]), joint.account.total());
            let mut arms = frame.arms;
            let kind = match joint.kind() {
                None => ForceKind::Applied,
                Some(JointKind::Rod { .. } | JointKind::Rope { .. }) => ForceKind::Tension,
                Some(JointKind::Spring { .. }) => ForceKind::Spring,
                Some(JointKind::Gear { ratio }) => {
                    given.z *= if joint.bodies[0] == diagram.body { -ratio } else { 1.0 };
                    ForceKind::Joint
                }
                Some(
                    JointKind::Hinge { .. } | JointKind::Slider { .. } | JointKind::Weld { .. },
                ) => {
                    arms[0] += frame.gap;
                    ForceKind::Joint
                }
            };
            let impulse = Impulse { bodies: joint.bodies, arms, ..Impulse::on(NONE, kind, given) };
            diagram.add(impulse, self.joint_seconds(joint), id);
        }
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
        let account =
            joint.reeving().map_or(joint.account, |at| self.sim.reevings[at].nodes[0].account);
        let mean = account.total() / self.joint_seconds(joint);
        let size = mean.xy().as_dvec2().length() as f32;
        let force = match joint.tie {
            Tie::Joint(_, JointKind::Gear { .. }) => {
                mean.z.abs() / self.sim.colliders.reach(joint.bodies[1])
            }
            Tie::Joint(_, JointKind::Rod { length: 1e-37.. } | JointKind::Spring { .. })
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
        let has_moved = body < self.sim.settled && self.sim.is_awake(body);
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
        let (sim, center) = (&self.sim, self.sim.bodies[body as usize].center);
        for own in sim.colliders.of(body) {
            let near = Aabb::of_point(center).padded(1.1 * sim.colliders.all[own as usize].bound);
            self.query(&|aabb| aabb.is_within(near.limits()), &mut |other| {
                let touches = |at: u32| {
                    let pair = sim.pair([own.min(at), own.max(at)]);
                    let (offset, slop) =
                        (pair.bodies[1].center - pair.bodies[0].center, pair.slop(self.context));
                    let [a, b] = pair.colliders.map(|collider| sim.colliders.convex(collider));
                    sim.may_collide(pair, bodies)
                        && collide(a, b, pair.approach(offset, Vec2::ZERO, slop, self.context))
                            .is_some_and(|manifold| manifold.separation() <= slop)
                };
                if sim.colliders.of(other as u32).any(touches) {
                    visit(bodies[other].id);
                }
            });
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
        for contact in sim.contacts.iter().chain(&sim.dormant) {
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
