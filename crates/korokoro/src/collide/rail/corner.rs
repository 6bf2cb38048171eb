//! A circle, or one corner of a hull, against a run of a track.

use super::super::hull_circle::is_arriving;
use super::super::{Approach, Manifold, Point, Reference};
use super::{Purpose, Rail, Rider};
use crate::math::rotation;
use crate::shape::Track;
use crate::shape::track::{Foot, RUN_TURN};
use glam::{DVec2, Vec2};

/// A ball may fill all but this share of a hollow's radius, and still be followed round it.
const LEAST_ROOM: f64 = 0.02;

/// A corner on its way, with the middle of its hull.
#[derive(Clone, Copy)]
struct Probe<'a> {
    track: &'a Track,
    start: DVec2,
    middle: DVec2,
    travel: DVec2,
    radius: f64,
    slop: f64,
}

/// The place on a track that is nearest to a corner, after a `fraction` of its travel.
#[derive(Clone, Copy)]
struct Nearest {
    fraction: f64,
    run: usize,
    foot: Foot,
    /// Toward the side that the corner's body is on, even if the corner has sunk through.
    normal: DVec2,
    /// Whether the corner lies beyond an end of the track.
    is_beyond: bool,
}

impl Rail {
    pub(super) fn meet_corner(&self, rider: &Rider, index: usize) -> Option<Manifold> {
        let (track, approach, arm) = (&*self.track, rider.approach, rider.corner(index).point);
        let travel = approach.travel + (rotation(approach.turn).rotate(arm) - arm);
        let [start, middle, travel] =
            [approach.offset + arm, rider.middle, travel].map(|at| at.as_dvec2());
        let [radius, margin, slop] = [rider.radius, approach.margin, approach.slop].map(f64::from);
        let probe = Probe { track, start, middle, travel, radius, slop };
        let reach = radius + travel.length() + margin.max(start.distance(middle));
        let own = (self.run, track.nearest(track.runs[self.run].bends.clone(), start, reach)?);
        let now = probe.look(own, 0.0);
        let own = if approach.purpose == Purpose::SameContact { (now.run, now.foot) } else { own };
        let near =
            probe.arrival(now, approach).or_else(|| probe.meeting(own, now, approach.purpose))?;

        let (separation, gap) = (probe.gap(&near, 0.0), probe.gap(&near, near.fraction));
        let has_passed = separation < gap.min(0.0) - slop;
        // Another rail handles a hull against an end of the track. But a hull that turns far may
        // bring this corner onto the run after all, so its contact is kept.
        let is_new = approach.purpose == Purpose::NewContact;
        let may_swing_in = is_new && f64::from(approach.turn.abs()) > RUN_TURN && gap > slop;
        let is_anothers = is_new && near.run != self.run
            || near.is_beyond && rider.corners.len() > 1 && !may_swing_in;
        if gap > margin || has_passed || is_anothers {
            return None;
        }
        let slide = track.tangent(near.foot).dot(approach.travel.as_dvec2());
        let (face_curvature, way) = face_curvature(track, &near, rider, slide);
        let core = near.normal.dot(near.foot.point) as f32;
        let lever_a = (start + travel * near.fraction).perp_dot(near.normal) as f32;
        let found = Manifold {
            normal: near.normal.as_vec2(),
            tangent_lever_a: core,
            tangent_lever_b: -rider.radius,
            cores: [core, 0.0],
            points: [Point { lever_a, lever_b: 0.0, separation: separation as f32 }; 2],
            face_curvature: if near.is_beyond { 0.0 } else { face_curvature },
            impact_fraction: near.fraction as f32,
            reference: if near.is_beyond { Reference::Points } else { Reference::FaceOfA },
            slides_off: track.end_at(near.run, near.foot).is_some()
                || track.stops_within(near.run, near.foot, 1.25 * way),
            ..Manifold::default()
        };
        Some(found.placed_at([Vec2::ZERO, arm]))
    }
}

