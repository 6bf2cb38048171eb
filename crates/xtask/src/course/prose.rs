//! Markdown to HTML. A fenced block stands for a figure, an example, a quotation or a question:
//! `docs/course.md` lists the kinds.

use super::{Chapter, Edition, math};
use crate::Result;
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

impl Edition<'_> {
    /// The HTML of `markdown`, which is all or part of `chapter`.
    pub fn prose(&self, chapter: &Chapter, markdown: &str) -> Result<String> {
        let options =
            Options::ENABLE_MATH | Options::ENABLE_TABLES | Options::ENABLE_SMART_PUNCTUATION;
        let mut parser = Parser::new_ext(markdown, options);
        let mut events = Vec::new();
        let mut figures = 0;
        while let Some(event) = parser.next() {
            let html = match event {
                Event::InlineMath(tex) => math::to_mathml(&tex, false)?,
                Event::DisplayMath(tex) => display(&tex)?,
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(fence))) => {
                    let text = block_text(&mut parser);
                    figures += usize::from(fence.starts_with("figure"));
                    self.block(chapter, figures, &fence, text.trim())?
                }
                _ => {
                    events.push(event);
                    continue;
                }
            };
            events.push(Event::Html(html.into()));
        }
        let mut html = String::new();
        pulldown_cmark::html::push_html(&mut html, events.into_iter());
        Ok(html)
    }

    fn block(&self, chapter: &Chapter, figures: usize, fence: &str, text: &str) -> Result<String> {
        let number = format!("{}.{figures}", chapter.number);
        match fence.split(' ').collect::<Vec<_>>()[..] {
            ["figure", name] => self.figure(name, name, &number, text),
            ["figure", name, script] => self.figure(name, script, &number, text),
            ["example", name] => self.example(name, text),
            ["quote", file, name] => self.quote(file, name),
            ["contents"] => Ok(format!("<div class=\"contents\">{}</div>", self.contents(None))),
            ["question"] => {
                let (question, answer) = text.split_once('\n').ok_or("a question has no answer")?;
                let (question, answer) =
                    (self.prose(chapter, question)?, self.prose(chapter, answer)?);
                self.template("question", &[("question", &question), ("answer", &answer)])
            }
            _ => Err(format!("\"{fence}\" is not a known kind of block").into()),
        }
    }
}

fn block_text(parser: &mut Parser<'_>) -> String {
    let inside = parser.take_while(|event| *event != Event::End(TagEnd::CodeBlock));
    inside
        .filter_map(
            |event| if let Event::Text(text) = event { Some(text.to_string()) } else { None },
        )
        .collect()
}

/// Formulas parted by `\\` stand side by side, or one under another on a narrow screen.
fn display(tex: &str) -> Result<String> {
    let formulas: Result<String> = tex.split(r"\\").map(|tex| math::to_mathml(tex, true)).collect();
    Ok(format!("<span class=\"formulas\">{}</span>", formulas?))
}
