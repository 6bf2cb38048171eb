//! Readings over time, and assertions that say what was measured. A NaN fails every one.

use super::{DT, DVec2, Run};

impl Run {
    pub fn steps(&mut self, count: usize) {
        (0..count).for_each(|_| self.step());
    }

    pub fn seconds(&mut self, seconds: f64) {
        self.steps((seconds / DT).round() as usize);
    }

    /// Runs for a time, and gives the reading after each step.
    pub fn record<T>(&mut self, seconds: f64, mut read: impl FnMut(&Self) -> T) -> Vec<T> {
        let step_and_read = |_| {
            self.step();
            read(self)
        };
        (0..(seconds / DT).round() as usize).map(step_and_read).collect()
    }

    /// Runs for a time, and makes a check after each step.
    pub fn throughout(&mut self, seconds: f64, check: impl FnMut(&Self)) {
        self.record(seconds, check);
    }

    /// Runs for a time, and gives the median reading of its last second.
    pub fn final_reading(&mut self, seconds: f64, read: impl FnMut(&Self) -> f64) -> f64 {
        self.seconds(seconds - 1.0);
        let mut readings = self.record(1.0, read);
        readings.sort_by(f64::total_cmp);
        readings[readings.len() / 2]
    }

    /// Runs for a time, and gives the period with which a reading swings through zero.
    #[track_caller]
    pub fn period(&mut self, seconds: f64, read: impl FnMut(&Self) -> f64) -> f64 {
        let readings = self.record(seconds, read);
        let crossings: Vec<f64> = (readings.windows(2).zip(0..))
            .filter(|(pair, _)| (pair[0] > 0.0) != (pair[1] > 0.0))
            .map(|(pair, step)| (f64::from(step) + pair[0] / (pair[0] - pair[1])) * DT)
            .collect();
        self.check(crossings.len() >= 5, || format!("it crossed {} times", crossings.len()));
        (crossings[4] - crossings[0]) / 2.0
    }

    /// The value of a formula, in the engine's units.
    #[track_caller]
    pub fn measure(&self, formula: &str) -> f64 {
        self.world.measure(formula).unwrap_or_else(|error| panic!("{error}\n{self}"))
    }

    pub fn speed(&self, body: usize) -> f64 {
        self.velocity(body).length()
    }

    pub fn distance(&self, a: usize, b: usize) -> f64 {
        self.position(a).distance(self.position(b))
    }

    #[track_caller]
    pub fn check(&self, holds: bool, complaint: impl FnOnce() -> String) {
        assert!(holds, "{}\n{self}", complaint());
    }

    #[track_caller]
    pub fn near(&self, what: &str, value: f64, answer: f64, tolerance: f64) {
        let holds = (value - answer).abs() <= tolerance;
        self.check(holds, || format!("{what} is {value}; it should be {answer} ± {tolerance}"));
    }

    /// Checks a value to a tolerance that is a share of the answer.
    #[track_caller]
    pub fn within(&self, share: f64, what: &str, value: f64, answer: f64) {
        self.near(what, value, answer, share * answer.abs());
    }

    #[track_caller]
    pub fn at_most(&self, what: &str, value: f64, limit: f64) {
        self.check(value <= limit, || format!("{what} is {value}; it should be at most {limit}"));
    }

    #[track_caller]
    pub fn at_least(&self, what: &str, value: f64, limit: f64) {
        self.check(value >= limit, || format!("{what} is {value}; it should be at least {limit}"));
    }

    #[track_caller]
    pub fn near_vector(&self, what: &str, value: DVec2, answer: DVec2, tolerance: f64) {
        let holds = value.distance(answer) <= tolerance;
        self.check(holds, || format!("{what} is {value}; it should be {answer} ± {tolerance}"));
    }

    #[track_caller]
    pub fn is_at(&self, body: usize, answer: impl Into<DVec2>, tolerance: f64) {
        let what = format!("the position of body {body}");
        self.near_vector(&what, self.position(body), answer.into(), tolerance);
    }

    #[track_caller]
    pub fn moves_at(&self, body: usize, answer: impl Into<DVec2>, tolerance: f64) {
        let what = format!("the velocity of body {body}");
        self.near_vector(&what, self.velocity(body), answer.into(), tolerance);
    }

    #[track_caller]
    pub fn has_hits(&self, count: usize) {
        self.check(self.hits.len() == count, || {
            let first = &self.hits[..self.hits.len().min(6)];
            format!("there were {} hits, not {count}, starting with {first:?}", self.hits.len())
        });
    }

    #[track_caller]
    pub fn has_parts(&self, count: usize) {
        let parts = self.parts.len();
        self.check(parts == count, || format!("there were {parts} partings, not {count}"));
    }

    /// Checks that every moving body's centre is in [0, width] × [0, height].
    #[track_caller]
    pub fn is_inside(&self, width: f64, height: f64) {
        for body in self.moving_bodies() {
            let at = self.position(body);
            let inside = (0.0..=width).contains(&at.x) && (0.0..=height).contains(&at.y);
            self.check(inside, || format!("body {body} escaped to {at}"));
        }
    }

    #[track_caller]
    pub fn is_finite(&self) {
        for body in self.moving_bodies() {
            let sum =
                self.position(body) + self.velocity(body) + self.angle(body) + self.spin(body);
            self.check(sum.is_finite(), || format!("body {body} is not finite"));
        }
    }

    /// The speed of the fastest moving body.
    pub fn top_speed(&self) -> f64 {
        super::largest(self.moving_bodies().map(|body| self.speed(body)))
    }
}
