//! How finely an island's step is cut. Only the island itself decides.
//!
//! An *effort* of `n` is `n` times the usual substeps. A contact is then `n²` times as stiff, and the
//! errors of a swing are `n²` times as small. Each whole unit of effort is a *slice* of the step,
//! which finds its contacts afresh.

use super::context::StepContext;
use super::sim::{BodyHistory, Contact, JointRole, JointSim, Law, Pair, PulleyRope, Sim};
use super::tuning::{
    ACCURACY_WORK, CONTACT_STIFFNESS, CONTACT_WORK, EFFORT_MARGIN, ENTRY_TURN, FIRST_SLIP, HEAP,
    HEAP_SINK, HEAP_TRAVEL, JOINT_TURN, LASTING_SINK, LAW_PHASE, MAX_HEAP_EFFORT,
    MAX_LASTING_PASSAGE, MAX_PASSES, MAX_SLICES, NET_SHOCK_LOAD, PASS_WORK, SLIDE_OFF, SMALL_TURN,
    SPRING_PHASE, STABILITY_WORK, SUBSTEPS, TOUCHING, TRACK_TURN, WORST_SINK,
};
use crate::joint::JointKind;
use crate::math::{clamp, max, min};
use glam::{Vec2, Vec3A, Vec3Swizzles};

/// The effort that an island needs, in three classes. Each has its own budget in `tuning.rs`.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Need {
    stability: f32,
    contact: f32,
    accuracy: f32,
    /// What it takes to pass on to the next face or curve.
    passing: f32,
    /// The greatest of its contacts' [loads](super::sim::ContactSummary::load), their sum, and how
    /// many have one.
    worst_load: f32,
    total_load: f32,
    loads: u32,
    /// The sum of its bodies' [travels](super::sim::BodyHistory::travel_in_sizes).
    total_travel: f32,
    /// Whether a contact will have to stop a pair that is coming together, or let go of one.
    has_velocity_jump: bool,
    has_net: bool,
    /// The greatest effort that any of its bodies had in the last step.
    remembered: f32,
}

/// How far a contact or a soft joint gives when its load alone would give it this acceleration:
/// `a / ω²`.
#[inline(always)]
fn sink(acceleration: f32, context: StepContext) -> f32 {
    let period = context.usual_dt * (1.0 / (SUBSTEPS as f32 * CONTACT_STIFFNESS));
    acceleration * (period * period)
}

/// How many slices some `work` pays for.
fn affordable(work: f32, constraints: usize) -> f32 {
    clamp(work / constraints as f32, 1.0, MAX_SLICES).floor()
}

impl Need {
    #[inline(always)]
    pub fn add_load(&mut self, load: f32) {
        (self.worst_load, self.total_load) = (max(self.worst_load, load), self.total_load + load);
        self.loads += u32::from(load > 0.0);
    }

    #[inline(always)]
    pub fn add_body(&mut self, history: &BodyHistory) {
        self.remembered = max(self.remembered, history.effort);
        self.total_travel += history.travel_in_sizes;
    }

    /// Adds what a contact needs, apart from the stiffness for its last load.
    #[inline(never)]
    pub fn add_contact(&mut self, contact: &Contact, sim: &Sim, context: StepContext) {
        let ([a, b], size) = (contact.bodies.map(|body| &sim.bodies[body as usize]), contact.size);
        if contact.force() == 0.0 && contact.touching {
            let response = a.inverse_mass + b.inverse_mass;
            // A new contact may have to bear the heavier body.
            let heavier =
                if a.fixed | b.fixed { response } else { min(a.inverse_mass, b.inverse_mass) };
            self.add_load(
                max(a.acceleration_scale, b.acceleration_scale) * response / (heavier * size),
            );
            let fall = max(a.step_fall(context), b.step_fall(context));
            self.accuracy = max(self.accuracy, (fall / (FIRST_SLIP * size)).sqrt());
        }
        let (manifold, relative) = (&contact.manifold, (b.velocity - a.velocity).xy());
        for (point, force) in manifold.points.iter().zip(contact.normal_force) {
            let closing = -point.opening(manifold.normal.dot(relative), a.velocity.z, b.velocity.z);
            let undone = if force > 0.0 { closing.abs() } else { closing };
            self.has_velocity_jump |=
                undone * context.dt > max(point.separation, 0.0) + TOUCHING * size;
        }
        if contact.manifold.slides_off & contact.touching {
            // The next face or corner must be found before the body is far along it.
            let slide = manifold.normal.perp_dot(relative);
            self.passing = max(self.passing, slide.abs() * context.usual_dt / (SLIDE_OFF * size));
        }
        if sim.pair(contact.colliders).is_on_track(&sim.colliders) {
            self.add_track(contact, sim, context);
        }
        // A corner that turns far in one slice sinks in, and the next slice would throw it out.
        for body in [a, b].into_iter().filter(|body| body.max_extent > 0.0) {
            let for_turn = body.velocity.z.abs() * context.usual_dt / SMALL_TURN;
            if body.fixed {
                self.stability = max(self.stability, for_turn);
            } else if contact.force() > 0.0 {
                self.contact = max(self.contact, for_turn);
            }
        }
    }

