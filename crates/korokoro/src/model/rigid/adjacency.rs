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
