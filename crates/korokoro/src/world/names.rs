//! Finds a body or a joint by its name.
//!
//! A small hash table of our own: the standard one would add several kB to the WebAssembly module.

use crate::error::Result;
use crate::fields::Key;
use crate::json::quote;
use crate::{BodyId, JointId};

/// What a name belongs to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Item {
    /// A body.
    Body(BodyId),
    /// A joint.
    Joint(JointId),
}

#[derive(Debug, Clone, Default)]
pub(super) struct Names {
    buckets: Vec<Vec<(Box<str>, Item)>>,
    count: usize,
}

impl Names {
    pub fn get(&self, name: &str) -> Option<Item> {
        let bucket = self.buckets.get(self.bucket(name))?;
        bucket.iter().find(|entry| *entry.0 == *name).map(|entry| entry.1)
    }

    /// Refuses a name that is taken.
    pub fn check_free(&self, name: &str) -> Result {
        let owner = match self.get(name) {
            None => return Ok(()),
            Some(Item::Body(_)) => "body",
            Some(Item::Joint(_)) => "joint",
        };
        let problem = [&quote(name), ", which another ", owner, " already has; use a unique name"];
        Err(Key::Name.is(&problem))
    }

    pub fn insert(&mut self, name: Box<str>, item: Item) {
        if self.count == self.buckets.len() {
            let mut larger = Self::default();
            larger.buckets.resize_with(2 * self.count + 7, Vec::new);
            for (name, item) in std::mem::replace(self, larger).buckets.into_iter().flatten() {
                self.insert(name, item);
            }
        }
        let bucket = self.bucket(&name);
        self.buckets[bucket].push((name, item));
        self.count += 1;
    }

    /// Forgets a name that is in the table.
    pub fn remove(&mut self, name: &str) {
        let bucket = self.bucket(name);
        self.buckets[bucket].retain(|entry| *entry.0 != *name);
        self.count -= 1;
    }

    fn bucket(&self, name: &str) -> usize {
        let hash = name.bytes().fold(0, |hash, byte| super::snapshot::mix(hash, byte.into()));
        hash as usize % self.buckets.len().max(1)
    }
}
