//! Expands a scene's `walls` into bodies.

use super::View;
use crate::fields::{Fields, Key, Value};
use glam::Vec2;

const SIDES: [Key; 4] = [Key::Top, Key::Bottom, Key::Left, Key::Right];

/// Thick fixed rectangles just outside the view, which overlap at its corners.
pub(crate) fn walls(given: &Value, view: &View) -> Vec<Fields> {
    let fields = match given {
        Value::Record(fields) => fields.lookup(),
        Value::Flag(true) => Fields::EMPTY.lookup(),
        _ => return Vec::new(),
    };
    // `{"bottom": true}` asks for a floor alone, and `{"top": false}` for all but a ceiling.
    let any_side = |value| SIDES.iter().any(|&side| fields.flag(side) == Some(value));
    let unnamed = any_side(false) || !any_side(true);

    let size = view.size();
    let (center, thickness) = (view.corner() + size / 2.0, size.max_element() / 8.0);
    let up = if view.is_y_up() { Vec2::Y } else { Vec2::NEG_Y };
    let mut walls = Vec::new();
    for (side, outward) in SIDES.into_iter().zip([up, -up, Vec2::NEG_X, Vec2::X]) {
        if !fields.flag(side).unwrap_or(unnamed) {
            continue;
        }
        let at = center + outward * (size + thickness) / 2.0;
        let extent =
            Vec2::select(outward.cmpeq(Vec2::ZERO), size + 2.0 * thickness, Vec2::splat(thickness));
        let mut wall = Fields::default();
        wall.set(Key::Shape, Value::Word("rect"));
        wall.set_flag(Key::Fixed, true);
        wall.set_numbers(
            &[Key::X, Key::Y, Key::Width, Key::Height],
            &[at.x, at.y, extent.x, extent.y],
        );
        // The scene's defaults give a wall its material, but must not turn it or carry it away.
        wall.set_numbers(&[Key::Angle, Key::Vx, Key::Vy, Key::Spin], &[0.0; 4]);
        for key in [Key::Restitution, Key::Friction] {
            if let Some(value) = fields.number(key) {
                wall.set_number(key, value);
            }
        }
        walls.push(wall);
    }
    walls
}
