//! Turns the bytes of a file into text.

use crate::error::{Error, Result};
use crate::limits::MAX_TEXT;
use std::borrow::Cow;

pub(crate) fn check_size(bytes: usize) -> Result {
    if bytes <= MAX_TEXT {
        return Ok(());
    }
    Err(Error::new(&[
        "the scene's text is too large: the limit is 128 MB; use fewer bodies or less data",
    ]))
}

/// Decodes UTF-8 or UTF-16. Returns the text up to the first fault, and that fault.
pub(crate) fn decode(bytes: &[u8]) -> (Cow<'_, str>, Option<Error>) {
    // JSON starts with an ASCII character, so a zero byte shows UTF-16 even with no byte order
    // mark.
    let big_endian = match bytes {
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, ..] | [_, 0, 0, 0, ..] => {
            return (Cow::Borrowed(""), Some(not_utf8("it looks like UTF-32")));
        }
        [0xFF, 0xFE, ..] | [_, 0, ..] => false,
        [0xFE, 0xFF, ..] | [0, _, ..] => true,
        _ => return decode_utf8(bytes),
    };
    let (pairs, odd) = bytes.as_chunks::<2>();
    let units = pairs.iter().map(|&pair| match big_endian {
        true => u16::from_be_bytes(pair),
        false => u16::from_le_bytes(pair),
    });
    let mut text = String::new();
    let mut damaged = !odd.is_empty();
    for character in char::decode_utf16(units) {
        let Ok(character) = character else {
            damaged = true;
            break;
        };
        text.push(character);
    }
    (Cow::Owned(text), damaged.then(|| not_utf8("it looks like damaged UTF-16")))
}

fn decode_utf8(bytes: &[u8]) -> (Cow<'_, str>, Option<Error>) {
    let fault = match str::from_utf8(bytes) {
        Ok(text) => return (Cow::Borrowed(text), None),
        Err(fault) => fault,
    };
    let (valid, rest) = bytes.split_at(fault.valid_up_to());
    let cause = if fault.error_len().is_none() {
        "it is cut off in the middle of a character"
    } else if is_shift_jis(bytes) && !matches!(rest, [0xC0..=0xFF, 0..=0x7F, ..]) {
        "it looks like Shift_JIS"
    } else {
        "it may be in Windows-1252, Shift_JIS or another old encoding, or not be text"
    };
    (Cow::Borrowed(str::from_utf8(valid).unwrap_or_default()), Some(not_utf8(cause)))
}

/// Whether every byte is ASCII, half-width katakana, or part of a valid pair.
fn is_shift_jis(mut bytes: &[u8]) -> bool {
    loop {
        bytes = match bytes {
            [] => return true,
            [b'\t'..=0x7F | 0xA1..=0xDF, rest @ ..] => rest,
            [0x81..=0x9F | 0xE0..=0xFC, 0x40..=0xFC, rest @ ..] => rest,
            _ => return false,
        };
    }
}

fn not_utf8(cause: &str) -> Error {
    Error::new(&["the file is not UTF-8: ", cause, "; save it as UTF-8"])
}
