//! For each body, a list of the contacts or joints that it has.

/// Linked lists that share one store.
#[derive(Debug, Default)]
pub(super) struct Adjacency {
    /// Each body's latest node.
    heads: Vec<u32>,
    /// An item, and the node before it.
    nodes: Vec<(u32, u32)>,
}

impl Adjacency {
    pub fn clear(&mut self) {
        self.heads.clear();
        self.nodes.clear();
    }

    /// Starts afresh, listing each pair under both of its bodies by its place among `pairs`.
    pub fn list_pairs(
        &mut self,
        pairs: impl ExactSizeIterator<Item = [u32; 2]>,
        body_count: usize,
    ) {
        self.heads.clear();
        self.heads.resize(body_count, u32::MAX);
        self.nodes.resize(2 * pairs.len(), (0, 0));
        let heads = &mut self.heads[..];
        for ((bodies, nodes), item) in pairs.zip(self.nodes.as_chunks_mut().0).zip(0..) {
            *nodes = [0, 1].map(|side| {
                (
                    item,
                    std::mem::replace(&mut heads[bodies[side as usize] as usize], 2 * item + side),
                )
            });
        }
    }

    pub fn add(&mut self, body: u32, item: u32) {
        if self.heads.len() <= body as usize {
            self.heads.resize(body as usize + 1, u32::MAX);
        }
        let before = std::mem::replace(&mut self.heads[body as usize], self.nodes.len() as u32);
        self.nodes.push((item, before));
    }

    pub fn of(&self, body: u32) -> impl Iterator<Item = u32> {
        let node = |index: &u32| self.nodes.get(*index as usize);
        let head = self.heads.get(body as usize).and_then(node);
        std::iter::successors(head, move |(_, before)| node(before)).map(|&(item, _)| item)
    }
}
