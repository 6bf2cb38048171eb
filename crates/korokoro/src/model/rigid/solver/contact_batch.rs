//! Four contacts with no moving body in common, solved side by side.
//!
//! An impulse `λ` along a direction `n` changes the speed along it by `λ / m`, where the effective
//! mass is `m = 1 / (1/m_a + 1/m_b + (r_a × n)²/I_a + (r_b × n)²/I_b)`. So `λ = −m · speed` stops
//! the pair. The impulse is summed over a substep, and the sum may push but never pull.

use super::super::sim::Contact;
use super::softness::Substep;
use super::wide_pair::{Levers, Mobility, Slots, WidePair, effective_mass};
use crate::math::{WideVec2, lanes, min};
use glam::Vec2;
use wide::f32x4;

#[derive(Debug, Clone, Copy)]
pub(super) struct WidePoint {
    normal_mass: f32x4,
    pub normal_impulse: f32x4,
    pub gap: f32x4,
}

/// What the turning of a contact adds to its speeds, on average over a substep.
#[derive(Debug, Clone, Copy)]
pub(super) struct Curves<const POINTS: usize> {
    pub normal: [f32x4; POINTS],
    pub tangent: f32x4,
}

/// Contacts of `POINTS` points each. As many have `LEVERS`, or none if the normal passes through
/// both centres. A pile's batches barely fit the processor's cache, so they hold nothing unused.
#[derive(Debug, Clone, Copy)]
pub(super) struct ContactBatch<const POINTS: usize, const LEVERS: usize> {
    pub slots: Slots,
    pub normal: WideVec2,
    pub inverse_inertias: [f32x4; 2],
    pub points: [WidePoint; POINTS],
    pub levers: [Levers; LEVERS],
    /// For two points: the speed that a unit impulse at one gives the other, and the factor by
    /// which solving them together scales the first one's impulse.
    coupling: [f32x4; LEVERS],
    /// The points lie on one tangent, so one direction serves for the friction of both.
    pub tangent_levers: Levers,
    tangent_mass: f32x4,
    pub tangent_impulse: f32x4,
    friction: f32x4,
    /// The sums over the substeps, along the normal and the tangent.
    totals: [f32x4; 2],
}

impl<const POINTS: usize, const LEVERS: usize> ContactBatch<POINTS, LEVERS> {
    /// Packs four contacts, with the forces that they last had.
    #[inline(always)]
    pub fn new(four: [&Contact; 4], slots: Slots, mobility: Mobility, h: f32) -> Self {
        let point = |index: usize| WidePoint {
            normal_mass: f32x4::ZERO,
            normal_impulse: lanes(four, |c| c.normal_force[index]) * h,
            gap: lanes(four, |c| c.manifold.points[index].separation),
        };
        let levers = |index: usize| {
            [
                lanes(four, |c| c.manifold.points[index].lever_a),
                lanes(four, |c| c.manifold.points[index].lever_b),
            ]
        };
        let mut batch = Self {
            slots,
            normal: WideVec2::of(four, |c| c.manifold.normal),
            inverse_inertias: mobility.inverse_inertias,
            points: std::array::from_fn(point),
            levers: std::array::from_fn(levers),
            coupling: [f32x4::ZERO; LEVERS],
            tangent_levers: [
                lanes(four, |c| c.manifold.tangent_lever_a),
                lanes(four, |c| c.manifold.tangent_lever_b),
            ],
            tangent_mass: f32x4::ZERO,
            tangent_impulse: lanes(four, |c| c.friction_force) * h,
            friction: lanes(four, |c| c.friction),
            totals: [f32x4::ZERO; 2],
        };
        batch.find_masses(mobility.inverse_mass);
        batch.ignore_overlap(lanes(four, |c| c.ignored_overlap));
        batch
    }

