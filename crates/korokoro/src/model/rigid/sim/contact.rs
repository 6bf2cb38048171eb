//! Pairs of colliders that touch or nearly do, and pairs that have struck each other.

use super::super::tuning::{PUSHED_IN, SPECULATIVE_DISTANCE, SUBSTEPS, TOUCHING};
use super::Pair;
use crate::collide::Manifold;
use crate::math::{max, min};
use glam::Vec2;

/// One number for a pair of indices, which sorts by the lower and then by the higher.
#[inline(always)]
pub fn pair_key([a, b]: [u32; 2]) -> u64 {
    u64::from(a.min(b)) << 32 | u64::from(a.max(b))
}

/// The two indices of a [`pair_key`].
#[inline(always)]
pub fn pair_of(key: u64) -> [u32; 2] {
    [(key >> 32) as u32, key as u32]
}

/// What a contact needs of the solver.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum ContactKind {
    /// One point, which no turning of either body moves along the normal.
    #[default]
    Round,
    OnePoint,
    TwoPoints,
    /// The same two, with the normal and the levers following the bodies from substep to substep.
    TrackedPoint,
    TrackedPoints,
    /// Nothing: it only reports.
    Sensor,
}

impl ContactKind {
    #[inline(always)]
    pub fn is_tracked(self) -> bool {
        matches!(self, Self::TrackedPoint | Self::TrackedPoints)
    }
}

/// Two colliders that may strike each other, or of which one may enter the other, during the step.
#[derive(Debug, Clone, Copy)]
pub struct SweptPair {
    pub colliders: [u32; 2],
    /// Whether they have no contact, so that any meeting of theirs is an impact.
    pub expected: bool,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Contact {
    /// A is the one that was added first.
    pub colliders: [u32; 2],
    pub bodies: [u32; 2],
    pub manifold: Manifold,
    pub friction: f32,
    /// See [`Pair::size`](super::Pair::size).
    pub size: f32,
    /// Overlap that no load has made, such as one that the bodies were born with. The solver does
    /// not see it, so it never becomes speed; the bodies are moved out of it instead.
    pub ignored_overlap: f32,
    /// The least gap that the solver saw when it had finished.
    pub end_gap: f32,
    /// The force at each point, and of friction, at the end of the step. The next starts from them.
    pub normal_force: [f32; 2],
    pub friction_force: f32,
    /// The momentum passed along the normal and along the tangent during the step.
    pub impulse: f32,
    pub friction_impulse: f32,
    /// All that B was given in the latest solve, in the world's frame.
    pub world_impulse: Vec2,
    /// How far the bodies have moved since the manifold was found.
    pub staleness: f32,
    /// The substeps that its island last took, which set how stiff it was.
    pub substeps: u16,
    pub kind: ContactKind,
    pub touching: bool,
    pub is_in_heap: bool,
    /// Whether it holds just one end of an edge, because the other is about to land in an impact.
    pub is_pivot: bool,
}

impl Contact {
    /// A contact with no history.
    #[inline(always)]
    pub fn new(colliders: [u32; 2], pair: Pair, manifold: Manifold) -> Self {
        let (bodies, size, friction) = (pair.body_indices(), pair.size(), pair.friction());
        let touching = pair.distance(&manifold) <= TOUCHING * size;
        let is_in_heap = pair.is_in_heap();
        Self {
            colliders,
            bodies,
            manifold,
            friction,
            size,
            touching,
            is_in_heap,
            ..Self::default()
        }
    }

    /// Warm starts from the pair's last contact. If there was none, all of the overlap is ignored.
    #[inline(always)]
    pub fn take_over_from(&mut self, old: Option<&Contact>, pair: Pair) {
        self.ignored_overlap = self.overlap();
        if let Some(old) = old.filter(|old| (old.force() + old.friction_force).is_finite()) {
            self.inherit(old);
            self.touching |= old.still_touches(pair.distance(&self.manifold));
        }
    }

    #[inline(always)]
    pub fn key(&self) -> u64 {
        u64::from(self.colliders[0]) << 32 | u64::from(self.colliders[1])
    }

    #[inline(always)]
    pub fn overlap(&self) -> f32 {
        max(-self.manifold.separation(), 0.0)
    }

    #[inline(always)]
    pub fn force(&self) -> f32 {
        self.normal_force[0] + self.normal_force[1]
    }

    /// Hysteresis: a pair that touches goes on touching until the gap is clear, so that it does not
    /// part and hit in every step.
    #[inline(always)]
    pub fn still_touches(&self, distance: f32) -> bool {
        self.touching & (distance < 0.5 * SPECULATIVE_DISTANCE * self.size)
    }

    /// Takes over the forces that the same pair had a moment ago.
    #[inline(always)]
    pub fn inherit_forces(&mut self, old: &Contact) {
        self.friction_force = old.friction_force;
        self.normal_force = if self.manifold.has_two_points {
            let [first, second] = &old.manifold.points;
            let to_second = Vec2::new(
                self.manifold.successor_of(first) as f32,
                self.manifold.successor_of(second) as f32,
            );
            let forces = Vec2::from(old.normal_force);
            [forces.dot(1.0 - to_second), forces.dot(to_second)]
        } else {
            [old.force(), 0.0]
        };
    }

    /// Takes over the forces and the ignored overlap.
    #[inline(always)]
    pub fn inherit(&mut self, old: &Contact) {
        self.inherit_forces(old);
        self.substeps = old.substeps;
        // A write, an impact or a neighbour's depenetration may have pushed them further in.
        let unexplained = self.overlap() + min(old.end_gap, 0.0);
        let effort =
            if self.is_in_heap { 1.0 } else { max(f32::from(old.substeps) / SUBSTEPS as f32, 1.0) };
        let pushed_in = (unexplained - old.ignored_overlap) * effort > PUSHED_IN * self.size;
        self.ignored_overlap =
            if pushed_in { unexplained } else { min(old.ignored_overlap, self.overlap()) };
    }

    /// With more substeps the contact is stiffer, so the same force explains less of its overlap.
    /// The rest is ignored from now on, or it would throw the bodies apart.
    #[inline(always)]
    pub fn set_substeps(&mut self, substeps: u16) {
        let old = std::mem::replace(&mut self.substeps, substeps);
        if old < substeps {
            let ratio = f32::from(old) / f32::from(substeps);
            self.ignored_overlap +=
                max(self.overlap() - self.ignored_overlap, 0.0) * (1.0 - ratio * ratio);
        }
    }

    /// Makes it hold only the point at `index`.
    #[inline(always)]
    pub fn pivot_on(&mut self, index: usize) {
        let manifold = &mut self.manifold;
        let [first, second] = manifold.points;
        manifold.points = [if index == 0 { first } else { second }; 2];
        manifold.clipped = 0b11 * (manifold.clipped >> index & 1);
        self.is_pivot = true;
    }
}

/// An impact that has happened, or a body that has entered a sensor.
#[derive(Debug, Clone, Copy)]
pub struct ImpactRecord {
    pub bodies: [u32; 2],
    /// The parts' indices, for bodies that are compounds.
    pub parts: [u8; 2],
    pub senses: bool,
    pub point: Vec2,
    pub normal: Vec2,
    pub impulse: f32,
    pub friction_impulse: f32,
    /// Seconds into the step.
    pub time: f32,
    /// Whether they were certainly apart just before: it is a bounce, or the entry to a sensor.
    pub is_fresh: bool,
}
