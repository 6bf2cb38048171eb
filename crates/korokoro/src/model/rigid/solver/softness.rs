//! The length of a substep, and how a constraint gives under a load.

use super::super::context::StepContext;
use super::super::job::Job;
use super::super::tuning::{CONTACT_DAMPING_RATIO, CONTACT_STIFFNESS};

/// A damped spring as the three factors of a soft constraint (Erin Catto, "Solver2D"):
///
/// `Δλ = −mass_scale · m · (speed + bias_rate · gap) − impulse_scale · λ`
#[derive(Debug, Clone, Copy)]
pub(super) struct Softness {
    pub bias_rate: f32,
    pub mass_scale: f32,
    pub impulse_scale: f32,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Substep {
    /// Seconds, and substeps in a second.
    pub h: f32,
    pub rate: f32,
    pub softness: Softness,
    /// How many slices the job takes, and how many substeps are in each.
    pub slices: u32,
    pub count: u32,
    /// The slices, and all the substeps, of a whole step of the usual length.
    pub usual_slices: f32,
    pub usual_count: u16,
    /// The share of the forces found that replaces those remembered.
    pub confidence: f32,
    pub context: StepContext,
}

impl Substep {
    pub fn new(job: Job, context: StepContext) -> Self {
        let usual_slices = job.slices as f32 * ((job.end - job.start) / context.usual_dt);
        let slices = (usual_slices - 1e-3).ceil().max(1.0);
        let h = (job.end - job.start) / (slices * job.substeps as f32);
        // The spring is the same in a short slice as in a usual one. This is its ω·h.
        let stiffness = CONTACT_STIFFNESS * (usual_slices / slices);
        let drag = 2.0 * CONTACT_DAMPING_RATIO + stiffness;
        let impulse_scale = 1.0 / (1.0 + stiffness * drag);
        let mass_scale = stiffness * drag * impulse_scale;
        Self {
            h,
            rate: 1.0 / h,
            softness: Softness { bias_rate: stiffness / drag / h, mass_scale, impulse_scale },
            slices: slices as u32,
            count: job.substeps,
            usual_slices: job.slices as f32,
            usual_count: (job.slices * job.substeps) as u16,
            confidence: context.confidence(job.end - job.start),
            context,
        }
    }

    /// The seconds in a slice.
    pub fn slice(&self) -> f32 {
        self.h * self.count as f32
    }

    /// Blends a stored force toward `impulse / h`, by the confidence.
    #[inline(always)]
    pub fn blend_force(&self, force: &mut f32, impulse: f32) {
        *force = impulse * self.rate * self.confidence + *force * (1.0 - self.confidence);
    }
}
