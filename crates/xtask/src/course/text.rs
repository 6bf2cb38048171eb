//! The two languages, and the `{{…}}` blanks in the files that they share.

use crate::Result;

/// A language that the course is written in.
#[derive(Clone, Copy)]
pub enum Language {
    English,
    Japanese,
}

impl Language {
    pub fn code(self) -> &'static str {
        self.pick("en", "ja")
    }

    pub fn pick<'a>(self, english: &'a str, japanese: &'a str) -> &'a str {
        match self {
            Self::English => english,
            Self::Japanese => japanese,
        }
    }

    /// Fills each blank: `{{Mass|質量}}` with this language's half, and `{{name}}` from `value`.
    pub fn fill(self, template: &str, value: impl Fn(&str) -> Result<String>) -> Result<String> {
        let mut filled = String::new();
        let mut rest = template;
        while let Some((before, after)) = rest.split_once("{{") {
            let (blank, after) = after.split_once("}}").ok_or("a {{ is never closed")?;
            filled += before;
            match blank.split_once('|') {
                Some((english, japanese)) => filled += self.pick(english, japanese).trim(),
                None => filled += &value(blank.trim())?,
            }
            rest = after;
        }
        Ok(filled + rest)
    }

    /// Like [`fill`](Self::fill), from a list of names and values.
    pub fn fill_from(self, template: &str, values: &[(&str, &str)]) -> Result<String> {
        self.fill(template, |blank| match values.iter().find(|(name, _)| *name == blank) {
            Some((_, value)) => Ok((*value).to_owned()),
            None => Err(format!("nothing fills the blank \"{blank}\"").into()),
        })
    }
}

/// Makes text safe in an element or a quoted attribute.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
