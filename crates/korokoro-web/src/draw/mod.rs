//! Draws a world on a canvas, in CSS pixels.

mod bodies;
mod brush;
mod color;
mod compounds;
mod edges;
mod forces;
mod gears;
mod gpu;
mod joints;
mod marks;
mod motion;
mod outline;
mod overlays;
mod ropes;
mod springs;
mod sprite;
mod strobe;
mod surfaces;
mod trails;
mod viewport;

use brush::Brush;
use color::{Palette, Rgba, Theme};
pub use forces::preview;
use gears::Gears;
use glam::Vec2;
use korokoro::{Body, Model, World};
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
    /// Hints at the uniform fields, as they point on the canvas.
    #[wasm_bindgen(method)]
    fn fields(this: &Page, electric_x: f32, electric_y: f32, inward: f32, wind_x: f32, wind_y: f32);
    /// Notes a force, to be drawn last: `Reading` in js/view/free-body.js lists the numbers.
    #[wasm_bindgen(method)]
    fn force(this: &Page, body: u32, kind: &str, numbers: &[f32]);
    /// Whether the view shows the overlay of this name.
    #[wasm_bindgen(method)]
    fn shows(this: &Page, overlay: &str) -> bool;
}

/// What a view keeps from one drawing to the next.
pub struct Drawing {
    pub viewport: Viewport,
    pub palette: Palette,
    pub trails: Trails,
    /// What the forces are read from, while the last step cannot tell them.
    pub preview: Option<World>,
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
    gears: Gears,
}

impl Drawing {
    pub fn new(context: CanvasRenderingContext2d) -> Self {
        Self {
            viewport: Viewport::default(),
            palette: Palette::default(),
            trails: Trails::default(),
            preview: None,
            brush: Brush(context),
        }
    }

    /// Draws from the back to the front, and says whether WebGL took part.
    pub fn draw(&mut self, page: &Page, blend: &Blend<'_>) -> bool {
        let Self { viewport, palette, trails, preview, brush } = self;
        let (world, theme, gears) = (blend.world, palette.theme(page), Gears::new(blend));
        let frame = Frame { page, brush, viewport: *viewport, theme, world, blend, gears };
        let (shows_forces, mut marked) = (page.shows("forces"), Marked::default());

        frame.fields();
        let fixed = frame.sprites(true, palette, &mut marked);
        let mut used_gpu = frame.bodies(fixed, palette);
        if page.shows("trails") {
            frame.trails(trails, palette);
        }
        if page.shows("strobe") {
            frame.strobe(trails, palette);
        }
        let break_marks = frame.links();
        let mut moving = frame.sprites(false, palette, &mut marked);
        let subjects =
            if shows_forces { forces::subjects(world, &mut moving, &theme) } else { Vec::new() };
        used_gpu |= frame.bodies(moving, palette);
        marked.fluids.iter().for_each(|sprite| frame.fluid(sprite, palette));
        frame.pins(break_marks);
        if page.shows("contacts") {
            frame.contacts();
        }
        if page.shows("velocity") {
            frame.velocities();
        }
        if shows_forces {
            frame.forces(preview.as_ref().unwrap_or(world), &subjects);
        }
        frame.charges(&marked.charged, shows_forces);
        marked.labelled.iter().for_each(|sprite| frame.label(sprite, shows_forces));
        if page.shows("centerOfMass") {
            frame.center_of_mass();
        }
        used_gpu
    }
}

/// The sprites that have something drawn later, over all the bodies.
#[derive(Default)]
struct Marked<'a> {
    fluids: Vec<Sprite<'a>>,
    charged: Vec<Sprite<'a>>,
    labelled: Vec<Sprite<'a>>,
}

impl<'a> Frame<'a> {
    /// The direction of gravity on the canvas, or zero.
    fn down(&self) -> Vec2 {
        self.viewport.direction(self.world.gravity().normalize_or_zero())
    }

    fn color_of(&self, body: &Body, palette: &mut Palette) -> Rgba {
        let own = body.color().and_then(|css| palette.look_up(self.page, css));
        own.unwrap_or_else(|| self.theme.body(body))
    }

    /// Finds the sprites of the fixed or the moving bodies that are in sight, but for fluids.
    fn sprites(
        &self,
        fixed: bool,
        palette: &mut Palette,
        marked: &mut Marked<'a>,
    ) -> Vec<Sprite<'a>> {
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
            sprite.elaborate |= self.gears.find(body.id()).is_some();
            if body.label().is_some() {
                marked.labelled.push(self.main_part(&sprite, palette));
            }
            if body.charge() != 0.0 {
                marked.charged.push(self.main_part(&sprite, palette));
            }
            if body.fluid().is_some() {
                marked.fluids.push(sprite);
            }
            // A compound that holds a fluid may have solid parts too.
            if body.fluid().is_none() || !body.shape().parts().is_empty() {
                sprites.push(sprite);
            }
        }
        sprites
    }
}
