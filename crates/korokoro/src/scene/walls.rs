//! Expands a scene's `walls` into bodies.

use super::View;
use crate::body::EXTRAS;
use crate::fields::{Fields, Key, Value};
use crate::{BodyDef, ShapeType};
use glam::Vec2;

const SIDES: [Key; 4] = [Key::Top, Key::Bottom, Key::Left, Key::Right];
/// The other fields of `walls`, each with the body's field that it sets.
const MATERIAL: [(Key, Key); 3] = [
    (Key::WallRestitution, Key::Restitution),
    (Key::WallFriction, Key::Friction),
    (Key::WallStaticFriction, Key::StaticFriction),
];

/// Thick fixed rectangles just outside the view, which overlap at its corners.
pub(crate) fn walls(given: &Value, view: &View) -> Vec<Fields> {
    let fields = match given {
        Value::Record(fields) => fields,
        Value::Flag(true) => Fields::EMPTY,
        _ => return Vec::new(),
    };
    // `{"bottom": true}` asks for a floor alone, and `{"top": false}` for all but a ceiling.
    let any_side = |value| SIDES.iter().any(|&side| fields.given(side).flag() == Some(value));
    let unnamed = any_side(false) || !any_side(true);

    let size = view.size();
    let (center, thickness) = (view.corner() + size / 2.0, size.max_element() / 8.0);
    let up = if view.is_y_up() { Vec2::Y } else { Vec2::NEG_Y };
    let mut walls = Vec::new();
    for (side, outward) in SIDES.into_iter().zip([up, -up, Vec2::NEG_X, Vec2::X]) {
        if !fields.given(side).flag().unwrap_or(unnamed) {
            continue;
        }
        let at = center + outward * (size + thickness) / 2.0;
        let extent =
            Vec2::select(outward.cmpeq(Vec2::ZERO), size + 2.0 * thickness, Vec2::splat(thickness));
        let wall = BodyDef::rect(extent.x, extent.y).at(at.x, at.y).fixed(true);
        // The scene's defaults give a wall its material, but must not turn it or carry it away.
        let mut wall = wall.angle(0.0).velocity(0.0, 0.0).spin(0.0).0;
        for key in EXTRAS.into_iter().chain([Key::Round, Key::Visible]) {
            if key != Key::StaticFriction && key.belongs_to(ShapeType::Rect as usize) {
                wall.set(key, key.field().default.clone());
            }
        }
        for (given, key) in MATERIAL {
            if let Some(value) = fields.get(given) {
                wall.set(key, value.clone());
            }
        }
        walls.push(wall);
    }
    walls
}
