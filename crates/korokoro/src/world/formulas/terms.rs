//! Works out a readout's terms, now or across a step.

use super::World;
use crate::formula::{Code, Input, Memory, Name, Program, Quantity, Recall, Term};

/// What is known of one of a program's terms.
#[derive(Debug, Clone, Copy)]
pub(super) struct Reading {
    pub now: f64,
    /// Its value at the start of the step.
    pub before: f64,
    /// Whether it is a mean over the step, as a force is, and so the same all through it.
    is_mean: bool,
    memory: Memory,
}

impl Reading {
    pub const EMPTY: Self =
        Self { now: f64::NAN, before: f64::NAN, is_mean: false, memory: Memory::EMPTY };

    /// Its value at a `share` of the way through the step.
    fn at(&self, share: f64) -> f64 {
        if self.is_mean { self.now } else { between(self.before, self.now, share) }
    }
}

fn between(start: f64, end: f64, share: f64) -> f64 {
    match share {
        0.0 => start,
        1.0 => end,
        _ => start + (end - start) * share,
    }
}

pub(super) fn uses_means(code: &Code, readings: &[Reading]) -> bool {
    code.inputs().any(|input| match input {
        Input::Own(quantity) => quantity >= Quantity::Ax,
        Input::Term(index) => readings[usize::from(index)].is_mean,
        _ => false,
    })
}

/// When the terms are read.
#[derive(Clone, Copy)]
pub(super) enum Moment {
    Now,
    BeforeStep,
    /// Just after a step that began at this time, which is added to what they remember.
    AfterStep(f64),
}

impl World {
    /// Runs some code on the present `readings`, for the body at an index if it has one.
    pub(super) fn run(&self, code: &Code, readings: &[Reading], body: usize) -> f64 {
        code.run(&|input| self.input(input, readings, body))
    }

    pub(super) fn input(&self, input: Input, readings: &[Reading], body: usize) -> f64 {
        match input {
            Input::Parameter(index) => self.state.parameters.values[usize::from(index)],
            Input::Time => self.time(),
            Input::Term(index) => readings[usize::from(index)].now,
            Input::Value => f64::NAN,
            Input::Own(_) | Input::OwnField(_) => self.own_value(body, input),
        }
    }

    /// The indices of the bodies that are not fixed.
    pub(super) fn moving_slots(&self) -> impl Iterator<Item = usize> {
        let bodies = &self.state.store.bodies;
        (0..bodies.len()).filter(|&index| !(bodies[index].fixed || bodies[index].removed))
    }

    /// Brings a program's `readings` up to date, one for each of its terms.
    pub(super) fn read_terms(&self, program: &Program, readings: &mut [Reading], moment: Moment) {
        for (index, (term, _)) in program.terms.iter().enumerate() {
            let (earlier, rest) = readings.split_at_mut(index);
            let reading = &mut rest[0];
            (reading.now, reading.is_mean) = match term {
                Term::Member { name, path } => self.member(name, path).unwrap_or((f64::NAN, false)),
                Term::Contact { is_friction, bodies } => {
                    (self.pressing(bodies, *is_friction).unwrap_or(f64::NAN), true)
                }
                Term::Sum(code) => {
                    let add = |sum, body| sum + self.run(code, earlier, body);
                    (self.moving_slots().fold(0.0, add), uses_means(code, earlier))
                }
                Term::Recall(recall, codes) => {
                    (self.recall(*recall, codes, &mut reading.memory, earlier, moment), false)
                }
            };
            if let Moment::BeforeStep = moment {
                reading.before = reading.now;
            }
        }
    }

    fn recall(
        &self,
        recall: Recall,
        codes: &[Code; 2],
        memory: &mut Memory,
        readings: &[Reading],
        moment: Moment,
    ) -> f64 {
        let now = || self.run(&codes[0], readings, 0);
        match (moment, recall) {
            (Moment::AfterStep(start), _) => {
                let at = |argument: usize, share: f64| {
                    codes[argument].run(&|input| match input {
                        Input::Time => between(start, self.time(), share),
                        Input::Term(index) => readings[usize::from(index)].at(share),
                        _ => self.input(input, readings, 0),
                    })
                };
                memory.advance(recall, [start, self.time()], &at);
            }
            _ if memory.last.is_some() => {}
            // It has seen no step yet.
            (Moment::BeforeStep, Recall::When) => memory.last = Some(now()),
            (_, Recall::Integral) => return 0.0,
            (_, Recall::Peak) if !uses_means(&codes[0], readings) => return now(),
            _ => {}
        }
        memory.value
    }

    /// The size of the normal force or the friction on a body, from one other or from all.
    fn pressing(&self, names: &[Name], is_friction: bool) -> Option<f64> {
        let body = self.body_slot_named(&names[0])? as u32;
        let other = match names.get(1) {
            Some(name) => Some(self.body_slot_named(name)? as u32),
            None => None,
        };
        let Some(rigid) = self.state.model_state.rigid() else { return Some(0.0) };
        Some(rigid.pressing(body, other)[usize::from(is_friction)].length())
    }
}
