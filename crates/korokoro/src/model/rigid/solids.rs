//! The bodies as one step sees them: compact records, and convex colliders turned into place.

use super::memory::Recall;
use super::tuning::Tick;
use crate::body::Body;
use crate::collide::Figure;
use crate::math::{max, min, rotation};
use crate::shape::{Corner, Shape};
use glam::Vec2;
use std::hint::select_unpredictable;
use std::ops::Range;

/// A body at the start of the step. The first eight numbers are read as two vectors.
#[derive(Debug, Clone, Copy, Default)]
#[repr(C)]
pub(super) struct Solid {
    /// The point that it turns about.
    pub center: Vec2,

    /// How far it will go if it meets nothing new.
    pub travel: Vec2,
    pub velocity: Vec2,
    /// The radius of the largest circle inside it, roughly. Every tolerance is a share of a size,
    /// so that no constant is a length. A fixed body sets no tolerance: its size is the largest
    /// f32.
    pub size: f32,
    pub restitution: f32,
    pub spin: f32,
    pub inverse_mass: f32,
    pub inverse_inertia: f32,
    /// The farthest that turning by one radian moves its outline. Zero for a circle.
    pub swing: f32,

    /// The square root of its friction, so that a product gives a pair's geometric mean.
    pub root_friction: f32,
    /// How far it has crept since all its contacts were sought. Zero if they must be now.
    pub creep: f32,
    pub first_collider: u32,
    /// How many contacts pressed on it in the last step.
    pub presses: u8,
    /// Whether it is a moving circle, awake, and not `particular`.
    pub plain: bool,
    pub fixed: bool,
    /// Asleep, or fixed and motionless. Its records are kept from step to step.
    pub still: bool,
    pub sensor: bool,
    pub jointed: bool,
    /// Whether it is a sensor or has layers or joints, which most pairs need not ask about.
    pub particular: bool,
    pub disturbed: bool,
}

/// What its contacts did to a body in a step.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Burden {
    /// The sum of the forces between circles and hulls, at the end.
    pub force: f32,
    /// How many pressed on it with a real share of its weight.
    pub presses: u8,
    /// Whether any moved it at all. If none did, it was in free flight.
    pub pushed: bool,
}

/// A circle, or one convex part of a body.
#[derive(Debug, Clone)]
pub(super) struct Collider {
    pub body: u32,
    pub part: u32,
    /// The radius of the circle about its body's centre that holds it.
    pub bound: f32,
    /// None for a circle.
    corners: Range<u32>,
}

#[derive(Debug, Default)]
pub(super) struct Solids {
    /// One for each body.
    pub all: Vec<Solid>,
    /// The indices of the bodies that are not still, the fixed ones first.
    pub active: Vec<u32>,
    /// Those of still bodies come first, and then those of active fixed bodies. The counts say
    /// where each of these two runs ends.
    pub colliders: Vec<Collider>,
    pub still_colliders: usize,
    pub fixed_colliders: usize,
    corners: Vec<Corner>,
    still_corners: usize,
}

impl Solid {
    /// Whether a contact or a joint holds it, so that it is not in free flight.
    pub fn is_held(&self) -> bool {
        self.presses > 0 || self.jointed
    }
}

impl Collider {
    pub fn corner_count(&self) -> usize {
        self.corners.len()
    }

    pub fn is_circle(&self) -> bool {
        self.corners.end == 0
    }
}

impl Solids {
    /// Forgets every body, ready for [`Self::load`] to add the still ones.
    pub fn clear(&mut self) {
        self.colliders.clear();
        self.corners.clear();
    }

    /// Marks everything loaded so far as still.
    pub fn keep(&mut self) {
        (self.still_colliders, self.still_corners) = (self.colliders.len(), self.corners.len());
    }

    /// Forgets the active bodies, ready for [`Self::load`] to add them as they are now.
    pub fn clear_active(&mut self) {
        self.colliders.truncate(self.still_colliders);
        self.corners.truncate(self.still_corners);
    }

