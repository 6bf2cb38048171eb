//! A job's ropes over pulleys, with a row for each span.
//!
//! A span's slack follows the moves of its bodies. At the start of each slice the slacks are made to
//! add up to that of the whole rope, which is measured afresh.

use super::super::super::constraint::{Row, from_record};
use super::super::super::job::Job;
use super::super::super::sim::{PulleyRope, Segment, Sim, motion, span_row};
use super::super::super::tuning::MAX_CORRECTION;
use super::super::softness::Substep;
use super::super::states::BodyStates;
use super::frame::Stiffness;
use crate::math::min;
use glam::{Vec2, Vec3A};
use std::ops::Range;

/// Each list has an entry for each node of each rope: the segment or the span that starts there.
#[derive(Debug, Default)]
pub(super) struct RopeSolver {
    ropes: Vec<Rope>,
    slots: Vec<u32>,
    segments: Vec<Segment>,
    /// What each segment has given the next node in this slice.
    given: Vec<Vec2>,
    slacks: Vec<f32>,
    /// That of a node where no span starts has both bounds at zero.
    rows: Vec<Row>,
}

#[derive(Debug, Clone, Copy)]
struct Rope {
    /// The indices of its joint, its pulley rope, and its first entry in the lists.
    joint: u32,
    pulley_rope: usize,
    first: usize,
    /// How fast a formula makes its last span longer.
    paying_out: f32,
}

impl Rope {
    fn spans(self, sim: &Sim) -> impl Iterator<Item = Range<usize>> {
        sim.pulley_ropes[self.pulley_rope]
            .spans()
            .map(move |span| self.first + span.start..self.first + span.end)
    }

    fn segments(self, sim: &Sim) -> Range<usize> {
        self.first..self.first + sim.pulley_ropes[self.pulley_rope].nodes.len() - 1
    }
}

impl RopeSolver {
    pub fn clear(&mut self) {
        self.ropes.clear();
        self.slots.clear();
        self.slacks.clear();
    }

    pub fn is_empty(&self) -> bool {
        self.ropes.is_empty()
    }

    pub fn add(
        &mut self,
        joint: u32,
        pulley_rope: usize,
        sim: &Sim,
        job: &Job,
        states: &mut BodyStates,
    ) {
        self.ropes.push(Rope { joint, pulley_rope, first: self.slots.len(), paying_out: 0.0 });
        for node in &sim.pulley_ropes[pulley_rope].nodes {
            self.slots.push(states.slot(sim, node.body, job));
            self.slacks.push(node.slack[0]);
        }
    }

    pub fn joints(&self) -> impl Iterator<Item = u32> {
        self.ropes.iter().map(|rope| rope.joint)
    }

    /// Gives a rope a new length, which is changing at some `rate`. It is wound at its last end.
    pub fn wind(&mut self, joint: u32, length: f32, rate: f32, sim: &mut Sim) {
        let Some(rope) = self.ropes.iter_mut().find(|rope| rope.joint == joint) else { return };
        let growth =
            length - std::mem::replace(&mut sim.pulley_ropes[rope.pulley_rope].length, length);
        rope.spans(sim).last().into_iter().for_each(|span| self.slacks[span.start] += growth);
        rope.paying_out = rate;
    }

    /// Measures the ropes, follows the bodies' lead, and applies the last tensions.
    #[inline(never)]
    pub fn prepare(&mut self, sim: &Sim, states: &mut BodyStates, substep: &Substep) {
        self.segments.resize(self.slots.len(), Segment::default());
        self.given.clear();
        self.given.resize(self.slots.len(), Vec2::ZERO);
        self.rows.clear();
        self.rows.resize(self.slots.len(), Row::default());
        self.measure(sim, &|slot| states.shift(slot) - from_record(states.moves[slot as usize]));
        for &rope in &self.ropes {
            let whole =
                sim.pulley_ropes[rope.pulley_rope].slack(&self.segments[rope.segments(sim)]);
            let missing = whole - rope.spans(sim).map(|span| self.slacks[span.start]).sum::<f32>();
            let share = missing / rope.spans(sim).count() as f32;
            rope.spans(sim).for_each(|span| self.slacks[span.start] += share);
        }
        self.follow(sim, states);
        for &rope in &self.ropes {
            for span in rope.spans(sim) {
                let tension =
                    sim.pulley_ropes[rope.pulley_rope].nodes[span.start - rope.first].tension;
                self.rows[span.start].impulse =
                    if tension.is_finite() { -tension * substep.h } else { 0.0 };
            }
        }
        self.make_rows(sim, states);
    }