    /// A body on a curved track is like a pendulum's bob: the normal may turn only so far in a
    /// slice.
    fn add_track(&mut self, contact: &Contact, sim: &Sim, context: StepContext) {
        let pair @ Pair { bodies: [a, b], .. } = sim.pair(contact.colliders);
        let (manifold, dt) = (&contact.manifold, context.usual_dt);
        let slide = pair.slide(manifold.normal);
        if manifold.impact_fraction > 0.0 && manifold.slides_off {
            self.passing =
                max(self.passing, (manifold.face_curvature * slide).abs() * dt / ENTRY_TURN);
        } else if contact.touching {
            let turn = manifold.normal_spin(slide, a.velocity.z, b.velocity.z).abs() * dt;
            self.accuracy = max(self.accuracy, turn / TRACK_TURN);
            self.stability = max(self.stability, turn / (4.0 * SMALL_TURN));
        }
        let rocking = pair.rocking_rate(&sim.colliders, manifold, contact.force());
        self.stability = max(self.stability, 2.0 * rocking * dt / SUBSTEPS as f32);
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
        match joint.role {
            JointRole::Joint(
                _,
                JointKind::Rod { length: span } | JointKind::Rope { length: span },
            ) if span > 0.0 => {
                length = span;
                stiffness = max(stiffness, tension * response / span);
                swing = max(swing, (b.velocity - a.velocity).xy().length() / span);
            }
            JointRole::OverPulleys { .. } => {
                return joint
                    .pulley_rope()
                    .into_iter()
                    .for_each(|at| self.add_pulley_rope(&sim.pulley_ropes[at], sim, context));
            }
            JointRole::Grip | JointRole::Joint(_, JointKind::Gear { .. }) => return,
            JointRole::Joint(_, kind) => {
                let turns = matches!(kind, JointKind::Hinge { .. });
                let response = if turns { a.inverse_inertia + b.inverse_inertia } else { response };
                let phase =
                    kind.spring().map_or(0.0, |[stiffness, _]| (stiffness * response).sqrt() * h);
                self.accuracy = max(self.accuracy, phase / SPRING_PHASE);
            }
        }
        // A net that grew stiffer as it stretched would gain energy and rebound. So it is stiff
        // from the start, for the shock load of its whole weight.
        let net = sim.assemblies.get(joint.assembly as usize).filter(|assembly| assembly.is_net);
        self.has_net |= net.is_some();
        let load = max(
            tension,
            net.map_or(0.0, |net| {
                NET_SHOCK_LOAD * net.mass * max(a.acceleration_scale, b.acceleration_scale)
            }),
        );
        let stretch = if sim.is_soft(joint) { sink(load * response, context) } else { 0.0 };
        let squared =
            max(4.0 * stiffness * h * h, stretch / (WORST_SINK * max(joint.size, length)));
        self.stability = max(self.stability, squared.sqrt());
        self.accuracy = max(self.accuracy, swing * dt / JOINT_TURN);
    }

