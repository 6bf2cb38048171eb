//! The fields of a scene that cannot be assigned. Only a parameter changes them.

use super::{Environment, Scene, View};
use crate::Model;
use crate::error::{ErrorKind, Result};
use crate::fields::{BOUNDS, Fields, Key, Lookup};
use crate::limits::MAX_COORDINATE;
use crate::math::Aabb;
use glam::Vec2;

/// Every other field of a scene but its environment is saved as it was given.
const NOT_KEPT: [Key; 8] = [
    Key::Schema,
    Key::Version,
    Key::Parameters,
    Key::Gravity,
    Key::Walls,
    Key::Bodies,
    Key::Joints,
    Key::Pairs,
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

    /// Of the fields that it keeps, only `defaults` and readouts may still hold formulas.
    pub fn new(scene: &Scene) -> Result<Self> {
        scene.0.check()?;
        let fields = scene.0.lookup();
        let view = scene.get_view().unwrap_or_default();
        check_view(&view.0).map_err(|error| Key::View.holds(error))?;
        let mut given = Fields::default();
        for (key, value) in &scene.0.0 {
            if !NOT_KEPT.contains(key) && !Environment::KEYS.contains(key) && !value.is_null() {
                given.set(*key, value.clone());
            }
        }
        check_defaults(defaults(&given)).map_err(|error| Key::Defaults.holds(error))?;
        let exact = |key| fields.value(key).exact_number().unwrap_or_default();
        Ok(Self {
            given,
            model: scene.get_model().unwrap_or_default().available()?,
            gravity: gravity(fields, &view)?,
            time_step: exact(Key::TimeStep),
            view,
            bounds: bounds(scene).map_err(|error| Key::Bounds.holds(error))?,
            sleep: fields.flag(Key::Sleep),
            seed: exact(Key::Seed) as i64 as u64,
        })
    }

    /// The fields that a body gets if it leaves them out.
    pub fn defaults(&self) -> &Fields {
        defaults(&self.given)
    }
}

fn defaults(scene: &Fields) -> &Fields {
    scene.given(Key::Defaults).record().unwrap_or(Fields::EMPTY)
}

/// Refuses a default that no body could take.
fn check_defaults(defaults: &Fields) -> Result {
    if defaults.lookup().has(Key::Name) {
        let problem = "not allowed, as names are unique; name each body";
        return Err(Key::Name.is(ErrorKind::Conflict, &[problem]));
    }
    if defaults.given(Key::Points).points().is_some_and(|points| points.len() < 2) {
        let problem = "too short; a polygon needs 3 points, and a path 2";
        return Err(Key::Points.is(ErrorKind::InvalidValue, &[problem]));
    }
    if defaults.lookup().has(Key::Parts) && defaults.given(Key::Parts).records().is_empty() {
        let problem = "empty; a compound needs 1 to 256 parts";
        return Err(Key::Parts.is(ErrorKind::InvalidValue, &[problem]));
    }
    Ok(())
}

fn gravity(fields: Lookup, view: &View) -> Result<Vec2> {
    if view.is_y_up() && !fields.has(Key::Gravity) {
        let advice = "missing; it is required when yUp is true: use [0, -9.8] for metres";
        return Err(Key::Gravity.is(ErrorKind::MissingField, &[advice]));
    }
    Ok(fields.value(Key::Gravity).vector().unwrap_or_default())
}

fn check_view(view: &Fields) -> Result {
    let absent = match (view.has(Key::ViewWidth), view.has(Key::ViewHeight)) {
        (true, false) => Key::ViewHeight,
        (false, true) => Key::ViewWidth,
        _ => return Ok(()),
    };
    Err(absent.is(ErrorKind::MissingField, &["missing; give width and height together"]))
}

fn bounds(scene: &Scene) -> Result<Aabb> {
    let given = scene.0.given(Key::Bounds).record().zip(scene.get_bounds());
    let Some((fields, (min, size))) = given else { return Ok(Settings::EVERYWHERE) };
    fields.lookup().check_required(BOUNDS, 0, "box")?;
    Ok(Aabb::new(min, (min + size).min(Settings::EVERYWHERE.max())))
}
