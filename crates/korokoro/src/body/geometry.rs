//! Makes a body's shape from its fields.

use super::below_friction;
use crate::error::{Error, ErrorKind, Result};
use crate::fields::{BODY, Fields, Key, Lookup, PART, check_owner};
use crate::json::{number, quote};
use crate::limits::MAX_PARTS;
use crate::shape::{Compound, Part, Polygon, Rounded, Shape, ShapeType, Track};
use glam::Vec2;
use std::sync::Arc;

/// A `round` that is not its own is skipped where it does not fit, if it is `optional`.
pub(super) fn shape(fields: Lookup, optional: &[Key]) -> Result<Shape> {
    let kind = fields.choice(Key::Shape)?;
    let (shape_type, name) = (ShapeType::ALL[kind], ShapeType::NAMES[kind]);
    fields.check_required(BODY, kind, name)?;
    check_owner(&fields.own.0, kind, name)?;
    if shape_type.is_always_fixed() && fields.own.given(Key::Fixed).flag() == Some(false) {
        return Err(not_fixed(shape_type));
    }
    let pair = |x, y| Vec2::new(fields.number(x), fields.number(y));
    let track = |track: Result<Track>, key: Key| {
        track.map(Arc::new).map(Shape::Track).map_err(|error| key.holds(error))
    };
    let shape = match shape_type {
        ShapeType::Circle => Shape::Circle { radius: fields.number(Key::Radius) },
        ShapeType::Rect => Shape::Rect { size: pair(Key::Width, Key::Height) },
        ShapeType::Line => {
            Shape::Line { start: pair(Key::X1, Key::Y1), end: pair(Key::X2, Key::Y2) }
        }
        ShapeType::Polygon => Shape::Polygon(polygon(fields)?),
        ShapeType::Arc => {
            let angles = pair(Key::From, Key::To);
            track(Track::arc(fields.number(Key::Radius), angles.x, angles.y), Key::To)?
        }
        ShapeType::Path => {
            let points = fields.given(Key::Points).points().cloned().unwrap_or_default();
            track(
                Track::path(points, fields.flag(Key::Smooth), fields.flag(Key::Closed)),
                Key::Points,
            )?
        }
        ShapeType::Compound => {
            Shape::Compound(Arc::new(compound(fields).map_err(|error| Key::Parts.holds(error))?))
        }
    };
    let round = fields.number(Key::Round);
    if round == 0.0 || !Key::Round.belongs_to(kind) {
        return Ok(shape);
    }
    match Rounded::new(shape.clone(), round) {
        Ok(rounded) => Ok(Shape::Rounded(Arc::new(rounded))),
        Err(_) if optional.contains(&Key::Round) && !fields.own.has(Key::Round) => Ok(shape),
        Err(error) => Err(Key::Round.holds(error)),
    }
}

pub(super) fn not_fixed(shape: ShapeType) -> Error {
    let advice = if shape == ShapeType::Line {
        "use a thin rect for a bar that moves"
    } else {
        "use a compound for a frame that moves"
    };
    Key::Fixed.is(ErrorKind::Conflict, &["false, but ", shape.noun(), " is always fixed; ", advice])
}

/// From `points`, or else from `sides` and `radius`. Its own outrank those that it falls back on.
fn polygon(fields: Lookup) -> Result<Arc<Polygon>> {
    let is_own = |key: Key| fields.own.lookup().has(key);
    if is_own(Key::Points) || !is_own(Key::Sides) && fields.has(Key::Points) {
        if let Some(key) = [Key::Sides, Key::Radius].into_iter().find(|&key| is_own(key)) {
            let advice =
                "not a field of a polygon that has points; give points, or else sides and radius";
            return Err(key.is(ErrorKind::UnknownField, &[advice]));
        }
        return fields.given(Key::Points).polygon().map_err(|error| Key::Points.holds(error));
    }
    if !fields.has(Key::Sides) {
        return Err(Key::Points.is(
            ErrorKind::MissingField,
            &["missing; a polygon needs it, or else sides and radius"],
        ));
    }
    let radius = fields
        .given(Key::Radius)
        .number()
        .ok_or_else(|| Key::Radius.is_missing_from("regular polygon"))?;
    let polygon = Polygon::regular(fields.number(Key::Sides) as u32, radius);
    polygon.map(Arc::new).map_err(|error| Key::Radius.holds(error))
}

fn compound(fields: Lookup) -> Result<Compound> {
    let given = fields.given(Key::Parts).records();
    if !(1..=MAX_PARTS).contains(&given.len()) {
        let count = given.len().to_string();
        return Err(Error::is(
            ErrorKind::InvalidValue,
            &["a list of ", &count, "; a compound needs 1 to 256 parts"],
        ));
    }
    let parts = given
        .iter()
        .enumerate()
        .map(|(index, own)| part(own).map_err(|error| error.at_index(index)));
    let (mut parts, density) = (parts.collect::<Result<Vec<_>>>()?, fields.number(Key::Density));
    // A body that has a mass keeps no density. So that the parts keep their proportions, each is
    // then given the density that it had.
    let has_mass = fields.has(Key::Mass) && !fields.own.has(Key::Density);
    if has_mass && parts.iter().any(|part| part.density().is_some()) {
        for part in parts.iter_mut().filter(|part| part.density().is_none()) {
            part.fields.set_number(Key::Density, density);
        }
    }
    Ok(Compound::new(parts, if has_mass { 1.0 } else { density }))
}

fn part(fields: &Fields) -> Result<Part> {
    let kind = ShapeType::ALL[fields.lookup().choice(Key::Shape)?];
    if !matches!(kind, ShapeType::Circle | ShapeType::Rect | ShapeType::Polygon) {
        let advice = ", which cannot be a part; use circles, rects and polygons, all in one list";
        return Err(Key::Shape.is(ErrorKind::InvalidValue, &[&quote(kind.name()), advice]));
    }
    if let Some((key, _)) = fields.0.iter().find(|field| !PART.contains(&field.0)) {
        return Err(not_of_a_part(*key));
    }
    fields.check()?;
    let number = |key: Key| fields.given(key).exact_number();
    if let Some((own, friction)) = number(Key::StaticFriction)
        .zip(number(Key::Friction))
        .filter(|(own, friction)| own < friction)
    {
        return Err(below_friction(
            Key::StaticFriction,
            &number::text(own),
            &number::text(friction),
        ));
    }
    let shape = shape(fields.lookup(), &[])?;
    super::build::mass(fields.lookup(), &shape)?;
    let mut fields = fields.clone();
    fields.0.retain(|field| !field.1.is_null());
    Ok(Part { shape, fields })
}

/// Refuses, on a part, a field that only a whole body has.
pub(crate) fn not_of_a_part(key: Key) -> Error {
    let advice = match key {
        Key::Parts => "compounds cannot be nested, so put all the parts in one list",
        Key::Mass => "give the part a density, or the body a mass",
        _ => "give it to the whole body, or leave it out",
    };
    key.is(ErrorKind::UnknownField, &["not a field of a part; ", advice])
}
