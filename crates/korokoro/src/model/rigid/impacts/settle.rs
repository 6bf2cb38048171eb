//! Keeps bodies out of what they have struck, for the rest of the step.

use super::super::sim::{Impulse, Path, Sim, pair_key};
use super::impact::Impact;
use super::moving_pair::MovingPair;
use super::{ImpactInputs, Impacts};
use crate::ForceKind;
use glam::{Vec2, Vec3Swizzles};

impl Impacts {
    /// Counts the impacts, and keeps the bodies out of what they have struck.
    #[inline]
    pub(super) fn settle(&mut self, time: f32, sim: &mut Sim, inputs: ImpactInputs) {
        for impact in &self.impacts {
            if impact.restitution == 0.0 {
                self.supports.add_inelastic(impact, sim, inputs);
            }
            // Two circles in free flight need no correction: the impulse alone gives their paths.
            let is_free =
                |body: u32| sim.is_dynamic(body) && inputs.islands.index_of(body).is_none();
            let is_exact =
                sim.pair(impact.colliders).are_circles() && impact.bodies.into_iter().all(is_free);
            let paths = (!is_exact).then(|| {
                impact.keep_out(MovingPair::new(impact.colliders, time, sim, inputs.context))
            });
            for (side, body) in impact.bodies.into_iter().enumerate() {
                if sim.is_dynamic(body) {
                    sim.histories[body as usize].impacts += 1;
                    if paths.is_some_and(|paths| {
                        hold(body, paths[side], impact.colliders, Some(*impact), sim, inputs)
                    }) {
                        // Solved again, it would be pulled through the wall that now holds it.
                        self.replanner.note_kick(body, sim, inputs);
                    }
                }
            }
        }
    }
}

/// Puts a body on a path that keeps it out of the other of two `colliders`. What that takes from its
/// velocity and its acceleration is a normal force. Returns whether the path is much changed.
#[inline]
pub(super) fn hold(
    body: u32,
    path: Path,
    colliders: [u32; 2],
    impact: Option<Impact>,
    sim: &mut Sim,
    inputs: ImpactInputs,
) -> bool {
    let old = std::mem::replace(&mut sim.paths[body as usize], path);
    let stopped = path.velocity - old.from(path.since, inputs.context.dt).velocity;
    let gain =
        (stopped + (path.acceleration - old.acceleration) * (inputs.context.dt - path.since)).xy();
    if gain != Vec2::ZERO {
        let (bodies, given) =
            (sim.pair(colliders).body_indices(), gain / sim.bodies[body as usize].inverse_mass);
        let linear = if body == bodies[1] { given } else { -given };
        let arms = impact.map_or([Vec2::ZERO; 2], |impact| impact.entry(linear).arms);
        sim.enter(&[Impulse {
            kind: ForceKind::Normal,
            bodies,
            place: pair_key(colliders),
            linear,
            couple: 0.0,
            arms,
            normal: Vec2::ZERO,
        }]);
    }
    let aside = (path.on_chord(inputs.context.dt) - old.on_chord(inputs.context.dt)).xy().length();
    gain != Vec2::ZERO
        || path.acceleration != old.acceleration
        || impact.is_some_and(|impact| aside > impact.slop)
}
