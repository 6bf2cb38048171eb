//! Four pairs of bodies, read out of their slots so that impulses can act on them side by side.

use crate::math::{WideVec2, lanes};
use std::ops::{Add, Sub};
use wide::f32x4;

/// The slots of the four As and of the four Bs.
pub(super) type Slots = [[u32; 4]; 2];

/// How much an impulse along a direction turns A and B.
pub(super) type Levers = [f32x4; 2];

/// The velocities or the moves of four pairs, each side as `[x, y, angular, inverse mass]`.
#[derive(Clone, Copy)]
pub(super) struct WidePair {
    pub a: [f32x4; 4],
    pub b: [f32x4; 4],
}

/// An impulse on B, whose opposite acts on A, with its moment about each one's centre.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Wrench {
    pub linear: WideVec2,
    pub moments: [f32x4; 2],
}

/// How four pairs give way to an impulse.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Mobility {
    /// `1/m_a + 1/m_b`
    pub inverse_mass: f32x4,
    pub inverse_inertias: [f32x4; 2],
}

impl WidePair {
    #[inline(always)]
    pub fn gather(records: &[f32x4], slots: &Slots) -> Self {
        let side = |&[p, q, r, s]: &[u32; 4]| {
            let at = |slot: u32| *records.get(slot as usize).unwrap_or_else(|| no_such_slot());
            f32x4::transpose([at(p), at(q), at(r), at(s)])
        };
        Self { a: side(&slots[0]), b: side(&slots[1]) }
    }

    #[inline(always)]
    pub fn scatter(self, records: &mut [f32x4], slots: &Slots) {
        let mut side = |fields: [f32x4; 4], slots: &[u32; 4]| {
            for (&slot, record) in slots.iter().zip(f32x4::transpose(fields)) {
                *records.get_mut(slot as usize).unwrap_or_else(|| no_such_slot()) = record;
            }
        };
        side(self.a, &slots[0]);
        side(self.b, &slots[1]);
    }

    /// B's linear motion relative to A's.
    #[inline(always)]
    pub fn relative(&self) -> WideVec2 {
        WideVec2 { x: self.b[0] - self.a[0], y: self.b[1] - self.a[1] }
    }

    #[inline(always)]
    pub fn angular(&self) -> [f32x4; 2] {
        [self.a[2], self.b[2]]
    }

    /// B's motion relative to A's along `axis`, at the point with these levers.
    #[inline(always)]
    pub fn along(&self, axis: WideVec2, levers: Option<&Levers>) -> f32x4 {
        let linear = self.relative().dot(axis);
        levers.map_or(linear, |levers| linear + (self.b[2] * levers[1] - self.a[2] * levers[0]))
    }

    /// Gives B an impulse, and A the opposite.
    #[inline(always)]
    pub fn apply_linear(&mut self, impulse: WideVec2) {
        for (index, component) in [impulse.x, impulse.y].into_iter().enumerate() {
            self.a[index] -= self.a[3] * component;
            self.b[index] += self.b[3] * component;
        }
    }

    /// Gives each body the spin of an impulse that acts with these levers.
    #[inline(always)]
    pub fn apply_angular(
        &mut self,
        inverse_inertias: &[f32x4; 2],
        levers: Option<&Levers>,
        impulse: f32x4,
    ) {
        if let Some(levers) = levers {
            self.a[2] -= inverse_inertias[0] * levers[0] * impulse;
            self.b[2] += inverse_inertias[1] * levers[1] * impulse;
        }
    }

    #[inline(always)]
    pub fn apply(&mut self, inverse_inertias: &[f32x4; 2], wrench: Wrench) {
        self.apply_linear(wrench.linear);
        self.a[2] -= inverse_inertias[0] * wrench.moments[0];
        self.b[2] += inverse_inertias[1] * wrench.moments[1];
    }
}

/// A panic that named the slot would keep eight more numbers alive in the solver's inner loops.
#[cold]
fn no_such_slot() -> ! {
    panic!("no such slot")
}

impl Mobility {
    #[inline(always)]
    pub fn new(pair: &WidePair, inverse_inertias: &[f32], slots: &Slots) -> Self {
        let side = |slots: [u32; 4]| lanes(slots, |slot| inverse_inertias[slot as usize]);
        Self {
            inverse_mass: pair.a[3] + pair.b[3],
            inverse_inertias: [side(slots[0]), side(slots[1])],
        }
    }

    /// The speed that a unit impulse with one pair of levers gives a point with the other, by
    /// turning the bodies.
    #[inline(always)]
    pub fn by_turning(&self, one: &Levers, other: &Levers) -> f32x4 {
        self.inverse_inertias[0] * one[0] * other[0] + self.inverse_inertias[1] * one[1] * other[1]
    }
}

/// `1 / response`, or zero where nothing can move, as in an empty lane.
#[inline(always)]
pub(super) fn effective_mass(response: f32x4) -> f32x4 {
    response.simd_gt(f32x4::ZERO) & (f32x4::ONE / response)
}

impl Wrench {
    #[inline(always)]
    pub fn new(axis: WideVec2, levers: Levers, impulse: f32x4) -> Self {
        Self { linear: axis * impulse, moments: [levers[0] * impulse, levers[1] * impulse] }
    }
}

impl Add for Wrench {
    type Output = Self;

    #[inline(always)]
    fn add(self, Self { linear, moments: [a, b] }: Self) -> Self {
        Self { linear: self.linear + linear, moments: [self.moments[0] + a, self.moments[1] + b] }
    }
}

impl Sub for Wrench {
    type Output = Self;

    #[inline(always)]
    fn sub(self, Self { linear, moments: [a, b] }: Self) -> Self {
        Self { linear: self.linear - linear, moments: [self.moments[0] - a, self.moments[1] - b] }
    }
}
