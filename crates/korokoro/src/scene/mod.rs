//! Scenes: plain descriptions of a world, written in code or read from JSON.

mod file;
mod settings;
mod view;
mod walls;

use crate::fields::{Fields, Key, Value, setters};
use crate::{BodyDef, JointDef, Model};
pub(crate) use file::{from_bytes, from_text};
use glam::Vec2;
pub(crate) use settings::Settings;
pub use view::View;
pub(crate) use walls::walls;

/// A description of a world, field for field the same as a scene file.
///
/// It is checked in full by [`World::new`](crate::World::new).
///
/// ```
/// use korokoro::{BodyDef, JointDef, Scene, World};
///
/// let scene = Scene::new()
///     .title("Pendulum")
///     .body(BodyDef::circle(10.0).at(600.0, 100.0).name("bob"))
///     .joint(JointDef::rod().a("bob").anchor_b(400.0, 100.0));
/// assert_eq!(World::new(&scene)?.hash(), World::from_json(&scene.to_json())?.hash());
/// # Ok::<(), korokoro::Error>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq)]
#[must_use]
pub struct Scene(pub(crate) Fields);

impl Scene {
    /// An empty scene, with every default: a view of 800 × 600 and gravity of 980 toward +y.
    pub fn new() -> Self {
        Self::default()
    }

    setters! {
        /// The scene's title.
        title(title: &str) => Title: Value::Text(title.into());
        /// What the scene shows, for a reader who cannot see it.
        description(description: &str) => Description: Value::Text(description.into());
        /// The rules that the world is stepped by.
        model(model: Model) => Model: Value::Word(model.name());
        /// The acceleration of free fall. It must be given if y points up.
        gravity(x: f32, y: f32) => Gravity: Value::Vector(Vec2::new(x, y));
        /// The length of a step in seconds: above 0 and at most 1, and 1/60 by default.
        time_step(seconds: f64) => TimeStep: Value::Number(seconds);
        /// What is drawn, and how it answers the pointer.
        view(view: View) => View: Value::Record(view.0);
        /// Whether to close the view in with four thick fixed rectangles, after the other bodies.
        walls(walls: bool) => Walls: Value::Flag(walls);
        /// Fields for every body that leaves them out, walls and later additions included.
        defaults(defaults: BodyDef) => Defaults: Value::Record(defaults.0);
        /// The box that a moving body is removed for leaving. x, y is its lowest corner.
        bounds(x: f32, y: f32, width: f32, height: f32) => Bounds: Value::Record(View::new(x, y, width, height).0);
        /// Whether supported bodies at rest may stop being simulated: true by default.
        sleep(sleep: bool) => Sleep: Value::Flag(sleep);
        /// The seed of the `dart` model's shuffle: 1 by default.
        seed(seed: u32) => Seed: Value::Number(seed.into());
    }

    /// Adds a body.
    pub fn body(mut self, body: BodyDef) -> Self {
        self.0.append(Key::Bodies, body.0);
        self
    }

    /// Adds a joint, which refers to its bodies by name or index.
    pub fn joint(mut self, joint: JointDef) -> Self {
        self.0.append(Key::Joints, joint.0);
        self
    }
}
