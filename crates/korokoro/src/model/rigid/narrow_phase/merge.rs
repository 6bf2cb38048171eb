//! Rewrites the sorted list of contacts in place. A heap's contacts are too many for the processor's
//! cache to hold twice.

use super::super::sim::Contact;

/// The new contacts come first, up to `kept`. The old ones that are still to come start at `next`.
pub(super) struct Merge {
    contacts: Vec<Contact>,
    kept: usize,
    next: usize,
}

impl Merge {
    pub fn new(contacts: Vec<Contact>) -> Self {
        Self { contacts, kept: 0, next: 0 }
    }

    /// How many new contacts there are.
    #[inline(always)]
    pub fn len(&self) -> u32 {
        self.kept as u32
    }

    /// Drops the old contacts before `key`, and gives the one that has it.
    #[inline(always)]
    pub fn seek(&mut self, key: u64) -> Option<&mut Contact> {
        while self.contacts.get(self.next).is_some_and(|old| old.key() < key) {
            self.next += 1;
        }
        self.contacts.get_mut(self.next).filter(|old| old.key() == key)
    }

    /// Keeps the contact that was last sought.
    #[inline(always)]
    pub fn keep(&mut self) -> &Contact {
        if self.kept != self.next {
            // Copied field by field. A copy of the whole would compile to a slow call out of the
            // wasm.
            let old = &self.contacts[self.next];
            self.contacts[self.kept] = Contact { manifold: old.manifold, ..*old };
        }
        (self.kept, self.next) = (self.kept + 1, self.next + 1);
        &self.contacts[self.kept - 1]
    }

    /// Adds a contact with the key that was last sought, in place of any old one.
    #[inline(always)]
    pub fn put(&mut self, contact: Contact) {
        if self.contacts.get(self.next).is_some_and(|old| old.key() == contact.key()) {
            self.next += 1;
        } else if self.kept == self.next {
            self.make_room();
        }
        self.contacts[self.kept] = contact;
        self.kept += 1;
    }

    #[cold]
    fn make_room(&mut self) {
        let (count, room) = (self.contacts.len(), 16 + self.contacts.len() / 16);
        self.contacts.resize(count + room, Contact::default());
        self.contacts.copy_within(self.next..count, self.next + room);
        self.next += room;
    }

    pub fn finish(mut self) -> Vec<Contact> {
        self.contacts.truncate(self.kept);
        self.contacts
    }
}
