//! Lifts one item out of a Rust file, so that what a chapter quotes is what the engine runs.

use crate::Result;

/// The function, struct or constant called `name`, with its doc comment.
///
/// The source is formatted by rustfmt, so an item ends on the first line at its own indentation
/// that closes a brace or a statement.
pub fn item(source: &str, name: &str) -> Result<String> {
    let lines: Vec<&str> = source.lines().take_while(|line| *line != "mod tests {").collect();
    let found: Vec<usize> = (0..lines.len()).filter(|&at| declares(lines[at], name)).collect();
    let [declaration] = found[..] else {
        return Err(format!("it has {} items called `{name}`, not one", found.len()).into());
    };
    let indent = indentation(lines[declaration]);
    let is_preamble = |line: &str| ["///", "#["].iter().any(|mark| line.trim().starts_with(mark));
    let first = (0..declaration).rev().take_while(|&at| is_preamble(lines[at])).last();
    let last = (declaration..lines.len())
        .find(|&at| indentation(lines[at]) == indent && lines[at].ends_with(['}', ';']))
        .ok_or_else(|| format!("`{name}` never ends"))?;

    let mut in_example = false;
    let mut quoted = Vec::new();
    for line in &lines[first.unwrap_or(declaration)..=last] {
        let line = line.get(indent..).unwrap_or_default();
        // Attributes and the doc comment's examples are for the compiler and for rustdoc.
        let is_fence = line.starts_with("/// ```");
        if !(in_example || is_fence || line.starts_with("#[")) {
            quoted.push(line);
        }
        in_example ^= is_fence;
    }
    Ok(quoted.join("\n").replace("///\npub", "pub"))
}

fn declares(line: &str, name: &str) -> bool {
    let words: Vec<&str> = line.split([' ', '(', '<', ':']).collect();
    let is_item = |pair: &[&str]| ["fn", "struct", "const"].contains(&pair[0]) && pair[1] == name;
    !line.trim_start().starts_with("//") && words.windows(2).any(is_item)
}

fn indentation(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

#[cfg(test)]
mod tests {
    use super::item;

    const SOURCE: &str = "impl A {
    // fn dot is below.
    fn dots() {}

    /// Doc.
    #[inline]
    pub(crate) fn dot(
        a: f32,
    ) -> f32 {
        if a > 0.0 { a } else { 0.0 }
    }
}";

    #[test]
    fn an_item_comes_whole_with_its_doc_comment() {
        let expected = "/// Doc.\npub(crate) fn dot(\n    a: f32,\n) -> f32 {\n    \
                        if a > 0.0 { a } else { 0.0 }\n}";
        assert_eq!(item(SOURCE, "dot").unwrap(), expected);
    }

    #[test]
    fn an_item_that_is_gone_or_ambiguous_is_refused() {
        assert!(item(SOURCE, "cross").unwrap_err().to_string().contains("0 items called `cross`"));
        assert!(item(&[SOURCE, SOURCE].join("\n"), "dot").is_err());
    }
}
