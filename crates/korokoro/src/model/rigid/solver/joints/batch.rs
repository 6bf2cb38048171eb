//! Four joints of one family with no moving body in common, solved side by side.

use super::super::super::constraint::from_record;
use super::super::super::sim::{JOINT_ROWS, JointSim, Sim, motion};
use super::super::graph::Four;
use super::super::softness::Substep;
use super::super::states::BodyStates;
use super::super::wide_pair::{Mobility, WidePair, Wrench, effective_mass};
use super::families::{Rows, jacobian};
use super::frame::{RowBuilder, Stiffness, WideFrame};
use super::row::Jacobian;
use super::settings::{Family, Settings};
use crate::math::{WideVec2, lanes, set_bits};
use wide::f32x4;

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct JointBatch {
    pub four: Four,
    pub size: f32x4,
    mobility: Mobility,
    frame: WideFrame,
    /// If the first two rows are solved as one: the speed that a unit impulse along one gives the
    /// other, and the factor by which that scales their impulses.
    block: Option<[f32x4; 2]>,
    pub rows: Rows,
    pub settings: Settings,
    /// What the riders have been given in the finished substeps, and the couple about their anchors.
    given: (WideVec2, f32x4),
}

impl JointBatch {
    /// Packs four joints as they now lie, and applies the forces that they last had. A batch is
    /// large, so it is filled in place, and its unused rows are left as they were.
    pub fn load(
        &mut self,
        (family, four): (Family, Four),
        sim: &Sim,
        states: &mut BodyStates,
        substep: &Substep,
    ) {
        let joints = four.pick(&sim.joints);
        let start = |slot: u32| states.shift(slot) - from_record(states.moves[slot as usize]);
        let frames = [0, 1, 2, 3].map(|lane| {
            sim.joint_frame(joints[lane], [start(four.slots[0][lane]), start(four.slots[1][lane])])
        });
        self.frame = WideFrame::new(frames.each_ref());
        self.frame.advance(&WidePair::gather(&states.moves, &four.slots));
        self.settings = Settings::new(family, joints, sim, substep.context);
        let mut pair = WidePair::gather(&states.motions.velocities, &four.slots);
        self.mobility = Mobility::new(&pair, &states.motions.inverse_inertias, &four.slots);
        (self.four, self.size) = (four, lanes(joints, |joint| joint.size));
        (self.block, self.given, self.rows.used) = (None, Default::default(), 0);
        for index in 0..JOINT_ROWS {
            let force = lanes(joints, |joint| joint.forces[index]);
            let force = force.is_finite() & force;
            self.rows.impulses[index] = force * substep.h;
            if force.simd_ne(f32x4::ZERO).any() {
                self.rows.used |= 1 << index;
                self.rows.rows[index].jacobian = jacobian(&self.settings, &self.frame, index);
            } else if index < 2 {
                // `wrench` reads the first two whether or not they are used.
                self.rows.rows[index].jacobian = Jacobian::default();
            }
        }
        pair.apply(&self.mobility.inverse_inertias, self.wrench());
        pair.scatter(&mut states.motions.velocities, &four.slots);
    }

    /// What all the rows' impulses do together.
    #[inline(always)]
    fn wrench(&self) -> Wrench {
        let Rows { used, impulses, rows } = &self.rows;
        let of = |index: usize| rows[index].jacobian.wrench(impulses[index]);
        set_bits(*used >> 2).fold(of(0) + of(1), |sum, bit| sum + of(bit + 2))
    }

    #[inline(always)]
    fn count(&mut self, Wrench { linear, moments }: Wrench) {
        let couple = moments[1] - self.frame.arms[1].perp_dot(linear);
        self.given = (self.given.0 + linear, self.given.1 + couple);
    }

