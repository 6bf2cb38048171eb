//! Shows what bodies are made of and what surrounds them: fluids, charges and the uniform fields.

use super::Frame;
use super::color::Palette;
use super::edges::Edge;
use super::sprite::{Finish, Sprite};
use glam::Vec2;

/// In pixels: the least half-width of a body that has room for its sign, and the radius of the
/// badge that holds the sign of any other.
const MIN_SIGNED_SIZE: f32 = 5.0;
const BADGE: f32 = 5.5;
/// Among more charged bodies than this, badges would hide everything.
const MAX_BADGES: usize = 100;

impl Frame<'_> {
    /// Has the page hint at the electric field, the magnetic field and the wind, if there are any.
    pub fn fields(&self) {
        let Self { world, viewport, .. } = self;
        let [electric, wind] = [world.electric().unwrap_or_default(), world.wind()]
            .map(|field| viewport.direction(field));
        // B lies along x × y, which points into the screen unless y points up.
        let inward = world.magnetic().unwrap_or(0.0) * viewport.handedness();
        if electric != Vec2::ZERO || wind != Vec2::ZERO || inward != 0.0 {
            self.page.fields(electric.x, electric.y, inward, wind.x, wind.y);
        }
    }

    /// A tint over whatever is in it. Its highest edge, if that is level, is its surface.
    pub fn fluid(&self, sprite: &Sprite, palette: &mut Palette) {
        let (brush, down, mut parts) = (self.brush, self.down(), self.parts(sprite, palette));
        // A tank's walls are solid parts, and a line or a track holds nothing.
        parts.retain(|part| part.paint.finish == Finish::Sensor && part.shape.area() > 0.0);
        let Some(color) = parts.first().map(|part| part.paint.color) else { return };
        self.tint(&parts, color.faded(0.22));
        let edges = self.edges(&parts);
        let top = edges.iter().fold(f32::MAX, |top, edge| top.min(edge.start.dot(down)));
        let mut has_surface = false;
        for &Edge { start, end, .. } in edges.iter().filter(|edge| edge.is_straight) {
            if down == Vec2::ZERO || start.dot(down).max(end.dot(down)) > top + 1.0 {
                continue;
            }
            if !std::mem::replace(&mut has_surface, true) {
                brush.begin();
            }
            brush.path(&[start, end]);
            // The three shrinking strokes that mark a free surface in a technical drawing.
            let along = (end - start).clamp_length_max(70.0);
            for (depth, reach) in [(5.0, 0.2), (9.5, 0.12), (14.0, 0.04)] {
                let middle = start + along * 0.6 + down * depth;
                brush.path(&[middle - along * reach, middle + along * reach]);
            }
        }
        brush.stroke(color.faded(0.85), 1.5);
    }

    /// An upright + or − on each charged body, or on a badge at its shoulder if a label or
    /// arrows take the room.
    pub fn charges(&self, sprites: &[Sprite], has_arrows: bool) {
        let brush = self.brush;
        for sprite in sprites {
            let half = sprite.half.min_element();
            let is_taken = sprite.body.label().is_some() || (has_arrows && !sprite.body.is_fixed());
            let (center, reach, color) =
                if half >= MIN_SIGNED_SIZE && sprite.is_plain() && !is_taken {
                    (sprite.center, (0.5 * half).min(9.0), sprite.paint.color.contrast())
                } else if sprites.len() <= MAX_BADGES {
                    let center = sprite.center + Vec2::new(0.75, -0.75) * (half + BADGE);
                    brush.begin();
                    brush.circle(center, BADGE);
                    brush.fill(self.theme.background);
                    brush.stroke(self.theme.muted, 1.0);
                    (center, 0.5 * BADGE, self.theme.ink)
                } else {
                    continue;
                };
            brush.begin();
            brush.path(&[center - Vec2::X * reach, center + Vec2::X * reach]);
            if sprite.body.charge() > 0.0 {
                brush.path(&[center - Vec2::Y * reach, center + Vec2::Y * reach]);
            }
            brush.stroke(color, (0.33 * reach).max(1.4));
        }
    }
}
