//! When two colliders will next meet, along their paths.

use super::super::path::Path;
use super::super::solids::{Collider, Solid};
use super::super::tuning::{BURIED, TOUCHING};
use super::Stage;
use crate::collide::{Figure, Manifold, collide, meeting_moment};
use crate::math::{clamp, max, min, rotation};
use crate::shape::Corner;
use glam::{Vec2, Vec3Swizzles};

/// Turning corners move on arcs, which are followed in straight pieces of this many radians.
const PIECE_ANGLE: f32 = 0.1;
const MOST_PIECES: u32 = 64;

/// Meetings closer together than this share of a step are simultaneous.
const INSTANT: f32 = 1e-4;

/// Two colliders, and their bodies' paths from one time on.
pub(super) struct Couple<'a> {
    pub colliders: [&'a Collider; 2],
    pub solids: [&'a Solid; 2],
    pub paths: [Path; 2],
}

/// Room for the corners of two hulls that have turned since the start of the step.
#[derive(Debug, Default)]
pub(super) struct Turned {
    rooms: [Vec<Corner>; 2],
    /// A measure of the work done since it was last paid for.
    pub corners_seen: usize,
}

impl<'a> Couple<'a> {
    #[inline(always)]
    pub fn new(pair: [u32; 2], time: f32, paths: &[Path], stage: &Stage<'a>) -> Self {
        let colliders = stage.solids.in_order(pair);
        let (a, b) = (colliders[0].body as usize, colliders[1].body as usize);
        Self {
            colliders,
            solids: [&stage.solids.all[a], &stage.solids.all[b]],
            paths: [paths[a].from(time, stage.tick.dt), paths[b].from(time, stage.tick.dt)],
        }
    }

    pub fn bodies(&self) -> [u32; 2] {
        [self.colliders[0].body, self.colliders[1].body]
    }

    pub fn size(&self) -> f32 {
        min(self.solids[0].size, self.solids[1].size)
    }

    pub fn are_circles(&self) -> bool {
        self.colliders[0].is_circle() && self.colliders[1].is_circle()
    }

    /// The time of their next meeting in this step and its blur, if it needs an impact. Every
    /// meeting of an `expected` pair does, because the contact solver has left it alone.
    #[inline]
    pub fn next_meeting(
        &self,
        expected: bool,
        stage: &Stage,
        turned: &mut Turned,
    ) -> Option<(f32, f32)> {
        let ([a, b], dt) = (&self.paths, stage.tick.dt);
        let (offset, drift, left) =
            ((b.pose - a.pose).xy(), (b.drift - a.drift).xy(), dt - a.since);
        // Hulls cannot meet before the circles about them do.
        let reach = self.colliders[0].bound + self.colliders[1].bound;
        let inside = !self.are_circles() && offset.length_squared() <= reach * reach;
        let miss = offset.perp_dot(drift);
        let passes =
            (offset.dot(drift) >= 0.0) | (miss * miss >= reach * reach * drift.length_squared());
        let moment = if inside { 0.0 } else { meeting_moment(offset, drift * left, reach) };
        if !inside && passes | (moment >= 1.0) {
            return None;
        }
        let time = a.since + moment * left;
        let (time, normal) = if self.are_circles() {
            let normal = (offset + drift * (moment * left)).normalize_or(Vec2::Y);
            let gap = normal.dot(offset) - reach;
            let needed =
                expected || self.needs_impact(time, normal, gap, -normal.dot(drift), stage);
            needed.then_some((time, normal))?
        } else {
            self.hull_meeting(time, expected, stage, turned)?
        };
        // One step of Newton's method takes the time from the chords to the parabolas.
        let gap = normal.dot((b.bulge(time, dt) - a.bulge(time, dt)).xy());
        let closing = normal.dot((a.pace(time, dt) - b.pace(time, dt)).xy());
        let time = if closing * dt > gap.abs() { time + gap / closing } else { time };
        // A slow pair takes more than an instant to cross what rounding has added to its gap.
        let rounding = 2.0 * f32::EPSILON * a.pose.xy().abs().element_sum() + 1e-4 * self.size();
        let blur =
            INSTANT * dt + rounding / (closing.abs() + 20.0 * rounding / dt + f32::MIN_POSITIVE);
        Some((clamp(time, a.since, dt), blur))
    }

    /// How fast each one's outline turns. A circle's does not.
    fn turn_rates(&self) -> [f32; 2] {
        [0, 1].map(
            |side| {
                if self.solids[side].swing > 0.0 { self.paths[side].drift.z.abs() } else { 0.0 }
            },
        )
    }

    /// The seconds, up to `most`, for which corners may be taken to move in straight lines.
    pub fn piece(&self, most: f32) -> f32 {
        let [a, b] = self.turn_rates();
        if max(a, b) * most > PIECE_ANGLE { PIECE_ANGLE / max(a, b) } else { most }
    }

    #[inline(never)]
    fn hull_meeting(
        &self,
        from: f32,
        expected: bool,
        stage: &Stage,
        turned: &mut Turned,
    ) -> Option<(f32, Vec2)> {
        let ([a, b], dt) = (&self.paths, stage.tick.dt);
        let mut start = self.within_swing(from, stage, turned)?;
        for _ in 0..MOST_PIECES {
            let (span, mut soonest) = (self.piece(dt - start), None);
            if let Some(manifold) = self.manifold(start, span, stage, turned) {
                let (normal, mut limit) = (manifold.normal, start + span);
                for point in manifold.points() {
                    let closing =
                        -point.opening(normal.dot((b.drift - a.drift).xy()), a.drift.z, b.drift.z);
                    let time = start + max(point.separation, 0.0) / closing;
                    let gap = point.separation + closing * (start - a.since);
                    if closing > 0.0
                        && time <= limit
                        && (expected || self.needs_impact(time, normal, gap, closing, stage))
                    {
                        (soonest, limit) = (Some((time, normal)), time);
                    }
                }
            }
            if soonest.is_some() || span == dt - start {
                return soonest;
            }
            start += span;
        }
        // A whole turn has found nothing. A meeting that proves empty will look on from here.
        Some((start, Vec2::ZERO))
    }

    /// The first time, from `from` on, at which a fast spinner's corners could reach the other.
    fn within_swing(&self, from: f32, stage: &Stage, turned: &mut Turned) -> Option<f32> {
        let (rates, left) = (self.turn_rates(), stage.tick.dt - from);
        let (spinner, other) = if rates[0] > rates[1] { (0, 1) } else { (1, 0) };
        if rates[spinner] * left < 4.0 * PIECE_ANGLE || rates[other] * left > PIECE_ANGLE {
            return Some(from);
        }
        let (path, other_path) = (&self.paths[spinner], &self.paths[other]);
        let offset = (path.on_chord(from) - other_path.on_chord(from)).xy();
        let travel = (path.drift - other_path.drift).xy() * left;
        let reach = self.solids[spinner].swing + rates[other] * left * self.solids[other].swing;
        let approach = stage.tick.approach(
            self.solids[other],
            self.solids[spinner],
            offset,
            travel,
            0.01 * reach,
        );
        let figure = turn(
            stage.solids.figure(self.colliders[other]),
            other_path.on_chord(from).z,
            &mut turned.rooms[0],
        );
        collide(figure, Figure::Circle(reach), approach).map(|at| from + at.moment * left)
    }

    /// Where they meet in the `span` seconds from `time`, if neither turned in that time.
    #[inline(never)]
    pub fn manifold(
        &self,
        time: f32,
        span: f32,
        stage: &Stage,
        turned: &mut Turned,
    ) -> Option<Manifold> {
        let [a, b] = &self.paths;
        let swung = (a.drift.z.abs() * self.solids[0].swing
            + b.drift.z.abs() * self.solids[1].swing)
            * span;
        let (offset, travel) =
            ((b.on_chord(time) - a.on_chord(time)).xy(), (b.drift - a.drift).xy() * span);
        let margin = swung + stage.tick.graze(self.size());
        let approach = stage.tick.approach(self.solids[0], self.solids[1], offset, travel, margin);
        turned.corners_seen += self.colliders[0].corner_count() + self.colliders[1].corner_count();
        let [room_a, room_b] = &mut turned.rooms;
        let figure_a = turn(stage.solids.figure(self.colliders[0]), a.on_chord(time).z, room_a);
        let figure_b = turn(stage.solids.figure(self.colliders[1]), b.on_chord(time).z, room_b);
        collide(figure_a, figure_b, approach)
    }

    /// A meeting that would not bounce is left to the next step's solver, unless the bodies would
    /// sink far into each other by then.
    fn needs_impact(&self, time: f32, normal: Vec2, gap: f32, closing: f32, stage: &Stage) -> bool {
        let ([a, b], size) = (self.solids, self.size());
        let sinking = closing * (stage.tick.dt - time);
        let buried = gap < -BURIED * size;
        let touching = gap <= TOUCHING * size;
        if a.sensor || b.sensor || !buried && stage.tick.is_impact(a, b, normal, closing, touching)
        {
            true
        } else if a.fixed || b.fixed {
            sinking > 0.05 * size
        } else {
            !buried && sinking > 0.5 * size
        }
    }
}

fn turn<'a>(figure: Figure<'a>, angle: f32, room: &'a mut Vec<Corner>) -> Figure<'a> {
    let Figure::Hull(corners) = figure else { return figure };
    if angle == 0.0 {
        return figure;
    }
    let by = rotation(angle);
    room.clear();
    room.extend(
        corners
            .iter()
            .map(|at| Corner { point: by.rotate(at.point), normal: by.rotate(at.normal) }),
    );
    Figure::Hull(room)
}
