//! What each kind of joint asks of its bodies, as rows.
//!
//! A joint asks for the speed that leaves it whole at the end of the substep: along the chord of an
//! arc, and not its tangent. With the impulses acting along the joint as it lies before the move,
//! this is the SHAKE method, which keeps a pendulum's energy.

use super::super::row::Row;
use super::super::solver::motions::{Motions, split};
use super::super::tuning::Tick;
use super::{Link, Tie};
use crate::joint::{Drive, JointKind};
use crate::math::{clamp, max, min, rotation, unwind};
use glam::Vec2;

/// The most rows that a joint has.
pub(super) const ROWS: usize = 5;

/// A joint gives by this share of its own response. That keeps the tension finite in a chain that
/// is pulled quite straight, and lets joints that contradict each other find a compromise.
const GIVE: f32 = 2e-4;

/// The share of a joint's error that is mended in a substep. More would make the give springy.
pub(super) const MENDING: f32 = 0.1;

/// Where a body is.
#[derive(Clone, Copy)]
pub(in super::super) struct Pose {
    pub slot: u32,
    /// How far it has moved and turned since the start of the step.
    pub shift: Vec2,
    pub turn: f32,
}

/// A joint at one moment.
struct Frame<'a> {
    link: &'a Link,
    motions: &'a Motions,
    tick: Tick,
    slots: [u32; 2],
    /// From each body's centre to its anchor.
    arms: [Vec2; 2],
    /// From the base's anchor to the rider's.
    gap: Vec2,
    angles: [f32; 2],
    /// The base's spin, the rate at which `gap` changes, and what the anchors' arcs will add to it
    /// over a substep, `−½ (ω h)² · arm`, beyond that.
    base_spin: f32,
    parting: Vec2,
    curve: Vec2,
}

/// How far a joint is from where it should be, and what moving straight on for a substep adds.
#[derive(Clone, Copy)]
struct Fault {
    now: f32,
    curve: f32,
}

impl Fault {
    fn steady(now: f32) -> Self {
        Self { now, curve: 0.0 }
    }

    /// The room between a `limit` and this, above it if `side` is 1 and below it if −1.
    fn beyond(self, limit: f32, side: f32) -> Self {
        Self { now: side * (self.now - limit), curve: side * self.curve }
    }
}

/// The rows of `link`, each in its own place from substep to substep. An unused row has no room
/// between its bounds. `last` are the impulses that they gave in the last substep.
pub(super) fn rows(
    link: &Link,
    poses: [Pose; 2],
    last: [f32; ROWS],
    motions: &Motions,
    tick: Tick,
) -> [Row; ROWS] {
    let turned = |arm: Vec2, turn| if arm == Vec2::ZERO { arm } else { rotation(turn).rotate(arm) };
    let arms = [0, 1].map(|end| turned(link.arms[end], poses[end].turn));
    let gap = link.offset + (poses[1].shift - poses[0].shift) + (arms[1] - arms[0]);
    let angles = [0, 1].map(|end| link.angles[end] + poses[end].turn);
    let (slots, h) = (poses.map(|pose| pose.slot), tick.substep());
    let [(velocity_a, spin_a), (velocity_b, spin_b)] =
        slots.map(|slot| split(motions.baselines[slot as usize]));
    let parting = velocity_b + arms[1].perp() * spin_b - velocity_a - arms[0].perp() * spin_a;
    let curve = (arms[0] * (spin_a * spin_a) - arms[1] * (spin_b * spin_b)) * (h * h / 2.0);
    let frame =
        Frame { link, motions, tick, slots, arms, gap, angles, base_spin: spin_a, parting, curve };
    let unused = Row::default();
    let pin = |axis: Vec2| {
        let fault = Fault { now: gap.dot(axis), curve: curve.dot(axis) };
        frame.hold(frame.along(axis), fault, link.size)
    };
    let pull = Vec2::new(last[0], last[1]).length();
    match link.tie {
        Tie::Grip => {
            let [x, y, turning] = frame.grip(Vec2::new(last[0], last[1]));
            [x, y, turning, unused, unused]
        }
        Tie::Joint(JointKind::Rod { length: 0.0 } | JointKind::Rope { length: 0.0 }) => {
            [pin(Vec2::X), pin(Vec2::Y), frame.steady_turning(pull), unused, unused]
        }
        Tie::Joint(kind @ (JointKind::Rod { length } | JointKind::Rope { length })) => {
            let axis = gap.normalize_or(Vec2::X);
            let aside = axis.perp_dot(parting) * h;
            let curve = curve.dot(axis) + aside * aside / (2.0 * max(gap.length(), length));
            let span = Fault { now: gap.length(), curve };
            let row = if matches!(kind, JointKind::Rod { .. }) {
                frame.hold(frame.along(axis), span.beyond(length, 1.0), link.size + 0.1 * length)
            } else {
                frame.keep_above(
                    frame.along(-axis),
                    span.beyond(length, -1.0),
                    link.size + 0.1 * length,
                )
            };
            let swing = frame.along(axis.perp());
            let tension = last[0].abs();
            let steady = frame.steady(swing, tension / length, swing.response(&swing, motions));
            [row, steady, frame.steady_turning(tension), unused, unused]
        }
        Tie::Joint(JointKind::Spring { length, stiffness, damping }) => {
            [frame.spring(length, stiffness, damping), unused, unused, unused, unused]
        }
        Tie::Joint(JointKind::Hinge { reference_angle, drive }) => {
            let [motor, limit] =
                frame.drive(frame.turning(), frame.bend(reference_angle), drive, 1.0);
            [pin(Vec2::X), pin(Vec2::Y), frame.steady_turning(pull), motor, limit]
        }
        Tie::Joint(JointKind::Slider { axis, reference_angle, drive }) => {
            let axis = rotation(angles[0]).rotate(axis.normalize_or(Vec2::X));
            let [motor, limit] =
                frame.drive(frame.rail(axis), frame.travel(axis), drive, link.size);
            let aside = frame.hold(frame.rail(axis.perp()), frame.travel(axis.perp()), link.size);
            [aside, frame.lock(reference_angle), unused, motor, limit]
        }
        Tie::Joint(JointKind::Weld { reference_angle }) => {
            [pin(Vec2::X), pin(Vec2::Y), frame.lock(reference_angle), unused, unused]
        }
    }
}

