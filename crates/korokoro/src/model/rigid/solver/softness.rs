//! How a contact gives under a load.

use super::super::tuning::Tick;

/// A contact's springiness, as the three factors of a soft constraint (Erin Catto, "Solver2D").
#[derive(Clone, Copy)]
pub(super) struct Softness {
    /// The share of an overlap that is pushed out in a second.
    pub push_rate: f32,
    /// The share of the effective mass that is used.
    pub mass_scale: f32,
    /// The share of the summed impulse that is given up.
    pub leak: f32,
    /// Seconds in a substep, and substeps in a second.
    pub substep: f32,
    pub rate: f32,
    pub trust: f32,
}

impl Softness {
    pub fn new(tick: Tick) -> Self {
        // ω·h for a spring at a quarter of the substep rate. A pile boils on a stiffer one.
        const STIFFNESS: f32 = std::f32::consts::FRAC_PI_2;
        const DAMPING_RATIO: f32 = 20.0;
        let stiffness = STIFFNESS * (tick.dt / tick.usual_dt);
        let drag = 2.0 * DAMPING_RATIO + stiffness;
        let leak = 1.0 / (1.0 + stiffness * drag);
        let rate = 1.0 / tick.substep();
        Self {
            push_rate: stiffness / drag * rate,
            mass_scale: 1.0 - leak,
            leak,
            substep: tick.substep(),
            rate,
            trust: tick.trust(),
        }
    }
}
