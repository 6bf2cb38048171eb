//! Finds the islands with a union-find, gives each its effort, and sorts them by that.

use super::super::context::StepContext;
use super::super::job::JobContact;
use super::super::live;
use super::super::sim::{Assembly, ContactSummary, NONE, Sim};
use super::super::tuning::{MAX_STRUCK_JOINTS, STABILITY_WORK};
use super::{ALONE, BODIES, CONTACTS, Island, Islands, JOINTS, LAWS};

/// In place of an island's index: the body is in one that has no index yet.
const UNNUMBERED: u32 = NONE - 1;

/// The most contacts in a [block](JobContact::block).
const BLOCK: usize = 1024;

impl Islands {
    /// Finds the islands of the active bodies, and the effort that each needs.
    #[inline(never)]
    pub fn build(&mut self, sim: &mut Sim, summaries: &[ContactSummary], context: StepContext) {
        self.connect(sim, summaries);
        self.number(sim);
        self.weigh_contacts(sim, summaries, context);
        self.weigh_joints(sim, context);
        self.weigh_laws(sim, context);
        self.arrange(context);
        self.list_members(sim, summaries);
    }

    fn connect(&mut self, sim: &Sim, summaries: &[ContactSummary]) {
        self.bodies.iter().for_each(|&body| self.island_of[body as usize] = NONE);
        self.island_of.resize(self.island_of.len().max(sim.bodies.len()), NONE);
        self.sets.reset(sim.bodies.len());
        self.awake_joints.clear();
        for summary in summaries {
            debug_assert!(summary.movers().into_iter().all(|body| sim.is_awake(body)));
            self.join(summary.movers());
        }
        for (index, joint) in (0..).zip(&sim.joints) {
            if joint.bodies.into_iter().any(|body| sim.is_awake(body)) {
                let [a, b] = joint.bodies;
                self.join([sim.moving_end([b, a]), sim.moving_end([a, b])]);
                self.awake_joints.push([index, sim.moving_end(joint.bodies)]);
            }
        }
        self.awake_laws.clear();
        for (index, law) in (0..).zip(&sim.laws).filter(|(_, law)| law.is_awake(sim)) {
            self.join(law.movers(sim));
            self.awake_laws.push([index, law.movers(sim)[0]]);
        }
    }

    #[inline(always)]
    fn join(&mut self, [a, b]: [u32; 2]) {
        (self.island_of[a as usize], self.island_of[b as usize]) = (UNNUMBERED, UNNUMBERED);
        self.sets.merge(a, b);
    }

    /// The active bodies are in order, so each island's root comes before its other bodies.
    fn number(&mut self, sim: &Sim) {
        self.all.clear();
        for &body in &sim.active {
            if self.island_of[body as usize] == NONE {
                continue;
            }
            let root = self.sets.root(body) as usize;
            if self.island_of[root] == UNNUMBERED {
                self.island_of[root] = self.all.len() as u32;
                self.all.push(Island::default());
            }
            self.island_of[body as usize] = self.island_of[root];
            let Island { need, members, .. } = &mut self.all[self.island_of[root] as usize];
            need.add_body(&sim.histories[body as usize]);
            members[BODIES].end += 1;
        }
    }

    fn weigh_contacts(&mut self, sim: &Sim, summaries: &[ContactSummary], context: StepContext) {
        for summary in summaries {
            let island = &mut self.all[self.island_of[summary.movers()[0] as usize] as usize];
            island.members[CONTACTS].end += 1;
            island.need.add_load(summary.load);
            island.island_contacts += u32::from(summary.joins_moving_bodies);
            if summary.may_need_effort {
                island.need.add_contact(&sim.contacts[summary.contact as usize], sim, context);
                island.is_driven |= has_active_wall(sim, summary.bodies);
            }
        }
    }

