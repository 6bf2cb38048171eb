//! Colliders: the pieces that bodies touch with. A body has one or more.

use super::NONE;
use super::pieces::{ColliderDef, for_each_piece, has_special_surface};
use crate::body::Body;
use crate::collide::{Piece, Rail};
use crate::math::{Aabb, max};
use crate::shape::Corner;
use glam::Vec2;
use std::ops::Range;

#[derive(Debug, Clone, Copy, Default)]
pub struct Collider {
    pub body: u32,
    /// The radius of the circle about its body's centre that holds it.
    pub bound: f32,
    /// That of a circle, or by which a hull is grown.
    pub radius: f32,
    pub restitution: f32,
    /// The square root of its friction, so that a product gives a pair's geometric mean.
    pub root_friction: f32,
    first_corner: u32,
    /// Its index among the [`Special`]s, or [`NONE`].
    special: u32,
    /// Zero for a plain circle about its body's centre.
    corner_count: u16,
    /// Its part's index, in a compound.
    pub part: u8,
    pub is_sensor: bool,
}

/// What most colliders do without.
#[derive(Debug, Clone, Default)]
pub struct Special {
    pub rail: Option<Rail>,
    /// A unit vector in its body's frame.
    pub one_way: Option<Vec2>,
    pub surface_speed: f32,
    /// Its body's, as `(cos, sin)`.
    pub rotation: Vec2,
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
    specials: Vec<Special>,
}

impl Collider {
    #[inline(always)]
    pub fn is_circle(&self) -> bool {
        self.corner_count == 0
    }

    #[inline(always)]
    pub fn is_special(&self) -> bool {
        self.special != NONE
    }

    /// See [`Pair::are_sharp`](super::Pair::are_sharp).
    #[inline(always)]
    pub fn is_sharp(&self) -> bool {
        (self.is_circle() | (self.radius == 0.0)) & !self.is_special() & !self.is_sensor
    }

    pub fn corner_count(&self) -> usize {
        self.corner_count.into()
    }

    #[inline(always)]
    fn corner_range(&self) -> Range<usize> {
        self.first_corner as usize..self.first_corner as usize + self.corner_count()
    }
}

/// How many corners a collider needs room for, and whether it needs a [`Special`].
fn layout(body: &Body, piece: &ColliderDef) -> (usize, bool) {
    (piece.corners.len(), piece.rail.is_some() || has_special_surface(body))
}

impl Colliders {
    /// The indices of a body's colliders.
    #[inline(always)]
    pub fn of(&self, body: u32) -> Range<u32> {
        let start = self.ends.get((body as usize).wrapping_sub(1)).copied().unwrap_or(0);
        start..self.ends[body as usize]
    }

    /// A body's colliders themselves.
    #[inline]
    pub fn on(&self, body: u32) -> &[Collider] {
        &self.all[self.of(body).start as usize..self.of(body).end as usize]
    }

    /// Adds a collider to the next body, with its corners as `[local, turned]`.
    fn append(&mut self, like: Collider, corners: [&[Corner]; 2], special: Option<Special>) {
        self.all.push(Collider {
            body: self.ends.len() as u32,
            first_corner: self.corners.len() as u32,
            corner_count: corners[0].len() as u16,
            special: if special.is_some() { self.specials.len() as u32 } else { NONE },
            ..like
        });
        self.local_corners.extend_from_slice(corners[0]);
        self.corners.extend_from_slice(corners[1]);
        self.specials.extend(special);
    }

    /// Adds the colliders of the next body.
    pub fn push(&mut self, body: &Body) {
        for_each_piece(body, &mut |piece| {
            self.append(
                Collider::default(),
                [piece.corners; 2],
                layout(body, &piece).1.then(Special::default),
            );
        });
        self.ends.push(self.all.len() as u32);
        self.update(self.ends.len() as u32 - 1, body);
    }

    /// Adds the colliders that a body has in another list, as those of the next body.
    pub fn push_from(&mut self, other: &Self, body: u32) {
        for collider in other.on(body) {
            let corners =
                [&other.local_corners, &other.corners].map(|all| &all[collider.corner_range()]);
            self.append(*collider, corners, other.special(collider).cloned());
        }
        self.ends.push(self.all.len() as u32);
    }

