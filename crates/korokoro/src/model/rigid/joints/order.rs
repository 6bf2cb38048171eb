//! Puts joints in an order that keeps the direct solver's band narrow.

use super::super::adjacency::Adjacency;
use super::super::solids::Solids;
use super::Link;
use std::ops::Range;

/// Links that are joined through moving bodies, as a range of the ordered links.
#[derive(Debug, Clone)]
pub(super) struct Assembly {
    pub links: Range<usize>,
    /// Whether it is a net, like cloth, whose band is too wide to solve directly.
    pub is_net: bool,
}

#[derive(Debug, Default)]
pub(super) struct Order {
    /// Indices of the links.
    pub links: Vec<u32>,
    pub assemblies: Vec<Assembly>,
    placed: Vec<bool>,
    reached: Vec<bool>,
}

impl Order {
    /// Walks each assembly breadth first (the Cuthill–McKee order), so neighbours stay together.
    pub fn find(&mut self, links: &[Link], at_body: &Adjacency, solids: &Solids) {
        self.links.clear();
        self.assemblies.clear();
        self.placed.clear();
        self.placed.resize(links.len(), false);
        self.reached.clear();
        self.reached.resize(solids.all.len(), false);
        for seed in 0..links.len() as u32 {
            let start = self.links.len();
            self.place(seed);
            // A line of the band is as wide as the queue is long, and costs its width squared.
            let (mut next, mut cost) = (start, 0);
            while let Some(&link) = self.links.get(next) {
                for body in links[link as usize].moving_bodies(solids) {
                    if !std::mem::replace(&mut self.reached[body as usize], true) {
                        at_body.of(body).for_each(|link| self.place(link));
                    }
                }
                next += 1;
                cost += ((self.links.len() - next) as u64).pow(2);
            }
            if next > start {
                let is_net = cost > 10_000 + 40 * (next - start) as u64;
                self.links[start..].reverse();
                self.assemblies.push(Assembly { links: start..next, is_net });
            }
        }
    }

    fn place(&mut self, link: u32) {
        if !std::mem::replace(&mut self.placed[link as usize], true) {
            self.links.push(link);
        }
    }
}
