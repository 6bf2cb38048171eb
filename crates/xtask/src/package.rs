//! The builds in `pkg/`.

use crate::bundle::Bundle;
use crate::{Result, files};
use base64::prelude::*;
use std::fs;
use std::path::{Path, PathBuf};

const BANNER: &str =
    concat!("/*! Korokoro ", env!("CARGO_PKG_VERSION"), " | ", env!("CARGO_PKG_LICENSE"), " */\n");

/// Writes every build into `folder`, from the wasm that trunk has left in `site`.
pub fn write(root: &Path, site: &Path, folder: &Path) -> Result {
    let take = |package, name, specifier| Build::take(root, site, package, name, specifier);
    let whole = take("korokoro-web", "korokoro", "korokoro")?;
    let core = take("korokoro-web-core", "core", "korokoro/core")?;
    let tiny2d = take("korokoro-web-tiny2d", "Tiny2D", "korokoro/Tiny2D.js")?;
    let save =
        |name: &str, code: String| files::write(&folder.join(name), BANNER.to_owned() + &code);

    for build in [&whole, &core] {
        let (name, entry) = (build.name, format!("{}.js", build.name));
        files::write(&folder.join(format!("{name}.wasm")), &build.wasm)?;
        save(&entry, build.bundle(&[&entry], Wasm::Beside)?.module())?;
        let inlined = build.bundle(&[&entry], Wasm::Inlined)?;
        save(&format!("{name}.inline.js"), inlined.module())?;
        if name == whole.name {
            save("korokoro.standalone.js", inlined.script("(globalThis.Korokoro={})"))?;
        }
    }
    let script = tiny2d.bundle(&["tiny2d-start.js", "tiny2d.js"], Wasm::Inlined)?;
    save("Tiny2D.js", script.script("globalThis"))
}

/// Where a script finds its wasm.
enum Wasm {
    Beside,
    Inlined,
}

/// What wasm-bindgen and wasm-opt made of one crate.
struct Build {
    /// Of its files in `pkg/`.
    name: &'static str,
    /// What a program imports it as.
    specifier: &'static str,
    wasm: Vec<u8>,
    glue: String,
    sources: PathBuf,
}

impl Build {
    /// Moves trunk's output from the site to `target/bindings`, where `tsc` finds its types.
    fn take(
        root: &Path,
        site: &Path,
        package: &str,
        name: &'static str,
        specifier: &'static str,
    ) -> Result<Self> {
        let take = |ending: &str| -> Result<Vec<u8>> {
            let file = format!("{package}{ending}");
            let contents = files::read(&site.join(&file))?;
            files::write(&root.join("target/bindings").join(&file), &contents)?;
            fs::remove_file(site.join(&file))?;
            Ok(contents)
        };
        take(".d.ts")?;
        let (wasm, glue) = (take("_bg.wasm")?, String::from_utf8(take(".js")?)?);
        Ok(Self { name, specifier, wasm, glue, sources: root.join("crates/korokoro-web/js") })
    }

    fn bundle(&self, entries: &[&str], wasm: Wasm) -> Result<Bundle> {
        Bundle::of(entries, &|name| match name {
            "#wasm" | "#tiny2d-wasm" => Ok(self.glue.clone()),
            "wasm-source.js" => Ok(self.wasm_source(&wasm)),
            _ => files::read_text(&self.sources.join(name)),
        })
    }

    /// What stands in for `js/wasm-source.js`.
    fn wasm_source(&self, wasm: &Wasm) -> String {
        let Self { name, specifier, .. } = self;
        let (inlined, url) = match wasm {
            Wasm::Beside => {
                ("null".into(), format!(r#"() => new URL("./{name}.wasm", import.meta.url)"#))
            }
            Wasm::Inlined => {
                (format!(r#""{}""#, BASE64_STANDARD.encode(&self.wasm)), "null".into())
            }
        };
        format!(
            r#"export const inlinedWasm = {inlined}; export const wasmUrl = {url};
               export const build = {{ name: "{name}", specifier: "{specifier}" }};"#
        )
    }
}
