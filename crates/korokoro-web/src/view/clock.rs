//! Turns the display's frames, whatever their rate, into steps of one length.

/// A frame later than this, in seconds, counts as only this late: the rest is never made up.
const LONGEST_FRAME: f64 = 0.1;

/// A share of a step. It keeps rounding from putting off a step that is due.
const ROUNDING: f64 = 1e-6;

#[derive(Debug, Default)]
pub struct Clock {
    /// The last frame's time, in milliseconds.
    last_frame: Option<f64>,
    /// Time that has passed and has not been simulated, in steps.
    owed: f64,
}

impl Clock {
    /// Notes a frame's time, in milliseconds, and gives the seconds since the one before.
    pub fn tick(&mut self, now: f64) -> f64 {
        let last = self.last_frame.replace(now).unwrap_or(now);
        ((now - last) / 1000.0).clamp(0.0, LONGEST_FRAME)
    }

    /// Lets real time pass. What is owed never exceeds the longest frame's worth, so a world too
    /// slow to keep up runs slowly instead of falling ever further behind.
    pub fn pass(&mut self, seconds: f64, steps_per_second: f64) {
        let most = (LONGEST_FRAME * steps_per_second - 1e-3).ceil().max(1.0);
        self.owed = (self.owed + seconds * steps_per_second).min(most + 0.999);
    }

    /// Says whether a step is due, and if so counts it as taken.
    pub fn take_step(&mut self) -> bool {
        let due = self.owed >= 1.0 - ROUNDING;
        self.owed -= f64::from(u8::from(due));
        due
    }

    /// How far the present lies between the last step and the next, from 0 to 1.
    pub fn between(&self) -> f32 {
        self.owed.clamp(0.0, 1.0) as f32
    }

    /// Forgets what is owed, and counts no time until the next frame.
    pub fn stop(&mut self) {
        *self = Self::default();
    }
}

#[cfg(test)]
mod tests {
    use super::Clock;
    use wasm_bindgen_test::wasm_bindgen_test;

    fn frame(clock: &mut Clock, now: f64, steps_per_second: f64) -> usize {
        let seconds = clock.tick(now);
        clock.pass(seconds, steps_per_second);
        std::iter::from_fn(|| clock.take_step().then_some(())).count()
    }

    #[wasm_bindgen_test]
    fn ten_seconds_hold_the_same_steps_on_any_display() {
        for (steps_per_second, expected) in [(60.0, 600), (1.0, 10), (15.0, 150), (1e3, 10_000)] {
            for hertz in [12, 30, 60, 75, 120, 144, 240] {
                let mut clock = Clock::default();
                let times = (0..=10 * hertz).map(|n| 5e6 + 1e3 * f64::from(n) / f64::from(hertz));
                let steps: usize = times.map(|now| frame(&mut clock, now, steps_per_second)).sum();
                assert_eq!(steps, expected, "at {hertz} Hz");
            }
        }
    }

    #[wasm_bindgen_test]
    fn a_late_frame_takes_six_steps_and_an_early_one_none() {
        let mut clock = Clock::default();
        let steps = [0.0, 0.0, 16.0, 120e3, 120e3, 50.0].map(|now| frame(&mut clock, now, 60.0));
        assert_eq!(steps, [0, 0, 0, 6, 0, 0]);
    }

    #[wasm_bindgen_test]
    fn steps_that_there_was_no_time_for_do_not_pile_up() {
        let mut clock = Clock::default();
        (0..100).for_each(|_| clock.pass(0.1, 60.0));
        assert_eq!(frame(&mut clock, 0.0, 60.0), 6);
    }
}
