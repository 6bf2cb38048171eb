//! The one `requestAnimationFrame` loop that serves every view in the page. It runs only while
//! some view has asked for a frame, and holds a view only for that long.

use super::Shared;
use crate::now;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen::prelude::*;

/// Milliseconds of one frame after which a view takes no further step, so that a slow world
/// leaves the page time to answer its reader.
const STEP_BUDGET: f64 = 12.0;

#[wasm_bindgen]
extern "C" {
    /// The JavaScript side of a view. Its methods may do anything to any world or view, so no
    /// borrow may be held while they run.
    #[derive(Clone)]
    pub type Figure;
    /// Simulated seconds for each real one: zero while paused or out of sight.
    #[wasm_bindgen(method)]
    fn rate(this: &Figure) -> f64;
    /// Steps the world and delivers its events.
    #[wasm_bindgen(method)]
    fn step(this: &Figure);
    /// Draws.
    #[wasm_bindgen(method)]
    fn frame(this: &Figure, seconds: f64, steps: u32, step_time: f64);

    #[wasm_bindgen(js_name = requestAnimationFrame)]
    fn request_animation_frame(callback: &Closure<dyn Fn(f64)>) -> f64;
    #[wasm_bindgen(js_name = cancelAnimationFrame)]
    fn cancel_animation_frame(request: f64);
}

thread_local! {
    static WAITING: RefCell<Vec<(Rc<Shared>, Figure)>> = const { RefCell::new(Vec::new()) };
    /// What the browser gave for the frame that they wait for.
    static REQUEST: Cell<f64> = const { Cell::new(0.0) };
    static ON_FRAME: Closure<dyn Fn(f64)> = Closure::new(on_frame);
}

/// Serves a view in the next frame, once however often it asks.
pub(super) fn request(view: &Rc<Shared>, figure: Figure) {
    if view.waiting.replace(true) {
        return;
    }
    let is_first = WAITING.with_borrow_mut(|waiting| {
        waiting.push((Rc::clone(view), figure));
        waiting.len() == 1
    });
    if is_first {
        REQUEST.set(ON_FRAME.with(request_animation_frame));
    }
}

/// Lets go of a view at once: in a hidden tab the next frame may never come.
pub(super) fn cancel(view: &Rc<Shared>) {
    view.waiting.set(false);
    WAITING.with_borrow_mut(|waiting| {
        let Some(index) = waiting.iter().position(|(other, _)| Rc::ptr_eq(other, view)) else {
            return;
        };
        waiting.remove(index);
        if waiting.is_empty() {
            cancel_animation_frame(REQUEST.get());
        }
    });
}

fn on_frame(time: f64) {
    let mut due = Vec::new();
    // Every view steps before any draws, so that those which show one world agree. The second
    // round is for views whose worlds were changed by the first: they need not wait a frame.
    for round in 0..2 {
        let asking = WAITING.take();
        if round > 0 && !asking.is_empty() {
            cancel_animation_frame(REQUEST.get());
        }
        for (view, figure) in asking {
            let progress = advance(&view, &figure, time);
            due.push((view, figure, progress));
        }
    }
    for (view, figure, Progress { seconds, steps, step_time }) in due {
        if view.waiting.replace(false) {
            figure.frame(seconds, steps, step_time);
        }
        if !view.waiting.get() {
            view.clock.borrow_mut().stop();
        }
    }
}

/// What one frame did for one view.
struct Progress {
    seconds: f64,
    steps: u32,
    /// Milliseconds.
    step_time: f64,
}

fn advance(view: &Shared, figure: &Figure, time: f64) -> Progress {
    let seconds = view.clock.borrow_mut().tick(time);
    let mut progress = Progress { seconds, steps: 0, step_time: 0.0 };
    let rate = figure.rate();
    if rate == 0.0 {
        view.motion.borrow_mut().forget();
        return progress;
    }
    let time_step = view.world.borrow().time_step();
    view.clock.borrow_mut().pass(seconds, rate / time_step);
    let began = now();
    while progress.step_time < STEP_BUDGET
        && figure.rate() > 0.0
        && view.clock.borrow_mut().take_step()
    {
        view.motion.borrow_mut().remember(&view.world.borrow());
        figure.step();
        progress.steps += 1;
        progress.step_time = now() - began;
    }
    progress
}
