//! The fields of a scene that stay the same for the whole life of its world.

use super::{Scene, View};
use crate::error::{Error, Result};
use crate::fields::{Fields, Key, Lookup, Value};
use crate::limits::MAX_COORDINATE;
use crate::math::Aabb;
use crate::{Body, Model};
use glam::Vec2;

/// What is saved as it was given.
#[rustfmt::skip]
const KEPT: [Key; 9] = [
    Key::Title, Key::Description, Key::Model, Key::TimeStep, Key::View, Key::Defaults, Key::Bounds,
    Key::Sleep, Key::Seed,
];

#[derive(Debug)]
pub(crate) struct Settings {
    /// The fields as they were given, for saving.
    pub given: Fields,
    pub model: Model,
    /// The gravity that the world starts with.
    pub gravity: Vec2,
    pub time_step: f64,
    pub view: View,
    pub bounds: Aabb,
    pub sleep: bool,
    pub seed: u64,
}

impl Settings {
    /// The coordinate limit.
    pub const EVERYWHERE: Aabb =
        Aabb { min: Vec2::splat(-MAX_COORDINATE), max: Vec2::splat(MAX_COORDINATE) };

    pub fn new(scene: &Scene) -> Result<Self> {
        scene.0.check()?;
        let fields = scene.0.lookup();
        let view = View(fields.record(Key::View).cloned().unwrap_or_default());
        check_view(view.0.lookup()).map_err(|error| error.within(Key::View.name()))?;
        if let Some(defaults) = fields.record(Key::Defaults) {
            check_defaults(defaults).map_err(|error| error.within(Key::Defaults.name()))?;
        }
        let mut given = Fields::default();
        for key in KEPT {
            if *fields.get(key) != Value::Null {
                given.set(key, fields.get(key).clone());
            }
        }
        let is_given = |model: &Model| *fields.get(Key::Model) == Value::Word(model.name());
        Ok(Self {
            given,
            model: Model::ALL.into_iter().find(is_given).unwrap_or_default(),
            gravity: gravity(fields, &view)?,
            time_step: fields.exact_number(Key::TimeStep).unwrap_or(1.0 / 60.0),
            view,
            bounds: bounds(fields.record(Key::Bounds))
                .map_err(|error| error.within(Key::Bounds.name()))?,
            sleep: fields.flag(Key::Sleep).unwrap_or(true),
            seed: fields.exact_number(Key::Seed).map_or(1, |seed| seed as u64),
        })
    }

    /// The fields that a body gets if it leaves them out.
    pub fn defaults(&self) -> &Fields {
        self.given.lookup().record(Key::Defaults).unwrap_or(Fields::EMPTY)
    }
}

fn gravity(fields: Lookup, view: &View) -> Result<Vec2> {
    match fields.vector(Key::Gravity) {
        Some(gravity) => Ok(gravity),
        None if !view.is_y_up() => Ok(Vec2::new(0.0, 980.0)),
        None => {
            let advice = "missing; it is required when yUp is true: use [0, -9.8] for metres";
            Err(Error::is(&[advice]).within(Key::Gravity.name()))
        }
    }
}

fn check_view(view: Lookup) -> Result {
    let absent = match (view.own.has(Key::Width), view.own.has(Key::Height)) {
        (true, false) => Key::Height,
        (false, true) => Key::Width,
        _ => return Ok(()),
    };
    Err(Error::is(&["missing; give width and height together"]).within(absent.name()))
}

fn check_defaults(defaults: &Fields) -> Result {
    if defaults.lookup().text(Key::Name).is_some() {
        return Err(Error::is(&["not allowed, as names are unique; name each body"])
            .within(Key::Name.name()));
    }
    if defaults.has(Key::Mass) && defaults.has(Key::Density) {
        return Err(Body::mass_and_density());
    }
    Ok(())
}

fn bounds(given: Option<&Fields>) -> Result<Aabb> {
    let Some(fields) = given.map(Fields::lookup) else { return Ok(Settings::EVERYWHERE) };
    let min = Vec2::new(fields.number_or_zero(Key::X), fields.number_or_zero(Key::Y));
    let size = Vec2::new(fields.required(Key::Width, "box")?, fields.required(Key::Height, "box")?);
    Ok(Aabb { min, max: (min + size).min(Settings::EVERYWHERE.max) })
}
