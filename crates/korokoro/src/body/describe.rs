//! Turns a body back into fields.

use super::line::{ENDS, carry_ends, is_midpoint};
use super::{Body, DEFAULT_FRICTION, DEFAULT_LAYER, DETAILS};
use crate::fields::{BODY, Fields, Key, Value};
use crate::shape::Shape;
use std::sync::Arc;

impl Body {
    /// Every field that the body has: enough to build it again, bit for bit.
    pub(crate) fn fields(&self) -> Fields {
        use Key::*;
        let mut fields = Fields::default();
        let Self { position, angle, velocity, spin, restitution, friction, damping, .. } = *self;
        fields.set_numbers(
            &[X, Y, Angle, Vx, Vy, Spin, Restitution, Friction, Damping],
            &[
                position.x,
                position.y,
                angle,
                velocity.x,
                velocity.y,
                spin,
                restitution,
                friction,
                damping,
            ],
        );
        let amount = if self.density.is_some() { Density } else { Mass };
        fields.set_number(amount, self.density.unwrap_or(self.mass));
        fields.set_flag(Fixed, self.fixed);
        fields.set_flag(LockRotation, self.lock_rotation);
        fields.set_flag(Sensor, self.sensor);
        self.describe_shape(&mut fields);
        self.describe_texts(&mut fields);
        fields
    }

    fn describe_shape(&self, fields: &mut Fields) {
        fields.set(Key::Shape, Value::Word(self.shape.name()));
        match &self.shape {
            Shape::Circle { radius } => fields.set_number(Key::Radius, *radius),
            Shape::Rect { size } => fields.set_numbers(&[Key::Width, Key::Height], size.as_ref()),
            Shape::Line { start, end } => {
                let (start, end) = carry_ends(*start, *end, self.position);
                fields.set_numbers(&ENDS, &[start.x, start.y, end.x, end.y]);
            }
            Shape::Polygon(polygon) => fields.set(Key::Points, Value::Outline(polygon.clone())),
        }
    }

    fn describe_texts(&self, fields: &mut Fields) {
        if let Some(filter) = &self.filter {
            if *filter.layer != *DEFAULT_LAYER {
                fields.set(Key::Layer, Value::Text(filter.layer.clone()));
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
        if let Shape::Line { .. } = self.shape {
            drop_what_the_ends_imply(&mut all);
        }
        for &key in BODY {
            let value = all.take(key).unwrap_or(Value::Null);
            if must_be_saved(key, &value, defaults) {
                saved.set(key, value);
            }
        }
        saved
    }
}

/// A line is fixed and lies at its midpoint. Only one that has moved, so that its rounded ends
/// just miss its position, has that saved too.
fn drop_what_the_ends_imply(line: &mut Fields) {
    line.take(Key::Fixed);
    for (axis, key) in [Key::X, Key::Y].into_iter().enumerate() {
        let number = |key| line.lookup().number_or_zero(key);
        let (position, start, end) = (number(key), number(ENDS[axis]), number(ENDS[axis + 2]));
        if position == (start + end) / 2.0 || !is_midpoint(position, start, end) {
            line.take(key);
        }
    }
}

/// Whether a field is a body's geometry, or would have another value if it were left out.
fn must_be_saved(key: Key, value: &Value, defaults: &Fields) -> bool {
    use Key::*;
    match (value, defaults.lookup().get(key)) {
        (Value::Null, default) => key.is_optional() && !matches!(default, Value::Null),
        _ if matches!(key, Shape | X | Y | Radius | Width | Height | X1 | Y1 | X2 | Y2) => true,
        (Value::Number(own), Value::Number(default)) => *own as f32 != *default as f32,
        (Value::Number(own), _) => match key {
            Density => *own != 1.0 || defaults.has(Mass),
            Friction => *own != f64::from(DEFAULT_FRICTION),
            _ => *own != 0.0,
        },
        (Value::Flag(own), default) => *own != matches!(default, Value::Flag(true)),
        // What came from the defaults is shared with them.
        (Value::Text(own), Value::Text(default)) => !Arc::ptr_eq(own, default) && own != default,
        (Value::Texts(own), Value::Texts(default)) => !Arc::ptr_eq(own, default),
        (Value::Outline(own), Value::Outline(default)) => !Arc::ptr_eq(own, default),
        _ => true,
    }
}
