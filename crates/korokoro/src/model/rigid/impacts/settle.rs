//! Keeps bodies out of what they have struck, for the rest of the step.

use super::super::sim::{Impulse, Path, Sim, pair_key};
use super::impact::Impact;
use super::predict::MovingPair;
use super::{Impacts, Scene};
use crate::ForceKind;
use glam::{Vec2, Vec3Swizzles};

impl Impacts {
    /// Counts the impacts, and keeps the bodies out of what they have struck.
    #[inline]
    pub(super) fn settle(&mut self, time: f32, sim: &mut Sim, scene: Scene) {
        for impact in &self.impacts {
            if impact.restitution == 0.0 {
                self.backing.stick(impact, sim, scene);
            }
            // Two circles in free flight have paths that the impulse has put right.
            let is_free =
                |body: u32| sim.is_dynamic(body) && scene.islands.index_of(body).is_none();
            let is_right =
                sim.pair(impact.colliders).are_circles() && impact.bodies.into_iter().all(is_free);
            let paths = (!is_right).then(|| {
                impact.keep_out(MovingPair::new(impact.colliders, time, sim, scene.context))
            });
            for (side, body) in impact.bodies.into_iter().enumerate() {
                if sim.is_dynamic(body) {
                    sim.histories[body as usize].impacts += 1;
                    if paths.is_some_and(|paths| {
                        hold(body, paths[side], impact.colliders, Some(*impact), sim, scene)
                    }) {
                        // Solved again, it would be pulled through the wall that now holds it.
                        self.replanner.note_kick(body, sim, scene);
                    }
                }
            }
        }
    }
}

/// Puts a body on a path that keeps it out of the other of two `colliders`. What that takes from its
/// acceleration is a normal force. Returns whether the path is much changed.
#[inline]
pub(super) fn hold(
    body: u32,
    path: Path,
    colliders: [u32; 2],
    impact: Option<Impact>,
    sim: &mut Sim,
    scene: Scene,
) -> bool {
    let old = std::mem::replace(&mut sim.paths[body as usize], path);
    if path.acceleration != old.acceleration {
        let gain = (path.acceleration - old.acceleration).xy() * (scene.context.dt - path.since);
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
    let aside = (path.on_chord(scene.context.dt) - old.on_chord(scene.context.dt)).xy().length();
    path.acceleration != old.acceleration || impact.is_some_and(|impact| aside > impact.slop)
}
