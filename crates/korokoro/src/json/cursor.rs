//! Reads JSON text one token at a time, passing over comments and trailing commas.

use super::{number, shorten, slice, syntax};
use crate::error::{Error, Result};
use std::borrow::Cow;

/// A plain value, or the bracket that opens a list or an object.
pub(crate) enum Token<'a> {
    Null,
    Flag(bool),
    Number(f64),
    Text(Cow<'a, str>),
    List,
    Object,
}

/// A place in JSON text.
pub(crate) struct Cursor<'a> {
    pub(super) text: &'a str,
    /// The next byte to read.
    pub(super) at: usize,
    /// Where the latest token starts, which is where a fault is reported.
    pub mark: usize,
    /// Where the latest string starts.
    pub(super) string_start: usize,
    /// Whether to refuse strings that were decoded with the wrong encoding.
    pub from_file: bool,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        let text = text.trim_start_matches('\u{FEFF}');
        Self { text, at: 0, mark: 0, string_start: 0, from_file: false }
    }

    /// Gives `error` the line and column of the latest token.
    pub fn place(&self, error: Error) -> Error {
        error.after(slice(self.text, 0, self.mark))
    }

    /// The latest token, as it was written.
    pub(super) fn spelling(&self) -> &'a str {
        slice(self.text, self.mark, self.at)
    }

    fn rest(&self) -> &'a [u8] {
        self.text.as_bytes().get(self.at..).unwrap_or_default()
    }

    /// Moves to the next token and returns its first byte.
    pub(super) fn peek(&mut self) -> Result<Option<u8>> {
        loop {
            self.mark = self.at;
            self.at += match self.rest() {
                [b' ' | b'\t' | b'\n' | b'\r', ..] => 1,
                rest @ [b'/', b'/', ..] => {
                    rest.iter().take_while(|byte| !matches!(byte, b'\n' | b'\r')).count()
                }
                [b'/', b'*', rest @ ..] => match rest.windows(2).position(|pair| pair == b"*/") {
                    Some(length) => length + 4,
                    None => return Err(syntax(&["this comment never ends; close it with */"])),
                },
                rest => return Ok(rest.first().copied()),
            };
        }
    }

    fn take(&mut self, byte: u8) -> Result<bool> {
        let found = self.peek()? == Some(byte);
        self.at += usize::from(found);
        Ok(found)
    }

    /// Whether another item comes before the bracket `close`. If not, passes the bracket.
    pub fn more(&mut self, close: u8) -> Result<bool> {
        Ok(!self.take(close)?)
    }

    /// Passes the comma after an item, which only the last may lack.
    pub fn end_item(&mut self, close: u8) -> Result {
        if self.take(b',')? || self.peek()? == Some(close) {
            return Ok(());
        }
        Err(self.unexpected(if close == b'}' { "a comma or }" } else { "a comma or ]" }))
    }

    /// Checks that nothing but comments is left.
    pub fn end(&mut self) -> Result {
        match self.peek()? {
            None => Ok(()),
            Some(_) => Err(self.unexpected("the end of the text")),
        }
    }

    /// Reads a field's name.
    pub fn key(&mut self) -> Result<Cow<'a, str>> {
        match self.peek()? {
            Some(b'"') => self.string(),
            _ => Err(self.unexpected("a field's name in double quotes, or }")),
        }
    }

    /// Passes the colon after a field's name.
    pub fn colon(&mut self) -> Result {
        if self.take(b':')? { Ok(()) } else { Err(self.unexpected("a colon")) }
    }

    /// Reads a plain value, or enters a list or an object.
    pub fn token(&mut self) -> Result<Token<'a>> {
        match self.peek()? {
            Some(b'"') => self.string().map(Token::Text),
            Some(bracket @ (b'[' | b'{')) => {
                self.at += 1;
                Ok(if bracket == b'[' { Token::List } else { Token::Object })
            }
            _ => self.word(),
        }
    }

    /// Passes the letters, digits and signs that come next.
    pub(super) fn pass_word(&mut self) -> &'a str {
        let in_word = |byte: &&u8| byte.is_ascii_alphanumeric() || b"+-._".contains(byte);
        self.at += self.rest().iter().take_while(in_word).count();
        self.spelling()
    }

    fn word(&mut self) -> Result<Token<'a>> {
        let word = self.pass_word();
        if let Some(value) = number::parse(word) {
            return Ok(Token::Number(value));
        }
        for (name, token) in
            [("true", Token::Flag(true)), ("false", Token::Flag(false)), ("null", Token::Null)]
        {
            if word.eq_ignore_ascii_case(name) {
                return Ok(token);
            }
        }
        // A word that runs into a full-width character is only the start of the fault.
        if word.is_empty() || self.rest().first().is_some_and(|byte| !byte.is_ascii()) {
            self.mark = self.at;
            return Err(self.unexpected("a value"));
        }
        let advice = if word.as_bytes()[0].is_ascii_alphabetic() {
            "put text in double quotes"
        } else {
            "write a plain number, such as 20, -0.5 or 1e6"
        };
        Err(syntax(&[shorten(word), " is not a JSON value; ", advice]))
    }

    fn string(&mut self) -> Result<Cow<'a, str>> {
        self.string_start = self.at;
        self.at += 1;
        let mut unescaped = String::new();
        loop {
            let start = self.at;
            let plain = |byte: &&u8| !matches!(byte, b'"' | b'\\' | 0..b' ');
            self.at += self.rest().iter().take_while(plain).count();
            let run = slice(self.text, start, self.at);
            if self.from_file {
                self.check_decoded(run)?;
            }
            let stop = self.rest().first().copied();
            if !matches!(stop, Some(b'"' | b'\\')) {
                return Err(self.unclosed_string());
            }
            self.at += 1;
            if stop == Some(b'"') && unescaped.is_empty() {
                return Ok(Cow::Borrowed(run));
            }
            unescaped.push_str(run);
            if stop == Some(b'"') {
                return Ok(Cow::Owned(unescaped));
            }
            let backslash = self.at - 1;
            let Some(character) = self.escape() else {
                self.mark = backslash;
                return Err(syntax(&["unknown escape in text; write a backslash as \\\\"]));
            };
            unescaped.push(character);
        }
    }

    /// Reads what follows a backslash. Half of a surrogate pair becomes U+FFFD.
    fn escape(&mut self) -> Option<char> {
        let letter = *self.rest().first()?;
        if let Some(index) = b"\"\\/bfnrt".iter().position(|&known| known == letter) {
            self.at += 1;
            return Some(b"\"\\/\x08\x0C\n\r\t"[index].into());
        }
        let mut code = code_unit(self.rest())?;
        self.at += 5;
        if let (0xD800..0xDC00, [b'\\', rest @ ..]) = (code, self.rest())
            && let Some(low @ 0xDC00..0xE000) = code_unit(rest)
        {
            code = 0x10000 + ((code - 0xD800) << 10) + (low - 0xDC00);
            self.at += 6;
        }
        Some(char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER))
    }
}

/// Reads `u` and four hexadecimal digits.
fn code_unit(bytes: &[u8]) -> Option<u32> {
    let digits = bytes.strip_prefix(b"u")?.get(..4)?;
    digits.iter().try_fold(0, |code, &digit| Some(code * 16 + char::from(digit).to_digit(16)?))
}
