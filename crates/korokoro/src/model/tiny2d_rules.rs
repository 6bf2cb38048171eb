//! The rules of Tiny2D.js, the engine of the book 「ゲームで学ぶJavaScript入門」, flaws included.
//!
//! Velocities are lengths *per step*. There is no mass, spin or friction, and only circles move.
//! No rule asks whether two bodies approach, so a pair that is already parting is turned back.
//! Nothing is checked here: the `Tiny2D.js` script passes on whatever a game gives it.
#![allow(missing_docs, reason = "hidden from the crate's documentation")]

use crate::geometry::{self, Circle, DVec2, Rect, Segment, Side};

/// The outline of an entity.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Shape {
    /// About the entity's position.
    Circle { radius: f64 },
    /// With its top left corner at the entity's position.
    Rect { size: DVec2 },
    /// With its midpoint at the entity's position.
    Line { segment: Segment, normal: DVec2 },
}

/// A body, as these rules see it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Entity {
    pub shape: Shape,
    pub fixed: bool,
    pub position: DVec2,
    pub velocity: DVec2,
    /// What is added to the velocity on each step besides gravity.
    pub push: DVec2,
    /// The share of its velocity that it keeps on each step.
    pub deceleration: f64,
    pub restitution: f64,
    /// Set by a step: whether it was in the world's box after moving.
    pub inside: bool,
}

/// A contact that is about to be resolved.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Touch {
    /// The index of the circle; of two circles, the earlier.
    pub circle: usize,
    pub other: usize,
    pub point: DVec2,
    /// From the circle to the other, or zero where the rules find no direction.
    pub normal: DVec2,
}

/// What the script and the `tiny2d` model each decide for themselves.
pub trait Referee {
    /// Hears of a contact before it is resolved, and may waive it by returning false.
    fn allow(&mut self, entities: &mut [Entity], touch: Touch) -> bool;
    /// The restitution of `circle` against `other`. `side` is given for a rectangle.
    fn restitution(&self, circle: &Entity, other: &Entity, side: Option<Side>) -> f64;
    /// Hears of a contact after it was resolved.
    fn resolved(&mut self, _entities: &[Entity], _touch: Touch) {}
}

/// Moves every entity, then resolves each pair in turn, so later pairs see the result.
///
/// `gravity` is the velocity gained in one step.
pub fn step(entities: &mut [Entity], gravity: DVec2, world: Rect, referee: &mut dyn Referee) {
    for entity in entities.iter_mut() {
        if !entity.fixed {
            entity.velocity = (entity.velocity + gravity + entity.push) * entity.deceleration;
            entity.position += entity.velocity;
        }
        entity.inside =
            world.min.cmple(entity.position).all() && entity.position.cmple(world.max).all();
    }
    for first in 0..entities.len() {
        for second in first + 1..entities.len() {
            if !(entities[first].fixed && entities[second].fixed) {
                collide(entities, first, second, referee);
            }
        }
    }
}

/// Tests the entities at two different indices, and resolves their contact if they have one.
#[inline]
pub fn collide(entities: &mut [Entity], first: usize, second: usize, referee: &mut dyn Referee) {
    let (circle, other, radius) = match (entities[first].shape, entities[second].shape) {
        (Shape::Circle { radius }, _) => (first, second, radius),
        (_, Shape::Circle { radius }) => (second, first, radius),
        _ => return,
    };
    let ball = Circle { center: entities[circle].position, radius };
    let position = entities[other].position;
    let mut pair = Pair { entities, circle, other, referee };
    match pair.entities[other].shape {
        Shape::Circle { radius } => pair.with_circle(ball, Circle { center: position, radius }),
        Shape::Rect { size } => pair.with_rect(ball, Rect { min: position, max: position + size }),
        Shape::Line { segment, normal } => pair.with_line(segment, normal),
    }
}

/// A circle and the entity that it is tested against.
struct Pair<'a> {
    entities: &'a mut [Entity],
    circle: usize,
    other: usize,
    referee: &'a mut dyn Referee,
}

impl Pair<'_> {
    /// A fixed circle reflects the other. Two moving ones swap their normal parts, whatever
    /// their sizes and restitutions.
    #[inline]
    fn with_circle(&mut self, a: Circle, b: Circle) {
        if !geometry::circles_overlap(a, b) {
            return;
        }
        let test = geometry::circle_circle(a, b);
        let (normal, overlap) = (test.normal, test.normal * test.depth);
        self.resolve(test.point, normal, &|a, b, referee| match (a.fixed, b.fixed) {
            (false, true) => rebound(a, -overlap, normal, referee.restitution(a, b, None)),
            (true, false) => rebound(b, overlap, normal, referee.restitution(b, a, None)),
            _ => {
                a.position -= overlap / 2.0;
                b.position += overlap / 2.0;
                let after = geometry::exchange(a.velocity, b.velocity, normal);
                (a.velocity, b.velocity) = (after.velocity_a, after.velocity_b);
            }
        });
    }

    /// The circle leaves along one axis, so a corner acts as if it were flat.
    fn with_rect(&mut self, circle: Circle, rect: Rect) {
        let test = geometry::circle_rect(circle, rect);
        if !test.hit {
            return;
        }
        let normal = match test.side {
            Side::Top => DVec2::Y,
            Side::Bottom => DVec2::NEG_Y,
            Side::Left => DVec2::X,
            Side::Right => DVec2::NEG_X,
            Side::Inside => DVec2::ZERO,
        };
        self.resolve(test.closest, normal, &|ball, rect, referee| {
            // A centre that is inside has no nearest side, so it goes back the way that it came.
            ball.position -=
                if test.side == Side::Inside { ball.velocity } else { normal * test.depth };
            if !matches!(test.side, Side::Top | Side::Bottom) {
                ball.velocity.x *= -referee.restitution(ball, rect, Some(Side::Left));
            }
            if !matches!(test.side, Side::Left | Side::Right) {
                ball.velocity.y *= -referee.restitution(ball, rect, Some(Side::Top));
            }
        });
    }

    /// Only the path of the centre is tested, so a ball sinks into a line up to its middle.
    fn with_line(&mut self, line: Segment, normal: DVec2) {
        let Entity { position, velocity, .. } = self.entities[self.circle];
        // Measured from the centre, the path just travelled runs from −v to zero.
        let path = Segment { start: -velocity, vector: velocity };
        let test = geometry::path_segment(path, Segment { start: line.start - position, ..line });
        if !test.hit {
            return;
        }
        let toward = normal * geometry::dot(velocity, normal).signum();
        self.resolve(position + test.point, toward, &|ball, line, referee| {
            rebound(ball, -ball.velocity, normal, referee.restitution(ball, line, None));
        });
    }

    fn resolve(&mut self, point: DVec2, normal: DVec2, respond: Response<'_>) {
        let touch = Touch { circle: self.circle, other: self.other, point, normal };
        if self.referee.allow(self.entities, touch)
            && let Ok([circle, other]) = self.entities.get_disjoint_mut([self.circle, self.other])
        {
            respond(circle, other, self.referee);
            self.referee.resolved(self.entities, touch);
        }
    }
}

type Response<'a> = &'a dyn Fn(&mut Entity, &mut Entity, &dyn Referee);

/// `v ← (v − 2(v·n)n)·e`. The whole velocity shrinks, its tangent part too.
fn rebound(ball: &mut Entity, shift: DVec2, normal: DVec2, restitution: f64) {
    ball.position += shift;
    ball.velocity = geometry::reflection(ball.velocity, normal).vector * restitution;
}
