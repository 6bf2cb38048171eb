//! What a field holds, and the place where a body or a joint keeps it.

use super::Fields;
use crate::body::BodyId;
use crate::error::Error;
use crate::shape::Polygon;
use glam::Vec2;
use std::sync::Arc;

/// What a field holds. Each reading is `None` for a value of another kind.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Value {
    Null,
    Flag(bool),
    Number(f64),
    Vector(Vec2),
    Outline(Arc<Polygon>),
    /// Text, or the strict JSON of a user's own data.
    Text(Arc<str>),
    Texts(Arc<[Arc<str>]>),
    Word(&'static str),
    Body(BodyId),
    List(Vec<Value>),
    Record(Fields),
    Records(Vec<Fields>),
    /// Something that a builder could not accept. The refusal waits until the fields are used.
    Refused(Error),
}

impl Value {
    pub fn from_f32(value: f32) -> Self {
        Self::Number(value.into())
    }

    pub fn from_texts(texts: &[&str]) -> Self {
        Self::Texts(texts.iter().map(|&text| text.into()).collect())
    }

    pub fn is_null(&self) -> bool {
        matches!(self, Self::Null)
    }

    /// Whether the two would be kept as the same. Lists and outlines count as the same only if
    /// they are shared, as what came from a scene's defaults is.
    pub fn is_same_as(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Flag(a), Self::Flag(b)) => a == b,
            (Self::Number(a), Self::Number(b)) => *a as f32 == *b as f32,
            (Self::Vector(a), Self::Vector(b)) => a == b,
            (Self::Word(a), Self::Word(b)) => a == b,
            (Self::Record(a), Self::Record(b)) => (a.0.iter().chain(&b.0))
                .all(|&(key, _)| a.lookup().value(key).is_same_as(b.lookup().value(key))),
            (Self::Text(a), Self::Text(b)) => Arc::ptr_eq(a, b) || a == b,
            (Self::Texts(a), Self::Texts(b)) => Arc::ptr_eq(a, b),
            (Self::Outline(a), Self::Outline(b)) => Arc::ptr_eq(a, b),
            _ => false,
        }
    }

    pub fn flag(&self) -> Option<bool> {
        if let Self::Flag(flag) = self { Some(*flag) } else { None }
    }

    pub fn number(&self) -> Option<f32> {
        self.exact_number().map(|number| number as f32)
    }

    pub fn exact_number(&self) -> Option<f64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    pub fn vector(&self) -> Option<Vec2> {
        if let Self::Vector(vector) = self { Some(*vector) } else { None }
    }

    pub fn outline(&self) -> Option<&Arc<Polygon>> {
        if let Self::Outline(polygon) = self { Some(polygon) } else { None }
    }

    /// Text, or a keyword.
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            Self::Word(word) => Some(word),
            _ => None,
        }
    }

    pub fn shared_text(&self) -> Option<Arc<str>> {
        if let Self::Text(text) = self { Some(text.clone()) } else { None }
    }

    pub fn texts(&self) -> Option<impl Iterator<Item = &str>> {
        if let Self::Texts(texts) = self { Some(texts.iter().map(|text| &**text)) } else { None }
    }

    pub fn record(&self) -> Option<&Fields> {
        if let Self::Record(fields) = self { Some(fields) } else { None }
    }

    /// The items of a list of values, of which any other value has none.
    pub fn list(&self) -> &[Value] {
        if let Self::List(items) = self { items } else { &[] }
    }

    /// The same for a list of objects.
    pub fn records(&self) -> &[Fields] {
        if let Self::Records(items) = self { items } else { &[] }
    }
}

/// The member of a body or a joint that keeps a field just as it was given.
pub(crate) enum Slot<'a> {
    Flag(&'a mut bool),
    Number(&'a mut f32),
    OptionalNumber(&'a mut Option<f32>),
    Vector(&'a mut Vec2),
    OptionalVector(&'a mut Option<Vec2>),
    Text(&'a mut Option<Arc<str>>),
}

impl Slot<'_> {
    pub fn get(self) -> Value {
        match self {
            Self::Flag(flag) => Value::Flag(*flag),
            Self::Number(number) => Value::from_f32(*number),
            Self::OptionalNumber(number) => number.map_or(Value::Null, Value::from_f32),
            Self::Vector(vector) => Value::Vector(*vector),
            Self::OptionalVector(vector) => vector.map_or(Value::Null, Value::Vector),
            Self::Text(text) => text.clone().map_or(Value::Null, Value::Text),
        }
    }

    /// `Null` empties a slot that can be empty, and leaves any other as it is.
    pub fn set(self, value: &Value) {
        match self {
            Self::Flag(flag) => *flag = value.flag().unwrap_or(*flag),
            Self::Number(number) => *number = value.number().unwrap_or(*number),
            Self::OptionalNumber(number) => *number = value.number(),
            Self::Vector(vector) => *vector = value.vector().unwrap_or(*vector),
            Self::OptionalVector(vector) => *vector = value.vector(),
            Self::Text(text) => *text = value.shared_text(),
        }
    }
}
