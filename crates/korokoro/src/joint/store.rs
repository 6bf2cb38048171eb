//! Where a joint keeps each of its fields, and the fields that it gives back.

use super::{DERIVED, Drive, Joint, JointKind, Sense};
use crate::body::Body;
use crate::error::{ErrorKind, Result};
use crate::fields::{Fields, JOINT, Key, Slot, Value, check_owner};
use crate::json::number;

impl Joint {
    /// The member that holds a field. One line here has the field built, edited, read and saved.
    fn slot(&mut self, key: Key) -> Option<Slot<'_>> {
        use JointKind::*;
        Some(match (key, &mut self.kind) {
            (Key::JointName, _) => Slot::Text(&mut self.name),
            (Key::AnchorA, _) => Slot::Vector(&mut self.anchor_a),
            (Key::AnchorB, _) => Slot::Vector(&mut self.anchor_b),
            (Key::Collide, _) => Slot::Flag(&mut self.collide),
            (Key::BreakForce, _) => Slot::OptionalNumber(&mut self.break_force),
            (Key::Ratio, Gear { ratio }) => Slot::Number(ratio),
            (Key::Length, Rod { length } | Rope { length } | Spring { length, .. }) => {
                Slot::Number(length)
            }
            (Key::Stiffness, Spring { stiffness, .. }) => Slot::Number(stiffness),
            (Key::SpringDamping, Spring { damping, .. }) => Slot::Number(damping),
            (Key::Axis, Slider { axis, .. }) => Slot::Vector(axis),
            (
                Key::ReferenceAngle,
                Hinge { reference_angle, .. }
                | Slider { reference_angle, .. }
                | Weld { reference_angle },
            ) => Slot::Number(reference_angle),
            (_, Hinge { drive, .. } | Slider { drive, .. }) => match key {
                Key::Min => Slot::OptionalNumber(&mut drive.min),
                Key::Max => Slot::OptionalNumber(&mut drive.max),
                Key::MotorSpeed => Slot::OptionalNumber(&mut drive.motor_speed),
                Key::MotorForce => Slot::OptionalNumber(&mut drive.motor_force),
                Key::Stiffness => Slot::Number(&mut drive.stiffness),
                Key::SpringDamping => Slot::Number(&mut drive.damping),
                _ => return None,
            },
            (_, Rod { .. } | Rope { .. } | Spring { .. } | Weld { .. } | Gear { .. }) => {
                return None;
            }
        })
    }

    /// This joint with `changes` written into it. Its type and its bodies stay.
    pub(crate) fn with(&self, changes: &[(Key, Value)]) -> Result<Self> {
        let mut joint = self.clone();
        for (key, value) in changes {
            key.check(value)?;
            joint.store(*key, value);
        }
        let joint_type = self.joint_type();
        check_owner(changes, joint_type as usize, joint_type.name())?;
        joint.note_given(changes);
        joint.check_consistent()?;
        Ok(joint)
    }

    pub(super) fn note_given(&mut self, fields: &[(Key, Value)]) {
        for (bit, key) in DERIVED.into_iter().enumerate() {
            let is_given = fields.iter().any(|field| field.0 == key && !field.1.is_null());
            self.omitted &= !(u8::from(is_given) << bit);
        }
    }

    /// The fields that it took from its bodies. A rod's anchor at a body's centre depends on no pose.
    pub(crate) fn omitted_keys(&self) -> Vec<Key> {
        let joint_type = self.joint_type();
        let is_derived = |key: Key| match key {
            Key::AnchorA => joint_type.keeps_pose(),
            Key::AnchorB => joint_type.keeps_pose() || self.b.is_none(),
            Key::Wrap => self.wrap().is_some(),
            _ => key.belongs_to(joint_type as usize),
        };
        let omitted = crate::math::set_bits(self.omitted.into()).filter_map(|bit| DERIVED.get(bit));
        omitted.copied().filter(|&key| is_derived(key)).collect()
    }

    /// One field that it keeps just as it was given.
    pub(crate) fn value(&self, key: Key) -> Value {
        self.clone().slot(key).map_or(Value::Null, Slot::get)
    }

    /// Writes a value that has been checked.
    pub(crate) fn store(&mut self, key: Key, value: &Value) {
        if let Some(slot) = self.slot(key) {
            slot.set(value);
        } else if let (Key::Only, JointKind::Spring { only, .. }) = (key, &mut self.kind) {
            *only = value.text().map(|word| if word == "push" { Sense::Push } else { Sense::Pull });
        }
    }

    /// Refuses values that are each in range, but make no joint.
    pub(super) fn check_consistent(&self) -> Result {
        if self.axis().is_some_and(|axis| !axis.length_squared().is_normal()) {
            let problem = "zero; use a direction, such as [1, 0]";
            return Err(Key::Axis.is(ErrorKind::InvalidValue, &[problem]));
        }
        if let Some(ratio) = self.ratio().filter(|ratio| ratio.abs() < 1e-6) {
            let advice = "; use a ratio from 1e-6 to 1e6, or the negative of one for a belt";
            return Err(
                Key::Ratio.is(ErrorKind::InvalidValue, &[&number::text(ratio.into()), advice])
            );
        }
        if let Drive { min: Some(min), max: Some(max), .. } = self.drive()
            && min > max
        {
            let (min, max) = (number::text(min.into()), number::text(max.into()));
            let problem = [&min, ", above the max of ", &max, "; use a min no larger than the max"];
            return Err(Key::Min.is(ErrorKind::Conflict, &problem));
        }
        Ok(())
    }

    /// Every field that the joint has, apart from its bodies and pulleys.
    pub(crate) fn fields(&self) -> Fields {
        let (mut fields, mut joint) = (Fields::default(), self.clone());
        fields.set(Key::Type, Value::Word(self.joint_type().name()));
        for &key in JOINT {
            fields.set_from(key, joint.slot(key));
        }
        fields.0.extend(self.only().map(|word| (Key::Only, Value::Word(word))));
        fields.0.extend(self.wrap().map(|sides| (Key::Wrap, sides)));
        fields
    }

    /// The fields that a scene must hold to give this joint again, apart from its bodies.
    pub(crate) fn saved_fields(&self, a: &Body, b: Option<&Body>) -> Fields {
        let mut fields = self.fields();
        let keeps_pose = self.joint_type().keeps_pose();
        let is_center = |anchor, body: &Body| !keeps_pose && anchor == body.shape.centroid();
        fields.0.retain(|(key, value)| match key {
            Key::AnchorA => !is_center(self.anchor_a, a),
            Key::AnchorB => !b.is_some_and(|b| is_center(self.anchor_b, b)),
            Key::Collide => self.collide != self.joint_type().collides(),
            // The axis says what a slider does, so it is saved even if it is the default.
            Key::Axis => true,
            _ => key.is_required_by(self.joint_type() as usize) || !key.is_default(value),
        });
        fields
    }
}