    /// Fills in the record of the body at `index`, but for `jointed` and `still`.
    #[inline(always)]
    pub fn load(&mut self, index: usize, body: &Body, recall: Recall, kept_speed: f32, tick: Tick) {
        let (first_collider, Recall { burden, creep, .. }) = (self.colliders.len() as u32, recall);
        let (center, size, swing) = if let Shape::Circle { radius } = body.shape {
            self.colliders.push(Collider {
                body: index as u32,
                part: 0,
                bound: radius,
                corners: 0..0,
            });
            (body.position, radius, 0.0)
        } else {
            self.add_hulls(index as u32, body)
        };
        let solid = &mut self.all[index];
        let velocity = body.velocity * kept_speed;
        let particular = body.sensor | body.filter.is_some() | solid.jointed;
        *solid = Solid {
            center,
            velocity,
            travel: velocity * tick.dt,
            spin: if body.lock_rotation && !body.fixed { 0.0 } else { body.spin * kept_speed },
            inverse_mass: body.inverse_mass(),
            inverse_inertia: body.inverse_inertia(),
            size: if body.fixed { f32::MAX } else { size },
            swing,
            restitution: body.restitution,
            root_friction: body.friction.sqrt(),
            creep,
            first_collider,
            presses: burden.presses,
            fixed: body.fixed,
            sensor: body.sensor,
            particular,
            plain: swing == 0.0 && !(particular | body.fixed | solid.still),
            disturbed: body.disturbed,
            ..*solid
        };
        // Under a great load, a hull and a circle that rolls on it would rock each other faster
        // than a step can follow. More inertia slows them.
        let stiffness = burden.force * swing * tick.dt * tick.dt * solid.inverse_inertia;
        if stiffness > 1.0 && solid.spin.abs() * tick.dt < 0.1 {
            solid.inverse_inertia /= min(stiffness * stiffness, 1e4);
        }
        if !solid.fixed && !solid.still && !solid.is_held() {
            solid.travel += tick.gravity * (tick.dt * tick.dt / 2.0);
        }
    }

    /// Returns the body's centre, size and swing.
    #[inline(never)]
    fn add_hulls(&mut self, index: u32, body: &Body) -> (Vec2, f32, f32) {
        let corner = |x, y, normal| Corner { point: Vec2::new(x, y), normal };
        match &body.shape {
            Shape::Circle { .. } => unreachable!("a circle has no hull"),
            Shape::Rect { size } => {
                let Vec2 { x, y } = size / 2.0;
                let outline = [
                    corner(-x, -y, Vec2::NEG_Y),
                    corner(x, -y, Vec2::X),
                    corner(x, y, Vec2::Y),
                    corner(-x, y, Vec2::NEG_X),
                ];
                let swing = self.add_hull(index, 0, &outline, Vec2::ZERO, rotation(body.angle));
                (body.position, min(x, y), swing)
            }
            Shape::Line { start, end } => {
                let half = (end - start) / 2.0;
                let normal = half.perp().normalize_or(Vec2::Y);
                let outline = [corner(-half.x, -half.y, -normal), corner(half.x, half.y, normal)];
                let swing = self.add_hull(index, 0, &outline, Vec2::ZERO, rotation(body.angle));
                (body.position, 0.0, swing)
            }
            Shape::Polygon(polygon) => {
                let (pivot, turned) = (body.pivot(), rotation(body.angle));
                let mut swing = 0.0;
                for (part, outline) in polygon.parts.iter().enumerate() {
                    swing = max(swing, self.add_hull(index, part as u32, outline, pivot, turned));
                }
                (body.position + turned.rotate(pivot), thickness(&polygon.parts), swing)
            }
        }
    }

    /// Returns the distance from the pivot to the farthest corner.
    fn add_hull(&mut self, body: u32, part: u32, outline: &[Corner], pivot: Vec2, by: Vec2) -> f32 {
        let first = self.corners.len() as u32;
        let mut farthest = 0.0;
        for corner in outline {
            let point = by.rotate(corner.point - pivot);
            farthest = max(farthest, point.length_squared());
            self.corners.push(Corner { point, normal: by.rotate(corner.normal) });
        }
        let corners = first..self.corners.len() as u32;
        self.colliders.push(Collider { body, part, bound: farthest.sqrt(), corners });
        farthest.sqrt()
    }

    /// The indices of a body's colliders.
    pub fn colliders_of(&self, body: u32) -> Range<u32> {
        let first = self.all[body as usize].first_collider;
        let parts = self.colliders[first as usize..].iter().take_while(|each| each.body == body);
        first..first + parts.count() as u32
    }

    /// A pair of colliders, with that of the body which was added first as A.
    #[inline]
    pub fn in_order(&self, pair: [u32; 2]) -> [&Collider; 2] {
        let (one, other) = (&self.colliders[pair[0] as usize], &self.colliders[pair[1] as usize]);
        let in_order = one.body < other.body;
        [select_unpredictable(in_order, one, other), select_unpredictable(in_order, other, one)]
    }

    /// A collider as it lies at the start of the step.
    pub fn figure(&self, collider: &Collider) -> Figure<'_> {
        if collider.is_circle() {
            return Figure::Circle(collider.bound);
        }
        Figure::Hull(&self.corners[collider.corners.start as usize..collider.corners.end as usize])
    }
}

/// `2 · area / perimeter`, which is the inner radius of a triangle or a regular polygon.
fn thickness(parts: &[Vec<Corner>]) -> f32 {
    let (mut twice_area, mut perimeter) = (0.0, 0.0);
    for part in parts {
        for (start, end) in part.iter().zip(part.iter().cycle().skip(1)) {
            let edge = end.point - start.point;
            twice_area += (start.point - part[0].point).perp_dot(edge);
            perimeter += start.normal.perp_dot(edge);
        }
    }
    twice_area / perimeter
}
