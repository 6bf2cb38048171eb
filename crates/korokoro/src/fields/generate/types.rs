//! The TypeScript types of scenes, and of the handles' properties.

use super::{BODY, BOUNDS, FLUID, JOINT, Key, NOTICE, PAIR, PART, Rule, SCENE, VIEW, WALLS};
use super::{GRAPH, LANGUAGES, PARAMETER, SERIES, TRANSLATIONS, WORDING};
use super::{default, description, owners, quoted};
use crate::ShapeType;

pub fn scene_types() -> String {
    let words = |key: Key| quoted(key.known_words(), " | ");
    let is_geometry = |key: Key| matches!(key, Key::Shape | Key::X | Key::Y) || is_size(key);
    let options: Vec<_> = BODY.iter().copied().filter(|&key| !is_geometry(key)).collect();
    let names: Vec<_> = ShapeType::ALL.iter().map(|shape| format!("{shape:?}Geometry")).collect();
    let shapes =
        ShapeType::ALL.iter().zip(&names).map(|(&shape, name)| alias(&geometry(shape), name));
    let end =
        "@template [End=string | number] What names a body: in a scene, its name or its index.";
    [
        format!("// The scene format as types.\n// {NOTICE}\n"),
        format!(
            "/** @typedef {{Readonly<{{x: number, y: number}}>}} Vector A vector as the API returns it. */\n\
             /** @typedef {{`=${{string}}`}} Formula */\n\
             /** @typedef {{number | Formula}} Numeric What may stand in a number's place. */\n\
             {}\
             /** @typedef {{{}}} Model */\n\
             /** @typedef {{{}}} Overlay */\n",
            alias("readonly N[] | Readonly<{x: N, y: N}>", "VectorLike"),
            words(Key::Model),
            words(Key::Show),
        ),
        typedef("What a body of any shape may have.", "BodyOptions", &options),
        format!(
            "{}{}{}",
            shapes.collect::<String>(),
            alias(&(names.join("<N> | ") + "<N>"), "BodyGeometry"),
            alias("BodyGeometry<N> & BodyOptions<N>", "BodySpec"),
        ),
        typedef("One part of a compound, in the body's frame.", "PartSpec", PART),
        typedef("What fills a sensor.", "Fluid", FLUID),
        typedef(end, "JointSpec", JOINT),
        typedef(end, "PairSpec", PAIR),
        typedef("What is drawn, and how a view of it starts.", "SceneView", VIEW),
        typedef("Which walls there are, and their material.", "Walls", WALLS),
        typedef("A box, from its lowest corner.", "Area", BOUNDS),
        typedef("A named number, with what a slider needs.", "ParameterSpec", PARAMETER),
        typedef("A formula that is shown as a number, or as a line of a graph.", "Series", SERIES),
        typedef("A graph.", "Graph", GRAPH),
        typedef("Text in two languages.", "Translations", LANGUAGES),
        typedef("A scene's words in one language.", "Wording", WORDING),
        typedef("A scene's words, by language.", "SceneTranslations", TRANSLATIONS),
        typedef("A description of a world.", "Scene", SCENE),
        "export {};\n".into(),
    ]
    .join("\n")
}

/// What a type's numbers are: `Numeric` lets them be formulas.
const NUMBERS: &str = "@template [N=number]";

fn alias(definition: &str, name: &str) -> String {
    format!("/**\n * {NUMBERS}\n * @typedef {{{definition}}} {name}\n */\n")
}

/// Whether a field gives the size of some shapes, and is of no use to the others.
fn is_size(key: Key) -> bool {
    let is_optional = matches!(key, Key::Sides | Key::From | Key::To | Key::Smooth | Key::Closed);
    is_optional || key.field().required && owners(key).is_some()
}

/// The members that place a shape and give its size.
fn geometry(shape: ShapeType) -> String {
    let members = |left_out: &[Key]| {
        let mut members = vec![format!("shape: {:?}", shape.name())];
        for &key in BODY.iter().filter(|key| !left_out.contains(key)) {
            // A line is placed by its ends.
            let is_place = matches!(key, Key::X | Key::Y) && shape != ShapeType::Line;
            if is_place || is_size(key) && key.belongs_to(shape as usize) {
                let is_optional =
                    if is_place { shape == ShapeType::Path } else { default(key).is_some() };
                members.push(format!(
                    "{}{}: {}",
                    key.name(),
                    if is_optional { "?" } else { "" },
                    given_type(key)
                ));
            }
        }
        format!("{{{}}}", members.join(", "))
    };
    if shape == ShapeType::Polygon {
        [members(&[Key::Sides, Key::Radius]), members(&[Key::Points])].join(" | ")
    } else {
        members(&[])
    }
}

fn typedef(heading: &str, name: &str, keys: &[Key]) -> String {
    let is_all_text = [LANGUAGES, TRANSLATIONS, WORDING].contains(&keys);
    let numbers = if is_all_text { String::new() } else { format!(" * {NUMBERS}\n") };
    let mut text = format!("/**\n * {heading}\n{numbers} * @typedef {{object}} {name}\n");
    for &key in keys {
        // `toJSON` returns a `Scene` too, and never has null among the scene's own fields.
        let null = if key.is_nullable() && keys != SCENE { " | null" } else { "" };
        let is_required = key.field().required && owners(key).is_none();
        let name = if is_required { key.name().into() } else { format!("[{}]", key.name()) };
        let default =
            default(key).map_or(String::new(), |value| format!(" The default is {value}."));
        let (mut given, description) = (given_type(key), description(key));
        if keys == PART && key == Key::Shape {
            given = quoted(&["circle", "rect", "polygon"], " | ");
        }
        text += &format!(" * @property {{{given}{null}}} {name} {description}{default}\n");
    }
    text + " */\n"
}

