//! Gives a job's joints the numbers of their live formulas, in each substep.

use super::super::super::live::SHORTEST_ROPE;
use super::super::super::sim::Sim;
use super::super::states::BodyStates;
use super::JointSolver;
use super::settings::Settings;
use crate::math::{clamp, max, min};
use wide::f32x4;

/// A joint that has a formula.
#[derive(Debug, Clone, Copy)]
pub(super) struct LiveJoint {
    formula: usize,
    joint: usize,
    /// Its section, its batch and its lane. A rope over pulleys has none.
    place: Option<[usize; 3]>,
}

fn set_lane(four: &mut f32x4, lane: usize, value: f32) {
    let mut lanes = four.to_array();
    lanes[lane] = value;
    *four = f32x4::from_array(lanes);
}

impl JointSolver {
    /// Lists them, once the joints are in their fours.
    #[inline(never)]
    pub(super) fn find_live_joints(&mut self, sim: &Sim) {
        let mut add = |joint: usize, place| {
            let formula = sim.joints[joint].id().and_then(|id| sim.live.of_joint(id));
            self.live_joints.extend(formula.map(|formula| LiveJoint { formula, joint, place }));
        };
        for (section, fours) in self.sections.iter().map(|section| &section.fours).enumerate() {
            for (batch, (_, four)) in fours.iter().enumerate() {
                four.lanes().for_each(|(lane, joint)| add(joint, Some([section, batch, lane])));
            }
        }
        self.ropes.joints().for_each(|joint| add(joint as usize, None));
    }

    /// The bodies are about to move for `h` seconds, and a motor has its speed at the middle of that move.
    #[inline(never)]
    pub fn apply_formulas(&mut self, sim: &mut Sim, states: &BodyStates, h: f32) {
        for &LiveJoint { formula, joint, place } in &self.live_joints {
            let (live, bodies) = (&mut sim.live, &sim.bodies);
            let later = |seconds: f32| {
                move |body| {
                    let [shift, velocity] = states.motion_of(body, bodies);
                    [shift + velocity * seconds, velocity]
                }
            };
            let settings = place.map(|[section, batch, lane]| {
                (&mut self.sections[section].batches[batch].settings, lane)
            });
            if let Some((Settings::Hinge(Some(drive)) | Settings::Slider(Some(drive)), lane)) =
                settings
            {
                let speed = live.value(formula, states.time + h / 2.0, &later(h / 2.0));
                set_lane(&mut drive.motor_speed, lane, speed);
                continue;
            }
            let now = live.value(formula, states.time, &later(0.0));
            let [before, next, last] = [-h, h, 2.0 * h].map(|ahead| {
                let own = later(ahead)(live.formulas[formula].body);
                live.trial(formula, states.time + ahead, &later(ahead), own)
            });
            // The median of three successive changes in length leaves out a jump. The bias then
            // corrects that as a position error.
            let (earlier, later) = (now - before, last - next);
            let rate = clamp(next - now, min(earlier, later), max(earlier, later)) / h;
            if let Some((Settings::Rod { length, paying_out, .. }, lane)) = settings {
                set_lane(length, lane, max(now, SHORTEST_ROPE * sim.joints[joint].size));
                set_lane(paying_out, lane, rate);
            } else {
                self.ropes.wind(joint as u32, now, rate, sim);
            }
        }
    }

    pub fn has_live_joints(&self) -> bool {
        !self.live_joints.is_empty()
    }
}
