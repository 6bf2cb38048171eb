//! Bodies at rest stop being simulated. An island sleeps and wakes as one.

use super::broad_phase::BroadPhase;
use super::context::StepContext;
use super::islands::Islands;
use super::sim::{BodyHistory, BodySim, Contact, ContactKind, NONE, Path, Sim};
use super::tuning::{LINEAR_SLOP, REST_SPEED, TIME_IN_PLACE, TIME_TO_SLEEP};
use crate::body::Body;
use crate::math::{max, min};
use crate::model::Step;
use glam::{Vec2, Vec3A};

/// A loose ball under an arch of others may roll for ever. So that it cannot keep a large heap
/// awake, one body in this many may be merely slow: up to `SLOW` times the speed of rest.
const ONE_SLOW_IN: usize = 200;
const SLOW: f32 = 12.0;

/// Wakes a body's island, if it is asleep.
pub(super) fn wake(sim: &mut Sim, broad_phase: &mut BroadPhase, bodies: &mut [Body], first: u32) {
    let mut index = first;
    while sim.bodies[index as usize].still && !sim.bodies[index as usize].fixed {
        let history = &mut sim.histories[index as usize];
        (history.rest_time, history.slow_time, history.time_in_place) = (0.0, 0.0, 0.0);
        let next = history.next_asleep;
        (sim.bodies[index as usize].still, bodies[index as usize].asleep) = (false, false);
        sim.active.push(index);
        (sim.sleepers, sim.has_woken) = (sim.sleepers - 1, true);
        broad_phase.update_body(sim, index, StepContext::default());
        index = next;
    }
}

/// Takes note that something outside the step has changed a body. Even a motionless wall is then
/// active for a step, so that it finds what it now touches.
pub(super) fn disturb(
    sim: &mut Sim,
    broad_phase: &mut BroadPhase,
    bodies: &mut [Body],
    index: u32,
) {
    let body = &mut sim.bodies[index as usize];
    if body.still && !bodies[index as usize].asleep {
        (body.still, sim.has_woken) = (false, true);
        sim.active.push(index);
    }
    body.disturbed = true;
    wake(sim, broad_phase, bodies, index);
}

/// Brings in the new walls, and wakes everything if gravity or another field has changed.
pub(super) fn wake_to_changes(
    sim: &mut Sim,
    broad_phase: &mut BroadPhase,
    step: &mut Step,
    last: StepContext,
) {
    for index in sim.stepped_bodies..step.bodies.len() as u32 {
        disturb(sim, broad_phase, step.bodies, index);
    }
    let was = std::mem::replace(&mut sim.environment, step.environment);
    sim.has_extras |= step.environment.has_pair_forces();
    if sim.sleepers > 0 && (step.gravity != last.gravity || step.environment != was) {
        (0..sim.stepped_bodies).for_each(|index| wake(sim, broad_phase, step.bodies, index));
    }
}

/// After bodies have stopped being still, wakes what they touch or are joined to, and takes their
/// contacts up again. A wall is in no island, so this is how what rests on it learns of a change.
pub(super) fn gather_woken(sim: &mut Sim, broad_phase: &mut BroadPhase, bodies: &mut [Body]) {
    if !sim.has_woken {
        return;
    }
    let joints = if sim.sleepers > 0 { sim.joints.len() } else { 0 };
    for index in 0..sim.sleeping_contacts.len() + joints {
        let pair = match sim.sleeping_contacts.get(index) {
            Some(contact) if contact.kind == ContactKind::Sensor => continue,
            Some(contact) => contact.bodies,
            None => sim.joints[index - sim.sleeping_contacts.len()].bodies,
        };
        if pair.iter().any(|&body| sim.bodies.get(body as usize).is_some_and(|body| !body.still)) {
            for body in pair.into_iter().filter(|&body| body != NONE) {
                wake(sim, broad_phase, bodies, body);
            }
        }
    }
    let is_active = |contact: &mut Contact| !are_still(&sim.bodies, contact);
    sim.contacts.extend(sim.sleeping_contacts.extract_if(.., is_active));
    sim.contacts.sort_unstable_by_key(Contact::key);
    sim.active.sort_unstable();
    sim.has_woken = false;
}

fn are_still(bodies: &[BodySim], contact: &Contact) -> bool {
    contact.bodies.iter().all(|&body| bodies[body as usize].still)
}

/// Wakes each sleeper that an active body is about to touch. Returns whether there was one.
pub(super) fn wake_neighbours(
    sim: &mut Sim,
    broad_phase: &mut BroadPhase,
    bodies: &mut [Body],
    pairs: &[[u32; 2]],
    context: StepContext,
) -> bool {
    for &colliders in if sim.sleepers > 0 { pairs } else { &[] } {
        let pair = sim.pair(colliders);
        if pair.bodies.iter().any(|body| body.still && !body.fixed)
            && !pair.has_sensor()
            && sim.may_collide(pair, bodies)
            && pair.look_ahead(&sim.colliders, context).is_some()
        {
            pair.body_indices().into_iter().for_each(|body| wake(sim, broad_phase, bodies, body));
        }
    }
    sim.has_woken
}

