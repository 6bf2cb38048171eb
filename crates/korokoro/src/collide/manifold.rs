//! The points where two shapes meet, and how the gap there changes as the shapes move.

use crate::math::{max, min};
use glam::Vec2;

/// The one or two points where a pair meets. The normal points from A to B.
///
/// With `r` from a body's centre to a point, a push along the normal turns the body by its *lever*
/// `r × normal`, and friction turns it by its *tangent lever* `r × tangent = r · normal`.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Manifold {
    pub normal: Vec2,
    pub tangent_lever_a: f32,
    pub tangent_lever_b: f32,
    /// The same for each shape's *core*, which is the shape without its radius: the centre of a
    /// circle, or the face or corner of a hull.
    pub cores: [f32; 2],
    pub points: [Point; 2],
    /// For a reference face that is curved: one over the distance from its centre of curvature to
    /// the other's core. It is negative if the face is hollow.
    pub face_curvature: f32,
    /// The share of the travel after which they meet, or pass closest.
    pub impact_fraction: f32,
    pub has_two_points: bool,
    pub reference: Reference,
    /// A bit for each point that lies at an end of the reference face, and so stays with that face
    /// when the other shape slides.
    pub clipped: u8,
    /// Whether the travel carries the point of contact off the face or corner that it is on.
    pub slides_off: bool,
}

/// What gives a manifold its normal.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Reference {
    /// The line between two points: the centres of circles, or a centre and a corner.
    #[default]
    Points,
    FaceOfA,
    FaceOfB,
}

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Point {
    pub lever_a: f32,
    pub lever_b: f32,
    /// The gap along the normal before any travel. Negative when they overlap.
    pub separation: f32,
}

impl Point {
    /// How fast the gap grows, given B's velocity along the normal relative to A, and the spins.
    #[inline(always)]
    pub fn opening(&self, along_normal: f32, spin_a: f32, spin_b: f32) -> f32 {
        along_normal + spin_b * self.lever_b - spin_a * self.lever_a
    }
}

impl Manifold {
    /// A single point fills both places of `points`, so that code in lanes needs no test.
    pub fn points(&self) -> &[Point] {
        &self.points[..1 + usize::from(self.has_two_points)]
    }

    /// The points whose gap is within `reach` of the least gap, or of zero if they overlap.
    pub fn nearest_points(&self, reach: f32) -> impl Iterator<Item = &Point> {
        let limit = max(self.separation(), 0.0) + reach;
        self.points().iter().filter(move |point| point.separation <= limit)
    }

    #[inline(always)]
    pub fn separation(&self) -> f32 {
        min(self.points[0].separation, self.points[1].separation)
    }

    /// The index of the point with the least gap.
    pub fn nearest(&self) -> usize {
        usize::from(self.points[1].separation < self.points[0].separation)
    }

    /// The index of the point that is nearest to one of an earlier manifold. Unlike a feature id,
    /// this survives the reference face passing from one body to the other.
    #[inline(always)]
    pub fn successor_of(&self, was: &Point) -> usize {
        let distance =
            |now: &Point| (now.lever_a - was.lever_a).abs() + (now.lever_b - was.lever_b).abs();
        usize::from(distance(&self.points[1]) < distance(&self.points[0]))
    }

    /// From A's centre to B's, along the normal.
    #[inline]
    fn center_distance(&self) -> f32 {
        self.separation() + self.tangent_lever_a - self.tangent_lever_b
    }

    /// From A's centre to B's, for a manifold [before any travel](Self::before_travel).
    #[inline]
    pub fn offset(&self) -> Vec2 {
        let distance = self.center_distance();
        self.normal * distance
            - self.normal.perp() * (self.points[0].lever_a - self.points[0].lever_b)
    }

    /// From A's centre to a point.
    pub fn arm_a(&self, point: &Point) -> Vec2 {
        self.normal * self.tangent_lever_a - self.normal.perp() * point.lever_a
    }

    /// From B's centre to a point.
    pub fn arm_b(&self, point: &Point) -> Vec2 {
        self.normal * self.tangent_lever_b - self.normal.perp() * point.lever_b
    }

    /// The cores at one point. A corner that is farther from the face has a shorter reach to it.
    #[inline]
    pub fn cores_at(&self, point: &Point) -> [f32; 2] {
        let ([a, b], higher) = (self.cores, point.separation - self.separation());
        if self.reference == Reference::FaceOfB { [a - higher, b] } else { [a, b + higher] }
    }

    /// From A's core to B's, along the normal.
    #[inline]
    pub fn core_distance(&self) -> f32 {
        self.radii() + self.separation()
    }

    #[inline]
    fn radii(&self) -> f32 {
        self.tangent_lever_a - self.cores[0] + self.cores[1] - self.tangent_lever_b
    }

