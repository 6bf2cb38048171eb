//! JSON as people save and type it. This layer knows nothing of scenes.
//!
//! It is written here, not borrowed, for its messages and its size: a general library with error
//! paths would be over a third of the whole WebAssembly module.

mod cursor;
mod diagnose;
mod encoding;
pub(crate) mod number;
mod walk;

pub(crate) use cursor::{Cursor, Token};
pub(crate) use diagnose::suggestion;
pub(crate) use encoding::{check_size, decode};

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
