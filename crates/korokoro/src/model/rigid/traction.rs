//! Static friction, rolling friction and belts, for the contacts that have them.
//!
//! Surfaces that hold get the static coefficient, and those that slide get the kinetic one. They
//! *break away* when friction is at its limit and they are still gaining speed. Speed alone would not
//! tell, since a new contact slips a little before it holds.

use super::context::StepContext;
use super::islands::Islands;
use super::sim::{Contact, ContactKind, ContactSummary, Pair, Sim, Traction};
use super::solver::Solver;
use super::tuning::{FASTEST_ROCKING, HEAP, ROCKING_ARM, SLIDING};
use crate::body::{Body, Material};
use crate::math::max;

#[derive(Debug, Default)]
pub(super) struct Tractions {
    old: Vec<Traction>,
    /// The islands in which a contact has broken away.
    broken: Vec<u64>,
}

impl Tractions {
    /// Gives a traction to each contact that needs one, and has the solver track that contact.
    #[inline(never)]
    pub fn update(
        &mut self,
        sim: &mut Sim,
        bodies: &[Body],
        summaries: &mut [ContactSummary],
        context: StepContext,
    ) {
        if !(sim.has_extras || sim.colliders.has_specials()) {
            return;
        }
        std::mem::swap(&mut self.old, &mut sim.tractions);
        sim.tractions.clear();
        let mut old = self.old.iter().peekable();
        let is_asleep = |sim: &Sim, at: &Traction| {
            at.bodies.iter().all(|&body| sim.bodies[body as usize].still)
        };
        for summary in summaries {
            let contact = &sim.contacts[summary.contact as usize];
            let (key, pair) = (contact.key(), sim.pair(contact.colliders));
            let Some(mut traction) = traction_of(contact, sim, bodies, context) else {
                continue;
            };
            let (slip, offset) = (slip(contact, pair) - traction.belt_speed, pair.offset());
            let is_fast = slip.abs() > SLIDING * pair.acceleration_scale() * context.usual_dt;
            while let Some(was) = old.next_if(|was| was.key < key) {
                sim.tractions.extend(is_asleep(sim, was).then_some(*was));
            }
            let was = old.next_if(|was| was.key == key);
            let goes_on =
                was.is_some_and(|was| was.sliding * slip > 0.0 && was.saturation == was.sliding);
            traction.sliding = if is_fast || goes_on { slip.signum() } else { 0.0 };
            traction.rolling_torque = was.map_or(0.0, |was| was.rolling_torque);
            sim.tractions.push(traction);

            let contact = &mut sim.contacts[summary.contact as usize];
            if !contact.kind.is_tracked() {
                let has_two = contact.manifold.has_two_points;
                summary.kind =
                    if has_two { ContactKind::TrackedPoints } else { ContactKind::TrackedPoint };
                (contact.kind, contact.manifold) =
                    (summary.kind, contact.manifold.before_travel(offset));
            }
        }
        for was in old {
            sim.tractions.extend(is_asleep(sim, was).then_some(*was));
        }
    }

    /// Switches to kinetic friction at the contacts that static friction could not hold. Their
    /// islands are solved again, so that the switch applies from the start of the step. A heap
    /// switches in the next step instead.
    pub fn break_away(
        &mut self,
        sim: &mut Sim,
        islands: &Islands,
        solver: &mut Solver,
        context: StepContext,
    ) {
        self.broken.clear();
        for at in 0..sim.tractions.len() {
            let Traction { bodies, sliding, saturation, is_gaining, .. } = sim.tractions[at];
            let body = sim.moving_end(bodies);
            if is_gaining && saturation != sliding && sim.is_awake(body) {
                sim.tractions[at].sliding = saturation;
                let island = islands
                    .index_of(body)
                    .filter(|_| sim.bodies[body as usize].island_contacts <= HEAP);
                self.broken.extend(island.map(|island| island as u64));
            }
        }
        self.broken.sort_unstable();
        self.broken.dedup();
        for &island in &self.broken {
            let job = islands.job(island as usize, [0.0, context.dt], sim, context);
            solver.solve_again(sim, job, context);
        }
    }
}

/// `None` if the contact has only kinetic friction.
fn traction_of(
    contact: &Contact,
    sim: &Sim,
    bodies: &[Body],
    context: StepContext,
) -> Option<Traction> {
    let pair = sim.pair(contact.colliders);
    let belt_speed = pair.belt_speed(&sim.colliders);
    let [a, b] = pair.colliders.map(|at| bodies[at.body as usize].material(at.part.into()));
    let root = |own: Material| max(own.static_friction.unwrap_or(0.0), own.friction).sqrt();
    let mixed = a.static_friction.or(b.static_friction).map(|_| root(a) * root(b));
    let given = pair.material().and_then(|own| own.static_friction).or(mixed);
    let static_friction = max(given.unwrap_or(0.0), contact.friction);
    let rolling = |side: usize, own: Material| {
        (own.rolling_friction, own.rolling_friction * pair.colliders[side].radius)
    };
    let rolling_arm = if rolling(0, a) > rolling(1, b) { rolling(0, a).1 } else { rolling(1, b).1 };
    let rocks_too_fast = pair.is_special()
        && pair.rocking_rate(&sim.colliders, &contact.manifold, contact.force()) * context.usual_dt
            > FASTEST_ROCKING;
    let rolling_arm =
        if rocks_too_fast { max(rolling_arm, ROCKING_ARM * contact.size) } else { rolling_arm };
    (static_friction > contact.friction || rolling_arm > 0.0 || belt_speed != 0.0).then(|| {
        Traction {
            key: contact.key(),
            bodies: contact.bodies,
            static_friction,
            belt_speed,
            rolling_arm,
            rolling_torque: 0.0,
            sliding: 0.0,
            saturation: 0.0,
            is_gaining: false,
        }
    })
}

/// How fast B's surface slides along the tangent, past A's.
fn slip(Contact { manifold, .. }: &Contact, pair: Pair) -> f32 {
    let [a, b] = pair.bodies;
    let turning = b.velocity.z * manifold.tangent_lever_b - a.velocity.z * manifold.tangent_lever_a;
    pair.slide(manifold.normal) + turning
}
