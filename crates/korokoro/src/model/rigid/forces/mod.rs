//! The forces on each body besides its contacts and joints.
//!
//! A uniform force is part of the body's own acceleration, as its weight is. One that varies is a
//! [`Law`]: its estimate goes into that acceleration, and the solver makes up the difference.

mod attraction;
mod energy;
mod formulas;

use super::broad_phase::BroadPhase;
use super::context::StepContext;
use super::exchange::set_free_path;
use super::live::{FormulaForce, Walls};
use super::sim::{
    BodySim, Interval, Law, LawForce, LawKind, Load, NONE, Sim, inverse_cube, motion, pair_key,
    pair_of,
};
use super::sleep;
use crate::body::Body;
use crate::collide::Clipper;
use crate::limits::MAX_RATE;
use crate::math::{clamp, max};
pub(super) use attraction::strengths;
pub(super) use energy::pair_energy;
use glam::{Vec2, Vec3A, Vec3Swizzles};

#[derive(Debug, Default)]
pub(super) struct Forces {
    attraction: attraction::Attraction,
    /// The [`pair_key`]s of the fluids and the bodies that are near them.
    immersed: Vec<u64>,
    clipper: Clipper,
    pub walls: Walls,
}

impl Forces {
    /// Gives the awake bodies all but the forces of fluids, and wakes the sleepers whose pull has changed.
    #[inline(never)]
    pub fn add_to(
        &mut self,
        sim: &mut Sim,
        broad_phase: &mut BroadPhase,
        bodies: &mut [Body],
        context: StepContext,
    ) {
        if !sim.has_extras {
            return;
        }
        let mut laws = std::mem::take(&mut sim.laws);
        laws.retain(|law| {
            if matches!(law.kind, LawKind::Immersion(..))
                && !sim.bodies[law.bodies[0] as usize].still
            {
                sleep::wake(sim, broad_phase, bodies, law.bodies[1]);
            }
            !law.is_awake(sim)
        });
        sim.laws = laws;
        // Until now, the bodies that have no load have had only their weight.
        let plain = |body: &Body| Load { weight: context.gravity * body.mass, ..Load::default() };
        sim.loads.extend(bodies[sim.loads.len()..].iter().map(plain));
        for at in 0..sim.active.len() {
            let index = sim.active[at];
            if sim.is_dynamic(index) {
                self.add_own(sim, index, &bodies[index as usize], context);
            }
        }
        self.attraction.pull(sim, broad_phase, bodies, context);
        for at in 0..self.attraction.encounters.len() {
            self.add_law(sim, self.attraction.encounter(at, sim), context);
        }
        if !sim.live.formulas.is_empty() {
            self.walls.accelerate(sim);
            formulas::add_laws(sim, context);
        }
        (0..sim.active.len()).for_each(|at| set_free_path(sim, sim.active[at] as usize, context));
    }

    fn add_own(&mut self, sim: &mut Sim, index: u32, body: &Body, context: StepContext) {
        let (extras, environment) = (body.extras(), sim.environment);
        let gravity = context.gravity * extras.gravity_scale;
        let mut load = Load {
            weight: gravity * body.mass,
            applied: motion(extras.force.unwrap_or_default(), extras.torque.unwrap_or_default()),
            electric: environment.electric.unwrap_or_default() * extras.charge,
            attraction: Vec2::ZERO,
        };
        for formula in
            FormulaForce::of(index, &sim.live).into_iter().flat_map(FormulaForce::formulas)
        {
            load.applied[sim.live.formulas[formula].field.place()] = 0.0;
        }
        let record = &mut sim.bodies[index as usize];
        (record.acceleration, record.acceleration_scale) = (Vec3A::ZERO, 0.0);
        accelerate(record, motion(gravity, 0.0));
        accelerate(record, (load.applied + motion(load.electric, 0.0)) * record.mobility());
        sim.loads[index as usize] = load;

        let (linear, quadratic) = (extras.linear_drag, extras.quadratic_drag);
        let gyration = extras.charge * environment.magnetic.unwrap_or_default();
        if [linear, quadratic, gyration] != [0.0; 3] {
            self.add_law(
                sim,
                Law::new([NONE, index], LawKind::Medium { linear, quadratic, gyration }),
                context,
            );
        }
    }

    /// Lists the bodies that are near a fluid. If one of the two is active, the other wakes.
    #[inline(never)]
    pub fn find_immersed(
        &mut self,
        sim: &mut Sim,
        broad_phase: &mut BroadPhase,
        bodies: &mut [Body],
        pairs: &[[u32; 2]],
    ) {
        self.immersed.clear();
        for &colliders in if sim.has_extras { pairs } else { &[] } {
            let (pair, ends) = (sim.pair(colliders), sim.pair(colliders).body_indices());
            if pair.has_sensor()
                && immersion(ends, bodies).is_some()
                && sim.may_collide(pair, bodies)
            {
                self.immersed.push(pair_key(ends));
                ends.into_iter().for_each(|body| sleep::wake(sim, broad_phase, bodies, body));
            }
        }
        self.immersed.sort_unstable();
        self.immersed.dedup();
    }

