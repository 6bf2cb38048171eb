//! Makes a body from its fields, refusing those that do not fit together.

use super::{Body, BodyId, DEFAULT_FRICTION, DEFAULT_LAYER, Details, Filter};
use crate::error::{Error, Result};
use crate::fields::{Fields, Key, Lookup, Value, missing};
use crate::json::number;
use crate::shape::Shape;
use glam::Vec2;
use std::sync::Arc;

const ENDS: [Key; 4] = [Key::X1, Key::Y1, Key::X2, Key::Y2];
const GEOMETRY: [Key; 8] =
    [Key::Radius, Key::Width, Key::Height, Key::X1, Key::Y1, Key::X2, Key::Y2, Key::Points];
/// The fields that have no bearing on motion.
const DETAILS: [Key; 5] = [Key::Name, Key::Color, Key::Label, Key::Image, Key::Data];

impl Body {
    /// A new body. `fields` falls back on the scene's defaults, or on the body being edited.
    pub(crate) fn build(id: BodyId, fields: Lookup) -> Result<Self> {
        fields.own.check()?;
        let shape = shape(fields)?;
        let mut position = Vec2::new(fields.number_or_zero(Key::X), fields.number_or_zero(Key::Y));
        let mut fixed = fields.flag(Key::Fixed) == Some(true);
        if let Shape::Line { start, end } = &shape {
            position = line_position(fields, *start, *end)?;
            fixed = true;
        }
        let (density, mass, inertia) = mass(fields, &shape)?;
        let mut body = Self {
            id,
            position,
            angle: fields.number_or_zero(Key::Angle),
            velocity: Vec2::new(fields.number_or_zero(Key::Vx), fields.number_or_zero(Key::Vy)),
            spin: 0.0,
            shape,
            mass,
            inertia,
            restitution: fields.number_or_zero(Key::Restitution),
            friction: fields.number(Key::Friction).unwrap_or(DEFAULT_FRICTION),
            damping: fields.number_or_zero(Key::Damping),
            fixed,
            lock_rotation: fields.flag(Key::LockRotation) == Some(true),
            sensor: fields.flag(Key::Sensor) == Some(true),
            filter: filter(fields),
            disturbed: true,
            asleep: false,
            density,
            details: details(fields),
            removed: false,
            last_joint: u32::MAX,
        };
        body.set_spin(fields.number_or_zero(Key::Spin));
        Ok(body)
    }

    /// This body with `changes` made to it.
    pub(crate) fn edited(&self, changes: &Fields) -> Result<Self> {
        let present = self.fields();
        let fields = changes.over(&present);
        if changes.keys().all(|key| DETAILS.contains(&key)) {
            changes.check()?;
            return Ok(Self { details: details(fields), ..self.clone() });
        }
        let body = Self::build(self.id, fields)?;
        Ok(Self { asleep: self.asleep, last_joint: self.last_joint, ..body })
    }

    /// A moving body whose rotation is locked has no spin.
    pub(crate) fn set_spin(&mut self, spin: f32) {
        self.spin = if self.lock_rotation && !self.fixed { 0.0 } else { spin };
    }
}

fn shape(fields: Lookup) -> Result<Shape> {
    let name = fields.word(Key::Shape)?;
    let used: &[Key] = match name {
        "circle" => &[Key::Radius],
        "rect" => &[Key::Width, Key::Height],
        "line" => &ENDS,
        _ => &[Key::Points],
    };
    let mut numbers = [0.0; 4];
    for (number, &key) in numbers.iter_mut().zip(used) {
        if *fields.get(key) == Value::Null {
            return Err(missing(key, name));
        }
        *number = fields.number_or_zero(key);
    }
    fields.only(name, used, &GEOMETRY)?;
    let [a, b, c, d] = numbers;
    Ok(match (used[0], fields.get(Key::Points)) {
        (Key::Points, Value::Outline(polygon)) => Shape::Polygon(polygon.clone()),
        (Key::Radius, _) => Shape::Circle { radius: a },
        (Key::Width, _) => Shape::Rect { size: Vec2::new(a, b) },
        _ => Shape::Line { start: Vec2::new(a, b), end: Vec2::new(c, d) },
    })
}

/// Whether a line is long enough to have a direction.
pub(super) fn has_length(start: Vec2, end: Vec2) -> bool {
    start.distance_squared(end) >= f32::MIN_POSITIVE
}

