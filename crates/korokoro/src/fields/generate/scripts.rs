//! The parts of the table that JavaScript needs as it runs.

use super::{BODY, JOINT, Key, NOTICE, PART, Rule, SCENE, VIEW, default, owners, quoted};

pub fn handle_names() -> String {
    let list = |keys: &[Key]| -> String {
        keys.iter().map(|key| format!("  {:?},\n", key.name())).collect()
    };
    format!(
        "// The fields of a body and of a joint. The engine knows each by its index here.\n\
         // {NOTICE}\n\n\
         export const BODY_FIELDS = [\n{}];\n\n\
         export const JOINT_FIELDS = [\n{}];\n",
        list(BODY),
        list(JOINT),
    )
}

pub fn inspector_table() -> String {
    let mut text = format!(
        "// The fields of the scene format, for the editor's forms.\n\
         // {NOTICE}\n\n\
         /**\n \
         * @typedef {{object}} Rule\n \
         * @property {{\"number\" | \"flag\" | \"text\" | \"vector\" | \"word\" | \"other\"}} type\n \
         * @property {{string[]}} [words] The keywords that it may hold.\n \
         * @property {{string[]}} [only] The shapes or the joint types that have it, if not all do.\n \
         * @property {{boolean}} [required]\n \
         * @property {{unknown}} [default]\n \
         */\n"
    );
    for (name, keys) in
        [("SCENE", SCENE), ("VIEW", VIEW), ("BODY", BODY), ("PART", PART), ("JOINT", JOINT)]
    {
        let rows: String = keys.iter().map(|&key| row(key)).collect();
        text += &format!(
            "\n/** @type {{Record<string, Rule>}} */\n\
             // biome-ignore format: a row for each field\n\
             export const {name}_FIELDS = {{\n{rows}}};\n"
        );
    }
    text
}

fn row(key: Key) -> String {
    let kind = match key.rule() {
        Rule::Number(_) => "number",
        Rule::Flag => "flag",
        Rule::Text => "text",
        Rule::Vector(_) => "vector",
        Rule::Word(_) => "word",
        _ => "other",
    };
    let parts = [
        Some(format!("type: {kind:?}")),
        (kind == "word").then(|| format!("words: [{}]", quoted(key.known_words(), ", "))),
        owners(key).map(|owners| format!("only: [{}]", quoted(&owners, ", "))),
        key.field().required.then(|| "required: true".into()),
        default(key).map(|value| format!("default: {value}")),
    ];
    format!(
        "  {}: {{ {} }},\n",
        key.name(),
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    )
}
