//! The impulses that each body received in the last step, from which its forces are read.
//!
//! A contact, a joint or a law stores the impulse of its latest solve, so most steps record nothing
//! more. The *ledger* holds the rest: impacts, damping, and the impulses of earlier solves in the
//! same step.

use super::super::context::StepContext;
use super::law::{Law, LawForce, LawKind};
use super::{Contact, NONE, Sim};
use crate::ForceKind;
use crate::collide::Point;
use crate::math::unrotate;
use glam::{Vec2, Vec3A, Vec3Swizzles};

/// An impulse on the second body. The first, which may be [`NONE`], receives the opposite.
#[derive(Debug, Clone, Copy)]
pub struct Impulse {
    pub kind: ForceKind,
    pub bodies: [u32; 2],
    /// Tells apart two that have the same kind and bodies, and act at different places.
    pub place: u64,
    pub linear: Vec2,
    pub couple: f32,
    /// From each body's centre to where it acts.
    pub arms: [Vec2; 2],
    /// For an impact, the unit normal of the surfaces.
    pub normal: Vec2,
}

/// A joint's impulse on its rider, with the angular impulse as `z`. The `pending` part is that of
/// the latest solve, which may yet be discarded.
#[derive(Debug, Clone, Copy, Default)]
pub struct Account {
    pub settled: Vec3A,
    pub pending: Vec3A,
}

/// A body's uniform forces, as they were when it last moved.
#[derive(Debug, Clone, Copy, Default)]
pub struct Load {
    pub weight: Vec2,
    pub applied: Vec3A,
    pub electric: Vec2,
    /// The acceleration that other bodies' masses and charges gave it.
    pub attraction: Vec2,
}

/// A body with a mass or a charge, halfway through one part of the step.
#[derive(Debug, Clone, Copy)]
pub struct Source {
    pub body: u32,
    pub part: u32,
    pub is_asleep: bool,
    pub center: Vec2,
    pub mass: f32,
    pub charge: f32,
    /// See [`Body::core_radius`](crate::Body::core_radius).
    pub core: f32,
}

impl Impulse {
    /// One from no other body, at the centre.
    pub fn on(body: u32, kind: ForceKind, given: Vec3A) -> Self {
        let (linear, couple) = (given.xy(), given.z);
        Self {
            kind,
            bodies: [NONE, body],
            place: 0,
            linear,
            couple,
            arms: [Vec2::ZERO; 2],
            normal: Vec2::ZERO,
        }
    }
}

impl Account {
    pub fn total(self) -> Vec3A {
        self.settled + self.pending
    }

    /// Ends the last solve, and adds it to the account if it is to be `kept`.
    pub fn close(&mut self, kept: bool) {
        *self =
            Self { settled: if kept { self.total() } else { self.settled }, pending: Vec3A::ZERO };
    }
}

impl Law {
    /// Its two impulses. For an encounter they hold only the excess over the estimate, since the
    /// [`Source`]s account for the estimate itself.
    pub fn impulses(&self) -> [Impulse; 2] {
        let (LawForce { parts, couple, arms }, kinds) = (self.total, self.kind.force_kinds());
        [0, 1].map(|at| {
            let couple = if at == 0 { couple } else { 0.0 };
            Impulse {
                kind: kinds[at],
                bodies: self.bodies,
                place: 0,
                linear: parts[at],
                couple,
                arms,
                normal: Vec2::ZERO,
            }
        })
    }

    pub fn is_estimate_listed(&self) -> bool {
        matches!(self.kind, LawKind::Encounter { .. })
    }
}

