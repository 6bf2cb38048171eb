//! Into how many slices an island's step is cut. Only the island itself decides.
//!
//! Each slice finds its contacts afresh and has its own substeps, so with `n` slices a contact is
//! `n²` times as stiff, and the errors of a swing are `n²` times as small.

use super::context::StepContext;
use super::sim::{Contact, JointSim, Sim, Tie};
use super::tuning::{
    ACCURACY_WORK, CONTACT_STIFFNESS, CONTACT_WORK, HEAP, HEAP_SINK, JOINT_TURN, MAX_PASSES,
    MAX_SLICES, PASS_WORK, SMALL_TURN, SPRING_PHASE, STABILITY_WORK, SUBSTEPS, TOUCHING,
    WORST_SINK,
};
use crate::joint::JointKind;
use crate::math::{clamp, max, min};
use glam::{Vec2, Vec3Swizzles};

/// What an island's constraints ask for, in slices, by how much it matters.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Need {
    stability: f32,
    contact: f32,
    accuracy: f32,
    /// The greatest of its contacts' [loads](super::sim::Link::load), and their sum.
    worst_load: f32,
    total_load: f32,
    /// Whether a contact will have to stop a pair that is coming together, or let go of one.
    has_jolt: bool,
    has_net: bool,
    /// The most that its bodies have lately needed.
    pub remembered: f32,
}

/// How far a contact or a soft joint gives when its load alone would give it this acceleration:
/// `a / ω²`.
#[inline(always)]
fn sink(acceleration: f32, context: StepContext) -> f32 {
    let period = context.usual_dt * (1.0 / (SUBSTEPS as f32 * CONTACT_STIFFNESS));
    acceleration * (period * period)
}

impl Need {
    #[inline(always)]
    pub fn add_load(&mut self, load: f32) {
        (self.worst_load, self.total_load) = (max(self.worst_load, load), self.total_load + load);
    }

    /// Adds what a contact needs beyond bearing the load that it had.
    #[inline(never)]
    pub fn add_contact(&mut self, contact: &Contact, sim: &Sim, context: StepContext) {
        let ([a, b], size) = (contact.bodies.map(|body| &sim.bodies[body as usize]), contact.size);
        if contact.force() == 0.0 && contact.touching {
            let response = a.inverse_mass + b.inverse_mass;
            // A new contact may have to bear the heavier body.
            let heavier =
                if a.fixed | b.fixed { response } else { min(a.inverse_mass, b.inverse_mass) };
            self.add_load(max(a.field, b.field) * response / (heavier * size));
            // On a slope it slips by about a fortieth of `g·dt²` before friction has taken hold.
            self.accuracy =
                max(self.accuracy, (max(a.drop(context), b.drop(context)) / (0.03 * size)).sqrt());
        }
        let (manifold, relative) = (&contact.manifold, (b.velocity - a.velocity).xy());
        for (point, force) in manifold.points.iter().zip(contact.normal_force) {
            let closing = -point.opening(manifold.normal.dot(relative), a.velocity.z, b.velocity.z);
            let undone = if force > 0.0 { closing.abs() } else { closing };
            self.has_jolt |= undone * context.dt > max(point.separation, 0.0) + TOUCHING * size;
        }
        if contact.manifold.slides_off & contact.touching {
            // The next face or corner must be found before the body is far along it.
            let slide = manifold.normal.perp_dot(relative);
            self.contact = max(self.contact, slide.abs() * context.usual_dt / (0.1 * size));
        }
        if a.fixed | b.fixed {
            let wall = if a.fixed { a } else { b };
            let spin = if wall.max_extent > 0.0 { wall.velocity.z.abs() } else { 0.0 };
            self.stability = max(self.stability, spin * context.usual_dt / SMALL_TURN);
        }
    }

