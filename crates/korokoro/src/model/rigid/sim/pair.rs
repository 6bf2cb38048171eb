//! Two colliders with their bodies, and what follows from the two together.

use super::super::context::StepContext;
use super::super::tuning::{HEAP, LINEAR_SLOP, SMALL_TURN, SPECULATIVE_DISTANCE};
use super::body::BodySim;
use super::collider::{Collider, Colliders};
use super::material::{Materials, STICKY};
use super::pair_key;
use crate::collide::{Approach, Manifold, Piece, Purpose, circle_circle, collide, collide_sharp};
use crate::math::{max, min, rotation};
use crate::shape::Corner;
use glam::{Vec2, Vec3Swizzles};

#[derive(Clone, Copy)]
pub struct Pair<'a> {
    pub colliders: [&'a Collider; 2],
    pub bodies: [&'a BodySim; 2],
    pub materials: &'a Materials,
}

impl Pair<'_> {
    #[inline(always)]
    pub fn body_indices(self) -> [u32; 2] {
        [self.colliders[0].body, self.colliders[1].body]
    }

    /// From A's centre to B's, at the start of the step.
    #[inline(always)]
    pub fn offset(self) -> Vec2 {
        self.bodies[1].center - self.bodies[0].center
    }

    /// How fast B's centre passes A's along the tangent of a `normal`: `n × (v_b − v_a)`.
    #[inline(always)]
    pub fn slide(self, normal: Vec2) -> f32 {
        normal.perp_dot((self.bodies[1].velocity - self.bodies[0].velocity).xy())
    }

    /// Two fixed bodies have no size.
    #[inline(always)]
    pub fn size(self) -> f32 {
        let size = min(self.bodies[0].size, self.bodies[1].size);
        if size == f32::MAX { 0.0 } else { size }
    }

    /// See [`BodySim::step_fall`].
    #[inline(always)]
    pub fn step_fall(self, context: StepContext) -> f32 {
        self.acceleration_scale() * (context.usual_dt * context.usual_dt)
    }

    /// How far one may have sunk into the other while resting on it.
    #[inline(always)]
    pub fn slop(self, context: StepContext) -> f32 {
        0.25 * self.step_fall(context) + LINEAR_SLOP * self.size()
    }

    /// What the world has given this pair in place of the mixing rules.
    #[inline(always)]
    pub fn material(self) -> Option<crate::Pair> {
        #[cold]
        fn find(materials: &Materials, key: u64) -> Option<crate::Pair> {
            materials.binary_search_by_key(&key, |at| at.0).ok().map(|at| materials[at].1)
        }
        let are_paired = self.bodies[0].is_paired & self.bodies[1].is_paired;
        if are_paired { find(self.materials, pair_key(self.body_indices())) } else { None }
    }

    pub fn sticks(self) -> bool {
        self.material().is_some_and(|own| own.stick)
    }

    #[inline(always)]
    pub fn restitution(self) -> f32 {
        let mixed = max(self.colliders[0].restitution, self.colliders[1].restitution);
        self.material()
            .map_or(mixed, |own| if own.stick { 0.0 } else { own.restitution.unwrap_or(mixed) })
    }

    /// The kinetic friction.
    #[inline(always)]
    pub fn friction(self) -> f32 {
        let mixed = self.colliders[0].root_friction * self.colliders[1].root_friction;
        self.material().map_or(mixed, |own| {
            let kinetic = own.friction.unwrap_or(min(mixed, own.static_friction.unwrap_or(mixed)));
            if own.stick { STICKY } else { kinetic }
        })
    }

    /// The greater of the bodies' own accelerations.
    #[inline(always)]
    pub fn acceleration_scale(self) -> f32 {
        max(self.bodies[0].acceleration_scale, self.bodies[1].acceleration_scale)
    }

    #[inline(always)]
    pub fn are_circles(self) -> bool {
        self.colliders[0].is_circle() & self.colliders[1].is_circle()
    }

    /// Whether they are of two bodies, and each is a plain circle or a polygon with no rounding, with
    /// an ordinary solid surface.
    #[inline(always)]
    pub fn are_sharp(self) -> bool {
        let [a, b] = self.colliders;
        a.is_sharp() & b.is_sharp() & (a.body != b.body)
    }

    #[inline(always)]
    pub fn has_sensor(self) -> bool {
        self.colliders[0].is_sensor | self.colliders[1].is_sensor
    }

    #[inline(always)]
    pub fn has_wall(self) -> bool {
        self.bodies[0].fixed | self.bodies[1].fixed
    }

    #[inline(always)]
    pub fn has_turning_wall(self) -> bool {
        let turns = |body: &BodySim| body.fixed && body.velocity.z * body.max_extent != 0.0;
        turns(self.bodies[0]) || turns(self.bodies[1])
    }

    /// Whether each of its moving bodies lay in a [heap](super::super::tuning::HEAP) in the last step.
    #[inline(always)]
    pub fn is_in_heap(self) -> bool {
        min(self.bodies[0].island_contacts, self.bodies[1].island_contacts) > HEAP
    }

    /// Whether a contact pressed on either body in the last step.
    #[inline(always)]
    pub fn is_held(self) -> bool {
        self.bodies[0].loaded_contacts | self.bodies[1].loaded_contacts != 0
    }

    /// Finds where they will meet in this step, if they come within the speculative distance.
    #[inline(always)]
    pub fn look_ahead(self, colliders: &Colliders, context: StepContext) -> Option<Manifold> {
        self.collide(colliders, self.expected_approach(context))
    }

    /// The same for two that [are sharp](Self::are_sharp).
    #[inline(always)]
    pub fn look_ahead_sharp(self, colliders: &Colliders, context: StepContext) -> Option<Manifold> {
        let [a, b] = self.colliders;
        let hulls = [colliders.corners(a), colliders.corners(b)];
        collide_sharp(hulls, a.radius + b.radius, self.expected_approach(context))
    }

    #[inline(always)]
    fn expected_approach(self, context: StepContext) -> Approach {
        let [a, b] = self.bodies;
        let swung =
            (a.velocity.z.abs() * a.max_extent + b.velocity.z.abs() * b.max_extent) * context.dt;
        let offset = self.offset();
        let travel = self.past_wall(offset, b.travel - a.travel, context.dt);
        let approach = self.approach(offset, travel, self.margin(context) + swung, context);
        Approach { turn: (b.velocity.z - a.velocity.z) * context.dt, ..approach }
    }

    /// Finds where they meet, as they lie at the start of the step.
    #[inline(always)]
    pub fn collide(self, colliders: &Colliders, approach: Approach) -> Option<Manifold> {
        collide(colliders.piece(self.colliders[0]), colliders.piece(self.colliders[1]), approach)
            .filter(|found| !self.lets_pass(colliders, found, [0.0; 2], approach.slop))
    }

    /// [`look_ahead`](Self::look_ahead) for two circles, of which neither is a wall.
    #[inline(always)]
    pub fn look_ahead_loose_balls(self, context: StepContext) -> Option<Manifold> {
        let ([a, b], [first, second]) = (self.bodies, self.colliders);
        let (offset, travel) = (b.center - a.center, b.travel - a.travel);
        circle_circle(
            first.bound,
            second.bound,
            self.approach(offset, travel, self.margin(context), context),
        )
    }

    /// How close they must come to need a contact, if neither turns.
    #[inline(always)]
    fn margin(self, context: StepContext) -> f32 {
        let pace = |body: &BodySim| max(body.travel.x.abs(), body.travel.y.abs());
        // Two bodies that move together collide if the leading one is stopped.
        let pace = min(max(pace(self.bodies[0]), pace(self.bodies[1])), self.size());
        SPECULATIVE_DISTANCE * self.size() + self.step_fall(context) / 2.0 + pace
    }

    /// The gap, or how far they have yet to go before they meet if that is more.
    #[inline(always)]
    pub fn distance(self, manifold: &Manifold) -> f32 {
        let travel = (self.bodies[1].travel - self.bodies[0].travel).abs();
        max(manifold.separation(), manifold.impact_fraction * max(travel.x, travel.y))
    }

    /// B's `travel` past A in some `seconds`, as seen from a wall if one turns. A ball that goes round
    /// with a drum stays by the same side of it.
    #[inline(always)]
    pub fn past_wall(self, offset: Vec2, travel: Vec2, seconds: f32) -> Vec2 {
        if !self.has_turning_wall() {
            return travel;
        }
        let wall = self.bodies[usize::from(!self.bodies[0].fixed)];
        let turn = wall.velocity.z * seconds;
        if turn.abs() > 4.0 * SMALL_TURN {
            travel
        } else {
            rotation(-turn).rotate(offset + travel) - offset
        }
    }

    /// How B will come at A, for [`collide`].
    #[inline(always)]
    pub fn approach(
        self,
        offset: Vec2,
        travel: Vec2,
        margin: f32,
        context: StepContext,
    ) -> Approach {
        let [a, b] = self.bodies;
        Approach {
            offset,
            travel,
            turn: 0.0,
            margin,
            slop: self.slop(context),
            sliding: self.is_held(),
            b_is_steadier: b.inverse_mass < a.inverse_mass,
            size: self.size(),
            purpose: Purpose::NewContact,
        }
    }
}

