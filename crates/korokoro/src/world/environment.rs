//! Gravitation, the electric and magnetic fields, and the wind. Sleeping bodies wake to a change.

use super::World;
use crate::error::{Error, ErrorKind, Result};
use crate::fields::{Fields, Key, Value};
use crate::limits::MAX_SOURCES;
use crate::scene::Environment;
use crate::{Body, Model, Scene};
use glam::Vec2;

/// How many bodies have a mass to attract with, and how many have a charge.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Sources([usize; 2]);

impl Sources {
    /// The counts once one body has taken the place of another.
    pub fn exchanged(self, old: Option<&Body>, new: Option<&Body>) -> Self {
        let counts = |body: Option<&Body>| {
            let amounts = body.map_or([0.0; 2], |body| [body.gravitating_mass(), body.charge()]);
            amounts.map(|amount| usize::from(amount != 0.0))
        };
        let (old, new) = (counts(old), counts(new));
        Self([0, 1].map(|at| self.0[at] + new[at] - old[at]))
    }

    pub fn check(self, environment: Environment) -> Result {
        let what = match self.0.map(|count| count > MAX_SOURCES) {
            [true, _] if environment.gravitation != 0.0 => "under gravitation",
            [_, true] if environment.coulomb != 0.0 => "with a charge under coulomb",
            _ => return Ok(()),
        };
        let advice = ": the limit is 5,000, as every pair is summed; remove some first";
        Err(Error::new(ErrorKind::Limit, &["too many bodies ", what, advice]))
    }
}

impl World {
    /// `G`. Bodies attract each other by `G·m₁·m₂/r²`.
    pub fn gravitation(&self) -> f32 {
        self.state.environment.gravitation
    }

    /// `k`. Charged bodies repel each other by `k·q₁·q₂/r²`.
    pub fn coulomb(&self) -> f32 {
        self.state.environment.coulomb
    }

    /// The uniform electric field.
    pub fn electric(&self) -> Option<Vec2> {
        self.state.environment.electric
    }

    /// The uniform magnetic field.
    pub fn magnetic(&self) -> Option<f32> {
        self.state.environment.magnetic
    }

    /// The velocity of the air.
    pub fn wind(&self) -> Vec2 {
        self.state.environment.wind
    }

    /// Changes [`Self::gravitation`].
    pub fn set_gravitation(&mut self, constant: f32) -> Result {
        self.change_environment(Key::Gravitation, Value::from_f32(constant))
    }

    /// Changes [`Self::coulomb`].
    pub fn set_coulomb(&mut self, constant: f32) -> Result {
        self.change_environment(Key::Coulomb, Value::from_f32(constant))
    }

    /// Changes [`Self::electric`].
    pub fn set_electric(&mut self, field: Option<Vec2>) -> Result {
        self.change_environment(Key::Electric, field.map_or(Value::Null, Value::Vector))
    }

    /// Changes [`Self::magnetic`].
    pub fn set_magnetic(&mut self, field: Option<f32>) -> Result {
        self.change_environment(Key::Magnetic, field.map_or(Value::Null, Value::from_f32))
    }

    /// Changes [`Self::wind`].
    pub fn set_wind(&mut self, velocity: Vec2) -> Result {
        self.change_environment(Key::Wind, Value::Vector(velocity))
    }

    fn change_environment(&mut self, key: Key, value: Value) -> Result {
        self.edit_environment(&Scene(Fields(vec![(key, value)])))
    }

    /// Takes over those of a scene's checked fields that are its environment.
    pub(super) fn write_environment(&mut self, changes: &Fields) -> Result {
        let environment = Environment::new(changes.over(&self.state.environment.fields()));
        if self.model() != Model::Rigid
            && let Some((key, _)) = environment.fields().0.first()
        {
            return Err(key.holds(self.unsupported("this", None, "a field of force")));
        }
        self.state.store.sources.check(environment)?;
        self.state.environment = environment;
        Ok(())
    }
}
