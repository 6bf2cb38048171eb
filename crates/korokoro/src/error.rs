//! What a caller can get wrong. A message names the field, the value and the way out.

use std::fmt;

/// Something that was asked for and refused. The world is left as it was.
///
/// ```
/// use korokoro::World;
///
/// let text = r#"{ "bodies": [{ "shape": "circle", "radius": -5 }] }"#;
/// let error = World::from_json(text).unwrap_err();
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
    field: String,
    /// What follows the field's name: either ` is …` or `: a sentence of its own`.
    problem: String,
    /// The line and the column.
    position: Option<(usize, usize)>,
}

pub(crate) type Result<T = ()> = std::result::Result<T, Error>;

impl Error {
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
    pub(crate) fn new(sentence: &[&str]) -> Self {
        Self::is(&[]).saying(": ", sentence)
    }

    /// A refusal that reads `<field> is <predicate>`, once [`Self::within`] has named the field.
    #[cold]
    #[inline(never)]
    pub(crate) fn is(predicate: &[&str]) -> Self {
        let report = Report { field: String::new(), problem: String::new(), position: None };
        Self(Box::new(report)).saying(" is ", predicate)
    }

    fn saying(mut self, link: &str, pieces: &[&str]) -> Self {
        self.0.problem = join(&[link, &join(pieces)]);
        self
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
        let Report { field, problem, position } = &*self.0;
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