/// Room for the corners of two hulls that have turned since the start of the step.
#[derive(Debug, Default)]
pub struct TurnedCorners([Vec<Corner>; 2]);

impl TurnedCorners {
    /// Finds where a pair meets, once each body has made its turn.
    pub fn collide(
        &mut self,
        colliders: &Colliders,
        pair: Pair,
        turns: [f32; 2],
        approach: Approach,
    ) -> Option<Manifold> {
        let [room_a, room_b] = &mut self.0;
        let a = turned(colliders.piece(pair.colliders[0]), turns[0], room_a);
        collide(a, turned(colliders.piece(pair.colliders[1]), turns[1], room_b), approach)
            .filter(|found| !pair.lets_pass(colliders, found, turns, approach.slop))
    }

    /// One collider after a turn.
    pub fn turn<'a>(&'a mut self, piece: Piece<'a>, turn: f32) -> Piece<'a> {
        turned(piece, turn, &mut self.0[0])
    }
}

fn turned<'a>(piece: Piece<'a>, turn: f32, room: &'a mut Vec<Corner>) -> Piece<'a> {
    match piece {
        Piece::Rail(rail, start) if turn != 0.0 => Piece::Rail(rail, rotation(turn).rotate(start)),
        Piece::Hull(corners, radius) if turn != 0.0 => {
            let by = rotation(turn);
            room.clear();
            room.extend(corners.iter().map(|corner| corner.turned(by)));
            Piece::Hull(room, radius)
        }
        _ => piece,
    }
}
