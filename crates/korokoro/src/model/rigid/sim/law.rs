//! Forces that change with a body's place or velocity, which the solver follows from substep to
//! substep.

use super::super::live::FormulaForce;
use super::{NONE, Sim, motion};
use crate::ForceKind;
use crate::body::Fluid;
use crate::collide::{Clipper, Placed};
use crate::math::{max, rotation};
use crate::shape::Moments;
use glam::{Vec2, Vec3A, Vec3Swizzles};

/// A force on the second body, its *rider*. The opposite acts on its *base*, which may be [`NONE`].
#[derive(Debug, Clone, Copy)]
pub struct Law {
    pub bodies: [u32; 2],
    pub kind: LawKind,
    /// See [`Self::rate`].
    pub known_rate: f32,
    /// The force that was predicted at the start of the step, and counted in the bodies' own
    /// accelerations.
    pub estimate: LawForce,
    /// The impulse that it has given.
    pub total: LawForce,
}

/// The kind of a law. Each gives two [kinds](Self::force_kinds) of force.
#[derive(Debug, Clone, Copy)]
pub enum LawKind {
    /// The air and the magnetic field. `gyration` is `q·B`.
    Medium { linear: f32, quadratic: f32, gyration: f32 },
    /// The base is a fluid, under this gravity.
    Immersion(Fluid, Vec2),
    /// Two bodies that pull on each other strongly. The strengths are `G·m₁·m₂` and `−k·q₁·q₂`.
    Encounter { strengths: [f32; 2], core: f32 },
    /// The rider's live formulas.
    Formula(FormulaForce),
    /// No force. It puts the rider in one island with a base that a formula names.
    Dependency,
}

/// A law's two forces on the rider, or their impulses, with a couple.
#[derive(Debug, Clone, Copy, Default)]
pub struct LawForce {
    pub parts: [Vec2; 2],
    pub couple: f32,
    /// From each body's centre to where they act.
    pub arms: [Vec2; 2],
}

/// A law at one place. Each force is `steady − resistance · u`, where `u` is the rider's velocity
/// past the base. A resistance is a complex number: it drags by `x`, and turns aside by `y`.
#[derive(Default)]
struct Response {
    steady: [Vec2; 2],
    resistances: [Vec2; 2],
    spin_resistance: f32,
    arms: [Vec2; 2],
}

/// `1 / r³`. Within the `core` it stays as it is there, so that a pull `offset / r³` falls to zero
/// at the centre, as it does inside a planet.
pub fn inverse_cube(offset: Vec2, core: f32) -> f32 {
    let inverse = 1.0 / max(offset.length(), core);
    inverse * inverse * inverse
}

impl LawKind {
    pub fn force_kinds(self) -> [ForceKind; 2] {
        match self {
            Self::Medium { .. } => [ForceKind::Drag, ForceKind::Magnetic],
            Self::Immersion(..) => [ForceKind::Drag, ForceKind::Buoyancy],
            Self::Encounter { .. } => [ForceKind::Gravitation, ForceKind::Electric],
            Self::Formula(_) | Self::Dependency => [ForceKind::Applied; 2],
        }
    }
}

impl LawForce {
    /// The force and the moment on the base (0) or the rider (1).
    #[inline]
    pub fn on(&self, side: usize) -> Vec3A {
        let force = self.parts[0] + self.parts[1];
        let wrench = motion(force, self.arms[side].perp_dot(force) + self.couple);
        if side == 0 { -wrench } else { wrench }
    }

    /// Adds another that has acted for some `seconds`.
    #[inline]
    pub fn add(&mut self, other: &Self, seconds: f32) {
        self.parts = [0, 1].map(|at| self.parts[at] + other.parts[at] * seconds);
        self.couple += other.couple * seconds;
        if other.parts != [Vec2::ZERO; 2] {
            self.arms = other.arms;
        }
    }
}

/// The bodies of a law during an interval of `seconds`.
pub struct Interval<'a> {
    pub seconds: f32,
    /// How far they have moved since the start of the step, at its middle.
    pub shifts: [Vec3A; 2],
    /// Their velocities before it, and after it if the law were to give `guess`.
    pub velocities: [[Vec3A; 2]; 2],
    pub guess: &'a LawForce,
}

impl Law {
    pub fn new(bodies: [u32; 2], kind: LawKind) -> Self {
        Self {
            bodies,
            kind,
            known_rate: 0.0,
            estimate: LawForce::default(),
            total: LawForce::default(),
        }
    }

    /// How fast it changes the motion, in radians a second. For formulas that takes many
    /// evaluations, so it is measured only on demand.
    pub fn rate(&self, sim: &Sim, dt: f32) -> f32 {
        match self.kind {
            LawKind::Formula(formula_force) => {
                formula_force.rate(&sim.live, &sim.bodies, &self.estimate, dt)
            }
            _ => self.known_rate,
        }
    }

