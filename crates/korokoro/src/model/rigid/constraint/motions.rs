//! The velocities that constraints work on. A body's place among them is its *slot*.

use super::super::sim::BodySim;
use super::Row;
use glam::{Vec3A, Vec4};
use wide::f32x4;

#[derive(Debug, Default)]
pub struct Motions {
    /// `[vx, vy, spin, inverse mass]`. Four such records are gathered by four loads and a transpose.
    pub velocities: Vec<f32x4>,
    pub inverse_inertias: Vec<f32>,
    pub bodies: Vec<u32>,
    /// The further parts of the rows that move more than two bodies.
    pub pieces: Vec<Row>,
}

#[inline(always)]
pub fn to_record(motion: Vec3A, fourth: f32) -> f32x4 {
    f32x4::from_array(motion.extend(fourth).to_array())
}

#[inline(always)]
pub fn from_record(record: f32x4) -> Vec3A {
    Vec3A::from_vec4(Vec4::from_array(record.to_array()))
}

impl Motions {
    pub fn clear(&mut self) {
        self.velocities.clear();
        self.inverse_inertias.clear();
        self.bodies.clear();
        self.pieces.clear();
    }

    /// Gives a body the next slot.
    #[inline]
    pub fn add(&mut self, index: u32, body: &BodySim, velocity: Vec3A) -> u32 {
        self.velocities.push(to_record(velocity, body.inverse_mass));
        self.inverse_inertias.push(body.inverse_inertia);
        self.bodies.push(index);
        self.bodies.len() as u32 - 1
    }

    #[inline]
    pub fn velocity(&self, slot: u32) -> Vec3A {
        from_record(self.velocities[slot as usize])
    }

    #[inline]
    pub fn inverse_mass(&self, slot: u32) -> f32 {
        self.velocities[slot as usize].as_array()[3]
    }
}
