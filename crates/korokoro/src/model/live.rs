//! The live formulas of a world, as a model is given them for one step.

use crate::JointId;
use crate::body::Body;
use crate::fields::Key;
use crate::formula::{Input, Program, Quantity};
use crate::limits::{MAX_COORDINATE, MAX_RATE};
use crate::math::{clamp, rotation};
use glam::{Vec2, Vec3A, Vec3Swizzles};
use std::ops::Range;
use std::sync::Arc;

/// For the body at an index: how far it has moved and turned since the start of the step, and its
/// velocity and spin.
pub(crate) type MotionLookup<'a> = &'a dyn Fn(u32) -> [Vec3A; 2];

/// The number that a live formula gives.
#[derive(Debug, Clone, Copy)]
pub(crate) struct LiveField {
    pub key: Key,
    /// Which part of a force it is.
    pub axis: usize,
    /// `None` for a field of a body.
    pub joint: Option<JointId>,
    /// The index of its binding in the world.
    pub binding: usize,
}

impl LiveField {
    /// What a field makes of its formula's value: zero if that is not finite, and else the nearest
    /// that it can hold.
    pub fn number(key: Key, value: f32) -> f32 {
        let (least, most) = match key {
            Key::Force | Key::Torque => (f32::MIN, f32::MAX),
            Key::Length => (0.0, MAX_COORDINATE),
            _ => (-MAX_RATE as f32, MAX_RATE as f32),
        };
        if value.is_finite() { clamp(value, least, most) + 0.0 } else { 0.0 }
    }

    /// Whether it is a force or a torque.
    pub fn pushes(&self) -> bool {
        matches!(self.key, Key::Force | Key::Torque)
    }

