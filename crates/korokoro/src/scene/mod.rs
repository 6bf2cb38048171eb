//! Scenes: plain descriptions of a world, written in code or read from JSON.

mod environment;
mod file;
mod instruments;
mod read;
mod settings;
mod view;
mod walls;

use crate::fields::{BOUNDS, Fields, Key, Value};
use crate::{BodyDef, JointDef, Model, PairDef};
pub(crate) use environment::Environment;
pub(crate) use file::{from_bytes, from_text};
pub use instruments::{GraphDef, ParameterDef, SeriesDef};
pub(crate) use settings::Settings;
pub use view::View;
pub(crate) use walls::walls;

/// A description of a world, field for field the same as a scene file.
///
/// It is checked in full by [`World::new`](crate::World::new). Each `get_` method reads a field
/// back, and gives `None` if it was left out.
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

    /// The rules that the world is stepped by.
    pub fn model(self, model: Model) -> Self {
        self.with(Key::Model, Value::Word(model.name()))
    }

    /// The length of a step in seconds: above 0 and at most 1, and 1/60 by default.
    pub fn time_step(self, seconds: f64) -> Self {
        self.with(Key::TimeStep, Value::Number(seconds))
    }

    /// What is drawn, and how it answers the pointer.
    pub fn view(self, view: View) -> Self {
        self.with(Key::View, Value::Record(view.0))
    }

    /// Whether to close the view in with four thick fixed rectangles, after the other bodies.
    pub fn walls(self, walls: bool) -> Self {
        self.with(Key::Walls, Value::Flag(walls))
    }

    /// Fields for every body that leaves them out, walls and later additions included.
    pub fn defaults(self, defaults: BodyDef) -> Self {
        self.with(Key::Defaults, Value::Record(defaults.0))
    }

    /// The box that a moving body is removed for leaving. x, y is its lowest corner.
    pub fn bounds(self, x: f32, y: f32, width: f32, height: f32) -> Self {
        let mut bounds = Fields::default();
        bounds.set_numbers(BOUNDS, &[x, y, width, height]);
        self.with(Key::Bounds, Value::Record(bounds))
    }

    /// The seed of the `dart` model's shuffle: 1 by default.
    pub fn seed(self, seed: u32) -> Self {
        self.with(Key::Seed, Value::Number(seed.into()))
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

    /// Adds a pair, which refers to its bodies by name or index.
    pub fn pair(mut self, pair: PairDef) -> Self {
        self.0.append(Key::Pairs, pair.0);
        self
    }

    #[inline(never)]
    fn with(mut self, key: Key, value: Value) -> Self {
        self.0.set(key, value);
        self
    }
}

/// Adds bodies.
///
/// ```
/// use korokoro::{BodyDef, Scene};
///
/// let mut scene = Scene::new();
/// scene.extend((1..=3).map(|size| BodyDef::circle(size as f32)));
/// assert_eq!(scene.bodies().filter_map(|body| body.get_radius()).sum::<f32>(), 6.0);
/// ```
impl Extend<BodyDef> for Scene {
    fn extend<I: IntoIterator<Item = BodyDef>>(&mut self, bodies: I) {
        bodies.into_iter().for_each(|body| self.0.append(Key::Bodies, body.0));
    }
}

/// Adds joints.
impl Extend<JointDef> for Scene {
    fn extend<I: IntoIterator<Item = JointDef>>(&mut self, joints: I) {
        joints.into_iter().for_each(|joint| self.0.append(Key::Joints, joint.0));
    }
}
