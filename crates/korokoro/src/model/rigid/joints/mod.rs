//! Joints, and the pointer's grip, within the solver's substeps.

mod order;
mod rows;

use super::adjacency::Adjacency;
use super::direct::Direct;
use super::filter::pair_number;
use super::row::Row;
use super::solids::{Solid, Solids};
use super::solver::motions::{GROUND, Motions, record, split};
use super::tuning::Tick;
use crate::body::{Body, BodyId};
use crate::joint::{JointId, JointKind};
use crate::math::{clamp, max, min, rotation};
use crate::model::Step;
use glam::Vec2;
pub(super) use rows::Pose;
use rows::{ROWS, rows};

/// In place of a body's index: the world itself.
pub(super) const WORLD: u32 = u32::MAX;

/// The forces that a joint ended the last step with.
pub(super) type Strain = (JointId, [f32; ROWS]);

#[derive(Debug, Clone, Copy)]
enum Tie {
    Joint(JointKind),
    Grip,
}

/// A joint as it lies at the start of the step. Each pair is the base's and then the rider's.
#[derive(Debug, Clone)]
pub(super) struct Link {
    tie: Tie,
    /// Its joint's index, or one past the last for the grip.
    joint: usize,
    pub bodies: [u32; 2],
    slots: [u32; 2],
    /// From the base's centre to the rider's.
    offset: Vec2,
    arms: [Vec2; 2],
    angles: [f32; 2],
    /// The smaller size, and the greater extent and mass, of its moving bodies.
    size: f32,
    reach: f32,
    mass: f32,
    /// The most joints that either of them has.
    crowd: f32,
    mending: f32,
    impulses: [f32; ROWS],
}

#[derive(Debug, Default)]
pub(super) struct Joints {
    /// The base and rider of each of the world's joints.
    pub ends: Vec<[u32; 2]>,
    /// Sorted [`pair_number`]s of the bodies that must not collide.
    pub joined: Vec<u64>,
    /// The joints that have an active moving body.
    pub links: Vec<Link>,
    pub at_body: Adjacency,
    order: order::Order,
    /// [`ROWS`] for each link, in the solver's order.
    rows: Vec<Row>,
    /// The slots that have a joint.
    slots: Vec<u32>,
    counts: Vec<u32>,
    direct: Direct,
}

impl Link {
    fn moving_bodies(&self, solids: &Solids) -> impl Iterator<Item = u32> {
        let moves = |body: &u32| solids.all.get(*body as usize).is_some_and(|solid| !solid.fixed);
        self.bodies.into_iter().filter(moves)
    }

    /// Whether it must be kept awake, because a motor or the pointer is at work.
    pub fn is_driven(&self) -> bool {
        match self.tie {
            Tie::Joint(JointKind::Hinge { drive, .. } | JointKind::Slider { drive, .. }) => {
                drive.motor_speed.is_some_and(|speed| speed != 0.0)
            }
            tie => matches!(tie, Tie::Grip),
        }
    }

    /// The rows that stand firm against a blow, when the bodies are at `poses`. Springs, motors
    /// and slack ropes give no impulse in an instant.
    pub fn firm_rows(
        &self,
        poses: [Pose; 2],
        motions: &Motions,
        tick: Tick,
    ) -> impl Iterator<Item = Row> + use<> {
        let gives = matches!(self.tie, Tie::Grip | Tie::Joint(JointKind::Spring { .. }));
        let rows = rows(self, poses, [0.0; ROWS], motions, tick);
        rows.into_iter().zip(self.impulses).filter_map(move |(row, impulse)| {
            let unbounded = usize::from(row.low == f32::MIN) + usize::from(row.high == f32::MAX);
            (!gives && unbounded + usize::from(impulse != 0.0) >= 2).then_some(row)
        })
    }
}

impl Joints {
    /// Finds the bodies of every joint, and brings `strains` into line with the joints.
    pub fn survey(&mut self, step: &Step, strains: &mut Vec<Strain>) {
        let index = |id: BodyId| step.bodies.partition_point(|body| body.id < id) as u32;
        self.ends.clear();
        self.joined.clear();
        for joint in step.joints {
            let a = index(joint.a);
            let ends = joint.b.map_or([WORLD, a], |b| [a, index(b)]);
            self.ends.push(ends);
            if !joint.collide {
                self.joined.push(pair_number(ends));
            }
        }
        self.joined.sort_unstable();
        let mut joints = step.joints.iter().peekable();
        strains.retain(|(id, _)| joints.next_if(|joint| joint.id == *id).is_some());
        strains.extend(joints.map(|joint| (joint.id, [0.0; ROWS])));
    }

