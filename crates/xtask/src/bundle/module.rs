//! One ES module, parted into its imports, its exports and the rest.

use super::tokens::{self, Token};
use crate::Result;

/// `{ inner as outer }`. An inner name of `*` is the whole module.
#[derive(Debug, Clone)]
pub struct Binding {
    pub inner: String,
    pub outer: String,
}

#[derive(Debug)]
pub struct Import {
    pub from: String,
    pub bindings: Vec<Binding>,
}

#[derive(Debug, Default)]
pub struct Module {
    pub name: String,
    pub imports: Vec<Import>,
    pub exports: Vec<Binding>,
    pub body: Vec<Token>,
}

impl Module {
    pub fn parse(name: &str, source: &str) -> Result<Self> {
        let mut module = Self { name: name.to_owned(), ..Self::default() };
        let tokens = tokens::split(source)?;
        let words: Vec<&str> = tokens.iter().map(|token| token.text.as_str()).collect();
        let (mut at, mut depth) = (0, 0);
        while at < tokens.len() {
            at += match words[at..] {
                ["import", next, ..] if depth == 0 && next != "(" && next != "." => {
                    module.link(&words[at..])?
                }
                ["export", "{" | "*", ..] if depth == 0 => module.link(&words[at..])?,
                ["export", "function" | "class" | "const", name, ..]
                | ["export", "async", "function", name, ..]
                    if depth == 0 && !["{", "[", "*"].contains(&name) =>
                {
                    module.exports.push(binding(name, name));
                    1
                }
                ["export", next, ..] if depth == 0 => {
                    return Err(format!("`export {next}` cannot be bundled here").into());
                }
                _ => {
                    depth += tokens[at].nesting();
                    module.body.push(tokens[at].clone());
                    1
                }
            };
        }
        Ok(module)
    }

    /// Reads an `import … from` or `export { … }` statement, and returns its length.
    fn link(&mut self, words: &[&str]) -> Result<usize> {
        let end = words.iter().position(|word| *word == ";").unwrap_or(words.len());
        let (clause, from) = match &words[1..end] {
            [from] => (&[][..], Some(from)),
            [clause @ .., "from", from] => (clause, Some(from)),
            clause => (clause, None),
        };
        let unsupported = || format!("`{}` cannot be bundled", words[..end].join(" "));
        let mut bindings = Vec::new();
        let list = match clause {
            ["{", list @ .., "}"] => list,
            ["*", "as", _] | [] => clause,
            _ => return Err(unsupported().into()),
        };
        for item in list.split(|word| *word == ",").filter(|item| !item.is_empty()) {
            bindings.push(binding(item[0], item[item.len() - 1]));
        }
        if words[0] == "export" {
            let local = |item: &Binding| {
                if from.is_some() { item.outer.clone() } else { item.inner.clone() }
            };
            self.exports.extend(bindings.iter().map(|item| binding(&local(item), &item.outer)));
        }
        if let Some(from) = from {
            self.imports
                .push(Import { from: resolve(&self.name, &from[1..from.len() - 1]), bindings });
        }
        Ok(end + 1)
    }

    /// Drops the top-level functions that neither an export nor the remaining code mentions.
    pub fn drop_unused_functions(&mut self) {
        while let Some(unused) = self.functions().into_iter().find(|(name, _)| !self.uses(name)) {
            self.body.drain(unused.1);
        }
    }

    fn uses(&self, name: &str) -> bool {
        self.exports.iter().any(|export| export.inner == name)
            || self.body.iter().filter(|token| token.text == name).count() > 1
    }

    /// The name and extent of each top-level function declaration.
    fn functions(&self) -> Vec<(String, std::ops::Range<usize>)> {
        let mut found = Vec::new();
        let (mut start, mut depth) = (0, 0);
        for (at, token) in self.body.iter().enumerate() {
            depth += token.nesting();
            if depth == 0 && (token.text == ";" || token.text == "}") {
                let mut words = self.body[start..at].iter().skip_while(|word| word.text == "async");
                if words.next().is_some_and(|word| word.text == "function") {
                    let name = words.find(|word| word.text != "*");
                    found.extend(name.map(|name| (name.text.clone(), start..at + 1)));
                }
                start = at + 1;
            }
        }
        found
    }
}

fn binding(inner: &str, outer: &str) -> Binding {
    Binding { inner: inner.to_owned(), outer: outer.to_owned() }
}

/// The name of the module that `importer` calls `specifier`.
fn resolve(importer: &str, specifier: &str) -> String {
    if !specifier.starts_with('.') {
        return specifier.to_owned();
    }
    let mut path: Vec<&str> = importer.split('/').collect();
    path.pop();
    for part in specifier.split('/').filter(|part| *part != ".") {
        if part == ".." && path.last().is_some_and(|last| *last != "..") {
            path.pop();
        } else {
            path.push(part);
        }
    }
    path.join("/")
}
