//! The fields of a scene that stay the same for the whole life of its world.

use super::{Scene, View};
use crate::Model;
use crate::error::Result;
use crate::fields::{Fields, Key, Lookup, Value};
use crate::limits::MAX_COORDINATE;
use crate::math::Aabb;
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
        Aabb::new(Vec2::splat(-MAX_COORDINATE), Vec2::splat(MAX_COORDINATE));

    pub fn new(scene: &Scene) -> Result<Self> {
        scene.0.check()?;
        let fields = scene.0.lookup();
        let view = View(fields.record(Key::View).cloned().unwrap_or_default());
        check_view(view.0.lookup()).map_err(|error| Key::View.holds(error))?;
        if fields.record(Key::Defaults).is_some_and(|defaults| defaults.lookup().has(Key::Name)) {
            let error = Key::Name.is(&["not allowed, as names are unique; name each body"]);
            return Err(Key::Defaults.holds(error));
        }
        let mut given = Fields::default();
        for key in KEPT {
            if fields.has(key) {
                given.set(key, fields.get(key).clone());
            }
        }
        let is_given = |model: &Model| matches!(fields.get(Key::Model), Value::Word(name) if *name == model.name());
        Ok(Self {
            given,
            model: Model::ALL.into_iter().find(is_given).unwrap_or_default().available()?,
            gravity: gravity(fields, &view)?,
            time_step: fields.exact_number(Key::TimeStep).unwrap_or(1.0 / 60.0),
            view,
            bounds: bounds(fields.record(Key::Bounds)).map_err(|error| Key::Bounds.holds(error))?,
            sleep: fields.flag(Key::Sleep).unwrap_or(true),
            seed: fields.exact_number(Key::Seed).map_or(1, |seed| seed as i64 as u64),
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
            Err(Key::Gravity.is(&[advice]))
        }
    }
}

fn check_view(view: Lookup) -> Result {
    let absent = match (view.own.has(Key::Width), view.own.has(Key::Height)) {
        (true, false) => Key::Height,
        (false, true) => Key::Width,
        _ => return Ok(()),
    };
    Err(absent.is(&["missing; give width and height together"]))
}

fn bounds(given: Option<&Fields>) -> Result<Aabb> {
    let Some(fields) = given.map(Fields::lookup) else { return Ok(Settings::EVERYWHERE) };
    let min = Vec2::new(fields.number_or_zero(Key::X), fields.number_or_zero(Key::Y));
    let size = Vec2::new(fields.required(Key::Width, "box")?, fields.required(Key::Height, "box")?);
    Ok(Aabb::new(min, (min + size).min(Settings::EVERYWHERE.max())))
}
