//! The grammar, with a function for each rule. Each compiles what it reads, so no tree is built.
//!
//! ```text
//! comparison = sum [("<" | "<=" | "=" | "!=" | ">=" | ">") sum]
//! sum        = product {("+" | "-") product}
//! product    = power {("*" | "/") power}
//! power      = {"+" | "-"} operand ["^" power]
//! operand    = (number | name {"." name} | name "(" arguments ")" | "(" comparison ")") {"²" | "³" | "°"}
//! ```

use super::token::{Token, tokens};
use super::{Code, Input, Op, Program, Term, Usage, formula_error};
use crate::error::{Error, ErrorKind, Result, join};
use crate::json::quote;
use crate::limits::MAX_FORMULA_DEPTH;
use std::ops::Range;
use std::sync::Arc;

pub(super) const DEGREE: f64 = std::f64::consts::PI / 180.0;

/// Compiles a formula, with or without its `=`, in which `parameters` are the names of those.
pub(crate) fn compile(text: &Arc<str>, usage: Usage, parameters: &[Arc<str>]) -> Result<Program> {
    let program = Program {
        text: text.clone(),
        code: Code::default(),
        terms: vec![],
        parameters: vec![],
        is_nonsmooth: false,
    };
    let has_body = matches!(usage, Usage::Live | Usage::EachBody);
    let mut parser = Parser {
        tokens: tokens(text)?,
        next: 0,
        depth: 0,
        usage,
        has_body,
        has_value: usage == Usage::Curve,
        parameters,
        program,
    };
    parser.take('=');
    parser.comparison()?;
    if *parser.peek() != Token::End {
        return Err(parser.stray());
    }
    Ok(parser.program)
}

pub(super) struct Parser<'a> {
    pub tokens: Vec<(Token, Range<usize>)>,
    pub next: usize,
    /// How many brackets are open.
    depth: usize,
    pub usage: Usage,
    /// Whether a body's own values, and `value`, mean anything here.
    pub has_body: bool,
    pub has_value: bool,
    pub parameters: &'a [Arc<str>],
    pub program: Program,
}

