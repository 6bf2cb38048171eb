//! What is drawn over the bodies: velocities, contacts, the centre of mass and labels.

use super::Frame;
use super::sprite::{Sprite, coarse_chords};
use glam::{DVec2, Vec2};
use korokoro::{Shape, Track};
use std::f32::consts::FRAC_PI_2;

/// A velocity's arrow reaches where the body would be after this many seconds.
const LOOK_AHEAD: f32 = 0.2;
/// In pixels: the length of its head.
const ARROW_HEAD: f32 = 8.0;

/// In pixels: the least and the greatest height of a label that fits inside its body.
const LABEL_SIZES: (f32, f32) = (9.0, 24.0);

impl Frame<'_> {
    pub fn velocities(&self) {
        let mut ends = Vec::new();
        for body in self.world.bodies().filter(|body| body.is_visible()) {
            let tail = self.viewport.point(self.blend.center(body));
            let arrow = self.viewport.vector(body.velocity() * LOOK_AHEAD);
            let length = arrow.length();
            if length > 2.0 && self.viewport.sees(tail, length) {
                ends.extend_from_slice(&[tail.x, tail.y, tail.x + arrow.x, tail.y + arrow.y]);
            }
        }
        self.brush.set_fill(self.theme.ink);
        self.brush.set_stroke(self.theme.ink, 1.5);
        self.page.arrows(&ends, ARROW_HEAD);
    }

    /// A dot at each point of contact, on a short stroke along its normal.
    pub fn contacts(&self) {
        let brush = self.brush;
        brush.begin();
        self.world.contacts(|contact| {
            let point = self.viewport.point(contact.point);
            if self.viewport.sees(point, 8.0) {
                let reach = self.viewport.direction(contact.normal) * 5.0;
                brush.path(&[point - reach, point + reach]);
                brush.circle(point, 1.5);
            }
        });
        brush.fill(self.theme.ink);
        brush.stroke(self.theme.ink, 1.2);
    }

    /// The quartered disc that marks a centre of mass, for the moving bodies as they are drawn.
    pub fn center_of_mass(&self) {
        let (mut moment, mut mass) = (DVec2::ZERO, 0.0);
        for body in self.world.bodies().filter(|body| !body.is_fixed()) {
            moment += self.blend.center(body).as_dvec2() * f64::from(body.mass());
            mass += f64::from(body.mass());
        }
        if mass == 0.0 {
            return;
        }
        let (brush, center) = (self.brush, self.viewport.point((moment / mass).as_vec2()));
        let radius = (self.viewport.size.min_element() / 60.0).clamp(6.0, 9.0);
        brush.begin();
        brush.circle(center, radius);
        brush.stroke(self.theme.background, 4.0);
        brush.fill(self.theme.background);
        brush.stroke(self.theme.ink, 1.5);
        brush.begin();
        for arm in [radius, -radius] {
            brush.move_to(center);
            brush.arc(center, center + Vec2::X * arm, FRAC_PI_2);
        }
        brush.fill(self.theme.ink);
    }

    /// Writes a body's label upright: inside it if it fits, and otherwise across it, with a halo.
    /// It makes way for any arrows of force, which start from the middle.
    pub fn label(&self, sprite: &Sprite, has_arrows: bool) {
        let Some(text) = sprite.body.label() else { return };
        // In ems, roughly: a full-width character takes three bytes and is nearly twice as wide.
        let width = 0.4 * text.chars().count() as f32 + 0.2 * text.len() as f32;
        let fitting =
            (1.3 * sprite.half.y).min(1.7 * sprite.half.x / width).min(sprite.half.x * 1.1);
        let color = sprite.paint.color;
        let is_inside = fitting >= LABEL_SIZES.0 && sprite.is_solid() && color.0 & 0xff > 0x80;
        // In whole pixels, so that the browser has few fonts to prepare.
        let size = if is_inside { fitting.min(LABEL_SIZES.1).round() } else { 13.0 };
        let makes_way = has_arrows && !sprite.body.is_fixed();
        let (size, center) = if makes_way {
            (size.min(15.0), sprite.center - 0.45 * sprite.half.min_element())
        } else if let Shape::Track(track) = sprite.shape
            && !track.is_closed()
        {
            (size, self.viewport.point(sprite.pose.to_world(halfway(track))))
        } else {
            (size, sprite.center)
        };
        let is_on_color = is_inside && !sprite.hollow && !makes_way;
        self.brush.set_fill(if is_on_color { color.contrast() } else { self.theme.ink });
        // Letters look centred a sixteenth of an em below the font's middle.
        self.page.label(text, center.x, center.y + size / 16.0, size, !is_on_color);
    }
}

/// The point of a track that is as far from one end as from the other.
fn halfway(track: &Track) -> Vec2 {
    let (mut left, mut point) = (0.0, Vec2::ZERO);
    coarse_chords(track, &mut |start, end| left += start.distance(end) / 2.0);
    coarse_chords(track, &mut |start, end| {
        if left > 0.0 {
            point = start + (end - start).clamp_length_max(left);
        }
        left -= start.distance(end);
    });
    point
}
