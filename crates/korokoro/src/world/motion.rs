//! Placing a body and setting its velocity, without the cost of an edit.

use super::World;
use crate::BodyId;
use crate::error::Result;
use crate::fields::{Key, Value};
use glam::Vec2;

impl World {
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
