//! The supports of a struck body: the contacts that hold it up, and its joints. They take part in
//! its impact, as a floor does when a ball lands on a crate.
//!
//! Bouncy bodies that merely touch do not support each other. They pass an impulse on by one impact
//! after another, as the balls of a cradle do.

use super::super::adjacency::Adjacency;
use super::super::sim::{
    Contact, ContactKind, NONE, Segment, Sim, TurnedCorners, motion, span_row,
};
use super::super::tuning::{LINEAR_SLOP, MAX_STRUCK_JOINTS};
use super::ImpactInputs;
use super::cluster::{Cluster, Owner};
use super::impact::Impact;
use super::joint_rows::visit_rigid_rows;
use super::moving_pair::MovingPair;
use glam::Vec3A;

/// The most contacts or soft joints that support one impact, and the most contacts of one island in
/// a whole step. Beyond them, the next step's solver passes the impulse on, without its bounce.
const MAX_CONTACTS: usize = 12;
const MAX_ISLAND_CONTACTS: usize = 96;

#[derive(Debug, Default)]
pub(super) struct Supports {
    /// The pairs of colliders that transmit an impact, and those of each body.
    contacts: Vec<[u32; 2]>,
    at_body: Adjacency,
    is_listed: bool,
    /// How many of each island's contacts have been used as supports in this step.
    used: Vec<usize>,
    /// The pairs and the joints that have been looked at for the present impact.
    pairs: Vec<[u32; 2]>,
    joints: Vec<u32>,
    /// The slots and the segments of one rope over pulleys.
    slots: Vec<u32>,
    segments: Vec<Segment>,
}

/// Whether a contact transmits an impact at once, when its bodies touch. It does if it cannot
/// bounce, or if it carries a load.
fn transmits_impact(contact: &Contact, sim: &Sim, inputs: ImpactInputs) -> bool {
    let pair = sim.pair(contact.colliders);
    let presses =
        |side: usize| contact.impulse > pair.bodies[side].min_load_impulse(inputs.context);
    contact.kind != ContactKind::Sensor
        && (pair.restitution() == 0.0 || contact.impulse > 0.0 && (presses(0) || presses(1)))
}

impl Supports {
    pub fn clear(&mut self) {
        self.is_listed = false;
    }

    /// Lists the contacts that transmit an impact, the first time that they are needed in a step.
    #[inline]
    pub fn list(&mut self, sim: &Sim, inputs: ImpactInputs) {
        if std::mem::replace(&mut self.is_listed, true) {
            return;
        }
        self.contacts.clear();
        self.at_body.clear();
        self.used.clear();
        self.used.resize(inputs.islands.all().len(), 0);
        for contact in sim.contacts.iter().filter(|contact| transmits_impact(contact, sim, inputs))
        {
            self.add(contact.colliders, contact.bodies);
        }
    }

    fn add(&mut self, colliders: [u32; 2], bodies: [u32; 2]) {
        bodies.into_iter().for_each(|body| self.at_body.add(body, self.contacts.len() as u32));
        self.contacts.push(colliders);
    }

    /// Makes two bodies with no restitution support each other, from their impact to the end of the
    /// step.
    pub fn add_inelastic(&mut self, impact: &Impact, sim: &Sim, inputs: ImpactInputs) {
        if sim.pair(impact.colliders).restitution() == 0.0 {
            self.list(sim, inputs);
            self.add(impact.colliders, impact.bodies);
        }
    }

    /// Whether a moving body may have a support.
    #[inline]
    pub fn may_support(&mut self, index: u32, sim: &Sim, inputs: ImpactInputs) -> bool {
        let body = &sim.bodies[index as usize];
        let is_inelastic =
            || sim.colliders.on(index).iter().any(|collider| collider.restitution == 0.0);
        body.jointed
            || (body.has_laws
                || sim.histories[index as usize].loaded_contacts > 0
                || is_inelastic())
                && {
                    self.list(sim, inputs);
                    self.at_body.of(index).next().is_some()
                }
    }

