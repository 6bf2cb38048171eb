//! A convex outline with its corners rounded off.
//!
//! It is every point within a radius of a smaller polygon, its *core*. A capsule's core is a segment.

use super::{Corner, Moments, Shape, sector, triangle};
use crate::error::{Error, ErrorKind::Conflict, Result};
use crate::json::number;
use glam::{DVec2, Vec2};

/// A rectangle or a convex polygon whose corners are arcs of one radius, cut from within it.
#[derive(Debug, Clone, PartialEq)]
pub struct Rounded {
    outline: Shape,
    radius: f32,
    pub(crate) core: Vec<Corner>,
    pub(super) moments: Moments,
    pub(super) centroid: Vec2,
}

/// An edge that is this share too short for its two arcs has only lost that to rounding.
const ROUNDING: f64 = 1e-5;

impl Rounded {
    /// The shape before its corners were cut.
    pub fn outline(&self) -> &Shape {
        &self.outline
    }

    /// The radius of the corners.
    pub fn radius(&self) -> f32 {
        self.radius
    }

    /// The centres of the corners' arcs, in order from +x toward +y. Arcs that meet share one.
    pub fn centers(&self) -> impl ExactSizeIterator<Item = Vec2> {
        self.core.iter().map(|corner| corner.point)
    }

    pub(crate) fn new(outline: Shape, radius: f32) -> Result<Self> {
        let (mut hulls, r) = (Vec::new(), f64::from(radius));
        outline.for_each_hull(&mut |corners, _| hulls.push(corners.to_vec()));
        let refuse =
            |problem: &[&str]| Error::is(Conflict, &[&[&*number::text(r)], problem].concat());
        let [hull] = &hulls[..] else {
            return Err(refuse(&[", but the polygon is concave; use a compound of convex parts"]));
        };
        let point = |index: usize| hull[index % hull.len()].point.as_dvec2();
        let normal = |index: usize| (point(index) - point(index + 1)).perp().normalize();
        // At a corner that turns by φ, an arc takes r · tan(φ/2) from each edge.
        let cut = |index: usize| {
            let (before, after) = (normal(index + hull.len() - 1), normal(index));
            before.distance(after) / (before + after).length()
        };
        let room =
            |index: usize| point(index).distance(point(index + 1)) / (cut(index) + cut(index + 1));
        let most = (0..hull.len()).map(room).fold(f64::INFINITY, f64::min);
        if r > most * (1.0 + ROUNDING) {
            let most = number::text((most as f32).into());
            return Err(refuse(&[", too large for its shape; use at most ", &most]));
        }

        let center =
            |index: usize| point(index) + (normal(index).perp() * cut(index) - normal(index)) * r;
        let (mut core, mut moments) = (Vec::new(), Moments::default());
        for (index, corner) in hull.iter().enumerate() {
            let (from, to) = (normal(index + hull.len() - 1) * r, normal(index) * r);
            let (here, next) = (center(index), center(index + 1));
            let segment = (sector(r, from, to) - triangle(from, to)).moved(here);
            moments = moments
                + segment
                + triangle(here + from, here + to)
                + triangle(here + to, next + to);
            if r < room(index) * (1.0 - ROUNDING) {
                core.push(Corner { point: here.as_vec2(), ..*corner });
            }
        }
        if core.len() < 2 {
            core = vec![Corner::alone(center(0).as_vec2())];
        }
        // A rectangle's stays exactly at its position.
        let centroid = if let Shape::Rect { .. } = outline {
            Vec2::ZERO
        } else {
            moments.centroid().as_vec2()
        };
        Ok(Self { centroid, outline, radius, core, moments })
    }
}

/// The arc of a unit circle from one direction round to another, as the corners of a polygon that
/// has nearly the same area.
pub(crate) fn arc_points(from: DVec2, to: DVec2) -> impl Iterator<Item = DVec2> {
    const LONGEST: f64 = 0.1;
    let turn = libm::atan2(from.perp_dot(to).abs(), from.dot(to));
    let count = (turn / LONGEST).ceil().max(1.0);
    let (step, half) = (turn / count, crate::math::direction(turn / count / 2.0));
    // Corners halfway along each piece, a little outside the arc, balance the chords' shortfall.
    let first = from.rotate(half) * (1.0 + step * step / 12.0);
    let next = move |point: &DVec2| Some(point.rotate(half).rotate(half));
    std::iter::successors(Some(first), next).take(count as usize)
}
