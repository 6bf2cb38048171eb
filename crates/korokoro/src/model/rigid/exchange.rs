//! Reads the active bodies into the model's records before a step, and writes them back after it.

use super::bounce;
use super::context::StepContext;
use super::sim::{BodySim, Impulse, Path, Sim, motion};
use crate::ForceKind;
use crate::body::Body;
use crate::math::{max, rotation, unwind};
use glam::{Vec2, Vec3A, Vec3Swizzles};

/// The share of its speed that a body keeps over half a step, `(1 − damping)^(dt / 2)`.
/// Half is taken before the step and half after, which centres it on the move.
struct Damping {
    half_step: f32,
    /// For velocity and for spin. Bodies mostly share one damping, and a power is slow.
    last: [(f32, f32); 2],
}

impl Damping {
    fn new(context: StepContext) -> Self {
        Self { half_step: context.dt / 2.0, last: [(0.0, 1.0); 2] }
    }

    /// `None` if it keeps all.
    #[inline(always)]
    fn kept(&mut self, body: &Body) -> Option<Vec3A> {
        let may_lose = (body.damping != 0.0) | body.extras.is_some();
        if may_lose && !body.fixed { self.power([body.damping, body.spin_damping()]) } else { None }
    }

    #[inline(never)]
    fn power(&mut self, dampings: [f32; 2]) -> Option<Vec3A> {
        for (last, damping) in
            self.last.iter_mut().zip(dampings).filter(|(last, now)| last.0 != *now)
        {
            *last =
                (damping, libm::pow(1.0 - f64::from(damping), f64::from(self.half_step)) as f32);
        }
        (dampings != [0.0; 2]).then(|| motion(Vec2::splat(self.last[0].1), self.last[1].1))
    }
}

/// Gives each active body its velocity, its weight, and the path that it would fly.
#[inline(never)]
pub(super) fn load_bodies(sim: &mut Sim, bodies: &[Body], context: StepContext) {
    let mut damping = Damping::new(context);
    let weight = (motion(context.gravity, 0.0), context.gravity.length());
    for at in 0..sim.active.len() {
        let index = sim.active[at] as usize;
        let (body, record, history) =
            (&bodies[index], &mut sim.bodies[index], &mut sim.histories[index]);
        record.velocity =
            motion(body.velocity, body.spin) * damping.kept(body).unwrap_or(Vec3A::ONE);
        (record.acceleration, record.acceleration_scale) =
            if body.fixed { (Vec3A::ZERO, 0.0) } else { weight };
        record.is_loose_in_heap = !(record.fixed | body.sensor | record.filtered)
            & bounce::heap_absorbs_bounce(record.island_contacts, body.restitution);
        (history.start_velocity, history.loaded_contacts, history.pushed) =
            (record.velocity, 0, false);
        (record.has_laws, record.on_curve, history.slept_after) = (false, false, 0.0);
        set_free_path(sim, index, context);
    }
}

/// Predicts a body's move from its velocity and its own acceleration:
/// `travel = v · dt + a · dt² / 2`.
#[inline(always)]
pub(super) fn set_free_path(sim: &mut Sim, index: usize, StepContext { dt, .. }: StepContext) {
    let (record, history) = (&mut sim.bodies[index], &mut sim.histories[index]);
    let is_free = record.fixed || record.loaded_contacts == 0 && !record.jointed;
    record.expected_acceleration =
        if is_free { record.acceleration.xy() } else { history.steady_acceleration };
    record.travel = (record.velocity.xy() + record.expected_acceleration * (dt / 2.0)) * dt;
    history.travel_in_sizes = max(record.travel.x.abs(), record.travel.y.abs()) / record.size;
    sim.paths[index] = Path::free(record, dt);
}

/// Moves each active body to the end of its path, and adds it to the sorted list `moved`.
#[inline(never)]
pub(super) fn store_bodies(
    sim: &mut Sim,
    bodies: &mut [Body],
    context: StepContext,
    moved: &mut Vec<u32>,
) {
    let (mut damping, dt) = (Damping::new(context), context.dt);
    for at in 0..sim.active.len() {
        let index = sim.active[at];
        let (body, path) = (&mut bodies[index as usize], &sim.paths[index as usize]);
        let (record, history) =
            (&mut sim.bodies[index as usize], &mut sim.histories[index as usize]);
        let end = path.from(dt, dt);
        if !(end.pose + end.velocity).is_finite() {
            stop_after_overflow(sim, index, body);
            continue;
        }
        // Adding zero turns −0 into 0, on which platforms' vector instructions differ.
        place(body, record, end.pose + 0.0);
        if !record.fixed {
            let (start, kept) = (motion(body.velocity, body.spin), damping.kept(body));
            record.velocity = record.cap_speed(end.velocity * kept.unwrap_or(Vec3A::ONE)) + 0.0;
            let earlier = if context.part == 0 { Vec3A::ZERO } else { history.gain };
            history.gain = earlier + (record.velocity - start);
            if let Some(kept) = kept {
                let lost = (start + end.velocity)
                    * (kept - 1.0)
                    * motion(Vec2::splat(body.mass), body.inertia);
                sim.ledger.push(Impulse::on(index, ForceKind::Drag, lost));
            }
            (body.velocity, body.spin) = (record.velocity.xy(), record.velocity.z);
        }
        sim.last_moves[index as usize] = end.pose - motion(record.center, 0.0);
        (record.is_edited, history.jump) = (false, 0.0);
        record.loaded_contacts = history.loaded_contacts;
        if bounce::is_collapsing(body.restitution, history.impacts) {
            record.loaded_contacts = record.loaded_contacts.max(bounce::PACKED);
        }
        history.impacts = 0;
        sim.read_pose(index, body, false);
    }
    moved.extend(&sim.active);
    if !moved.is_sorted_by(|a, b| a < b) {
        moved.sort_unstable();
        moved.dedup();
    }
    sim.stepped_bodies = bodies.len() as u32;
}

#[inline(always)]
fn place(body: &mut Body, record: &BodySim, pose: Vec3A) {
    let angle = unwind(body.angle + pose.z);
    if record.max_extent == 0.0 || body.pivot() == Vec2::ZERO {
        body.position = pose.xy();
    } else {
        // Adding the change leaves a body that has not moved exactly where it was.
        let swung = (rotation(angle) - rotation(body.angle)).rotate(body.pivot());
        body.position += (pose.xy() - record.center) - swung;
    }
    body.angle = angle;
}

/// A body whose numbers have overflowed stops where it was.
#[cold]
fn stop_after_overflow(sim: &mut Sim, index: u32, body: &mut Body) {
    if !body.fixed {
        (body.velocity, body.spin) = (Vec2::ZERO, 0.0);
    }
    let (record, history) = (&mut sim.bodies[index as usize], &mut sim.histories[index as usize]);
    (record.velocity, record.loaded_contacts, record.is_edited) = (Vec3A::ZERO, 0, true);
    (history.last_acceleration, history.steady_acceleration) = (Vec2::ZERO, Vec2::ZERO);
    (sim.last_moves[index as usize], history.impacts) = (Vec3A::ZERO, 0);
}
