//! An arc or a path against a circle or a hull.
//!
//! A box in a bowl touches it at two corners, and each has its own normal. So one run of a track is
//! several *rails*, each of which meets one [`Feature`] of a hull, at one point.
//!
//! The work is in the track's frame.

mod corner;
mod face;

use super::{Approach, Manifold, Piece};
use crate::math::unrotate;
use crate::shape::track::Foot;
use crate::shape::{Corner, Track};
use glam::Vec2;
use std::sync::Arc;

/// Sizes. A track's curvature is taken over at least this far, which evens out the rounding of its
/// points.
const SMOOTHING: f32 = 0.1;

#[derive(Debug, Clone)]
pub(crate) struct Rail {
    pub track: Arc<Track>,
    pub run: usize,
    pub feature: Feature,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Feature {
    /// The nearest of a hull's corners that has this [colour](color). A circle is one corner.
    Corners(u8),
    /// The face that lies on a rise of the track.
    Face,
    /// The part of a hull that touches the start (0) or the end (1) of the run, where the track
    /// stops or turns sharply.
    End(u8),
}

/// What a meeting is wanted for, which decides where on a track a rail may find it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// Only in its own run, so that each contact is made once.
    #[default]
    NewContact,
    /// Wherever the body has slid to.
    SameContact,
    /// In the next runs too, so that none is lost between two.
    Impact,
    /// The same, and beyond the place that it touches now.
    Prediction,
}

/// A hull as the track sees it.
#[derive(Clone, Copy)]
struct Rider<'a> {
    corners: &'a [Corner],
    radius: f32,
    /// The track's rotation.
    rotation: Vec2,
    /// Its [middle](Piece::middle).
    middle: Vec2,
    approach: Approach,
}

/// Corners that are next to each other differ in colour, so both can bear on the track.
fn color(corner: usize, count: usize) -> u8 {
    if corner > 0 && corner + 1 == count && count % 2 == 1 { 2 } else { corner as u8 % 2 }
}

impl Feature {
    /// Those of every run.
    pub const ALONG: [Self; 4] = [Self::Corners(0), Self::Corners(1), Self::Corners(2), Self::Face];

    /// Whether a hull of so many corners has it.
    pub fn is_of(self, corners: usize) -> bool {
        match self {
            Self::Corners(0) => true,
            Self::Corners(2) => corners > 1 && corners % 2 == 1,
            Self::Corners(_) | Self::Face | Self::End(_) => corners > 1,
        }
    }
}

impl Rider<'_> {
    /// One of its corners, about its body's centre.
    fn corner(&self, index: usize) -> Corner {
        self.corners[index % self.corners.len()].turned(self.rotation * Vec2::new(1.0, -1.0))
    }

    /// A track's mean curvature, from a foot on for a signed distance.
    fn curvature(&self, track: &Track, foot: Foot, way: f64) -> f64 {
        let least = f64::from(SMOOTHING * self.approach.size) + 1e-9 * track.length();
        let half = way.abs().max(least) / 2.0;
        track.mean_curvature(foot, way / 2.0 - half, way / 2.0 + half)
    }
}

impl Rail {
    /// Whether the line between two points of the track's frame crosses its run.
    pub fn is_between(&self, [from, to]: [Vec2; 2]) -> bool {
        let bends = self.track.runs[self.run].bends.clone();
        self.track.sweep(bends, from.as_dvec2(), (to - from).as_dvec2(), 0.0).is_some()
    }

    /// Finds where it meets B, a hull that is grown by `radius`.
    pub(super) fn meet(
        &self,
        rotation: Vec2,
        corners: &[Corner],
        radius: f32,
        approach: Approach,
    ) -> Option<Manifold> {
        let mean = Piece::Hull(corners, radius).middle();
        let [offset, travel, mean] =
            [approach.offset, approach.travel, mean].map(|at| unrotate(rotation, at));
        let rider = Rider {
            corners,
            radius,
            rotation,
            middle: offset + mean,
            approach: Approach { offset, travel, ..approach },
        };
        let found = match self.feature {
            Feature::Corners(own) => {
                let ours = (0..corners.len()).filter(|&index| color(index, corners.len()) == own);
                first(ours.filter_map(|index| self.meet_corner(&rider, index)), rider.approach)
            }
            _ if corners.len() == 1 => None,
            Feature::Face => first(
                (0..corners.len()).filter_map(|index| self.meet_face(&rider, index)),
                rider.approach,
            ),
            Feature::End(side) => return self.meet_end(side.into(), &rider, approach),
        }?;
        Some(Manifold { normal: rotation.rotate(found.normal), ..found })
    }
}

/// The meeting that comes first. If none comes about, the one that comes nearest.
fn first(meetings: impl Iterator<Item = Manifold>, approach: Approach) -> Option<Manifold> {
    let rank = |found: &Manifold| {
        let least = found.separation() + found.normal.dot(approach.travel).min(0.0);
        (if least <= approach.slop { found.impact_fraction } else { f32::MAX }, least)
    };
    meetings.reduce(|best, next| if rank(&next) < rank(&best) { next } else { best })
}
