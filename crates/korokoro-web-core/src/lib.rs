//! The wasm of `korokoro/core`: the bindings of `korokoro-web` alone, over the rigid model alone.
//!
//! It is a crate of its own so that cargo keeps it beside the whole engine, not in its place.
// The bindings' tests run in `korokoro-web`.
#![cfg(not(test))]

#[path = "../../korokoro-web/src/bindings/mod.rs"]
mod bindings;
