//! The part of the world that is drawn, and the options that a scene sets for its figure.

use crate::fields::{Fields, Key, VIEW, write_record};
use glam::Vec2;

/// What a figure shows of a world, and how it answers the pointer.
///
/// The physics uses only the rectangle: for the scene's walls, and as the zero of potential energy.
#[derive(Debug, Clone, Default, PartialEq)]
#[must_use]
pub struct View(pub(crate) Fields);

impl View {
    /// A view whose corner with the lowest coordinates is at x, y. The default is 0, 0, 800, 600.
    pub fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self::default().x(x).y(y).width(width).height(height)
    }

    /// The corner with the lowest coordinates.
    pub fn corner(&self) -> Vec2 {
        let fields = self.0.lookup();
        Vec2::new(fields.number(Key::ViewX), fields.number(Key::ViewY))
    }

    /// The width and the height.
    pub fn size(&self) -> Vec2 {
        let fields = self.0.lookup();
        Vec2::new(fields.number(Key::ViewWidth), fields.number(Key::ViewHeight))
    }

    /// Whether y points up on the screen.
    pub fn is_y_up(&self) -> bool {
        self.0.lookup().flag(Key::YUp)
    }

    /// The fields that were given, as a JSON object.
    pub fn to_json(&self) -> String {
        let mut json = String::new();
        write_record(&mut json, &self.0, VIEW);
        json
    }
}
