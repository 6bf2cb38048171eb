//! What stands behind a struck body: the contacts that hold it up, and its joints.
//!
//! Bouncy bodies that merely touch are no backing. They pass a blow on by one impact after another,
//! as the balls of a cradle do.

use super::super::adjacency::Adjacency;
use super::super::sim::{
    Contact, ContactKind, NONE, Segment, Sim, TurnedCorners, motion, span_row,
};
use super::super::tuning::{LINEAR_SLOP, MAX_STRUCK_JOINTS};
use super::Scene;
use super::cluster::{Cluster, Owner};
use super::impact::Impact;
use super::joint_rows::visit_firm_rows;
use super::predict::MovingPair;
use glam::Vec3A;

/// The most contacts or soft joints that back one impact, and the most contacts of one island in
/// a whole step. Beyond them, a blow is passed on by the next step's solver, without its bounce.
const MOST_CONTACTS: usize = 12;
const MOST_IN_AN_ISLAND: usize = 96;

#[derive(Debug, Default)]
pub(super) struct Backing {
    /// The pairs of colliders that pass a blow straight on, and those of each body.
    firm: Vec<[u32; 2]>,
    at_body: Adjacency,
    is_listed: bool,
    /// How many contacts each island has lent in this step.
    spent: Vec<usize>,
    /// The pairs and the joints that have been looked at for the present impact.
    pairs: Vec<[u32; 2]>,
    joints: Vec<u32>,
    /// The slots and the segments of one rope over pulleys.
    slots: Vec<u32>,
    segments: Vec<Segment>,
}

/// Whether a contact passes a blow straight on, when its bodies touch.
fn is_firm(contact: &Contact, sim: &Sim, scene: Scene) -> bool {
    let pair = sim.pair(contact.colliders);
    let presses = |side: usize| contact.impulse > pair.bodies[side].min_load_impulse(scene.context);
    contact.kind != ContactKind::Sensor
        && (pair.restitution() == 0.0 || contact.impulse > 0.0 && (presses(0) || presses(1)))
}

impl Backing {
    pub fn clear(&mut self) {
        self.is_listed = false;
    }

    /// Lists the firm contacts, the first time that they are needed in a step.
    #[inline]
    pub fn list(&mut self, sim: &Sim, scene: Scene) {
        if std::mem::replace(&mut self.is_listed, true) {
            return;
        }
        self.firm.clear();
        self.at_body.clear();
        self.spent.clear();
        self.spent.resize(scene.islands.all().len(), 0);
        for contact in sim.contacts.iter().filter(|contact| is_firm(contact, sim, scene)) {
            self.add(contact.colliders, contact.bodies);
        }
    }

    fn add(&mut self, colliders: [u32; 2], bodies: [u32; 2]) {
        bodies.into_iter().for_each(|body| self.at_body.add(body, self.firm.len() as u32));
        self.firm.push(colliders);
    }

    /// Lets bodies that cannot bounce back each other for the rest of the step, once they have met.
    pub fn stick(&mut self, impact: &Impact, sim: &Sim, scene: Scene) {
        if sim.pair(impact.colliders).restitution() == 0.0 {
            self.list(sim, scene);
            self.add(impact.colliders, impact.bodies);
        }
    }

    /// Whether anything may stand behind a moving body.
    #[inline]
    pub fn may_back(&mut self, index: u32, sim: &Sim, scene: Scene) -> bool {
        let body = &sim.bodies[index as usize];
        let is_dead = || sim.colliders.on(index).iter().any(|collider| collider.restitution == 0.0);
        body.jointed
            || (body.has_laws || sim.histories[index as usize].loaded_contacts > 0 || is_dead())
                && {
                    self.list(sim, scene);
                    self.at_body.of(index).next().is_some()
                }
    }

    /// Adds to a cluster what backs its bodies, and what backs that in turn.
    pub fn add_to(
        &mut self,
        cluster: &mut Cluster,
        struck: &[Impact],
        sim: &Sim,
        scene: Scene,
        turned: &mut TurnedCorners,
    ) {
        self.pairs.clear();
        self.pairs.extend(struck.iter().map(|impact| impact.colliders));
        self.joints.clear();
        let (mut next, mut room) = (0, MOST_CONTACTS);
        while let Some(&body) = cluster.motions.bodies.get(next) {
            next += 1;
            if !sim.is_dynamic(body) || !self.may_back(body, sim, scene) {
                continue;
            }
            self.add_joints(cluster, body, sim, scene);
            self.list(sim, scene);
            let mut alone = 0;
            let spent =
                scene.islands.index_of(body).map_or(&mut alone, |island| &mut self.spent[island]);
            for colliders in
                self.at_body.of(body).take(4 * MOST_CONTACTS).map(|at| self.firm[at as usize])
            {
                if room == 0 || *spent >= MOST_IN_AN_ISLAND || self.pairs.contains(&colliders) {
                    continue;
                }
                self.pairs.push(colliders);
                let moving = MovingPair::new(colliders, cluster.time, sim, scene.context);
                let slop = moving.pair.slop(scene.context);
                if let Some(manifold) =
                    moving.manifold(0.0, turned).filter(|at| at.separation() <= slop)
                {
                    let slots = moving
                        .pair
                        .body_indices()
                        .map(|body| cluster.slot(body, sim, scene.context));
                    cluster.add_manifold(
                        (colliders, slots),
                        &manifold,
                        slop,
                        [moving.pair.friction(), moving.pair.belt_speed(&sim.colliders)],
                        None,
                    );
                    (room, *spent) = (room - 1, *spent + 1);
                }
            }
        }
    }

    fn add_joints(&mut self, cluster: &mut Cluster, body: u32, sim: &Sim, scene: Scene) {
        for index in sim.joints_at.of(body).take(MAX_STRUCK_JOINTS) {
            let joint = &sim.joints[index as usize];
            let most = if sim.is_soft(joint) { MOST_CONTACTS } else { MAX_STRUCK_JOINTS };
            if self.joints.len() >= most || joint.assembly == NONE || self.joints.contains(&index) {
                continue;
            }
            self.joints.push(index);
            let slots = joint.bodies.map(|body| cluster.slot(body, sim, scene.context));
            let frame = sim
                .joint_frame(joint, joint.bodies.map(|body| moved(body, cluster.time, sim, scene)));
            visit_firm_rows(joint, frame, slots, |row| {
                cluster.add_joint_row(row, Owner::Joint(index))
            });
            if let Some(rope) = joint.pulley_rope() {
                self.add_spans(cluster, rope, joint.size, sim, scene);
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
        scene: Scene,
    ) {
        let (rope, time) = (&sim.pulley_ropes[index], cluster.time);
        self.slots.clear();
        self.slots
            .extend(rope.nodes.iter().map(|node| cluster.slot(node.body, sim, scene.context)));
        let moves =
            |at: usize| [at, at + 1].map(|node| moved(rope.nodes[node].body, time, sim, scene));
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
pub(super) fn moved(body: u32, time: f32, sim: &Sim, scene: Scene) -> Vec3A {
    let pose = sim
        .paths
        .get(body as usize)
        .map_or(Vec3A::ZERO, |path| path.from(time, scene.context.dt).pose);
    pose - motion(sim.body_or_world(body).center, 0.0)
}
