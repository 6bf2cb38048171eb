//! Dragging a body with a pointer. The body is pulled, never placed, so walls still stop it.

use super::World;
use crate::error::{Error, ErrorKind, Result};
use crate::fields::range::COORDINATE;
use crate::model::{Change, Grip};
use crate::{Body, BodyId};
use glam::Vec2;

/// Under a classic model, a dragged body moves at most this many half radii in a step. Any
/// faster, and the balls that it strikes could jump a wall.
const HOPS: usize = 4;

/// A [`Grip`] that outlasts changes to the store.
#[derive(Debug, Clone, Copy)]
pub(super) struct Hold {
    body: BodyId,
    anchor: Vec2,
    target: Vec2,
}

impl World {
    /// Takes hold of a moving body at a point of the world, letting go of any other.
    pub fn grab(&mut self, id: BodyId, point: Vec2) -> Result {
        COORDINATE.check_vector("", point)?;
        let index = self.state.store.body_index(id)?;
        let body = &self.state.store.bodies[index];
        if body.fixed {
            let problem = "a fixed body cannot be dragged; set its position instead";
            return Err(Error::new(ErrorKind::Unsupported, &[problem]));
        }
        self.held = Some(Hold { body: id, anchor: body.to_local(point), target: point });
        self.state.notify(index, Change::Push);
        Ok(())
    }

    /// Pulls the point that is held toward `target`, in the coming steps.
    pub fn drag_to(&mut self, target: Vec2) -> Result {
        COORDINATE.check_vector("", target)?;
        if let Some(hold) = &mut self.held {
            hold.target = target;
        }
        Ok(())
    }

    /// Lets go. The body keeps its velocity, so it can be thrown.
    pub fn release(&mut self) {
        if let Some(index) = self.held_index() {
            self.state.notify(index, Change::Push);
        }
        self.held = None;
    }

    /// The body that is being dragged.
    pub fn grabbed(&self) -> Option<BodyId> {
        Some(self.state.store.bodies[self.held_index()?].id)
    }

    fn held_index(&self) -> Option<usize> {
        let store = &self.state.store;
        let index = store.body_slot(self.held?.body)?;
        (!store.bodies[index].removed && !store.bodies[index].fixed).then_some(index)
    }

    /// The grip for the model to solve. A model that cannot has its body steered here instead.
    pub(super) fn grip(&mut self, dt: f32) -> Option<Grip> {
        let (index, Hold { anchor, target, .. }) = (self.held_index()?, self.held?);
        if self.model().has_joints() {
            return Some(Grip { body: index, anchor, target });
        }
        let bodies = &mut self.state.store.bodies;
        let travel = clear_travel(bodies, &bodies[index], target - bodies[index].to_world(anchor));
        // The model is about to add a step's worth of gravity.
        bodies[index].velocity = travel / dt - self.state.gravity * dt;
        None
    }
}

/// How much of `wanted` a ball can travel in a straight line without entering a fixed body.
///
/// It is tried in hops of half a radius, too short to cross even a line. A ball that is blocked
/// from the first slides along what blocks it.
fn clear_travel(bodies: &[Body], ball: &Body, wanted: Vec2) -> Vec2 {
    let radius = ball.shape.reach();
    let mut travel = Vec2::ZERO;
    for hop in 0..HOPS {
        let rest = wanted - travel;
        let next = travel + rest / (rest.length() / (radius / 2.0)).max(1.0);
        let mut freed = next;
        // The second pass settles a corner between two walls.
        for wall in bodies.iter().chain(bodies) {
            if wall.fixed && !wall.sensor && !ball.sensor && ball.collides_with(wall) {
                freed += way_out(wall, ball.position + freed, radius);
            }
        }
        if freed != next {
            return if hop == 0 { freed } else { travel };
        }
        travel = next;
    }
    travel
}

/// The shortest move that takes a disc clear of `wall`, with a hair to spare.
fn way_out(wall: &Body, center: Vec2, radius: f32) -> Vec2 {
    let wall = wall.whole();
    let point = wall.to_local(center.as_dvec2());
    let (nearest, inside) = wall.shape.nearest(point);
    let outward = if inside { nearest - point } else { point - nearest };
    let clearance = f64::from(radius) * 1.01;
    if !inside && outward.length() >= clearance {
        return Vec2::ZERO;
    }
    wall.turn(nearest + outward.normalize_or_zero() * clearance - point).as_vec2()
}
