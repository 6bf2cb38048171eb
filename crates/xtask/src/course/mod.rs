//! Assembles the course in `www/course` into static pages, one set for each language.

mod blocks;
mod listing;
mod math;
mod page;
mod prose;
mod quote;
mod source;
mod text;

use crate::Result;
use crate::files::{read, read_text, write};
use std::fs;
use std::path::{Path, PathBuf};
use text::Language;

/// The course in one language.
struct Edition<'a> {
    /// The repository.
    root: &'a Path,
    language: Language,
    /// In reading order, from the front page, which is number 0.
    chapters: Vec<Chapter>,
}

/// A file `<number>-<name>.md`: a `# title`, a one-paragraph summary, then the text.
struct Chapter {
    number: usize,
    name: String,
    title: String,
    summary: String,
    markdown: String,
}

/// Writes `course/` into `site`, from the repository at `root`.
pub fn build(root: &Path, site: &Path) -> Result {
    let (source, out) = (root.join("www/course"), site.join("course"));
    for language in [Language::English, Language::Japanese] {
        let files = files_in(&source.join(language.code()), "md")?;
        let chapters = files.iter().enumerate().map(Chapter::read).collect::<Result<_>>()?;
        let edition = Edition { root, language, chapters };
        for (chapter, file) in edition.chapters.iter().zip(&files) {
            let page = edition.page(chapter).map_err(|why| format!("{}: {why}", file.display()))?;
            write(&out.join(format!("{}/{}.html", language.code(), chapter.name)), page)?;
        }
    }
    for (folder, extension) in [("", "html"), ("assets", ""), ("figures", "js")] {
        for file in files_in(&source.join(folder), extension)? {
            write(&out.join(file.strip_prefix(&source)?), read(&file)?)?;
        }
    }
    Ok(())
}

impl Chapter {
    fn read((number, file): (usize, &PathBuf)) -> Result<Self> {
        let text = read_text(file)?.replace("\r\n", "\n");
        let parse = || {
            let (_, name) = file.file_stem()?.to_str()?.split_once('-')?;
            let (title, rest) = text.strip_prefix("# ")?.split_once("\n\n")?;
            let (summary, markdown) = rest.split_once("\n\n")?;
            let [name, title, summary, markdown] = [name, title, summary, markdown].map(Into::into);
            Some(Self { number, name, title, summary, markdown })
        };
        parse().ok_or_else(|| format!("{} needs a title and a summary", file.display()).into())
    }
}

impl Edition<'_> {
    fn read(&self, path: &str) -> Result<String> {
        read_text(&self.root.join("www/course").join(path))
    }

    fn template(&self, name: &str, values: &[(&str, &str)]) -> Result<String> {
        self.language.fill_from(&self.read(&format!("templates/{name}.html"))?, values)
    }
}

/// The files in `folder` whose names end with `ending`, in order of name.
fn files_in(folder: &Path, ending: &str) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).map_err(|why| format!("{}: {why}", folder.display()))?;
    let mut files: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    files.retain(|file| file.is_file() && file.to_string_lossy().ends_with(ending));
    files.sort();
    Ok(files)
}