/// Wakes the sleepers that an impact has reached. The rest of their islands have not moved.
pub(super) fn wake_struck(
    sim: &mut Sim,
    broad_phase: &mut BroadPhase,
    bodies: &mut [Body],
    struck: &[u32],
) {
    struck.iter().for_each(|&body| wake(sim, broad_phase, bodies, body));
}

/// Counts the seconds for which a body has been at rest, and slow.
///
/// A body is at rest if its speed is below what its own acceleration gives in a millisecond, so one
/// that drifts with no force on it never sleeps. Its velocity must be steady too, or a ball would
/// fall asleep at the top of its roll up a gentle slope.
#[inline]
fn time_rest(body: &BodySim, history: &mut BodyHistory, last_move: Vec3A, dt: f32) {
    let rest_speed = min(REST_SPEED * body.size, 0.001 * body.acceleration_scale);
    let speed = max(body.surface_reach_of(body.velocity), body.surface_reach_of(last_move) / dt);
    let is_slow = !body.disturbed && speed <= SLOW * rest_speed;
    history.slow_time = if is_slow { history.slow_time + dt } else { 0.0 };
    let change = body.surface_reach_of(body.velocity - history.rest_velocity);
    let is_steady = is_slow && speed <= rest_speed && change <= 0.25 * rest_speed;
    if is_steady | time_in_place(body, history, is_slow, last_move, dt) {
        history.rest_time += dt;
    } else {
        (history.rest_time, history.rest_velocity) = (0.0, body.velocity);
    }
}

/// The rounding of its position can keep a body trembling on its contacts for ever. So a slow one
/// that has long stayed in one place is at rest too. A swing on a joint or under a law is real.
#[inline]
fn time_in_place(
    body: &BodySim,
    history: &mut BodyHistory,
    is_slow: bool,
    last_move: Vec3A,
    dt: f32,
) -> bool {
    let shift = history.shift_in_place + last_move;
    let stays =
        is_slow && !body.is_curving() && body.surface_reach_of(shift) <= LINEAR_SLOP * body.size;
    (history.time_in_place, history.shift_in_place) =
        if stays { (history.time_in_place + dt, shift) } else { (0.0, Vec3A::ZERO) };
    history.time_in_place >= TIME_IN_PLACE
}

fn is_at_rest(histories: &[BodyHistory], island: &[u32]) -> bool {
    let mut spare = (island.len() - 1) / ONE_SLOW_IN;
    island.iter().map(|&body| &histories[body as usize]).all(|history| {
        let is_excused = history.rest_time < TIME_TO_SLEEP && spare > 0;
        spare -= usize::from(is_excused);
        TIME_TO_SLEEP <= if is_excused { history.slow_time } else { history.rest_time }
    })
}

/// Puts to sleep each island that has been at rest for long enough, and deactivates each wall that
/// does not move. This happens only at the end of the world's step, so that the readings cover all
/// of it.
#[inline(never)]
pub(super) fn sleep_islands(
    sim: &mut Sim,
    broad_phase: &mut BroadPhase,
    islands: &Islands,
    step: &mut Step,
    context: StepContext,
) {
    let mut any_still = false;
    for at in 0..sim.active.len() {
        let index = sim.active[at];
        let (body, history) = (&mut sim.bodies[index as usize], &mut sim.histories[index as usize]);
        if step.sleep && !body.fixed {
            time_rest(body, history, sim.last_moves[index as usize], context.dt);
        }
        body.disturbed = false;
        let is_alone = step.sleep
            && context.is_last
            && history.rest_time >= TIME_TO_SLEEP
            && islands.of(index).is_none();
        if if body.fixed { body.velocity == Vec3A::ZERO } else { is_alone } {
            make_still(sim, broad_phase, step.bodies, &[index], context);
            any_still = true;
        }
    }
    for island in
        islands.all().iter().filter(|island| step.sleep && context.is_last && !island.is_driven)
    {
        if is_at_rest(&sim.histories, islands.bodies(island)) {
            make_still(sim, broad_phase, step.bodies, islands.bodies(island), context);
            any_still = true;
        }
    }
    if any_still {
        sim.active.retain(|&body| !sim.bodies[body as usize].still);
        sim.sleeping_contacts
            .extend(sim.contacts.extract_if(.., |contact| are_still(&sim.bodies, contact)));
    }
}

fn make_still(
    sim: &mut Sim,
    broad_phase: &mut BroadPhase,
    bodies: &mut [Body],
    island: &[u32],
    context: StepContext,
) {
    for (&index, &next) in island.iter().zip(island.iter().cycle().skip(1)) {
        let (record, history) =
            (&mut sim.bodies[index as usize], &mut sim.histories[index as usize]);
        (record.velocity, record.acceleration) = (Vec3A::ZERO, Vec3A::ZERO);
        (record.travel, record.expected_acceleration, record.still) =
            (Vec2::ZERO, Vec2::ZERO, true);
        (sim.last_moves[index as usize], history.next_asleep) = (Vec3A::ZERO, next);
        (history.gain, history.slept_after) = (Vec3A::ZERO, context.dt);
        sim.paths[index as usize] = Path::free(record, 0.0);
        if !record.fixed {
            let body = &mut bodies[index as usize];
            (body.asleep, body.velocity, body.spin) = (true, Vec2::ZERO, 0.0);
            sim.sleepers += 1;
        }
        broad_phase.update_body(sim, index, StepContext::default());
    }
}
