//! Makes a joint from its fields, and turns it back into them.

use super::{Drive, Joint, JointId, JointKind};
use crate::body::Body;
use crate::error::Result;
use crate::fields::{Fields, Key, Lookup, Value, missing};
use crate::json::number;
use glam::Vec2;

/// The fields that only some types have, ordered so that each type's lie together.
#[rustfmt::skip]
const SPECIAL: [Key; 9] = [
    Key::Length, Key::Stiffness, Key::SpringDamping,
    Key::ReferenceAngle, Key::Min, Key::Max, Key::MotorSpeed, Key::MotorForce, Key::Axis,
];

impl Joint {
    /// A new joint. What `fields` leaves out is taken from the present pose of the bodies.
    pub(crate) fn build(id: JointId, fields: Lookup, a: &Body, b: Option<&Body>) -> Result<Self> {
        fields.own.check()?;
        let name = fields.word(Key::Type)?;
        let used = match name {
            "rod" | "rope" => 0..1,
            "spring" => 0..3,
            "weld" => 3..4,
            "hinge" => 3..8,
            _ => 3..9,
        };
        let keeps_pose = used.start > 0;
        fields.only(name, &SPECIAL[used], &SPECIAL)?;
        if b.is_some_and(|b| b.id == a.id) {
            let advice = "the same body as a; use another, or leave it out to join a to the world";
            return Err(Key::B.is(&[advice]));
        }
        let (anchor_a, anchor_b) = anchors(fields, a, b, keeps_pose);
        let far_end = b.map_or(anchor_b, |b| b.to_world(anchor_b));
        let length = fields.number(Key::Length).unwrap_or(a.to_world(anchor_a).distance(far_end));
        let present_angle = b.map_or(a.angle, |b| b.angle - a.angle);
        let reference_angle = fields.number(Key::ReferenceAngle).unwrap_or(present_angle);
        let kind = match name {
            "rod" => JointKind::Rod { length },
            "rope" => JointKind::Rope { length },
            "spring" => JointKind::Spring {
                length,
                stiffness: fields
                    .number(Key::Stiffness)
                    .ok_or_else(|| missing(Key::Stiffness, name))?,
                damping: fields.number_or_zero(Key::SpringDamping),
            },
            "weld" => JointKind::Weld { reference_angle },
            "hinge" => JointKind::Hinge { reference_angle, drive: drive(fields)? },
            _ => JointKind::Slider { axis: axis(fields)?, reference_angle, drive: drive(fields)? },
        };
        let joint = Self {
            id,
            a: a.id,
            b: b.map(|b| b.id),
            anchor_a,
            anchor_b,
            kind,
            collide: fields.flag(Key::Collide).unwrap_or(!keeps_pose),
            name: fields.text(Key::Name).cloned(),
            removed: false,
            earlier: [u32::MAX; 2],
        };
        // What was taken from the pose must be within the limits too, or it could not be saved.
        joint.fields().check()?;
        Ok(joint)
    }

    /// Every field that the joint has, apart from its bodies.
    pub(crate) fn fields(&self) -> Fields {
        let mut fields = Fields::default();
        fields.set(Key::Type, Value::Word(self.joint_type().name()));
        fields.set(Key::AnchorA, Value::Vector(self.anchor_a));
        fields.set(Key::AnchorB, Value::Vector(self.anchor_b));
        fields.set_flag(Key::Collide, self.collide);
        if let Some(name) = &self.name {
            fields.set(Key::Name, Value::Text(name.clone()));
        }
        if let Some(axis) = self.axis() {
            fields.set(Key::Axis, Value::Vector(axis));
        }
        let Drive { min, max, motor_speed, motor_force } = self.drive();
        let (length, angle) = (self.length(), self.reference_angle());
        let numbers =
            [length, self.stiffness(), self.damping(), angle, min, max, motor_speed, motor_force];
        for (&key, number) in SPECIAL.iter().zip(&numbers) {
            if let Some(number) = number {
                fields.set_number(key, *number);
            }
        }
        fields
    }

    /// The fields that a scene must hold to give this joint again, apart from its bodies.
    pub(crate) fn saved_fields(&self, a: &Body, b: Option<&Body>) -> Fields {
        let mut fields = self.fields();
        let has_length = self.length().is_some();
        let is_center = |anchor, body: &Body| has_length && anchor == body.shape.centroid();
        for (key, is_default) in [
            (Key::AnchorA, is_center(self.anchor_a, a)),
            (Key::AnchorB, b.is_some_and(|b| is_center(self.anchor_b, b))),
            (Key::SpringDamping, self.damping() == Some(0.0)),
            (Key::Collide, self.collide == has_length),
        ] {
            if is_default {
                fields.take(key);
            }
        }
        fields
    }
}

/// An anchor defaults to its body's centre. If the joint keeps the pose, or the anchor is in the
/// world, it defaults to the point under the other anchor.
fn anchors(fields: Lookup, a: &Body, b: Option<&Body>, keeps_pose: bool) -> (Vec2, Vec2) {
    let given_b = fields.vector(Key::AnchorB);
    let anchor_a = fields.vector(Key::AnchorA).unwrap_or_else(|| match given_b {
        Some(anchor) if keeps_pose => a.to_local(b.map_or(anchor, |b| b.to_world(anchor))),
        _ => a.shape.centroid(),
    });
    let anchor_b = given_b.unwrap_or_else(|| match b {
        None => a.to_world(anchor_a),
        Some(b) if keeps_pose => b.to_local(a.to_world(anchor_a)),
        Some(b) => b.shape.centroid(),
    });
    (anchor_a, anchor_b)
}

fn axis(fields: Lookup) -> Result<Vec2> {
    let axis = fields.vector(Key::Axis).unwrap_or(Vec2::X);
    if !axis.length_squared().is_normal() {
        return Err(Key::Axis.is(&["zero; use a direction, such as [1, 0]"]));
    }
    Ok(axis)
}

fn drive(fields: Lookup) -> Result<Drive> {
    let (min, max) = (fields.number(Key::Min), fields.number(Key::Max));
    if let (Some(min), Some(max)) = (min, max)
        && min > max
    {
        let (min, max) = (number::text(min.into()), number::text(max.into()));
        let problem = [&min, ", above the max of ", &max, "; use a min no larger than the max"];
        return Err(Key::Min.is(&problem));
    }
    let (motor_speed, motor_force) =
        (fields.number(Key::MotorSpeed), fields.number(Key::MotorForce));
    Ok(Drive { min, max, motor_speed, motor_force })
}
