//! Four contacts with no moving body in common, solved side by side.
//!
//! An impulse `λ` along a direction `n` changes the speed along it by `λ / m`, where the effective
//! mass is `m = 1 / (1/m_a + 1/m_b + (r_a × n)²/I_a + (r_b × n)²/I_b)`. So `λ = −m · speed` stops
//! the pair. The impulse is summed over a substep, and the sum may push but never pull.

use super::super::contact::Contact;
use super::motions::{Motions, gather, scatter};
use super::pair::{Levers, Pair};
use super::softness::Softness;
use crate::math::lanes;
use wide::f32x4;

/// A direction along which impulses act on a pair.
#[derive(Debug, Clone, Copy)]
struct Direction {
    mass: f32x4,
    impulse: f32x4,
}

#[derive(Debug, Clone, Copy)]
struct Point {
    push: Direction,
    /// The gap at the start of the step, and now.
    first_gap: f32x4,
    gap: f32x4,
}

/// Contacts of `POINTS` points each. As many have `LEVERS`, or none if the normal passes through
/// both centres. A pile's batches barely fit the processor's cache, so they hold nothing unused.
#[derive(Debug, Clone, Copy)]
pub(super) struct Batch<const POINTS: usize, const LEVERS: usize> {
    slots: [[u32; 4]; 2],
    normal: [f32x4; 2],
    inverse_inertias: [f32x4; 2],
    points: [Point; POINTS],
    levers: [Levers; LEVERS],
    /// For two points: the speed that a unit impulse at one gives the other, and the factor by
    /// which solving them together scales the first one's impulse.
    coupling: [f32x4; LEVERS],
    /// The points lie on one tangent, so one direction serves for the friction of both.
    rub: Direction,
    rub_levers: Levers,
    friction: f32x4,
    total_impulse: f32x4,
}

impl<const POINTS: usize, const LEVERS: usize> Batch<POINTS, LEVERS> {
    /// Packs four contacts, and applies the forces that they ended the last step with. Those
    /// that were `kept` go on from the gaps that they ended with, too.
    #[inline]
    pub fn new(
        four: [&Contact; 4],
        kept: bool,
        slots: [[u32; 4]; 2],
        motions: &mut Motions,
        substep: f32,
    ) -> Self {
        let pair = Pair::read(&motions.velocities, slots);
        let inverse_inertia = |slot: u32| motions.inverse_inertias[slot as usize];
        let inverse_inertias = [lanes(slots[0], inverse_inertia), lanes(slots[1], inverse_inertia)];
        let inverse_masses = pair.a[3] + pair.b[3];
        // The speed that a unit impulse with one pair of levers gives a point with the other.
        let response = |one: &Levers, other: &Levers| {
            let [a, b] = inverse_inertias;
            inverse_masses + a * one[0] * other[0] + b * one[1] * other[1]
        };
        let direction = |levers: Option<&Levers>, force: f32x4| {
            let inverse = levers.map_or(inverse_masses, |levers| response(levers, levers));
            // An empty lane joins the ground to itself.
            let mass = inverse.simd_gt(f32x4::ZERO) & (f32x4::ONE / inverse);
            Direction { mass, impulse: force * substep }
        };
        let normal = [lanes(four, |c| c.manifold.normal.x), lanes(four, |c| c.manifold.normal.y)];

        let levers: [Levers; LEVERS] = std::array::from_fn(|index| {
            let lever_a = lanes(four, |c| c.manifold.points[index].lever_a);
            [lever_a, lanes(four, |c| c.manifold.points[index].lever_b)]
        });
        let points: [Point; POINTS] = std::array::from_fn(|index| {
            let push = direction(levers.get(index), lanes(four, |c| c.normal_force[index]));
            let gap = if kept {
                lanes(four, |c| c.last_gaps[index])
            } else {
                let gap = lanes(four, |c| c.manifold.points[index].separation);
                // Slack forgives an overlap, but opens no gap.
                gap.fast_max((gap + lanes(four, |c| c.slack)).fast_min(f32x4::ZERO))
            };
            Point { push, first_gap: gap, gap }
        });
        let rub_levers = [lanes(four, |c| c.manifold.depth_a), lanes(four, |c| c.manifold.depth_b)];
        let rub = direction(Some(&rub_levers), lanes(four, |c| c.friction_force));
        let mut coupling = [f32x4::ZERO; LEVERS];
        if let ([first, second], [one, other], [shared, factor]) =
            (&points[..], &levers[..], &mut coupling[..])
        {
            *shared = response(one, other);
            // The determinant is kept from zero, which it reaches as the points come together.
            *factor =
                1.0 / (1.0 - 0.98 * (*shared * first.push.mass) * (*shared * second.push.mass));
        }
        let (friction, total_impulse) = (lanes(four, |c| c.friction), f32x4::ZERO);
        let batch = Self {
            slots,
            normal,
            inverse_inertias,
            points,
            levers,
            coupling,
            rub,
            rub_levers,
            friction,
            total_impulse,
        };
        batch.warm_start(pair).write(&mut motions.velocities, slots);
        batch
    }

