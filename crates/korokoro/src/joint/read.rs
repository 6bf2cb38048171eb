//! What a joint tells of itself. A reading is `None` if the joint has no such field.

use super::{Drive, Joint, JointId, JointKind, Sense};
use crate::body::BodyId;
use crate::fields::keywords;
use glam::Vec2;

keywords! {
    /// What a joint holds.
    JointType {
        /// Two anchors at one distance.
        Rod "rod",
        /// Two anchors within a distance.
        Rope "rope",
        /// Two anchors near a distance, by Hooke's law.
        Spring "spring",
        /// Two anchors together, with the bodies free to turn.
        Hinge "hinge",
        /// An anchor on an axis, with no turning.
        Slider "slider",
        /// Two bodies as one.
        Weld "weld",
        /// Two spins in a fixed ratio.
        Gear "gear",
    }
}

impl JointType {
    /// Whether it holds the bodies as they lie when it joins them, and not just a distance apart.
    pub(super) fn keeps_pose(self) -> bool {
        match self {
            Self::Rod | Self::Rope | Self::Spring | Self::Gear => false,
            Self::Hinge | Self::Slider | Self::Weld => true,
        }
    }

    /// Whether its bodies collide with each other, unless it says otherwise.
    pub(super) fn collides(self) -> bool {
        !self.keeps_pose() && self != Self::Gear
    }
}

impl Joint {
    /// The joint's id in its world.
    pub fn id(&self) -> JointId {
        self.id
    }

    /// The name that [`World::get`](crate::World::get) finds it by.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// What the joint holds.
    pub fn joint_type(&self) -> JointType {
        match self.kind {
            JointKind::Rod { .. } => JointType::Rod,
            JointKind::Rope { .. } => JointType::Rope,
            JointKind::Spring { .. } => JointType::Spring,
            JointKind::Hinge { .. } => JointType::Hinge,
            JointKind::Slider { .. } => JointType::Slider,
            JointKind::Weld { .. } => JointType::Weld,
            JointKind::Gear { .. } => JointType::Gear,
        }
    }

    /// The first body.
    pub fn a(&self) -> BodyId {
        self.a
    }

    /// The second body, or `None` for the world.
    pub fn b(&self) -> Option<BodyId> {
        self.b
    }

    /// The anchor in `a`'s frame.
    pub fn anchor_a(&self) -> Vec2 {
        self.anchor_a
    }

    /// The anchor in `b`'s frame, or in the world if there is no `b`.
    pub fn anchor_b(&self) -> Vec2 {
        self.anchor_b
    }

    /// Whether the two bodies still collide with each other.
    pub fn collides(&self) -> bool {
        self.collide
    }

    /// The length of a rod, a rope or a spring at rest.
    pub fn length(&self) -> Option<f32> {
        self.kind.length()
    }

    /// The force per length of a spring or a slider, or a hinge's torque per radian.
    pub fn stiffness(&self) -> Option<f32> {
        self.kind.spring().map(|[stiffness, _]| stiffness)
    }

    /// The force per speed of a spring or a slider, or a hinge's torque per spin.
    pub fn damping(&self) -> Option<f32> {
        self.kind.spring().map(|[_, damping]| damping)
    }

    /// `"push"` for a spring that cannot pull, or `"pull"` for one that cannot push.
    pub fn only(&self) -> Option<&'static str> {
        self.kind.sense().map(|sense| if sense == Sense::Push { "push" } else { "pull" })
    }

    /// A gear keeps `b.spin = −ratio × a.spin`.
    pub fn ratio(&self) -> Option<f32> {
        self.kind.ratio()
    }

    /// The force beyond which it breaks.
    pub fn break_force(&self) -> Option<f32> {
        self.break_force
    }

    /// A slider's direction, in `a`'s frame or, if there is no `b`, the world's.
    pub fn axis(&self) -> Option<Vec2> {
        if let JointKind::Slider { axis, .. } = self.kind { Some(axis) } else { None }
    }

    /// The angle between the bodies that a hinge, a slider or a weld counts as zero.
    pub fn reference_angle(&self) -> Option<f32> {
        match self.kind {
            JointKind::Hinge { reference_angle, .. }
            | JointKind::Slider { reference_angle, .. }
            | JointKind::Weld { reference_angle } => Some(reference_angle),
            JointKind::Rod { .. }
            | JointKind::Rope { .. }
            | JointKind::Spring { .. }
            | JointKind::Gear { .. } => None,
        }
    }

    /// The lower limit of a hinge's angle or a slider's travel.
    pub fn min(&self) -> Option<f32> {
        self.drive().min
    }

    /// The upper limit of a hinge's angle or a slider's travel.
    pub fn max(&self) -> Option<f32> {
        self.drive().max
    }

    /// The rate at which the motor turns a hinge or moves a slider.
    pub fn motor_speed(&self) -> Option<f32> {
        self.drive().motor_speed
    }

    /// The most torque or force that the motor may use.
    pub fn motor_force(&self) -> Option<f32> {
        self.drive().motor_force
    }

    pub(super) fn drive(&self) -> Drive {
        self.kind.drive().unwrap_or_default()
    }
}

impl JointKind {
    pub fn length(self) -> Option<f32> {
        match self {
            Self::Rod { length } | Self::Rope { length } | Self::Spring { length, .. } => {
                Some(length)
            }
            Self::Hinge { .. } | Self::Slider { .. } | Self::Weld { .. } | Self::Gear { .. } => {
                None
            }
        }
    }

    pub fn sense(self) -> Option<Sense> {
        if let Self::Spring { only, .. } = self { only } else { None }
    }

    pub fn ratio(self) -> Option<f32> {
        if let Self::Gear { ratio } = self { Some(ratio) } else { None }
    }

    pub fn drive(self) -> Option<Drive> {
        match self {
            Self::Hinge { drive, .. } | Self::Slider { drive, .. } => Some(drive),
            Self::Rod { .. } | Self::Rope { .. } | Self::Spring { .. } => None,
            Self::Weld { .. } | Self::Gear { .. } => None,
        }
    }

    /// Its stiffness and its damping.
    pub fn spring(self) -> Option<[f32; 2]> {
        if let Self::Spring { stiffness, damping, .. } = self {
            return Some([stiffness, damping]);
        }
        self.drive().map(|drive| [drive.stiffness, drive.damping])
    }
}
