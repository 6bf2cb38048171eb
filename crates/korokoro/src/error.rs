//! What a caller can get wrong. A message names the field, the value and the way out.

use std::fmt;

/// Something that was asked for and refused. The world is left as it was.
///
/// ```
/// use korokoro::{ErrorKind, World};
///
/// let text = r#"{ "bodies": [{ "shape": "circle", "radius": -5 }] }"#;
/// let error = World::from_json(text).unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::InvalidValue);
/// assert_eq!(error.field(), "bodies[0].radius");
/// assert_eq!(
///     error.to_string(),
///     "line 1, column 45: bodies[0].radius is -5; use a number above zero"
/// );
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Error(Box<Report>);

#[derive(Clone, PartialEq, Eq)]
struct Report {
    kind: ErrorKind,
    field: String,
    /// What follows the field's name: either ` is …` or `: a sentence of its own`.
    problem: String,
    /// The line and the column.
    position: Option<(usize, usize)>,
}

/// Why something was refused, for a program to match on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text is not JSON, or gives a field twice.
    Syntax,
    /// The bytes are not text in UTF-8 or UTF-16.
    Encoding,
    /// The scene is of a later version of the format.
    NewerVersion,
    /// There is no such field, or this shape or type of joint does not have it.
    UnknownField,
    /// A field that is needed was left out.
    MissingField,
    /// A value is of the wrong type or out of range, or makes no shape.
    InvalidValue,
    /// Two fields do not fit together, as with a `min` above the `max`.
    Conflict,
    /// Another body or joint has that name.
    DuplicateName,
    /// No body has that name or index.
    UnknownBody,
    /// The id is that of a body or a joint that has been removed.
    Removed,
    /// A joint's type and its bodies cannot be changed.
    ReadOnly,
    /// The model cannot simulate that body or joint, or a fixed body was to be dragged.
    Unsupported,
    /// There are too many bodies, joints or items in a list, or too much text.
    Limit,
    /// The snapshot is of another world.
    ForeignSnapshot,
    /// A formula cannot be read, has an unknown name, or is part of a cycle.
    Formula,
}

pub(crate) type Result<T = ()> = std::result::Result<T, Error>;

impl Error {
    /// Why it was refused.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The path of the field at fault, such as `bodies[3].radius`. Empty if there is none.
    pub fn field(&self) -> &str {
        &self.0.field
    }

    /// The line of the scene's text, from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.position.map(|(line, _)| line)
    }

    /// The column of the scene's text, in characters, from 1.
    pub fn column(&self) -> Option<usize> {
        self.0.position.map(|(_, column)| column)
    }

    /// A refusal that is a whole sentence, given in pieces.
    #[cold]
    #[inline(never)]
    pub(crate) fn new(kind: ErrorKind, sentence: &[&str]) -> Self {
        Self::is(kind, &[]).saying(": ", sentence)
    }

    /// A refusal that reads `<field> is <predicate>`, once [`Self::within`] has named the field.
    #[cold]
    #[inline(never)]
    pub(crate) fn is(kind: ErrorKind, predicate: &[&str]) -> Self {
        let report = Report { kind, field: String::new(), problem: String::new(), position: None };
        Self(Box::new(report)).saying(" is ", predicate)
    }

    pub(crate) fn of_kind(mut self, kind: ErrorKind) -> Self {
        self.0.kind = kind;
        self
    }

    fn saying(mut self, link: &str, pieces: &[&str]) -> Self {
        self.0.problem = join(&[link, &join(pieces)]);
        self
    }

    /// Makes `<field> is …` read `<field> is <lead> is …`.
    #[inline(never)]
    pub(crate) fn after_saying(self, lead: &[&str]) -> Self {
        let problem = join(&[&join(lead), &self.0.problem]);
        self.saying(" is ", &[&problem])
    }

    /// Puts a field's name in front of the path.
    #[inline(never)]
    pub(crate) fn within(mut self, field: &str) -> Self {
        let inner = &self.0.field;
        let dot = if inner.is_empty() || inner.starts_with('[') { "" } else { "." };
        self.0.field = join(&[field, dot, inner]);
        self
    }

    /// Puts a list's index in front of the path.
    #[inline(never)]
    pub(crate) fn at_index(self, index: usize) -> Self {
        self.within(&join(&["[", &index.to_string(), "]"]))
    }

    /// Places the fault just after `before`, the text that precedes it.
    pub(crate) fn after(mut self, before: &str) -> Self {
        let (mut line, mut column, mut previous) = (1, 1, 0);
        for byte in before.bytes() {
            match byte {
                b'\n' if previous == b'\r' => {}
                b'\n' | b'\r' => (line, column) = (line + 1, 1),
                // The later bytes of a character.
                0x80..0xC0 => {}
                _ => column += 1,
            }
            previous = byte;
        }
        self.0.position = Some((line, column));
        self
    }
}

/// Joins pieces of text, in far less machine code than `format!` takes at each use.
#[inline(never)]
pub(crate) fn join(pieces: &[&str]) -> String {
    let mut text = String::new();
    for piece in pieces {
        text.push_str(piece);
    }
    text
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Report { field, problem, position, .. } = &*self.0;
        if let Some((line, column)) = position {
            write!(f, "line {line}, column {column}: ")?;
        }
        f.write_str(field)?;
        f.write_str(problem.strip_prefix(": ").filter(|_| field.is_empty()).unwrap_or(problem))
    }
}

/// The message itself, so that `unwrap` and a `main` that returns an error print something useful.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}
