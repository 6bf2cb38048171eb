//! The functions that remember: what each keeps, and how a step adds to it.

/// A function of the whole run so far.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Recall {
    Integral,
    Mean,
    Peak,
    When,
    Period,
}

/// Halving a step this often finds a moment to a part in 10¹² of it.
const HALVINGS: usize = 40;

/// NaN stands for what is not yet known.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Memory {
    pub value: f64,
    /// `∫ f dt`, over so many seconds.
    area: f64,
    seconds: f64,
    /// The first argument at the end of the last step, if there has been one.
    pub last: Option<f64>,
    /// The time of the last upward crossing of zero.
    crossing: f64,
}

fn is_true(condition: f64) -> bool {
    condition.abs() > 0.0
}

impl Memory {
    pub const EMPTY: Self =
        Self { value: f64::NAN, area: 0.0, seconds: 0.0, last: None, crossing: f64::NAN };

    /// Takes in the step from `start` to `end`. `at(argument, share)` is the value of one of the
    /// function's arguments, at a share of the way through the step.
    ///
    /// While the argument is undefined, the function keeps the value that it had.
    pub fn advance(
        &mut self,
        recall: Recall,
        [start, end]: [f64; 2],
        at: &dyn Fn(usize, f64) -> f64,
    ) {
        let (first, now, seconds) = (at(0, 0.0), at(0, 1.0), end - start);
        let last = self.last.replace(now).unwrap_or(first);
        match recall {
            // The trapezoid rule.
            Recall::Integral | Recall::Mean if (first + now).is_finite() => {
                self.area += (first + now) / 2.0 * seconds;
                self.seconds += seconds;
                self.value = self.area / if recall == Recall::Mean { self.seconds } else { 1.0 };
            }
            Recall::Peak => {
                for each in [first, now] {
                    if each.is_finite() && (self.value.is_nan() || each > self.value) {
                        self.value = each;
                    }
                }
            }
            Recall::When if self.value.is_nan() => {
                if is_true(first) && !is_true(last) {
                    self.value = at(1, 0.0);
                } else if is_true(now) && !is_true(first) {
                    self.value = at(1, turning_point(&|share| is_true(at(0, share))));
                }
            }
            // Between two readings it is taken to run straight.
            Recall::Period if last <= 0.0 && now > 0.0 => {
                let crossing = start + seconds * last / (last - now);
                (self.value, self.crossing) = (crossing - self.crossing, crossing);
            }
            _ => {}
        }
    }
}

/// Where between 0 and 1 a condition turns from false to true, by bisection.
fn turning_point(holds: &dyn Fn(f64) -> bool) -> f64 {
    let (mut low, mut high) = (0.0, 1.0);
    for _ in 0..HALVINGS {
        let middle = (low + high) / 2.0;
        (low, high) = if holds(middle) { (low, middle) } else { (middle, high) };
    }
    high
}
