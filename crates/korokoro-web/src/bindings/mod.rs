//! Translation between JavaScript and the `korokoro` crate. There is no physics here.
//!
//! This folder is also the whole of `korokoro-web-core`, so it uses nothing else of this crate.

mod formulas;
mod items;
mod queries;
mod readout;
#[cfg(test)]
mod tests;
mod traps;
mod world;

use js_sys::Reflect;
use wasm_bindgen::prelude::*;
pub(crate) use world::WorldCell;

/// A refusal on its way to JavaScript, where it is an `Error` with `field`, `line` and `column`.
pub struct Refusal(korokoro::Error);

pub(crate) type Result<T = ()> = std::result::Result<T, Refusal>;

impl From<korokoro::Error> for Refusal {
    fn from(error: korokoro::Error) -> Self {
        Self(error)
    }
}

impl From<Refusal> for JsValue {
    #[inline(never)]
    fn from(Refusal(error): Refusal) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        let set = |key: &str, value: Self| drop(Reflect::set(&thrown, &key.into(), &value));
        if !error.field().is_empty() {
            set("field", error.field().into());
        }
        if let Some((line, column)) = error.line().zip(error.column()) {
            set("line", line.into());
            set("column", column.into());
        }
        thrown.into()
    }
}
