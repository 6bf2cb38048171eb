//! Makes a body from its fields, refusing those that do not fit together.

use super::{Body, BodyId, geometry, line};
use crate::error::{ErrorKind, Result};
use crate::fields::{BODY, Fields, Key, Lookup, Value};
use crate::json::number;
use crate::shape::Shape;
use glam::Vec2;

impl Body {
    /// The defaults that are skipped where they do not fit.
    pub(super) const OPTIONAL: [Key; 5] =
        [Key::Inertia, Key::StaticFriction, Key::Fluid, Key::OneWay, Key::Round];

    /// A new body. A default that cannot apply to it is skipped.
    pub(crate) fn new(id: BodyId, fields: &Fields, defaults: &Fields) -> Result<Self> {
        Self::build(id, fields.over(defaults), &Self::OPTIONAL)
    }

    /// `fields` falls back on the scene's defaults, or on the body being edited. Those of the fallback
    /// that are `optional` are dropped if they do not fit.
    fn build(id: BodyId, fields: Lookup, optional: &[Key]) -> Result<Self> {
        fields.own.check()?;
        let shape = geometry::shape(fields, optional)?;
        let position = match shape {
            Shape::Line { start, end } => line::position(fields, start, end)?,
            _ => Vec2::new(fields.number(Key::X), fields.number(Key::Y)),
        };
        let (density, mass, inertia) = mass(fields, &shape)?;
        let (kind, has_own_mass) = (shape.shape_type() as usize, fields.own.has(Key::Mass));
        let mut body = Self { density, mass, inertia, has_own_mass, ..Self::blank(id, shape) };
        for &key in BODY.iter().filter(|key| key.belongs_to(kind)) {
            body.store(key, fields.value(key));
        }
        for &key in optional {
            if !fields.own.has(key) && body.conflict(key).is_some() {
                body.store(key, &Value::Null);
            }
        }
        body.check_extras()?;
        if let Some(inertia) = body.given_inertia() {
            if !fits(inertia) {
                let problem = ", which 32-bit floats cannot divide by; use one nearer to 1";
                return Err(
                    Key::Inertia.is(ErrorKind::InvalidValue, &[&number::text(inertia), problem])
                );
            }
            body.inertia = inertia as f32;
        }
        body.position = position;
        body.fixed |= body.shape.shape_type().is_always_fixed();
        body.cap_rates();
        Ok(body)
    }

    /// This body with any `changes` made to it, by building it again.
    pub(crate) fn rebuilt(&self, changes: &Fields) -> Result<Self> {
        self.built_again(changes.over(&self.fields()), &[Key::Inertia])
    }

    pub(super) fn built_again(&self, fields: Lookup, optional: &[Key]) -> Result<Self> {
        let body = Self::build(self.id, fields, optional)?;
        let has_own_mass = body.has_own_mass || self.has_own_mass && body.density.is_none();
        let Self { asleep, is_wheel, last_joint, .. } = *self;
        Ok(Self { has_own_mass, asleep, is_wheel, last_joint, ..body })
    }
}

/// The density if the mass follows from one, the mass, and the moment of inertia.
pub(super) fn mass(fields: Lookup, shape: &Shape) -> Result<(Option<f32>, f32, f32)> {
    let given = fields.given(Key::Mass).number().filter(|_| !fields.own.has(Key::Density));
    let density = fields.number(Key::Density);
    let by_density = match shape {
        Shape::Compound(compound) => compound.moments.area,
        _ => f64::from(density) * shape.area(),
    };
    let mass = given.map_or(by_density, f64::from);
    let inertia = mass * shape.unit_inertia();
    let found = (given.is_none().then_some(density), mass as f32, inertia as f32);
    let Some(size) = size_key(shape) else { return Ok(found) };
    let size_fits = fits(shape.area()) && fits(shape.unit_inertia());
    let key = match size_fits {
        true if fits(mass) && fits(inertia) => return Ok(found),
        true if given.is_some() => Key::Mass,
        true if density != 1.0 => Key::Density,
        _ => size,
    };
    let value = fields.given(key).exact_number().map_or("too small".into(), number::text);
    let result = if size_fits && mass.max(inertia) > 1e30 {
        "infinite in 32-bit floats; use a smaller size or mass"
    } else {
        "zero in 32-bit floats; use a larger size or mass"
    };
    Err(key.is(ErrorKind::InvalidValue, &[&value, ", which makes the mass or inertia ", result]))
}

/// The field to blame for a shape that is too small. `None` if it has no area, and never moves by
/// its mass.
fn size_key(shape: &Shape) -> Option<Key> {
    Some(match shape {
        Shape::Line { .. } | Shape::Track(_) => return None,
        Shape::Circle { .. } => Key::Radius,
        Shape::Rect { size } if size.x <= size.y => Key::Width,
        Shape::Rect { .. } => Key::Height,
        Shape::Polygon(polygon) if polygon.radius.is_some() => Key::Radius,
        Shape::Polygon(_) => Key::Points,
        Shape::Rounded(rounded) => return size_key(rounded.outline()),
        Shape::Compound(_) => Key::Parts,
    })
}

/// Whether a number is a normal f32, and its reciprocal too.
fn fits(value: f64) -> bool {
    (value as f32).is_normal() && ((1.0 / value) as f32).is_normal()
}