/// What a program may give, where a number is an `N`.
fn given_type(key: Key) -> String {
    let name = match (key.rule(), key) {
        (Rule::Flag, _) => "boolean",
        (Rule::Number(_), _) => "N",
        (Rule::Vector(_), _) => "VectorLike<N>",
        (Rule::Points, _) => "readonly VectorLike<N>[]",
        (Rule::Text, _) => "string",
        (Rule::Texts, _) => "readonly string[]",
        (Rule::Word(_), Key::Model) => "Model",
        (Rule::Word(known), _) => return quoted(known, " | "),
        (Rule::NumberOrWord(_, known), _) => return format!("N | {}", quoted(known, " | ")),
        (Rule::Body, _) => "End",
        (_, Key::Over) => "readonly (End | VectorLike<N>)[]",
        (_, Key::Wrap) => "readonly N[]",
        (_, Key::Fluid) => "Fluid<N>",
        (_, Key::Parts) => "readonly PartSpec<N>[]",
        (_, Key::Pairs) => "readonly PairSpec<string | number, N>[]",
        (Rule::Json, _) => "any",
        (_, Key::Show) => "readonly Overlay[]",
        (_, Key::Translations) => "SceneTranslations",
        (Rule::Record(WORDING), _) => "Wording",
        (_, Key::View) => "SceneView<N>",
        (_, Key::Walls) => "boolean | Walls<N>",
        (_, Key::Defaults) => "Partial<BodySpec<N>>",
        (_, Key::Bounds) => "Area<N>",
        (_, Key::Bodies) => "readonly Partial<BodySpec<N>>[]",
        (_, Key::Joints) => "readonly JointSpec<string | number, N>[]",
        (_, Key::Parameters) => "Readonly<Record<string, N | ParameterSpec<N>>>",
        (_, Key::Graphs) => "readonly Graph<N>[]",
        (Rule::Readout, _) => "string",
        (Rule::OrRecord(_, LANGUAGES), _) => "string | Translations",
        (Rule::OrRecord(..), _) => "string | Series<N>",
        (Rule::Several(_), _) => "string | Series<N> | readonly (string | Series<N>)[]",
        _ => panic!("name the TypeScript type of {key:?} here"),
    };
    name.into()
}

pub fn handle_types() -> String {
    let members = |keys: &[Key]| keys.iter().map(|&key| member(key)).collect::<String>();
    format!(
        "// The properties of handles. JSDoc cannot say that a vector is written in two forms but read in one.\n\
         // {NOTICE}\n\n\
         import type {{ Body }} from \"./handles.js\";\n\
         import type {{\n  BodyGeometry,\n  Fluid,\n  JointSpec,\n  Numeric,\n  PartSpec,\n  Vector,\n  VectorLike,\n\
         }} from \"./scene-types.js\";\n\n\
         /** Geometry that a shape lacks reads as undefined. Assign undefined to take an optional field away. */\n\
         export interface BodyFields {{\n{}}}\n\n\
         /** A field that the joint's type lacks reads as undefined. */\n\
         export interface JointFields {{\n{}}}\n",
        members(BODY),
        members(JOINT),
    )
}

fn member(key: Key) -> String {
    let name = key.name();
    let with = |numbers: &str| {
        let parts = given_type(key);
        parts
            .split_inclusive(|sign: char| !sign.is_alphabetic())
            .map(|word| match word.strip_prefix('N') {
                Some(rest) if rest.len() <= 1 => format!("{numbers}{rest}"),
                _ => word.into(),
            })
            .collect::<String>()
    };
    let (given, read) = (with("Numeric"), with("number").replace("VectorLike<number>", "Vector"));
    let absent = if key.is_nullable() && default(key).is_none() { " | undefined" } else { "" };
    let declaration = match (key.rule(), key) {
        // A joint's bodies are handles, which `handles.js` declares.
        (Rule::Body, _) => return String::new(),
        (_, Key::Over) => "get over(): readonly (Body | Vector)[] | undefined;\n  \
             set over(value: readonly (Body | string | number | VectorLike<Numeric>)[] | undefined);"
            .into(),
        (_, Key::Fluid) => "get fluid(): Readonly<Required<Fluid>> | undefined;\n  \
             set fluid(value: Fluid<Numeric> | undefined);"
            .into(),
        (_, Key::Parts) => "get parts(): readonly Readonly<Omit<PartSpec, \"points\"> & { points?: readonly Vector[] }>[];\n  \
             set parts(value: readonly PartSpec<Numeric>[]);"
            .into(),
        (Rule::NumberOrWord(..), _) => {
            format!("get {name}(): number;\n  set {name}(value: {given}{absent});")
        }
        (_, Key::StaticFriction | Key::SpinDamping) => {
            format!("get {name}(): number;\n  set {name}(value: Numeric{absent});")
        }
        (_, Key::Shape) => "readonly shape: BodyGeometry[\"shape\"];".into(),
        (_, Key::Type) => "readonly type: JointSpec[\"type\"];".into(),
        (Rule::Vector(_) | Rule::Points | Rule::Number(_) | Rule::List(_), _) => {
            format!("get {name}(): {read}{absent};\n  set {name}(value: {given}{absent});")
        }
        (Rule::Json, _) => {
            format!("// biome-ignore lint/suspicious/noExplicitAny: any JSON\n  {name}: any;")
        }
        _ => format!("{name}: {given}{absent};"),
    };
    format!("  /** {} */\n  {declaration}\n", description(key))
}
