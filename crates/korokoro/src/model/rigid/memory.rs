//! What the model carries from step to step, beside the bodies themselves.

use super::contact::{Contact, Notable};
use super::impacts::Strike;
use super::joints::Strain;
use super::solids::Burden;
use super::standstill::Standstill;
use super::tuning::Tick;

#[derive(Debug, Clone, Default)]
pub(super) struct Memory {
    /// The last step's contacts and impacts.
    pub contacts: Vec<Contact>,
    pub notable: Notable,
    pub strikes: Vec<Strike>,
    /// Contacts between still bodies, kept for when they wake.
    pub dormant: Vec<Contact>,
    /// One for each body, as far as the last step knew them.
    pub recalls: Vec<Recall>,
    pub strains: Vec<Strain>,
    /// Seconds since islands were last looked for, and how many have ever gone to sleep.
    pub since_bedtime: f32,
    pub islands: u32,
    /// Islands that must wake before the next step.
    pub alarms: Vec<u64>,
    /// The share of the last step that its last slice took.
    pub last_share: f32,
    /// The last slice, and how many a second the contacts have lately needed.
    pub tick: Tick,
    pub slice_rate: f32,
    pub standstill: Standstill,
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Recall {
    /// Seconds for which the body has been at rest, and at least slow.
    pub rest: f32,
    pub slow: f32,
    /// The island that it sleeps in, or zero while it is awake.
    pub island: u32,
    pub burden: Burden,
    /// See [`Solid::creep`](super::solids::Solid::creep).
    pub creep: f32,
}

impl Memory {
    /// Notes that a body's island must wake, if it is asleep.
    pub fn rouse(&mut self, body: u32) {
        if let Some(recall) = self.recalls.get(body as usize).filter(|recall| recall.island != 0) {
            self.alarms.push(recall.island.into());
        }
    }

    /// See [`Rigid::renumber`](super::Rigid::renumber).
    pub fn renumber(&mut self, moved_to: &[u32]) {
        self.standstill.holds = false;
        let moved = |bodies: [u32; 2]| {
            let moved = bodies.map(|body| moved_to[body as usize]);
            (!moved.contains(&u32::MAX)).then_some(moved)
        };
        let mut lists = [std::mem::take(&mut self.contacts), std::mem::take(&mut self.dormant)];
        for contacts in &mut lists {
            contacts.retain_mut(|contact| {
                let bodies = contact.key.bodies();
                match moved(bodies) {
                    Some(moved) => contact.key = contact.key.moved_to(moved),
                    // What rested on a removed body must fall.
                    None => bodies.into_iter().for_each(|body| self.rouse(body)),
                }
                moved(bodies).is_some()
            });
        }
        [self.contacts, self.dormant] = lists;
        self.strikes
            .retain_mut(|strike| moved(strike.bodies).map(|to| strike.bodies = to).is_some());
        let mut places = moved_to.iter();
        self.recalls.retain(|_| places.next() != Some(&u32::MAX));
    }

    /// Drops every remembered force, after one of them has overflowed.
    pub fn forget_forces(&mut self) {
        for contact in &mut self.contacts {
            (contact.normal_force, contact.friction_force) = ([0.0; 2], 0.0);
            (contact.impulse, contact.slack) = (0.0, 0.0);
        }
        self.recalls.iter_mut().for_each(|recall| recall.burden = Burden::default());
        self.standstill.holds = false;
        self.strikes.clear();
        self.strains.clear();
    }
}
