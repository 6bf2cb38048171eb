//! The velocities and displacements that the solver works on.
//!
//! Each is one record of four lanes, so four bodies are gathered by four loads and a transpose.

use super::super::solids::Solid;
use glam::Vec2;
use wide::f32x4;

/// The slot of everything that does not move.
pub(in super::super) const GROUND: u32 = 0;

#[derive(Debug, Default)]
pub(in super::super) struct Motions {
    /// `[vx, vy, spin, inverse mass]` for each slot.
    pub velocities: Vec<f32x4>,
    /// `[x, y, angle, unused]`: how far each slot has moved in this step.
    pub shifts: Vec<f32x4>,
    /// What each velocity was before this substep's gravity and contact impulses.
    pub baselines: Vec<f32x4>,
    pub inverse_inertias: Vec<f32>,
    /// The body in each slot.
    pub bodies: Vec<u32>,
}

/// A record's linear and angular parts.
pub(in super::super) fn split(record: f32x4) -> (Vec2, f32) {
    let [x, y, angular, _] = record.to_array();
    (Vec2::new(x, y), angular)
}

pub(in super::super) fn record(linear: Vec2, angular: f32) -> f32x4 {
    f32x4::from_array([linear.x, linear.y, angular, 0.0])
}

impl Motions {
    /// Leaves only the ground.
    pub fn clear(&mut self) {
        self.velocities.clear();
        self.inverse_inertias.clear();
        self.bodies.clear();
        self.add(u32::MAX, &Solid::default(), Vec2::ZERO, 0.0);
    }

    /// Gives a body the next slot.
    #[inline]
    pub fn add(&mut self, body: u32, solid: &Solid, velocity: Vec2, spin: f32) -> u32 {
        self.velocities.push(f32x4::from_array([velocity.x, velocity.y, spin, solid.inverse_mass]));
        self.inverse_inertias.push(solid.inverse_inertia);
        self.bodies.push(body);
        self.bodies.len() as u32 - 1
    }

    /// Starts every slot from where it is, once all have been added.
    pub fn begin(&mut self) {
        self.baselines.clone_from(&self.velocities);
        self.shifts.clear();
        self.shifts.resize(self.velocities.len(), f32x4::ZERO);
    }

    pub fn inverse_mass(&self, slot: u32) -> f32 {
        self.velocities[slot as usize].as_array()[3]
    }

    /// Applies last substep's gravity and contact impulses again, as the first guess for this one.
    /// Their sum is just the change in velocity, so no contact need be visited.
    pub fn repeat_impulses(&mut self) {
        for (velocity, baseline) in self.velocities.iter_mut().zip(&mut self.baselines) {
            (*velocity, *baseline) = (*velocity + (*velocity - *baseline), *velocity);
        }
    }

    /// `shift += velocity · seconds`
    pub fn drift(&mut self, seconds: f32) {
        for (shift, velocity) in self.shifts.iter_mut().zip(&self.velocities) {
            *shift += *velocity * seconds;
        }
    }
}

/// Reads the records in four slots, as one vector for each of their fields.
#[inline(always)]
pub(super) fn gather(records: &[f32x4], slots: [u32; 4]) -> [f32x4; 4] {
    let [a, b, c, d] = slots;
    let at = |slot: u32| records[slot as usize];
    f32x4::transpose([at(a), at(b), at(c), at(d)])
}

/// The reverse of [`gather`].
#[inline(always)]
pub(super) fn scatter(records: &mut [f32x4], slots: [u32; 4], fields: [f32x4; 4]) {
    for (slot, record) in slots.into_iter().zip(f32x4::transpose(fields)) {
        records[slot as usize] = record;
    }
}
