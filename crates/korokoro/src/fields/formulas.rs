//! Formulas among fields: finding them, and putting numbers in their places.

use super::range::COORDINATE;
use super::{Fields, Key, Rule, Value};
use crate::error::{Error, ErrorKind, Result};
use crate::formula::is_formula;
use crate::json::quote;
use glam::Vec2;
use std::sync::Arc;

/// Gives the number for a formula in a number's place, or `None` to leave that place at zero for now.
/// It is told the index of the list's item that holds the formula, which for a vector is the axis.
pub(crate) type Evaluate<'a> = &'a mut dyn FnMut(&Arc<str>, usize) -> Result<Option<f64>>;

impl Value {
    /// Whether there is a formula anywhere in it.
    pub fn has_formula(&self) -> bool {
        match self {
            Self::Formula(_) => true,
            Self::List(items) => items.iter().any(Self::has_formula),
            Self::Record(fields) => fields.has_formula(),
            Self::Records(items) => items.iter().any(Fields::has_formula),
            _ => false,
        }
    }

    /// Visits each formula anywhere in it, and may change it.
    pub fn edit_formulas(&mut self, edit: &mut dyn FnMut(&mut Arc<str>)) {
        let items = match self {
            Self::Formula(text) => return edit(text),
            Self::List(items) => return items.iter_mut().for_each(|item| item.edit_formulas(edit)),
            Self::Record(fields) => std::slice::from_mut(fields),
            Self::Records(items) => items,
            _ => return,
        };
        items.iter_mut().flat_map(|item| &mut item.0).for_each(|field| field.1.edit_formulas(edit));
    }
}

impl Fields {
    pub fn has_formula(&self) -> bool {
        self.0.iter().any(|field| field.1.has_formula())
    }

    /// Sets the field among `keys` that has this name: to one formula, or to two for a vector.
    pub fn set_formulas(&mut self, keys: &[Key], name: &str, texts: &[&str]) {
        let formula = |&text: &&str| {
            let mark = if is_formula(text) { "" } else { "=" };
            Value::Formula([mark, text].concat().into())
        };
        let key = keys.iter().copied().find(|key| key.name() == name);
        match (key.map(|key| (key, key.rule())), texts) {
            (Some((key, Rule::Number(_) | Rule::NumberOrWord(..))), [text]) => {
                self.set(key, formula(text));
            }
            (Some((key, Rule::Vector(_))), [_, _]) => {
                self.set(key, Value::List(texts.iter().map(formula).collect()));
            }
            _ => {
                let kind = if texts.len() == 1 { "a number" } else { "a vector" };
                let problem = ["no field that holds ", kind, " is named ", &quote(name)];
                let refusal = Value::Refused(Error::new(ErrorKind::UnknownField, &problem));
                self.set(key.unwrap_or(keys[0]), refusal);
            }
        }
    }

    fn resolved(&self, evaluate: Evaluate) -> Result<Self> {
        let mut fields = self.clone();
        for (key, value) in &mut fields.0 {
            *value = key.resolve(value, evaluate)?;
        }
        Ok(fields)
    }
}

impl Key {
    /// The number in a `value` of this field, or in the `part` of it that is named. A force that is not
    /// there is zero, and any other such number is NaN. `None` if it holds no such number.
    pub fn number_in(self, value: &Value, part: &str) -> Option<f64> {
        let absent = if matches!(self, Key::Force | Key::Torque) { 0.0 } else { f64::NAN };
        let number = match (self.rule(), part) {
            (Rule::Number(_) | Rule::NumberOrWord(..), "") => value.number(),
            (Rule::Vector(_), "x") => value.vector().map(|vector| vector.x),
            (Rule::Vector(_), "y") => value.vector().map(|vector| vector.y),
            (Rule::Record(keys), _) => {
                let key = *keys.iter().find(|key| key.name() == part)?;
                value.record().map(|fields| fields.lookup().number(key))
            }
            _ => return None,
        };
        Some(number.map_or(absent, f64::from))
    }

    /// The field's value with a number in place of each formula. A readout stays as it is.
    pub fn resolve(self, value: &Value, evaluate: Evaluate) -> Result<Value> {
        self.rule().resolve(value, 0, evaluate).map_err(|error| self.holds(error))
    }
}

impl Rule {
    /// The `number` that the formula `text` gave, if it is in range.
    pub fn result_of(self, text: &str, number: f64) -> Result<Value> {
        let value = Value::Number(number);
        self.check(&value).map_err(|error| error.after_saying(&[&quote(text), ", which"]))?;
        Ok(value)
    }

    fn resolve(self, value: &Value, index: usize, evaluate: Evaluate) -> Result<Value> {
        let items = match (value, self) {
            (Value::Formula(text), Self::Number(_) | Self::NumberOrWord(..)) => {
                let number = evaluate(text, index)?;
                return number
                    .map_or(Ok(Value::Number(0.0)), |number| self.result_of(text, number));
            }
            (Value::Record(fields), _) => return fields.resolved(evaluate).map(Value::Record),
            (Value::Records(items), _) => {
                let mut records = Vec::new();
                for (index, item) in items.iter().enumerate() {
                    records.push(item.resolved(evaluate).map_err(|error| error.at_index(index))?);
                }
                return Ok(Value::Records(records));
            }
            (Value::List(items), _) => items,
            _ => return Ok(value.clone()),
        };
        let item_rule = match self {
            Self::Vector(range) => Self::Number(range),
            Self::Pulley => Self::Number(&COORDINATE),
            Self::List(rule) | Self::Several(rule) => *rule,
            _ => Self::Vector(&COORDINATE),
        };
        let mut values = Vec::new();
        for (index, item) in items.iter().enumerate() {
            let value = item_rule.resolve(item, index, evaluate);
            values.push(value.map_err(|error| error.at_index(index))?);
        }
        self.gather(values)
    }

    /// The value that the items of a list make. A vector or points with a formula among them stay a
    /// list.
    pub(super) fn gather(self, items: Vec<Value>) -> Result<Value> {
        let number = |axis: usize| items[axis].number().unwrap_or_default();
        Ok(match self {
            _ if items.iter().any(Value::has_formula) => Value::List(items),
            Self::Vector(_) | Self::Pulley => Value::Vector(Vec2::new(number(0), number(1))),
            Self::Points => Value::from_points(items.iter().filter_map(Value::vector).collect())?,
            _ => Value::List(items),
        })
    }
}
