//! What is drawn over the bodies: velocities, contacts and labels.

use super::Frame;
use super::sprite::Sprite;
use glam::Vec2;

/// A velocity's arrow reaches where the body would be after this many seconds.
const LOOK_AHEAD: f32 = 0.2;

/// In pixels: the least and the greatest height of a label that fits inside its body.
const LABEL_SIZES: (f32, f32) = (9.0, 24.0);

impl Frame<'_> {
    pub fn velocities(&self) {
        let brush = self.brush;
        brush.begin();
        for body in self.world.bodies() {
            let tail = self.camera.point(self.blend.center(body));
            let arrow = self.camera.vector(body.velocity() * LOOK_AHEAD);
            let length = arrow.length();
            if length > 2.0 && self.camera.sees(tail, length) {
                let (tip, back) = (tail + arrow, arrow * -(6.0 / length).min(0.5));
                brush.path(&[tail, tip]);
                brush.path(&[tip + back + back.perp() * 0.6, tip, tip + back - back.perp() * 0.6]);
            }
        }
        brush.stroke(self.theme.ink, 1.5);
    }

    /// A dot at each point of contact, on a short stroke along its normal.
    pub fn contacts(&self) {
        let brush = self.brush;
        brush.begin();
        self.world.contacts(|contact| {
            let point = self.camera.point(contact.point);
            if self.camera.sees(point, 8.0) {
                let reach = self.camera.direction(contact.normal) * 5.0;
                brush.path(&[point - reach, point + reach]);
                brush.circle(point, 1.5);
            }
        });
        brush.fill(self.theme.ink);
        brush.stroke(self.theme.ink, 1.2);
    }

    /// Writes a body's label upright: inside it if it fits, and otherwise across it, with a halo.
    pub fn label(&self, sprite: &Sprite) {
        let Some(text) = sprite.body.label() else { return };
        let context = &self.brush.0;
        // In ems, roughly: a full-width character takes three bytes and is nearly twice as wide.
        let width = 0.4 * text.chars().count() as f32 + 0.2 * text.len() as f32;
        let fitting =
            (1.3 * sprite.half.y).min(1.7 * sprite.half.x / width).min(sprite.half.x * 1.1);
        let color = sprite.paint.color;
        let is_inside = fitting >= LABEL_SIZES.0 && sprite.is_solid() && color.0 & 0xff > 0x80;
        let size = if is_inside { fitting.min(LABEL_SIZES.1) } else { 13.0 };
        // Scaling one font saves the browser from parsing a new one for each size.
        let (zoom, Vec2 { x, y }) = (f64::from(size) / 16.0, sprite.center);
        context.save();
        let _ = context.transform(zoom, 0.0, 0.0, zoom, x.into(), y.into());
        if !is_inside {
            self.brush.set_stroke(self.theme.background.faded(0.85), 4.0);
            let _ = context.stroke_text(text, 0.0, 1.0);
        }
        self.brush.set_fill(if is_inside { color.contrast() } else { self.theme.ink });
        let _ = context.fill_text(text, 0.0, 1.0);
        context.restore();
    }
}
