//! Splits a formula into numbers, names and signs, as people type them: with spaces, in full-width
//! characters, and with `×`, `−`, `÷` and the like.

use super::{Name, formula_error};
use crate::error::{ErrorKind, Result};
use crate::json::{ascii_twin, number};
use crate::limits::MAX_FORMULA;
use std::ops::Range;

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Token {
    Number(f64),
    Name(Name),
    /// One of `+ - * / ^ ( ) , . < > = ≤ ≥ ≠ ² ³ °`, or a character that has no meaning.
    Sign(char),
    End,
}

/// Whether text in a number's place is a formula.
pub(crate) fn is_formula(text: &str) -> bool {
    text.chars().map(plain).find(|&character| character != ' ') == Some('=')
}

/// A formula without the `=` that may begin it.
pub(crate) fn without_mark(text: &str) -> &str {
    text.trim_ascii().trim_start_matches(['=', '＝']).trim_ascii()
}

/// The character that another stands for.
fn plain(character: char) -> char {
    match character {
        '×' | '·' | '⋅' | '∗' | '✕' => '*',
        '÷' | '∕' => '/',
        '≦' => '≤',
        '≧' => '≥',
        '\t' | '\n' | '\r' => ' ',
        _ => ascii_twin(character).map_or(character, char::from),
    }
}

/// Any character beyond ASCII counts as a letter, unless it is a sign of mathematics.
fn is_letter(plain: char) -> bool {
    let is_sign = matches!(plain, '°' | '±' | '²' | '³' | '¹' | '∀'..='∅' | '∈'..='⋿');
    plain.is_ascii_alphabetic() || plain == '_' || !plain.is_ascii() && !is_sign
}

/// The tokens, each with the characters that it covers. The last is [`Token::End`].
pub(super) fn tokens(text: &str) -> Result<Vec<(Token, Range<usize>)>> {
    let typed: Vec<char> = text.chars().take(MAX_FORMULA + 1).collect();
    if typed.len() > MAX_FORMULA {
        let problem = "it is too long: the limit is 1,000 characters; move a part into a parameter";
        return Err(formula_error(text, MAX_FORMULA, &[problem]).of_kind(ErrorKind::Limit));
    }
    let (mut reader, mut tokens) = (Reader { text, typed, at: 0 }, Vec::new());
    loop {
        while reader.take(' ') {}
        let (start, token) = (reader.at, reader.token()?);
        let is_end = token == Token::End;
        tokens.push((token, start..reader.at));
        if is_end {
            return Ok(tokens);
        }
    }
}

struct Reader<'a> {
    text: &'a str,
    typed: Vec<char>,
    at: usize,
}

impl Reader<'_> {
    /// The plain form of the character so many `ahead`, or NUL beyond the end.
    fn peek(&self, ahead: usize) -> char {
        self.typed.get(self.at + ahead).map_or('\0', |&character| plain(character))
    }

    fn take(&mut self, wanted: char) -> bool {
        let is_next = self.peek(0) == wanted;
        self.at += usize::from(is_next);
        is_next
    }

    fn token(&mut self) -> Result<Token> {
        let first = self.peek(0);
        if self.at == self.typed.len() {
            return Ok(Token::End);
        } else if first.is_ascii_digit() || first == '.' && self.peek(1).is_ascii_digit() {
            return self.number();
        } else if is_letter(first) {
            return Ok(self.name());
        }
        self.at += 1;
        Ok(Token::Sign(match first {
            '[' => return self.bracketed_name(),
            '√' => return Ok(Token::Name(Name { typed: "√".into(), plain: "sqrt".into() })),
            '*' if self.take('*') => '^',
            '=' if self.take('=') => '=',
            '<' if self.take('=') => '≤',
            '>' if self.take('=') => '≥',
            '<' if self.take('>') => '≠',
            '!' if self.take('=') => '≠',
            _ => first,
        }))
    }

    /// Spells the number as JSON would, for that reader to round. So `.5`, `5.` and `05` all work.
    fn number(&mut self) -> Result<Token> {
        let (start, mut json) = (self.at, String::new());
        while self.take('0') {}
        self.digits(&mut json);
        if self.take('.') {
            json.push('.');
            self.digits(&mut json);
        }
        let signs = usize::from(matches!(self.peek(1), '+' | '-'));
        if matches!(self.peek(0), 'e' | 'E') && self.peek(1 + signs).is_ascii_digit() {
            json.push_str(if self.peek(1) == '-' { "e-" } else { "e" });
            self.at += 1 + signs;
            self.digits(&mut json);
        }
        let value = number::parse(&json).filter(|value| value.is_finite());
        let too_large =
            || formula_error(self.text, start, &["the number is too large; stay below 1e308"]);
        value.map(Token::Number).ok_or_else(too_large)
    }

    /// Copies the digits that come next, or a zero if there are none.
    fn digits(&mut self, json: &mut String) {
        if !self.peek(0).is_ascii_digit() {
            json.push('0');
        }
        while self.peek(0).is_ascii_digit() {
            json.push(self.peek(0));
            self.at += 1;
        }
    }

    fn name(&mut self) -> Token {
        let (mut name, mut previous) = (Name { typed: String::new(), plain: String::new() }, ' ');
        while let Some(&typed) = self.typed.get(self.at) {
            // After kana, ー is a long vowel. Anywhere else it is what a Japanese keyboard's minus types.
            let is_vowel = typed == 'ー' && matches!(previous, 'ぁ'..='ヿ');
            previous = if is_vowel { typed } else { plain(typed) };
            if !(is_letter(previous) || previous.is_ascii_digit()) {
                break;
            }
            name.typed.push(typed);
            name.plain.push(previous);
            self.at += 1;
        }
        Token::Name(name)
    }

    /// What lies between `[` and the `]` that matches it.
    fn bracketed_name(&mut self) -> Result<Token> {
        let (start, mut name, mut open) = (self.at - 1, String::new(), 1);
        while let Some(&typed) = self.typed.get(self.at) {
            self.at += 1;
            open += i32::from(plain(typed) == '[') - i32::from(plain(typed) == ']');
            if open == 0 {
                return Ok(Token::Name(Name { typed: name.clone(), plain: name }));
            }
            name.push(typed);
        }
        Err(formula_error(self.text, start, &["this [ is never closed; put ] after the name"]))
    }
}
