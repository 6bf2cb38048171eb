//! One number that a joint or an impact holds to a target: a speed between two bodies.

use super::Motions;
use crate::math::clamp;
use glam::{Vec2, Vec3Swizzles};
use wide::f32x4;

/// Asks that `speed + softness · impulse = target`, with the impulse from `low` to `high`, where
/// `speed = axis · (v_b − v_a) + lever_b · ω_b − lever_a · ω_a`.
#[derive(Debug, Clone, Copy, Default)]
pub struct Row {
    pub slots: [u32; 2],
    pub axis: Vec2,
    pub levers: [f32; 2],
    pub target: f32,
    pub softness: f32,
    pub low: f32,
    pub high: f32,
    pub impulse: f32,
    /// A range of [`Motions::pieces`]. Their speeds add to its own, and they share its impulse.
    pub pieces: [u32; 2],
}

impl Row {
    /// A row that holds its speed at zero with any impulse.
    pub fn new(slots: [u32; 2], axis: Vec2, levers: [f32; 2]) -> Self {
        Self { slots, axis, levers, low: f32::MIN, high: f32::MAX, ..Self::default() }
    }

    /// Itself, and then its pieces.
    #[inline]
    pub fn whole<'a>(&'a self, motions: &'a Motions) -> impl Iterator<Item = &'a Self> {
        std::iter::once(self)
            .chain(&motions.pieces[self.pieces[0] as usize..self.pieces[1] as usize])
    }

    fn has_pieces(&self) -> bool {
        self.pieces[0] != self.pieces[1]
    }

    #[inline]
    pub fn speed(&self, motions: &Motions) -> f32 {
        if self.has_pieces() { self.whole_speed(motions) } else { self.own_speed(motions) }
    }

    #[cold]
    fn whole_speed(&self, motions: &Motions) -> f32 {
        self.whole(motions).map(|piece| piece.own_speed(motions)).sum()
    }

    #[inline(always)]
    fn own_speed(&self, motions: &Motions) -> f32 {
        let (a, b) = (motions.velocity(self.slots[0]), motions.velocity(self.slots[1]));
        self.axis.dot((b - a).xy()) + self.levers[1] * b.z - self.levers[0] * a.z
    }

    /// `target − speed − softness · impulse`, which is zero when the row is satisfied.
    #[inline]
    pub fn residual(&self, motions: &Motions) -> f32 {
        self.target - self.speed(motions) - self.softness * self.impulse
    }

    /// The change in this row's speed that a unit impulse along `other` makes.
    #[inline]
    pub fn response(&self, other: &Self, motions: &Motions) -> f32 {
        if self.has_pieces() | other.has_pieces() {
            return self.whole_response(other, motions);
        }
        self.own_response(other, motions)
    }

    #[cold]
    fn whole_response(&self, other: &Self, motions: &Motions) -> f32 {
        let to_all =
            |one: &Self| other.whole(motions).map(|at| one.own_response(at, motions)).sum::<f32>();
        self.whole(motions).map(to_all).sum()
    }

    fn own_response(&self, other: &Self, motions: &Motions) -> f32 {
        let mut sum = 0.0;
        for (side, other_side, sign) in [(0, 0, 1.0), (1, 1, 1.0), (0, 1, -1.0), (1, 0, -1.0)] {
            let slot = self.slots[side];
            if slot == other.slots[other_side] {
                let turning = motions.inverse_inertias[slot as usize] * self.levers[side];
                let sliding = motions.inverse_mass(slot) * self.axis.dot(other.axis);
                sum += sign * (sliding + turning * other.levers[other_side]);
            }
        }
        sum
    }

    /// Changes the impulse as far as its bounds allow. Returns whether they allowed it all.
    #[inline]
    pub fn add_impulse(&mut self, change: f32, motions: &mut Motions) -> bool {
        let wanted = self.impulse + change;
        let allowed = clamp(wanted, self.low, self.high);
        self.apply(allowed - self.impulse, motions);
        self.impulse = allowed;
        allowed == wanted
    }

    /// Gives B an impulse, and A the opposite. Walls are left alone.
    #[inline]
    pub fn apply(&self, impulse: f32, motions: &mut Motions) {
        self.apply_own(impulse, motions);
        if self.has_pieces() {
            self.apply_pieces(impulse, motions);
        }
    }

    #[cold]
    fn apply_pieces(&self, impulse: f32, motions: &mut Motions) {
        for at in self.pieces[0]..self.pieces[1] {
            let piece = motions.pieces[at as usize];
            piece.apply_own(impulse, motions);
        }
    }

    #[inline(always)]
    fn apply_own(&self, impulse: f32, motions: &mut Motions) {
        for (side, impulse) in [-impulse, impulse].into_iter().enumerate() {
            let (slot, inverse_mass) =
                (self.slots[side] as usize, motions.inverse_mass(self.slots[side]));
            if inverse_mass > 0.0 {
                let linear = self.axis * (inverse_mass * impulse);
                let angular = motions.inverse_inertias[slot] * self.levers[side] * impulse;
                motions.velocities[slot] += f32x4::from_array([linear.x, linear.y, angular, 0.0]);
            }
        }
    }
}