impl Parser<'_> {
    pub fn peek(&self) -> &Token {
        &self.tokens[self.next].0
    }

    /// Where the next token starts.
    pub fn place(&self) -> usize {
        self.tokens[self.next].1.start
    }

    #[inline(never)]
    pub fn take(&mut self, sign: char) -> bool {
        let is_next = matches!(self.peek(), Token::Sign(next) if *next == sign);
        self.next += usize::from(is_next);
        is_next
    }

    #[inline(never)]
    pub fn emit(&mut self, op: Op) {
        self.program.code.push(op);
    }

    /// Adds a term whose text runs from `start` to the last token, and reads its value.
    #[inline(never)]
    pub fn emit_term(&mut self, term: Term, start: usize) {
        self.emit(Op::Read(Input::Term(self.program.terms.len() as u16)));
        self.program.terms.push((term, start..self.tokens[self.next - 1].1.end));
    }

    pub fn refuse(&self, place: usize, problem: &[&str]) -> Error {
        formula_error(&self.program.text, place, problem)
    }

    fn comparison(&mut self) -> Result {
        self.sum()?;
        let Some(compare) = self.comparator() else { return Ok(()) };
        self.next += 1;
        self.sum()?;
        self.emit(Op::Binary(compare));
        self.program.is_nonsmooth = true;
        if self.comparator().is_some() {
            let problem = "comparisons cannot be chained; write a < b < c as (a < b) * (b < c)";
            return Err(self.refuse(self.place(), &[problem]));
        }
        Ok(())
    }

    fn comparator(&self) -> Option<fn(f64, f64) -> f64> {
        Some(match self.peek() {
            Token::Sign('<') => |a, b| f64::from(a < b),
            Token::Sign('≤') => |a, b| f64::from(a <= b),
            Token::Sign('=') => |a, b| f64::from(a == b),
            Token::Sign('≠') => |a, b| f64::from(a != b),
            Token::Sign('≥') => |a, b| f64::from(a >= b),
            Token::Sign('>') => |a, b| f64::from(a > b),
            _ => return None,
        })
    }

    fn sum(&mut self) -> Result {
        self.chain([('+', Op::Add), ('-', Op::Subtract)], Self::product)
    }

    fn product(&mut self) -> Result {
        self.chain([('*', Op::Multiply), ('/', Op::Divide)], Self::power)
    }

    /// Parts that are joined by either of two operators, from the left.
    fn chain(&mut self, operators: [(char, Op); 2], part: fn(&mut Self) -> Result) -> Result {
        part(self)?;
        while let Some(&(_, op)) = operators.iter().find(|operator| self.take(operator.0)) {
            part(self)?;
            self.emit(op);
        }
        Ok(())
    }

    /// `-a^-b^c` is `-(a^(-(b^c)))`: the operators wait for the last operand, and then act from the right.
    fn power(&mut self) -> Result {
        let mut waiting = Vec::new();
        loop {
            self.check_depth(waiting.len())?;
            if self.take('-') {
                waiting.push(Op::Negate);
            } else if !self.take('+') {
                self.operand()?;
                if !self.take('^') {
                    break;
                }
                waiting.push(Op::Raise);
            }
        }
        waiting.into_iter().rev().for_each(|op| self.emit(op));
        Ok(())
    }

    fn operand(&mut self) -> Result {
        let (token, start) = (self.peek().clone(), self.place());
        self.next += usize::from(token != Token::End);
        match token {
            Token::Number(number) => self.emit(Op::Number(number)),
            Token::Name(name) if self.take('(') => self.call(&name, start)?,
            Token::Name(name) => self.name(name, start)?,
            Token::Sign('(') => {
                self.inner()?;
                self.close(start)?;
            }
            Token::Sign(sign) => {
                let found = quote(&String::from(sign));
                return Err(self.refuse(start, &["found ", &found, "; ", OPERAND]));
            }
            Token::End => return Err(self.refuse(start, &["it ends too soon; ", OPERAND])),
        }
        loop {
            let (number, op) = match self.peek() {
                Token::Sign('²') => (2.0, Op::Raise),
                Token::Sign('³') => (3.0, Op::Raise),
                Token::Sign('°') => (DEGREE, Op::Multiply),
                _ => return Ok(()),
            };
            self.next += 1;
            self.emit(Op::Number(number));
            self.emit(op);
        }
    }

    /// A formula inside brackets.
    pub fn inner(&mut self) -> Result {
        self.depth += 1;
        self.check_depth(self.depth)?;
        self.comparison()?;
        self.depth -= 1;
        Ok(())
    }

    /// Passes the bracket that closes what began at `start`.
    pub fn close(&mut self, start: usize) -> Result {
        match self.take(')') {
            true => Ok(()),
            false if *self.peek() != Token::End => Err(self.stray()),
            false => Err(self.refuse(start, &["a ( is never closed; add a )"])),
        }
    }

    fn check_depth(&self, depth: usize) -> Result {
        if depth <= MAX_FORMULA_DEPTH {
            return Ok(());
        }
        let problem = "it is nested too deeply: the limit is 64 levels; use fewer";
        Err(self.refuse(self.place(), &[problem]).of_kind(ErrorKind::Limit))
    }

    /// The refusal for the token at `index`, if it is a comma with a digit on each side.
    pub fn decimal_comma(&self, index: usize) -> Option<Error> {
        let [before, comma, after] = self.tokens.get(index.checked_sub(1)?..index + 2)? else {
            return None;
        };
        let is_between_numbers = matches!(
            (&before.0, &comma.0, &after.0),
            (Token::Number(_), Token::Sign(','), Token::Number(_))
        );
        let problem = "found a decimal comma; use a point, as in 1.5, and no commas in thousands";
        (is_between_numbers && before.1.end + 1 == after.1.start)
            .then(|| self.refuse(comma.1.start, &[problem]))
    }

    /// Refuses the next token, which stands where an operator should.
    pub fn stray(&self) -> Error {
        let found = self.spelling(self.next);
        let problem = match self.peek() {
            Token::Sign(')') => "this ) closes nothing; remove it, or add a (".into(),
            Token::Number(_) | Token::Name(_) | Token::Sign('(') => {
                let product = join(&[&self.spelling(self.next - 1), "*", &found]);
                join(&[
                    "an operator is missing; to multiply, write * between them, as in ",
                    &product,
                ])
            }
            _ => join(&["found ", &quote(&found), "; use one of + - * / ^ or a comparison"]),
        };
        self.decimal_comma(self.next).unwrap_or_else(|| self.refuse(self.place(), &[&problem]))
    }

    fn spelling(&self, index: usize) -> String {
        let span = &self.tokens[index].1;
        self.program.text.chars().take(span.end).skip(span.start).collect()
    }
}

const OPERAND: &str = "a number, a name or ( must come here";
