//! Bounds the contacts of bodies that lie deep in many others, as when thousands are born at one
//! point.

/// A body buried in more moving bodies than this ignores the rest, until it has eased out of some.
const MOST: u8 = 8;

/// For each body, how many deep overlaps it has in this step. Empty while none has any.
#[derive(Debug, Default)]
pub(super) struct Burials(Vec<u8>);

impl Burials {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Counts a deep overlap against both bodies, unless one has had its fill. B is the later body.
    pub fn admit(&mut self, bodies: [u32; 2]) -> bool {
        let [a, b] = bodies.map(|body| body as usize);
        self.0.resize(self.0.len().max(b + 1), 0);
        let has_room = self.0[a].max(self.0[b]) < MOST;
        self.0[a] += u8::from(has_room);
        self.0[b] += u8::from(has_room);
        has_room
    }

    /// Whether both have had their fill, so that they are not worth a look.
    pub fn are_full(&self, bodies: [u32; 2]) -> bool {
        bodies.iter().all(|&body| self.0.get(body as usize) == Some(&MOST))
    }
}
