//! The pairs of bodies that a joint keeps from colliding.

use super::{JointSim, pair_key, pair_of};

#[derive(Debug, Clone, Default)]
pub struct Joined {
    /// Their [`pair_key`]s, in order.
    keys: Vec<u64>,
    /// The keys whose lower body is `b` are `starts[b]..starts[b + 1]`.
    starts: Vec<u32>,
}

impl Joined {
    pub fn renew(&mut self, joints: &[JointSim]) {
        self.keys.clear();
        self.keys.extend(joints.iter().filter(|at| !at.collide).map(|at| pair_key(at.bodies)));
        self.keys.sort_unstable();
        self.starts.clear();
        for (place, &key) in (0..).zip(&self.keys) {
            self.starts.resize(pair_of(key)[0] as usize + 1, place);
        }
        self.starts.push(self.keys.len() as u32);
    }

    pub fn contains(&self, [a, b]: [u32; 2]) -> bool {
        let lower = a.min(b) as usize;
        let Some(&[start, end]) = self.starts.get(lower..lower + 2) else { return false };
        self.keys[start as usize..end as usize].binary_search(&pair_key([a, b])).is_ok()
    }
}
