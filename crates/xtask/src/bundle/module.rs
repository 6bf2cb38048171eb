//! One ES module, parted into its imports, its exports and the rest.

use super::statements::{self, Statement};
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
    pub body: Vec<Statement>,
}

impl Module {
    pub fn parse(name: &str, source: &str) -> Result<Self> {
        let mut module = Self { name: name.to_owned(), ..Self::default() };
        for Statement { words: owned, code } in statements::split(source)? {
            let words: Vec<&str> = owned.iter().map(String::as_str).collect();
            match words[..] {
                ["import", next, ..] if next != "(" && next != "." => module.link(&words)?,
                ["export", "{" | "*", ..] => module.link(&words)?,
                ["export", "function" | "class" | "const", name, ..]
                | ["export", "async", "function", name, ..]
                    if !["{", "[", "*"].contains(&name) =>
                {
                    module.exports.push(binding(name, name));
                    let code = code["export ".len()..].to_owned();
                    module.body.push(Statement { words: owned[1..].to_vec(), code });
                }
                ["export", next, ..] => {
                    return Err(format!("`export {next}` cannot be bundled here").into());
                }
                _ => module.body.push(Statement { words: owned, code }),
            }
        }
        Ok(module)
    }

    /// Reads an `import … from` or `export { … }` statement.
    fn link(&mut self, words: &[&str]) -> Result {
        let end = words.len() - 1;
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
        Ok(())
    }

    /// Drops the top-level functions that neither an export nor the remaining code mentions.
    pub fn drop_unused_functions(&mut self) {
        while let Some(unused) = (0..self.body.len()).find(|&index| self.is_unused(index)) {
            self.body.remove(unused);
        }
    }

    fn is_unused(&self, index: usize) -> bool {
        let Some(name) = self.body[index].function() else { return false };
        let mut others = self.body[..index].iter().chain(&self.body[index + 1..]);
        !self.exports.iter().any(|export| export.inner == name)
            && !others.any(|it| it.mentions(name))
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
