//! Going back in time, and telling whether two worlds agree.

use super::{State, World};
use crate::error::{Error, ErrorKind, Result};
use crate::scene::{Scene, Settings};
use std::sync::Arc;

/// A world at one moment, in memory.
///
/// ```
/// use korokoro::{BodyDef, World};
///
/// let mut world = World::default();
/// world.add(&BodyDef::circle(10.0))?;
/// let start = world.snapshot();
/// world.step();
/// let first = world.hash();
/// world.restore(&start)?;
/// world.step();
/// assert_eq!(world.hash(), first);
/// # Ok::<(), korokoro::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Snapshot {
    origin: Arc<Scene>,
    settings: Arc<Settings>,
    state: State,
    next_id: u32,
}

impl World {
    /// Copies everything that the coming steps depend on, parameters and waiting forces included.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            origin: self.origin.clone(),
            settings: self.settings.clone(),
            state: self.state.clone(),
            next_id: self.next_id,
        }
    }

    /// Goes back to one of this world's snapshots, and continues from there bit for bit.
    ///
    /// Ids from before the snapshot work again, and later ones count as removed. A body that is
    /// being dragged is let go.
    pub fn restore(&mut self, snapshot: &Snapshot) -> Result {
        if !Arc::ptr_eq(&self.origin, &snapshot.origin) {
            let advice = "restore it to the world that made it, or copy a world through its JSON";
            let problem = ["the snapshot is of another world; ", advice];
            return Err(Error::new(ErrorKind::ForeignSnapshot, &problem));
        }
        self.adopt(snapshot);
        Ok(())
    }

    /// Restores the snapshot of any world. Ids from before it may then name other bodies, so this
    /// is for the JavaScript bindings, whose handles keep track.
    #[doc(hidden)]
    pub fn adopt(&mut self, snapshot: &Snapshot) {
        self.settings = snapshot.settings.clone();
        self.state = snapshot.state.clone();
        self.next_id = self.next_id.max(snapshot.next_id);
        if !Arc::ptr_eq(&self.origin, &snapshot.origin) {
            self.origin = snapshot.origin.clone();
            self.match_recordings(true);
        }
        self.start_afresh();
    }

    /// Drops what belonged to the state that has just been replaced.
    pub(super) fn start_afresh(&mut self) {
        self.held = None;
        self.events.clear();
        self.warnings.clear();
        self.match_recordings(false);
    }

    /// A fingerprint of every body's position, angle, velocity and spin, in order. It is the same
    /// on every platform.
    pub fn hash(&self) -> u64 {
        self.bodies().fold(1, |hash, body| {
            let (position, velocity) = (body.position(), body.velocity());
            let motion =
                [position.x, position.y, body.angle(), velocity.x, velocity.y, body.spin()];
            motion.iter().fold(hash, |hash, value| mix(hash, value.to_bits()))
        })
    }
}

/// Stirs a word into a hash. The factor is 2⁶⁴ over the golden ratio.
fn mix(hash: u64, word: u32) -> u64 {
    let product = (hash ^ u64::from(word)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    product ^ (product >> 32)
}
