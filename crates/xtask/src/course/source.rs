//! A figure's Source: a whole page, which runs beside `korokoro.standalone.js`.

use super::Edition;
use super::listing::{MODULE, listing};
use crate::Result;

/// What a figure's script stands on, in `assets/`.
const HELPERS: [&str; 3] = ["parts.js", "handles.js", "readout.js"];
/// The script of a figure whose tags do all the work.
const DOES_NOTHING: &str = "export default () => {};";

impl Edition<'_> {
    /// The listing of a page that holds the figure's `markup` and its `script`.
    pub fn source(&self, name: &str, kind: &str, markup: &str, script: &str) -> Result<String> {
        // The course has buttons of its own, and the reader's page has not.
        let markup = match kind {
            "simulation" => markup.replace("<korokoro-world", "<korokoro-world controls"),
            _ => markup.to_owned(),
        };
        let script =
            if script.contains(DOES_NOTHING) { String::new() } else { self.module(script, kind)? };
        let values = [("name", name), ("markup", markup.trim_end()), ("script", &script)];
        Ok(listing(&format!("{name}.html"), &self.template("source", &values)?))
    }

    /// The figure's script and its helpers as one, since a page under `file://` cannot import.
    fn module(&self, script: &str, kind: &str) -> Result<String> {
        let script = script
            .replace("import {", "const {")
            .replace("} from \"../../pkg/korokoro.js\"", "} = Korokoro")
            .replace("/** @type {Figure} */\n", "")
            .replace("export default", "const figure =");
        let mut module = format!("\n{MODULE}\n{script}");
        for file in HELPERS {
            let helper = self.read(&format!("assets/{file}"))?;
            let lines = helper.lines().filter(|line| !line.starts_with("import "));
            let lines: Vec<_> = lines.map(|line| line.trim_start_matches("export ")).collect();
            module += &format!("\n{}\n", lines.join("\n").replace("\n\n\n", "\n\n"));
        }
        let is_diagram = kind == "diagram";
        Ok(module + &format!("\nfigure(await partsOf(document.body, {is_diagram}));\n</script>\n"))
    }
}