    /// Adds to a cluster the supports of its bodies, and then theirs, breadth first.
    pub fn add_to(
        &mut self,
        cluster: &mut Cluster,
        struck: &[Impact],
        sim: &Sim,
        inputs: ImpactInputs,
        turned: &mut TurnedCorners,
    ) {
        self.pairs.clear();
        self.pairs.extend(struck.iter().map(|impact| impact.colliders));
        self.joints.clear();
        let (mut next, mut room) = (0, MAX_CONTACTS);
        while let Some(&body) = cluster.motions.bodies.get(next) {
            next += 1;
            if !sim.is_dynamic(body) || !self.may_support(body, sim, inputs) {
                continue;
            }
            self.add_joints(cluster, body, sim, inputs);
            self.list(sim, inputs);
            let mut without_island = 0;
            let used = inputs
                .islands
                .index_of(body)
                .map_or(&mut without_island, |island| &mut self.used[island]);
            for colliders in
                self.at_body.of(body).take(4 * MAX_CONTACTS).map(|at| self.contacts[at as usize])
            {
                if room == 0 || *used >= MAX_ISLAND_CONTACTS || self.pairs.contains(&colliders) {
                    continue;
                }
                self.pairs.push(colliders);
                let moving = MovingPair::new(colliders, cluster.time, sim, inputs.context);
                let slop = moving.pair.slop(inputs.context);
                if let Some(manifold) =
                    moving.manifold(0.0, turned).filter(|at| at.separation() <= slop)
                {
                    let slots = moving
                        .pair
                        .body_indices()
                        .map(|body| cluster.slot(body, sim, inputs.context));
                    cluster.add_manifold(
                        (colliders, slots),
                        &manifold,
                        slop,
                        [moving.pair.friction(), moving.pair.belt_speed(&sim.colliders)],
                        None,
                    );
                    (room, *used) = (room - 1, *used + 1);
                }
            }
        }
    }

    fn add_joints(&mut self, cluster: &mut Cluster, body: u32, sim: &Sim, inputs: ImpactInputs) {
        for index in sim.joints_at.of(body).take(MAX_STRUCK_JOINTS) {
            let joint = &sim.joints[index as usize];
            let max_joints = if sim.is_soft(joint) { MAX_CONTACTS } else { MAX_STRUCK_JOINTS };
            if self.joints.len() >= max_joints
                || joint.assembly == NONE
                || self.joints.contains(&index)
            {
                continue;
            }
            self.joints.push(index);
            let slots = joint.bodies.map(|body| cluster.slot(body, sim, inputs.context));
            let frame = sim.joint_frame(
                joint,
                joint.bodies.map(|body| moved(body, cluster.time, sim, inputs)),
            );
            visit_rigid_rows(joint, frame, slots, |row| {
                cluster.add_joint_row(row, Owner::Joint(index))
            });
            if let Some(rope) = joint.pulley_rope() {
                self.add_spans(cluster, rope, joint.size, sim, inputs);
            }
        }
    }

    /// Adds the spans of a rope over pulleys that are taut.
    fn add_spans(
        &mut self,
        cluster: &mut Cluster,
        index: usize,
        size: f32,
        sim: &Sim,
        inputs: ImpactInputs,
    ) {
        let (rope, time) = (&sim.pulley_ropes[index], cluster.time);
        self.slots.clear();
        self.slots
            .extend(rope.nodes.iter().map(|node| cluster.slot(node.body, sim, inputs.context)));
        let moves =
            |at: usize| [at, at + 1].map(|node| moved(rope.nodes[node].body, time, sim, inputs));
        self.segments.clear();
        self.segments.extend((0..rope.nodes.len() - 1).map(|at| rope.segment(at, moves(at), sim)));
        let is_taut = rope.slack(&self.segments) <= LINEAR_SLOP * size;
        for span in rope.spans().filter(|span| {
            is_taut
                || rope.nodes[span.start].slack[1].max(rope.nodes[span.start].slack[0])
                    <= LINEAR_SLOP * size
        }) {
            let row = span_row(
                &self.segments[span.clone()],
                &self.slots[span.start..],
                &mut cluster.motions,
            );
            cluster.add_joint_row(row, Owner::Span(index, span.start));
        }
    }
}

/// How far a body has moved by some time in the step. The world has not.
pub(super) fn moved(body: u32, time: f32, sim: &Sim, inputs: ImpactInputs) -> Vec3A {
    let pose = sim
        .paths
        .get(body as usize)
        .map_or(Vec3A::ZERO, |path| path.from(time, inputs.context.dt).pose);
    pose - motion(sim.body_or_world(body).center, 0.0)
}
