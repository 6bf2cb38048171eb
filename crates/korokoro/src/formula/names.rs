//! What a name stands for. A bare one is first a parameter, then the body's own value, and then a
//! constant. One before a dot is left for the world to find.

use super::calls::is_function;
use super::parse::{DEGREE, Parser};
use super::token::Token;
use super::{Input, Name, Op, Term, Usage};
use crate::error::{Error, Result, join};
use crate::fields::{BODY, Key, Rule};
use crate::json::{quote, suggestion};

/// A number of a body's state, or one that follows from it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Quantity {
    X,
    Y,
    Angle,
    Vx,
    Vy,
    Spin,
    Speed,
    Mass,
    /// The last that a live formula may use.
    Charge,
    Kinetic,
    Rotational,
    /// This and the rest are means over the last step.
    Ax,
    Ay,
    AngularAcceleration,
}

const QUANTITIES: &[(&str, Quantity)] = &[
    ("x", Quantity::X),
    ("y", Quantity::Y),
    ("angle", Quantity::Angle),
    ("vx", Quantity::Vx),
    ("vy", Quantity::Vy),
    ("spin", Quantity::Spin),
    ("speed", Quantity::Speed),
    ("mass", Quantity::Mass),
    ("charge", Quantity::Charge),
    ("kinetic", Quantity::Kinetic),
    ("rotational", Quantity::Rotational),
    ("ax", Quantity::Ax),
    ("ay", Quantity::Ay),
    ("angularAcceleration", Quantity::AngularAcceleration),
];

/// The numbers of the whole world that a readout names with no dot.
const WORLD_NUMBERS: &[&str] = &["gravitation", "coulomb", "magnetic", "timeStep"];

fn is_number(key: &&Key) -> bool {
    matches!(key.rule(), Rule::Number(_) | Rule::NumberOrWord(..))
}

/// What a name means among a body's own values.
pub(crate) fn own_input(name: &str, usage: Usage) -> Option<Input> {
    let quantity = QUANTITIES.iter().find(|known| known.0 == name).map(|known| known.1);
    if usage == Usage::Live {
        return quantity.filter(|&quantity| quantity <= Quantity::Charge).map(Input::Own);
    }
    let field = || BODY.iter().filter(is_number).find(|key| key.name() == name);
    quantity.map(Input::Own).or_else(|| field().copied().map(Input::OwnField))
}

/// The names that [`own_input`] knows.
pub(crate) fn own_names(usage: Usage) -> Vec<&'static str> {
    let mut names: Vec<&str> = QUANTITIES.iter().map(|known| known.0).collect();
    for key in BODY {
        if !names.contains(&key.name()) {
            names.push(key.name());
        }
    }
    names.retain(|name| own_input(name, usage).is_some());
    names
}

/// The likeliest of the `known` names, or else the first few of them.
#[inline(never)]
pub(crate) fn advice(word: &str, known: &[&str]) -> String {
    const MAX_LISTED: usize = 30;
    if let Some(name) = known.iter().find(|name| name.eq_ignore_ascii_case(word)) {
        return join(&["names keep their case; did you mean ", &quote(name), "?"]);
    }
    let likeliest = suggestion(word, known);
    if likeliest.ends_with('?') || known.len() <= MAX_LISTED {
        return likeliest;
    }
    join(&[&suggestion("", &known[..MAX_LISTED]), ", …"])
}

impl Parser<'_> {
    /// Compiles a name that began at `start`, with any path after it.
    pub fn name(&mut self, name: Name, start: usize) -> Result {
        let mut path = String::new();
        while self.take('.') {
            let Token::Name(member) = self.peek() else {
                return Err(self.refuse(self.place(), &["a name must follow the dot, as in bob.x"]));
            };
            path = join(&[&path, if path.is_empty() { "" } else { "." }, &member.plain]);
            self.next += 1;
        }
        if path.is_empty() {
            if let Some(op) = self.meaning(&name) {
                if let Op::Read(Input::Parameter(index)) = op {
                    self.program.parameters.push((index.into(), start));
                }
                self.emit(op);
                return Ok(());
            }
            let is_readout = !matches!(self.usage, Usage::Field | Usage::Live);
            if !(is_readout && WORLD_NUMBERS.contains(&&*name.plain)) {
                return Err(self.unknown_name(&name, start));
            }
        } else if self.usage == Usage::Field {
            return Err(self.refuse(start, &[&quote(&join(&[&name.typed, ".", &path])), NOT_LIVE]));
        }
        self.emit_term(Term::Member { name, path }, start);
        Ok(())
    }

    /// What a bare name stands for here.
    pub fn meaning(&self, name: &Name) -> Option<Op> {
        let index = |name: &str| self.parameters.iter().position(|known| **known == *name);
        if let Some(index) = index(&name.typed).or_else(|| index(&name.plain)) {
            return Some(Op::Read(Input::Parameter(index as u16)));
        }
        Some(match &*name.plain {
            "t" if self.usage != Usage::Field => Op::Read(Input::Time),
            "value" if self.has_value => Op::Read(Input::Value),
            "pi" | "π" => Op::Number(std::f64::consts::PI),
            "deg" => Op::Number(DEGREE),
            own => Op::Read(own_input(own, self.usage).filter(|_| self.has_body)?),
        })
    }

    fn unknown_name(&self, name: &Name, start: usize) -> Error {
        let (word, shown) = (&*name.plain, quote(&name.typed));
        let mut known: Vec<&str> = self.parameters.iter().map(|name| &**name).collect();
        let is_near_a_parameter = known.iter().any(|name| name.eq_ignore_ascii_case(word));
        known.extend(["pi", "deg"]);
        known.extend((self.usage != Usage::Field).then_some("t"));
        known.extend(self.has_value.then_some("value"));
        known.extend(if self.has_body { own_names(self.usage) } else { Vec::new() });
        let is_own = own_input(word, Usage::Readout).is_some();
        let advice = match self.usage {
            _ if is_near_a_parameter => advice(word, &known),
            Usage::Field if is_own || word == "t" => {
                return self.refuse(start, &[&shown, NOT_LIVE]);
            }
            _ if is_own && !self.has_body => join(&["name its body, as in bob.", word]),
            _ if is_function(word) => join(&["it is a function, so write ", word, "(…)"]),
            _ if word == "e" => "write e^x as exp(x)".into(),
            _ => advice(word, &known),
        };
        self.refuse(start, &["unknown name ", &shown, "; ", &advice])
    }
}

const NOT_LIVE: &str = " cannot be used in this field; use parameters, since only force, torque, \
    motorSpeed, a rope's length and a fixed body's vx, vy and spin are live";
