//! Parameters, readouts and resets.

use super::world::SnapshotCell;
use super::{Result, WorldCell};
use korokoro::Usage;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl WorldCell {
    pub fn measure(&self, formula: &str) -> Result<f64> {
        Ok(self.world().measure(formula)?)
    }

    /// The scene's parameters, values and graphs, as JSON.
    pub fn instruments(&self) -> String {
        self.world().instruments_json()
    }

    pub fn set_parameter(&self, name: &str, value: f64) -> Result {
        Ok(self.world_mut().set_parameter(name, value)?)
    }

    pub fn set_parameter_formula(&self, name: &str, formula: &str) -> Result {
        Ok(self.world_mut().set_parameter_formula(name, formula)?)
    }

    /// Whether a starting value depends on a parameter.
    pub fn starts_from(&self, name: &str) -> bool {
        let world = self.world();
        let index = world.parameters().position(|parameter| parameter.name == name);
        index.is_some_and(|index| world.starting_parameters()[index])
    }

    /// `kind` is an index of `KINDS` in `js/readout.js`.
    pub fn add_readout(&self, formula: &str, kind: usize) -> Result<usize> {
        let usage = [Usage::Readout, Usage::EachBody, Usage::Curve][kind % 3];
        Ok(self.world_mut().add_readout(formula, usage)?)
    }

    pub fn remove_readout(&self, id: usize) {
        self.world_mut().remove_readout(id);
    }

    pub fn readout_value(&self, id: usize) -> f64 {
        let mut last = f64::NAN;
        self.world_mut().read_readout(id, &[], &mut |value| last = value + 0.0);
        last
    }

    /// Its value for each moving body, or at each of the `places`.
    pub fn readout_values(&self, id: usize, places: &[f64]) -> Vec<f64> {
        let mut values = Vec::new();
        self.world_mut().read_readout(id, places, &mut |value| values.push(value + 0.0));
        values
    }

    pub fn is_readout_known_ahead(&self, id: usize) -> bool {
        self.world().is_readout_known_ahead(id)
    }

    pub fn is_readout_step_mean(&self, id: usize) -> bool {
        self.world_mut().is_readout_step_mean(id)
    }

    /// The field and the message of one of the last step's warnings, on two lines.
    pub fn warning(&self, index: usize) -> String {
        let world = self.world();
        let lines = world.warnings().get(index).map(|at| [&at.field, "\n", &at.message].concat());
        lines.unwrap_or_default()
    }

    /// The bodies and the joints that a reset gives.
    pub fn opening_counts(&self) -> Vec<u32> {
        self.world().opening_counts().map(|count| count as u32).into()
    }

    pub fn reset(&self) -> Result {
        Ok(self.world_mut().reset()?)
    }

    /// Takes the starting values that the parameters give, unless the world has stepped.
    pub fn restart(&self) {
        self.world_mut().restart(None);
    }

    /// The same, after going back to a snapshot with the present parameters.
    pub fn restart_from(&self, snapshot: &SnapshotCell) {
        self.world_mut().restart(snapshot.0.borrow().as_ref());
    }
}
