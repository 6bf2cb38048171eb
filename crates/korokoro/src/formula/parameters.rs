//! A scene's parameters: named numbers, each of which may be a formula of the others.

use super::{Program, Usage, compile, formula_error};
use crate::error::{Error, ErrorKind, Result};
use crate::fields::{Fields, Key, Value};
use crate::json::{number, quote};
use std::sync::Arc;

/// A parameter of a world, as it is now. Change it with
/// [`World::set_parameter`](crate::World::set_parameter).
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Parameter<'a> {
    /// What formulas call it.
    pub name: &'a str,
    /// Its value, which is within its range.
    pub value: f64,
    /// The least that it can be.
    pub min: Option<f64>,
    /// The most that it can be.
    pub max: Option<f64>,
    /// How far a slider moves it at a time.
    pub step: Option<f64>,
    /// What a slider calls it: in English, if it is given in two languages.
    pub label: Option<&'a str>,
    /// The name of its unit.
    pub unit: Option<&'a str>,
}

/// Each list has an entry for each parameter, in the scene's order.
#[derive(Debug, Default)]
pub(crate) struct Parameters {
    pub names: Vec<Arc<str>>,
    pub values: Vec<f64>,
    /// As the scene gives it: a number, a formula or an object.
    given: Vec<Value>,
    /// Its fields, with numbers in place of formulas.
    pub fields: Vec<Fields>,
    /// The parameters that its formulas use.
    uses: Vec<Vec<usize>>,
}

impl Parameters {
    /// Works out the parameters of a scene's checked field, each after those that it uses.
    pub fn new(given: &Value) -> Result<Self> {
        let (names, given): (Vec<_>, Vec<_>) = given.named().iter().cloned().unzip();
        let count = names.len();
        let (values, fields) = (vec![f64::NAN; count], vec![Fields::default(); count]);
        let mut all = Self { names, values, given, fields, uses: vec![Vec::new(); count] };
        for first in 0..count {
            // Each of these waits for the next.
            let mut waiting = vec![first];
            while let Some(&index) = waiting.last() {
                match all.work_out(index, &waiting) {
                    Ok(Some(needed)) => waiting.push(needed),
                    Ok(None) => drop(waiting.pop()),
                    Err(error) => return Err(all.holds(index, error)),
                }
            }
        }
        Ok(all)
    }

    /// Gives a parameter its value, or else returns one that it needs and that has none yet.
    fn work_out(&mut self, index: usize, waiting: &[usize]) -> Result<Option<usize>> {
        let given = &self.given[index];
        let short = || Fields(vec![(Key::ParameterValue, given.clone())]);
        let (mut fields, mut uses) = (given.record().cloned().unwrap_or_else(short), Vec::new());
        for (key, value) in &mut fields.0 {
            let Value::Formula(text) = value.clone() else { continue };
            let placed = |error| if given.record().is_some() { key.holds(error) } else { error };
            let program = compile(&text, Usage::Field, &self.names).map_err(placed)?;
            if let Some(needed) = self.first_unknown(&program, waiting).map_err(placed)? {
                return Ok(Some(needed));
            }
            uses.extend(program.parameters.iter().map(|used| used.0));
            let number = program.steady_value(&self.values);
            *value = key.rule().result_of(&text, number).map_err(placed)?;
        }
        let [value, min, max] = [Key::ParameterValue, Key::ParameterMin, Key::ParameterMax]
            .map(|key| fields.given(key).exact_number());
        let value = value.ok_or_else(|| Key::ParameterValue.is_missing_from("parameter"))?;
        let (min, max) = (min.unwrap_or(f64::MIN), max.unwrap_or(f64::MAX));
        if min > max {
            let (min, max) = (number::text(min), number::text(max));
            let problem = [&min, ", above the max of ", &max, "; use a min no larger than the max"];
            return Err(Key::ParameterMin.is(ErrorKind::Conflict, &problem));
        }
        // Adding zero turns −0 into 0, which is how a scene saves it.
        self.values[index] = value.max(min).min(max) + 0.0;
        fields.set(Key::ParameterValue, Value::Number(self.values[index]));
        (self.fields[index], self.uses[index]) = (fields, uses);
        Ok(None)
    }

    /// Refuses a formula that needs one of the parameters that are `waiting` for it.
    fn first_unknown(&self, program: &Program, waiting: &[usize]) -> Result<Option<usize>> {
        match program.parameters.iter().find(|used| self.values[used.0].is_nan()) {
            Some(&(index, place)) if waiting.contains(&index) => {
                let problem = " depends on itself, which is a cycle; make one of them a number";
                Err(formula_error(&program.text, place, &[&quote(&self.names[index]), problem]))
            }
            needed => Ok(needed.map(|used| used.0)),
        }
    }

    /// Places `error` inside a parameter.
    pub fn holds(&self, index: usize, error: Error) -> Error {
        Key::Parameters.holds(error.within(&self.names[index]))
    }

    /// These parameters with a new number or formula for one of them.
    pub fn with(&self, index: usize, value: Value) -> Result<Self> {
        let mut given = self.given.clone();
        Key::ParameterValue.rule().check(&value).map_err(|error| self.holds(index, error))?;
        *value_of(&mut given[index]) = value;
        let mut changed = Self::new(&self.named(given))?;
        // A number is kept as it was clamped.
        if let Value::Number(number) = value_of(&mut changed.given[index]) {
            *number = changed.values[index];
        }
        Ok(changed)
    }

    /// A scene's `parameters`.
    pub fn saved(&self) -> Value {
        self.named(self.given.clone())
    }

    /// The same, with each as an object of numbers and text.
    pub fn described(&self) -> Value {
        self.named(self.fields.iter().cloned().map(Value::Record).collect())
    }

    fn named(&self, values: Vec<Value>) -> Value {
        Value::Named(self.names.iter().cloned().zip(values).collect())
    }

    /// Marks every parameter that a marked one depends on.
    pub fn mark_sources(&self, marks: &mut [bool]) {
        let mut unvisited: Vec<usize> = (0..marks.len()).filter(|&index| marks[index]).collect();
        while let Some(index) = unvisited.pop() {
            for &used in &self.uses[index] {
                if !std::mem::replace(&mut marks[used], true) {
                    unvisited.push(used);
                }
            }
        }
    }

    pub fn get(&self, index: usize) -> Parameter<'_> {
        let fields = &self.fields[index];
        let number = |key| fields.given(key).exact_number();
        Parameter {
            name: &self.names[index],
            value: self.values[index],
            min: number(Key::ParameterMin),
            max: number(Key::ParameterMax),
            step: number(Key::ParameterStep),
            label: fields.given(Key::ParameterLabel).label(),
            unit: fields.given(Key::ParameterUnit).text(),
        }
    }
}

/// Where a parameter that has been worked out gives its value.
fn value_of(given: &mut Value) -> &mut Value {
    match given {
        Value::Record(fields) => {
            let index = fields.0.iter().position(|field| field.0 == Key::ParameterValue);
            &mut fields.0[index.unwrap_or_default()].1
        }
        _ => given,
    }
}
