//! Korokoro in the browser.
//!
//! Nothing here is public: the modules in `js/` import it as `#wasm` and are the API.
//!
//! A panic may cost the caller its world, so every export returns a `Result` for what a
//! caller can get wrong, and calls JavaScript only while it holds no borrow.

mod bindings;
mod draw;
mod geometry;
mod presets;
mod view;

use wasm_bindgen::prelude::*;

#[cfg(test)]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

#[wasm_bindgen]
extern "C" {
    /// The page's clock, in milliseconds.
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}
