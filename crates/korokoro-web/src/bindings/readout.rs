//! Questions to a world. An answer of several numbers crosses as one array.
//!
//! Zero is added to a normal or a reading to turn −0 into 0, which JavaScript would show and compare apart.

use super::items::bits_of;
use super::{Result, WorldCell};
use korokoro::{BodyId, Contact, Force};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl WorldCell {
    pub fn time(&self) -> f64 {
        self.world().time()
    }

    pub fn time_step(&self) -> f64 {
        self.world().time_step()
    }

    pub fn hash(&self) -> u64 {
        self.world().hash()
    }

    /// x and y.
    pub fn gravity(&self) -> Vec<f32> {
        self.world().gravity().to_array().into()
    }

    /// Kinetic, rotational, potential, spring and total.
    pub fn energy(&self) -> Vec<f64> {
        let energy = self.world().energy();
        vec![energy.kinetic, energy.rotational, energy.potential, energy.spring, energy.total]
    }

    /// x, y and angular.
    pub fn momentum(&self) -> Vec<f64> {
        let momentum = self.world().momentum();
        vec![momentum.x, momentum.y, momentum.angular]
    }

    /// x, y and angle for each body.
    pub fn poses(&self) -> Vec<f32> {
        let world = self.world();
        let mut poses = Vec::with_capacity(world.body_count());
        poses.extend(world.poses());
        poses.into_flattened()
    }

    /// x, y, vx, vy and mass.
    pub fn center_of_mass(&self) -> Vec<f64> {
        let center = self.world().center_of_mass();
        vec![center.x, center.y, center.vx, center.vy, center.mass]
    }

    /// The ids of a and b, x, y, nx, ny, impulse and friction impulse for each contact.
    pub fn contacts(&self) -> Vec<f64> {
        let mut numbers = Vec::new();
        self.world().contacts(
            |Contact { a, b, point, normal, impulse, friction_impulse, .. }| {
                let details = [point.x, point.y, normal.x, normal.y, impulse, friction_impulse];
                push_row(&mut numbers, [a.to_bits(), b.to_bits()], &details);
            },
        );
        numbers
    }

    /// The kind, the id of what exerts it or else `u32::MAX`, x, y, fx, fy and torque for each force.
    pub fn forces(&self, id: u32) -> Result<Vec<f64>> {
        let mut numbers = Vec::new();
        for force in self.world().forces(BodyId::from_bits(id))? {
            let Force { kind, by, point, force, torque, .. } = force;
            let ids = [kind as u32, by.and_then(bits_of).unwrap_or(u32::MAX)];
            push_row(&mut numbers, ids, &[point.x, point.y, force.x, force.y, torque]);
        }
        Ok(numbers)
    }

    pub fn touching(&self, id: u32) -> Result<Vec<u32>> {
        Ok(self.world().touching(BodyId::from_bits(id))?.into_iter().map(BodyId::to_bits).collect())
    }

    /// The reading at an index of `READINGS` in `js/entry.js`, or NaN if there is none.
    pub fn reading(&self, id: u32, index: usize) -> f32 {
        self.world().last_known_reading(id, index).map_or(f32::NAN, |value| value + 0.0)
    }
}

/// A part's index as it crosses: −1 for a body that is not a compound.
pub(super) fn part_number(part: Option<usize>) -> f64 {
    part.map_or(-1.0, |index| index as f64)
}

fn push_row(numbers: &mut Vec<f64>, ids: [u32; 2], details: &[f32]) {
    numbers.extend_from_slice(&ids.map(f64::from));
    numbers.extend(details.iter().map(|&value| f64::from(value + 0.0)));
}
