//! A body that only its formulas act on has no constraint to solve: its step is the differential
//! equation `v′ = a(t, x, v)`. This takes it by the Runge–Kutta method of J. R. Cash and A. H. Karp
//! (ACM Transactions on Mathematical Software 16, 201–222, 1990), which is of fifth order and tells
//! its own error. If that is more than rounding, the body is left to the solver.

use super::super::context::StepContext;
use super::super::sim::{Law, LawKind, Sim};
use super::super::tuning::{FLIGHT_ERROR, MAX_FLIGHT_PIECES};
use super::force::as_law_force;
use crate::math::min;
use glam::Vec3A;

/// For each stage after the first: its time as a share of the piece, and the weights of the stages
/// before it. Slopes are taken as differences from the first, which so needs no weight, and a steady
/// force gives an exact parabola.
const STAGES: [(f32, &[f32]); 5] = [
    (1.0 / 5.0, &[]),
    (3.0 / 10.0, &[9.0 / 40.0]),
    (3.0 / 5.0, &[-9.0 / 10.0, 6.0 / 5.0]),
    (1.0, &[5.0 / 2.0, -70.0 / 27.0, 35.0 / 27.0]),
    (7.0 / 8.0, &[175.0 / 512.0, 575.0 / 13824.0, 44275.0 / 110592.0, 253.0 / 4096.0]),
];
/// The weights of the result, and by how much they exceed those of one of fourth order.
const RESULT: [f32; 5] = [0.0, 250.0 / 621.0, 125.0 / 594.0, 0.0, 512.0 / 1771.0];
const ERROR: [f32; 5] =
    [0.0, 6925.0 / 370944.0, -6925.0 / 202752.0, -277.0 / 14336.0, 277.0 / 7084.0];

/// How far a body has strayed from a straight line, and the velocity that it has gained. Or the
/// rates of those two.
type State = [Vec3A; 2];

/// Lays out the path of a law's body, which must have no other law, contact or joint. Returns false
/// if the solver must do it.
#[inline(never)]
pub(in super::super) fn fly(sim: &mut Sim, law: usize, context: StepContext) -> bool {
    let Law { kind: LawKind::Formula(formula_force), estimate, .. } = sim.laws[law] else {
        return false;
    };
    let (index, dt) = (formula_force.body as usize, context.dt);
    // A short pulse could fall between the stages. And switching between the two methods in each
    // swing would add energy, so after one failure the body stays with the solver.
    if formula_force.is_nonsmooth
        || sim.histories[index].has_flight_failed && !sim.bodies[index].disturbed
    {
        return false;
    }
    let (body, velocity) = (&sim.bodies[index], sim.histories[index].start_velocity);
    let (mobility, estimate) = (body.mobility(), estimate.on(1));
    let acceleration = |seconds: f32, [stray, gain]: State| {
        let own = [velocity * seconds + stray, velocity + gain];
        let force = formula_force.unchecked(&sim.live, seconds, own, &sim.bodies);
        body.acceleration + (force - estimate) * mobility
    };
    // The error allowed is relative to the largest speed, or change of speed, in the step.
    let speed = velocity.abs() + ((estimate * mobility).abs() + body.acceleration.abs()) * dt;
    let flight = integrate(&acceleration, dt, speed);
    sim.histories[index].has_flight_failed = flight.is_none();
    let Some([stray, gain]) = flight else { return false };

    // The formulas gave whatever the body's other forces did not. Along an axis that is locked they
    // moved nothing, and their estimate stands.
    let beyond = (gain - body.acceleration * dt) / mobility;
    let impulse = estimate * dt + Vec3A::select(mobility.cmpgt(Vec3A::ZERO), beyond, Vec3A::ZERO);
    sim.laws[law].total = as_law_force(impulse);
    let path = &mut sim.paths[index];
    (path.drift, path.velocity, path.acceleration) = (velocity + stray / dt, velocity, gain / dt);
    if context.confidence(dt) == 1.0 {
        sim.histories[index].note_acceleration(gain / dt);
    }
    true
}

/// The state after `dt` seconds, in as few pieces as leave no error to see beside the speed `speed`.
fn integrate(acceleration: &impl Fn(f32, State) -> Vec3A, dt: f32, speed: Vec3A) -> Option<State> {
    let mut pieces = 1;
    while pieces <= MAX_FLIGHT_PIECES {
        let (mut state, mut error, h) = ([Vec3A::ZERO; 2], Vec3A::ZERO, dt / pieces as f32);
        for piece in 0..pieces {
            let (next, [stray, gain]) = advance(acceleration, piece as f32 * h, state, h);
            (state, error) = (next, error + stray.abs() / dt + gain.abs());
        }
        let excess = error / (FLIGHT_ERROR * speed).max(Vec3A::splat(f32::MIN_POSITIVE));
        if !(excess + state[0] + state[1]).is_finite() {
            return None;
        } else if excess.max_element() <= 1.0 {
            return Some(state);
        }
        // The error falls with the fourth power of the number of pieces, unless they are far too few.
        let finer = min(1.05 * excess.max_element().sqrt().sqrt(), 12.0);
        pieces = (pieces as f32 * finer) as u32 + 1;
    }
    None
}

/// One piece of `h` seconds from `time`: the new state, and an estimate of its error.
#[inline(always)]
fn advance(
    acceleration: &impl Fn(f32, State) -> Vec3A,
    time: f32,
    start: State,
    h: f32,
) -> (State, State) {
    let first = [start[1], acceleration(time, start)];
    let mut changes = [[Vec3A::ZERO; 2]; 5];
    let sum = |share: f32, weights: &[f32], changes: &[State]| {
        let mut sum = first.map(|slope| slope * share);
        for (change, weight) in changes.iter().zip(weights) {
            sum = [sum[0] + change[0] * weight, sum[1] + change[1] * weight];
        }
        [sum[0] * h, sum[1] * h]
    };
    let after = |step: State| [start[0] + step[0], start[1] + step[1]];
    for (stage, (share, weights)) in STAGES.into_iter().enumerate() {
        let state = after(sum(share, weights, &changes));
        changes[stage] = [state[1] - first[0], acceleration(time + share * h, state) - first[1]];
    }
    (after(sum(1.0, &RESULT, &changes)), sum(0.0, &ERROR, &changes))
}
