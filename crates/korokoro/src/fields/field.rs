//! What a row of the table says, and how a value is checked against it.

use super::range::{COORDINATE, Range};
use super::table::{FIELDS, FLUID};
use super::{Key, Value};
use crate::error::{Error, ErrorKind, Result};

/// One row of the table.
pub(crate) struct Field {
    pub name: &'static str,
    pub rule: Rule,
    /// `Null` if the field has none, or if it is worked out from other fields.
    pub default: &'static Value,
    /// The shapes or the joint types that have the field, as the bits that `kinds!` gives.
    pub only: u16,
    /// Whether those cannot do without it, `except` for these.
    pub required: bool,
    pub except: u16,
    /// Whether `null` takes the field away. It always does for text.
    pub nullable: bool,
    pub effect: Effect,
}

/// What a field may hold.
#[derive(Clone, Copy)]
pub(crate) enum Rule {
    Flag,
    Number(&'static Range),
    /// `[x, y]` or `{x, y}`.
    Vector(&'static Range),
    /// A list of vectors.
    Points,
    Text,
    Texts,
    /// One of these keywords, in any letter case.
    Word(&'static [&'static str]),
    Words(&'static [&'static str]),
    NumberOrWord(&'static Range, &'static [&'static str]),
    /// A body's name or index.
    Body,
    /// The same, or a point.
    Pulley,
    List(&'static Rule),
    /// Any JSON.
    Json,
    /// An object with these fields.
    Record(&'static [Key]),
    FlagOrRecord(&'static [Key]),
    Records(&'static [Key]),
    /// A formula, whose `=` may be left out.
    Readout,
    /// An object with these fields, or for short just what its first one holds.
    OrRecord(&'static Rule, &'static [Key]),
    /// One such item, or a list of them.
    Several(&'static Rule),
    /// An object with such a value under each of the user's own names.
    Named(&'static Rule),
}

/// What must follow when a body's field is written, from the least work to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Effect {
    /// Nothing: a step never looks at the field.
    Look,
    /// The model reads the body's place and velocity anew.
    Motion,
    /// The model reads the whole body anew.
    Physics,
    /// The shape and the mass are worked out again first.
    Rebuild,
}

impl Field {
    /// The options of a row that gives none.
    pub const PLAIN: Self = Self {
        name: "",
        rule: Rule::Json,
        default: &Value::Null,
        only: u16::MAX,
        required: false,
        except: 0,
        nullable: false,
        effect: Effect::Physics,
    };
}

impl Rule {
    /// The fields of the objects that it holds.
    pub fn keys(self) -> &'static [Key] {
        match self {
            Self::Record(keys) | Self::FlagOrRecord(keys) | Self::Records(keys) => keys,
            Self::OrRecord(_, keys) => keys,
            Self::Several(rule) | Self::Named(rule) => rule.keys(),
            _ => &[],
        }
    }

    pub fn check(self, value: &Value) -> Result {
        match (value, self) {
            (Value::Refused(error), _) => Err(error.clone()),
            (Value::Named(items), Self::Named(rule)) => (items.iter())
                .try_for_each(|(name, item)| rule.check(item).map_err(|at| at.within(name))),
            (Value::Number(_), Self::OrRecord(rule, _)) => rule.check(value),
            (Value::Number(number), Self::Number(range) | Self::NumberOrWord(range, _)) => {
                range.check(*number).map(drop)
            }
            (Value::Vector(vector), Self::Vector(range)) => range.check_vector("", *vector),
            (Value::Vector(point), Self::Pulley) => COORDINATE.check_vector("", *point),
            (Value::Record(fields), Self::Record(FLUID)) => {
                fields.check().and_then(|()| fields.lookup().check_required(FLUID, 0, "fluid"))
            }
            (Value::Record(fields), _) => fields.check(),
            (Value::List(items), Self::List(rule) | Self::Several(rule)) => {
                (items.iter().enumerate())
                    .try_for_each(|(index, item)| rule.check(item).map_err(|at| at.at_index(index)))
            }
            _ => Ok(()),
        }
    }
}

impl Key {
    pub fn field(self) -> &'static Field {
        &FIELDS[self as usize]
    }

    pub fn name(self) -> &'static str {
        self.field().name
    }

    pub fn rule(self) -> Rule {
        self.field().rule
    }

    /// Whether the field can be `null`, which means "none" and overrides the scene's `defaults`.
    pub fn is_nullable(self) -> bool {
        self.field().nullable || matches!(self.rule(), Rule::Text | Rule::Texts)
    }

    /// Whether the shape or the joint type with this index has the field.
    pub fn belongs_to(self, kind: usize) -> bool {
        self.field().only >> kind & 1 == 1
    }

    /// Whether the shape or the joint type with this index cannot do without the field.
    pub fn is_required_by(self, kind: usize) -> bool {
        self.field().required && self.belongs_to(kind) && self.field().except >> kind & 1 == 0
    }

    /// Whether `value` is the table's default, as a body or a joint would keep it.
    pub fn is_default(self, value: &Value) -> bool {
        value.is_same_as(self.field().default)
    }

    /// Checks a value against the field's range. The items of a list are checked as they are added
    /// to a world.
    pub fn check(self, value: &Value) -> Result {
        self.rule().check(value).map_err(|error| self.holds(error))
    }

    /// A refusal that reads `<this field> is <predicate>`.
    #[inline(never)]
    pub fn is(self, kind: ErrorKind, predicate: &[&str]) -> Error {
        self.holds(Error::is(kind, predicate))
    }

    /// Refuses an `owner`, such as a circle, that lacks this field.
    pub fn is_missing_from(self, owner: &str) -> Error {
        self.is(ErrorKind::MissingField, &["missing; ", article(owner), owner, " needs it"])
    }

    /// Places `error` inside this field.
    #[inline(never)]
    pub fn holds(self, error: Error) -> Error {
        error.within(self.name())
    }
}

/// What goes before a noun in a message.
pub(super) fn article(noun: &str) -> &'static str {
    if noun.starts_with('a') { "an " } else { "a " }
}
