//! The functions. Their names may be in any letter case.

use super::parse::Parser;
use super::token::Token;
use super::{Code, Name, Op, Recall, Term, Usage, advice};
use crate::error::{Error, Result};
use crate::json::quote;

#[derive(Clone, Copy)]
enum Function {
    One(fn(f64) -> f64),
    Two(fn(f64, f64) -> f64),
    /// Two or more arguments, taken two at a time.
    Many(fn(f64, f64) -> f64),
    If,
    Contact {
        is_friction: bool,
    },
    Sum,
    Recall(Recall),
}

const FUNCTIONS: &[(&str, Function)] = &[
    ("sin", Function::One(libm::sin)),
    ("cos", Function::One(libm::cos)),
    ("tan", Function::One(libm::tan)),
    ("asin", Function::One(libm::asin)),
    ("acos", Function::One(libm::acos)),
    ("atan", Function::One(libm::atan)),
    ("atan2", Function::Two(libm::atan2)),
    ("sqrt", Function::One(libm::sqrt)),
    ("abs", Function::One(libm::fabs)),
    ("exp", Function::One(libm::exp)),
    ("ln", Function::One(libm::log)),
    ("log10", Function::One(libm::log10)),
    ("min", Function::Many(|a, b| if b < a { b } else { a })),
    ("max", Function::Many(|a, b| if b > a { b } else { a })),
    ("hypot", Function::Many(libm::hypot)),
    ("floor", Function::One(libm::floor)),
    ("round", Function::One(libm::round)),
    ("sign", Function::One(|x| if x == 0.0 { 0.0 } else { x.signum() })),
    ("if", Function::If),
    ("normal", Function::Contact { is_friction: false }),
    ("friction", Function::Contact { is_friction: true }),
    ("sum", Function::Sum),
    ("integral", Function::Recall(Recall::Integral)),
    ("mean", Function::Recall(Recall::Mean)),
    ("peak", Function::Recall(Recall::Peak)),
    ("when", Function::Recall(Recall::When)),
    ("period", Function::Recall(Recall::Period)),
];

/// See [`Program::is_nonsmooth`](super::Program::is_nonsmooth).
const NONSMOOTH: [&str; 7] = ["if", "sign", "floor", "round", "abs", "min", "max"];

fn find(name: &str) -> Option<(&'static str, Function)> {
    FUNCTIONS.iter().copied().find(|function| function.0.eq_ignore_ascii_case(name))
}

pub(super) fn is_function(name: &str) -> bool {
    find(name).is_some()
}

impl Function {
    /// The fewest and the most arguments that it takes, and the same in words.
    fn arity(self) -> (usize, usize, &'static str) {
        match self {
            Self::Two(_) | Self::Recall(Recall::When) => (2, 2, "two arguments"),
            Self::Many(_) => (2, usize::MAX, "two or more arguments"),
            Self::If => (3, 3, "three arguments: a condition, and a value for true and for false"),
            Self::Contact { .. } => (1, 2, "the names of one or two bodies"),
            Self::One(_) | Self::Sum | Self::Recall(_) => (1, 1, "one argument"),
        }
    }
}

/// A call, as its arguments are read.
#[derive(Default)]
struct Call {
    count: usize,
    /// The indices of an `if`'s branch and of its jump.
    forks: [usize; 2],
    bodies: Vec<Name>,
    codes: [Code; 2],
}

impl Parser<'_> {
    /// Compiles a call that began at `start`, from after its bracket.
    pub fn call(&mut self, name: &Name, start: usize) -> Result {
        let Some((name, function)) = find(&name.plain) else {
            return Err(self.unknown_function(name, start));
        };
        let is_reading =
            matches!(function, Function::Contact { .. } | Function::Sum | Function::Recall(_));
        if is_reading && matches!(self.usage, Usage::Field | Usage::Live) {
            let problem = " is only for values and graphs; leave it out of a field";
            return Err(self.refuse(start, &[name, problem]));
        }
        let ((fewest, most, wanted), mut call) = (function.arity(), Call::default());
        let mut is_right = *self.peek() != Token::Sign(')');
        while is_right {
            is_right = self.argument(function, &mut call)?;
            if !self.take(',') {
                break;
            } else if call.count == most {
                self.decimal_comma(self.next - 1).map_or(Ok(()), Err)?;
                is_right = false;
            }
        }
        if is_right {
            self.close(start)?;
        }
        if !is_right || call.count < fewest {
            return Err(self.refuse(start, &[name, " takes ", wanted]));
        }
        self.program.is_nonsmooth |= NONSMOOTH.contains(&name);
        self.finish(function, call, start);
        Ok(())
    }

    /// Returns false if the argument is not of the kind that the function takes.
    fn argument(&mut self, function: Function, call: &mut Call) -> Result<bool> {
        let index = call.count;
        call.count += 1;
        match function {
            Function::Contact { .. } => {
                let Token::Name(name) = self.peek().clone() else { return Ok(false) };
                self.next += 1;
                call.bodies.push(name);
            }
            Function::Sum => call.codes[0] = self.apart(true)?,
            Function::Recall(_) => call.codes[index] = self.apart(false)?,
            _ => self.inner()?,
        }
        match function {
            Function::If if index < 2 => {
                call.forks[index] = self.program.code.ops.len();
                self.emit(Op::Jump(0));
            }
            Function::Two(function) | Function::Many(function) if index > 0 => {
                self.emit(Op::Binary(function));
            }
            _ => {}
        }
        Ok(true)
    }

    fn finish(
        &mut self,
        function: Function,
        Call { forks, bodies, codes, .. }: Call,
        start: usize,
    ) {
        match function {
            Function::One(function) => self.emit(Op::Unary(function)),
            Function::Two(_) | Function::Many(_) => {}
            Function::If => {
                let ops = &mut self.program.code.ops;
                let (otherwise, end) = (forks[1] as u16 + 1, ops.len() as u16);
                (ops[forks[0]], ops[forks[1]]) = (Op::Branch { otherwise, end }, Op::Jump(end));
                self.program.code.landing = end.into();
            }
            Function::Contact { is_friction } => {
                self.emit_term(Term::Contact { is_friction, bodies }, start);
            }
            Function::Sum => {
                let [code, _] = codes;
                self.emit_term(Term::Sum(code), start);
            }
            Function::Recall(recall) => self.emit_term(Term::Recall(recall, codes), start),
        }
    }

    /// Compiles an argument that is run by itself: for each body, or at other moments.
    fn apart(&mut self, has_body: bool) -> Result<Code> {
        let outer = (std::mem::take(&mut self.program.code), self.has_body, self.has_value);
        (self.has_body, self.has_value) = (has_body, false);
        self.inner()?;
        (self.has_body, self.has_value) = (outer.1, outer.2);
        Ok(std::mem::replace(&mut self.program.code, outer.0))
    }

    fn unknown_function(&self, name: &Name, start: usize) -> Error {
        let known: Vec<&str> = FUNCTIONS.iter().map(|function| function.0).collect();
        let advice = match name.plain.to_ascii_lowercase().as_str() {
            _ if self.meaning(name).is_some() => "to multiply, write * before the (".into(),
            "log" => "use ln, or log10 for the base 10".into(),
            "pow" => "write a^b".into(),
            word => advice(word, &known),
        };
        self.refuse(start, &["unknown function ", &quote(&name.typed), "; ", &advice])
    }
}
