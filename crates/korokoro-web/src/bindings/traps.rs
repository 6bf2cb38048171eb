//! What is left to do after a trap, which is how wasm ends a call that panics or runs out of memory.
//!
//! A trap runs no destructors, so whatever the call had borrowed stays borrowed. `js/traps.js`
//! catches it, and uses what is here to name the cause and to get the world back or let it go.

use super::world::{SnapshotCell, WorldCell};
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{mem, panic};
use wasm_bindgen::prelude::*;

static OUT_OF_MEMORY: AtomicBool = AtomicBool::new(false);

/// The usual allocator, which also notes a refusal: the trap that follows does not say why.
struct TrackingAllocator;

#[global_allocator]
static ALLOCATOR: TrackingAllocator = TrackingAllocator;

fn noted(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        OUT_OF_MEMORY.store(true, Relaxed);
    }
    block
}

// SAFETY: every call goes to `System` unchanged.
unsafe impl GlobalAlloc for TrackingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        noted(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        noted(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        noted(unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}

/// Logs panics, from the start. A list that outgrows 2 GB panics before it asks for the memory.
#[wasm_bindgen(start)]
fn watch_panics() {
    panic::set_hook(Box::new(|info| match info.payload().downcast_ref::<&str>() {
        Some(&"capacity overflow") => OUT_OF_MEMORY.store(true, Relaxed),
        _ => console_error_panic_hook::hook(info),
    }));
}

/// Whether memory has run out since this was last asked.
#[wasm_bindgen]
pub fn ran_out_of_memory() -> bool {
    OUT_OF_MEMORY.swap(false, Relaxed)
}

#[wasm_bindgen]
impl WorldCell {
    /// Ends the borrow of a trapped call that was only reading the world. Returns false if it was
    /// changing the world, which is then fit only for `abandon`.
    pub fn recover(&self) -> bool {
        let world = self.share();
        let is_whole = world.try_borrow().is_ok();
        if is_whole {
            // SAFETY: the only borrow was the trapped call's, which will never go on. The world
            // moves to a new cell in the same place.
            unsafe { Rc::as_ptr(&world).cast_mut().write(RefCell::new(world.as_ptr().read())) }
        }
        is_whole
    }

    /// Gives the world's memory back in place of `free`, which refuses a cell that a trapped call
    /// still holds. Call it once. Only the cell's own few bytes are lost.
    pub fn abandon(&self) {
        let world = self.share();
        mem::forget(world.try_borrow_mut());
        // SAFETY: the cell is now borrowed for good, so nothing can reach the world; and one count
        // of the `Rc` is never given up, so nothing drops it again.
        unsafe { world.as_ptr().drop_in_place() };
        mem::forget(world);
    }
}

#[wasm_bindgen]
impl SnapshotCell {
    /// Gives the snapshot's memory back in place of `free`, after a trap while it was being restored.
    pub fn abandon(&self) {
        // SAFETY: the only borrow was the trapped call's, which will never go on.
        drop(unsafe { self.0.as_ptr().replace(None) });
    }
}
