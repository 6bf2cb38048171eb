//! What stands behind a struck body: the contacts that hold it up, and its joints.
//!
//! Bouncy bodies that merely touch are no backing. They pass a blow on by one impact after
//! another, as the balls of a cradle do.

use super::super::adjacency::Adjacency;
use super::super::contact::{Contact, Kind};
use super::super::joints::{Pose, WORLD};
use super::super::path::{Path, motion};
use super::super::solver::motions::GROUND;
use super::Stage;
use super::cluster::Cluster;
use crate::collide::Point;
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

/// Whether a contact's bodies touch at `time`.
fn touches(contact: &Contact, time: f32, paths: &[Path], stage: &Stage) -> bool {
    let [(a, shift_a), (b, shift_b)] = contact.key.bodies().map(|body| {
        let solid = &stage.solids.all[body as usize];
        (solid, paths[body as usize].on_chord(time) - motion(solid.center, 0.0))
    });
    let along = contact.manifold.normal.dot((shift_b - shift_a).xy());
    let gap = |point: &Point| point.separation + point.opening(along, shift_a.z, shift_b.z);
    contact
        .manifold
        .points()
        .iter()
        .any(|point| gap(point) <= stage.tick.graze(min(a.size, b.size)))
}

impl Backing {
    pub fn clear(&mut self) {
        (self.is_listed, self.spent) = (false, 0);
    }

    /// Whether anything may stand behind a body.
    #[inline]
    pub fn may_back(&mut self, body: u32, stage: &Stage) -> bool {
        let solid = &stage.solids.all[body as usize];
        let may_touch = solid.presses > 0 || solid.restitution == 0.0;
        !solid.fixed
            && (solid.jointed || may_touch && self.contacts_of(body, stage).next().is_some())
    }

    fn contacts_of(&mut self, body: u32, stage: &Stage) -> impl Iterator<Item = u32> {
        if !std::mem::replace(&mut self.is_listed, true) {
            self.at_body.clear();
            for (index, contact) in
                stage.contacts.iter().enumerate().filter(|(_, each)| is_firm(each, stage))
            {
                contact
                    .key
                    .bodies()
                    .into_iter()
                    .for_each(|body| self.at_body.add(body, index as u32));
            }
        }
        self.at_body.of(body).take(MOST_IN_A_STEP.saturating_sub(self.spent).min(MOST_IN_AN_IMPACT))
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
            for index in self.contacts_of(body, stage) {
                let contact = &stage.contacts[index as usize];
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
