//! The language of formulas, which `docs/formulas.md` describes. This layer knows nothing of worlds.
//!
//! Text becomes tokens, and those a [`Program`]: a flat list of operations on a stack of numbers. It
//! can only jump forward, so it always ends. Whoever runs it supplies its [`Input`]s.

mod calls;
mod evaluate;
mod memory;
mod names;
mod parameters;
mod parse;
mod token;

use crate::error::{Error, ErrorKind, join};
use crate::fields::Key;
use crate::json::quote;
pub(crate) use evaluate::{Code, Op};
pub(crate) use memory::{Memory, Recall};
pub(crate) use names::{Quantity, advice, own_input, own_names};
pub use parameters::Parameter;
pub(crate) use parameters::Parameters;
pub(crate) use parse::compile;
use std::ops::Range;
use std::sync::Arc;
pub(crate) use token::{is_formula, without_mark};

/// Where a formula stands, which decides what it may use.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Usage {
    /// In a number's place: parameters alone.
    Field,
    /// In a field that is followed through the step: also the time, and the motion of bodies.
    Live,
    /// Any number that the world can tell.
    Readout,
    /// A readout for each moving body in turn, as in a histogram.
    EachBody,
    /// A readout that is a function of `value`, as a histogram's theory is.
    Curve,
}

/// A number that a program asks for as it runs.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Input {
    Parameter(u16),
    Time,
    Value,
    /// Of the body that the formula belongs to.
    Own(Quantity),
    OwnField(Key),
    /// An index of [`Program::terms`].
    Term(u16),
}

/// A part of a formula that is worked out before the rest. So `sum(x - centerOfMass.x)` finds the
/// centre once, and not for every body.
#[derive(Debug)]
pub(crate) enum Term {
    /// `bob.force.x`, with `force.x` as its path.
    Member {
        name: Name,
        path: String,
    },
    /// `normal(a, b)` or `friction(a, b)`.
    Contact {
        is_friction: bool,
        bodies: Vec<Name>,
    },
    Sum(Code),
    /// Only `when` has a second argument.
    Recall(Recall, [Code; 2]),
}

/// A name as it was typed, and with any full-width letters and digits made plain.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Name {
    pub typed: String,
    pub plain: String,
}

/// A compiled formula.
#[derive(Debug)]
pub(crate) struct Program {
    pub text: Arc<str>,
    pub code: Code,
    /// Each with the characters of the text that it stands for. A term uses only those before it.
    pub terms: Vec<(Term, Range<usize>)>,
    /// The index of each parameter that it uses, with its place in the text.
    pub parameters: Vec<(usize, usize)>,
    /// Whether it compares, chooses or rounds, so that its value or its slope may jump.
    pub is_nonsmooth: bool,
}

impl Program {
    /// Whether it uses anything but parameters.
    pub fn varies(&self) -> bool {
        self.code.inputs().any(|input| !matches!(input, Input::Parameter(_)))
    }

    /// Its value, if it [does not vary](Self::varies).
    pub fn steady_value(&self, parameters: &[f64]) -> f64 {
        self.code.run(&|input| match input {
            Input::Parameter(index) => parameters[usize::from(index)],
            _ => f64::NAN,
        })
    }

    /// Whether it uses `integral` or the like.
    pub fn remembers(&self) -> bool {
        self.terms.iter().any(|(term, _)| matches!(term, Term::Recall(..)))
    }
}

/// Refuses the formula `text` for a fault that starts at its character `place`, counted from 0.
#[cold]
#[inline(never)]
pub(crate) fn formula_error(text: &str, place: usize, problem: &[&str]) -> Error {
    let place = (place + 1).to_string();
    Error::is(ErrorKind::Formula, &[&quote(text), ": at character ", &place, ", ", &join(problem)])
}