    /// Finds the effective masses that go with the levers.
    #[inline(always)]
    pub fn find_masses(&mut self, inverse_mass: f32x4) {
        let mobility = Mobility { inverse_mass, inverse_inertias: self.inverse_inertias };
        let response =
            |one: &Levers, other: &Levers| inverse_mass + mobility.by_turning(one, other);
        for (index, point) in self.points.iter_mut().enumerate() {
            point.normal_mass =
                effective_mass(self.levers.get(index).map_or(inverse_mass, |at| response(at, at)));
        }
        self.tangent_mass = effective_mass(response(&self.tangent_levers, &self.tangent_levers));
        if let ([first, second], [one, other], [shared, factor]) =
            (&self.points[..], &self.levers[..], &mut self.coupling[..])
        {
            *shared = response(one, other);
            // The determinant is kept from zero, which it reaches as the points come together.
            *factor =
                1.0 / (1.0 - 0.98 * (*shared * first.normal_mass) * (*shared * second.normal_mass));
        }
    }

    /// Takes `ignored_overlap` off each overlap, but never turns one into a gap.
    #[inline(always)]
    pub fn ignore_overlap(&mut self, ignored_overlap: f32x4) {
        for point in &mut self.points {
            point.gap = point.gap.fast_max((point.gap + ignored_overlap).fast_min(f32x4::ZERO));
        }
    }

    #[inline(always)]
    pub fn overlap(&self) -> f32x4 {
        self.points.iter().fold(f32x4::ZERO, |deepest, point| deepest.fast_max(-point.gap))
    }

    /// Applies the impulses that it holds, as the first guess.
    #[inline(always)]
    pub fn warm_start(&self, pair: &mut WidePair) {
        pair.apply_linear(
            self.normal * self.normal_impulse() + self.normal.perp() * self.tangent_impulse,
        );
        for (index, point) in self.points.iter().enumerate() {
            pair.apply_angular(
                &self.inverse_inertias,
                self.levers.get(index),
                point.normal_impulse,
            );
        }
        pair.apply_angular(
            &self.inverse_inertias,
            Some(&self.tangent_levers),
            self.tangent_impulse,
        );
    }

    #[inline(always)]
    pub fn normal_impulse(&self) -> f32x4 {
        self.points[1..]
            .iter()
            .fold(self.points[0].normal_impulse, |sum, point| sum + point.normal_impulse)
    }

    /// Adds a move of the bodies to the gaps.
    #[inline(always)]
    pub fn advance(&mut self, moved: &WidePair) {
        for (index, point) in self.points.iter_mut().enumerate() {
            point.gap += moved.along(self.normal, self.levers.get(index));
        }
    }

    /// Before the bodies move: lets a gap close and no more, and pushes out an overlap like a stiff,
    /// heavily damped spring.
    #[inline(always)]
    pub fn solve_with_bias(
        &mut self,
        pair: &mut WidePair,
        curves: Option<&Curves<POINTS>>,
        substep: &Substep,
    ) {
        let (softness, mut excess) = (substep.softness, [f32x4::ZERO; POINTS]);
        for (index, point) in self.points.iter().enumerate() {
            let speed = pair.along(self.normal, self.levers.get(index));
            let speed = curves.map_or(speed, |curves| speed + curves.normal[index]);
            // Two points close together share one spring. One each would be too stiff to be stable.
            let mut load = point.normal_impulse;
            if let [shared, _] = self.coupling[..] {
                let shared = shared.fast_max(f32x4::ZERO) * point.normal_mass;
                load += shared * self.points[POINTS - 1 - index].normal_impulse;
            }
            // Closing a gap leaves a rounding error, which would count as a gap until it underflowed.
            let is_open =
                (point.gap * point.normal_mass).simd_gt(load * (f32::EPSILON * substep.h));
            let either = |open: f32, soft: f32| is_open.bitselect(open.into(), soft.into());
            let mass = point.normal_mass * either(1.0, softness.mass_scale);
            let bias = point.gap * either(substep.rate, softness.bias_rate);
            excess[index] =
                mass * speed + (mass * bias + load * either(0.0, softness.impulse_scale));
        }
        let relief = self.reduce_impulses(pair, excess);
        pair.apply_linear(self.normal * -relief);
    }

