//! Keywords, such as `"circle"`, and the way out for a word that is not one.

use super::{Key, Rule, Value};
use crate::error::{Error, ErrorKind::InvalidValue, Result};
use crate::json::{quote, suggestion};

/// Defines an enum whose variants are keywords of the scene format.
macro_rules! keywords {
    ($(#[$doc:meta])* $enum:ident { $($(#[$variant_doc:meta])* $variant:ident $name:literal,)* }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum $enum { $($(#[$variant_doc])* $variant,)* }

        impl $enum {
            /// Every variant, in order.
            pub const ALL: &[Self] = &[$(Self::$variant),*];
            pub(crate) const NAMES: &[&str] = &[$($name),*];

            /// Its name in the scene format.
            pub fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }
    };
}
pub(crate) use keywords;

/// Finds a keyword, whatever its letter case.
pub(super) fn keyword(text: &str, known: &[&'static str]) -> Result<&'static str> {
    let found = known.iter().find(|word| word.eq_ignore_ascii_case(text));
    let unknown = || Error::is(InvalidValue, &[&quote(text), "; ", &way_out(text, known)]);
    found.copied().ok_or_else(unknown)
}

impl Key {
    /// The keywords that the field may hold.
    pub(super) fn known_words(self) -> &'static [&'static str] {
        match self.rule() {
            Rule::Word(known) | Rule::Words(known) | Rule::NumberOrWord(_, known) => known,
            _ => &[],
        }
    }

    /// The value of a field that holds one keyword, or a list of them.
    pub(crate) fn keywords(self, given: &[&str]) -> Value {
        let words: Result<Vec<_>> =
            given.iter().map(|word| keyword(word, self.known_words())).collect();
        match (words, self.rule()) {
            (Err(error), _) => Value::Refused(error),
            (Ok(words), Rule::Word(_) | Rule::NumberOrWord(..)) => Value::Word(words[0]),
            (Ok(words), _) => Value::from_texts(&words),
        }
    }
}

/// What other engines call our fields and keywords.
#[rustfmt::skip]
const SYNONYMS: &[(&str, &str)] = &[
    ("r", "radius"), ("w", "width"), ("h", "height"), ("type", "shape"), ("box", "rect"),
    ("vertices", "points"), ("position", "x"), ("velocity", "vx"), ("rotation", "angle"),
    ("angularVelocity", "spin"), ("bounce", "restitution"), ("static", "fixed"),
    ("isStatic", "fixed"), ("bodyA", "a"), ("bodyB", "b"), ("revolute", "hinge"),
    ("prismatic", "slider"), ("distance", "rod"), ("frictionAir", "damping"),
    ("linearDamping", "damping"), ("angularDamping", "spinDamping"), ("linearVelocity", "vx"),
    ("isSensor", "sensor"), ("fixedRotation", "lockRotation"), ("elasticity", "restitution"),
    ("collisionFilter", "collidesWith"), ("pointA", "anchorA"), ("pointB", "anchorB"),
    ("restLength", "length"), ("lowerAngle", "min"), ("upperAngle", "max"),
    ("maxMotorTorque", "motorForce"), ("frictionStatic", "staticFriction"),
    ("rollingResistance", "rollingFriction"), ("pulleys", "over"), ("chamfer", "round"),
    ("cornerRadius", "round"), ("tangentSpeed", "surfaceSpeed"), ("chain", "path"), ("ring", "arc"),
];

/// The way out for a field's name or a keyword that is not among `known`.
pub(super) fn way_out(word: &str, known: &[&str]) -> String {
    let synonym = SYNONYMS.iter().find(|pair| pair.0.eq_ignore_ascii_case(word));
    suggestion(synonym.map_or(word, |pair| pair.1), known)
}