/// Whether `position` is the midpoint of a line, along one axis, to within rounding.
pub(super) fn is_midpoint(position: f32, start: f32, end: f32) -> bool {
    (position - (start + end) / 2.0).abs() <= start.abs().max(end.abs()) * (2.0 * f32::EPSILON)
}

/// A line's position is its midpoint. Its `x` or `y` moves it if no end is given along that axis,
/// and must otherwise agree with the ends.
fn line_position(fields: Lookup, start: Vec2, end: Vec2) -> Result<Vec2> {
    let own = fields.own.lookup();
    if own.flag(Key::Fixed) == Some(false) {
        let advice = "false, but a line is always fixed; use a thin rect for a bar that moves";
        return Err(Error::is(&[advice]).within(Key::Fixed.name()));
    }
    if !has_length(start, end) {
        return Err(Error::new(&["the line has zero length; move x2, y2 away from x1, y1"]));
    }
    let mut position = ((start + end) / 2.0).to_array();
    for (axis, key) in [Key::X, Key::Y].into_iter().enumerate() {
        let Some(given) = fields.number(key) else { continue };
        let ends_given = fields.own.has(ENDS[axis]) || fields.own.has(ENDS[axis + 2]);
        let agrees = is_midpoint(given, start.to_array()[axis], end.to_array()[axis]);
        match (fields.own.has(key), ends_given, agrees) {
            (true, false, _) | (true, _, true) | (_, false, true) => position[axis] = given,
            (true, true, false) => {
                let advice = ", but a line lies where x1, y1, x2 and y2 put it; leave it out";
                return Err(Error::is(&[&number::text(given.into()), advice]).within(key.name()));
            }
            _ => {}
        }
    }
    Ok(position.into())
}

/// The density if the mass follows from one, the mass, and the moment of inertia.
fn mass(fields: Lookup, shape: &Shape) -> Result<(Option<f32>, f32, f32)> {
    if fields.own.has(Key::Mass) && fields.own.has(Key::Density) {
        return Err(Body::mass_and_density());
    }
    let given = fields.number(Key::Mass).filter(|_| !fields.own.has(Key::Density));
    let density = fields.number(Key::Density).unwrap_or(1.0);
    let mass = given.map_or(f64::from(density) * shape.area(), f64::from);
    let inertia = mass * shape.spread();
    // Each must be a normal f32, and so must its reciprocal.
    let fits = |value: f64| (value as f32).is_normal() && ((1.0 / value) as f32).is_normal();
    let size_fits = fits(shape.area()) && fits(shape.spread());
    if size_fits && fits(mass) && fits(inertia) || matches!(shape, Shape::Line { .. }) {
        return Ok((given.is_none().then_some(density), mass as f32, inertia as f32));
    }
    let key = match shape {
        _ if size_fits && given.is_some() => Key::Mass,
        _ if size_fits && density != 1.0 => Key::Density,
        Shape::Circle { .. } => Key::Radius,
        Shape::Rect { size } if size.x <= size.y => Key::Width,
        Shape::Rect { .. } => Key::Height,
        _ => Key::Points,
    };
    let value = fields.exact_number(key).map_or("too small".into(), number::text);
    let (result, way) = if size_fits && mass.max(inertia) > 1e30 {
        ("infinite", "smaller")
    } else {
        ("zero", "larger")
    };
    let cause = ", which makes the mass or inertia ";
    Err(Error::is(&[&value, cause, result, " in 32-bit floats; use a ", way, " size or mass"])
        .within(key.name()))
}

impl Body {
    pub(crate) fn mass_and_density() -> Error {
        Error::is(&["given together with mass; keep one of the two"]).within(Key::Density.name())
    }
}

fn filter(fields: Lookup) -> Option<Arc<Filter>> {
    let layer = fields.text(Key::Layer).filter(|layer| ***layer != *DEFAULT_LAYER);
    let collides_with = fields.texts(Key::CollidesWith).cloned();
    (layer.is_some() || collides_with.is_some()).then(|| {
        let layer = layer.cloned().unwrap_or_else(|| DEFAULT_LAYER.into());
        Arc::new(Filter { layer, collides_with })
    })
}

fn details(fields: Lookup) -> Option<Arc<Details>> {
    let texts = DETAILS.map(|key| fields.text(key).cloned());
    let any = texts.iter().any(Option::is_some);
    let [name, color, label, image, data] = texts;
    any.then(|| Arc::new(Details { name, color, label, image, data }))
}
