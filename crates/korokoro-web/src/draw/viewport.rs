//! Applies the view's camera, which `js/view/projection.js` hands over as a matrix.

use glam::{DAffine2, Vec2};

#[derive(Debug, Clone, Copy, Default)]
pub struct Viewport {
    /// From world units to CSS pixels. In f64, since the origin may be very far off the canvas.
    pub matrix: DAffine2,
    /// Of the canvas.
    pub size: Vec2,
}

impl Viewport {
    pub fn point(&self, point: Vec2) -> Vec2 {
        self.matrix.transform_point2(point.as_dvec2()).as_vec2()
    }

    /// The opposite of [`Self::point`].
    pub fn to_world(self, pixel: Vec2) -> Vec2 {
        self.matrix.inverse().transform_point2(pixel.as_dvec2()).as_vec2()
    }

    pub fn vector(&self, vector: Vec2) -> Vec2 {
        self.matrix.transform_vector2(vector.as_dvec2()).as_vec2()
    }

    /// A vector as it points on the canvas, at its own length.
    pub fn direction(&self, direction: Vec2) -> Vec2 {
        (self.matrix.transform_vector2(direction.as_dvec2()) / self.matrix.x_axis.length())
            .as_vec2()
    }

    /// Pixels to a world unit.
    pub fn scale(&self) -> f32 {
        self.matrix.x_axis.length() as f32
    }

    /// Whether an outline winds the other way on the canvas, as it does when y points up.
    pub fn mirrors(&self) -> bool {
        self.matrix.matrix2.determinant() < 0.0
    }

    /// 1 if a turn from +x toward +y is clockwise on the canvas, and otherwise −1.
    pub fn handedness(&self) -> f32 {
        if self.mirrors() { -1.0 } else { 1.0 }
    }

    /// Whether anything within `reach` pixels of a pixel may be on the canvas.
    pub fn sees(&self, pixel: Vec2, reach: f32) -> bool {
        let half = self.size / 2.0;
        (pixel - half).abs().cmple(half + reach).all()
    }
}
