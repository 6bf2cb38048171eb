//! The engine's half of a view: its clock, its place in the frame loop, and what it draws with.

mod clock;
mod frame_loop;

use crate::bindings::WorldCell;
use crate::draw::{Drawing, Motion, Page, Trails, Viewport, preview};
use clock::Clock;
use frame_loop::Figure;
use glam::{DAffine2, Vec2};
use korokoro::{Body, BodyId, World};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

/// What the frame loop needs of a view. It outlives a view that is destroyed in mid-frame.
struct Shared {
    world: Rc<RefCell<World>>,
    clock: RefCell<Clock>,
    motion: RefCell<Motion>,
    /// Whether the view has asked for the next frame.
    waiting: Cell<bool>,
}

#[wasm_bindgen]
pub struct Stage {
    shared: Rc<Shared>,
    drawing: Drawing,
}

#[wasm_bindgen]
impl Stage {
    #[wasm_bindgen(constructor)]
    pub fn new(world: &WorldCell, context: CanvasRenderingContext2d) -> Self {
        let shared = Shared {
            world: world.share(),
            clock: RefCell::default(),
            motion: RefCell::default(),
            waiting: Cell::new(false),
        };
        Self { shared: Rc::new(shared), drawing: Drawing::new(context) }
    }

    pub fn request_frame(&self, figure: Figure) {
        frame_loop::request(&self.shared, figure);
    }

    pub fn cancel_frame(&self) {
        frame_loop::cancel(&self.shared);
    }

    /// Shows bodies where they are, not on their way there, until the next step.
    pub fn forget_motion(&self) {
        self.shared.motion.borrow_mut().forget();
    }

    /// Counts no time until the next frame, however late that comes.
    pub fn stop_clock(&self) {
        self.shared.clock.borrow_mut().stop();
        self.forget_motion();
    }

    /// Whether every body is asleep, or fixed and still, and none is held or is a belt.
    pub fn is_at_rest(&self) -> bool {
        let world = self.shared.world.borrow();
        let is_still =
            |body: &Body| body.is_fixed() && body.velocity() == Vec2::ZERO && body.spin() == 0.0;
        let rests =
            |body: &Body| (body.is_asleep() || is_still(body)) && body.surface_speed() == 0.0;
        world.grabbed().is_none() && !world.awaits_time() && world.bodies().all(rests)
    }

    pub fn has_bodies(&self) -> bool {
        self.shared.world.borrow().body_count() > 0
    }

    /// The x, y and angle at which a body is drawn.
    pub fn pose(&self, id: u32) -> Vec<f32> {
        let world = self.shared.world.borrow();
        let motion = self.shared.motion.borrow();
        let blend = motion.blend(&world, self.shared.clock.borrow().between());
        let pose = blend.find(BodyId::from_bits(id)).unwrap_or_default();
        vec![pose.position.x, pose.position.y, pose.angle]
    }

    /// Sets the [`Viewport`] for the drawings to come. `matrix` is in the order of a canvas's.
    pub fn look(&mut self, matrix: &[f64], width: f32, height: f32) {
        let (matrix, size) = (DAffine2::from_cols_slice(matrix), Vec2::new(width, height));
        self.drawing.viewport = Viewport { matrix, size };
    }

    /// Draws the world, and says whether WebGL took part.
    pub fn draw(&mut self, page: &Page, interpolate: bool) -> bool {
        let world = self.shared.world.borrow();
        let motion = self.shared.motion.borrow();
        let between = if interpolate { self.shared.clock.borrow().between() } else { 1.0 };
        self.drawing.draw(page, &motion.blend(&world, between))
    }

    /// Has the forces read from the coming step, or else from the last one.
    pub fn preview_forces(&mut self, wanted: bool) {
        self.drawing.preview = if wanted { preview(&self.shared.world.borrow()) } else { None };
    }

    pub fn forget_colors(&mut self) {
        self.drawing.palette = Default::default();
    }

    pub fn extend_trails(&mut self) {
        self.drawing.trails.extend(&self.shared.world.borrow());
    }

    pub fn remember_trails(&self) -> Vec<u32> {
        Trails::remember(&self.shared.world.borrow())
    }

    pub fn recall_trails(&mut self, time: f64, bits: &[u32]) {
        self.drawing.trails.recall(time, bits);
    }

    pub fn forget_trails(&mut self) {
        self.drawing.trails = Default::default();
    }

    /// Takes hold of a point of a body. A body that has gone in the meantime is simply not held.
    pub fn grab(&self, id: u32, x: f32, y: f32) {
        let _ = self.shared.world.borrow_mut().grab(BodyId::from_bits(id), Vec2::new(x, y));
    }

    pub fn drag_to(&self, x: f32, y: f32) {
        let _ = self.shared.world.borrow_mut().drag_to(Vec2::new(x, y));
    }

    pub fn release(&self) {
        self.shared.world.borrow_mut().release();
    }
}