impl Probe<'_> {
    /// The gap along a normal, after a share of the travel.
    fn gap(&self, near: &Nearest, fraction: f64) -> f64 {
        near.normal.dot(self.start + self.travel * fraction - near.foot.point) - self.radius
    }

    /// Goes on from the nearest point of a run, if the track comes nearer still beyond that run.
    fn look(&self, (run, foot): (usize, Foot), fraction: f64) -> Nearest {
        let (track, [corner, middle]) =
            (self.track, [self.start, self.middle].map(|at| at + self.travel * fraction));
        let (run, foot) = track.follow(run, foot, corner);
        let (away, left) = (corner - foot.point, track.tangent(foot).perp());
        let is_on_it = away.length_squared() <= self.slop * self.slop;
        let is_beyond = !is_on_it && track.end_at(run, foot).is_some();
        let normal =
            if is_on_it { left * left.dot(middle - foot.point).signum() } else { away.normalize() };
        // A corner has sunk through if the track lies between it and the middle of its hull.
        let has_sunk = !is_beyond
            && normal.dot(middle - foot.point) < 0.0
            && track.sweep(0..track.bends.len(), corner, middle - corner, 0.0).is_some();
        Nearest { fraction, run, foot, normal: if has_sunk { -normal } else { normal }, is_beyond }
    }

    /// If it is about to slide onto the track over an end, the meeting with the tangent there.
    fn arrival(&self, now: Nearest, approach: Approach) -> Option<Nearest> {
        let (side, tangent) = (self.track.end_at(now.run, now.foot)?, self.track.tangent(now.foot));
        let (onward, from_end) =
            (if side == 0 { tangent } else { -tangent }, self.start - now.foot.point);
        let normal = tangent.perp() * tangent.perp_dot(self.middle - now.foot.point).signum();
        let short_by = -onward.dot(from_end);
        let near = Nearest {
            fraction: (short_by / onward.dot(self.travel)).min(1.0),
            normal,
            is_beyond: false,
            ..now
        };
        let is_low = self.gap(&near, 0.0) <= self.slop + RUN_TURN * short_by;
        let face = [normal.as_vec2(), onward.as_vec2()];
        // A contact will lead it on from there. A path that does not come down there meets it later.
        let gap = self.gap(&near, near.fraction);
        let meets = if approach.purpose == Purpose::Prediction {
            gap < -self.slop
        } else {
            gap <= f64::from(approach.margin)
        };
        (is_low && meets && is_arriving(from_end.as_vec2(), self.radius as f32, face, approach))
            .then_some(near)
    }

    /// Where it meets a run, or passes closest. It is given the run's nearest point, and the track's.
    fn meeting(
        &self,
        (run, foot): (usize, Foot),
        now: Nearest,
        purpose: Purpose,
    ) -> Option<Nearest> {
        let Self { track, start, travel, radius, slop, .. } = *self;
        let (gap, opening) = (self.gap(&now, 0.0), now.normal.dot(travel));
        // What sinks into one run would come to the next from behind, so it meets that one now.
        let is_sinking = purpose != Purpose::NewContact && gap < 0.0 && opening < -slop;
        let is_here = is_sinking
            || gap <= slop && (now.run == run || foot.point.distance(start) <= radius + slop);
        // A contact follows the track by itself. A path does not, and may meet the same run again.
        if is_here && (purpose != Purpose::Prediction || opening < -slop) {
            return Some(now);
        }
        // A sharp corner is given some width, or it could slip in where two tracks meet. What touches
        // the track is first lifted clear.
        let disc = radius.max(slop / 2.0);
        let origin = start + now.normal * if gap <= slop { slop - gap } else { 0.0 };
        let hit =
            track.sweep(track.runs[run].bends.clone(), origin, travel, disc).map(|(bend, at)| {
                self.look(
                    (run, Foot { bend, point: track.bends[bend].nearest(start + travel * at) }),
                    at,
                )
            });
        if gap > slop || opening > slop && !is_here {
            return hit.or_else(|| {
                self.pass_closest(run, foot)
                    .map(|(fraction, foot)| self.look((run, foot), fraction))
            });
        }
        // Its contact will lead it onto this run, unless the run is steep or it flies on the way.
        let is_led = |near: &Nearest| {
            let halfway = self
                .look_at(run, near.fraction / 2.0)
                .map(|(fraction, foot)| self.look((run, foot), fraction));
            -near.normal.dot(travel) < RUN_TURN * travel.length()
                && halfway.is_some_and(|at| self.gap(&at, at.fraction) <= slop)
        };
        hit.filter(|near| purpose == Purpose::Prediction || !is_led(near))
            .or(is_here.then_some(now))
    }

    /// The point of a run that is nearest to it after a share of its travel.
    fn look_at(&self, run: usize, fraction: f64) -> Option<(f64, Foot)> {
        let bends = self.track.runs[run].bends.clone();
        Some((
            fraction,
            self.track.nearest(bends, self.start + self.travel * fraction, f64::INFINITY)?,
        ))
    }

    /// The share of its travel after which it passes closest to a run, and the point of the run that
    /// is then nearest. `foot` is the nearest at the start.
    fn pass_closest(&self, run: usize, foot: Foot) -> Option<(f64, Foot)> {
        let (Self { start, travel, .. }, at) = (*self, |fraction| self.look_at(run, fraction));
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
}

/// The manifold's [`face_curvature`](Manifold::face_curvature) for a disc that will `slide` along
/// the tangent, and how far its foot will go. The curvature is the mean over that way, so the
/// normal ends up right.
///
/// Beside a track that bulges with curvature `κ`, the centre goes `1 + κ r` times as far as the foot.
fn face_curvature(track: &Track, near: &Nearest, rider: &Rider, slide: f64) -> (f32, f64) {
    let side = -track.tangent(near.foot).perp_dot(near.normal).signum();
    let (radius, bulge) =
        (f64::from(rider.radius), |way: f64| side * rider.curvature(track, near.foot, way));
    let stretch = |bulge: f64| (1.0 + bulge * radius).max(LEAST_ROOM);
    let way = if radius > 0.0 { slide / stretch(bulge(0.0)) } else { slide };
    let mean = bulge(way);
    ((mean / stretch(mean)) as f32, way)
}