    /// Begins another step from where this one ended.
    #[inline]
    pub fn resume(&mut self, velocities: &mut [f32x4], softness: Softness) {
        // An impulse is rounded as it would be on its way through a contact's force.
        let renew = |at: &mut Direction| at.impulse = at.impulse * softness.rate * softness.substep;
        for point in &mut self.points {
            point.first_gap = point.gap;
            renew(&mut point.push);
        }
        renew(&mut self.rub);
        self.total_impulse = f32x4::ZERO;
        self.warm_start(Pair::read(velocities, self.slots)).write(velocities, self.slots);
    }

    /// Applies the impulses that it holds, as the first guess.
    #[inline(always)]
    fn warm_start(&self, mut pair: Pair) -> Pair {
        for (index, Point { push, .. }) in self.points.iter().enumerate() {
            pair.push(self.normal, push.impulse);
            pair.turn(self.inverse_inertias, self.levers.get(index), push.impulse);
        }
        pair.push([-self.normal[1], self.normal[0]], self.rub.impulse);
        pair.turn(self.inverse_inertias, Some(&self.rub_levers), self.rub.impulse);
        pair
    }

    /// Before the bodies move: lets a gap close and no more, and pushes out an overlap like a
    /// stiff, heavily damped spring.
    #[inline]
    pub fn push(&mut self, velocities: &mut [f32x4], softness: Softness) {
        let mut pair = Pair::read(velocities, self.slots);
        let mut excess = [f32x4::ZERO; POINTS];
        for (index, Point { push, gap, .. }) in self.points.iter().enumerate() {
            let speed = pair.along(self.normal, self.levers.get(index));
            // Two points close together share one spring. One each would be too stiff to be stable.
            let mut load = push.impulse;
            if let [shared, _] = self.coupling[..] {
                let shared = shared.fast_max(f32x4::ZERO) * push.mass;
                load += shared * self.points[POINTS - 1 - index].push.impulse;
            }
            let rigid = push.mass * (speed + *gap * softness.rate);
            let soft = push.mass * softness.mass_scale * (speed + *gap * softness.push_rate)
                + load * softness.leak;
            excess[index] = gap.simd_gt(f32x4::ZERO).bitselect(rigid, soft);
        }
        self.ease_off(&mut pair, excess);
        pair.write(velocities, self.slots);
    }

