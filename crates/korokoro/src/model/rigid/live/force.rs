//! The force and the torque that a body's formulas give it.

use super::super::sim::{BodySim, LawForce};
use crate::math::max;
use crate::model::{Live, MotionLookup};
use glam::{Mat3, Vec2, Vec3, Vec3A, Vec3Swizzles};

/// In [`uses`](crate::model::LiveFormula::uses), the first bit of the velocity, and that of the time.
const VELOCITY: usize = 3;
const TIME: usize = 6;

/// Steps of bisection across a jump in a force. The speed that is left is too small to see.
const HALVINGS: usize = 16;

/// A force that varies only with time is just integrated, so it needs this share of the effort of
/// an oscillation.
const SUMMING: f32 = 0.25;

/// A body's formulas of force and torque, which are among those from `first` up to `end`.
#[derive(Debug, Clone, Copy)]
pub(in super::super) struct FormulaForce {
    pub body: u32,
    first: u32,
    end: u32,
    /// The parts of the body's motion that they use.
    uses: u8,
    /// Whether any of them [is not smooth](crate::formula::Program::is_nonsmooth).
    pub is_nonsmooth: bool,
}

impl FormulaForce {
    /// `None` if the body has none.
    pub fn of(body: u32, live: &Live) -> Option<Self> {
        let first = live.formulas.partition_point(|at| at.field.joint.is_none() && at.body < body);
        live.formulas.get(first).filter(|at| at.field.joint.is_none() && at.body == body)?;
        let group = live.group(first);
        let formulas = &live.formulas[group.clone()];
        let uses = formulas.iter().fold(0, |uses, at| uses | at.uses);
        let is_nonsmooth = formulas.iter().any(|at| at.is_nonsmooth);
        Some(Self { body, first: first as u32, end: group.end as u32, uses, is_nonsmooth })
    }

    pub fn formulas(self) -> std::ops::Range<usize> {
        self.first as usize..self.end as usize
    }

    /// The force, with the torque as `z`, from the place and the value that `evaluate` gives for each
    /// formula.
    #[inline(always)]
    fn gather(self, evaluate: impl FnMut(usize) -> (usize, f32)) -> Vec3A {
        let mut force = Vec3A::ZERO;
        for (place, value) in self.formulas().map(evaluate) {
            force[place] = value;
        }
        force
    }

    /// The force if the body itself moved as `own` says.
    #[inline(never)]
    fn trial(self, live: &Live, seconds: f32, motions: MotionLookup, own: [Vec3A; 2]) -> Vec3A {
        self.gather(|at| (live.formulas[at].field.place(), live.trial(at, seconds, motions, own)))
    }

    /// The change in that `force` when only the [part](crate::model::LiveFormula::uses) `bit` of
    /// `own` has changed.
    fn change(
        self,
        live: &Live,
        (seconds, motions): (f32, MotionLookup),
        force: Vec3A,
        (own, bit): ([Vec3A; 2], usize),
    ) -> Vec3A {
        self.gather(|at| {
            let place = live.formulas[at].field.place();
            let is_used = live.formulas[at].uses >> bit & 1 != 0;
            (
                place,
                if is_used { live.trial(at, seconds, motions, own) - force[place] } else { 0.0 },
            )
        })
    }

    /// The force while the other `bodies` move as predicted. It is not finite where a formula is
    /// not.
    #[inline]
    pub fn unchecked(
        self,
        live: &Live,
        seconds: f32,
        own: [Vec3A; 2],
        bodies: &[BodySim],
    ) -> Vec3A {
        let motions = |at: u32| bodies[at as usize].predict_motion(seconds);
        self.gather(|at| (live.formulas[at].field.place(), live.run(at, seconds, &motions, own)))
    }

    /// `∂F/∂v`, from where the force is `force`. A trial velocity never crosses zero, where friction jumps.
    fn slopes(
        self,
        live: &Live,
        seconds: f32,
        motions: MotionLookup,
        force: Vec3A,
        gain: Vec3A,
    ) -> Mat3 {
        let ([shift, velocity], mut slopes) = (motions(self.body), Mat3::ZERO);
        for axis in (0..3).filter(|axis| self.uses >> (VELOCITY + axis) & 1 != 0) {
            let mut moved = velocity;
            moved[axis] += if velocity[axis] == 0.0 { gain[axis] } else { velocity[axis] * 1e-3 };
            let slope =
                self.change(live, (seconds, motions), force, ([shift, moved], VELOCITY + axis))
                    / (moved[axis] - velocity[axis]);
            *slopes.col_mut(axis) = if slope.is_finite() { slope } else { Vec3A::ZERO }.into();
        }
        slopes
    }

    /// Its mean over an interval whose middle is `seconds` into the step. `motions` tells of that moment.
    /// Were the force `guess`, the body's velocity would change by `gain` in the interval, and each unit of
    /// force adds `response` to that.
    ///
    /// This is the implicit midpoint rule of the [other laws](super::super::sim::Law::mean_force),
    /// by one round of Newton's method. That is exact for a force that is linear in the velocity.
    fn mean(
        self,
        live: &Live,
        (seconds, motions): (f32, MotionLookup),
        force: Vec3A,
        [guess, gain, response]: [Vec3A; 3],
    ) -> Vec3A {
        if self.uses >> VELOCITY & 0b111 == 0 {
            return force;
        }
        let slopes = self.slopes(live, seconds, motions, force, force * response);
        // A drag that could stop the body within the interval is taken later in it.
        let drag = -Vec3A::new(slopes.x_axis.x, slopes.y_axis.y, slopes.z_axis.z) * response;
        let share = 1.0 - 1.0 / drag.max(Vec3A::splat(2.0));
        // F = force + slopes · ((share − ½) · gain + share · response · (F − guess))
        let matrix = Mat3::IDENTITY - slopes * Mat3::from_diagonal((share * response).into());
        let known = force - guess + slopes * ((share - 0.5) * gain);
        let mean = guess + matrix.inverse() * known;
        // A force that grows with the speed fast enough has no such mean.
        let mean = if matrix.determinant() > 0.5 && mean.is_finite() { mean } else { force };
        let [shift, velocity] = motions(self.body);
        let at_end = |force: Vec3A| {
            let velocity = velocity + gain / 2.0 + (force - guess) * response;
            self.trial(live, seconds, motions, [shift, velocity])
        };
        without_chatter([guess, mean], response, &at_end)
    }

