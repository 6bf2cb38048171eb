//! Code listings, coloured here so that the pages need no script for it.

use super::text::escape;

const KEYWORDS: &str = "as async await const continue default else export false fn for from \
    function if impl import in let loop match mut new of pub return self struct true while";

/// The tag that opens the script of a figure's page.
pub const MODULE: &str = "<script type=\"module\">";

/// A listing headed by the path of its file.
pub fn listing(path: &str, code: &str) -> String {
    let code = code.trim_end();
    // JavaScript and Rust are coloured. Markup holds prose and formulas, so it is left plain.
    let code = match code.split_once(MODULE) {
        Some((before, rest)) => {
            let (script, after) = rest.split_at(rest.find("</script>").unwrap_or(rest.len()));
            [escape(before), escape(MODULE), highlight(script), escape(after)].concat()
        }
        None if path.ends_with(".html") => escape(code),
        None => highlight(code),
    };
    format!(
        "<div class=\"listing\"><p class=\"path\">{path}</p>\
         <pre tabindex=\"0\"><code>{code}</code></pre></div>"
    )
}

fn highlight(mut code: &str) -> String {
    let mut html = String::new();
    while !code.is_empty() {
        let (length, class) = first_token(code);
        let (token, rest) = code.split_at(length);
        match class {
            Some(class) => html += &format!("<span class=\"{class}\">{}</span>", escape(token)),
            None => html += &escape(token),
        }
        code = rest;
    }
    html
}

/// The length of the token that `code` starts with, and its colour.
fn first_token(code: &str) -> (usize, Option<&'static str>) {
    for (opener, closer, class) in
        [("//", "\n", "grey"), ("/*", "*/", "grey"), ("\"", "\"", "green")]
    {
        if let Some(rest) = code.strip_prefix(opener) {
            let inside = rest.find(closer).map_or(rest.len(), |at| at + closer.len());
            return (opener.len() + inside, Some(class));
        }
    }
    let end = code.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(code.len());
    let (word, rest) = code.split_at(end);
    match word.chars().next() {
        None => (code.chars().next().map_or(0, char::len_utf8), None),
        Some('0'..='9') => (end, Some("orange")),
        _ if KEYWORDS.split(' ').any(|keyword| keyword == word) => (end, Some("purple")),
        _ => (end, rest.starts_with('(').then_some("blue")),
    }
}