    /// After the bodies move: takes back the speed that pushing out gave them, and applies
    /// friction, `|λ_t| ≤ μ · λ_n`.
    #[inline]
    pub fn relax(&mut self, velocities: &mut [f32x4], shifts: &[f32x4], softness: Softness) {
        let moved = Pair::read(shifts, self.slots);
        let mut pair = Pair::read(velocities, self.slots);
        let mut excess = [f32x4::ZERO; POINTS];
        for (index, Point { push, first_gap, gap }) in self.points.iter_mut().enumerate() {
            let levers = self.levers.get(index);
            *gap = *first_gap + moved.along(self.normal, levers);
            let allowed = gap.fast_max(f32x4::ZERO) * softness.rate;
            excess[index] = push.mass * (pair.along(self.normal, levers) + allowed);
        }
        self.ease_off(&mut pair, excess);
        let pressure = self.points[1..]
            .iter()
            .fold(self.points[0].push.impulse, |sum, point| sum + point.push.impulse);
        self.total_impulse += pressure;

        let (tangent, limit) = ([-self.normal[1], self.normal[0]], self.friction * pressure);
        let wanted = self.rub.impulse - self.rub.mass * pair.along(tangent, Some(&self.rub_levers));
        let impulse = wanted.fast_max(-limit).fast_min(limit);
        let change = impulse - std::mem::replace(&mut self.rub.impulse, impulse);
        pair.push(tangent, change);
        pair.turn(self.inverse_inertias, Some(&self.rub_levers), change);
        pair.write(velocities, self.slots);
    }

    /// Lowers each point's summed impulse by its `excess`, but not below zero.
    ///
    /// Two points are solved together, or a box that lands flat would be set turning: Cramer's
    /// rule gives the first one's change, and then each answers the other in case one lets go.
    #[inline(always)]
    fn ease_off(&mut self, pair: &mut Pair, excess: [f32x4; POINTS]) {
        let limit = |point: &Point, excess: f32x4| (-excess).fast_max(-point.push.impulse);
        let mut changes = [limit(&self.points[0], excess[0]); POINTS];
        if let ([first, second], &[excess_1, excess_2], &[shared, factor]) =
            (&self.points[..], &excess[..], &self.coupling[..])
        {
            let (on_first, on_second) = (shared * first.push.mass, shared * second.push.mass);
            let guess = limit(first, (excess_1 - on_first * excess_2) * factor);
            changes[POINTS - 1] = limit(second, excess_2 + on_second * guess);
            changes[0] = limit(first, excess_1 + on_first * changes[POINTS - 1]);
        }
        pair.push(self.normal, changes[1..].iter().fold(changes[0], |sum, &change| sum + change));
        for (index, change) in changes.into_iter().enumerate() {
            self.points[index].push.impulse += change;
            pair.turn(self.inverse_inertias, self.levers.get(index), change);
        }
    }

    /// Hands one lane's results back to its contact.
    #[inline]
    pub fn report(&self, lane: usize, contact: &mut Contact, softness: Softness) {
        let learn = |force: &mut f32, impulse: f32x4| {
            let found = impulse.as_array()[lane] * softness.rate;
            *force = found * softness.trust + *force * (1.0 - softness.trust);
        };
        for (force, point) in contact.normal_force.iter_mut().zip(&self.points) {
            learn(force, point.push.impulse);
        }
        learn(&mut contact.friction_force, self.rub.impulse);
        contact.last_gaps = [0, POINTS - 1].map(|index| self.points[index].gap.as_array()[lane]);
        contact.impulse = self.total_impulse.as_array()[lane];
        contact.touching |= contact.impulse > 0.0;
    }

    /// Adds the contacts to the tallies of their bodies: `[force, presses, pushes, least press]`.
    #[inline]
    pub fn tally(&self, tallies: &mut [f32x4], softness: Softness) {
        let rolls_on_hull = LEVERS == 1;
        let force = if rolls_on_hull {
            self.points[0].push.impulse * (softness.rate * softness.trust)
        } else {
            f32x4::ZERO
        };
        let mut pushed = self.total_impulse.simd_gt(f32x4::ZERO);
        for point in &self.points {
            pushed |= point.first_gap.simd_lt(f32x4::ZERO);
        }
        for slots in self.slots {
            let [forces, presses, pushes, least] = gather(tallies, slots);
            let pressed = self.total_impulse.simd_gt(least);
            let sums = [
                forces + force,
                presses + (pressed & f32x4::ONE),
                pushes + (pushed & f32x4::ONE),
                least,
            ];
            scatter(tallies, slots, sums);
        }
    }
}