    /// Its mean force in a substep. See [`Self::mean`].
    pub fn mean_force(
        self,
        live: &mut Live,
        moment: (f32, MotionLookup),
        changes: [Vec3A; 3],
    ) -> LawForce {
        let force =
            self.gather(|at| (live.formulas[at].field.place(), live.value(at, moment.0, moment.1)));
        as_law_force(self.mean(live, moment, force, changes))
    }

    /// Its mean force over a step of `dt` seconds, before that is in the body's acceleration.
    pub fn estimate(self, live: &Live, bodies: &[BodySim], dt: f32) -> LawForce {
        let (body, half) = (&bodies[self.body as usize], dt / 2.0);
        let own = [body.velocity * half, body.velocity + body.acceleration * half];
        let motions =
            &|at| if at == self.body { own } else { bodies[at as usize].predict_motion(half) };
        let changes = [Vec3A::ZERO, body.acceleration * dt, body.mobility() * dt];
        as_law_force(self.mean(
            live,
            (half, motions),
            self.trial(live, half, motions, own),
            changes,
        ))
    }

    /// Its [rate](super::super::sim::Law::rate) in such a step, once the `estimate` is in.
    #[inline(never)]
    pub fn rate(self, live: &Live, bodies: &[BodySim], estimate: &LawForce, dt: f32) -> f32 {
        let (body, half) = (&bodies[self.body as usize], dt / 2.0);
        let acceleration = body.acceleration - estimate.on(1) * body.mobility();
        let own = |seconds| [body.velocity * seconds, body.velocity + acceleration * seconds];
        let [first, force, last] = [0.0, half, dt].map(|seconds| {
            self.trial(
                live,
                seconds,
                &|at| bodies[at as usize].predict_motion(seconds),
                own(seconds),
            )
        });
        let motions = &|at: u32| {
            if at == self.body { own(half) } else { bodies[at as usize].predict_motion(half) }
        };
        let (mobility, [shift, velocity]) = (body.mobility(), own(half));

        // A swing has ω² = |∂F/∂x| / m. It is measured both ways, as far as the body may go.
        let (reach, mut stiffness) = (Vec3A::new(body.size, body.size, 1.0), Vec3A::ZERO);
        let scale = reach.recip() * mobility;
        for axis in (0..3).filter(|axis| self.uses >> axis & 1 != 0) {
            let way = max(shift[axis].abs(), 0.01 * reach[axis]);
            let change = [-way, way].map(|way| {
                let moved = [shift + Vec3A::AXES[axis] * way, velocity];
                self.change(live, (half, motions), force, (moved, axis)).abs()
            });
            stiffness += change[0].max(change[1]) * scale * (reach[axis] / way);
        }
        let slopes = self.slopes(live, half, motions, force, force * mobility * dt).abs();
        let dragging = (slopes * reach * scale).max_element();
        // A sine has F″ = −ω² F. One that is faster than the steps shows only from close by.
        let size = |force: Vec3A| (force.abs() * scale).max_element();
        let greatest = max(max(size(first), size(force)), max(size(last), f32::MIN_POSITIVE));
        let bend = |[before, now, after]: [Vec3A; 3], apart: f32| {
            SUMMING * (size(before + after - 2.0 * now) / max(0.05 * greatest, size(now))).sqrt()
                / apart
        };
        let mut changing = bend([first, force, last], half);
        if self.uses >> TIME != 0 {
            let close =
                [0.35, 0.38, 0.41].map(|share| self.trial(live, share * dt, motions, own(half)));
            changing = max(changing, bend(close, 0.03 * dt));
        }
        let rate = max(stiffness.max_element().sqrt() + dragging, changing);
        if rate.is_finite() { rate } else { f32::MAX }
    }
}

/// A force that jumps with the velocity, as dry friction does at zero, would throw a body back and forth.
/// If going from the `last` force to the `next` undoes itself, this finds the one between them that holds
/// the body at the jump. `at_end` gives the formulas' force once another has acted.
fn without_chatter(
    [last, next]: [Vec3A; 2],
    response: Vec3A,
    at_end: &dyn Fn(Vec3A) -> Vec3A,
) -> Vec3A {
    // Forces and torques are compared by the work that they do.
    let work = |a: Vec3A, b: Vec3A| Vec3::from(a * response * b).element_sum();
    let (change, mut share) = (next - last, 0.5);
    let residual = |force: Vec3A| work(at_end(force) - force, change);
    let size = work(change, change);
    let is_undone = size > 0.01 * work(next, next) && residual(next) < -0.5 * size;
    if !is_undone {
        return next;
    }
    for halving in 0..HALVINGS {
        let step = 0.25 / (1 << halving) as f32;
        share += if residual(last + change * share) > 0.0 { step } else { -step };
    }
    last + change * share
}

pub(super) fn as_law_force(force: Vec3A) -> LawForce {
    LawForce { parts: [force.xy(), Vec2::ZERO], couple: force.z, ..LawForce::default() }
}
