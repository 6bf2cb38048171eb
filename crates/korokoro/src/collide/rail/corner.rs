//! A circle, or one corner of a hull, against a run of a track.

use super::super::hull_circle::is_arriving;
use super::super::{Approach, Manifold, Point, Reference};
use super::{Rail, Rider, Scope};
use crate::shape::Track;
use crate::shape::track::Foot;
use glam::DVec2;

/// A ball may fill all but this share of a hollow's radius, and still be followed round it.
const LEAST_ROOM: f64 = 0.02;

/// The place on a track that is nearest to a corner.
#[derive(Clone, Copy)]
struct Nearest {
    run: usize,
    foot: Foot,
    /// Toward the side that the corner's body is on, even if the corner has sunk through.
    normal: DVec2,
    /// Which end of the track it is, if the corner lies beyond one.
    end: Option<usize>,
}

impl Nearest {
    /// Goes on from the nearest point of a run, if the track comes nearer still beyond that run.
    fn new(
        track: &Track,
        (run, foot): (usize, Foot),
        corner: DVec2,
        middle: DVec2,
        slop: f64,
    ) -> Self {
        let (run, foot) = track.follow(run, foot, corner);
        let (away, left) = (corner - foot.point, track.tangent(foot).perp());
        let is_on_it = away.length_squared() <= slop * slop;
        let end = track.end_at(run, foot).filter(|_| !is_on_it);
        let normal =
            if is_on_it { left * left.dot(middle - foot.point).signum() } else { away.normalize() };
        // A corner has sunk through if the track lies between it and the middle of its hull.
        let has_sunk = end.is_none()
            && normal.dot(middle - foot.point) < 0.0
            && track.sweep(0..track.bends.len(), corner, middle - corner, 0.0).is_some();
        Self { run, foot, normal: if has_sunk { -normal } else { normal }, end }
    }

    fn height(&self, point: DVec2) -> f64 {
        self.normal.dot(point - self.foot.point)
    }
}

impl Rail {
    pub(super) fn meet_corner(&self, rider: &Rider, index: usize) -> Option<Manifold> {
        let (track, Approach { offset, scope, .. }, arm) =
            (&*self.track, rider.approach, rider.corner(index).point);
        let [start, middle, travel] =
            [offset + arm, rider.middle, rider.approach.travel].map(|at| at.as_dvec2());
        let [radius, margin, slop] =
            [rider.radius, rider.approach.margin, rider.approach.slop].map(f64::from);
        let reach = radius + travel.length() + margin.max(start.distance(middle));
        let own = track.nearest(track.runs[self.run].bends.clone(), start, reach)?;
        let look = |from, fraction: f64| {
            Nearest::new(track, from, start + travel * fraction, middle + travel * fraction, slop)
        };

        let (mut near, mut fraction) = (look((self.run, own), 0.0), 0.0);
        let (run, own) =
            if scope == Scope::Following { (near.run, near.foot) } else { (self.run, own) };
        let is_here = near.run == run || own.point.distance(start) <= radius + slop;
        if !is_here || near.height(start) > radius + slop {
            // A sharp corner is given some width, or it could slip in where two tracks meet.
            let foot;
            (fraction, foot) =
                look_ahead(track, run, own, [start, travel], radius.max(slop / 2.0))?;
            near = look((run, foot), fraction);
        }
        let gap = near.height(start + travel * fraction) - radius;
        let has_passed = near.height(start) - radius < gap.min(0.0) - slop;
        if gap > margin || has_passed || scope == Scope::Own && near.run != self.run {
            return None;
        }

        let (tangent, mut reference) = (track.tangent(near.foot), Reference::FaceOfA);
        let (from_foot, mut slides_off) = (start - near.foot.point, false);
        if let Some(side) = track.end_at(near.run, near.foot) {
            let onward = if side == 0 { tangent } else { -tangent };
            let normal = tangent.perp() * tangent.perp_dot(middle - near.foot.point).signum();
            slides_off = true;
            if is_arriving(
                from_foot.as_vec2(),
                rider.radius,
                [normal, onward].map(|at| at.as_vec2()),
                rider.approach,
            ) {
                (near.normal, fraction) =
                    (normal, (-onward.dot(from_foot) / onward.dot(travel)).min(1.0));
            } else if near.end.is_some() {
                // A hull meets the end by a rail of its own.
                (rider.corners.len() == 1).then_some(())?;
                reference = Reference::Points;
            }
        }
        let (bend, way) = bend(track, &near, radius, tangent.dot(travel), rider.smoothing(track));
        let (normal, core) = (near.normal.as_vec2(), near.normal.dot(near.foot.point) as f32);
        let lever_a = (start + travel * fraction).perp_dot(near.normal) as f32;
        let found = Manifold {
            normal,
            tangent_lever_a: core,
            tangent_lever_b: -rider.radius,
            cores: [core, 0.0],
            points: [Point {
                lever_a,
                lever_b: 0.0,
                separation: (near.height(start) - radius) as f32,
            }; 2],
            bend: if reference == Reference::FaceOfA { bend } else { 0.0 },
            impact_fraction: fraction as f32,
            reference,
            slides_off: slides_off || track.stops_within(near.run, near.foot, way),
            ..Manifold::default()
        };
        Some(found.placed_at([glam::Vec2::ZERO, arm]))
    }
}

/// The share of its travel after which a disc meets a run or passes closest, and the point of the
/// run that is then nearest. `foot` is the nearest at the start.
fn look_ahead(
    track: &Track,
    run: usize,
    foot: Foot,
    [start, travel]: [DVec2; 2],
    radius: f64,
) -> Option<(f64, Foot)> {
    let bends = &track.runs[run].bends;
    let at = |fraction: f64| {
        Some((fraction, track.nearest(bends.clone(), start + travel * fraction, f64::INFINITY)?))
    };
    if let Some((bend, fraction)) = track.sweep(bends.clone(), start, travel, radius) {
        return Some((
            fraction,
            Foot { bend, point: track.bends[bend].nearest(start + travel * fraction) },
        ));
    }
    let last = at(1.0)?;
    let [before, after] = [start - foot.point, start + travel - last.1.point];
    let [closing, opening] = [-before, after].map(|away| away.normalize_or_zero().dot(travel));
    if closing > 0.0 && opening > 0.0 {
        // It is closest where it neither closes nor opens. The second guess is exact for an end.
        let (_, guess) = at(closing / (closing + opening))?;
        at(((guess.point - start).dot(travel) / travel.length_squared()).clamp(0.0, 1.0))
    } else {
        Some(if after.length_squared() < before.length_squared() { last } else { (0.0, foot) })
    }
}

/// The manifold's [bend](Manifold::bend) for a disc that will `slide` along the tangent, and how far
/// its foot will go. The curvature is the mean over that way, so the normal ends up right.
///
/// Beside a track that bulges with curvature `κ`, the centre goes `1 + κ r` times as far as the foot.
fn bend(track: &Track, near: &Nearest, radius: f64, slide: f64, smoothing: f64) -> (f32, f64) {
    let side = -track.tangent(near.foot).perp_dot(near.normal).signum();
    let bulge = |way: f64| {
        side * track.mean_curvature(near.foot, way.min(0.0) - smoothing, way.max(0.0) + smoothing)
    };
    let stretch = |bulge: f64| (1.0 + bulge * radius).max(LEAST_ROOM);
    let way = if radius > 0.0 { slide / stretch(bulge(0.0)) } else { slide };
    let mean = bulge(way);
    ((mean / stretch(mean)) as f32, way)
}
