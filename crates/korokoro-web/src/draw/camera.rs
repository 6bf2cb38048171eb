//! From world units to the canvas's CSS pixels.

use glam::{DVec2, Vec2};

#[derive(Debug, Clone, Copy, Default)]
pub struct Camera {
    /// Where the world's origin falls. In f64, since it may be very far off the canvas.
    pub origin: DVec2,
    /// Pixels to a world unit.
    pub scale: f64,
    /// −1 when y points up, and otherwise 1.
    pub flip: f32,
    /// Of the canvas.
    pub size: Vec2,
}

impl Camera {
    pub fn point(&self, point: Vec2) -> Vec2 {
        (self.origin + self.direction(point).as_dvec2() * self.scale).as_vec2()
    }

    pub fn vector(&self, vector: Vec2) -> Vec2 {
        self.direction(vector) * self.scale as f32
    }

    pub fn direction(&self, direction: Vec2) -> Vec2 {
        Vec2::new(direction.x, direction.y * self.flip)
    }

    /// Whether anything within `reach` pixels of a pixel may be on the canvas.
    pub fn sees(&self, pixel: Vec2, reach: f32) -> bool {
        let half = self.size / 2.0;
        (pixel - half).abs().cmple(half + reach).all()
    }
}