    /// Each segment of a rope over pulleys swings as a string does.
    fn add_pulley_rope(&mut self, rope: &PulleyRope, sim: &Sim, context: StepContext) {
        let h = context.usual_dt / SUBSTEPS as f32;
        for span in rope.spans() {
            let tension = rope.nodes[span.start].tension;
            for at in span {
                let segment = rope.segment(at, [Vec3A::ZERO; 2], sim);
                let ends = [at, at + 1].map(|node| sim.body_or_world(rope.nodes[node].body));
                let length = max(segment.line.length, 0.1 * min(ends[0].size, ends[1].size));
                let (mut stiffness, mut swing) =
                    (0.0, segment.aside(ends.map(|at| at.velocity)).abs() / length);
                for (body, arm) in ends.into_iter().zip(segment.arms) {
                    stiffness += tension
                        * (body.inverse_mass / length + arm.length() * body.inverse_inertia);
                    swing = max(swing, if arm == Vec2::ZERO { 0.0 } else { body.velocity.z.abs() });
                }
                self.stability = max(self.stability, 2.0 * stiffness.sqrt() * h);
                self.accuracy = max(self.accuracy, swing * context.usual_dt / JOINT_TURN);
            }
        }
    }

    pub fn add_law(&mut self, law: &Law, sim: &Sim, context: StepContext) {
        let phase = law.rate(sim, context.dt) * context.usual_dt / SUBSTEPS as f32;
        (self.stability, self.contact) =
            (max(self.stability, phase), max(self.contact, phase / LAW_PHASE));
    }

    /// The solver's passes in each substep. After a sudden change in velocity, the warm start
    /// repeats the error that one pass leaves, and that shows as a bounce. A heap absorbs it, but a
    /// short row of carts would fly apart.
    pub fn passes(&self, constraints: usize) -> u32 {
        let work = if self.has_net { STABILITY_WORK } else { PASS_WORK };
        if self.has_velocity_jump && constraints > 1 {
            clamp(work / constraints as f32, 1.0, MAX_PASSES) as u32
        } else {
            1
        }
    }

    /// The effort to spend in this step, if the [lasting](Self::effort) one is `effort`.
    pub fn with_passing(&self, effort: f32, constraints: usize) -> f32 {
        max(effort, min(self.passing, affordable(CONTACT_WORK, constraints)).ceil())
    }

    /// The effort that lasts. It falls only slowly, and only when it is well above the need.
    /// Otherwise a bouncing load would make the contacts stiff and soft by turns, which adds
    /// energy.
    pub fn effort(
        &self,
        [bodies, contacts, joints, laws]: [usize; 4],
        island_contacts: f32,
        context: StepContext,
    ) -> f32 {
        let affordable = |work: f32| affordable(work, contacts + joints + laws);
        let to_bear = |load: f32, limit: f32| (sink(load, context) / limit).sqrt();
        let for_worst =
            to_bear(self.worst_load, if island_contacts > HEAP { HEAP_SINK } else { WORST_SINK });
        let for_contacts =
            max(max(self.contact, for_worst), min(self.passing, MAX_LASTING_PASSAGE));
        let in_slices = |margin: f32| {
            let needs = [
                (self.stability, STABILITY_WORK),
                (for_contacts, CONTACT_WORK),
                (self.accuracy, ACCURACY_WORK),
            ];
            let greater = |most, (need, work)| max(most, min(need * margin, affordable(work)));
            needs.into_iter().fold(1.0, greater).ceil()
        };

        // A heap cannot afford the effort for its worst contact, so it meets its mean load.
        let for_mean = |limit, count: usize| to_bear(self.total_load / count.max(1) as f32, limit);
        let for_landing = if contacts as f32 > HEAP {
            self.total_travel / (HEAP_TRAVEL * bodies as f32)
        } else {
            0.0
        };
        let at_once = max(for_mean(HEAP_SINK, contacts), for_landing);
        let in_time = for_mean(LASTING_SINK, self.loads as usize);
        let for_heap = |in_time: f32| min(max(at_once, in_time), MAX_HEAP_EFFORT);

        let need =
            max(in_slices(1.0), for_heap(min(in_time, self.remembered * (1.0 + context.dt / 2.0))));
        if contacts + joints == 0 {
            // An orbit would drift if it were cut more finely on the way out than on the way in.
            return need;
        }
        let ample = max(in_slices(EFFORT_MARGIN), EFFORT_MARGIN * for_heap(in_time));
        // A body that joins a great heap does not bring its own island's effort with it.
        let remembered = min(self.remembered, max(ample, affordable(CONTACT_WORK)));
        max(need, min(remembered, max(remembered * (1.0 - context.dt), ample)))
    }
}
