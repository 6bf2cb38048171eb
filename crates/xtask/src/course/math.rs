//! Turns the course's formulas from TeX into MathML, with `math-core`.
//!
//! Beyond TeX, `\blue{…}` and the other [`INKS`] colour a term like its arrow in the drawing,
//! `\live{name}` is a slot that a figure fills with a value, and `\term{name}` is a slot that
//! brackets a negative value. TeX has no classes or attributes, so each goes in as a marked colour
//! or text, and is renamed on its way out. Anything unknown stops the build.

use crate::Result;
use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};

/// Each is a class of the style sheet. Its index, as a colour, marks it.
const INKS: [&str; 6] = ["blue", "orange", "green", "purple", "red", "grey"];
const MACROS: [(&str, &str); 2] = [("vec", r"\boldsymbol{#1}"), ("clamp", r"\operatorname{clamp}")];
/// Each kind of slot, with its further attributes.
const SLOTS: [(&str, &str); 2] = [("live", ""), ("term", " data-term")];

/// A `<math>` element for `tex`. A `display` formula has full-size fractions.
pub fn to_mathml(tex: &str, display: bool) -> Result<String> {
    let mark =
        |tex: String, (slot, _)| tex.replace(&format!(r"\{slot}{{"), &format!(r"\text{{{slot}."));
    let mut mathml = converter()?
        .convert_with_local_state(&SLOTS.into_iter().fold(tex.into(), mark), MathDisplay::Inline)
        .map_err(|cause| format!("in ${tex}$: {cause}"))?
        .mathml;
    for (index, ink) in INKS.iter().enumerate() {
        let marked = format!(r#"style="color:#A0000{index};""#);
        mathml = mathml.replace(&marked, &format!(r#"class="{ink}""#));
    }
    for (slot, attributes) in SLOTS {
        while let Some((before, rest)) = mathml.split_once(&format!("<mtext>{slot}."))
            && let Some((name, after)) = rest.split_once("</mtext>")
        {
            mathml = format!(r#"{before}<mn data-live="{name}"{attributes}>0</mn>{after}"#);
        }
    }
    // A block would break the line. The style sheet hides a unit after "undefined".
    let opening = if display { r#"<math displaystyle="true">"# } else { "<math>" };
    Ok(mathml.replacen("<math>", opening, 1).replace("<mi>°", r#"<mi class="unit">°"#))
}

/// Converts every `$…$` in a piece of HTML.
pub fn in_html(html: &str) -> Result<String> {
    let convert = |(index, piece): (usize, &str)| {
        if index % 2 == 0 { Ok(piece.to_owned()) } else { to_mathml(piece, true) }
    };
    html.split('$').enumerate().map(convert).collect()
}

fn converter() -> Result<LatexToMathML> {
    let mut macros = Vec::from(MACROS.map(|(name, tex)| (name.to_owned(), tex.to_owned())));
    for (index, ink) in INKS.into_iter().enumerate() {
        macros.push((ink.to_owned(), format!(r"{{\color[HTML]{{A0000{index}}}#1}}")));
    }
    LatexToMathML::new(MathCoreConfig { macros, ..Default::default() })
        .map_err(|(cause, _, tex)| format!("in the macro {tex}: {cause}").into())
}

#[cfg(test)]
mod tests {
    use super::to_mathml;

    #[test]
    fn a_formula_keeps_its_structure_colours_and_slots() {
        assert_eq!(
            to_mathml(r"\blue{\vec v_1} = -\frac{\live{a.x}}{\term{y}} \degree", false).unwrap(),
            concat!(
                r#"<math><mrow class="blue"><msub><mi>𝒗</mi><mn>1</mn></msub></mrow><mo>=</mo>"#,
                r#"<mo lspace="0" rspace="0">−</mo><mfrac><mn data-live="a.x">0</mn>"#,
                r#"<mn data-live="y" data-term>0</mn></mfrac><mi class="unit">°</mi></math>"#
            )
        );
    }

    #[test]
    fn a_mistyped_formula_is_refused() {
        for tex in [r"\fraq{1}{2}", r"\frac{1}", "{a", "a}", r"\live x", r"\live{x", r"\vec"] {
            assert!(to_mathml(tex, false).unwrap_err().to_string().contains(tex));
        }
    }
}
