//! A dynamic bounding volume tree, after Erin Catto's in Box2D.
//!
//! Each leaf holds one collider's box, and each branch the box about its two children. Leaves come
//! and go one at a time, and rotations keep the tree balanced as in an AVL tree, so an edit or a
//! small query takes a time that grows with the logarithm of the count.

use super::super::sim::NONE;
use crate::math::Aabb;

#[derive(Debug, Clone, Copy)]
struct Node {
    aabb: Aabb,
    parent: u32,
    /// For a leaf, the first is its item.
    children: [u32; 2],
    /// Zero for a leaf.
    height: u32,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Tree {
    nodes: Vec<Node>,
    root: Option<u32>,
    unused: Vec<u32>,
}

/// Half the perimeter, which is how likely a box is to be met by a random ray.
fn cost(aabb: Aabb) -> f32 {
    aabb.size().element_sum()
}

impl Tree {
    /// Adds a leaf, and returns its index.
    pub fn insert(&mut self, item: u32, aabb: Aabb) -> u32 {
        let leaf = self.allocate(Node { aabb, parent: NONE, children: [item, NONE], height: 0 });
        let Some(mut sibling) = self.root else { return *self.root.insert(leaf) };
        while self.node(sibling).height > 0 {
            let [left, right] = self.node(sibling).children;
            let growth = |child: u32| {
                let (old, new) = (self.node(child).aabb, self.node(child).aabb.union(aabb));
                // Of two that need not grow, the smaller is the better.
                cost(new) - 0.99 * cost(old)
            };
            sibling = if growth(right) < growth(left) { right } else { left };
        }
        let parent = self.node(sibling).parent;
        let branch = self.allocate(Node { aabb, parent, children: [sibling, leaf], height: 1 });
        self.replace_child(parent, sibling, branch);
        self.refit_from(branch);
        leaf
    }

    pub fn remove(&mut self, leaf: u32) {
        let parent = self.node(leaf).parent;
        self.unused.push(leaf);
        if parent == NONE {
            return self.root = None;
        }
        let Node { parent: grandparent, children: [left, right], .. } = *self.node(parent);
        self.unused.push(parent);
        self.replace_child(grandparent, parent, if left == leaf { right } else { left });
        self.refit_from(grandparent);
    }

    /// How many leaves it has. There is one branch fewer.
    pub fn len(&self) -> usize {
        (self.nodes.len() - self.unused.len()).div_ceil(2)
    }

    pub fn set_item(&mut self, leaf: u32, item: u32) {
        self.nodes[leaf as usize].children[0] = item;
    }

    /// Visits the leaves whose boxes pass `test`, until `visit` returns false. A box must pass if
    /// any box inside it does.
    #[inline(always)]
    pub fn query(&self, test: impl Fn(Aabb) -> bool, mut visit: impl FnMut(u32, Aabb) -> bool) {
        if let Some(root) = self.root.map(|root| self.node(root)).filter(|root| test(root.aabb)) {
            self.query_below(root, &test, &mut visit);
        }
    }

    /// Returns whether to go on. The tree is balanced, so the recursion is shallow.
    fn query_below(
        &self,
        node: &Node,
        test: &impl Fn(Aabb) -> bool,
        visit: &mut impl FnMut(u32, Aabb) -> bool,
    ) -> bool {
        if node.height == 0 {
            return visit(node.children[0], node.aabb);
        }
        let [first, second] = [self.node(node.children[1]), self.node(node.children[0])];
        (!test(first.aabb) || self.query_below(first, test, visit))
            && (!test(second.aabb) || self.query_below(second, test, visit))
    }

    #[inline(always)]
    fn node(&self, index: u32) -> &Node {
        &self.nodes[index as usize]
    }

    fn allocate(&mut self, node: Node) -> u32 {
        let index = self.unused.pop().unwrap_or(self.nodes.len() as u32);
        match self.nodes.get_mut(index as usize) {
            Some(unused) => *unused = node,
            None => self.nodes.push(node),
        }
        index
    }

    fn replace_child(&mut self, parent: u32, old: u32, new: u32) {
        self.nodes[new as usize].parent = parent;
        match self.nodes.get_mut(parent as usize) {
            Some(Node { children, .. }) => children[usize::from(children[0] != old)] = new,
            None => self.root = Some(new),
        }
    }

    /// Balances a branch and each one above it, and brings their boxes and heights up to date.
    fn refit_from(&mut self, mut branch: u32) {
        while branch != NONE {
            let [short, tall] = self.by_height(branch);
            if self.node(tall).height > self.node(short).height + 1 {
                // The taller grandchild goes up a level, and the short child goes down one.
                let [stays, rises] = self.by_height(tall);
                self.set_children(tall, [short, stays]);
                self.set_children(branch, [tall, rises]);
            } else {
                self.set_children(branch, [short, tall]);
            }
            branch = self.node(branch).parent;
        }
    }

    fn by_height(&self, branch: u32) -> [u32; 2] {
        let [left, right] = self.node(branch).children;
        if self.node(left).height > self.node(right).height { [right, left] } else { [left, right] }
    }

    fn set_children(&mut self, branch: u32, children: [u32; 2]) {
        let [left, right] = children.map(|child| {
            self.nodes[child as usize].parent = branch;
            *self.node(child)
        });
        let node = &mut self.nodes[branch as usize];
        node.children = children;
        (node.aabb, node.height) = (left.aabb.union(right.aabb), 1 + left.height.max(right.height));
    }
}
