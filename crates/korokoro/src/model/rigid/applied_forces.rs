//! The forces of `World::apply_force`, which last for one step.
//!
//! The world applies such a force as a *kick*, `Δv = F · dt / m`, at the start of the step. That is
//! the symplectic Euler method, under which a scripted spring or orbit keeps its energy. But static
//! friction can cancel only a steady force, and not a kick. So for a body at rest, the kick is
//! undone and the force is spread over the step. If the body does move, it goes as far as the kick
//! would have taken it.

use super::context::StepContext;
use super::islands::Islands;
use super::sim::{Impulse, Path, Sim, motion};
use crate::ForceKind;
use crate::body::Body;
use crate::math::clamp;
use crate::model::Step;
use glam::{Vec2, Vec3A, Vec3Swizzles};

#[derive(Debug, Default)]
pub(super) struct AppliedForces {
    forces: Vec<AppliedForce>,
    /// The length of the world's step.
    seconds: f32,
    /// Whether a part of that step has been taken.
    has_begun: bool,
}

#[derive(Debug, Clone, Copy)]
struct AppliedForce {
    body: u32,
    /// The velocity that it gives over the world's step.
    kick: Vec3A,
    /// Whether the body had the kick before the step began, and whether it is being spread.
    is_given: bool,
    is_spread: bool,
}

impl AppliedForces {
    pub fn push(&mut self, body: u32, kick: Vec3A) {
        self.forces.push(AppliedForce { body, kick, is_given: true, is_spread: false });
    }

    /// Enters the forces in the ledger, and forgets them.
    pub fn finish(&mut self, sim: &mut Sim, bodies: &[Body]) {
        for AppliedForce { body: index, kick, is_given, .. } in self.forces.drain(..) {
            let body = &bodies[index as usize];
            let given = kick * motion(Vec2::splat(body.mass), body.inertia);
            sim.enter(&[Impulse::on(index, ForceKind::Applied, given)]);
            if is_given {
                sim.histories[index as usize].gain += kick;
            }
        }
    }

    /// Sums the forces on each body, and takes back the kicks of those that were at rest.
    pub fn begin(&mut self, sim: &Sim, step: &mut Step) {
        (self.seconds, self.has_begun) = (step.dt, false);
        self.forces.sort_unstable_by_key(|force| force.body);
        self.forces.dedup_by(|later, first| {
            let is_same_body = later.body == first.body;
            if is_same_body {
                first.kick += later.kick;
            }
            is_same_body
        });
        for force in &mut self.forces {
            let (body, record) =
                (&mut step.bodies[force.body as usize], &sim.bodies[force.body as usize]);
            let before = motion(body.velocity, body.spin) - force.kick;
            force.is_spread =
                record.surface_reach_of(before) <= 0.1 * record.surface_reach_of(force.kick);
            force.is_given = !force.is_spread;
            if force.is_spread {
                (body.velocity, body.spin) = (before.xy(), before.z);
            }
        }
    }

    /// Counts the forces among the bodies' own accelerations.
    pub fn add_to(&self, sim: &mut Sim, context: StepContext) {
        for force in &self.forces {
            let (body, acceleration) =
                (&mut sim.bodies[force.body as usize], force.kick / self.seconds);
            body.acceleration_scale =
                (body.acceleration + acceleration).xy().length().max(body.acceleration_scale);
            if body.loaded_contacts == 0 {
                body.expected_acceleration += acceleration.xy();
            }
            if force.is_spread {
                body.acceleration += acceleration;
                body.travel += force.kick.xy() * context.dt;
                sim.paths[force.body as usize] = Path::free(body, context.dt);
            }
        }
    }

    /// A kick moves a body by `Δv · dt`, and a steady force by `Δv · dt / 2`. This adds the missing
    /// half, for the share of the force that contacts and joints have not cancelled.
    pub fn adjust_paths(&mut self, sim: &mut Sim, islands: &Islands, context: StepContext) {
        let is_first_part = !std::mem::replace(&mut self.has_begun, true);
        for force in self.forces.iter_mut().filter(|force| force.is_spread) {
            let (path, history) =
                (&mut sim.paths[force.body as usize], &sim.histories[force.body as usize]);
            let mut kick = force.kick;
            if is_first_part && islands.of(force.body).is_none() {
                // It has no contact or joint to cancel the force, so it gets the plain kick.
                path.accelerate(-kick / self.seconds, context.dt);
                path.kick(kick);
                force.is_spread = false;
                continue;
            }
            if history.pushed || sim.bodies[force.body as usize].jointed {
                let gain = path.from(context.dt, context.dt).velocity - history.start_velocity;
                let gain = gain * (self.seconds / context.dt);
                let share =
                    kick.xy().dot(gain.xy()) / (gain.xy().length_squared() + f32::MIN_POSITIVE);
                kick = gain * clamp(share, 0.0, 1.0);
            }
            path.drift += kick / 2.0;
        }
    }
}
