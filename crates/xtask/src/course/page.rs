//! What surrounds a chapter's text: its heading, and the ways to the other chapters.

use super::text::escape;
use super::{Chapter, Edition};
use crate::Result;

/// The name of the chapter that opens each part, and the part's title in English and Japanese.
const PARTS: [(&str, &str, &str); 4] = [
    ("engine", "Part A · Shapes and arrows", "第1部　図形とベクトル"),
    ("energy", "Part B · Energy and mass", "第2部　エネルギーと質量"),
    ("tiny2d-flaws", "Part C · Beyond the classics", "第3部　その先へ"),
    ("your-page", "Your turn", "あなたの番"),
];

impl Edition<'_> {
    /// The whole HTML page of a chapter.
    pub fn page(&self, chapter: &Chapter) -> Result<String> {
        let previous = chapter.number.checked_sub(1).map(|number| &self.chapters[number]);
        let next = self.chapters.get(chapter.number + 1);
        let pager = [
            previous.map(|to| step_link(to, "prev", self.language.pick("Previous", "前へ"))),
            next.map(|to| step_link(to, "next", self.language.pick("Next", "次へ"))),
        ];
        let part = self.chapters[..=chapter.number].iter().rev().find_map(|c| self.part_from(c));
        self.template(
            "page",
            &[
                ("name", &chapter.name),
                ("title", &escape(&chapter.title)),
                ("summary", &escape(&chapter.summary)),
                ("part", part.unwrap_or(self.language.pick("A course", "入門講座"))),
                ("contents", &self.contents(Some(chapter))),
                ("body", &self.prose(chapter, &chapter.markdown)?),
                ("pager", &pager.into_iter().flatten().collect::<String>()),
            ],
        )
    }

    /// The chapters, part by part: a short list around the `current` one, or else with summaries.
    pub fn contents(&self, current: Option<&Chapter>) -> String {
        let mut html = String::new();
        for part in self.chapters[1..].chunk_by(|_, next| self.part_from(next).is_none()) {
            html += &format!("<h3>{}</h3><ol>", self.part_from(&part[0]).unwrap_or_default());
            for Chapter { number, name, title, summary, .. } in part {
                let is_current = current.is_some_and(|current| current.number == *number);
                let mark = if is_current { " aria-current=\"page\"" } else { "" };
                let title = escape(title);
                html += &format!(
                    "<li><a href=\"{name}.html\"{mark}><b>{number}</b> <span>{title}</span>"
                );
                if current.is_none() {
                    html += &format!(" <small>{}</small>", escape(summary));
                }
                html += "</a></li>";
            }
            html += "</ol>";
        }
        html
    }

    /// The title of the part that `chapter` opens, if it opens one.
    fn part_from(&self, chapter: &Chapter) -> Option<&'static str> {
        let (_, english, japanese) = PARTS.iter().find(|(first, ..)| *first == chapter.name)?;
        Some(self.language.pick(english, japanese))
    }
}

fn step_link(to: &Chapter, relation: &str, label: &str) -> String {
    let (name, title) = (&to.name, escape(&to.title));
    format!("<a rel=\"{relation}\" href=\"{name}.html\"><small>{label}</small> {title}</a>")
}
