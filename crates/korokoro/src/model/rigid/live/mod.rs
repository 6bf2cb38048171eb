//! Follows live formulas through a step. A force is a [law](super::sim::Law), a fixed body is given
//! a path, and the solver asks for a motor's speed or a rope's length in each substep.

mod flight;
mod force;
mod walls;

use super::broad_phase::BroadPhase;
use super::sim::{BodySim, JointRole, Sim, motion};
use super::sleep;
use super::tuning::SUBSTEPS;
use crate::body::Body;
use crate::joint::JointKind;
use crate::math::max;
pub(super) use flight::fly;
pub(super) use force::FormulaForce;
use glam::Vec3A;
pub(super) use walls::Walls;

/// The shortest that a rope can be wound, in sizes of its bodies. It then still has a direction.
pub(super) const SHORTEST_ROPE: f32 = 1e-3;

impl BodySim {
    /// How far it will have moved after so many `seconds`, and its velocity then, as far as can be
    /// told without the solver.
    pub(super) fn predict_motion(&self, seconds: f32) -> [Vec3A; 2] {
        let gain =
            if self.fixed { self.acceleration } else { motion(self.expected_acceleration, 0.0) }
                * seconds;
        [(self.velocity + gain / 2.0) * seconds, self.velocity + gain]
    }
}

/// The same for a body that the step has not yet read.
fn coast(body: &Body, seconds: f32) -> [Vec3A; 2] {
    let velocity = motion(body.velocity, body.spin);
    [velocity * seconds, velocity]
}

/// Starts a step of `dt` seconds at `time`. It keeps awake whatever a formula is about to act on in a
/// new way.
#[inline(never)]
pub(super) fn begin(
    walls: &mut Walls,
    sim: &mut Sim,
    broad_phase: &mut BroadPhase,
    bodies: &mut [Body],
    (time, dt): (f64, f32),
) {
    sim.has_extras = true;
    sim.live.start(bodies, time);
    walls.plan(&mut sim.live, bodies, dt);
    for wall in walls.moving() {
        if sim.bodies[wall as usize].still {
            sleep::disturb(sim, broad_phase, bodies, wall);
        }
    }
    for formula in 0..sim.live.formulas.len() {
        let (field, body) = (sim.live.formulas[formula].field, sim.live.formulas[formula].body);
        if field.pushes() && will_force_change(formula, sim, bodies, dt) {
            sleep::disturb(sim, broad_phase, bodies, body);
        }
    }
    for index in 0..if sim.live.has_joints() { sim.joints.len() } else { 0 } {
        let Some(formula) = sim.joints[index].id().and_then(|id| sim.live.of_joint(id)) else {
            continue;
        };
        let is_at_work = set_joint(index, formula, sim, bodies, dt);
        for body in sim.joints[index].bodies {
            if is_at_work && sim.is_dynamic(body) {
                sleep::disturb(sim, broad_phase, bodies, body);
            }
        }
    }
}

/// Whether the force on a body that is at rest will change in this step, though it stays as it is.
fn will_force_change(formula: usize, sim: &mut Sim, bodies: &[Body], dt: f32) -> bool {
    let (field, index) = (sim.live.formulas[formula].field, sim.live.formulas[formula].body);
    let body = &bodies[index as usize];
    if body.fixed || !body.asleep && sim.histories[index as usize].rest_time == 0.0 {
        return false;
    }
    let present = motion(body.force().unwrap_or_default(), body.torque().unwrap_or_default());
    (0..=SUBSTEPS).any(|at| {
        let seconds = dt * at as f32 / SUBSTEPS as f32;
        let motions =
            |at: u32| coast(&bodies[at as usize], if at == index { 0.0 } else { seconds });
        sim.live.value(formula, seconds, &motions) != present[field.place()]
    })
}

/// Stores a formula's value in its joint's record, for the stages other than the solver. Returns
/// whether the value is changing. A rope takes the longer of its lengths at the two ends of the
/// step, so one that is being wound is slack in an impact.
fn set_joint(index: usize, formula: usize, sim: &mut Sim, bodies: &[Body], dt: f32) -> bool {
    let [first, last] = [0.0, dt].map(|seconds| {
        sim.live.value(formula, seconds, &|at| coast(&bodies[at as usize], seconds))
    });
    let joint = &mut sim.joints[index];
    match &mut joint.role {
        JointRole::Joint(_, JointKind::Hinge { drive, .. } | JointKind::Slider { drive, .. }) => {
            drive.motor_speed.replace(last) != Some(last) || first != last
        }
        JointRole::Joint(_, JointKind::Rope { length }) => {
            let longer = max(max(first, last), SHORTEST_ROPE * joint.size);
            std::mem::replace(length, longer) != longer || first != last
        }
        JointRole::OverPulleys { rope, .. } => {
            sim.pulley_ropes[*rope as usize].length != first || first != last
        }
        _ => false,
    }
}
