//! Placing a body and setting its velocity without the cost of an edit, and sending a fixed one
//! somewhere.

use super::World;
use crate::error::{Error, ErrorKind, Result};
use crate::fields::range::{COORDINATE, FINITE};
use crate::fields::{Key, Value};
use crate::model::Change;
use crate::{Body, BodyId, Model};
use glam::Vec2;
use std::f64::consts::TAU;

/// Where a fixed body is to be at the end of the next step.
#[derive(Debug, Clone, Copy)]
pub(super) struct Move {
    body: BodyId,
    position: Vec2,
    angle: Option<f32>,
}

impl World {
    /// Sends a fixed body to `position` during the next step, and turns it to any `angle` by the
    /// shorter way. It pushes and carries what it meets, and then stops.
    ///
    /// ```
    /// use korokoro::{BodyDef, Vec2, World};
    ///
    /// let mut world = World::default();
    /// let paddle = world.add(&BodyDef::rect(80.0, 10.0).fixed(true))?;
    /// world.move_to(paddle, Vec2::new(30.0, 0.0), None)?;
    /// world.step();
    /// assert_eq!(world.body(paddle)?.position().x, 30.0);
    /// assert_eq!(world.body(paddle)?.velocity(), Vec2::ZERO);
    /// # Ok::<(), korokoro::Error>(())
    /// ```
    pub fn move_to(&mut self, id: BodyId, position: Vec2, angle: Option<f32>) -> Result {
        COORDINATE.check_vector("", position)?;
        FINITE.check_named("angle", angle.unwrap_or_default())?;
        let body = self.body(id)?;
        if self.model() != Model::Rigid {
            return Err(self.unsupported("the body", body.name(), "to travel to a place"));
        }
        if !body.fixed {
            let problem = "only a fixed body can travel to a place; make it fixed, or set its position or velocity";
            return Err(Error::new(ErrorKind::Unsupported, &[problem]));
        }
        self.unbind_velocity(id);
        let (moves, latest) = (&mut self.state.moves, Move { body: id, position, angle });
        match moves.binary_search_by_key(&id, |earlier| earlier.body) {
            Ok(index) => moves[index] = latest,
            Err(index) => moves.insert(index, latest),
        }
        Ok(())
    }

    /// Whether the last step took a body where [`Self::move_to`] had sent it. It has no velocity
    /// left to show that, and a drawing between two steps needs to know.
    pub fn has_travelled(&self, id: BodyId) -> bool {
        self.state.finished_moves.binary_search_by_key(&id, |each| each.body).is_ok()
    }

    /// Gives each travelling body the velocity that takes it there in so many `seconds`.
    pub(super) fn start_moves(&mut self, seconds: f64) {
        self.for_each_move(&|body, Move { position, angle, .. }| {
            let turn = angle.map_or(0.0, |angle| f64::from(angle) - f64::from(body.angle));
            let way = position.as_dvec2() - body.position.as_dvec2();
            body.set_rates(way / seconds, libm::remainder(turn, TAU) / seconds);
        });
    }

    /// Stops each one exactly where it was sent.
    pub(super) fn finish_moves(&mut self) {
        self.for_each_move(&|body, Move { position, angle, .. }| {
            (body.position, body.angle) = (position, angle.unwrap_or(body.angle));
            (body.velocity, body.spin) = (Vec2::ZERO, 0.0);
        });
        std::mem::swap(&mut self.state.moves, &mut self.state.finished_moves);
        self.state.moves.clear();
    }

    /// A body that has since been removed or released is left alone.
    fn for_each_move(&mut self, change: &dyn Fn(&mut Body, Move)) {
        for at in 0..self.state.moves.len() {
            let (store, each) = (&mut self.state.store, self.state.moves[at]);
            if let Some(index) =
                store.body_slot(each.body).filter(|&index| store.bodies[index].fixed)
            {
                change(&mut store.bodies[index], each);
                self.state.notify(index, Change::Motion);
            }
        }
    }

    /// Moves a body to `position` at once, and wakes it. It keeps its velocity, and meets nothing
    /// on the way.
    ///
    /// ```
    /// use korokoro::{BodyDef, Vec2, World};
    ///
    /// let mut world = World::default();
    /// let ball = world.add(&BodyDef::circle(10.0))?;
    /// world.set_position(ball, Vec2::new(100.0, 50.0))?;
    /// world.set_velocity(ball, Vec2::new(60.0, 0.0))?;
    /// world.step();
    /// assert_eq!(world.body(ball)?.position().x, 101.0);
    /// # Ok::<(), korokoro::Error>(())
    /// ```
    pub fn set_position(&mut self, id: BodyId, position: Vec2) -> Result {
        self.set_numbers(id, [(Key::X, position.x), (Key::Y, position.y)])
    }

    /// Turns a body about its position at once, to `angle` radians from +x toward +y.
    pub fn set_angle(&mut self, id: BodyId, angle: f32) -> Result {
        self.set_numbers(id, [(Key::Angle, angle)])
    }

    /// Sets a body's position and its angle: both, or neither if one is refused.
    pub fn set_pose(&mut self, id: BodyId, position: Vec2, angle: f32) -> Result {
        self.set_numbers(id, [(Key::X, position.x), (Key::Y, position.y), (Key::Angle, angle)])
    }

    /// Sets the velocity of a body's [centre](crate::Body::center), per second, and wakes it.
    pub fn set_velocity(&mut self, id: BodyId, velocity: Vec2) -> Result {
        self.set_numbers(id, [(Key::Vx, velocity.x), (Key::Vy, velocity.y)])
    }

    /// Sets a body's spin, in radians per second. A moving body whose rotation is locked keeps
    /// none.
    pub fn set_spin(&mut self, id: BodyId, spin: f32) -> Result {
        self.set_numbers(id, [(Key::Spin, spin)])
    }

    fn set_numbers<const N: usize>(&mut self, id: BodyId, numbers: [(Key, f32); N]) -> Result {
        self.write_body(id, &numbers.map(|(key, number)| (key, Value::from_f32(number))))
    }
}
