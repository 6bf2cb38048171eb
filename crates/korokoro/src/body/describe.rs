//! Turns a body back into fields.

use super::build::{has_length, is_midpoint};
use super::{Body, DEFAULT_FRICTION, DEFAULT_LAYER};
use crate::fields::{BODY, Fields, Key, Rule, Value};
use crate::limits::{MAX_COORDINATE, MAX_RATE};
use crate::shape::Shape;
use glam::Vec2;

impl Body {
    /// Every field that the body has: enough to build it again, bit for bit.
    pub(crate) fn fields(&self) -> Fields {
        let mut fields = Fields::default();
        fields.set(Key::Shape, Value::Word(self.shape.name()));
        let mut set_pair = |x, y, pair: Vec2| {
            fields.set_number(x, pair.x);
            fields.set_number(y, pair.y);
        };
        let limit = Vec2::splat(MAX_RATE as f32);
        set_pair(Key::X, Key::Y, self.position);
        set_pair(Key::Vx, Key::Vy, self.velocity.min(limit).max(-limit));
        set_pair(
            Key::Angle,
            Key::Spin,
            Vec2::new(self.angle, self.spin)
                .min(limit.with_x(f32::MAX))
                .max(-limit.with_x(f32::MAX)),
        );
        set_pair(Key::Restitution, Key::Friction, Vec2::new(self.restitution, self.friction));
        match &self.shape {
            Shape::Circle { radius } => fields.set_number(Key::Radius, *radius),
            Shape::Rect { size } => set_pair(Key::Width, Key::Height, *size),
            Shape::Line { start, end } => {
                let (start, end) = carry_ends(*start, *end, self.position);
                set_pair(Key::X1, Key::Y1, start);
                set_pair(Key::X2, Key::Y2, end);
            }
            Shape::Polygon(polygon) => fields.set(Key::Points, Value::Outline(polygon.clone())),
        }
        match self.density {
            Some(density) => fields.set_number(Key::Density, density),
            None => fields.set_number(Key::Mass, self.mass),
        }
        fields.set_number(Key::Damping, self.damping);
        fields.set_flag(Key::Fixed, self.fixed);
        fields.set_flag(Key::LockRotation, self.lock_rotation);
        fields.set_flag(Key::Sensor, self.sensor);
        if let Some(filter) = &self.filter {
            fields.set(
                Key::Layer,
                Value::text(Some(&filter.layer).filter(|layer| ***layer != *DEFAULT_LAYER)),
            );
            fields.set(
                Key::CollidesWith,
                filter.collides_with.clone().map_or(Value::Null, Value::Texts),
            );
        }
        if let Some(details) = &self.details {
            fields.set(Key::Name, Value::text(details.name.as_ref()));
            fields.set(Key::Color, Value::text(details.color.as_ref()));
            fields.set(Key::Label, Value::text(details.label.as_ref()));
            fields.set(Key::Image, Value::text(details.image.as_ref()));
            fields.set(Key::Data, details.data.clone().map_or(Value::Null, Value::Json));
        }
        fields
    }

    /// The fields that a scene with these `defaults` must hold to give this body again.
    pub(crate) fn saved_fields(&self, defaults: &Fields) -> Fields {
        let (all, mut saved) = (self.fields(), Fields::default());
        let all = all.lookup();
        for &key in BODY {
            let value = all.get(key);
            let needed = match (key, &self.shape) {
                (Key::X, Shape::Line { .. }) => needs_position(
                    all.number_or_zero(key),
                    all.number_or_zero(Key::X1),
                    all.number_or_zero(Key::X2),
                ),
                (Key::Y, Shape::Line { .. }) => needs_position(
                    all.number_or_zero(key),
                    all.number_or_zero(Key::Y1),
                    all.number_or_zero(Key::Y2),
                ),
                (Key::Fixed, Shape::Line { .. }) => false,
                _ if *value == Value::Null && !key.is_optional() => false,
                (Key::Density, _) if defaults.has(Key::Mass) => true,
                (Key::Shape | Key::X | Key::Y | Key::Radius | Key::Width | Key::Height, _) => true,
                (Key::X1 | Key::Y1 | Key::X2 | Key::Y2, _) => true,
                _ => !is_default(key, value, defaults),
            };
            if needed {
                saved.set(key, value.clone());
            }
        }
        saved
    }
}

/// Whether a body that leaves `key` out gets `value`.
fn is_default(key: Key, value: &Value, defaults: &Fields) -> bool {
    match (value, defaults.get(key)) {
        (Value::Number(own), Some(Value::Number(usual))) => *own as f32 == *usual as f32,
        (_, Some(usual)) => value == usual,
        (Value::Number(own), None) => match key {
            Key::Density => *own == 1.0,
            Key::Friction => *own == f64::from(DEFAULT_FRICTION),
            _ => *own == 0.0,
        },
        (_, None) => {
            matches!((value, key.rule()), (Value::Null, _) | (Value::Flag(false), Rule::Flag))
        }
    }
}

/// Whether a line that has moved must have its position saved, as its rounded ends miss it.
fn needs_position(position: f32, start: f32, end: f32) -> bool {
    position != (start + end) / 2.0 && is_midpoint(position, start, end)
}

/// Where a line's ends are once its midpoint has moved to `position`: always a valid line.
fn carry_ends(start: Vec2, end: Vec2, position: Vec2) -> (Vec2, Vec2) {
    let (middle, half) = ((start + end) / 2.0, (end - start) / 2.0);
    let (unmoved, limit) = (position.cmpeq(middle), Vec2::splat(MAX_COORDINATE));
    let [start, end] = [(start, -half), (end, half)].map(|(given, offset)| {
        Vec2::select(unmoved, given, position + offset).min(limit).max(-limit)
    });
    if has_length(start, end) {
        return (start, end);
    }
    // Far from the origin, f32 is too coarse to tell the ends of a short line apart.
    let nudge = (start.x.abs() * f32::EPSILON).max(1e-18).copysign(start.x);
    (start, start.with_x(start.x - nudge))
}
