//! Disjoint sets of numbers, for finding what is connected.

/// Every number starts in a set of its own. A set is named by its least member, its *root*.
#[derive(Debug, Default)]
pub(super) struct UnionFind {
    parents: Vec<u32>,
    /// The numbers that are no longer roots, so that starting afresh need not visit the others.
    merged: Vec<u32>,
}

impl UnionFind {
    /// Starts afresh with the numbers below `count`.
    pub fn reset(&mut self, count: usize) {
        for member in self.merged.drain(..) {
            self.parents[member as usize] = member;
        }
        self.parents.extend(self.parents.len() as u32..count as u32);
    }

    #[inline]
    pub fn root(&mut self, mut member: u32) -> u32 {
        loop {
            let parent = self.parents[member as usize];
            let grandparent = self.parents[parent as usize];
            if parent == grandparent {
                return parent;
            }
            // Path halving keeps the trees flat.
            self.parents[member as usize] = grandparent;
            member = grandparent;
        }
    }

    /// Merges the sets of two numbers. Returns the root that stays and the one that goes, unless
    /// they were one set already.
    #[inline(always)]
    pub fn merge(&mut self, a: u32, b: u32) -> Option<[u32; 2]> {
        let (a, b) = (self.root(a), self.root(b));
        (a != b).then(|| {
            self.parents[a.max(b) as usize] = a.min(b);
            self.merged.push(a.max(b));
            [a.min(b), a.max(b)]
        })
    }
}
