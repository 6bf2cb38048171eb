//! Draws a world on a canvas, in CSS pixels.

mod bodies;
mod brush;
mod color;
mod gpu;
mod joints;
mod motion;
mod overlays;
mod sprite;
mod trails;
mod viewport;

use brush::Brush;
use color::{Palette, Theme};
use korokoro::{Model, World};
use motion::Blend;
pub use motion::Motion;
use sprite::Sprite;
pub use trails::Trails;
pub use viewport::Viewport;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlImageElement};

#[wasm_bindgen]
extern "C" {
    /// What only the page can know, and its painter. Its methods run none of the user's code.
    pub type Page;
    /// A CSS colour as 0xRRGGBBAA, if it is one.
    #[wasm_bindgen(method)]
    fn rgba(this: &Page, css: &str) -> Option<u32>;
    /// The theme's colour of this name.
    #[wasm_bindgen(method)]
    fn themed(this: &Page, name: &str) -> u32;
    /// The picture at a URL, once it has loaded.
    #[wasm_bindgen(method)]
    fn picture(this: &Page, url: &str) -> Option<HtmlImageElement>;
    /// Draws arrows in the context's colour and width: x and y of a tail, then of a tip, for each.
    #[wasm_bindgen(method)]
    fn arrows(this: &Page, ends: &[f32], head: f32);
    /// Writes a body's label about a pixel, in the context's colour.
    #[wasm_bindgen(method)]
    fn label(this: &Page, text: &str, x: f32, y: f32, size: f32, halo: bool);
}

#[derive(Debug, Clone, Copy)]
pub struct Overlays {
    pub velocity: bool,
    pub contacts: bool,
}

/// What a view keeps from one drawing to the next.
pub struct Drawing {
    pub viewport: Viewport,
    pub palette: Palette,
    pub trails: Trails,
    brush: Brush,
}

/// What every part of one drawing needs.
struct Frame<'a> {
    page: &'a Page,
    brush: &'a Brush,
    viewport: Viewport,
    theme: Theme,
    world: &'a World,
    blend: &'a Blend<'a>,
}

impl Drawing {
    pub fn new(context: CanvasRenderingContext2d) -> Self {
        Self {
            viewport: Viewport::default(),
            palette: Palette::default(),
            trails: Trails::default(),
            brush: Brush(context),
        }
    }

    /// Draws from the back to the front, and says whether WebGL took part.
    pub fn draw(&mut self, page: &Page, blend: &Blend<'_>, overlays: Overlays) -> bool {
        let Self { viewport, palette, trails, brush } = self;
        let world = blend.world;
        let theme = palette.theme(page);
        let frame = Frame { page, brush, viewport: *viewport, theme, world, blend };
        let mut used_gpu = false;
        let mut labelled = Vec::new();
        for fixed in [true, false] {
            let sprites = frame.sprites(fixed, palette);
            labelled.extend(sprites.iter().filter(|sprite| sprite.body.label().is_some()).copied());
            used_gpu |= frame.bodies(sprites);
            if fixed {
                frame.trails(trails, palette);
                frame.links();
            }
        }
        frame.pins();
        if overlays.contacts {
            frame.contacts();
        }
        if overlays.velocity {
            frame.velocities();
        }
        labelled.iter().for_each(|sprite| frame.label(sprite));
        used_gpu
    }
}

impl<'a> Frame<'a> {
    /// Finds the sprites of the fixed or the moving bodies that are in sight.
    fn sprites(&self, fixed: bool, palette: &mut Palette) -> Vec<Sprite<'a>> {
        // The classic models know nothing of spin.
        let spins = self.world.model() == Model::Rigid;
        let mut sprites = Vec::with_capacity(self.world.body_count());
        for body in self.world.bodies().filter(|body| body.is_fixed() == fixed) {
            let pose = self.blend.pose(body);
            let Some(mut sprite) = Sprite::new(body, pose, &self.viewport, &self.theme) else {
                continue;
            };
            if let Some(color) = body.color().and_then(|css| palette.look_up(self.page, css)) {
                sprite.paint.color = color;
            }
            sprite.marked &= spins;
            sprite.elaborate |= body.image().is_some() && self.picture_of(body).is_some();
            sprites.push(sprite);
        }
        sprites
    }
}
