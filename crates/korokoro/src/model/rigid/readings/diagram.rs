//! Gathers the forces on one body: its free-body diagram.

use super::super::Rigid;
use super::super::adjacency::Adjacency;
use super::super::forces::strengths;
use super::super::sim::{Impulse, JointSim, NONE, inverse_cube, motion};
use crate::body::Body;
use crate::joint::{JointId, JointKind};
use crate::{Force, ForceKind, Item};
use glam::{Vec3A, Vec3Swizzles};

/// The forces on one body, as they are gathered.
struct Diagram<'a> {
    bodies: &'a [Body],
    body: u32,
    /// Each with its [place](Impulse::place), and the sum of the sizes of its parts.
    forces: Vec<(Force, u64, f32)>,
    /// For each other body, the forces that it exerts. The last list is of those that no body does.
    by_body: Adjacency,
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
        let list = impulse.bodies[1 - side].min(self.bodies.len() as u32);
        let is_same = |&at: &u32| {
            let (force, place, _) = &self.forces[at as usize];
            (force.kind, force.by, *place) == (kind, by, impulse.place)
        };
        let same = self.by_body.of(list).find(is_same);
        if let Some((force, _, sizes)) = same.map(|at| &mut self.forces[at as usize]) {
            *sizes += size;
            force.point +=
                (point - force.point) * if size > 0.0 { (size / *sizes).min(1.0) } else { 0.0 };
            (force.force, force.torque) = (force.force + mean.xy(), force.torque + mean.z);
        } else {
            let force = Force { kind, by, point, force: mean.xy() + 0.0, torque: mean.z + 0.0 };
            self.by_body.add(list, self.forces.len() as u32);
            self.forces.push((force, impulse.place, size));
        }
    }
}

impl Rigid {
    pub fn forces(&self, bodies: &[Body], body: u32) -> Vec<Force> {
        let (sim, mut diagram) = (
            &self.sim,
            Diagram { bodies, body, forces: Vec::new(), by_body: Adjacency::default() },
        );
        let times = |ends| self.times(ends);
        if body < sim.stepped_bodies && sim.is_dynamic(body) {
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
            sim.contacts.iter().chain(&sim.sleeping_contacts).filter(|at| at.bodies.contains(&body))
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

    fn add_joint(&self, joint: &JointSim, diagram: &mut Diagram) {
        let (sim, id) = (&self.sim, joint.id());
        if let Some(rope) = joint.pulley_rope().map(|at| &sim.pulley_ropes[at]) {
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
}
