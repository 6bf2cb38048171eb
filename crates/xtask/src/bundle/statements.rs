//! A script as its top-level statements, which `minifier` reads and shortens.
//!
//! It needs the semicolons that Biome writes, and `\/` for a slash within a regular expression's
//! brackets. `tests/floor/scripts.test.js` checks that every literal comes through unchanged.

use crate::Result;
use minifier::js::{self, Tokens};

/// A statement. One that is not an import or an export list is cut after each top-level block.
#[derive(Debug)]
pub struct Statement {
    /// Its names, literals and punctuation.
    pub words: Vec<String>,
    /// With no comment and no needless space.
    pub code: String,
}

impl Statement {
    /// The name of the function that it declares, if it does.
    pub fn function(&self) -> Option<&str> {
        let mut words = self.words.iter().skip_while(|word| *word == "async");
        words.next().filter(|word| *word == "function")?;
        words.find(|word| *word != "*").map(String::as_str)
    }

    /// Whether a name is in it. Strings count too, as a template may call a function.
    pub fn mentions(&self, name: &str) -> bool {
        let ends_name = |next: char| !next.is_alphanumeric() && !"_$".contains(next);
        self.code.contains(name) && self.code.split(ends_name).any(|word| word == name)
    }
}

pub fn split(source: &str) -> Result<Vec<Statement>> {
    let mut statements = Vec::new();
    let (mut tokens, mut words, mut depth) = (Vec::new(), Vec::new(), 0);
    for token in js::clean_tokens(js::tokenize(source)?) {
        words.push(token.to_string());
        tokens.push(token);
        let last = words[words.len() - 1].as_str();
        depth +=
            i32::from(matches!(last, "{" | "(" | "[")) - i32::from(matches!(last, "}" | ")" | "]"));
        let is_list = matches!(&words[..], [first, second, ..] if second == "{" && (first == "import" || first == "export"));
        if depth == 0 && (last == ";" || last == "}" && !is_list) {
            let code = Tokens(std::mem::take(&mut tokens)).to_string();
            statements.push(Statement { words: std::mem::take(&mut words), code });
        }
    }
    if tokens.is_empty() {
        Ok(statements)
    } else {
        Err(format!("no end to {}", Tokens(tokens)).into())
    }
}

#[test]
fn shortening_keeps_the_meaning() -> Result {
    for (source, short) in [
        ("let a = 1; // one\n/* two */ let b = a + +a - -a;", "let a=1;let b=a+ +a- -a;"),
        ("f('// no', \"\\\" /* no */\");", "f('// no',\"\\\" /* no */\");"),
        ("x = `a  ${f({ b: `c  ${d}` })} // e`;", "x=`a  ${f({ b: `c  ${d}` })} // e`;"),
        ("x = a / b / c; y = /[\\/ ]'\\/ /g.test(z);", "x=a/b/c;y=/[\\/ ]'\\/ /g.test(z);"),
        ("static #a = '日本 語';", "static #a='日本 語';"),
    ] {
        assert_eq!(split(source)?.into_iter().map(|it| it.code).collect::<String>(), short);
    }
    Ok(())
}