    /// Whether a body's colliders still have just the room that its shape needs.
    pub fn fit(&self, index: u32, body: &Body) -> bool {
        let mut layouts = self.on(index).iter().map(|at| (at.corner_count(), at.is_special()));
        let mut fits = true;
        for_each_piece(body, &mut |piece| fits &= layouts.next() == Some(layout(body, &piece)));
        fits && layouts.next().is_none()
    }

    /// Reads a body's shape and material anew, into colliders that [`fit`](Self::fit) it.
    pub fn update(&mut self, index: u32, body: &Body) {
        let (mut next, pivot) = (self.of(index).start as usize, body.pivot());
        for_each_piece(body, &mut |ColliderDef { corners, radius, part, rail }| {
            let (collider, material, mut farthest) =
                (&mut self.all[next], body.material(part), 0.0);
            next += 1;
            for (local, at) in self.local_corners[collider.corner_range()].iter_mut().zip(corners) {
                *local = Corner { point: at.point - pivot, normal: at.normal };
                farthest = max(farthest, local.point.length());
            }
            *collider = Collider {
                bound: farthest + radius,
                radius,
                restitution: material.restitution,
                root_friction: material.friction.sqrt(),
                part: part as u8,
                is_sensor: material.is_sensor,
                ..*collider
            };
            if let Some(special) = self.specials.get_mut(collider.special as usize) {
                let one_way = body.one_way().map(|toward| toward.as_dvec2().normalize().as_vec2());
                *special = Special {
                    rail,
                    one_way,
                    surface_speed: body.surface_speed(),
                    rotation: Vec2::X,
                };
            }
        });
    }

    /// Turns a body's corners to its `rotation`.
    #[inline]
    pub fn turn(&mut self, body: u32, rotation: Vec2) {
        for index in self.of(body) {
            let collider = &self.all[index as usize];
            let local = &self.local_corners[collider.corner_range()];
            for (corner, local) in self.corners[collider.corner_range()].iter_mut().zip(local) {
                *corner = local.turned(rotation);
            }
            if let Some(special) = self.specials.get_mut(collider.special as usize) {
                special.rotation = rotation;
            }
        }
    }

    /// See [`BodySim::max_extent`](super::BodySim::max_extent).
    pub fn max_extent(&self, body: u32) -> f32 {
        self.on(body)
            .iter()
            .filter(|each| !each.is_circle())
            .fold(0.0, |most, each| max(most, each.bound))
    }

    /// The radius of the circle about its centre that holds a body.
    pub fn reach(&self, body: u32) -> f32 {
        self.on(body).iter().fold(0.0, |most, each| max(most, each.bound))
    }

    pub fn has_specials(&self) -> bool {
        !self.specials.is_empty()
    }

    #[inline(always)]
    pub fn special(&self, collider: &Collider) -> Option<&Special> {
        self.specials.get(collider.special as usize)
    }

    #[inline(always)]
    pub fn rail(&self, collider: &Collider) -> Option<&Rail> {
        self.special(collider)?.rail.as_ref()
    }

    #[inline(always)]
    pub fn corners(&self, collider: &Collider) -> &[Corner] {
        &self.corners[collider.corner_range()]
    }

    /// A collider as it lies at the start of the step.
    #[inline(always)]
    pub fn piece(&self, collider: &Collider) -> Piece<'_> {
        match self.special(collider) {
            _ if collider.is_circle() => Piece::Circle(collider.radius),
            Some(Special { rail: Some(rail), rotation, .. }) => Piece::Rail(rail, *rotation),
            _ => Piece::Hull(self.corners(collider), collider.radius),
        }
    }

    /// The box, about its body's centre, that holds a collider while it turns by up to `turn`.
    #[inline(always)]
    pub fn local_aabb(&self, collider: &Collider, turn: f32) -> Aabb {
        let round = Aabb::of_point(Vec2::ZERO).padded(collider.bound);
        if collider.is_circle() {
            return round;
        }
        let corners = self.corners(collider);
        let hull =
            corners.iter().fold(Aabb::EMPTY, |hull, at| hull.union(Aabb::of_point(at.point)));
        hull.padded(collider.radius + collider.bound * turn).intersection(round)
    }
}
