//! Runs a formula's operations. It allocates nothing, and every function is `libm`'s, so the bits are
//! the same on every platform.
//!
//! NaN stands for a number that is undefined, and whatever is made from it is undefined too.

use super::Input;
use crate::limits::MAX_FORMULA;

/// An operation takes its arguments off the stack, and leaves its result there.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Op {
    Number(f64),
    Read(Input),
    Negate,
    Add,
    Subtract,
    Multiply,
    Divide,
    Raise,
    /// Each of these stands for a number and the operator after it.
    AddNumber(f64),
    MultiplyBy(f64),
    RaiseTo(f64),
    Unary(fn(f64) -> f64),
    Binary(fn(f64, f64) -> f64),
    /// Takes a condition. It goes on if that is true, to `otherwise` if it is false, and to `end` if
    /// it is undefined.
    Branch {
        otherwise: u16,
        end: u16,
    },
    Jump(u16),
}

#[derive(Debug, Default)]
pub(crate) struct Code {
    pub(super) ops: Vec<Op>,
    /// How many numbers are on the stack after the last operation, and the most that ever are.
    height: usize,
    tallest: usize,
    /// The index at which the last `if` ends. Its jumps land there, so nothing is merged across it.
    pub(super) landing: usize,
}

/// Nearly every formula fits a stack of this height, which is quicker to clear than the tallest.
const SHORT_STACK: usize = 8;

impl Code {
    pub(super) fn push(&mut self, op: Op) {
        match op {
            Op::Number(_) | Op::Read(_) => self.height += 1,
            Op::Negate | Op::Unary(_) => {}
            // After a jump comes the other branch, whose result takes the same place.
            _ => self.height -= 1,
        }
        self.tallest = self.tallest.max(self.height);
        match self.merged(op) {
            Some(merged) => self.ops.last_mut().into_iter().for_each(|last| *last = merged),
            None => self.ops.push(op),
        }
    }

    /// One operation that does the work of the last and of `next`, with the same bits.
    fn merged(&self, next: Op) -> Option<Op> {
        let Op::Number(number) = *self.ops[self.landing..].last()? else { return None };
        Some(match next {
            Op::Negate => Op::Number(-number),
            Op::Add => Op::AddNumber(number),
            Op::Subtract => Op::AddNumber(-number),
            Op::Multiply => Op::MultiplyBy(number),
            Op::Raise => Op::RaiseTo(number),
            _ => return None,
        })
    }

    /// What it may ask for, perhaps more than once.
    pub fn inputs(&self) -> impl Iterator<Item = Input> {
        self.ops.iter().filter_map(|op| if let Op::Read(input) = op { Some(*input) } else { None })
    }

    /// Its value, with each input as `read` gives it.
    pub fn run(&self, read: &dyn Fn(Input) -> f64) -> f64 {
        self.run_with(read)
    }

    /// The same, in a copy of the machine that has `read` built in. That is larger, and quicker.
    #[inline(always)]
    pub fn run_with(&self, read: &(impl Fn(Input) -> f64 + ?Sized)) -> f64 {
        if self.tallest <= SHORT_STACK {
            return self.run_on(&mut [0.0; SHORT_STACK], read);
        }
        // Each number that waits takes a character, and another for its operator.
        self.run_on(&mut [0.0; MAX_FORMULA / 2 + 1], read)
    }

    /// The top of the stack is kept apart from the numbers `below` it.
    #[inline(never)]
    fn run_on(&self, below: &mut [f64], read: &(impl Fn(Input) -> f64 + ?Sized)) -> f64 {
        let (mut top, mut count, mut next) = (f64::NAN, 0, 0);
        while let Some(&op) = self.ops.get(next) {
            next += 1;
            if let Op::Number(_) | Op::Read(_) = op {
                below[count] = top;
                count += 1;
            }
            let mut pop = || {
                count -= 1;
                below[count]
            };
            top = match op {
                Op::Number(number) => number,
                Op::Read(input) => read(input),
                Op::Negate => -top,
                Op::Add => pop() + top,
                Op::Subtract => pop() - top,
                Op::Multiply => pop() * top,
                Op::Divide => pop() / top,
                Op::Raise => raise(pop(), top),
                Op::AddNumber(number) => top + number,
                Op::MultiplyBy(number) => top * number,
                Op::RaiseTo(number) => raise(top, number),
                Op::Unary(function) => function(top),
                Op::Binary(function) => match pop() {
                    first if first.is_nan() || top.is_nan() => f64::NAN,
                    first => function(first, top),
                },
                Op::Branch { end, .. } if top.is_nan() => {
                    next = end.into();
                    top
                }
                Op::Branch { otherwise, .. } => {
                    next = if top == 0.0 { otherwise.into() } else { next };
                    pop()
                }
                Op::Jump(end) => {
                    next = end.into();
                    top
                }
            };
        }
        top
    }
}

/// `base ^ exponent`. Squares and cubes are the usual powers in a law, and multiplying is far quicker.
#[inline(always)]
fn raise(base: f64, exponent: f64) -> f64 {
    match exponent {
        2.0 => base * base,
        3.0 => base * base * base,
        _ if base.is_nan() || exponent.is_nan() => f64::NAN,
        _ => libm::pow(base, exponent),
    }
}