    fn measure(&mut self, sim: &Sim, shift: &dyn Fn(u32) -> Vec3A) {
        for rope in &self.ropes {
            for at in rope.segments(sim) {
                let moves = [shift(self.slots[at]), shift(self.slots[at + 1])];
                self.segments[at] =
                    sim.pulley_ropes[rope.pulley_rope].segment(at - rope.first, moves, sim);
            }
        }
    }

    /// Takes note of the impulses that the rows hold, and of the move that the bodies have just made.
    #[inline(never)]
    pub fn follow(&mut self, sim: &Sim, states: &BodyStates) {
        for span in self.ropes.iter().flat_map(|rope| rope.spans(sim)) {
            for at in span.clone() {
                let moves =
                    [at, at + 1].map(|node| from_record(states.moves[self.slots[node] as usize]));
                let [along, curve] = self.segments[at].stretch(moves);
                self.slacks[span.start] -= along + curve;
                self.given[at] += self.segments[at].line.direction * self.rows[span.start].impulse;
            }
        }
        self.measure(sim, &|slot| states.shift(slot));
    }

    /// Turns the rows to the segments, and applies the impulses that they hold.
    fn make_rows(&mut self, sim: &Sim, BodyStates { motions, .. }: &mut BodyStates) {
        motions.pieces.clear();
        for span in self.ropes.iter().flat_map(|rope| rope.spans(sim)) {
            let Row { impulse, target, .. } = self.rows[span.start];
            let row = span_row(&self.segments[span.clone()], &self.slots[span.start..], motions);
            self.rows[span.start] = Row { target, ..row };
            self.rows[span.start].add_impulse(impulse, motions);
        }
    }

    /// Makes the rows for a substep. A slack span may just come taut, and a taut one corrects its
    /// error.
    #[inline(never)]
    pub fn update_rows(&mut self, sim: &Sim, states: &mut BodyStates, substep: &Substep) {
        let stiffness = Stiffness::new(false, substep);
        for rope in &self.ropes {
            let PulleyRope { length, .. } = sim.pulley_ropes[rope.pulley_rope];
            let scale = 0.2 * (sim.joints[rope.joint as usize].size + 0.1 * length);
            for span in rope.spans(sim) {
                let moves = |at: usize| {
                    [at, at + 1].map(|node| states.motions.velocity(self.slots[node]) * substep.h)
                };
                let curve: f32 =
                    span.clone().map(|at| self.segments[at].stretch(moves(at))[1]).sum();
                let slack = self.slacks[span.start];
                let correction = min(
                    -slack * stiffness.bias_rate,
                    scale * MAX_CORRECTION * stiffness.substep_ratio * substep.rate,
                );
                self.rows[span.start].target =
                    if slack > 0.0 { slack * substep.rate } else { -correction }
                        - curve * substep.rate;
                if span.end == rope.segments(sim).end {
                    self.rows[span.start].target += rope.paying_out;
                }
            }
        }
        for row in self.rows.iter().filter(|row| row.impulse != 0.0) {
            row.apply(-row.impulse, &mut states.motions);
        }
        self.make_rows(sim, states);
        for row in self.rows.iter_mut().filter(|row| row.low < row.high) {
            row.softness = row.response(row, &states.motions) * stiffness.compliance;
        }
    }

    /// Takes the spans in turn.
    #[inline(never)]
    pub fn solve(&mut self, BodyStates { motions, .. }: &mut BodyStates) {
        for row in self.rows.iter_mut().filter(|row| row.softness > 0.0) {
            let change = row.residual(motions) / (row.response(row, motions) + row.softness);
            row.add_impulse(change, motions);
        }
    }

    /// The rows that a joint stands for.
    pub fn rows_of(&mut self, joint: u32, sim: &Sim) -> &mut [Row] {
        let rope = self.ropes.iter().find(|rope| rope.joint == joint);
        &mut self.rows[rope.map_or(0..0, |rope| rope.segments(sim))]
    }

    /// Hands back the tensions, and then follows the bodies' last move.
    #[inline(never)]
    pub fn store(&mut self, sim: &mut Sim, states: &BodyStates, substep: &Substep) {
        for rope in &self.ropes {
            for (node, at) in sim.pulley_ropes[rope.pulley_rope].nodes.iter_mut().zip(rope.first..)
            {
                node.tension = if node.tension.is_finite() { node.tension } else { 0.0 };
                substep.blend_force(&mut node.tension, -std::mem::take(&mut self.rows[at].impulse));
                node.account.pending += motion(self.given[at], 0.0);
            }
        }
        self.follow(sim, states);
        for rope in &self.ropes {
            for (node, &slack) in
                sim.pulley_ropes[rope.pulley_rope].nodes.iter_mut().zip(&self.slacks[rope.first..])
            {
                node.slack[1] = if slack.is_finite() { slack } else { 0.0 };
            }
        }
    }
}
