//! Passes over whole values: to keep a user's own data, and to find a field's place in the text.

use super::{Cursor, Token, number, quote, slice, syntax};
use crate::error::{Error, ErrorKind, Result};
use crate::limits::MAX_DEPTH;

/// How many keys of an object each later one is compared with, which keeps the work linear.
const KEYS_COMPARED: usize = 64;

impl Cursor<'_> {
    /// Reads any value and returns it as strict, compact JSON. Numbers and strings keep their
    /// spelling.
    pub fn any_value(&mut self) -> Result<String> {
        let mut out = String::new();
        self.copy_value(&mut out, 0)?;
        Ok(out)
    }

    fn copy_value(&mut self, out: &mut String, depth: usize) -> Result {
        let token = self.token()?;
        out.push_str(match token {
            Token::Null => "null",
            Token::Flag(true) => "true",
            Token::Flag(false) => "false",
            Token::Number(value) if !value.is_finite() => {
                return Err(Error::new(
                    ErrorKind::InvalidValue,
                    &[self.spelling(), " cannot be saved; use a finite number"],
                ));
            }
            _ => self.spelling(),
        });
        let close = match token {
            Token::List => b']',
            Token::Object => b'}',
            _ => return Ok(()),
        };
        if depth == MAX_DEPTH {
            return Err(Error::new(
                ErrorKind::Limit,
                &["nested too deeply; use at most 128 levels"],
            ));
        }
        let mut keys = Vec::new();
        let mut separator = "";
        while self.more(close)? {
            out.push_str(separator);
            separator = ",";
            if close == b'}' {
                let key = self.key()?;
                if keys.contains(&key) {
                    return Err(syntax(&["the key ", &quote(&key), " is repeated; keep one"]));
                }
                if keys.len() < KEYS_COMPARED {
                    keys.push(key);
                }
                out.push_str(self.spelling());
                out.push(':');
                self.colon()?;
            }
            self.copy_value(out, depth + 1)?;
            self.end_item(close)?;
        }
        out.push(close.into());
        Ok(())
    }

    /// Moves to the value at `path`, such as `bodies[3].radius`, and says whether it is there.
    /// If not, the mark is left on the innermost value that is.
    pub fn seek(&mut self, path: &str) -> bool {
        let mut start = 0;
        for (end, byte) in path.bytes().chain([b'.']).enumerate() {
            if !matches!(byte, b'.' | b'[' | b']') {
                continue;
            }
            let step = slice(path, start, end);
            start = end + 1;
            let outer = self.peek().map_or(0, |_| self.mark);
            if !step.is_empty() && !matches!(self.enter(step), Ok(true)) {
                self.mark = outer;
                return false;
            }
        }
        self.peek().is_ok()
    }

    /// Moves into a list or an object, to the item that has `step` as its index or name.
    fn enter(&mut self, step: &str) -> Result<bool> {
        let close = if matches!(self.token()?, Token::Object) { b'}' } else { b']' };
        let wanted = number::parse(step);
        let mut index = 0.0;
        while self.more(close)? {
            let mut found = wanted == Some(index);
            if close == b'}' {
                found = self.key()?.eq_ignore_ascii_case(step);
                self.colon()?;
            }
            if found {
                return Ok(true);
            }
            self.pass_value()?;
            self.end_item(close)?;
            index += 1.0;
        }
        Ok(false)
    }

    /// Passes a value without checking how it is put together.
    fn pass_value(&mut self) -> Result {
        let mut depth = 0;
        loop {
            match self.peek()? {
                Some(byte @ (b',' | b':' | b']' | b'}')) if depth > 0 => {
                    self.at += 1;
                    depth -= usize::from(matches!(byte, b']' | b'}'));
                }
                _ => depth += usize::from(matches!(self.token()?, Token::List | Token::Object)),
            }
            if depth == 0 {
                return Ok(());
            }
        }
    }
}
