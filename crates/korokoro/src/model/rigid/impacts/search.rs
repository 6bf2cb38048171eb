//! Fills the queue: finds what each body will strike on its path.

use super::super::broad_phase::{BroadPhase, Found, swept_aabb};
use super::super::sim::{
    BodySim, Path, Sim, SweptPair, TurnedCorners, motion, no_further_than, pair_key, pair_of,
};
use super::super::tuning::{DEEP_OVERLAP, HEAP, WALL_SINK};
use super::ImpactInputs;
use super::cull::may_touch;
use super::moving_pair::MovingPair;
use super::queue::{EventQueue, PredictedImpact};
use crate::math::{fill_lanes, set_lanes};
use glam::Vec3Swizzles;

#[derive(Debug, Default)]
pub(super) struct Search {
    pub queue: EventQueue,
    pub turned: TurnedCorners,
    found: Found,
    candidates: Vec<u64>,
}

impl Search {
    /// Starts a step with the pairs that the narrow phase has listed. A body may strike others too
    /// if it spins fast, if the solver has put it off its course, or if the solver has not taken it
    /// round a concave track.
    #[inline(never)]
    pub fn begin(
        &mut self,
        swept: &[SweptPair],
        sim: &Sim,
        inputs: ImpactInputs,
        broad_phase: &mut BroadPhase,
    ) {
        self.queue.clear();
        for four in swept.chunks(4) {
            let pairs = fill_lanes(four).map(|pair| pair.colliders);
            for lane in set_lanes(may_touch(pairs, 0.0, inputs.context.dt, sim), four.len()) {
                self.schedule(four[lane], 0.0, 0, sim, inputs);
            }
        }
        for &index in &sim.active {
            let (body, path) = (&sim.bodies[index as usize], &sim.paths[index as usize]);
            let is_solved = inputs.islands.index_of(index).is_some();
            if body.is_spinning_fast(inputs.context)
                || is_solved && is_off_course(body, path, inputs.context.dt)
            {
                self.look_ahead(index, 0.0, sim, inputs, broad_phase);
            }
        }
        for contact in if sim.colliders.has_specials() { &sim.contacts[..] } else { &[] } {
            // Along the tangent of a concave track of curvature κ, a body goes κ s² / 2 into it.
            let rider = sim.moving_end(contact.bodies);
            let (body, path) = (&sim.bodies[rider as usize], &sim.paths[rider as usize]);
            let sinking = -contact.manifold.face_curvature * body.travel.length_squared() / 2.0;
            if !path.is_guided && sinking > WALL_SINK * body.size {
                self.look_ahead(rider, 0.0, sim, inputs, broad_phase);
            }
        }
    }

    /// Predicts every impact of a body on its new path. Returns how many pairs it tested.
    #[inline(never)]
    pub fn look_ahead(
        &mut self,
        body: u32,
        now: f32,
        sim: &Sim,
        inputs: ImpactInputs,
        broad_phase: &mut BroadPhase,
    ) -> usize {
        let (path, dt, mut pairs_tested) = (&sim.paths[body as usize], inputs.context.dt, 0);
        let end = path.on_chord(dt);
        let (ends, turn) = ([path.pose.xy(), end.xy()], path.pose.abs().max(end.abs()).z);
        self.candidates.clear();
        for collider in sim.colliders.of(body) {
            broad_phase.move_and_search(
                collider,
                swept_aabb(sim, collider, ends, turn, inputs.context),
                &mut self.found,
            );
            pairs_tested += self.found.pairs().len();
            for four in self.found.pairs().chunks(4) {
                let lanes = set_lanes(may_touch(fill_lanes(four), now, dt, sim), four.len());
                self.candidates.extend(lanes.map(|lane| pair_key(four[lane])));
            }
        }
        // The order in which they are found depends on what else is in the grid.
        self.candidates.sort_unstable();
        for index in 0..self.candidates.len() {
            let colliders = pair_of(self.candidates[index]);
            if sim.may_collide(sim.pair(colliders), inputs.bodies) {
                self.schedule(SweptPair { colliders, expected: false }, now, 0, sim, inputs);
            }
        }
        pairs_tested
    }

    /// Adds a pair's next impact to the queue.
    #[inline(never)]
    pub fn schedule(
        &mut self,
        SweptPair { colliders, expected }: SweptPair,
        now: f32,
        tries: u8,
        sim: &Sim,
        inputs: ImpactInputs,
    ) {
        let moving = MovingPair::new(colliders, now, sim, inputs.context);
        if let Some((time, time_tolerance)) = moving.predict(expected, &mut self.turned) {
            let (bodies, has_sensor) = (moving.pair.body_indices(), moving.pair.has_sensor());
            let deflections = [moving.paths[0].deflections, moving.paths[1].deflections];
            let event = PredictedImpact {
                colliders,
                bodies,
                deflections,
                time,
                time_tolerance,
                tries,
                expected,
                has_sensor,
            };
            self.queue.push(event, sim);
        }
    }
}

/// Whether a body's outline will go far outside the region that the broad phase searched. Stopping
/// short does not count. Two bodies that swing must not overlap deeply unseen, or they would not bounce.
#[inline(always)]
fn is_off_course(body: &BodySim, path: &Path, dt: f32) -> bool {
    let (shift, travel) = (path.drift * dt, motion(body.travel, 0.0));
    let share = shift.xy().dot(body.travel) / (body.travel.length_squared() + f32::MIN_POSITIVE);
    let aside = shift - no_further_than(travel * share, travel);
    let extra_turn = (aside.z.abs() - body.velocity.z.abs() * dt) * body.max_extent;
    let swings = body.is_curving() & (body.island_contacts <= HEAP);
    let limit = body.size * if swings { DEEP_OVERLAP / 2.0 } else { 2.0 * DEEP_OVERLAP };
    (aside.xy().length_squared() > limit * limit) | (extra_turn > limit)
}
