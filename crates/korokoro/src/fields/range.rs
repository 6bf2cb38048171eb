//! The numbers that a field accepts.

use crate::error::{Error, ErrorKind, Result};
use crate::json::number;
use crate::limits::{MAX_COORDINATE, MAX_RATE};

/// An interval, with the way out for a number on either side of it.
pub(crate) struct Range {
    pub min: f64,
    pub max: f64,
    /// Whether the number is stored as an f32, and so saved with only that many digits.
    pub single: bool,
    pub whole: bool,
    if_low: &'static str,
    if_high: &'static str,
}

const FAR: f64 = MAX_COORDINATE as f64;
/// The ends of the normal f32 numbers, as they are written.
const TINY: f64 = 1.2e-38;
const HUGE: f64 = 3.4028235e38;
/// Up to here, an f64 holds every whole number.
const WHOLE: f64 = ((1u64 << 53) - 1) as f64;
const ABOVE_ZERO: &str = "use a number above zero";
const NOT_NEGATIVE: &str = "use zero or a number above it";
const WITHIN_F32: &str = "use a finite number, below 3.4e38";
const WITHIN_FAR: &str = "use a finite number, at most 1e9";

pub(crate) static FINITE: Range = range(-HUGE, HUGE, "use a finite number", WITHIN_F32);
pub(crate) static POSITIVE: Range = range(TINY, HUGE, ABOVE_ZERO, WITHIN_F32);
pub(crate) static NON_NEGATIVE: Range = range(0.0, HUGE, NOT_NEGATIVE, WITHIN_F32);
pub(crate) static COORDINATE: Range = between(-FAR, FAR, "use a finite number from -1e9 to 1e9");
pub(crate) static SIZE: Range = range(TINY, FAR, ABOVE_ZERO, WITHIN_FAR);
pub(crate) static LENGTH: Range = range(0.0, FAR, NOT_NEGATIVE, WITHIN_FAR);
pub(crate) static RATE: Range =
    between(-MAX_RATE, MAX_RATE, "use a finite number from -1e12 to 1e12");
pub(crate) static COEFFICIENT: Range =
    range(0.0, 1e6, NOT_NEGATIVE, "use a finite number, at most 1e6");
pub(crate) static FACTOR: Range = between(-1e6, 1e6, "use a finite number from -1e6 to 1e6");
pub(crate) static SIGN: Range = whole(between(-1.0, 1.0, "use 1 or -1"));
pub(crate) static SIDES: Range = whole(between(3.0, 256.0, "use a whole number from 3 to 256"));
pub(crate) static SHARE: Range = between(0.0, 1.0, "use a number from 0 to 1");
pub(crate) static TIME_STEP: Range = Range {
    single: false,
    ..between(TINY, 1.0, "it is in seconds: use a number above 0 and at most 1")
};
pub(crate) static EXACT: Range =
    Range { single: false, ..between(f64::MIN, f64::MAX, "use a finite number") };
pub(crate) static STRIDE: Range = Range { single: false, ..POSITIVE };
pub(crate) static DIGITS: Range = whole(between(1.0, 15.0, "use a whole number from 1 to 15"));
pub(crate) static BINS: Range = whole(between(1.0, 1000.0, "use a whole number from 1 to 1000"));
pub(crate) static DT: Range = between(0.0, 1.0, "dt is in seconds: use a number from 0 to 1");
pub(crate) static SEED: Range =
    whole(between(-WHOLE, WHOLE, "use a whole number of at most 15 digits"));
pub(crate) static INDEX: Range =
    whole(between(0.0, HUGE, "use a body's name, or its index: a whole number from 0"));
pub(crate) static VERSION: Range =
    whole(range(1.0, 1.0, "use 1", "the scene needs a newer Korokoro: this one reads version 1"));

const fn range(min: f64, max: f64, if_low: &'static str, if_high: &'static str) -> Range {
    Range { min, max, single: true, whole: false, if_low, if_high }
}

const fn between(min: f64, max: f64, advice: &'static str) -> Range {
    range(min, max, advice, advice)
}

const fn whole(range: Range) -> Range {
    Range { whole: true, single: false, ..range }
}

impl Range {
    /// Passes `value` through, if it is in the range.
    pub fn check(&self, value: f64) -> Result<f64> {
        let inside = self.min <= value && value <= self.max;
        if inside && (!self.whole || value.trunc() == value) {
            return Ok(value);
        }
        let advice = match value {
            _ if value > self.max => self.if_high,
            _ if 0.0 < value && value < TINY => {
                "that is too small for a 32-bit float: use a larger number"
            }
            _ => self.if_low,
        };
        Err(Error::is(ErrorKind::InvalidValue, &[&number::text(value), "; ", advice]))
    }

    /// Checks an argument of a method.
    #[inline(never)]
    pub fn check_named(&self, name: &str, value: f32) -> Result {
        self.check(value.into()).map(drop).map_err(|error| error.within(name))
    }

    /// Checks both parts of a vector.
    #[inline(never)]
    pub fn check_vector(&self, name: &str, vector: glam::Vec2) -> Result {
        let checked =
            self.check_named("x", vector.x).and_then(|()| self.check_named("y", vector.y));
        checked.map_err(|error| if name.is_empty() { error } else { error.within(name) })
    }
}
