//! The `tiny2d` model: the [rules of Tiny2D.js](tiny2d_rules) on an ordinary scene.
//!
//! The rules count in steps and a scene in seconds. With a step of `dt`, their velocity is `v·dt`,
//! their gravity `g·dt²` and their deceleration `(1 − damping)^dt`.

use super::Step;
use super::tiny2d_rules::{self, Entity, Referee, Shape as Outline, Touch};
use super::touches::Touches;
use crate::body::Body;
use crate::geometry::{self, DVec2, Rect, Segment, Side};
use crate::shape::Shape;

/// What the model carries from step to step. A clone continues bit for bit.
#[derive(Debug, Clone, Default)]
pub(crate) struct Tiny2d {
    entities: Vec<Entity>,
    pub touches: Touches,
}

impl Tiny2d {
    /// What `body` is, if the rules have no place for it.
    pub fn objection(body: &Body) -> Option<&'static str> {
        match body.shape {
            Shape::Circle { .. } => None,
            Shape::Rounded(_) => Some("rounded"),
            Shape::Polygon(_) | Shape::Track(_) | Shape::Compound(_) => {
                Some(body.shape.shape_type().noun())
            }
            Shape::Rect { .. } if !body.fixed => Some("a moving rect"),
            Shape::Rect { .. } if body.angle != 0.0 || body.spin != 0.0 => Some("a turned rect"),
            Shape::Line { .. } if body.spin != 0.0 => Some("a turning line"),
            Shape::Rect { .. } | Shape::Line { .. } => None,
        }
    }

    pub fn step(&mut self, step: Step<'_>) {
        let Self { entities, touches } = self;
        let dt = f64::from(step.dt);
        for (index, body) in step.bodies.iter_mut().enumerate() {
            if body.fixed {
                body.position += body.velocity * step.dt;
            }
            let mut entity = entity(body, dt);
            match entities.get_mut(index) {
                Some(last) => {
                    // Rounding to f32 could carry a ball across the line that it rests on.
                    if !body.fixed && last.position.as_vec2() == body.position {
                        entity.position = last.position;
                    }
                    *last = entity;
                }
                None => entities.push(entity),
            }
        }
        entities.truncate(step.bodies.len());

        // The rules move everything first, so all their contacts belong to the end of the step.
        touches.begin(step.time + dt);
        let everywhere = Rect { min: DVec2::NEG_INFINITY, max: DVec2::INFINITY };
        let mut referee = Scene { bodies: step.bodies, touches, dt, before: [DVec2::ZERO; 2] };
        tiny2d_rules::step(entities, step.gravity.as_dvec2() * (dt * dt), everywhere, &mut referee);

        for (index, entity) in entities.iter().enumerate() {
            let body = &step.bodies[index];
            if !body.fixed {
                let start = body.position.as_dvec2();
                let stays = is_buried(body, entity.position, step.bodies, entities);
                let position = if stays { start } else { entity.position };
                step.bodies[index].move_to(position, entity.velocity / dt);
            }
        }
        touches.report(step.bodies, step.events);
    }
}

/// Whether `center` is inside a solid rect that `ball` was not inside before.
///
/// The rules send such a ball back along its velocity. If another contact has just changed that,
/// they leave it in the wall for good, so here it goes back to where it really was.
fn is_buried(ball: &Body, center: DVec2, bodies: &[Body], entities: &[Entity]) -> bool {
    bodies.iter().zip(entities).any(|(wall, entity)| {
        let Outline::Rect { size } = entity.shape else { return false };
        let (min, max) = (entity.position, entity.position + size);
        let holds = |point: DVec2| min.cmplt(point).all() && point.cmplt(max).all();
        let solid = || !wall.sensor && !ball.sensor && ball.collides_with(wall);
        holds(center) && !holds(ball.position.as_dvec2()) && solid()
    })
}

fn entity(body: &Body, dt: f64) -> Entity {
    let mut position = body.position.as_dvec2();
    let shape = match body.shape {
        Shape::Rect { size } => {
            position -= size.as_dvec2() / 2.0;
            Outline::Rect { size: size.as_dvec2() }
        }
        Shape::Line { start, end } => {
            let vector = body.whole().turn(end.as_dvec2() - start.as_dvec2());
            let normal = geometry::normalise(geometry::perpendicular(vector));
            Outline::Line { segment: Segment { start: position - vector / 2.0, vector }, normal }
        }
        // The world refuses the other shapes before they come here.
        Shape::Circle { .. }
        | Shape::Polygon(_)
        | Shape::Rounded(_)
        | Shape::Track(_)
        | Shape::Compound(_) => Outline::Circle { radius: body.shape.reach().into() },
    };
    Entity {
        shape,
        fixed: body.fixed,
        position,
        velocity: body.velocity.as_dvec2() * dt,
        push: DVec2::ZERO,
        deceleration: libm::pow(1.0 - f64::from(body.damping), dt),
        restitution: body.restitution.into(),
        inside: true,
    }
}

/// Applies the scene's layers, sensors and materials to the rules, and records the touches for its
/// events.
struct Scene<'a> {
    bodies: &'a [Body],
    touches: &'a mut Touches,
    dt: f64,
    /// The velocities of the pair that is being resolved.
    before: [DVec2; 2],
}

impl Referee for Scene<'_> {
    fn allow(&mut self, entities: &mut [Entity], touch: Touch) -> bool {
        let pair = [touch.circle, touch.other];
        self.before = pair.map(|index| entities[index].velocity);
        self.touches.is_solid(self.bodies, pair, touch.point, touch.normal)
    }

    fn restitution(&self, circle: &Entity, other: &Entity, _: Option<Side>) -> f64 {
        circle.restitution.max(other.restitution)
    }

    /// The rules know no mass, so the impulse is read off a body that moved: `J = m·Δv·n`.
    fn resolved(&mut self, entities: &[Entity], Touch { circle, other, point, normal }: Touch) {
        // A centre inside a rect is sent back the way that it came.
        let normal =
            if normal == DVec2::ZERO { geometry::normalise(self.before[0]) } else { normal };
        let (index, change) = if entities[other].fixed {
            (circle, self.before[0] - entities[circle].velocity)
        } else {
            (other, entities[other].velocity - self.before[1])
        };
        let impulse = f64::from(self.bodies[index].mass) * geometry::dot(change, normal) / self.dt;
        self.touches.add(self.bodies, [circle, other], point, normal, impulse);
    }
}
