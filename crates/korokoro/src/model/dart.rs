//! The `dart` model: kyorohiro's hundred-line circle engine, flaws included.
//!
//! Circles have mass and bounce by the impulse formula. Three things make it lose energy: a fixed
//! body keeps its finite mass, so it gives way in the sum though it never moves; each pair is
//! visited twice; and nothing asks whether a pair approaches, so a second visit can undo the first.

use super::Step;
use super::touches::Touches;
use crate::body::Body;
use crate::geometry::{self, Circle, DVec2, Particle};
use crate::math::Random;
use crate::shape::Shape;

const SUB_STEPS: u32 = 4;
/// The gap left between two circles that overlapped, as a share of the smaller radius.
const GAP: f64 = 0.01;

/// What the model carries from step to step. A clone continues bit for bit.
#[derive(Debug, Clone)]
pub(crate) struct Dart {
    random: Random,
    balls: Vec<Ball>,
    pub touches: Touches,
}

/// A body, for the length of one step.
#[derive(Debug, Clone, Copy)]
struct Ball {
    index: usize,
    fixed: bool,
    circle: Circle,
    velocity: DVec2,
}

impl Dart {
    pub fn new(seed: u64) -> Self {
        Self { random: Random(seed), balls: Vec::new(), touches: Touches::default() }
    }

    /// What `body` is, unless it is a circle.
    pub fn objection(body: &Body) -> Option<&'static str> {
        (!matches!(body.shape, Shape::Circle { .. })).then(|| body.shape.shape_type().noun())
    }

    /// Shuffles the balls and gives each its turn, four times over.
    pub fn step(&mut self, step: Step<'_>) {
        let Self { random, balls, touches } = self;
        touches.begin(step.time);
        balls.clear();
        for (index, body) in step.bodies.iter().enumerate() {
            let circle =
                Circle { center: body.position.as_dvec2(), radius: body.shape.reach().into() };
            balls.push(Ball {
                index,
                fixed: body.fixed,
                circle,
                velocity: body.velocity.as_dvec2(),
            });
        }

        let dt = f64::from(step.dt) / f64::from(SUB_STEPS);
        for _ in 0..SUB_STEPS {
            random.shuffle(balls);
            for turn in 0..balls.len() {
                let mut a = balls[turn];
                for b in balls.iter_mut() {
                    let overlap = geometry::circles_overlap(a.circle, b.circle);
                    if overlap && a.index != b.index && !(a.fixed && b.fixed) {
                        collide(&mut a, b, step.bodies, touches);
                    }
                }
                // It moves at once, before the later balls have had their turns.
                if !a.fixed {
                    a.velocity += step.gravity.as_dvec2() * dt;
                }
                a.circle.center += a.velocity * dt;
                balls[turn] = a;
            }
            touches.time += dt;
        }

        for ball in balls {
            step.bodies[ball.index].move_to(ball.circle.center, ball.velocity);
        }
        touches.report(step.bodies, step.events);
    }
}

/// Gives each of two overlapping balls its share of the impulse and pushes `b` alone clear.
fn collide(a: &mut Ball, b: &mut Ball, bodies: &[Body], touches: &mut Touches) {
    let test = geometry::circle_circle(a.circle, b.circle);
    let pair = [a.index, b.index];
    if !touches.is_solid(bodies, pair, test.point, test.normal) {
        return;
    }
    let (body_a, body_b) = (&bodies[a.index], &bodies[b.index]);
    let push = geometry::impulse(
        Particle { velocity: a.velocity, mass: body_a.mass.into() },
        Particle { velocity: b.velocity, mass: body_b.mass.into() },
        test.normal,
        body_a.restitution.max(body_b.restitution).into(),
    );
    if !a.fixed {
        a.velocity = push.velocity_a;
    }
    if !b.fixed {
        b.velocity = push.velocity_b;
        b.circle.center += test.normal * (test.depth + GAP * a.circle.radius.min(b.circle.radius));
    }
    touches.add(bodies, pair, test.point, test.normal, push.impulse);
}
