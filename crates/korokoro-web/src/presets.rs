//! The built-in scenes, as text.

use korokoro::presets;
use wasm_bindgen::prelude::*;

/// The name of the built-in scene at `index`, or nothing past the last.
#[wasm_bindgen]
pub fn preset_name(index: usize) -> Option<String> {
    presets::names().nth(index).map(String::from)
}

/// The JSON of the built-in scene called `name`.
#[wasm_bindgen]
pub fn preset_json(name: &str) -> Option<String> {
    presets::json(name)
}
