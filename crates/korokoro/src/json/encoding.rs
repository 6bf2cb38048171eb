//! Turns the bytes of a file into text.

use crate::error::{Error, ErrorKind, Result};
use crate::limits::MAX_TEXT;
use std::borrow::Cow;

pub(crate) fn check_size(bytes: usize) -> Result {
    if bytes <= MAX_TEXT {
        return Ok(());
    }
    let problem =
        "the scene's text is too large: the limit is 128 MB; use fewer bodies or less data";
    Err(Error::new(ErrorKind::Limit, &[problem]))
}

/// Decodes UTF-8 or UTF-16. The error holds what could be read before the fault.
pub(crate) fn decode(bytes: &[u8]) -> std::result::Result<Cow<'_, str>, &str> {
    // JSON starts with an ASCII character, so a zero byte shows UTF-16 even with no byte order
    // mark.
    let unit = match bytes {
        [0xFF, 0xFE, ..] | [_, 0, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] | [0, _, ..] => u16::from_be_bytes,
        _ => {
            let readable = |end| str::from_utf8(&bytes[..end]).unwrap_or_default();
            return str::from_utf8(bytes).map(Cow::from).map_err(|at| readable(at.valid_up_to()));
        }
    };
    let (pairs, []) = bytes.as_chunks() else { return Err("") };
    let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    String::from_utf16(&units).map(Cow::from).or(Err(""))
}

/// The one refusal for bytes that are not text, and for text that was decoded wrongly before it
/// came here.
pub(crate) fn not_text() -> Error {
    Error::new(ErrorKind::Encoding, &["the file is not UTF-8 text; save it as UTF-8"])
}
