//! The `rigid` model.

use super::Step;
use crate::body::Body;
use crate::event::Contact;

/// What the model carries from step to step. A clone continues bit for bit.
#[derive(Debug, Clone, Default)]
pub(crate) struct Rigid {}

impl Rigid {
    /// Advances the bodies by one step.
    pub fn step(&mut self, step: Step<'_>) {
        for body in step.bodies {
            let gravity = if body.fixed { glam::Vec2::ZERO } else { step.gravity };
            body.position += (body.velocity + gravity * (step.dt / 2.0)) * step.dt;
            body.velocity += gravity * step.dt;
            body.angle += body.spin * step.dt;
        }
    }

    /// Follows the store when it closes its gaps: the body at index `i` is now at `moved_to[i]`,
    /// or gone if that is `u32::MAX`.
    pub fn renumber(&mut self, _moved_to: &[u32]) {}

    /// Visits the points where bodies pressed on each other in the last step.
    pub fn contacts(&self, _bodies: &[Body], _visit: &mut dyn FnMut(Contact)) {}
}