    /// Its place in a body's force or velocity, whose angular part comes third.
    pub fn place(&self) -> usize {
        match self.key {
            Key::Vy => 1,
            Key::Torque | Key::Spin => 2,
            _ => self.axis,
        }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct LiveFormula {
    pub field: LiveField,
    program: Arc<Program>,
    /// The index of the body whose own values it uses.
    pub body: u32,
    /// A range of [`Live::members`], with one for each of its terms.
    members: Range<usize>,
    /// Which of that body's x, y, angle, vx, vy and spin it uses, and then `t`, as bits from the lowest.
    pub uses: u8,
    /// See [`Program::is_nonsmooth`].
    pub is_nonsmooth: bool,
    /// Whether it has had no finite value in this step.
    has_failed: bool,
}

/// What formulas need of a body at the start of the step.
#[derive(Debug, Clone, Copy, Default)]
struct Start {
    position: Vec2,
    /// From its position to its centre.
    arm: Vec2,
    angle: f32,
    mass: f32,
    charge: f32,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Live {
    /// Those of one body or joint are together, and bodies come first, in order.
    pub formulas: Vec<LiveFormula>,
    /// The index of a body and a part of its motion, unless it has been removed.
    members: Vec<Option<(usize, Quantity)>>,
    parameters: Vec<f64>,
    /// By the body's index. Only those that formulas use are up to date.
    starts: Vec<Start>,
    /// The world's time at the start of the step.
    time: f64,
}

impl Live {
    /// Starts afresh, under these values of the parameters.
    pub fn begin(&mut self, parameters: &[f64]) {
        self.formulas.clear();
        self.members.clear();
        self.parameters.clear();
        self.parameters.extend_from_slice(parameters);
    }

    pub fn add(
        &mut self,
        field: LiveField,
        program: &Arc<Program>,
        body: usize,
        members: &mut dyn Iterator<Item = Option<(usize, Quantity)>>,
    ) {
        let start = self.members.len();
        self.members.extend(members);
        let bits = |input| match self.subject(input, body, start) {
            Some((index, Quantity::Speed)) if index == body => 0b11_000,
            Some((index, quantity)) if index == body && quantity <= Quantity::Spin => {
                1 << quantity as u8
            }
            _ => u8::from(input == Input::Time) << 6,
        };
        self.formulas.push(LiveFormula {
            field,
            program: program.clone(),
            body: body as u32,
            members: start..self.members.len(),
            uses: program.code.inputs().fold(0, |uses, input| uses | bits(input)),
            is_nonsmooth: program.is_nonsmooth,
            has_failed: false,
        });
    }

    /// The body that an input is of, in a formula of `body` whose members start at `first`.
    #[inline]
    fn subject(&self, input: Input, body: usize, first: usize) -> Option<(usize, Quantity)> {
        match input {
            Input::Own(quantity) => Some((body, quantity)),
            Input::Term(index) => self.members[first + usize::from(index)],
            _ => None,
        }
    }

    /// Takes note of where the bodies are, for a step that starts at `time`.
    pub fn start(&mut self, bodies: &[Body], time: f64) {
        self.time = time;
        self.starts.resize(bodies.len(), Start::default());
        let named = self.members.iter().flatten().map(|member| member.0);
        for index in named.chain(self.formulas.iter().map(|formula| formula.body as usize)) {
            let body @ &Body { position, angle, mass, .. } = &bodies[index];
            let has_arm = body.pivot() != Vec2::ZERO;
            let arm = if has_arm { rotation(angle).rotate(body.pivot()) } else { Vec2::ZERO };
            self.starts[index] = Start { position, arm, angle, mass, charge: body.charge() };
        }
    }

    /// The formulas that belong to the same body or joint as the one at `first`, from that one on.
    pub fn group(&self, first: usize) -> Range<usize> {
        let owner = |formula: &LiveFormula| (formula.body, formula.field.joint);
        let rest = self.formulas[first..].iter();
        first..first + rest.take_while(|next| owner(next) == owner(&self.formulas[first])).count()
    }

    pub fn has_joints(&self) -> bool {
        self.formulas.last().is_some_and(|last| last.field.joint.is_some())
    }

    /// The index of the formula of a joint, which has at most one.
    pub fn of_joint(&self, joint: JointId) -> Option<usize> {
        self.formulas.binary_search_by_key(&Some(joint), |formula| formula.field.joint).ok()
    }

    /// The bodies whose motion a formula uses by their names.
    pub fn named_bodies(&self, formula: usize) -> impl Iterator<Item = u32> {
        let members = self.members[self.formulas[formula].members.clone()].iter().flatten();
        members.filter(|member| member.1 <= Quantity::Speed).map(|member| member.0 as u32)
    }

    /// The number that a formula would give so many `seconds` into the step, were its `own` body to
    /// move so.
    pub fn trial(
        &self,
        formula: usize,
        seconds: f32,
        motions: MotionLookup,
        own: [Vec3A; 2],
    ) -> f32 {
        let value = self.run(formula, seconds, motions, own);
        LiveField::number(self.formulas[formula].field.key, value)
    }

    /// The same for a state that the bodies do pass through, so that a failure is noted.
    pub fn value(&mut self, formula: usize, seconds: f32, motions: MotionLookup) -> f32 {
        let value = self.run(formula, seconds, motions, motions(self.formulas[formula].body));
        let formula = &mut self.formulas[formula];
        formula.has_failed |= !value.is_finite();
        LiveField::number(formula.field.key, value)
    }

    /// A formula's value, which may not be finite.
    #[inline(never)]
    pub fn run(&self, formula: usize, seconds: f32, motions: MotionLookup, own: [Vec3A; 2]) -> f32 {
        let LiveFormula { program, body, members, .. } = &self.formulas[formula];
        let (body, time) = (*body as usize, self.time + f64::from(seconds));
        let read = |input| match input {
            Input::Parameter(index) => self.parameters[usize::from(index)],
            Input::Time => time,
            _ => self.subject(input, body, members.start).map_or(f64::NAN, |(at, quantity)| {
                self.starts[at].read(quantity, if at == body { own } else { motions(at as u32) })
            }),
        };
        program.code.run_with(&read) as f32
    }

    /// The field of the formula at an index, if that has had no finite value in this step.
    pub fn failure(&self, formula: usize) -> Option<LiveField> {
        Some(&self.formulas[formula]).filter(|formula| formula.has_failed).map(|at| at.field)
    }
}

impl Start {
    /// One number of the body, once its centre has made this `shift`.
    #[inline(always)]
    fn read(&self, quantity: Quantity, [shift, velocity]: [Vec3A; 2]) -> f64 {
        let place = |axis: usize| {
            let has_swung = self.arm != Vec2::ZERO && shift.z != 0.0;
            let arm = if has_swung { rotation(shift.z).rotate(self.arm) } else { self.arm };
            f64::from(self.position[axis]) + f64::from(shift[axis] - (arm - self.arm)[axis])
        };
        match quantity {
            Quantity::X | Quantity::Y => place(quantity as usize),
            Quantity::Angle => f64::from(self.angle) + f64::from(shift.z),
            Quantity::Vx => velocity.x.into(),
            Quantity::Vy => velocity.y.into(),
            Quantity::Spin => velocity.z.into(),
            Quantity::Speed => velocity.xy().as_dvec2().length(),
            Quantity::Mass => self.mass.into(),
            Quantity::Charge => self.charge.into(),
            _ => f64::NAN,
        }
    }
}
