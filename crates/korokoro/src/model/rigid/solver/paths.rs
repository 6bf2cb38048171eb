//! Turns where the solver has put each body into its path.

use super::super::context::StepContext;
use super::super::job::Job;
use super::super::sim::{BodySim, Contact, Sim, motion, no_further_than};
use super::super::tuning::{SAME_WAY, SMALL_TURN, SPEED_ROUNDING};
use super::states::BodyStates;
use crate::math::{max, rotation};
use glam::{Vec2, Vec3A, Vec3Swizzles};

/// What the contacts have done to a slot.
#[derive(Debug, Clone, Copy, Default)]
struct Tally {
    min_load_impulse: f32,
    loaded_contacts: u32,
    /// The way in which a wall has last pressed it.
    wall_press: Vec2,
    /// Whether a contact has given it an impulse, and whether one has done that or overlaps.
    has_impulse: bool,
    pushed: bool,
    bears_on_curve: bool,
    /// Whether it did not, in some earlier slice.
    has_left_curve: bool,
}

#[derive(Debug, Default)]
pub(super) struct PathPlanner {
    tallies: Vec<Tally>,
}

impl PathPlanner {
    /// Starts the count afresh for a slice.
    pub fn begin(&mut self, sim: &Sim, states: &BodyStates, slice: u32, context: StepContext) {
        self.tallies.resize(states.motions.bodies.len(), Tally::default());
        for (tally, &body) in self.tallies.iter_mut().zip(&states.motions.bodies) {
            *tally = Tally {
                min_load_impulse: sim.body_or_world(body).min_load_impulse(context),
                has_left_curve: slice > 0 && (tally.has_left_curve | !tally.bears_on_curve),
                ..Tally::default()
            };
        }
    }

    /// Walls that press a body the same way count once, as a floor under two wheels does. Theirs are
    /// the slots from `ground` on.
    #[inline(always)]
    pub fn tally(&mut self, slots: [u32; 2], contact: &Contact, ground: u32) {
        let pushed = (contact.impulse > 0.0) | (contact.end_gap < 0.0);
        let bears_on_curve = (contact.manifold.face_curvature != 0.0) & (contact.force() > 0.0);
        for (slot, other, way) in [(slots[0], slots[1], -1.0), (slots[1], slots[0], 1.0)] {
            let tally = &mut self.tallies[slot as usize];
            let mut presses = contact.impulse > tally.min_load_impulse;
            if other >= ground && presses {
                let way = contact.manifold.normal * way;
                presses = std::mem::replace(&mut tally.wall_press, way).dot(way) < SAME_WAY;
            }
            tally.loaded_contacts += u32::from(presses);
            tally.has_impulse |= contact.impulse > 0.0;
            tally.pushed |= pushed;
            tally.bears_on_curve |= bears_on_curve;
        }
    }

    #[inline(never)]
    pub fn plan(&self, sim: &mut Sim, job: Job, states: &BodyStates, context: StepContext) {
        let seconds = job.end - job.start;
        let is_whole_step = seconds == context.dt && context.confidence(context.dt) == 1.0;
        for (slot, &index) in job.bodies.iter().enumerate() {
            let (body, history) = (&sim.bodies[index as usize], &mut sim.histories[index as usize]);
            let (path, tally) = (&mut sim.paths[index as usize], self.tallies[slot]);
            let (start, end) = (history.start_velocity, states.motions.velocity(slot as u32));
            let gain = end - start;
            // Impacts are searched for along the chord, so they would miss what a deep parabola meets.
            let is_shallow = || gain.xy().length() * seconds / 8.0 < body.size / 2.0;
            path.is_guided = body.on_curve
                && tally.bears_on_curve
                && (!tally.has_left_curve || is_shallow())
                && keeps_heading(body, [start, end], states.shift(slot as u32).z - path.pose.z);
            history.loaded_contacts = tally.loaded_contacts.min(u8::MAX as u32 / 2) as u8;
            history.pushed |= tally.pushed
                || !body.is_curving() && has_left_free_flight(body, [start, end], seconds);
            if history.pushed | body.is_curving() {
                // Tracks, joints and laws act all through the step. Another contact may be sudden.
                let is_steady = body.on_curve || body.is_curving() && !tally.has_impulse;
                let is_curved = path.is_guided || is_steady && is_shallow();
                let spread = if is_curved { gain } else { steady_share(body, gain, seconds) };
                let shift = states.shift(slot as u32) - (path.pose - motion(body.center, 0.0));
                (path.drift, path.velocity) = (shift / seconds, end - spread);
                path.acceleration = spread / seconds;
            } else {
                (path.drift, path.velocity) = (start + body.acceleration * (seconds / 2.0), start);
                path.acceleration = body.acceleration;
            }
            if is_whole_step {
                history.note_acceleration((end - start) / seconds);
            }
        }
    }
}

/// Whether a body has made its `turn` along with its velocity, so that no new corner can have come
/// down on the curve that it follows.
fn keeps_heading(body: &BodySim, [start, end]: [Vec3A; 2], turn: f32) -> bool {
    let ahead = rotation(turn).rotate(start.xy());
    body.max_extent == 0.0 || ahead.perp_dot(end.xy()).abs() < SMALL_TURN * ahead.dot(end.xy())
}

/// A turning contact may leave a little speed behind, though it ends with no impulse.
#[inline(always)]
fn has_left_free_flight(body: &BodySim, [start, end]: [Vec3A; 2], seconds: f32) -> bool {
    let aside = end - (start + body.acceleration * seconds);
    let fastest = max(end.xy().length_squared(), start.xy().length_squared());
    aside.xy().length_squared() > SPEED_ROUNDING * SPEED_ROUNDING * fastest
}

/// The part of a gain in velocity that the body's own forces explain, as on a ramp. It is spread
/// over the path. The rest, such as friction's, is applied at the start, so that it cannot speed up
/// a body that rebounds.
#[inline(always)]
fn steady_share(body: &BodySim, gain: Vec3A, seconds: f32) -> Vec3A {
    let share = gain.xy().dot(body.acceleration.xy()) * seconds
        / (gain.xy().length_squared() + f32::MIN_POSITIVE);
    no_further_than(gain * share, gain)
}
