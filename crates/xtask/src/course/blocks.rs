//! The parts of a chapter that come from other files: figures, examples and quoted Rust.

use super::listing::listing;
use super::text::escape;
use super::{Edition, math, quote};
use crate::Result;
use crate::files::read_text;

impl Edition<'_> {
    /// A live figure: the markup in `figures/<name>.html`, run by `figures/<script>.js`.
    pub fn figure(&self, name: &str, script: &str, number: &str, caption: &str) -> Result<String> {
        let (html_file, js_file) = (format!("figures/{name}.html"), format!("figures/{script}.js"));
        let html = self.language.fill(&self.read(&html_file)?, |blank| self.scene(blank))?;
        let has_scene = html.contains("application/json") || html.contains(" preset=");
        let kind = if has_scene { "simulation" } else { "diagram" };
        let markup = math::in_html(&html)?;
        let source = self.source(name, kind, &markup, &self.read(&js_file)?)?;
        let labelled = format!("<korokoro-world aria-label=\"{}\"", escape(caption));
        self.template(
            "figure",
            &[
                ("name", name),
                ("script", script),
                ("kind", kind),
                (
                    "tools",
                    &if has_scene { self.template("transport", &[])? } else { String::new() },
                ),
                ("number", number),
                ("caption", &escape(caption)),
                ("markup", &markup.replace("<korokoro-world", &labelled)),
                ("source", &source),
            ],
        )
    }

    /// Fills `{{scene <name>}}` with `scenes/<name>.json`. Any fields after the name, such as
    /// `"model": "dart"`, are added to it.
    fn scene(&self, blank: &str) -> Result<String> {
        let words = blank.strip_prefix("scene ").ok_or(format!("\"{blank}\" names no scene"))?;
        let (name, opening) = match words.split_once(' ') {
            Some((name, fields)) => (name, format!("{{\n  {fields},")),
            None => (words, "{".to_owned()),
        };
        let json = self.read(&format!("scenes/{name}.json"))?.replacen('{', &opening, 1);
        Ok(format!("<script type=\"application/json\">{}</script>", json.trim_end()))
    }

    /// The page in `examples/<name>.html`, in an editor.
    pub fn example(&self, name: &str, caption: &str) -> Result<String> {
        let code = self.language.fill_from(&self.read(&format!("examples/{name}.html"))?, &[])?;
        let rows = code.lines().count().clamp(4, 30).to_string();
        let code = escape(code.trim_end());
        let caption = escape(caption);
        self.template(
            "example",
            &[("name", name), ("caption", &caption), ("rows", &rows), ("code", &code)],
        )
    }

    /// The item called `name` in a file of the engine.
    pub fn quote(&self, file: &str, name: &str) -> Result<String> {
        let path = format!("crates/korokoro/src/{file}");
        let item = quote::item(&read_text(&self.root.join(&path))?, name)
            .map_err(|cause| format!("cannot quote {path}: {cause}"))?;
        Ok(listing(&path, &item))
    }
}