    pub fn add_joint(&mut self, joint: &JointSim, sim: &Sim, context: StepContext) {
        let (dt, h) = (context.usual_dt, context.usual_dt / SUBSTEPS as f32);
        let [a, b] = joint.bodies.map(|body| sim.body_or_world(body));
        let response = a.inverse_mass + b.inverse_mass;
        let tension = Vec2::new(joint.forces[0], joint.forces[1]).length();
        // A pull on an arm or along a string resists a swing like a spring. This is its ω².
        let (mut stiffness, mut swing, mut length) = (0.0, 0.0, 0.0);
        for (body, anchor) in [a, b].into_iter().zip(joint.anchors) {
            if anchor != Vec2::ZERO {
                stiffness = max(stiffness, tension * anchor.length() * body.inverse_inertia);
                swing = max(swing, body.velocity.z.abs());
            }
        }
        match joint.tie {
            Tie::Joint(_, JointKind::Rod { length: span } | JointKind::Rope { length: span })
                if span > 0.0 =>
            {
                length = span;
                stiffness = max(stiffness, tension * response / span);
                swing = max(swing, (b.velocity - a.velocity).xy().length() / span);
            }
            Tie::Joint(_, JointKind::Spring { stiffness, .. }) => {
                let phase = (stiffness * response).sqrt() * h;
                self.accuracy = max(self.accuracy, phase / SPRING_PHASE);
            }
            Tie::Grip => return,
            Tie::Joint(..) => {}
        }
        // A net that stiffened as it stretched would be thrown back up. So it is stiff from the start,
        // for the jerk of its whole weight.
        let net = sim.assemblies.get(joint.assembly as usize).filter(|assembly| assembly.is_net);
        self.has_net |= net.is_some();
        let load = max(tension, net.map_or(0.0, |net| 20.0 * net.mass * max(a.field, b.field)));
        let stretch = if sim.is_soft(joint) { sink(load * response, context) } else { 0.0 };
        let squared =
            max(4.0 * stiffness * h * h, stretch / (WORST_SINK * max(joint.size, length)));
        self.stability = max(self.stability, squared.sqrt());
        self.accuracy = max(self.accuracy, swing * dt / JOINT_TURN);
    }

    /// What one pass leaves of a jolt is repeated by the warm start, and comes back as a bounce. A
    /// heap swallows that, but a row of trucks would fly apart.
    pub fn passes(&self, constraints: usize) -> u32 {
        let work = if self.has_net { STABILITY_WORK } else { PASS_WORK };
        if self.has_jolt && constraints > 1 {
            clamp(work / constraints as f32, 1.0, MAX_PASSES) as u32
        } else {
            1
        }
    }

    /// The slices to take, before rounding up. The number falls only when it is well above the need,
    /// and slowly, or a bouncing load would make the contacts stiff and soft by turns, and be pumped.
    pub fn slices(&self, contacts: usize, joints: usize, crowd: f32, context: StepContext) -> f32 {
        let affordable =
            |work: f32| clamp(work / (contacts + joints) as f32, 1.0, MAX_SLICES).floor();
        let for_worst = max(
            self.contact,
            (sink(self.worst_load, context) / if crowd > HEAP { HEAP_SINK } else { WORST_SINK })
                .sqrt(),
        );
        let for_mean =
            (sink(self.total_load, context) / (HEAP_SINK * contacts.max(1) as f32)).sqrt();
        let needs = [
            (self.stability, affordable(STABILITY_WORK)),
            (for_worst, affordable(CONTACT_WORK)),
            (self.accuracy, affordable(ACCURACY_WORK)),
            (for_mean, 8.0),
        ];
        let with_margin = |margin: f32| {
            needs.iter().fold(1.0, |most, &(need, cap)| max(most, min(need * margin, cap))).ceil()
        };
        let (need, ample) = (with_margin(1.0), with_margin(1.25));
        // A body that joins a great heap does not bring its own island's effort with it.
        let remembered = min(self.remembered, max(ample, affordable(CONTACT_WORK)));
        max(
            need,
            if remembered > ample {
                max(remembered * (1.0 - context.dt), ample)
            } else {
                remembered
            },
        )
    }
}
