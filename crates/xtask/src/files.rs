//! File operations whose errors name the file.

use crate::Result;
use std::path::Path;
use std::{fs, io};

fn named<T>(path: &Path, outcome: io::Result<T>) -> Result<T> {
    outcome.map_err(|error| format!("{}: {error}", path.display()).into())
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    named(path, fs::read(path))
}

pub fn read_text(path: &Path) -> Result<String> {
    named(path, fs::read_to_string(path))
}

/// Writes a file, and first the folders that lead to it.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result {
    if let Some(folder) = path.parent() {
        named(folder, fs::create_dir_all(folder))?;
    }
    named(path, fs::write(path, contents))
}

pub fn copy_folder(from: &Path, to: &Path) -> Result {
    for entry in named(from, fs::read_dir(from))? {
        let name = entry?.file_name();
        let (from, to) = (from.join(&name), to.join(&name));
        if from.is_dir() { copy_folder(&from, &to)? } else { write(&to, read(&from)?)? }
    }
    Ok(())
}
