//! Questions to a world. An answer of several numbers crosses as one array.
//!
//! Zero is added to a normal to turn −0 into 0, which JavaScript would show and compare apart.

use super::{Result, WorldCell};
use korokoro::{BodyId, Contact, Vec2};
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

    /// x, y, nx, ny and impulse for each contact.
    pub fn contacts(&self) -> Vec<f32> {
        let mut numbers = Vec::new();
        self.world().contacts(|Contact { point, normal, impulse, .. }| {
            numbers.extend_from_slice(&[point.x, point.y, normal.x + 0.0, normal.y + 0.0, impulse]);
        });
        numbers
    }

    pub fn bodies_at(&self, x: f32, y: f32) -> Result<Vec<u32>> {
        Ok(self.world().bodies_at(Vec2::new(x, y))?.into_iter().map(BodyId::to_bits).collect())
    }

    /// The body's id, x, y, nx, ny and fraction, or nothing.
    pub fn raycast(&self, x1: f32, y1: f32, x2: f32, y2: f32) -> Result<Vec<f64>> {
        let hit = self.world().raycast(Vec2::new(x1, y1), Vec2::new(x2, y2))?;
        Ok(hit.map_or(Vec::new(), |hit| {
            let (point, normal) = (hit.point.as_dvec2(), hit.normal.as_dvec2() + 0.0);
            let (id, fraction) = (hit.body.to_bits().into(), hit.fraction.into());
            vec![id, point.x, point.y, normal.x, normal.y, fraction]
        }))
    }
}