    /// Gives those bodies their buoyancy. If it takes them far from where the broad phase has looked,
    /// the impacts look again.
    pub fn immerse(&mut self, sim: &mut Sim, bodies: &[Body], context: StepContext) {
        for at in 0..self.immersed.len() {
            let Some((ends, fluid)) = immersion(pair_of(self.immersed[at]), bodies) else {
                continue;
            };
            self.add_law(sim, Law::new(ends, LawKind::Immersion(fluid, context.gravity)), context);
            let record = &mut sim.bodies[ends[1] as usize];
            if record.loaded_contacts == 0 && !record.jointed {
                record.expected_acceleration = record.acceleration.xy();
            }
        }
    }

    fn add_law(&mut self, sim: &mut Sim, mut law: Law, context: StepContext) {
        let (ends, seconds) = (law.bodies.map(|body| sim.body_or_world(body)), context.dt);
        let interval = Interval {
            seconds,
            shifts: ends.map(|body| body.velocity * (seconds / 2.0)),
            velocities: [0.0, seconds]
                .map(|time| ends.map(|at| at.velocity + at.acceleration * time)),
            guess: &LawForce::default(),
        };
        law.estimate = law.mean_force(sim, interval, &mut self.clipper);
        law.known_rate = rate(&law, ends, sim.environment.wind, seconds);
        act(sim, law);
    }
}

/// Lists a law, and counts its estimate in its bodies' own accelerations.
fn act(sim: &mut Sim, law: Law) {
    for (side, body) in law.bodies.into_iter().enumerate() {
        if sim.is_awake(body) {
            let record = &mut sim.bodies[body as usize];
            record.has_laws = true;
            if !law.is_estimate_listed() {
                accelerate(record, law.estimate.on(side) * record.mobility());
            }
        }
    }
    sim.laws.push(law);
}

/// If just one of two bodies is a fluid and the other can move: the two in that order, and the fluid.
fn immersion([a, b]: [u32; 2], bodies: &[Body]) -> Option<([u32; 2], crate::Fluid)> {
    let (ends, fluid) = match [a, b].map(|body| bodies[body as usize].fluid()) {
        [Some(fluid), None] => ([a, b], fluid),
        [None, Some(fluid)] => ([b, a], fluid),
        _ => return None,
    };
    (!bodies[ends[1] as usize].fixed).then_some((ends, fluid))
}

/// Adds to a body's own acceleration. Its `acceleration_scale` is the greatest of the parts and
/// their sum, so that a body which floats or hovers keeps the tolerances of its weight.
fn accelerate(body: &mut BodySim, by: Vec3A) {
    let most = Vec3A::splat(MAX_RATE as f32);
    let by = Vec3A::select(by.is_nan_mask(), Vec3A::ZERO, by).clamp(-most, most);
    body.acceleration += by;
    let at_rim = by.z.abs() * max(body.size, body.max_extent);
    body.acceleration_scale = max(
        max(body.acceleration_scale, at_rim),
        max(by.xy().length(), body.acceleration.xy().length()),
    );
}

/// See [`Law::rate`].
fn rate(law: &Law, [a, b]: [&BodySim; 2], wind: Vec2, seconds: f32) -> f32 {
    let (mobility, velocity) = (a.inverse_mass + b.inverse_mass, (b.velocity - a.velocity).xy());
    match law.kind {
        LawKind::Medium { linear, quadratic, gyration } => {
            (linear + 2.0 * quadratic * velocity.distance(wind) + gyration.abs()) * mobility
        }
        LawKind::Encounter { strengths, core } => {
            // Where they will be nearest in this step, it is the rate of an orbit or of their passing.
            let offset = b.center - a.center;
            let time = -offset.dot(velocity) / (velocity.length_squared() + f32::MIN_POSITIVE);
            let nearest = offset + velocity * clamp(time, 0.0, seconds);
            let orbit =
                (strengths[0] + strengths[1]).abs() * mobility * inverse_cube(nearest, core);
            max(orbit.sqrt(), velocity.length() / max(nearest.length(), core))
        }
        LawKind::Formula(_) | LawKind::Dependency => 0.0,
        LawKind::Immersion(fluid, gravity) => {
            // It bobs at ω² = ρ·g·width / m. A body that dives must take many substeps to go under.
            let width = 2.0 * max(b.size, b.max_extent);
            let bobbing = (fluid.density * gravity.length() * width * mobility).sqrt();
            let dragging = fluid.drag * fluid.density * width * 2.0 * b.size * mobility;
            max(max(bobbing, dragging), 0.05 * velocity.length() / b.size)
        }
    }
}
