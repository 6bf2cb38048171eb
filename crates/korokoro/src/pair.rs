//! What two bodies use between them, in place of the mixing rules.

use crate::body::{BodyId, below_friction};
use crate::error::{ErrorKind, Result};
use crate::fields::{Fields, Key, PAIR, Slot, read};
use crate::json::number;
use crate::{BodyRef, Error};

/// Some of a pair's fields. The mixing rules give those that are left out.
///
/// ```
/// use korokoro::{BodyDef, PairDef, World};
///
/// let mut world = World::default();
/// let bullet = world.add(&BodyDef::circle(2.0).velocity(900.0, 0.0))?;
/// let block = world.add(&BodyDef::rect(40.0, 40.0).at(30.0, 0.0))?;
/// world.pair(bullet, block, Some(&PairDef::new().stick(true)))?;
/// world.step();
/// assert_eq!(world.joint_count(), 1);
/// # Ok::<(), korokoro::Error>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq)]
#[must_use]
pub struct PairDef(pub(crate) Fields);

impl PairDef {
    /// No fields at all.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads a pair as it is written in a scene.
    pub fn from_json(text: &str) -> std::result::Result<Self, Error> {
        read(text, "the pair", PAIR).map(Self)
    }

    /// Its two bodies, for a [`Scene`](crate::Scene).
    pub fn between(mut self, a: impl Into<BodyRef>, b: impl Into<BodyRef>) -> Self {
        self.0.set(Key::PairA, a.into().0);
        self.0.set(Key::PairB, b.into().0);
        self
    }

    /// What [`Self::between`] sets, unless either was left out.
    pub fn get_between(&self) -> Option<[BodyRef; 2]> {
        Some([self.0.get(Key::PairA)?, self.0.get(Key::PairB)?].map(|end| BodyRef(end.clone())))
    }
}

/// A pair in a world. Change it with [`World::pair`](crate::World::pair).
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Pair {
    /// The body that was added first, and the other.
    pub bodies: [BodyId; 2],
    /// The coefficient of friction between them.
    pub friction: Option<f32>,
    /// The same, until they slip.
    pub static_friction: Option<f32>,
    /// The bounce between them.
    pub restitution: Option<f32>,
    /// Whether their next hit will weld them. It turns false when that happens.
    pub stick: bool,
}

impl Pair {
    fn slots(&mut self) -> [(Key, Slot<'_>); 4] {
        [
            (Key::PairFriction, Slot::OptionalNumber(&mut self.friction)),
            (Key::PairStaticFriction, Slot::OptionalNumber(&mut self.static_friction)),
            (Key::PairRestitution, Slot::OptionalNumber(&mut self.restitution)),
            (Key::Stick, Slot::Flag(&mut self.stick)),
        ]
    }

    pub(crate) fn new(a: BodyId, b: BodyId, fields: &Fields) -> Result<Self> {
        fields.check()?;
        if a == b {
            return Err(Key::PairB.is(ErrorKind::Conflict, &["the same body as a; use another"]));
        }
        let bodies = [a.min(b), a.max(b)];
        let mut pair =
            Self { bodies, friction: None, static_friction: None, restitution: None, stick: false };
        pair.slots().into_iter().for_each(|(key, slot)| slot.set(fields.given(key)));
        if let (Some(own), Some(friction)) = (pair.static_friction, pair.friction)
            && own < friction
        {
            let [own, friction] = [own, friction].map(|value| number::text(value.into()));
            return Err(below_friction(Key::PairStaticFriction, &own, &friction));
        }
        Ok(pair)
    }

    /// The fields that it was given, apart from its bodies.
    pub(crate) fn fields(mut self) -> Fields {
        let all = self.slots().into_iter().map(|(key, slot)| (key, slot.get()));
        Fields(all.filter(|(key, value)| !value.is_null() && !key.is_default(value)).collect())
    }
}
