//! The part of the world that is drawn, and the options that a scene sets for its figure.

use crate::fields::{Fields, Key, Rule, VIEW, Value, keyword, setters, write_record};
use glam::Vec2;

/// What a figure shows of a world, and how it answers the pointer.
///
/// The physics uses only the rectangle: for the scene's walls, and as the zero of potential energy.
#[derive(Debug, Clone, Default, PartialEq)]
#[must_use]
pub struct View(pub(crate) Fields);

impl View {
    /// A view whose corner with the lowest coordinates is at x, y. The default is 0, 0, 800, 600.
    pub fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        let mut fields = Fields::default();
        fields.set_numbers(&[Key::X, Key::Y, Key::Width, Key::Height], &[x, y, width, height]);
        Self(fields)
    }

    setters! {
        /// Whether y points up on the screen.
        y_up(up: bool) => YUp: Value::Flag(up);
        /// The name of the unit of length, for labels.
        unit(name: &str) => Unit: Value::Text(name.into());
        /// What a click does to gravity: `"turn"`, `"aim"` or `"none"`.
        click(action: &str) => Click: keywords(Key::Click, &[action]);
        /// Whether bodies can be dragged.
        drag(drag: bool) => Drag: Value::Flag(drag);
        /// The overlays: `"gravity"`, `"velocity"`, `"contacts"`, `"trails"`, `"energy"`, `"grid"`.
        show(overlays: &[&str]) => Show: keywords(Key::Show, overlays);
        /// A CSS colour.
        background(color: &str) => Background: Value::Text(color.into());
        /// Whether the figure starts paused.
        paused(paused: bool) => Paused: Value::Flag(paused);
    }

    /// The corner with the lowest coordinates.
    pub fn corner(&self) -> Vec2 {
        let fields = self.0.lookup();
        Vec2::new(fields.number_or_zero(Key::X), fields.number_or_zero(Key::Y))
    }

    /// The width and the height.
    pub fn size(&self) -> Vec2 {
        let fields = self.0.lookup();
        Vec2::new(
            fields.number(Key::Width).unwrap_or(800.0),
            fields.number(Key::Height).unwrap_or(600.0),
        )
    }

    /// Whether y points up on the screen.
    pub fn is_y_up(&self) -> bool {
        self.0.lookup().flag(Key::YUp) == Some(true)
    }

    /// The fields that were given, as a JSON object.
    pub fn to_json(&self) -> String {
        let mut json = String::new();
        write_record(&mut json, &self.0, VIEW);
        json
    }
}

/// The value of a field that holds one keyword, or a list of them.
fn keywords(key: Key, given: &[&str]) -> Value {
    let (Rule::Word(known) | Rule::Words(known)) = key.rule() else { return Value::Null };
    let mut words = Vec::new();
    for word in given {
        match keyword(word, known) {
            Ok(word) => words.push(word),
            Err(error) => return Value::Refused(error),
        }
    }
    if let Rule::Word(_) = key.rule() { Value::Word(words[0]) } else { Value::texts(&words) }
}
