//! The fields of force that fill a world, besides gravity.

use crate::fields::{Fields, Key, Lookup, Slot};
use glam::Vec2;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Environment {
    pub gravitation: f32,
    pub coulomb: f32,
    pub electric: Option<Vec2>,
    pub magnetic: Option<f32>,
    pub wind: Vec2,
}

impl Environment {
    pub const KEYS: [Key; 5] =
        [Key::Gravitation, Key::Coulomb, Key::Electric, Key::Magnetic, Key::Wind];

    fn slots(&mut self) -> impl Iterator<Item = (Key, Slot<'_>)> {
        Self::KEYS.into_iter().zip([
            Slot::Number(&mut self.gravitation),
            Slot::Number(&mut self.coulomb),
            Slot::OptionalVector(&mut self.electric),
            Slot::OptionalNumber(&mut self.magnetic),
            Slot::Vector(&mut self.wind),
        ])
    }

    /// That of a scene whose fields have been checked.
    pub fn new(scene: Lookup) -> Self {
        let mut environment = Self::default();
        environment.slots().for_each(|(key, slot)| slot.set(scene.value(key)));
        environment
    }

    /// Its fields, without those that have their defaults.
    pub fn fields(mut self) -> Fields {
        let all = self.slots().map(|(key, slot)| (key, slot.get()));
        Fields(all.filter(|(key, value)| !value.is_null() && !key.is_default(value)).collect())
    }

    /// Whether bodies act on each other at a distance.
    pub fn has_pair_forces(self) -> bool {
        self.gravitation != 0.0 || self.coulomb != 0.0
    }
}
