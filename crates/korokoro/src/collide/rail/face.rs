//! The faces of a hull against a run of a track: on a rise, or on the track's end.

use super::super::rounded::hull_disc;
use super::super::{Approach, Manifold, Point, Reference};
use super::{Purpose, Rail, Rider};
use crate::shape::Corner;
use crate::shape::track::{Bend, Foot, RUN_TURN, Strip};

/// Sizes by which a face is taken to be hollow. On a track that is all but flat the corners then bear
/// the load, and not a point that would race up and down the face at the least tilt.
const RECESS: f32 = 0.005;

/// Radians. The track is parallel to a face if it is this near to it, which covers a slight corner.
const PARALLEL: f64 = 0.02;

impl Rail {
    /// The face that starts at the corner `index` meets the run where the run comes nearest to it.
    /// There the track is a circle of its own curvature. At the run's edge it is a plain point, which
    /// has a contact ready for when the face rolls on.
    pub(super) fn meet_face(&self, rider: &Rider, index: usize) -> Option<Manifold> {
        let (track, run, approach) = (&*self.track, &self.track.runs[self.run], rider.approach);
        let (Corner { point: arm, normal }, ends) = (rider.corner(index), track.ends(run));
        let (start, outward, travel) =
            ((approach.offset + arm).as_dvec2(), normal.as_dvec2(), approach.travel.as_dvec2());
        let (along, length) =
            (outward.perp(), f64::from(arm.distance(rider.corner(index + 1).point)));
        let (closing, slide, slop) =
            (outward.dot(travel).max(0.0), along.dot(travel), f64::from(approach.slop));
        if outward.dot(track.tangent(ends[0])).abs() > 2.0 * RUN_TURN {
            return None;
        }

        let recess = f64::from(RECESS * approach.size);
        let gap = |point| outward.dot(point - start) - f64::from(rider.radius) + recess;
        let (low, high) = (slide.min(0.0), length + slide.max(0.0));
        let bound = |strip: Strip| {
            let [from, to] = [strip.start, strip.end].map(|end| along.dot(end - start));
            let is_beside = from.max(to) + strip.width < low || from.min(to) - strip.width > high;
            // The last term spares a search through a stretch that is parallel to the face.
            if is_beside {
                f64::INFINITY
            } else {
                gap(strip.start).min(gap(strip.end)) - strip.width + 0.01 * slop
            }
        };
        let measure = |bend: &Bend| {
            let lowest = bend.lowest(outward);
            if (low..=high).contains(&along.dot(lowest - start)) {
                gap(lowest)
            } else {
                f64::INFINITY
            }
        };
        let (bend, gap) = track.least(
            run.bends.clone(),
            f64::from(approach.margin) + closing,
            &bound,
            &measure,
        )?;
        let foot = Foot { bend, point: track.bends[bend].lowest(outward) };
        let fraction = if gap <= slop || closing == 0.0 { 0.0 } else { (gap / closing).min(1.0) };
        let is_under = (0.0..=length).contains(&(along.dot(foot.point - start) - slide * fraction));
        let (tangent, to_track) = (track.tangent(foot), foot.point - rider.middle.as_dvec2());
        // The track must lie beyond the face, and not across the hull or behind it.
        let is_beyond = outward.dot(to_track) > 0.0
            && tangent.perp_dot(to_track) * tangent.perp_dot(outward) > 0.0;
        if !is_beyond || track.end_at(self.run, foot).is_some() {
            return None;
        }

        let bulge =
            tangent.perp_dot(outward).signum() * rider.curvature(track, foot, tangent.dot(travel));
        let is_edge = ends.iter().any(|end| end.point == foot.point);
        let is_parallel = outward.dot(tangent).abs() < if is_edge { 1e-6 } else { PARALLEL };
        if bulge <= 0.0
            || !(is_parallel && is_under || is_edge && (is_under || gap > closing + slop))
        {
            return None;
        }
        // On a track any flatter than this, the face is clear of it by its recess.
        let radius = (1.0 / bulge).min(length * length / (4.0 * recess));
        // To an impact, or to a face that will roll right off it, the place is a point.
        let rolls_off = (radius * f64::from(approach.turn) + slide).abs() > length;
        let radius = if is_parallel
            && matches!(approach.purpose, Purpose::NewContact | Purpose::SameContact)
            && !rolls_off
        {
            radius
        } else {
            0.0
        };
        let (surface, core) = (-outward.dot(foot.point), -normal.dot(arm));
        let from_center = foot.point - approach.offset.as_dvec2() - travel * fraction;
        let [lever_a, lever_b] = [foot.point, from_center].map(|at| outward.perp_dot(at) as f32);
        Some(Manifold {
            normal: -normal,
            tangent_lever_a: surface as f32,
            tangent_lever_b: core - rider.radius + recess as f32,
            cores: [(surface - radius) as f32, core],
            points: [Point { lever_a, lever_b, separation: gap as f32 }; 2],
            impact_fraction: fraction as f32,
            reference: Reference::FaceOfB,
            ..Manifold::default()
        })
    }

    /// Finds where an end of the run meets a hull. `approach` is in the world's frame.
    ///
    /// The end is a tiny circle, tucked under the side that the hull is on. So a sharp corner that
    /// slides onto the track passes over it, as it does over the corner of a tile.
    pub(super) fn meet_end(
        &self,
        side: usize,
        rider: &Rider,
        approach: Approach,
    ) -> Option<Manifold> {
        let foot = self.track.ends(&self.track.runs[self.run])[side];
        let (end, tangent) = (foot.point.as_vec2(), self.track.tangent(foot).as_vec2());
        let onward = if side == 0 { tangent } else { -tangent };
        let under = tangent.perp() * tangent.perp_dot(end - rider.middle).signum();
        let radius = if rider.radius > 0.0 { 0.0 } else { approach.slop };
        let center = rider
            .rotation
            .rotate(end + (onward + under) * radius + under * (RECESS * approach.size));
        let found =
            hull_disc(rider.corners, center, [rider.radius, radius], approach.flipped())?.flipped();
        // A hull that comes along the track to its end is held by the track, and never strikes the end.
        let is_behind = f64::from(found.normal.dot(rider.rotation.rotate(onward))) > PARALLEL;
        // Nor is it met by the plane of a face that it has yet to come under, or is leaving.
        let is_beside = match found.impact_fraction {
            0.0 => {
                approach.purpose == Purpose::SameContact
                    && found.slides_off
                    && found.separation() > 0.0
            }
            _ => found.separation() < 0.0,
        };
        (!(is_behind || is_beside && found.reference != Reference::Points)).then_some(found)
    }
}
