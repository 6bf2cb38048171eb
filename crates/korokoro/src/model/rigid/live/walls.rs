//! The paths of the fixed bodies whose velocities are formulas.

use super::super::sim::Sim;
use super::super::tuning::SUBSTEPS;
use super::coast;
use crate::body::Body;
use crate::model::{Live, LiveFormula};
use glam::{Vec3A, Vec3Swizzles};

/// In order of body.
#[derive(Debug, Default)]
pub(in super::super) struct Walls(Vec<Wall>);

#[derive(Debug, Default)]
struct Wall {
    body: u32,
    /// How far it has come: by the end of the last substep, and by the middle of the step.
    shift: Vec3A,
    halfway: Vec3A,
    velocity: Vec3A,
    acceleration: Vec3A,
}

fn drives(formula: &LiveFormula) -> bool {
    formula.field.joint.is_none() && !formula.field.pushes()
}

impl Walls {
    /// Follows the formulas by the midpoint method. Each wall is then given the parabola through its
    /// places at the start, the middle and the end of the step.
    pub(super) fn plan(&mut self, live: &mut Live, bodies: &mut [Body], dt: f32) {
        self.0.clear();
        for &LiveFormula { body, .. } in live.formulas.iter().filter(|formula| drives(formula)) {
            if self.0.last().is_none_or(|last| last.body != body) {
                let [_, velocity] = coast(&bodies[body as usize], 0.0);
                self.0.push(Wall { body, velocity, ..Wall::default() });
            }
        }
        let h = dt / SUBSTEPS as f32;
        for substep in 0..if self.0.is_empty() { 0 } else { SUBSTEPS } {
            // The first round finds the way to the middle of the substep, and the second the velocity there.
            (0..2).for_each(|_| self.take_velocities(live, bodies, (substep as f32 + 0.5) * h, h));
            for wall in &mut self.0 {
                wall.shift += wall.velocity * h;
                if 2 * (substep + 1) == SUBSTEPS {
                    wall.halfway = wall.shift;
                }
            }
        }
        for wall in &mut self.0 {
            let body = &mut bodies[wall.body as usize];
            let [first, second] =
                [wall.halfway, wall.shift - wall.halfway].map(|at| at / (dt / 2.0));
            // A part that has not changed is kept as it is, free of rounding.
            let is_steady = (second - first).abs().cmple(first.abs() * 1e-6);
            wall.acceleration =
                Vec3A::select(is_steady, Vec3A::ZERO, (second - first) / (dt / 2.0));
            wall.velocity =
                Vec3A::select(is_steady, wall.velocity, first - wall.acceleration * (dt / 4.0));
            body.set_rates(wall.velocity.xy().as_dvec2(), wall.velocity.z.into());
        }
    }

    /// Works out each velocity at `seconds`, which is the middle of a substep of length `h`.
    fn take_velocities(&mut self, live: &mut Live, bodies: &[Body], seconds: f32, h: f32) {
        for formula in 0..live.formulas.len() {
            let own = &live.formulas[formula];
            let (Some(at), place) =
                (self.find(own.body).filter(|_| drives(own)), own.field.place())
            else {
                continue;
            };
            let motions = |body: u32| match self.find(body).map(|at| &self.0[at]) {
                Some(wall) => [wall.shift + wall.velocity * (h / 2.0), wall.velocity],
                None => coast(&bodies[body as usize], seconds),
            };
            self.0[at].velocity[place] = live.value(formula, seconds, &motions);
        }
    }

    fn find(&self, body: u32) -> Option<usize> {
        self.0.binary_search_by_key(&body, |wall| wall.body).ok()
    }

    /// Those that move in this step.
    pub(super) fn moving(&self) -> impl Iterator<Item = u32> {
        let moves = |wall: &&Wall| wall.velocity != Vec3A::ZERO || wall.acceleration != Vec3A::ZERO;
        self.0.iter().filter(moves).map(|wall| wall.body)
    }

    /// Gives the walls' records their accelerations, once their velocities have been read.
    pub fn accelerate(&self, sim: &mut Sim) {
        for wall in &self.0 {
            sim.bodies[wall.body as usize].acceleration = wall.acceleration;
        }
    }
}
