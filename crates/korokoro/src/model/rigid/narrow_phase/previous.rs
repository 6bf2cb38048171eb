//! Last step's contacts, to be found by their keys.

use super::super::contact::{Contact, Key};
use std::hint::select_unpredictable;

#[derive(Debug, Default)]
pub(in super::super) struct Previous {
    pub contacts: Vec<Contact>,
    /// A hash table with chaining: for each hash, the last node that has it.
    heads: Vec<u32>,
    /// For each contact, its key and the node before it. One more, of no pair, ends every chain.
    nodes: Vec<(Key, u32)>,
    shift: u32,
    /// What a new contact inherits from: no force, and leave to keep any overlap as slack.
    nothing: Contact,
}

impl Previous {
    /// Takes the contacts out of a list.
    pub fn take_from(&mut self, contacts: &mut Vec<Contact>) {
        std::mem::swap(contacts, &mut self.contacts);
        contacts.clear();
        let (end, size) = (self.contacts.len(), (2 * self.contacts.len() + 2).next_power_of_two());
        (self.shift, self.nothing.slack) = ((size as u32 - 1).leading_zeros(), f32::MAX);
        self.heads.clear();
        self.heads.resize(size, end as u32);
        self.nodes.clear();
        let (heads, shift) = (&mut self.heads[..], self.shift);
        self.nodes.extend(self.contacts.iter().enumerate().map(|(index, contact)| {
            let head = &mut heads[(contact.key.hash() >> shift) as usize];
            (contact.key, std::mem::replace(head, index as u32))
        }));
        self.nodes.push((Key::default(), end as u32));
    }

    /// Where to begin looking for a key. This follows one link with no branch, which is nearly
    /// always enough, so that the waits for memory of several pairs can overlap.
    #[inline(always)]
    pub fn guess(&self, key: Key) -> u32 {
        let head = self.heads[(key.hash() >> self.shift) as usize];
        let (first, second) = self.nodes[head as usize];
        select_unpredictable(first == key, head, second)
    }

    #[inline(always)]
    pub fn find(&self, key: Key, guess: u32) -> &Contact {
        let mut index = guess as usize;
        while (self.nodes[index].0 != key) & (index < self.contacts.len()) {
            index = self.nodes[index].1 as usize;
        }
        self.contacts.get(index).unwrap_or(&self.nothing)
    }
}
