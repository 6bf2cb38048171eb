//! What stands behind a struck body: the contacts that hold it up, and its joints.
//!
//! Bouncy bodies that merely touch are no backing. They pass a blow on by one impact after
//! another, as the balls of a cradle do.

use super::super::adjacency::Adjacency;
use super::super::contact::{Contact, Key, Kind};
use super::super::joints::{Pose, WORLD};
use super::super::path::{Path, motion};
use super::super::solver::motions::GROUND;
use super::Stage;
use super::blow::Blow;
use super::cluster::Cluster;

use crate::math::min;
use glam::{Vec2, Vec3Swizzles};

/// The most contacts and joints that back one impact, and the most contacts in a whole step.
/// Beyond them, a blow is passed on by the next step's solver, without its bounce.
const MOST_IN_AN_IMPACT: usize = 12;
const MOST_IN_A_STEP: usize = 96;

#[derive(Debug, Default)]
pub(super) struct Backing {
    at_body: Adjacency,
    is_listed: bool,
    spent: usize,
    /// The pairs that dead blows have left touching. Their indices follow those of the step's
    /// contacts.
    stuck: Vec<Contact>,
    /// The contacts and links that are in the cluster already.
    contacts: Vec<u32>,
    links: Vec<u32>,
}

/// Whether a contact passes a blow straight on, when its bodies touch.
fn is_firm(contact: &Contact, stage: &Stage) -> bool {
    let [a, b] = contact.key.bodies().map(|body| &stage.solids.all[body as usize]);
    let pressed = contact.impulse > min(stage.tick.least_press(a), stage.tick.least_press(b));
    contact.kind != Kind::Sensor && (pressed || a.restitution == 0.0 && b.restitution == 0.0)
}

/// How far the gap at each point of a contact has grown between the step's start and `time`.
fn openings(contact: &Contact, time: f32, paths: &[Path], stage: &Stage) -> [f32; 2] {
    let [shift_a, shift_b] = contact.key.bodies().map(|body| {
        paths[body as usize].on_chord(time) - motion(stage.solids.all[body as usize].center, 0.0)
    });
    let along = contact.manifold.normal.dot((shift_b - shift_a).xy());
    contact.manifold.points.map(|point| point.opening(along, shift_a.z, shift_b.z))
}

/// Whether a contact's bodies touch at `time`.
fn touches(contact: &Contact, time: f32, paths: &[Path], stage: &Stage) -> bool {
    let [a, b] = contact.key.bodies().map(|body| stage.solids.all[body as usize].size);
    let mut points = contact.manifold.points.iter().zip(openings(contact, time, paths, stage));
    points.any(|(point, opening)| point.separation + opening <= stage.tick.graze(min(a, b)))
}

impl Backing {
    pub fn clear(&mut self) {
        (self.is_listed, self.spent) = (false, 0);
        self.stuck.clear();
    }

    /// Lets the bodies of a dead blow back each other for the rest of the step.
    pub fn stick(&mut self, blow: &Blow, time: f32, paths: &[Path], stage: &Stage) {
        let Blow { bodies, manifold, friction, .. } = *blow;
        let mut contact = Contact {
            key: Key::default().moved_to(bodies),
            manifold,
            friction,
            ..Contact::default()
        };
        if self.spent + self.stuck.len() >= MOST_IN_A_STEP || !is_firm(&contact, stage) {
            return;
        }
        let since_start = openings(&contact, time, paths, stage);
        for (point, opening) in contact.manifold.points.iter_mut().zip(since_start) {
            point.separation -= opening;
        }
        self.list(stage);
        let index = (stage.contacts.len() + self.stuck.len()) as u32;
        bodies.into_iter().for_each(|body| self.at_body.add(body, index));
        self.stuck.push(contact);
    }

    /// Whether anything may stand behind a body.
    #[inline]
    pub fn may_back(&mut self, body: u32, stage: &Stage) -> bool {
        let solid = &stage.solids.all[body as usize];
        let may_touch = solid.presses > 0 || solid.restitution == 0.0;
        !solid.fixed && (solid.jointed || may_touch && self.has_contacts(body, stage))
    }

    fn has_contacts(&mut self, body: u32, stage: &Stage) -> bool {
        self.list(stage);
        self.contacts_of(body, stage).next().is_some()
    }

    /// Lists each body's contacts, the first time that they are needed in a step.
    fn list(&mut self, stage: &Stage) {
        if !std::mem::replace(&mut self.is_listed, true) {
            let ends = stage.contacts.iter().map(|contact| contact.key.bodies());
            self.at_body.list_pairs(ends, stage.solids.all.len());
        }
    }

    /// A body's firm contacts and their indices, as far as they can be afforded.
    fn contacts_of<'a>(
        &'a self,
        body: u32,
        stage: &'a Stage,
    ) -> impl Iterator<Item = (u32, &'a Contact)> {
        let contact = |index: u32| {
            let stuck = || &self.stuck[index as usize - stage.contacts.len()];
            (index, stage.contacts.get(index as usize).unwrap_or_else(stuck))
        };
        let most = MOST_IN_A_STEP.saturating_sub(self.spent).min(MOST_IN_AN_IMPACT);
        let looked_at = self.at_body.of(body).take(4 * most).map(contact);
        looked_at.filter(|(_, contact)| is_firm(contact, stage)).take(most)
    }

    /// Adds to a cluster what backs its bodies, and what backs that in turn.
    pub fn add_to(
        &mut self,
        cluster: &mut Cluster,
        struck: &[[u32; 2]],
        time: f32,
        paths: &[Path],
        stage: &Stage,
    ) {
        let Stage { solids, tick, .. } = *stage;
        let pose = |cluster: &mut Cluster, body: u32| {
            if body == WORLD {
                return Pose { slot: GROUND, shift: Vec2::ZERO, turn: 0.0 };
            }
            let (solid, path) =
                (&solids.all[body as usize], paths[body as usize].from(time, tick.dt));
            let slot = cluster.slot(body, solid, path.velocity);
            Pose { slot, shift: path.pose.xy() - solid.center, turn: path.pose.z }
        };
        self.contacts.clear();
        self.links.clear();
        let mut next = 1;
        while let Some(&body) = cluster.motions.bodies.get(next) {
            next += 1;
            if !self.may_back(body, stage) {
                continue;
            }
            for index in stage.joints.at_body.of(body).take(MOST_IN_AN_IMPACT) {
                if admit(&mut self.links, index) {
                    let link = &stage.joints.links[index as usize];
                    let poses = link.bodies.map(|body| pose(cluster, body));
                    cluster.motions.begin();
                    link.firm_rows(poses, &cluster.motions, tick)
                        .for_each(|row| cluster.add_joint_row(row));
                }
            }
            let mut taken = std::mem::take(&mut self.contacts);
            self.list(stage);
            for (index, contact) in self.contacts_of(body, stage) {
                let bodies = contact.key.bodies();
                if !struck.contains(&bodies)
                    && touches(contact, time, paths, stage)
                    && admit(&mut taken, index)
                {
                    let slots = bodies.map(|body| pose(cluster, body).slot);
                    cluster.add_manifold(
                        slots,
                        &contact.manifold,
                        tick.drop,
                        contact.friction,
                        None,
                    );
                }
            }
            self.contacts = taken;
        }
        self.spent += self.contacts.len();
    }
}

/// Adds `index` to `taken` if it is new and there is room.
fn admit(taken: &mut Vec<u32>, index: u32) -> bool {
    let admitted = taken.len() < MOST_IN_AN_IMPACT && !taken.contains(&index);
    if admitted {
        taken.push(index);
    }
    admitted
}