impl Sim {
    /// The normal force and the friction of a contact over `seconds`, at its centre of pressure.
    pub fn contact_impulses(&self, contact: &Contact, seconds: f32) -> [Impulse; 2] {
        let Contact { bodies, manifold, world_impulse, normal_force, .. } = *contact;
        let share = if contact.force() > 0.0 { normal_force[1] / contact.force() } else { 0.5 };
        let [first, second] = manifold.points.map(|at| Vec2::new(at.lever_a, at.lever_b));
        let [lever_a, lever_b] = first.lerp(second, share).to_array();
        let point = Point { lever_a, lever_b, separation: 0.0 };
        // The normal may have turned during the step. The total impulse is at the angle of friction
        // from the mean normal, so turning it back by that angle gives the normal part.
        let lean = Vec2::new(contact.impulse, contact.friction_impulse).normalize_or(Vec2::X);
        let (place, arms) = (contact.key(), [manifold.arm_a(&point), manifold.arm_b(&point)]);
        let linear = unrotate(lean, world_impulse) * lean.x;
        let normal = Impulse {
            kind: ForceKind::Normal,
            bodies,
            place,
            linear,
            couple: 0.0,
            arms,
            normal: manifold.normal,
        };
        let rolling = self.traction(contact).map_or(0.0, |at| self.tractions[at].rolling_torque);
        [
            normal,
            Impulse {
                kind: ForceKind::Friction,
                linear: world_impulse - linear,
                couple: rolling * seconds,
                ..normal
            },
        ]
    }

    /// What a moving body's uniform forces give it over `seconds`.
    pub fn own_impulses(&self, body: u32, context: StepContext, seconds: f32) -> [Impulse; 3] {
        let weight = context.gravity / self.bodies[body as usize].inverse_mass;
        let load =
            self.loads.get(body as usize).copied().unwrap_or(Load { weight, ..Load::default() });
        [
            (ForceKind::Weight, super::motion(load.weight, 0.0)),
            (ForceKind::Applied, load.applied),
            (ForceKind::Electric, super::motion(load.electric, 0.0)),
        ]
        .map(|(kind, force)| Impulse::on(body, kind, force * seconds))
    }

    #[inline(never)]
    pub fn enter(&mut self, impulses: &[Impulse]) {
        self.ledger
            .extend(impulses.iter().filter(|at| at.linear != Vec2::ZERO || at.couple != 0.0));
    }

    /// Ends a contact's last solve. If it is to be kept, that is for so many seconds.
    pub fn close_contact(&mut self, index: u32, kept: Option<f32>) {
        if let Some(seconds) = kept {
            self.enter(&self.contact_impulses(&self.contacts[index as usize], seconds));
        }
        self.contacts[index as usize].world_impulse = Vec2::ZERO;
    }

    pub fn close_law(&mut self, index: u32, kept: bool) {
        if kept {
            self.enter(&self.laws[index as usize].impulses());
        }
        self.laws[index as usize].total = LawForce::default();
    }

    #[inline]
    pub fn close_joint(&mut self, index: u32, kept: bool) {
        let joint = &mut self.joints[index as usize];
        joint.account.close(kept);
        if let Some(rope) = joint.pulley_rope() {
            self.pulley_ropes[rope].close(kept);
        }
    }

    /// Makes an awake joint ready for a part of the step.
    #[inline]
    pub fn open_joint(&mut self, index: u32, context: StepContext) {
        let joint = &mut self.joints[index as usize];
        let goes_on = std::mem::replace(&mut joint.step, self.steps) == self.steps;
        let open = |account: &mut Account| {
            *account = Account {
                settled: if goes_on { account.total() } else { Vec3A::ZERO },
                pending: Vec3A::ZERO,
            }
        };
        open(&mut joint.account);
        joint.seconds = if goes_on { joint.seconds + context.dt } else { context.dt };
        if let Some(rope) = joint.pulley_rope() {
            self.pulley_ropes[rope].close(true);
            self.pulley_ropes[rope].nodes.iter_mut().for_each(|node| open(&mut node.account));
        }
    }

    /// Whether a body was simulated in the last part of the step. One that an impact has just woken
    /// was not.
    fn has_moved(&self, body: u32) -> bool {
        self.is_dynamic(body) && self.histories[body as usize].slept_after == 0.0
    }

    /// Moves the impulses of one part of a long step into the ledger, before the next part
    /// overwrites them.
    pub fn close_part(&mut self, context: StepContext) {
        (0..self.contacts.len() as u32).for_each(|at| self.close_contact(at, Some(context.dt)));
        for index in 0..self.laws.len() {
            if self.has_moved(self.laws[index].movers(self)[0]) {
                self.close_law(index as u32, true);
            }
        }
        for at in 0..self.active.len() {
            let body = self.active[at];
            if self.has_moved(body) {
                self.enter(&self.own_impulses(body, context, context.dt));
            }
        }
    }
}
