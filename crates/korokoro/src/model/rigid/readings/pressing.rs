//! The normal force and the friction on a body, gathered without allocating.

use super::super::Rigid;
use super::super::sim::Impulse;
use crate::ForceKind;
use glam::DVec2;

impl Rigid {
    /// The sum of the normal forces on a body and the sum of its friction, from one `other` body or
    /// from all, as the mean over the last step. Impacts count in both.
    pub fn pressing(&self, body: u32, other: Option<u32>) -> [DVec2; 2] {
        let (sim, mut sums) = (&self.sim, [DVec2::ZERO; 2]);
        let counts = |ends: [u32; 2]| {
            ends.contains(&body) && other.is_none_or(|other| other != body && ends.contains(&other))
        };
        let mut add = |impulse: &Impulse, seconds: f32| {
            let along_normal = match impulse.kind {
                ForceKind::Normal => impulse.linear,
                ForceKind::Impact => impulse.normal * impulse.normal.dot(impulse.linear),
                ForceKind::Friction => glam::Vec2::ZERO,
                _ => return,
            };
            let seconds = f64::from(if impulse.bodies[1] == body { seconds } else { -seconds });
            sums[0] += along_normal.as_dvec2() / seconds;
            sums[1] += (impulse.linear - along_normal).as_dvec2() / seconds;
        };
        for contact in
            sim.contacts.iter().chain(&sim.sleeping_contacts).filter(|at| counts(at.bodies))
        {
            let (acted, seconds) = self.times(contact.bodies);
            sim.contact_impulses(contact, acted).iter().for_each(|impulse| add(impulse, seconds));
        }
        for impulse in sim.ledger.iter().filter(|at| counts(at.bodies)) {
            if impulse.bodies.iter().any(|&end| sim.is_awake(end)) {
                add(impulse, sim.seconds);
            }
        }
        sums
    }
}
