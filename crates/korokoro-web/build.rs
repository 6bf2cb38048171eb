//! Settings of the wasm build that must hold whatever `RUSTFLAGS` says. `korokoro-web-core` shares it.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=../korokoro-web/build.rs");
    if !env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        return;
    }
    if !env::var("CARGO_CFG_TARGET_FEATURE").is_ok_and(|list| list.contains("simd128")) {
        println!(
            "cargo::error=SIMD is off, since RUSTFLAGS replaces the flags in .cargo/config.toml; \
             unset it, or add `-C target-feature=+simd128` to it"
        );
    }
    // So that `js/traps.js` can put Rust's stack back after a trap.
    println!("cargo::rustc-link-arg-cdylib=--export=__stack_pointer");
}
