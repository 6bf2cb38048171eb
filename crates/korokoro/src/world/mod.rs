//! The world: bodies, joints and time.

mod bodies;
mod environment;
mod formulas;
mod grip;
mod joints;
mod motion;
mod names;
mod pairs;
mod push;
mod query;
mod readings;
mod readout;
mod ropes;
mod save;
mod script;
mod snapshot;
mod step;
mod store;

use crate::error::{Error, ErrorKind, Result};
use crate::event::{Event, Warning};
use crate::fields::{Key, range};
use crate::formula::Parameters;
use crate::math::rotation;
use crate::model::{Change, Model, ModelState};
use crate::scene::{self, Environment, Scene, Settings, View};
use formulas::{Bindings, Owner, Readouts, Recording};
use glam::Vec2;
pub use names::Item;
pub use query::{Area, QueryOptions, RayHit};
pub use readings::{Force, JointReading};
pub use readout::{CenterOfMass, Energy, Momentum};
pub use script::Scalar;
pub use snapshot::Snapshot;
use std::sync::Arc;
use store::Store;

/// Bodies and joints that move together.
///
/// ```
/// use korokoro::{Event, EventKind, World};
///
/// let mut world = World::from_json(
///     r#"{ "walls": true,
///          "bodies": [{ "shape": "circle", "x": 400, "y": 100, "radius": 20 }] }"#,
/// )?;
/// world.listen(EventKind::Hit, true);
/// while world.time() < 2.0 {
///     world.step();
///     for event in world.events() {
///         if let Event::Hit(hit) = event {
///             println!("landed after {} s", hit.time);
///         }
///     }
/// }
/// # Ok::<(), korokoro::Error>(())
/// ```
#[derive(Debug)]
pub struct World {
    /// The scene that it was opened with. Its snapshots share it, which is how it knows its own.
    origin: Arc<Scene>,
    settings: Arc<Settings>,
    state: State,
    /// The next id of a body or a joint. It is not restored, so no id is ever given twice.
    next_id: u32,
    held: Option<grip::Hold>,
    listens_to_hits: bool,
    listens_to_parts: bool,
    events: Vec<Event>,
    warnings: Vec<Warning>,
    readouts: Readouts,
}

/// All that a snapshot holds.
#[derive(Debug, Clone)]
struct State {
    store: Store,
    model_state: ModelState,
    gravity: Vec2,
    environment: Environment,
    time: f64,
    forces: Vec<push::Push>,
    moves: Vec<motion::Move>,
    parameters: Arc<Parameters>,
    /// Once it has stepped: for each parameter, whether a starting value depended on it.
    starting_parameters: Arc<[bool]>,
    bindings: Bindings,
    recordings: Vec<Recording>,
    /// The moves that the last step completed.
    finished_moves: Vec<motion::Move>,
}

impl State {
    /// Tells the model that the body at `index` has been changed from outside a step.
    fn notify(&mut self, index: usize, change: Change) {
        self.model_state.notify(&mut self.store.bodies, index, change);
    }
}

impl World {
    /// Builds the world that `scene` describes.
    pub fn new(scene: &Scene) -> Result<Self> {
        scene.0.check()?;
        let parameters = Parameters::new(scene.0.given(Key::Parameters))?;
        Self::open(Arc::new(scene.clone()), Arc::new(parameters))
    }

    /// Builds a world from a scene's JSON text. A refusal gives the line and the field.
    pub fn from_json(text: &str) -> Result<Self> {
        scene::from_text(text, Self::new)
    }

