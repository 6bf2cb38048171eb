//! JavaScript as tokens: enough of its grammar to drop comments and spaces safely.

use crate::Result;

/// A word, a literal, a piece of a template, or one character of punctuation.
#[derive(Debug, Clone)]
pub struct Token {
    pub text: String,
    after_space: bool,
    after_newline: bool,
}

impl Token {
    /// +1 for an opening bracket and −1 for a closing one.
    pub fn nesting(&self) -> i32 {
        i32::from(self.text.ends_with(['{', '(', '[']))
            - i32::from(self.text.starts_with(['}', ')', ']']))
    }
}

fn in_word(character: char) -> bool {
    character.is_alphanumeric() || "_$#".contains(character)
}

pub fn split(source: &str) -> Result<Vec<Token>> {
    let mut tokens: Vec<Token> = Vec::new();
    // For each open brace, whether it is a template's `${`.
    let mut braces = Vec::new();
    let mut rest = source;
    loop {
        let code = skip_blank(rest);
        let blank = &rest[..rest.len() - code.len()];
        let Some(first) = code.chars().next() else { return Ok(tokens) };
        let resumes_template = first == '}' && braces.pop() == Some(true);
        let length = match first {
            '"' => literal_length(code, &["\""])?,
            '\'' => literal_length(code, &["'"])?,
            _ if first == '`' || resumes_template => literal_length(code, &["`", "${"])?,
            '/' if tokens.last().is_none_or(expects_value) => literal_length(code, &["/"])?,
            _ if in_word(first) => code.find(|next| !in_word(next)).unwrap_or(code.len()),
            _ => first.len_utf8(),
        };
        let text = &code[..length];
        if text.ends_with('{') {
            braces.push(text != "{");
        }
        tokens.push(Token {
            text: text.to_owned(),
            after_space: !blank.is_empty(),
            after_newline: blank.contains('\n'),
        });
        rest = &code[length..];
    }
}

fn skip_blank(mut code: &str) -> &str {
    loop {
        code = code.trim_start();
        let end = match code.get(..2) {
            Some("//") => "\n",
            Some("/*") => "*/",
            _ => return code,
        };
        code = code[2..].split_once(end).map_or("", |(_, rest)| rest);
    }
}

/// Whether a `/` after this token starts a regular expression rather than a division.
fn expects_value(previous: &Token) -> bool {
    let text = previous.text.as_str();
    matches!(text, "return" | "typeof" | "case" | "of" | "in")
        || text.ends_with(|last| "{([,;:?=<>!&|+-*%".contains(last))
}

/// The length of the string, template piece or regular expression that `code` starts with.
fn literal_length(code: &str, ends: &[&str]) -> Result<usize> {
    let mut in_class = false;
    let mut characters = code.char_indices().skip(1);
    while let Some((at, character)) = characters.next() {
        if character == '\\' {
            characters.next();
        } else if code.starts_with('/') && (in_class || character == '[') {
            in_class = character != ']';
        } else if let Some(end) = ends.iter().find(|end| code[at..].starts_with(**end)) {
            return Ok(at + end.len());
        }
    }
    Err(format!("no end to {}", code.lines().next().unwrap_or_default()).into())
}

/// The shortest text that means what the tokens do.
pub fn join(tokens: &[Token]) -> String {
    let mut code = String::new();
    for token in tokens {
        if let (Some(last), Some(next)) = (code.chars().next_back(), token.text.chars().next()) {
            let may_end_statement = !";{([,:?=&|".contains(last) && !"})].,;:?=&|".contains(next);
            let would_merge =
                in_word(last) && in_word(next) || last == next && "+-/".contains(last);
            if token.after_newline && may_end_statement {
                code.push('\n');
            } else if token.after_space && would_merge {
                code.push(' ');
            }
        }
        code += &token.text;
    }
    code
}

#[test]
fn shortening_keeps_the_meaning() -> Result {
    for (source, short) in [
        ("let a = 1; // one\n/* two */ let b = a + +a - -a;", "let a=1;let b=a+ +a- -a;"),
        ("f('// no', \"\\\" /* no */\")", "f('// no',\"\\\" /* no */\")"),
        ("x = `a  ${ f({ b: `c ${ d }` }) } // e`", "x=`a  ${f({b:`c ${d}`})} // e`"),
        ("x = a / b / c; y = /[/ ]'\\/ /g.test(z)", "x=a/b/c;y=/[/ ]'\\/ /g.test(z)"),
        ("return\n  x\n  .y", "return\nx.y"),
        ("static #a = '日本 語';", "static #a='日本 語';"),
    ] {
        assert_eq!(join(&split(source)?), short);
    }
    Ok(())
}
