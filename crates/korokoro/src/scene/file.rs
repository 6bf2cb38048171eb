//! Scenes as text and as the bytes of a file.

use super::Scene;
use crate::error::{Error, ErrorKind, Result};
use crate::fields::{Key, SCENE, range, read_record, write_scene};
use crate::json::{Cursor, Token, check_size, decode, not_text};

impl Scene {
    /// Reads a scene. Comments, trailing commas and any letter case are accepted.
    ///
    /// Each field is checked by itself. Faults between fields, such as a joint to an unknown body,
    /// are left to [`World::new`](crate::World::new), which cannot give their line:
    /// [`World::from_json`](crate::World::from_json) can.
    pub fn from_json(text: &str) -> Result<Self> {
        read(text, true)
    }

    /// Reads a scene that a program has just turned into text, so a refusal gives no line.
    #[doc(hidden)]
    pub fn from_generated_json(text: &str) -> Result<Self> {
        read(text, false)
    }

    /// The scene as JSON text, with one body or joint to a line.
    pub fn to_json(&self) -> String {
        self.clone().into_json()
    }

    pub(crate) fn into_json(mut self) -> String {
        self.0.set_number(Key::Version, 1.0);
        write_scene(&self.0)
    }
}

fn read(text: &str, from_file: bool) -> Result<Scene> {
    check_size(text.len())?;
    let mut cursor = Cursor::new(text);
    cursor.from_file = from_file;
    read_record(&mut cursor, "the scene", SCENE).map(Scene).map_err(|mut error| {
        // A newer version explains any other fault, wherever in the text it is stated.
        let mut version = Cursor::new(text);
        if version.seek(Key::Version.name())
            && let Ok(Token::Number(number)) = version.token()
            && let Err(refusal) = range::VERSION.check(number)
        {
            let kind = if number > 1.0 { ErrorKind::NewerVersion } else { refusal.kind() };
            (cursor, error) = (version, Key::Version.holds(refusal.of_kind(kind)));
        }
        if from_file { cursor.place(error) } else { error }
    })
}

/// Reads a scene and hands it to `open`, whose refusal is given its place in the text.
pub(crate) fn from_text<T>(text: &str, open: fn(&Scene) -> Result<T>) -> Result<T> {
    open(&Scene::from_json(text)?).map_err(|error| {
        let mut cursor = Cursor::new(text);
        cursor.seek(error.field());
        cursor.place(error)
    })
}

/// The same as [`from_text`], for a file in UTF-8 or UTF-16.
pub(crate) fn from_bytes<T>(bytes: &[u8], open: fn(&Scene) -> Result<T>) -> Result<T> {
    check_size(bytes.len())?;
    from_text(&decode(bytes).map_err(place_encoding_fault)?, open)
}

/// Reading the text before the fault stops in the field that holds it.
fn place_encoding_fault(readable: &str) -> Error {
    let readable = readable.trim_start_matches('\u{FEFF}');
    let fault = not_text().after(readable);
    match Scene::from_json(readable) {
        // An error page is the real fault, whatever its encoding.
        Err(error) if readable.trim_ascii_start().starts_with('<') => error,
        Err(error) if error.line() == fault.line() => fault.within(error.field()),
        _ => fault,
    }
}
