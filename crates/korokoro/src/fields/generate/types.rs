//! The TypeScript types of scenes, and of the handles' properties.

use super::{BODY, BOUNDS, FLUID, JOINT, Key, NOTICE, PAIR, PART, Rule, SCENE, VIEW, WALLS};
use super::{default, description, owners, quoted};
use crate::ShapeType;

pub fn scene_types() -> String {
    let words = |key: Key| quoted(key.known_words(), " | ");
    let is_geometry = |key: Key| matches!(key, Key::Shape | Key::X | Key::Y) || is_size(key);
    let options: Vec<_> = BODY.iter().copied().filter(|&key| !is_geometry(key)).collect();
    let names: Vec<_> = ShapeType::ALL.iter().map(|shape| format!("{shape:?}Geometry")).collect();
    let shapes = ShapeType::ALL
        .iter()
        .zip(&names)
        .map(|(&shape, name)| format!("/** @typedef {{{}}} {name} */\n", geometry(shape)));
    let end =
        "@template [End=string | number] What names a body: in a scene, its name or its index.";
    [
        format!("// The scene format as types.\n// {NOTICE}\n"),
        format!(
            "/** @typedef {{Readonly<{{x: number, y: number}}>}} Vector A vector as the API returns it. */\n\
             /** @typedef {{readonly number[] | Vector}} VectorLike `[x, y]` or `{{x, y}}`. */\n\
             /** @typedef {{{}}} Model */\n\
             /** @typedef {{{}}} Overlay */\n",
            words(Key::Model),
            words(Key::Show),
        ),
        typedef("What a body of any shape may have.", "BodyOptions", &options),
        format!(
            "{}/** @typedef {{{}}} BodyGeometry */\n\
             /** @typedef {{BodyGeometry & BodyOptions}} BodySpec */\n",
            shapes.collect::<String>(),
            names.join(" | "),
        ),
        typedef("One part of a compound, in the body's frame.", "PartSpec", PART),
        typedef("What fills a sensor.", "Fluid", FLUID),
        typedef(end, "JointSpec", JOINT),
        typedef(end, "PairSpec", PAIR),
        typedef("What is drawn, and how a view of it starts.", "SceneView", VIEW),
        typedef("Which walls there are, and their material.", "Walls", WALLS),
        typedef("A box, from its lowest corner.", "Area", BOUNDS),
        typedef("A description of a world.", "Scene", SCENE),
        "export {};\n".into(),
    ]
    .join("\n")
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
    let mut text = format!("/**\n * {heading}\n * @typedef {{object}} {name}\n");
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

/// What a program may give.
fn given_type(key: Key) -> String {
    let name = match (key.rule(), key) {
        (Rule::Flag, _) => "boolean",
        (Rule::Number(_), _) => "number",
        (Rule::Vector(_), _) => "VectorLike",
        (Rule::Points, _) => "readonly VectorLike[]",
        (Rule::Text, _) => "string",
        (Rule::Texts, _) => "readonly string[]",
        (Rule::Word(_), Key::Model) => "Model",
        (Rule::Word(known), _) => return quoted(known, " | "),
        (Rule::NumberOrWord(_, known), _) => return format!("number | {}", quoted(known, " | ")),
        (Rule::Body, _) => "End",
        (_, Key::Over) => "readonly (End | VectorLike)[]",
        (_, Key::Wrap) => "readonly number[]",
        (_, Key::Fluid) => "Fluid",
        (_, Key::Parts) => "readonly PartSpec[]",
        (_, Key::Pairs) => "readonly PairSpec[]",
        (Rule::Json, _) => "any",
        (_, Key::Show) => "readonly Overlay[]",
        (_, Key::View) => "SceneView",
        (_, Key::Walls) => "boolean | Walls",
        (_, Key::Defaults) => "Partial<BodySpec>",
        (_, Key::Bounds) => "Area",
        (_, Key::Bodies) => "readonly Partial<BodySpec>[]",
        (_, Key::Joints) => "readonly JointSpec[]",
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
         import type {{\n  BodyGeometry,\n  Fluid,\n  JointSpec,\n  PartSpec,\n  Vector,\n  VectorLike,\n\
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
    let (name, given) = (key.name(), given_type(key));
    let absent = if key.is_nullable() && default(key).is_none() { " | undefined" } else { "" };
    let declaration = match (key.rule(), key) {
        // A joint's bodies are handles, which `handles.js` declares.
        (Rule::Body, _) => return String::new(),
        (_, Key::Over) => "get over(): readonly (Body | Vector)[] | undefined;\n  \
             set over(value: readonly (Body | string | number | VectorLike)[] | undefined);"
            .into(),
        (_, Key::Fluid) => "get fluid(): Readonly<Required<Fluid>> | undefined;\n  \
             set fluid(value: Fluid | undefined);"
            .into(),
        (_, Key::Parts) => "get parts(): readonly Readonly<Omit<PartSpec, \"points\"> & { points?: readonly Vector[] }>[];\n  \
             set parts(value: readonly PartSpec[]);"
            .into(),
        (Rule::NumberOrWord(..), _) => {
            format!("get {name}(): number;\n  set {name}(value: {given}{absent});")
        }
        (_, Key::StaticFriction | Key::SpinDamping) => {
            format!("get {name}(): number;\n  set {name}(value: number{absent});")
        }
        (_, Key::Shape) => "readonly shape: BodyGeometry[\"shape\"];".into(),
        (_, Key::Type) => "readonly type: JointSpec[\"type\"];".into(),
        (Rule::Vector(_) | Rule::Points, _) => {
            let read = given.replace("VectorLike", "Vector");
            format!("get {name}(): {read}{absent};\n  set {name}(value: {given}{absent});")
        }
        (Rule::Json, _) => {
            format!("// biome-ignore lint/suspicious/noExplicitAny: any JSON\n  {name}: any;")
        }
        _ => format!("{name}: {given}{absent};"),
    };
    format!("  /** {} */\n  {declaration}\n", description(key))
}