    /// Builds a world from a scene file, in UTF-8 or UTF-16.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        scene::from_bytes(bytes, Self::new)
    }

    /// A world with the settings of an empty scene, until it is [given](Self::apply_settings) its own.
    fn empty(origin: Arc<Scene>, parameters: Arc<Parameters>) -> Result<Self> {
        let settings = Settings::new(&Scene::new())?;
        let state = State {
            store: Store::default(),
            model_state: ModelState::new(settings.model, settings.seed),
            gravity: settings.gravity,
            environment: Environment::default(),
            time: 0.0,
            forces: Vec::new(),
            moves: Vec::new(),
            finished_moves: Vec::new(),
            parameters,
            starting_parameters: Arc::default(),
            bindings: Bindings::default(),
            recordings: Vec::new(),
        };
        Ok(Self {
            origin,
            settings: Arc::new(settings),
            state,
            next_id: 0,
            held: None,
            listens_to_hits: false,
            listens_to_parts: false,
            events: Vec::new(),
            warnings: Vec::new(),
            readouts: Readouts::default(),
        })
    }

    fn apply_settings(&mut self, settings: Settings) {
        self.state.model_state = ModelState::new(settings.model, settings.seed);
        self.state.gravity = settings.gravity;
        self.settings = Arc::new(settings);
    }

    /// The scene's title.
    pub fn title(&self) -> Option<&str> {
        self.settings.given.given(Key::Title).text()
    }

    /// What the scene shows, for a reader who cannot see it.
    pub fn description(&self) -> Option<&str> {
        self.settings.given.given(Key::Description).text()
    }

    /// What the experiment sets out to answer.
    pub fn question(&self) -> Option<&str> {
        self.settings.given.given(Key::Question).text()
    }

    /// The rules that the world is stepped by.
    pub fn model(&self) -> Model {
        self.settings.model
    }

    /// The scene's view.
    pub fn view(&self) -> &View {
        &self.settings.view
    }

    /// The length of a [step](Self::step), in seconds.
    pub fn time_step(&self) -> f64 {
        self.settings.time_step
    }

    /// The seconds that have been simulated.
    pub fn time(&self) -> f64 {
        self.state.time
    }

    /// The acceleration of free fall.
    pub fn gravity(&self) -> Vec2 {
        self.state.gravity + 0.0
    }

    /// Changes gravity. Sleeping bodies wake to it.
    pub fn set_gravity(&mut self, gravity: Vec2) -> Result {
        range::RATE.check_vector(Key::Gravity.name(), gravity)?;
        self.state.gravity = gravity;
        self.state.bindings.unbind(Owner::Scene, &|key| key == Key::Gravity);
        Ok(())
    }

    /// Turns gravity from +x toward +y. Whole quarter turns are exact, so four of them bring it
    /// back to the bit.
    pub fn rotate_gravity(&mut self, radians: f32) -> Result {
        range::FINITE.check_named("radians", radians)?;
        let quarters = f64::from(radians) / std::f64::consts::FRAC_PI_2;
        let whole = (quarters + 0.5).floor();
        let turn = if (quarters - whole).abs() <= whole.abs() * f64::from(f32::EPSILON) {
            [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y][(whole as i64 & 3) as usize]
        } else {
            rotation(radians)
        };
        self.set_gravity(turn.rotate(self.state.gravity))
    }

    /// Closes the gaps that removals have left, and forgets the formulas of what has gone.
    fn close_gaps(&mut self) {
        if self.state.store.has_gaps() {
            self.prune_bindings();
            self.state.store.close_gaps(&mut self.state.model_state);
        }
    }

    /// The same, if the gaps outnumber what is left, as in a world that is edited but never stepped.
    fn tidy(&mut self) {
        if self.state.store.is_mostly_gaps() {
            self.close_gaps();
        }
    }

    /// The id for a body or a joint that is about to join `count` others.
    fn fresh_id(&self, count: usize, items: &str) -> Result<u32> {
        if count >= crate::limits::MAX_ITEMS {
            let problem = ["too many ", items, ": the limit is 200,000; remove some first"];
            return Err(Error::new(ErrorKind::Limit, &problem));
        }
        if self.next_id == u32::MAX {
            let problem = "the world has used all its ids; save it and open it again";
            return Err(Error::new(ErrorKind::Limit, &[problem]));
        }
        Ok(self.next_id)
    }
}

/// The world of an empty [`Scene`].
impl Default for World {
    fn default() -> Self {
        Self::new(&Scene::new()).expect("the empty scene is valid")
    }
}
