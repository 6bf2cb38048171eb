//! Makes a joint from its fields and the present pose of its bodies.

use super::{Drive, Joint, JointId, JointKind, JointType};
use crate::body::Body;
use crate::error::{ErrorKind, Result};
use crate::fields::{JOINT, Key, Lookup, check_owner};
use crate::shape::Shape;
use glam::Vec2;

impl Joint {
    /// A new joint. What `fields` leaves out is taken from the present pose of the bodies.
    pub(crate) fn build(id: JointId, fields: Lookup, a: &Body, b: Option<&Body>) -> Result<Self> {
        fields.own.check()?;
        let index = fields.choice(Key::Type)?;
        let joint_type = JointType::ALL[index];
        check_owner(&fields.own.0, index, joint_type.name())?;
        if b.is_some_and(|b| b.id == a.id) {
            let advice = "the same body as a; use another, or leave it out to join a to the world";
            return Err(Key::B.is(ErrorKind::Conflict, &[advice]));
        }
        fields.check_required(JOINT, index, joint_type.name())?;

        let (anchor_a, anchor_b) = anchors(fields, a, b, joint_type.keeps_pose());
        let length = a.to_world(anchor_a).distance(b.map_or(anchor_b, |b| b.to_world(anchor_b)));
        let reference_angle = b.map_or(a.angle, |b| b.angle - a.angle);
        let drive = Drive::default();
        let kind = match joint_type {
            JointType::Rod => JointKind::Rod { length },
            JointType::Rope => JointKind::Rope { length },
            JointType::Spring => {
                JointKind::Spring { length, stiffness: 0.0, damping: 0.0, only: None }
            }
            JointType::Hinge => JointKind::Hinge { reference_angle, drive },
            JointType::Slider => JointKind::Slider { axis: Vec2::ZERO, reference_angle, drive },
            JointType::Weld => JointKind::Weld { reference_angle },
            JointType::Gear => JointKind::Gear { ratio: gear_ratio(fields, a, b)? },
        };
        let mut joint = Self {
            id,
            a: a.id,
            b: b.map(|b| b.id),
            anchor_a,
            anchor_b,
            kind,
            collide: joint_type.collides(),
            break_force: None,
            over: None,
            name: None,
            omitted: u8::MAX,
            removed: false,
            earlier: [u32::MAX; 2],
        };
        // What was given, or else the table's default, replaces each of those.
        for &key in JOINT {
            joint.store(key, fields.value(key));
        }
        joint.note_given(&fields.own.0);
        joint.check_consistent()?;
        // What was taken from the pose must be within the limits too, or it could not be saved.
        joint.fields().check()?;
        Ok(joint)
    }
}

/// The ratio that was given, or else that of two circles' radii.
fn gear_ratio(fields: Lookup, a: &Body, b: Option<&Body>) -> Result<f32> {
    let b = b.ok_or_else(|| Key::B.is_missing_from("gear"))?;
    let by_size = match (&a.shape, &b.shape) {
        (Shape::Circle { radius: a }, Shape::Circle { radius: b }) => Some(a / b),
        _ => None,
    };
    let missing = || Key::Ratio.is_missing_from("gear that is not between two circles");
    fields.given(Key::Ratio).number().or(by_size).ok_or_else(missing)
}

/// An anchor defaults to its body's centre. If the joint keeps the pose, or the anchor is in the
/// world, it defaults to the point under the other anchor.
fn anchors(fields: Lookup, a: &Body, b: Option<&Body>, keeps_pose: bool) -> (Vec2, Vec2) {
    let given_b = fields.given(Key::AnchorB).vector();
    let anchor_a = fields.given(Key::AnchorA).vector().unwrap_or_else(|| match given_b {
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