    /// After the bodies move: takes back the speed that pushing out gave them, and applies friction,
    /// `|λ_t| ≤ μ · λ_n`. A `surface` gives other coefficients for the two directions, and a belt's speed.
    #[inline(always)]
    pub fn relax(
        &mut self,
        pair: &mut WidePair,
        curves: Option<&Curves<POINTS>>,
        surface: Option<([f32x4; 2], f32x4)>,
        substep: &Substep,
    ) {
        let mut excess = [f32x4::ZERO; POINTS];
        for (index, point) in self.points.iter().enumerate() {
            let speed = pair.along(self.normal, self.levers.get(index));
            let speed = curves.map_or(speed, |curves| speed - curves.normal[index]);
            excess[index] =
                point.normal_mass * (speed + point.gap.fast_max(f32x4::ZERO) * substep.rate);
        }
        let relief = self.reduce_impulses(pair, excess);
        let normal_impulse = self.normal_impulse();

        // The normal impulse changes the sliding speed only through the spins, so its linear part
        // can be applied together with friction's.
        let (tangent, [low, high]) =
            (self.normal.perp(), surface.map_or([self.friction; 2], |at| at.0));
        let sliding = pair.along(tangent, Some(&self.tangent_levers));
        let sliding = curves.map_or(sliding, |curves| sliding - curves.tangent);
        let sliding = surface.map_or(sliding, |(_, belt_speed)| sliding - belt_speed);
        let impulse = (self.tangent_impulse - self.tangent_mass * sliding)
            .fast_max(-(low * normal_impulse))
            .fast_min(high * normal_impulse);
        self.totals = [self.totals[0] + normal_impulse, self.totals[1] + impulse];
        let change = impulse - std::mem::replace(&mut self.tangent_impulse, impulse);
        pair.apply_linear(tangent * change - self.normal * relief);
        pair.apply_angular(&self.inverse_inertias, Some(&self.tangent_levers), change);
    }

    /// Lowers each point's summed impulse by its `excess`, but not below zero, and turns the bodies
    /// to match. Returns the whole reduction, for the caller to take from their linear velocities.
    ///
    /// Two points are solved together, or a box that lands flat would be set turning: Cramer's rule
    /// gives the first one's change, and then each answers the other in case one lets go.
    #[inline(always)]
    fn reduce_impulses(&mut self, pair: &mut WidePair, excess: [f32x4; POINTS]) -> f32x4 {
        let limit = |point: &WidePoint, excess: f32x4| excess.fast_min(point.normal_impulse);
        let mut cuts = [limit(&self.points[0], excess[0]); POINTS];
        if let ([first, second], &[excess_1, excess_2], &[shared, factor]) =
            (&self.points[..], &excess[..], &self.coupling[..])
        {
            let (on_first, on_second) = (shared * first.normal_mass, shared * second.normal_mass);
            let guess = limit(first, (excess_1 - on_first * excess_2) * factor);
            cuts[POINTS - 1] = limit(second, excess_2 - on_second * guess);
            cuts[0] = limit(first, excess_1 - on_first * cuts[POINTS - 1]);
        }
        for (index, cut) in cuts.into_iter().enumerate() {
            self.points[index].normal_impulse -= cut;
            pair.apply_angular(&self.inverse_inertias, self.levers.get(index), -cut);
        }
        cuts[1..].iter().fold(cuts[0], |sum, &cut| sum + cut)
    }

    /// All that the Bs have been given, if the normals have always been as they are now.
    #[inline(always)]
    pub fn world_impulse(&self) -> WideVec2 {
        self.normal.rotate(WideVec2 { x: self.totals[0], y: self.totals[1] })
    }

    /// Hands one lane's results back to its contact.
    #[inline(always)]
    pub fn store(&self, lane: usize, contact: &mut Contact, substep: &Substep) {
        for (force, point) in contact.normal_force.iter_mut().zip(&self.points) {
            substep.blend_force(force, point.normal_impulse.as_array()[lane]);
        }
        substep.blend_force(&mut contact.friction_force, self.tangent_impulse.as_array()[lane]);
        let gap = |index: usize| self.points[index].gap.as_array()[lane];
        contact.end_gap = min(gap(0), gap(POINTS - 1));
        let total = Vec2::from(self.totals.map(|total| total.as_array()[lane]));
        (contact.impulse, contact.friction_impulse) =
            (contact.impulse + total.x, contact.friction_impulse + total.y);
        contact.world_impulse += self.normal.lane(lane).rotate(total);
        contact.touching |= contact.impulse > 0.0;
    }
}
