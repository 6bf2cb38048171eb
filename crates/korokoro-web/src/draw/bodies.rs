//! Draws bodies with Canvas 2D, as many to a path as share a paint.

use super::color::{Palette, Rgba};
use super::outline::HOOP;
use super::sprite::{Finish, Paint, Sprite};
use super::{Frame, gpu};
use glam::Vec2;
use korokoro::{Body, Shape};
use std::f64::consts::PI;
use web_sys::HtmlImageElement;

/// From this many plain sprites, WebGL draws them.
const GPU_CROWD: usize = 2000;
/// From this many, sprites are grouped by colour, at the price of their order.
const GROUPED_CROWD: usize = 200;
/// A longer path takes the browser longer to fill than it saves.
const LONGEST_RUN: usize = 64;
/// In a crowd, a circle of at most this radius in the screen's pixels is a speck. It is drawn as
/// a square of its own area, which looks much the same at that size and costs far less.
const SPECK: f32 = 2.0;

impl Frame<'_> {
    /// Draws sprites, later ones over earlier, and says whether WebGL took part.
    pub fn bodies(&self, mut sprites: Vec<Sprite>, palette: &mut Palette) -> bool {
        let plain = sprites.iter().filter(|sprite| sprite.is_plain()).count();
        let used_gpu = plain >= GPU_CROWD && gpu::draw(self.brush, &sprites, self.viewport.size);
        if used_gpu {
            sprites.retain(|sprite| !sprite.is_plain());
        }
        if sprites.len() >= GROUPED_CROWD {
            group_by_paint(&mut sprites);
        }
        if plain >= GPU_CROWD {
            self.take_specks(&mut sprites);
        }
        let mut start = 0;
        for (index, sprite) in sprites.iter().enumerate() {
            let picture = if sprite.elaborate { self.picture_of(sprite.body) } else { None };
            let is_alone = picture.is_some() || (sprite.elaborate && is_intricate(sprite));
            if is_alone || sprite.paint != sprites[start].paint || index - start == LONGEST_RUN {
                self.run(&sprites[start..index]);
                start = index;
            }
            if let Some(picture) = picture {
                self.stretch(&picture, sprite);
            } else if is_alone {
                self.intricate(sprite, palette);
            }
            start += usize::from(is_alone);
        }
        self.run(&sprites[start..]);
        used_gpu
    }

    /// Draws a sprite that [cannot share a path](is_intricate).
    fn intricate(&self, sprite: &Sprite, palette: &mut Palette) {
        let (body, mut parts) = (sprite.body, self.parts(sprite, palette));
        let is_sensor = |part: &Sprite| part.paint.finish == Finish::Sensor;
        let mut usual = parts.clone();
        // A sensor senses from every side, and carries nothing along.
        usual.retain(|part| body.one_way().is_none() || is_sensor(part));
        parts.retain(|part| !is_sensor(part));
        if sprite.shape.parts().is_empty() {
            self.run(&usual);
        } else {
            self.compound(sprite, &usual);
        }
        // A ring looks the same at any angle, so one that turns has a bead.
        if let Shape::Track(track) = sprite.shape
            && track.is_closed()
            && track.points().is_empty()
            && body.spin() != 0.0
        {
            let radius = (track.length() / (2.0 * PI)) as f32;
            self.brush.begin();
            self.brush.circle(self.viewport.point(sprite.pose.to_world(Vec2::X * radius)), 4.0);
            self.brush.fill(sprite.paint.color);
        }
        if !parts.is_empty() && body.one_way().is_some() {
            self.one_way(sprite, &parts);
        }
        if !parts.is_empty() && body.surface_speed() != 0.0 {
            self.belt(sprite, &parts);
        }
    }

    /// Draws the specks, and leaves the other sprites.
    fn take_specks(&self, sprites: &mut Vec<Sprite>) {
        let context = &self.brush.0;
        let Some(canvas) = context.canvas() else { return };
        let largest = SPECK * self.viewport.size.x / canvas.width() as f32;
        let mut color = None;
        sprites.retain(|sprite| {
            if !(sprite.round && sprite.half.x <= largest && sprite.is_plain()) {
                return true;
            }
            if color.replace(sprite.paint.color) != Some(sprite.paint.color) {
                self.brush.set_fill(sprite.paint.color);
            }
            let side = f64::from(sprite.half.x) * PI.sqrt();
            let (x, y) = (f64::from(sprite.center.x), f64::from(sprite.center.y));
            context.fill_rect(x - side / 2.0, y - side / 2.0, side, side);
            false
        });
    }

    #[inline(never)]
    fn run(&self, sprites: &[Sprite]) {
        let Some(&Sprite { paint: Paint { color, finish }, .. }) = sprites.first() else { return };
        let brush = self.brush;
        brush.begin();
        sprites.iter().for_each(|sprite| self.outline(sprite));
        match finish {
            Finish::Flat => brush.fill(color),
            Finish::Rimmed => {
                brush.fill(color);
                brush.stroke(color.rim(), 1.0);
            }
            Finish::Sensor => {
                // Filling a track would join its ends.
                if !matches!(sprites[0].shape, Shape::Track(_)) {
                    brush.fill(color.faded(0.15));
                }
                brush.stroke_dashed(color, 1.5);
            }
            Finish::Line => brush.stroke(color, 2.5),
        }
        self.spin_marks(sprites, color);
    }

    /// A dot on each of the sprites that is marked.
    pub fn spin_marks(&self, sprites: &[Sprite], color: Rgba) {
        let brush = self.brush;
        if sprites.iter().any(|sprite| sprite.marked) {
            brush.begin();
            for sprite in sprites.iter().filter(|sprite| sprite.marked) {
                let (out, size) =
                    if sprite.hollow { (1.0 - HOOP / 2.0, 0.3 * HOOP) } else { (0.6, 0.16) };
                brush.circle(sprite.at(Vec2::X * out * sprite.half.x), size * sprite.half.x);
            }
            brush.fill(color.mark());
        }
    }

    /// A body's picture, if it has one that has loaded.
    pub fn picture_of(&self, body: &Body) -> Option<HtmlImageElement> {
        self.page.picture(body.image()?)
    }

    /// Draws a picture over the box around a body's shape.
    fn stretch(&self, picture: &HtmlImageElement, Sprite { center, axis, half, .. }: &Sprite) {
        let context = &self.brush.0;
        let (center, axis, half) = (center.as_dvec2(), axis.as_dvec2(), half.as_dvec2());
        context.save();
        let _ = context.transform(axis.x, axis.y, -axis.y, axis.x, center.x, center.y);
        let _ = context.draw_image_with_html_image_element_and_dw_and_dh(
            picture,
            -half.x,
            -half.y,
            2.0 * half.x,
            2.0 * half.y,
        );
        context.restore();
    }
}

/// Whether it is a compound, a one-way body, a belt, or a track that is a sensor or turns.
fn is_intricate(Sprite { body, shape, .. }: &Sprite) -> bool {
    let is_track = matches!(shape, Shape::Track(_));
    !shape.parts().is_empty()
        || body.one_way().is_some()
        || body.surface_speed() != 0.0
        || (is_track && (body.is_sensor() || body.spin() != 0.0))
}

/// A counting sort on a hash of the paint: stable, and in time proportional to the count.
fn group_by_paint(sprites: &mut [Sprite]) {
    let group = |Sprite { paint, .. }: &Sprite| {
        ((paint.color.0 ^ paint.finish as u32).wrapping_mul(0x9e37_79b1) >> 24) as usize
    };
    let mut next = [0; 256];
    sprites.iter().for_each(|sprite| next[group(sprite)] += 1);
    let mut total = 0;
    for start in &mut next {
        total += std::mem::replace(start, total);
    }
    let unsorted = sprites.to_vec();
    for sprite in &unsorted {
        sprites[next[group(sprite)]] = *sprite;
        next[group(sprite)] += 1;
    }
}
