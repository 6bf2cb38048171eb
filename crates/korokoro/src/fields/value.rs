//! What a field holds, and the place where a body or a joint keeps it.

use super::range::COORDINATE;
use super::{Fields, Key};
use crate::body::BodyId;
use crate::error::{Error, ErrorKind};
use crate::limits::MAX_PATH_POINTS;
use crate::shape::Polygon;
use glam::Vec2;
use std::sync::Arc;

pub(super) const POINTS_ADVICE: &str =
    "use at most 256 points for a polygon, or 100,000 for a path";

/// What a field holds. Each reading is `None` for a value of another kind.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Value {
    Null,
    Flag(bool),
    Number(f64),
    Vector(Vec2),
    /// With the polygon that they make, if that is known, for all the bodies that share them.
    Points(Arc<[Vec2]>, Option<Arc<Polygon>>),
    /// Text, or the strict JSON of a user's own data.
    Text(Arc<str>),
    Texts(Arc<[Arc<str>]>),
    Word(&'static str),
    /// The text of a formula: in a number's place, with its `=`.
    Formula(Arc<str>),
    Body(BodyId),
    /// A vector or points are such a list too, while there is a formula among them.
    List(Vec<Value>),
    /// An object whose keys are the user's own.
    Named(Vec<(Arc<str>, Value)>),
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

    pub fn from_points(points: Vec<Vec2>) -> Result<Self, Error> {
        if points.len() > MAX_PATH_POINTS {
            return Err(Error::is(ErrorKind::Limit, &["too long; ", POINTS_ADVICE]));
        }
        for (index, &point) in points.iter().enumerate() {
            COORDINATE.check_vector("", point).map_err(|error| error.at_index(index))?;
        }
        let points = Arc::<[Vec2]>::from(points);
        Ok(Self::Points(points.clone(), Polygon::new(points).ok().map(Arc::new)))
    }

    pub fn is_null(&self) -> bool {
        matches!(self, Self::Null)
    }

    /// Whether the two would be kept as the same. Lists count as the same only if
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
            (Self::Points(a, _), Self::Points(b, _)) => Arc::ptr_eq(a, b),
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

    pub fn points(&self) -> Option<&Arc<[Vec2]>> {
        if let Self::Points(points, _) = self { Some(points) } else { None }
    }

    /// The polygon that its points make, or why they make none.
    pub fn polygon(&self) -> Result<Arc<Polygon>, Error> {
        match self {
            Self::Points(_, Some(polygon)) => Ok(polygon.clone()),
            _ => Polygon::new(self.points().cloned().unwrap_or_default()).map(Arc::new),
        }
    }

    /// Text, or a keyword.
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            Self::Word(word) => Some(word),
            _ => None,
        }
    }

    /// Text, or of text in two languages the English if there is any.
    pub fn label(&self) -> Option<&str> {
        let fields = self.record().unwrap_or(Fields::EMPTY);
        self.text().or(fields.given(Key::English).text()).or(fields.given(Key::Japanese).text())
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

    /// The same for a field that holds one item or a list of them.
    pub fn several(&self) -> &[Value] {
        if let Self::Null | Self::List(_) = self { self.list() } else { std::slice::from_ref(self) }
    }

    /// The same for an object whose keys are the user's own.
    pub fn named(&self) -> &[(Arc<str>, Value)] {
        if let Self::Named(items) = self { items } else { &[] }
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
