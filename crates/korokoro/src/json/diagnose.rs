//! Names the likely cause when text is not JSON, or a word is not one that we know.

use super::{Cursor, not_text, quote, slice, syntax};
use crate::error::{Error, Result, join};

impl Cursor<'_> {
    /// Explains the character at the mark, which is not the `expected` one.
    pub(super) fn unexpected(&mut self, expected: &str) -> Error {
        if let Some(error) = self.closed_by_wrong_quote() {
            return error;
        }
        let Some(found) = slice(self.text, self.mark, self.text.len()).chars().next() else {
            return if self.mark == 0 {
                syntax(&["the text is empty; a scene is a JSON object, such as {}"])
            } else {
                syntax(&["the text ends too soon, as if cut off; expected ", expected])
            };
        };
        if let Some(error) = lookalike(found) {
            return error;
        }
        match found {
            // Markdown ends a block of HTML at a blank line, and wraps what follows in tags.
            '<' if slice(self.text, 0, self.mark).contains('{') => syntax(&[
                "found HTML inside the JSON; if the scene is in Markdown, remove its blank lines",
            ]),
            '<' => syntax(&[
                "found HTML in place of JSON; if it is a server's error page, check the address",
            ]),
            '`' => syntax(&["found a backtick; use double quotes, and remove any Markdown fence"]),
            '\'' => syntax(&["found a single quote; use straight double quotes (\")"]),
            '\0' | char::REPLACEMENT_CHARACTER => not_text(),
            _ => {
                self.at = self.mark;
                let word = self.pass_word();
                let character = slice(self.text, self.mark, self.mark + found.len_utf8());
                let shown = quote(if word.is_empty() { character } else { word });
                syntax(&["expected ", expected, ", but found ", &shown])
            }
        }
    }

    /// Explains a string that meets a control character or the end of the text.
    pub(super) fn unclosed_string(&mut self) -> Error {
        self.mark = self.at;
        match self.text.as_bytes().get(self.at) {
            None | Some(0) => self.unexpected("a closing quote"),
            Some(b'\n' | b'\r') => self.closed_by_wrong_quote().unwrap_or_else(|| {
                syntax(&["a closing quote is missing; in text, write a line break as \\n"])
            }),
            _ => syntax(&["found a control character in text; write a tab as \\t"]),
        }
    }

    /// In `"shape”: "circle"`, the string runs on past the curly quote and the fault shows later.
    fn closed_by_wrong_quote(&mut self) -> Option<Error> {
        let string = slice(self.text, self.string_start, self.mark);
        if !string.starts_with('"') || string.bytes().any(|byte| byte == b'\n') {
            return None;
        }
        let mut inside = string.char_indices().skip(1).take_while(|&(_, found)| found != '"');
        let (offset, found) = inside.find(|&(_, found)| ascii_twin(found) == Some(b'"'))?;
        // Quotes that come in a pair are the writer's own.
        if inside.any(|(_, found)| ascii_twin(found) == Some(b'"')) {
            return None;
        }
        self.mark = self.string_start + offset;
        lookalike(found)
    }

    /// Refuses a string that was decoded wrongly before it reached us, which leaves it strewn
    /// with U+FFFD. A single one may be meant.
    pub(super) fn check_decoded(&self, run: &str) -> Result {
        let mut damage = run.chars().filter(|&found| found == char::REPLACEMENT_CHARACTER);
        if damage.nth(1).is_some() { Err(not_text()) } else { Ok(()) }
    }
}

/// The ASCII character that a Japanese keyboard or a word processor turns into `character`.
pub(crate) fn ascii_twin(character: char) -> Option<u8> {
    Some(match character {
        '“' | '”' | '„' | '‘' | '’' | '「' | '」' => b'"',
        '！'..='～' => (character as u32 - 0xFEE0) as u8,
        '、' => b',',
        '。' => b'.',
        'ー' | '−' | '‐'..='―' => b'-',
        '\u{3000}' | '\u{A0}' | '\u{2000}'..='\u{200D}' | '\u{202F}' | '\u{FEFF}' => b' ',
        _ => return None,
    })
}

fn lookalike(found: char) -> Option<Error> {
    let twin = ascii_twin(found)?;
    let kind = match (twin, found) {
        (b' ', '\u{3000}') => "a full-width space",
        (b' ', _) => "a non-breaking or invisible space",
        (b'"', ..'\u{3000}') => "a curly quote",
        (b'"', _) => "a full-width quote",
        (b'0'..=b'9', _) => "a full-width digit",
        (_, ..'\u{3000}') => "a typographic dash",
        _ => "a full-width character",
    };
    let (mut shown, twin) = ([0; 4], [twin]);
    let advice = match &twin {
        b" " => "a plain space",
        b"\"" => "a straight quote (\")",
        _ => &join(&["the half-width ", str::from_utf8(&twin).unwrap_or_default()]),
    };
    Some(syntax(&["found ", kind, " (", found.encode_utf8(&mut shown), "); use ", advice]))
}

/// The way out for `word`, which is not among `known`: the likeliest one, or else all of them.
pub(crate) fn suggestion(word: &str, known: &[&str]) -> String {
    let narrow = |found| ascii_twin(found).map_or(found, char::from).to_ascii_lowercase();
    let typed: String = word.chars().take(40).map(narrow).collect();
    let letters = typed.chars().count();
    let mut best = (letters / 3 + 1, None);
    for &name in known {
        // A slip is a letter added, dropped, changed or swapped with the next. A name that was cut
        // short or run on counts as one.
        let lower = name.to_ascii_lowercase();
        let begins = typed.starts_with(&lower) || lower.starts_with(&typed);
        let slips = strsim::osa_distance(&typed, &lower);
        let slips = if begins && letters.min(name.len()) >= 3 { slips.min(1) } else { slips };
        if slips < best.0 {
            best = (slips, Some(name));
        }
    }
    if let (slips, Some(name)) = best {
        let wide = slips == 0 && !word.eq_ignore_ascii_case(name);
        let cause = if wide { "it has full-width characters; " } else { "" };
        return join(&[cause, "did you mean \"", name, "\"?"]);
    }
    let mut list = String::from("use one of");
    for (index, name) in known.iter().enumerate() {
        list.push_str(&join(&[if index == 0 { " \"" } else { ", \"" }, name, "\""]));
    }
    list
}
