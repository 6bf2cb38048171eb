//! The live formulas of a world, as a model is given them for one step.

use crate::JointId;
use crate::fields::Key;
use crate::formula::{Program, Quantity};
use crate::limits::{MAX_COORDINATE, MAX_RATE};
use std::ops::Range;
use std::sync::Arc;

/// The number that a live formula gives.
#[derive(Debug, Clone, Copy)]
pub(crate) struct LiveField {
    pub key: Key,
    /// Which part of a force it is.
    pub axis: usize,
    /// `None` for a field of a body.
    pub joint: Option<JointId>,
    /// By which the world knows it.
    pub binding: usize,
}

impl LiveField {
    /// What a field makes of its formula's value: zero if that is not finite, and else the nearest
    /// that it can hold.
    pub fn number(key: Key, value: f32) -> f32 {
        let (least, most) = match key {
            Key::Force | Key::Torque => (f32::MIN, f32::MAX),
            Key::Length => (0.0, MAX_COORDINATE),
            _ => (-MAX_RATE as f32, MAX_RATE as f32),
        };
        if value.is_finite() { crate::math::clamp(value, least, most) + 0.0 } else { 0.0 }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct LiveFormula {
    pub field: LiveField,
    program: Arc<Program>,
    /// The index of the body whose own values it uses.
    pub body: u32,
    /// A range of [`Live::members`], with one for each of its terms.
    members: Range<usize>,
    /// Whether it has had no finite value in this step.
    pub has_failed: bool,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Live {
    /// Those of one body or joint are together, and bodies come first, in order.
    pub formulas: Vec<LiveFormula>,
    /// The index of a body and a part of its motion, unless it has been removed.
    members: Vec<Option<(usize, Quantity)>>,
    parameters: Vec<f64>,
}

impl Live {
    /// Starts afresh, under these values of the parameters.
    pub fn begin(&mut self, parameters: &[f64]) {
        self.formulas.clear();
        self.members.clear();
        self.parameters.clear();
        self.parameters.extend_from_slice(parameters);
    }

    pub fn add(
        &mut self,
        field: LiveField,
        program: &Arc<Program>,
        body: usize,
        members: &mut dyn Iterator<Item = Option<(usize, Quantity)>>,
    ) {
        let start = self.members.len();
        self.members.extend(members);
        let (program, members) = (program.clone(), start..self.members.len());
        self.formulas.push(LiveFormula {
            field,
            program,
            body: body as u32,
            members,
            has_failed: false,
        });
    }

    pub fn failures(&self) -> impl Iterator<Item = LiveField> {
        self.formulas.iter().filter(|formula| formula.has_failed).map(|formula| formula.field)
    }
}
