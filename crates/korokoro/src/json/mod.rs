//! JSON as people save and type it. This layer knows nothing of scenes.
//!
//! The tokeniser is written here for its size. Gzipped in a wasm module, `jsonc-parser`'s scanner
//! measures 7.7 kB, and `serde_json`, which refuses the comments that scenes may have, 9.7 kB.

mod cursor;
mod diagnose;
mod encoding;
pub(crate) mod number;
mod walk;

use crate::error::{Error, ErrorKind};
pub(crate) use cursor::{Cursor, Token};
pub(crate) use diagnose::{ascii_twin, suggestion};
pub(crate) use encoding::{check_size, decode, not_text};

fn syntax(sentence: &[&str]) -> Error {
    Error::new(ErrorKind::Syntax, sentence)
}

/// Appends `text` as a JSON string.
pub(crate) fn write_string(out: &mut String, text: &str) {
    out.push('"');
    for character in text.chars() {
        match character {
            '"' => out.push_str("\\\""),
            '\\' => out.push_str("\\\\"),
            '\n' => out.push_str("\\n"),
            // Written plainly, the replacement character would look like a damaged file.
            '\0'..' ' | char::REPLACEMENT_CHARACTER => {
                out.push_str("\\u");
                for shift in [12, 8, 4, 0] {
                    out.push(b"0123456789abcdef"[(character as usize >> shift) & 15].into());
                }
            }
            _ => out.push(character),
        }
    }
    out.push('"');
}

/// Quotes a user's text for a message, cut short if it is long.
pub(crate) fn quote(text: &str) -> String {
    let mut out = String::new();
    let shown = shorten(text);
    write_string(&mut out, shown);
    if shown.len() < text.len() {
        out.push('…');
    }
    out
}

fn shorten(text: &str) -> &str {
    slice(text, 0, text.floor_char_boundary(80))
}

/// `&text[start..end]`, without the code that would describe a bad range.
pub(crate) fn slice(text: &str, start: usize, end: usize) -> &str {
    text.get(start..end).unwrap_or_default()
}
