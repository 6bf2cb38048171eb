//! A scene's parameters, values and graphs in code, and formulas in the places of numbers.

use super::Scene;
use crate::fields::{BODY, Fields, JOINT, Key, PAIR, SCENE, Value};
use crate::{BodyDef, JointDef, PairDef};

/// A named number of a [`Scene`], which formulas use and sliders set.
///
/// ```
/// use korokoro::{BodyDef, ParameterDef, Scene, World};
///
/// let scene = Scene::new()
///     .parameter("r", ParameterDef::new(10.0).range(5.0, 50.0).label("Radius"))
///     .body(BodyDef::circle(1.0).name("ball").formula("radius", "2 * r"));
/// let mut world = World::new(&scene)?;
/// world.set_parameter("r", 80.0)?;
/// assert_eq!(world.measure("ball.radius")?, 100.0);
/// # Ok::<(), korokoro::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
#[must_use]
pub struct ParameterDef(pub(crate) Fields);

impl ParameterDef {
    /// A parameter that starts at `value`.
    pub fn new(value: f64) -> Self {
        Self(Fields(vec![(Key::ParameterValue, Value::Number(value))]))
    }

    /// A parameter that is a formula of others.
    pub fn derived(formula: &str) -> Self {
        let mut def = Self(Fields::default());
        def.0.set_formulas(&[Key::ParameterValue], "value", &[formula]);
        def
    }

    /// The least and the most that it can be.
    pub fn range(mut self, min: f64, max: f64) -> Self {
        self.0.set(Key::ParameterMin, Value::Number(min));
        self.0.set(Key::ParameterMax, Value::Number(max));
        self
    }

    /// How far a slider moves it at a time.
    pub fn step(mut self, step: f64) -> Self {
        self.0.set(Key::ParameterStep, Value::Number(step));
        self
    }
}

/// A formula that a panel shows as a number, or a graph as a line.
#[derive(Debug, Clone, PartialEq)]
#[must_use]
pub struct SeriesDef(pub(crate) Fields);

impl SeriesDef {
    /// A series that reads `formula`.
    pub fn of(formula: &str) -> Self {
        Self(Fields(vec![(Key::Of, Value::Formula(formula.into()))]))
    }
}

/// A graph of a [`Scene`].
#[derive(Debug, Clone, Default, PartialEq)]
#[must_use]
pub struct GraphDef(pub(crate) Fields);

impl GraphDef {
    /// A graph against time, with nothing on it yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// What runs across, in place of the time.
    pub fn x(mut self, series: SeriesDef) -> Self {
        self.0.set(Key::GraphX, Value::Record(series.0));
        self
    }

    /// Plots one more series.
    pub fn y(mut self, series: SeriesDef) -> Self {
        append(&mut self.0, Key::GraphY, series);
        self
    }
}

fn append(fields: &mut Fields, key: Key, series: SeriesDef) {
    let items = [fields.given(key).several(), &[Value::Record(series.0)]].concat();
    fields.set(key, Value::List(items));
}

impl Scene {
    /// Adds a parameter, in place of any of that name.
    pub fn parameter(mut self, name: &str, parameter: ParameterDef) -> Self {
        let mut all = self.0.given(Key::Parameters).named().to_vec();
        all.retain(|earlier| *earlier.0 != *name);
        all.push((name.into(), Value::Record(parameter.0)));
        self.0.set(Key::Parameters, Value::Named(all));
        self
    }

    /// Adds a number for a panel to show.
    pub fn value(mut self, value: SeriesDef) -> Self {
        append(&mut self.0, Key::Values, value);
        self
    }

    /// Adds a graph for a panel to show.
    pub fn graph(mut self, graph: GraphDef) -> Self {
        self.0.append(Key::Graphs, graph.0);
        self
    }
}

macro_rules! takes_formulas {
    ($($builder:ty: $keys:expr),*) => {$(
        impl $builder {
            /// Gives a formula to the number that a scene file calls `field`. Its `=` is optional.
            pub fn formula(mut self, field: &str, formula: &str) -> Self {
                self.0.set_formulas($keys, field, &[formula]);
                self
            }

            /// The same, for the two parts of a vector.
            pub fn formulas(mut self, field: &str, x: &str, y: &str) -> Self {
                self.0.set_formulas($keys, field, &[x, y]);
                self
            }
        }
    )*};
}

takes_formulas!(Scene: SCENE, BodyDef: BODY, JointDef: JOINT, PairDef: PAIR);