    /// Makes a link of the grip, and of each joint that is awake.
    pub fn link(&mut self, step: &Step, solids: &Solids, strains: &[Strain], tick: Tick) {
        self.links.clear();
        self.at_body.clear();
        let joints = step.joints.iter().zip(&self.ends).map(|(joint, &ends)| {
            let anchors = [joint.anchor_a, joint.anchor_b];
            (
                Tie::Joint(joint.kind),
                ends,
                if joint.b.is_some() { anchors } else { [anchors[1], anchors[0]] },
            )
        });
        let grip = step
            .grip
            .map(|grip| (Tie::Grip, [WORLD, grip.body as u32], [grip.target, grip.anchor]));
        for (joint, (tie, bodies, anchors)) in joints.chain(grip).enumerate() {
            let forces = strains.get(joint).map_or([0.0; ROWS], |strain| strain.1);
            let mut link = Link {
                tie,
                joint,
                bodies,
                slots: [GROUND; 2],
                offset: Vec2::ZERO,
                arms: [Vec2::ZERO; 2],
                angles: [0.0; 2],
                size: f32::MAX,
                reach: 0.0,
                mass: 0.0,
                crowd: 0.0,
                mending: rows::MENDING,
                impulses: forces.map(|force| force * tick.substep()),
            };
            let mut centers = anchors;
            for (end, index) in bodies.into_iter().enumerate().filter(|&(_, body)| body != WORLD) {
                let (body, solid) = (&step.bodies[index as usize], &solids.all[index as usize]);
                centers[end] = solid.center;
                link.attach(end, anchors[end], body, solid);
            }
            link.offset = centers[1] - centers[0];
            if link.mass > 0.0 {
                link.moving_bodies(solids)
                    .for_each(|body| self.at_body.add(body, self.links.len() as u32));
                self.links.push(link);
            }
        }
    }

    /// Gives the links their slots and their order.
    pub fn prepare(&mut self, solids: &Solids, slots: &[u32]) {
        self.slots.clear();
        self.counts.clear();
        self.order.assemblies.clear();
        self.order.links.clear();
        if self.links.is_empty() {
            return;
        }
        self.counts.resize(solids.active.len() + 1, 0);
        for link in &mut self.links {
            link.slots =
                link.bodies.map(|body| if body == WORLD { GROUND } else { slots[body as usize] });
            for slot in link.slots.into_iter().filter(|&slot| slot != GROUND) {
                self.counts[slot as usize] += 1;
                if self.counts[slot as usize] == 1 {
                    self.slots.push(slot);
                }
            }
        }
        for link in &mut self.links {
            let [a, b] = link.slots.map(|slot| self.counts[slot as usize]);
            link.crowd = a.max(b) as f32;
        }
        self.order.find(&self.links, &self.at_body, solids);
        for net in self.order.assemblies.iter().filter(|assembly| assembly.is_net) {
            // Taken in turn, each joint is as stiff as it can be only if it mends all that it can.
            self.order.links[net.links.clone()]
                .iter()
                .for_each(|&index| self.links[index as usize].mending = 1.0);
        }
    }

    /// Moves jointed bodies on by `seconds`.
    ///
    /// Half a substep's lead before the substeps, taken back after them, puts each impulse in the
    /// middle of its move. That makes the method second order, and the energy read at the end true.
    pub fn lead(&self, motions: &mut Motions, seconds: f32) {
        for slot in self.slots.iter().map(|&slot| slot as usize) {
            let (velocity, spin) = split(motions.velocities[slot]);
            motions.shifts[slot] += record(velocity * seconds, spin * seconds);
        }
    }

    /// Makes this substep's rows, and applies the last substep's impulses along them.
    pub fn aim(&mut self, motions: &mut Motions, tick: Tick) {
        self.rows.clear();
        for assembly in &self.order.assemblies {
            for &index in &self.order.links[assembly.links.clone()] {
                let link = &self.links[index as usize];
                let poses = link.slots.map(|slot| {
                    let (shift, turn) = split(motions.shifts[slot as usize]);
                    Pose { slot, shift, turn }
                });
                // Joints that are taken in turn would overshoot if they began from the last
                // impulse.
                let warmth = if assembly.is_net { 0.0 } else { 1.0 };
                let rows = rows(link, poses, link.impulses, motions, tick).into_iter();
                self.rows.extend(rows.zip(link.impulses).map(|(row, last)| Row {
                    impulse: clamp(last * warmth, row.low, row.high),
                    ..row
                }));
            }
        }
        for row in self.rows.iter().filter(|row| row.impulse != 0.0) {
            row.apply(row.impulse, motions);
        }
    }

    pub fn solve(&mut self, motions: &mut Motions) {
        for assembly in &self.order.assemblies {
            let rows = &mut self.rows[assembly.links.start * ROWS..assembly.links.end * ROWS];
            if assembly.is_net {
                // Going one way only would turn the error round as well as shrink it, and a net
                // would shake itself apart. There and back again is symmetric, and only shrinks it.
                let count = assembly.links.len();
                for link in (0..count).chain((0..count - 1).rev()) {
                    self.direct.solve(&mut rows[link * ROWS..][..ROWS], motions);
                }
            } else {
                self.direct.solve(rows, motions);
            }
        }
        for (&index, rows) in self.order.links.iter().zip(self.rows.as_chunks::<ROWS>().0) {
            self.links[index as usize].impulses = rows.map(|row| row.impulse);
        }
    }

    /// Keeps the joints' forces for the next step.
    pub fn remember(&self, strains: &mut [Strain], tick: Tick) {
        for link in &self.links {
            if let Some((_, forces)) = strains.get_mut(link.joint) {
                for (force, impulse) in forces.iter_mut().zip(link.impulses) {
                    *force += (impulse / tick.substep() - *force) * tick.trust();
                }
            }
        }
    }
}

impl Link {
    fn attach(&mut self, end: usize, anchor: Vec2, body: &Body, solid: &Solid) {
        self.arms[end] = rotation(body.angle).rotate(anchor - body.pivot());
        self.angles[end] = body.angle;
        if !solid.fixed && !solid.still {
            self.size = min(self.size, solid.size);
            self.reach = max(self.reach, max(solid.size, solid.swing));
            self.mass = max(self.mass, body.mass);
        }
    }
}
