//! Turns a body back into fields.

use super::line::{ENDS, carry_ends, is_midpoint};
use super::{Body, DETAILS};
use crate::fields::{BODY, Fields, Key, Lookup, Value};
use crate::shape::Shape;
use crate::shape::track::TrackDef;

impl Body {
    /// Every field that the body has: enough to build it again, bit for bit.
    pub(crate) fn fields(&self) -> Fields {
        let (mut fields, mut body) = (Fields::default(), self.clone());
        for &key in BODY {
            fields.set_from(key, body.slot(key));
        }
        let amount = if self.density.is_some() { Key::Density } else { Key::Mass };
        fields.set_number(amount, self.density.unwrap_or(self.mass));
        self.describe_shape(&self.shape, &mut fields);
        self.describe_extras(&mut fields);
        self.describe_texts(&mut fields);
        fields
    }

    fn describe_shape(&self, shape: &Shape, fields: &mut Fields) {
        fields.set(Key::Shape, Value::Word(shape.name()));
        if Key::Round.belongs_to(shape.shape_type() as usize) {
            fields.set_number(Key::Round, 0.0);
        }
        match shape {
            Shape::Circle { radius } => fields.set_number(Key::Radius, *radius),
            Shape::Rect { size } => fields.set_numbers(&[Key::Width, Key::Height], size.as_ref()),
            Shape::Line { start, end } => {
                let (start, end) = carry_ends(*start, *end, self.position);
                fields.set_numbers(&ENDS, &[start.x, start.y, end.x, end.y]);
            }
            Shape::Polygon(polygon) => match polygon.radius {
                Some(radius) => fields.set_numbers(
                    &[Key::Sides, Key::Radius],
                    &[polygon.points.len() as f32, radius],
                ),
                None => fields
                    .set(Key::Points, Value::Points(polygon.points.clone(), Some(polygon.clone()))),
            },
            Shape::Rounded(rounded) => {
                self.describe_shape(rounded.outline(), fields);
                fields.set_number(Key::Round, rounded.radius());
            }
            Shape::Track(track) => match &track.def {
                &TrackDef::Arc { radius, from, to } => {
                    fields.set_numbers(&[Key::Radius, Key::From, Key::To], &[radius, from, to])
                }
                TrackDef::Path { points, smooth, closed } => {
                    fields.set(Key::Points, Value::Points(points.clone(), None));
                    fields.set(Key::Smooth, Value::Flag(*smooth));
                    fields.set(Key::Closed, Value::Flag(*closed));
                }
            },
            Shape::Compound(compound) => {
                let parts = compound.parts().iter().map(|part| part.fields.clone());
                fields.set(Key::Parts, Value::Records(parts.collect()));
            }
        }
    }

    fn describe_texts(&self, fields: &mut Fields) {
        if let Some(filter) = &self.filter {
            if let Some(layer) = &filter.layer {
                fields.set(Key::Layer, Value::Text(layer.clone()));
            }
            if let Some(layers) = &filter.collides_with {
                fields.set(Key::CollidesWith, Value::Texts(layers.clone()));
            }
        }
        for key in DETAILS {
            if let Some(text) = self.detail(key) {
                fields.set(key, Value::Text(text.clone()));
            }
        }
    }

    /// The fields that a scene with these `defaults` must hold to give this body again.
    pub(crate) fn saved_fields(&self, defaults: &Fields) -> Fields {
        let (mut all, mut saved) = (self.fields(), Fields::default());
        if self.shape.shape_type().is_always_fixed() {
            all.take(Key::Fixed);
        }
        if let Shape::Line { .. } = self.shape {
            drop_what_the_ends_imply(&mut all);
        }
        for &key in BODY {
            let value = all.take(key).unwrap_or(Value::Null);
            // A fixed body attracts only with a mass that it gives itself.
            let attracts = key == Key::Mass && self.fixed && self.has_own_mass;
            if attracts || must_be_saved(key, &value, defaults.lookup()) {
                saved.set(key, value);
            }
        }
        saved
    }
}

/// A line lies at its midpoint. Only one that has moved, so that its rounded ends
/// just miss its position, has that saved too.
fn drop_what_the_ends_imply(line: &mut Fields) {
    for (axis, key) in [Key::X, Key::Y].into_iter().enumerate() {
        let number = |key| line.lookup().number(key);
        let (position, start, end) = (number(key), number(ENDS[axis]), number(ENDS[axis + 2]));
        if position == (start + end) / 2.0 || !is_midpoint(position, start, end) {
            line.take(key);
        }
    }
}

/// Whether a field is a body's geometry, or would have another value if it were left out.
fn must_be_saved(key: Key, value: &Value, defaults: Lookup) -> bool {
    match value {
        Value::Null => key.is_nullable() && defaults.has(key),
        Value::Number(_) if key.field().required || matches!(key, Key::X | Key::Y | Key::Sides) => {
            true
        }
        // A default mass would take its place.
        _ if key == Key::Density && defaults.has(Key::Mass) => true,
        Value::Word(_) if key == Key::Shape => true,
        _ => !value.is_same_as(defaults.value(key)),
    }
}