    /// Makes this substep's rows, and turns the impulses that the bodies have been given to match.
    /// Soft joints take their first pass here, while their bodies are at hand.
    #[inline(always)]
    pub fn update_rows(
        &mut self,
        states: &mut BodyStates,
        substep: &Substep,
        stiffness: Stiffness,
        has_moved: bool,
    ) {
        let (slots, given, were_used) = (&{ self.four.slots }, self.wrench(), self.rows.used);
        if has_moved {
            self.count(given);
            self.frame.advance(&WidePair::gather(&states.moves, slots));
        }
        let mut pair = WidePair::gather(&states.motions.velocities, slots);
        let builder = RowBuilder {
            frame: &self.frame,
            mobility: &self.mobility,
            substep,
            stiffness,
            velocities: &pair,
        };
        builder.make_rows(&self.settings, self.size, &mut self.rows, || {
            WidePair::gather(&states.baselines, slots)
        });
        let Rows { used, impulses, rows } = &mut self.rows;
        let is_block =
            matches!(self.settings, Settings::Hinge(_) | Settings::Weld | Settings::Slider(_));
        set_bits(were_used & !*used).for_each(|index| impulses[index] = f32x4::ZERO);
        let bounded = if is_block { *used & !0b11 } else { *used };
        set_bits(bounded).for_each(|index| impulses[index] = rows[index].bound(impulses[index]));
        if is_block {
            let shared = rows[0].jacobian.response(&rows[1].jacobian, &self.mobility);
            self.block = Some([
                shared,
                effective_mass(1.0 - (shared * rows[0].mass) * (shared * rows[1].mass)),
            ]);
        }
        pair.apply(&self.mobility.inverse_inertias, self.wrench() - given);
        if stiffness.is_soft {
            self.solve_pair::<false>(&mut pair);
        }
        pair.scatter(&mut states.motions.velocities, slots);
    }

    /// Solves the rows one at a time, ending with those that hold the joint together. Returns the
    /// *residual*: the largest change in speed that an anchor or a body's rim needed.
    #[inline(always)]
    pub fn solve<const RELAXED: bool>(&mut self, states: &mut BodyStates) -> f32x4 {
        let mut pair = WidePair::gather(&states.motions.velocities, &self.four.slots);
        let residual = self.solve_pair::<RELAXED>(&mut pair);
        pair.scatter(&mut states.motions.velocities, &self.four.slots);
        residual
    }

    #[inline(always)]
    fn solve_pair<const RELAXED: bool>(&mut self, pair: &mut WidePair) -> f32x4 {
        let (Rows { used, impulses, rows }, inverse_inertias) =
            (&mut self.rows, &self.mobility.inverse_inertias);
        let mut residual = f32x4::ZERO;
        let mut apply = |pair: &mut WidePair, wrench: Wrench| {
            let spin = (inverse_inertias[0] * wrench.moments[0]).abs()
                + (inverse_inertias[1] * wrench.moments[1]).abs();
            let speed =
                (wrench.linear.x.abs() + wrench.linear.y.abs()) * self.mobility.inverse_mass;
            residual = residual.fast_max(speed + spin * self.size);
            pair.apply(inverse_inertias, wrench);
        };
        // The rows after the first two come first.
        let singles =
            (*used >> 2 | if self.block.is_some() { 0 } else { (*used & 0b11) << 3 }, |bit| {
                (bit + 2) % JOINT_ROWS
            });
        for index in set_bits(singles.0).map(singles.1) {
            let (row, old) = (&rows[index], impulses[index]);
            impulses[index] = row.bound(old + row.mass * row.residual::<RELAXED>(pair, old));
            apply(pair, row.jacobian.wrench(impulses[index] - old));
        }
        if let Some([shared, factor]) = self.block {
            // Cramer's rule for two equations.
            let alone = |index: usize| {
                rows[index].mass * rows[index].residual::<RELAXED>(pair, impulses[index])
            };
            let alone = [alone(0), alone(1)];
            let change = |index: usize| {
                (alone[index] - rows[index].mass * shared * alone[1 - index]) * factor
            };
            let changes = [change(0), change(1)];
            impulses[0] += changes[0];
            impulses[1] += changes[1];
            apply(pair, rows[0].jacobian.wrench(changes[0]) + rows[1].jacobian.wrench(changes[1]));
        }
        residual
    }

    /// Keeps the joints' forces for the next slice.
    pub fn store(&mut self, joints: &mut [JointSim], substep: &Substep) {
        self.count(self.wrench());
        for (lane, index) in self.four.lanes() {
            joints[index].account.pending +=
                motion(self.given.0.lane(lane), self.given.1.as_array()[lane]);
            for (force, impulse) in joints[index].forces.iter_mut().zip(&self.rows.impulses) {
                *force = if force.is_finite() { *force } else { 0.0 };
                substep.blend_force(force, impulse.as_array()[lane]);
            }
        }
    }
}
