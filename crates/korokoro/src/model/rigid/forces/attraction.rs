//! Gravitation and Coulomb's law, summed over every pair.
//!
//! The sum is taken once, where the bodies will be halfway through the step. That is the leapfrog
//! method, which keeps a slow orbit closed. A pair that pulls too strongly for it is an *encounter*,
//! which the solver follows as well.

use super::super::broad_phase::BroadPhase;
use super::super::context::StepContext;
use super::super::sim::{Law, LawKind, Sim, Source, motion, pair_key, pair_of};
use super::super::sleep;
use super::super::tuning::{ENCOUNTER_PHASE, MAX_ENCOUNTERS, WAKING_PULL};
use super::accelerate;
use crate::body::Body;
use crate::math::{WideVec2, fill_lanes, lanes, set_lanes};
use crate::scene::Environment;
use glam::{Vec2, Vec3Swizzles};
use wide::f32x4;

#[derive(Debug, Default)]
pub(super) struct Attraction {
    /// The [`pair_key`]s of the encounters, as indices of the sources.
    pub encounters: Vec<u64>,
    fours: Vec<WideSource>,
}

#[derive(Debug, Clone, Copy)]
struct WideSource {
    center: WideVec2,
    /// `G·m`
    gravity: f32x4,
    charge: f32x4,
    core: f32x4,
}

impl Source {
    /// `None` if no other body feels it.
    pub fn new(index: u32, body: &Body, center: Vec2, environment: Environment) -> Option<Self> {
        let mass = if environment.gravitation == 0.0 { 0.0 } else { body.gravitating_mass() };
        let charge = if environment.coulomb == 0.0 { 0.0 } else { body.charge() };
        let is_asleep = body.asleep;
        ((mass != 0.0 || charge != 0.0) && !body.removed).then(|| Self {
            body: index,
            part: 0,
            is_asleep,
            center,
            mass,
            charge,
            core: body.core_radius(),
        })
    }
}

/// `G·m₁·m₂` and `−k·q₁·q₂`
pub fn strengths(a: &Source, b: &Source, environment: Environment) -> [f64; 2] {
    let product =
        |constant: f32, a: f32, b: f32| f64::from(constant) * (f64::from(a) * f64::from(b));
    [
        product(environment.gravitation, a.mass, b.mass),
        product(-environment.coulomb, a.charge, b.charge),
    ]
}

impl Attraction {
    pub fn pull(
        &mut self,
        sim: &mut Sim,
        broad_phase: &mut BroadPhase,
        bodies: &mut [Body],
        context: StepContext,
    ) {
        self.encounters.clear();
        if !sim.environment.has_pair_forces() {
            return sim.sources.clear();
        }
        // While nothing moves and nothing has been taken away, the last sums stand.
        if sim.active.is_empty() && !sim.sources.is_empty() {
            return;
        }
        let first = self.gather(sim, bodies, context);
        let threshold = (ENCOUNTER_PHASE / context.usual_dt) * (ENCOUNTER_PHASE / context.usual_dt);
        for at in first..sim.sources.len() {
            let (source, index) = (sim.sources[at], sim.sources[at].body as usize);
            if sim.bodies[index].fixed {
                continue;
            }
            let is_asleep = sim.bodies[index].still;
            let per_charge =
                -sim.environment.coulomb * (source.charge * sim.bodies[index].inverse_mass);
            let mut strongest =
                [(if is_asleep { f32::INFINITY } else { threshold }, at - first); MAX_ENCOUNTERS];
            let pull = self.sum(&source, at - first, per_charge, &mut strongest);
            let others =
                strongest.iter().map(|&(_, other)| first + other).filter(|&other| other != at);
            self.encounters.extend(others.map(|other| pair_key([at as u32, other as u32])));
            if !is_asleep {
                sim.loads[index].attraction = pull;
                accelerate(&mut sim.bodies[index], motion(pull, 0.0));
            } else if pull.distance(sim.loads[index].attraction)
                > WAKING_PULL * sim.bodies[index].acceleration_scale
            {
                sleep::wake(sim, broad_phase, bodies, source.body);
            }
        }
        self.encounters.sort_unstable();
        self.encounters.dedup();
    }

    /// Lists this part's sources, and returns the index of the first.
    fn gather(&mut self, sim: &mut Sim, bodies: &[Body], context: StepContext) -> usize {
        let Sim { sources, environment, .. } = sim;
        let first = sources.partition_point(|source| source.part < context.part);
        sources.truncate(first);
        for (index, (body, record)) in (0..).zip(bodies.iter().zip(&sim.bodies)) {
            let center = record.center + record.velocity.xy() * (context.dt / 2.0);
            let source = Source::new(index, body, center, *environment);
            sources.extend(source.map(|source| Source { part: context.part, ..source }));
        }
        self.fours.clear();
        self.fours.extend(sources[first..].chunks(4).map(|some| {
            let is_used =
                f32x4::from_array([0.0, 1.0, 2.0, 3.0]).simd_lt(f32x4::splat(some.len() as f32));
            let four = fill_lanes(some);
            WideSource {
                center: WideVec2::of(four, |at| at.center),
                gravity: is_used & (lanes(four, |at| at.mass) * environment.gravitation),
                charge: is_used & lanes(four, |at| at.charge),
                core: lanes(four, |at| at.core),
            }
        }));
        first
    }

    /// The acceleration of the source at `own`. Those that give it the greatest `ω²` take the places of
    /// lesser ones in `strongest`, which is in order from the least.
    #[inline(never)]
    fn sum(
        &self,
        source: &Source,
        own: usize,
        per_charge: f32,
        strongest: &mut [(f32, usize); MAX_ENCOUNTERS],
    ) -> Vec2 {
        let (center, mut sum) = (WideVec2::splat(source.center), WideVec2::ZERO);
        let (core, per_charge, mut least) =
            (f32x4::splat(source.core), f32x4::splat(per_charge), f32x4::splat(strongest[0].0));
        for (index, four) in self.fours.iter().enumerate() {
            let offset = four.center - center;
            let inverse = 1.0 / offset.length().fast_max(four.core + core);
            let stiffness = (four.gravity + four.charge * per_charge) * inverse * inverse * inverse;
            sum = sum + offset * stiffness;
            let stronger = stiffness.abs().simd_gt(least).to_bitmask();
            if stronger != 0 {
                for lane in set_lanes(stronger, 4).filter(|lane| 4 * index + lane != own) {
                    insert(strongest, (stiffness.as_array()[lane].abs(), 4 * index + lane));
                }
                least = f32x4::splat(strongest[0].0);
            }
        }
        (0..4).map(|lane| sum.lane(lane)).sum()
    }

    /// The law of one of the encounters.
    pub fn encounter(&self, at: usize, sim: &Sim) -> Law {
        let [a, b] = pair_of(self.encounters[at]).map(|at| &sim.sources[at as usize]);
        let strengths = strengths(a, b, sim.environment).map(|strength| strength as f32);
        Law::new([a.body, b.body], LawKind::Encounter { strengths, core: a.core + b.core })
    }
}

/// Puts an entry in its place in a list that is in order, and lets the least fall off.
fn insert(list: &mut [(f32, usize)], entry: (f32, usize)) {
    let lesser = list.iter().take_while(|held| held.0 < entry.0).count();
    if lesser > 0 {
        list.copy_within(1..lesser, 0);
        list[lesser - 1] = entry;
    }
}
