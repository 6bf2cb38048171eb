//! Collects a built-in scene's bodies and joints, with shorthands for the builders.

use crate::fields::{Fields, Key, Value};
use crate::math::Random;
use crate::{BodyDef, JointDef, Scene, View};
use glam::Vec2;

/// The bodies and joints so far, and the generator that scatters them.
pub(super) struct Draft {
    bodies: Vec<Fields>,
    joints: Vec<Fields>,
    random: Random,
}

// Each of these is called from many places, and a copy in each would swell the wasm.
impl Draft {
    pub fn new() -> Self {
        Self { bodies: Vec::new(), joints: Vec::new(), random: Random(1) }
    }

    /// Puts the bodies and the joints in `scene`.
    pub fn finish(self, mut scene: Scene) -> Scene {
        scene.0.set(Key::Bodies, Value::Records(self.bodies));
        scene.0.set(Key::Joints, Value::Records(self.joints));
        scene
    }

    /// Adds a body, and returns its index.
    #[inline(never)]
    pub fn add(&mut self, body: BodyDef) -> usize {
        self.bodies.push(rounded(body.0));
        self.bodies.len() - 1
    }

    #[inline(never)]
    pub fn add_fixed(&mut self, body: BodyDef) -> usize {
        self.add(body.fixed(true))
    }

    /// Adds a joint whose `a` is the newest body.
    #[inline(never)]
    pub fn join(&mut self, joint: JointDef) {
        self.joints.push(rounded(joint.a(self.bodies.len() - 1).0));
    }

    /// A seeded draw from `low` to `high`.
    #[inline(never)]
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        self.random.between(low, high)
    }

    /// The place of item `index` in rows of `columns`, `pitch` apart from (`x`, `y`), shaken a
    /// little so that nothing lands in perfect balance.
    #[inline(never)]
    pub fn grid(&mut self, index: u32, columns: u32, x: f32, y: f32, pitch: f32) -> Vec2 {
        let cell = Vec2::new((index % columns) as f32, (index / columns) as f32);
        let shake = Vec2::new(self.between(-0.03, 0.03), self.between(-0.03, 0.03));
        Vec2::new(x, y) + (cell + shake) * pitch
    }

    /// Adds a ball of a random size, from `small` to `large`.
    #[inline(never)]
    pub fn add_ball(&mut self, at: Vec2, small: f32, large: f32) {
        let radius = self.between(small, large);
        self.add(circle(at.x, at.y, radius));
    }
}

#[inline(never)]
pub(super) fn about(title: &str, description: &str) -> Scene {
    Scene::new().title(title).description(description)
}

#[inline(never)]
pub(super) fn view(width: f32, height: f32) -> View {
    View::default().width(width).height(height)
}

#[inline(never)]
pub(super) fn material(restitution: f32, friction: f32) -> BodyDef {
    BodyDef::new().restitution(restitution).friction(friction)
}

#[inline(never)]
pub(super) fn circle(x: f32, y: f32, radius: f32) -> BodyDef {
    BodyDef::circle(radius).at(x, y)
}

#[inline(never)]
pub(super) fn rect(x: f32, y: f32, width: f32, height: f32) -> BodyDef {
    BodyDef::rect(width, height).at(x, y)
}

#[inline(never)]
pub(super) fn line(x1: f32, y1: f32, x2: f32, y2: f32) -> BodyDef {
    BodyDef::line(x1, y1, x2, y2)
}

#[inline(never)]
pub(super) fn polygon(x: f32, y: f32, points: &[Vec2]) -> BodyDef {
    BodyDef::polygon(points.iter().map(|point| point.map(round))).at(x, y)
}

fn rounded(mut fields: Fields) -> Fields {
    for (_, value) in &mut fields.0 {
        match value {
            Value::Number(number) => *number = round(*number as f32).into(),
            Value::Vector(vector) => *vector = vector.map(round),
            _ => {}
        }
    }
    fields
}

/// `value` to four decimals, which keeps saved scenes readable.
fn round(value: f32) -> f32 {
    ((f64::from(value) * 1e4).round_ties_even() / 1e4) as f32
}