    /// Its mean force over an interval, at the velocity that the force itself leaves halfway through
    /// (the implicit midpoint rule). So a magnetic field does no work. A drag that could stop the
    /// body within the interval is taken later in it, and never throws the body back.
    pub fn mean_force(&self, sim: &Sim, interval: Interval, clipper: &mut Clipper) -> LawForce {
        let Interval { seconds, shifts, velocities: [before, after], guess } = interval;
        let response = self.respond(sim, shifts, (before[1] + after[1]) / 2.0, clipper);
        let Response { steady, resistances, spin_resistance, arms } = response;
        let mut force = LawForce { parts: steady, couple: 0.0, arms };
        if resistances != [Vec2::ZERO; 2] {
            let [a, b] = self.bodies.map(|body| sim.body_or_world(body));
            let turning = (a.inverse_inertia + b.inverse_inertia) * seconds;
            let by_arms = a.inverse_inertia * arms[0].length_squared()
                + b.inverse_inertia * arms[1].length_squared();
            let sliding = (a.inverse_mass + b.inverse_mass + by_arms) * seconds;
            let relative = |[a, b]: [Vec3A; 2]| {
                b - a + motion(arms[1].perp() * b.z - arms[0].perp() * a.z, 0.0)
            };
            let ([before, after], resistance) =
                ([before, after].map(relative), resistances[0] + resistances[1]);

            // u = u_guess + share · mobility · (force(u) − guess), solved for u.
            let share = max(0.5, 1.0 - 1.0 / (resistance.x * sliding));
            let unopposed = steady[0] + steady[1] - guess.on(1).xy();
            let free = before.xy().lerp(after.xy(), share) + unopposed * (share * sliding);
            let divisor = (Vec2::X + resistance * (share * sliding)).as_dvec2();
            let velocity =
                (divisor.with_y(-divisor.y) / divisor.length_squared()).as_vec2().rotate(free);
            force.parts = [0, 1].map(|at| steady[at] - resistances[at].rotate(velocity));

            let share = max(0.5, 1.0 - 1.0 / (spin_resistance * turning));
            let free = before.z + (after.z - before.z - guess.couple * turning) * share;
            force.couple = -spin_resistance * free / (1.0 + spin_resistance * share * turning);
        }
        if force.on(1).is_finite() { force } else { LawForce::default() }
    }

    fn respond(
        &self,
        sim: &Sim,
        shifts: [Vec3A; 2],
        velocity: Vec3A,
        clipper: &mut Clipper,
    ) -> Response {
        let [a, b] = self.bodies.map(|body| sim.body_or_world(body));
        let offset = (a.center - b.center) + (shifts[0] - shifts[1]).xy();
        match self.kind {
            LawKind::Medium { linear, quadratic, gyration } => {
                let wind = sim.environment.wind;
                let drag = linear + quadratic * velocity.xy().distance(wind);
                let resistances = [Vec2::X * drag, Vec2::Y * gyration];
                Response { steady: [wind * drag, Vec2::ZERO], resistances, ..Response::default() }
            }
            LawKind::Formula(_) | LawKind::Dependency => Response::default(),
            LawKind::Encounter { strengths, core } => {
                let force = offset * inverse_cube(offset, core);
                Response {
                    steady: strengths.map(|strength| force * strength),
                    ..Response::default()
                }
            }
            LawKind::Immersion(Fluid { density, drag }, gravity) => {
                let shared =
                    sim.shared_area(self.bodies, offset, shifts.map(|shift| shift.z), clipper);
                if shared.area <= 0.0 {
                    return Response::default();
                }
                let (mass, centroid) = (density * shared.area as f32, shared.first / shared.area);
                Response {
                    steady: [Vec2::ZERO, -gravity * mass],
                    resistances: [Vec2::X * (drag * mass), Vec2::ZERO],
                    spin_resistance: max(
                        drag * density * shared.moved(-centroid).second as f32,
                        0.0,
                    ),
                    arms: [centroid.as_vec2() - offset, centroid.as_vec2()],
                }
            }
        }
    }

    /// Whether it acts on a body that is awake.
    pub fn is_awake(&self, sim: &Sim) -> bool {
        self.movers(sim)[0] != NONE
    }

    /// Its bodies that are awake and not fixed. If it has one, that is given twice.
    #[inline]
    pub fn movers(&self, sim: &Sim) -> [u32; 2] {
        let [a, b] = self.bodies.map(|body| sim.is_awake(body).then_some(body));
        [a.or(b), b.or(a)].map(|body| body.unwrap_or(NONE))
    }
}

impl Sim {
    /// The area that two bodies share, about the centre of the second. The first's is at `offset`, and
    /// each has made its turn since the start of the step.
    pub fn shared_area(
        &self,
        bodies: [u32; 2],
        offset: Vec2,
        turns: [f32; 2],
        clipper: &mut Clipper,
    ) -> Moments {
        let (centers, rotations) = ([offset, Vec2::ZERO], turns.map(rotation));
        let parts = |side: usize| {
            // A fluid fills only those of its parts that are sensors.
            self.colliders.on(bodies[side]).iter().filter(move |at| side == 1 || at.is_sensor).map(
                move |at| Placed {
                    piece: self.colliders.piece(at),
                    center: centers[side],
                    rotation: rotations[side],
                },
            )
        };
        let mut sum = Moments::default();
        for part in parts(1) {
            sum = parts(0).fold(sum, |sum, other| sum + clipper.intersect(part, other));
        }
        sum
    }
}