    fn weigh_joints(&mut self, sim: &mut Sim, context: StepContext) {
        for &[_, body] in &self.awake_joints {
            self.all[self.island_of[body as usize] as usize].members[JOINTS].end += 1;
        }
        for &[index, body] in &self.awake_joints {
            sim.read_joint_angle(index);
            sim.open_joint(index, context);
            let joint = &sim.joints[index as usize];
            let island = &mut self.all[self.island_of[body as usize] as usize];
            // No effort is affordable for so many joints, whatever they need.
            if island.members[JOINTS].end < STABILITY_WORK as usize / 2 {
                island.need.add_joint(joint, sim, context);
            }
            let is_too_large = |at: &Assembly| at.is_net || at.joints.len() > MAX_STRUCK_JOINTS;
            island.island_contacts +=
                u32::from(sim.assemblies.get(joint.assembly as usize).is_some_and(is_too_large));
            island.is_driven |= joint.is_driven() || has_active_wall(sim, joint.bodies);
        }
    }

    fn weigh_laws(&mut self, sim: &mut Sim, context: StepContext) {
        for &[_, body] in &self.awake_laws {
            self.all[self.island_of[body as usize] as usize].members[LAWS].end += 1;
        }
        for &[index, body] in &self.awake_laws {
            let island = &mut self.all[self.island_of[body as usize] as usize];
            island.is_flown = island.counts() == ALONE && live::fly(sim, index as usize, context);
            if !island.is_flown {
                island.need.add_law(&sim.laws[index as usize], sim, context);
            }
        }
    }

    /// Makes room for the members island by island, with islands of equal effort together.
    fn arrange(&mut self, context: StepContext) {
        self.order.clear();
        for (index, island) in (0..).zip(&mut self.all) {
            let counts @ [_, contacts, joints, laws] = island.counts();
            if island.is_flown {
                self.order.push(index);
                continue;
            }
            island.lasting_effort =
                island.need.effort(counts, island.island_contacts as f32, context);
            island.effort =
                island.need.with_passing(island.lasting_effort, contacts + joints + laws);
            island.passes = island.need.passes(contacts + joints);
            let rank = island.slices() << 16 | island.substeps() << 8 | island.passes;
            self.order.push(u64::from(rank) << 32 | index);
        }
        self.order.sort_unstable();
        let (mut ends, mut block, mut filled) = ([0; 4], 0_u16, 0);
        for &entry in &self.order {
            let island = &mut self.all[entry as u32 as usize];
            // Small islands share a block. A large one is cut at places that it alone decides.
            let count = island.members[CONTACTS].len();
            if filled + count > BLOCK {
                (block, filled) = (block.wrapping_add(1 + (filled / BLOCK) as u16), 0);
            }
            (island.first_block, filled) = (block, filled + count);
            for (range, end) in island.members.iter_mut().zip(&mut ends) {
                (*range, *end) = (*end..*end, *end + range.len());
            }
        }
        self.bodies.resize(ends[BODIES], 0);
        self.contacts.resize(ends[CONTACTS], JobContact::default());
        self.joints.resize(ends[JOINTS], 0);
        self.laws.resize(ends[LAWS], 0);
    }

    fn list_members(&mut self, sim: &mut Sim, summaries: &[ContactSummary]) {
        for summary @ &ContactSummary { contact: index, bodies, kind, .. } in summaries {
            let island = &mut self.all[self.island_of[summary.movers()[0] as usize] as usize];
            let block =
                island.first_block.wrapping_add((island.members[CONTACTS].len() / BLOCK) as u16);
            self.contacts[island.next_place(CONTACTS)] = JobContact { index, bodies, kind, block };
        }
        for (kind, awake, listed) in [
            (JOINTS, &self.awake_joints, &mut self.joints),
            (LAWS, &self.awake_laws, &mut self.laws),
        ] {
            for &[index, body] in awake {
                listed[self.all[self.island_of[body as usize] as usize].next_place(kind)] = index;
            }
        }
        for &index in &sim.active {
            let (body, history) =
                (&mut sim.bodies[index as usize], &mut sim.histories[index as usize]);
            if let Some(island) = self.all.get_mut(self.island_of[index as usize] as usize) {
                self.bodies[island.next_place(BODIES)] = index;
                (body.island_contacts, history.effort) =
                    (island.island_contacts as f32, island.lasting_effort);
            } else if !body.fixed {
                (body.island_contacts, history.effort) = (0.0, 0.0);
            }
        }
    }
}

#[inline]
fn has_active_wall(sim: &Sim, bodies: [u32; 2]) -> bool {
    bodies.into_iter().map(|body| sim.body_or_world(body)).any(|body| body.fixed & !body.still)
}