    /// The radians by which the normal turns when B slides past A by a unit length: one over the
    /// distance between two points, or the [face's curvature](Self::face_curvature). It is zero for
    /// a normal that was found ahead, which is already the one that they will meet on.
    #[inline]
    pub fn curvature(&self) -> f32 {
        match self.reference {
            _ if self.impact_fraction > 0.0 => 0.0,
            Reference::Points if self.radii() > 0.0 => {
                1.0 / max(self.core_distance(), 0.5 * self.radii())
            }
            _ => self.face_curvature,
        }
    }

    /// The spin of the reference face, and how fast B's core slides past A's, or past that face.
    #[inline]
    fn sliding(&self, slide: f32, [spin_a, spin_b]: [f32; 2]) -> (f32, f32) {
        let face = match self.reference {
            Reference::FaceOfA => spin_a,
            Reference::FaceOfB => spin_b,
            Reference::Points => 0.0,
        };
        (
            face,
            slide + spin_b * self.cores[1] - spin_a * self.cores[0] - face * self.core_distance(),
        )
    }

    /// How fast the normal turns, when B's centre passes A's along the tangent at `slide`.
    #[inline]
    pub fn normal_spin(&self, slide: f32, spin_a: f32, spin_b: f32) -> f32 {
        let (face, sliding) = self.sliding(slide, [spin_a, spin_b]);
        face + self.curvature() * sliding
    }

    /// The acceleration of the gap at a point that comes from turning alone, when B moves at
    /// `velocity` relative to A. With the normal turning at `φ′`, it is
    ///
    /// `2 φ′ (t · v) − φ′² (n · offset) + (ω_a − φ′)² core_a − (ω_b − φ′)² core_b`
    ///
    /// For a ball that goes round with a drum this is `−ω² r`: the wall comes to meet it. A curved
    /// face has its true core at its centre of curvature, which adds `v²/r` on a track.
    #[inline]
    pub fn turning_acceleration(&self, point: &Point, velocity: Vec2, spins: [f32; 2]) -> f32 {
        let slide = self.normal.perp_dot(velocity);
        let turn = self.normal_spin(slide, spins[0], spins[1]);
        let distance = self.center_distance();
        let ([core_a, core_b], [a, b]) = (self.cores_at(point), spins.map(|spin| spin - turn));
        let (face_curvature, sliding) = (
            self.face_curvature * f32::from(self.impact_fraction == 0.0),
            self.sliding(slide, spins).1,
        );
        turn * (2.0 * slide - turn * distance) + a * a * core_a
            - b * b * core_b
            - face_curvature * sliding * sliding * (1.0 - face_curvature * self.core_distance())
    }

    /// The same points, with the reference face's levers as they are before any travel, when B's
    /// centre is at `offset` from A's. The two levers of a point differ by `offset × normal`.
    #[inline]
    pub fn before_travel(mut self, offset: Vec2) -> Self {
        let difference = offset.perp_dot(self.normal);
        for point in &mut self.points {
            match self.reference {
                Reference::FaceOfA => point.lever_a = point.lever_b + difference,
                Reference::FaceOfB => point.lever_b = point.lever_a - difference,
                Reference::Points => {}
            }
        }
        self
    }

    /// The same meeting, for shapes that lie at these places from their bodies' centres.
    #[inline]
    pub(super) fn placed_at(mut self, [a, b]: [Vec2; 2]) -> Self {
        let (normal, depths) = (self.normal, [a.dot(self.normal), b.dot(self.normal)]);
        self.tangent_lever_a += depths[0];
        self.tangent_lever_b += depths[1];
        self.cores = [self.cores[0] + depths[0], self.cores[1] + depths[1]];
        for point in &mut self.points {
            point.lever_a += a.perp_dot(normal);
            point.lever_b += b.perp_dot(normal);
        }
        self
    }

    /// The same meeting, for shapes that have grown by these radii.
    pub(super) fn grown(mut self, [a, b]: [f32; 2]) -> Self {
        self.tangent_lever_a += a;
        self.tangent_lever_b -= b;
        self.points.iter_mut().for_each(|point| point.separation -= a + b);
        self
    }

    /// The same meeting with A and B exchanged.
    #[inline]
    pub(super) fn flipped(self) -> Self {
        let flip = |Point { lever_a, lever_b, separation }| Point {
            lever_a: -lever_b,
            lever_b: -lever_a,
            separation,
        };
        Self {
            normal: -self.normal,
            tangent_lever_a: -self.tangent_lever_b,
            tangent_lever_b: -self.tangent_lever_a,
            cores: [-self.cores[1], -self.cores[0]],
            points: self.points.map(flip),
            reference: match self.reference {
                Reference::Points => Reference::Points,
                Reference::FaceOfA => Reference::FaceOfB,
                Reference::FaceOfB => Reference::FaceOfA,
            },
            ..self
        }
    }
}
