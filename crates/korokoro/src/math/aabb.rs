//! Axis-aligned bounding boxes.

use glam::Vec2;

/// A box whose sides are parallel to the axes.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Aabb {
    pub min: Vec2,
    pub max: Vec2,
}

impl Aabb {
    pub fn contains(self, point: Vec2) -> bool {
        self.min.cmple(point).all() && point.cmple(self.max).all()
    }
}
