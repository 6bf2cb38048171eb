//! Assembles `pkg/` and the site from the engine that trunk has compiled.
//!
//! - `cargo run -p xtask -- pkg` writes `pkg/` alone.
//! - `cargo run -p xtask -- course` writes `dist/course/` alone.
//! - `cargo run -p xtask -- site` is trunk's hook: it completes the folder that trunk has staged.

mod bundle;
mod course;
mod files;
mod package;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Tells the hook that only `pkg/` is wanted, and where.
const PACKAGE_ONLY: &str = "KOROKORO_PACKAGE_ONLY";

fn main() -> ExitCode {
    let outcome = match env::args().nth(1).as_deref() {
        Some("pkg") => package_only(),
        Some("course") => root().and_then(|root| course::build(&root, &root.join("dist"))),
        Some("site") => site(),
        _ => Err("usage: cargo run -p xtask -- pkg|course".into()),
    };
    if let Err(error) = &outcome {
        eprintln!("error: {error}");
    }
    ExitCode::from(u8::from(outcome.is_err()))
}

/// The checkout. Found at run time, as several checkouts may share one compiled xtask.
fn root() -> Result<PathBuf> {
    let folder = env::var("CARGO_MANIFEST_DIR").map_err(|_| "start xtask with `cargo run`")?;
    Ok(Path::new(&folder).join("../..").canonicalize()?)
}

/// Trunk compiles the engine here too: it knows where to get wasm-bindgen and wasm-opt.
fn package_only() -> Result {
    let root = root()?;
    fs::create_dir_all(root.join("target"))?;
    let status = Command::new("trunk")
        .args(["build", "--dist", "target/engine"])
        .env(PACKAGE_ONLY, root.join("pkg"))
        .current_dir(&root)
        .status()
        .map_err(|error| format!("cannot run trunk ({error}); run `cargo install trunk`"))?;
    if status.success() { Ok(()) } else { Err("trunk could not build the engine".into()) }
}

fn site() -> Result {
    let root = root()?;
    let site = PathBuf::from(env::var("TRUNK_STAGING_DIR").map_err(|_| "run `trunk build`")?);
    if let Some(folder) = env::var_os(PACKAGE_ONLY) {
        return package::write(&root, &site, Path::new(&folder));
    }
    package::write(&root, &site, &site.join("pkg"))?;
    for folder in ["playground", "labs", "games"] {
        if root.join("www").join(folder).exists() {
            files::copy_folder(&root.join("www").join(folder), &site.join(folder))?;
        }
    }
    files::write(&site.join("browser-check.js"), files::read(&root.join("www/browser-check.js"))?)?;
    course::build(&root, &site)
}
