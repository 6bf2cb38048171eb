//! Turns where the solver has put each body into its path.

use super::super::context::StepContext;
use super::super::job::Job;
use super::super::sim::{BodySim, Contact, Sim, motion, no_further_than};
use super::super::tuning::SPEED_ROUNDING;
use super::states::BodyStates;
use crate::math::max;
use glam::{Vec3A, Vec3Swizzles};

/// What the contacts have done to a slot.
#[derive(Debug, Clone, Copy, Default)]
struct Tally {
    least_press: f32,
    presses: u32,
    pushed: bool,
}

#[derive(Debug, Default)]
pub(super) struct PathPlanner {
    tallies: Vec<Tally>,
}

impl PathPlanner {
    /// Starts the count afresh.
    pub fn begin(&mut self, sim: &Sim, states: &BodyStates, context: StepContext) {
        let tally = |&body: &u32| Tally {
            least_press: sim.body_or_world(body).least_press(context),
            ..Tally::default()
        };
        self.tallies.clear();
        self.tallies.extend(states.motions.bodies.iter().map(tally));
    }

    #[inline(always)]
    pub fn tally(&mut self, slots: [u32; 2], contact: &Contact) {
        let pushed = (contact.impulse > 0.0) | (contact.end_gap < 0.0);
        for slot in slots {
            let tally = &mut self.tallies[slot as usize];
            tally.presses += u32::from(contact.impulse > tally.least_press);
            tally.pushed |= pushed;
        }
    }

    #[inline(never)]
    pub fn plan(&self, sim: &mut Sim, job: Job, states: &BodyStates, context: StepContext) {
        let seconds = job.end - job.start;
        let is_whole_step = seconds == context.dt && context.trust(context.dt) == 1.0;
        for (slot, &index) in job.bodies.iter().enumerate() {
            let (body, history) = (&sim.bodies[index as usize], &mut sim.histories[index as usize]);
            let (path, tally) = (&mut sim.paths[index as usize], self.tallies[slot]);
            let (start, end) = (history.start_velocity, states.motions.velocity(slot as u32));
            history.presses = tally.presses.min(u8::MAX as u32 / 2) as u8;
            history.pushed |= tally.pushed
                || !body.is_curving() && has_left_free_flight(body, [start, end], seconds);
            if history.pushed | body.is_curving() {
                let gain = end - start;
                let spread = if history.pushed { steady_share(body, gain, seconds) } else { gain };
                let shift = states.shift(slot as u32) - (path.pose - motion(body.center, 0.0));
                (path.drift, path.velocity) = (shift / seconds, end - spread);
                path.acceleration = spread / seconds;
            } else {
                (path.drift, path.velocity) = (start + body.acceleration * (seconds / 2.0), start);
                path.acceleration = body.acceleration;
            }
            if is_whole_step {
                // Of the last two accelerations the smaller is expected to go on, so that one jolt
                // is not taken for a trend.
                let mean = (end - start) / seconds;
                let last = std::mem::replace(&mut history.last_acceleration, mean.xy());
                history.steady_acceleration = no_further_than(mean, motion(last, 0.0)).xy();
            }
        }
    }
}

/// A turning contact may leave a little speed behind, though it ends with no impulse.
#[inline(always)]
fn has_left_free_flight(body: &BodySim, [start, end]: [Vec3A; 2], seconds: f32) -> bool {
    let aside = end - (start + body.acceleration * seconds);
    let fastest = max(end.xy().length_squared(), start.xy().length_squared());
    aside.xy().length_squared() > SPEED_ROUNDING * SPEED_ROUNDING * fastest
}

/// The part of a gain in velocity that is the work of a body's own forces, and so is spread over
/// the path, as on a ramp. The rest, such as friction's, comes at the start, so that it cannot
/// speed up a body that rebounds.
#[inline(always)]
fn steady_share(body: &BodySim, gain: Vec3A, seconds: f32) -> Vec3A {
    let share = gain.xy().dot(body.acceleration.xy()) * seconds
        / (gain.xy().length_squared() + f32::MIN_POSITIVE);
    no_further_than(gain * share, gain)
}
