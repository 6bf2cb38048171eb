//! Colliders: the convex pieces that bodies touch with. A body has one or more.

use crate::body::Body;
use crate::collide::Convex;
use crate::math::{Aabb, max, min};
use crate::shape::{Corner, Shape};
use glam::Vec2;
use std::ops::Range;

#[derive(Debug, Clone)]
pub struct Collider {
    pub body: u32,
    /// The radius of the circle about its body's centre that holds it.
    pub bound: f32,
    pub restitution: f32,
    /// The square root of its friction, so that a product gives a pair's geometric mean.
    pub root_friction: f32,
    /// Empty for a circle.
    corners: Range<u32>,
}

/// Every collider, in the order of their bodies.
#[derive(Debug, Clone, Default)]
pub struct Colliders {
    pub all: Vec<Collider>,
    /// For each body, where its colliders end.
    ends: Vec<u32>,
    /// The corners about their body's centre: in its frame, and turned as it lies in the world.
    local_corners: Vec<Corner>,
    corners: Vec<Corner>,
}

impl Collider {
    #[inline(always)]
    pub fn is_circle(&self) -> bool {
        self.corners.is_empty()
    }

    pub fn corner_count(&self) -> usize {
        self.corners.len()
    }

    #[inline(always)]
    fn corner_range(&self) -> Range<usize> {
        self.corners.start as usize..self.corners.end as usize
    }
}

impl Colliders {
    /// The indices of a body's colliders.
    #[inline(always)]
    pub fn of(&self, body: u32) -> Range<u32> {
        let start = self.ends.get((body as usize).wrapping_sub(1)).copied().unwrap_or(0);
        start..self.ends[body as usize]
    }

    /// Adds the colliders of the next body.
    pub fn push(&mut self, body: &Body) {
        let index = self.ends.len() as u32;
        for_each_part(body, &mut |outline| {
            let start = self.corners.len() as u32;
            self.corners.extend_from_slice(outline);
            let corners = start..self.corners.len() as u32;
            let (bound, restitution, root_friction) = (0.0, 0.0, 0.0);
            self.all.push(Collider { body: index, bound, restitution, root_friction, corners });
        });
        self.local_corners.resize(self.corners.len(), Corner::default());
        self.ends.push(self.all.len() as u32);
        self.update(index, body);
    }

    /// Adds the colliders that a body has in another list, as those of the next body.
    pub fn push_from(&mut self, other: &Self, body: u32) {
        for collider in other.of(body).map(|index| &other.all[index as usize]) {
            let start = self.corners.len() as u32;
            self.corners.extend_from_slice(&other.corners[collider.corner_range()]);
            self.local_corners.extend_from_slice(&other.local_corners[collider.corner_range()]);
            let (body, corners) = (self.ends.len() as u32, start..self.corners.len() as u32);
            self.all.push(Collider { body, corners, ..*collider });
        }
        self.ends.push(self.all.len() as u32);
    }

    /// Whether a body's shape still has as many parts, of as many corners, as its colliders.
    pub fn fit(&self, index: u32, body: &Body) -> bool {
        let mut counts = self.of(index).map(|at| self.all[at as usize].corner_count());
        let mut fits = true;
        for_each_part(body, &mut |outline| fits &= counts.next() == Some(outline.len()));
        fits && counts.next().is_none()
    }

    /// Reads a body's shape and material anew, into colliders that [`fit`](Self::fit) it.
    pub fn update(&mut self, index: u32, body: &Body) {
        let (mut next, pivot) = (self.of(index).start as usize, body.pivot());
        for_each_part(body, &mut |outline| {
            let collider = &mut self.all[next];
            next += 1;
            collider.bound = if let Shape::Circle { radius } = body.shape { radius } else { 0.0 };
            (collider.restitution, collider.root_friction) =
                (body.restitution, body.friction.sqrt());
            for (local, at) in self.local_corners[collider.corner_range()].iter_mut().zip(outline) {
                *local = Corner { point: at.point - pivot, normal: at.normal };
                collider.bound = max(collider.bound, local.point.length());
            }
        });
    }

    /// Turns a body's corners to its `rotation`.
    #[inline]
    pub fn turn(&mut self, body: u32, rotation: Vec2) {
        for index in self.of(body) {
            let range = self.all[index as usize].corner_range();
            let local = &self.local_corners[range.clone()];
            for (corner, local) in self.corners[range].iter_mut().zip(local) {
                *corner = local.turned(rotation);
            }
        }
    }

    /// See [`BodySim::max_extent`](super::BodySim::max_extent).
    pub fn max_extent(&self, body: u32) -> f32 {
        let colliders = self.of(body).map(|index| &self.all[index as usize]);
        colliders.filter(|each| !each.is_circle()).fold(0.0, |most, each| max(most, each.bound))
    }

    /// The radius of the circle about its centre that holds a body.
    pub fn reach(&self, body: u32) -> f32 {
        self.of(body).fold(0.0, |most, index| max(most, self.all[index as usize].bound))
    }

    /// A collider as it lies at the start of the step.
    #[inline(always)]
    pub fn convex(&self, collider: &Collider) -> Convex<'_> {
        if collider.is_circle() {
            Convex::Circle(collider.bound)
        } else {
            Convex::Hull(&self.corners[collider.corner_range()])
        }
    }

    /// The box, about its body's centre, that holds a collider while it turns by up to `turn`.
    #[inline(always)]
    pub fn local_aabb(&self, collider: &Collider, turn: f32) -> Aabb {
        let round = Aabb::of_point(Vec2::ZERO).padded(collider.bound);
        let Convex::Hull(corners) = self.convex(collider) else { return round };
        let hull =
            corners.iter().fold(Aabb::EMPTY, |hull, at| hull.union(Aabb::of_point(at.point)));
        hull.padded(collider.bound * turn).intersection(round)
    }
}

/// Visits the outline of each convex part of a body, in its frame. That of a circle is empty.
fn for_each_part(body: &Body, visit: &mut dyn FnMut(&[Corner])) {
    let corner = |x, y, normal| Corner { point: Vec2::new(x, y), normal };
    match &body.shape {
        Shape::Circle { .. } => visit(&[]),
        Shape::Rect { size } => {
            let Vec2 { x, y } = size / 2.0;
            visit(&[
                corner(-x, -y, Vec2::NEG_Y),
                corner(x, -y, Vec2::X),
                corner(x, y, Vec2::Y),
                corner(-x, y, Vec2::NEG_X),
            ]);
        }
        Shape::Line { start, end } => {
            let half = (end - start) / 2.0;
            let normal = half.perp().normalize_or(Vec2::Y);
            visit(&[corner(-half.x, -half.y, -normal), corner(half.x, half.y, normal)]);
        }
        Shape::Polygon(polygon) => polygon.parts.iter().for_each(|part| visit(part)),
    }
}

/// See [`BodySim::size`](super::BodySim::size).
pub fn size_of(shape: &Shape) -> f32 {
    match shape {
        Shape::Circle { radius } => *radius,
        Shape::Rect { size } => min(size.x, size.y) / 2.0,
        Shape::Line { .. } => 0.0,
        Shape::Polygon(polygon) => {
            // 2 · area / perimeter is the inner radius of a triangle or a regular polygon.
            let (mut twice_area, mut perimeter) = (0.0, 0.0);
            for part in &polygon.parts {
                for (start, end) in part.iter().zip(part.iter().cycle().skip(1)) {
                    let edge = end.point - start.point;
                    twice_area += (start.point - part[0].point).perp_dot(edge);
                    perimeter += start.normal.perp_dot(edge);
                }
            }
            twice_area / perimeter
        }
    }
}
