//! Static friction, rolling friction and belts for four contacts.

use super::super::sim::{Contact, Sim, Traction};
use super::contact_batch::ContactBatch;
use super::softness::Substep;
use super::wide_pair::{Levers, WidePair, effective_mass};
use crate::math::lanes;
use wide::f32x4;

/// A couple turns each body as an impulse with a lever of one does.
const COUPLE: Option<&Levers> = Some(&[f32x4::ONE; 2]);

#[derive(Debug, Clone, Copy)]
pub(super) struct WideTraction {
    /// The coefficients for friction against the tangent and along it. Only friction that opposes a
    /// slide is kinetic, so a body that stops on a slope is held at once.
    pub coefficients: [f32x4; 2],
    pub belt_speed: f32x4,
    rolling_arm: f32x4,
    rolling_impulse: f32x4,
    /// The speed of sliding after the last substep but one, and after the last.
    slips: [f32x4; 2],
}

impl WideTraction {
    pub fn new(four: [&Contact; 4], sim: &Sim, h: f32) -> Self {
        let four =
            four.map(|contact| (contact, sim.traction(contact).map(|at| &sim.tractions[at])));
        let against = |sign: f32| {
            lanes(four, |(contact, traction)| {
                traction
                    .filter(|at| at.sliding != sign)
                    .map_or(contact.friction, |at| at.static_friction)
            })
        };
        let field = |read: fn(&Traction) -> f32| lanes(four, |(_, at)| at.map_or(0.0, read));
        Self {
            coefficients: [against(1.0), against(-1.0)],
            belt_speed: field(|at| at.belt_speed),
            rolling_arm: field(|at| at.rolling_arm),
            rolling_impulse: field(|at| at.rolling_torque) * h,
            slips: [f32x4::ZERO; 2],
        }
    }

    pub fn warm_start(&self, inverse_inertias: &[f32x4; 2], pair: &mut WidePair) {
        pair.apply_angular(inverse_inertias, COUPLE, self.rolling_impulse);
    }

    /// After friction: stops the rolling, if a couple of `arm × normal force` is enough.
    #[inline(always)]
    pub fn relax<const POINTS: usize, const LEVERS: usize>(
        &mut self,
        batch: &ContactBatch<POINTS, LEVERS>,
        pair: &mut WidePair,
    ) {
        self.slips = [
            self.slips[1],
            pair.along(batch.normal.perp(), Some(&batch.tangent_levers)) - self.belt_speed,
        ];
        let ([spin_a, spin_b], [on_a, on_b]) = (pair.angular(), batch.inverse_inertias);
        let limit = self.rolling_arm * batch.normal_impulse();
        let wanted = self.rolling_impulse - effective_mass(on_a + on_b) * (spin_b - spin_a);
        let impulse = wanted.fast_max(-limit).fast_min(limit);
        pair.apply_angular(&batch.inverse_inertias, COUPLE, impulse - self.rolling_impulse);
        self.rolling_impulse = impulse;
    }

    /// Hands back one lane's results. Its contact already has its forces.
    pub fn store(
        &self,
        lane: usize,
        contact: &Contact,
        traction: &mut Traction,
        substep: &Substep,
    ) {
        let at = |field: f32x4| field.as_array()[lane];
        substep.blend_force(&mut traction.rolling_torque, at(self.rolling_impulse));
        let [before, slip] = self.slips.map(at);
        let limit = at(self.coefficients[usize::from(slip < 0.0)]) * contact.force();
        let is_saturated = slip != 0.0 && -slip.signum() * contact.friction_force >= 0.999 * limit;
        traction.saturation = if is_saturated { slip.signum() } else { 0.0 };
        traction.is_gaining = contact.force() > 0.0 && traction.saturation * (slip - before) > 0.0;
    }
}