impl Frame<'_> {
    /// The speed at which the anchors part along `axis`.
    fn along(&self, axis: Vec2) -> Row {
        Row::new(self.slots, axis, [self.arms[0].perp_dot(axis), self.arms[1].perp_dot(axis)])
    }

    /// The same, for an axis that turns with the base.
    fn rail(&self, axis: Vec2) -> Row {
        let levers = [(self.arms[0] + self.gap).perp_dot(axis), self.arms[1].perp_dot(axis)];
        Row::new(self.slots, axis, levers)
    }

    /// The gap along an axis that turns with the base.
    fn travel(&self, axis: Vec2) -> Fault {
        let (now, turn) = (self.gap.dot(axis), self.base_spin * self.tick.substep());
        let aside = axis.perp_dot(self.parting) * self.tick.substep();
        Fault { now, curve: self.curve.dot(axis) + turn * (aside - turn * now / 2.0) }
    }

    /// The rider's spin less the base's.
    fn turning(&self) -> Row {
        Row::new(self.slots, Vec2::ZERO, [1.0; 2])
    }

    fn bend(&self, reference_angle: f32) -> Fault {
        Fault::steady(unwind(self.angles[1] - self.angles[0] - reference_angle))
    }

    /// Mends a fault, by at most `scale` in a substep, so that a joint made far from its rest
    /// pulls its bodies in and does not fling them.
    fn hold(&self, row: Row, fault: Fault, scale: f32) -> Row {
        let haste = self.tick.dt / self.tick.usual_step;
        let mended = fault.now * self.link.mending * haste + fault.curve;
        let target = -clamp(mended, -0.25 * scale, 0.25 * scale) / self.tick.substep();
        Row { target, softness: GIVE / haste * row.response(&row, self.motions), ..row }
    }

    fn lock(&self, reference_angle: f32) -> Row {
        let row = self.hold(self.turning(), self.bend(reference_angle), 0.2);
        // Give in each weld of a long beam would add up to a droop.
        Row { softness: 0.05 * row.softness, ..row }
    }

    /// Lets `room` run out, and no more.
    fn keep_above(&self, row: Row, room: Fault, scale: f32) -> Row {
        let held = self.hold(row, room, 0.2 * scale);
        let target = if room.now > 0.0 {
            -(room.now + room.curve) / self.tick.substep()
        } else {
            held.target
        };
        Row { target, low: 0.0, ..held }
    }

    /// The motor and the nearer limit, for a joint that has come to `place` along `row`.
    fn drive(&self, row: Row, place: Fault, drive: Drive, scale: f32) -> [Row; 2] {
        let mut motor = Row::default();
        if drive.motor_speed.is_some() || drive.motor_force.is_some() {
            let lever = if row.axis == Vec2::ZERO { self.link.reach } else { 1.0 };
            let force = drive.motor_force.unwrap_or(10.0 * self.strong_force() * lever);
            let most = min(force * self.tick.substep(), f32::MAX / 2.0);
            let target = drive.motor_speed.unwrap_or(0.0);
            // Without a little give, a motor that meets its limit would make the two rows one.
            let softness = 1e-5 * row.response(&row, self.motions);
            motor = Row { target, softness, low: -most, high: most, ..row };
        }
        let above = place.beyond(drive.min.unwrap_or(f32::NEG_INFINITY), 1.0);
        let below = place.beyond(drive.max.unwrap_or(f32::INFINITY), -1.0);
        let limit = if drive.min.is_none() && drive.max.is_none() {
            Row::default()
        } else if drive.min == drive.max {
            self.hold(row, above, 0.2 * scale)
        } else if above.now < below.now {
            self.keep_above(row, above, scale)
        } else {
            let away = self.keep_above(row, below, scale);
            Row { target: -away.target, low: f32::MIN, high: 0.0, ..away }
        };
        [motor, limit]
    }

    /// `impulse = −h · (k · stretch + c · speed)`, with the speed midway through the substep.
    /// That loses no energy but to `c`. A spring or damper too stiff for the substep is taken at
    /// the substep's end instead, which is stable and damps it.
    fn spring(&self, length: f32, stiffness: f32, damping: f32) -> Row {
        let (h, row) = (self.tick.substep(), self.along(self.gap.normalize_or(Vec2::X)));
        let response = row.response(&row, self.motions);
        let crowd = response * self.link.crowd;
        let mut known = -h * stiffness * (self.gap.length() - length);
        let mut drag = h * damping;
        if drag * crowd < 1.0 {
            drag /= 2.0;
            known -= drag * row.speed(&self.motions.baselines);
        }
        if h * h * stiffness * crowd > 2.0 {
            drag += h * h * stiffness;
        }
        if drag * response < 1e-9 {
            return Row { low: known, high: known, ..row };
        }
        Row { target: known / drag, softness: 1.0 / drag, ..row }
    }

    /// A taut string is a spring sideways too, of stiffness `tension / length`. When that is too
    /// stiff for the substep, a light link would shake ever harder, so it is damped.
    fn steady(&self, row: Row, impulse_per_length: f32, response: f32) -> Row {
        let drag = impulse_per_length * self.tick.substep();
        if drag * response > 1.0 { Row { softness: 1.0 / drag, ..row } } else { Row::default() }
    }

    /// The same for turning, which a pull on an anchor resists with a stiffness `tension · arm`.
    fn steady_turning(&self, tension: f32) -> Row {
        let [a, b] = [0, 1].map(|end| {
            let inverse_inertia = self.motions.inverse_inertias[self.slots[end] as usize];
            (inverse_inertia * self.arms[end].length(), self.arms[end].length())
        });
        let (response, arm) = if a.0 > b.0 { a } else { b };
        self.steady(self.turning(), 2.0 * tension * arm, response / max(arm, f32::MIN_POSITIVE))
    }

    /// A force that far outweighs the bodies, yet that a wall can stand.
    fn strong_force(&self) -> f32 {
        let step = self.tick.usual_step;
        self.link.mass * (20.0 * self.tick.strength + self.link.reach / (step * step))
    }

    /// Draws the held point toward the pointer, no faster than it can stop from. `last` is the
    /// impulse of the last substep.
    fn grip(&self, last: Vec2) -> [Row; 3] {
        let (force, h) = (self.strong_force(), self.tick.substep());
        // One speed for the whole step, so that a body which is let go keeps the pointer's.
        let way = -(self.link.offset + self.link.arms[1]);
        let speed = (force / self.link.mass * way.length()).sqrt();
        let target = (way * (0.5 / self.tick.usual_step)).clamp_length_max(speed);
        // When the force is not enough, it is shared between the axes as it is wanted.
        let (velocity, _) = split(self.motions.baselines[self.slots[1] as usize]);
        let wanted = (last / self.link.mass + (target - velocity)) / (force / self.link.mass * h);
        let shares = if wanted.length_squared() > 1.0 {
            wanted.normalize_or_zero().abs()
        } else {
            Vec2::ONE
        };
        let pull = |axis: Vec2| {
            let (row, most) = (self.along(axis), force * h * shares.dot(axis));
            let softness = GIVE * row.response(&row, self.motions);
            Row { target: target.dot(axis), softness, low: -most, high: most, ..row }
        };
        // Fingers rub: a held body loses its spin in about a tenth of a second.
        let turning = self.turning();
        let softness = turning.response(&turning, self.motions) * 0.1 / h;
        [pull(Vec2::X), pull(Vec2::Y), Row { softness, ..turning }]
    }
}
