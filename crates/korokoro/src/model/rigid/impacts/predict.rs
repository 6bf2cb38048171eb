//! When two colliders will next meet, along their paths.

use super::super::bounce::{self, Closing};
use super::super::context::StepContext;
use super::super::sim::{Pair, Path, Sim, TurnedCorners};
use super::super::tuning::{DEEP_OVERLAP, INSTANT, SMALL_TURN, TOUCHING, WALL_SINK};
use crate::collide::{
    Approach, Manifold, Piece, Point, Purpose, circle_circle, collide, time_of_impact,
};
use crate::math::{clamp, max, rotation, unrotate};
use glam::{Vec2, Vec3Swizzles};

/// A corner's arc is followed in pieces of [`SMALL_TURN`], and this many make a whole turn.
const MOST_PIECES: u32 = 64;

/// Two colliders, and their bodies' paths from one time on.
#[derive(Clone, Copy)]
pub(super) struct MovingPair<'a> {
    pub pair: Pair<'a>,
    pub paths: [Path; 2],
    pub sim: &'a Sim,
    pub context: StepContext,
}

/// A meeting that a pair is heading for.
#[derive(Clone, Copy)]
struct Meeting {
    time: f32,
    closing: Closing,
    /// The gap now, and how far they would have sunk into each other by the end of the step.
    gap: f32,
    sinking: f32,
}

impl<'a> MovingPair<'a> {
    #[inline(always)]
    pub fn new(colliders: [u32; 2], time: f32, sim: &'a Sim, context: StepContext) -> Self {
        let pair = sim.pair(colliders);
        let [a, b] = pair.body_indices();
        let path = |body: u32| sim.paths[body as usize].from(time, context.dt);
        Self { pair, paths: [path(a), path(b)], sim, context }
    }

    fn at(&self, time: f32) -> Self {
        Self { paths: self.paths.map(|path| path.from(time, self.context.dt)), ..*self }
    }

    /// From A's centre to B's.
    #[inline(always)]
    pub fn offset(&self) -> Vec2 {
        (self.paths[1].pose - self.paths[0].pose).xy()
    }

    /// How far rounding may have put a gap out.
    #[inline(always)]
    pub fn rounding(&self) -> f32 {
        let [a, b] = self.paths.map(|path| path.pose.xy().abs());
        2.0 * f32::EPSILON * a.max(b).element_sum() + 0.1 * TOUCHING * self.pair.size()
    }

    /// The time of their next meeting in this step and its tolerance, if it needs an impact. Every
    /// meeting of an `expected` pair does, because the solver has left it alone.
    #[inline]
    pub fn predict(&self, expected: bool, turned: &mut TurnedCorners) -> Option<(f32, f32)> {
        if (self.paths[0].is_guided | self.paths[1].is_guided) && self.keeps_to_track(turned) {
            return None;
        }
        let ([a, b], dt) = (&self.paths, self.context.dt);
        let (offset, drift, left) = (self.offset(), (b.drift - a.drift).xy(), dt - a.since);
        // Hulls cannot meet before the circles about them do.
        let reach = self.pair.colliders[0].bound + self.pair.colliders[1].bound;
        let inside = !self.pair.are_circles() && offset.length_squared() <= reach * reach;
        let miss = offset.perp_dot(drift);
        let passes =
            (offset.dot(drift) >= 0.0) | (miss * miss >= reach * reach * drift.length_squared());
        let fraction = if inside { 0.0 } else { time_of_impact(offset, drift * left, reach) };
        if !inside && passes | (fraction >= 1.0) {
            return None;
        }
        let (time, speed) = if self.pair.are_circles() {
            let meeting = self.circles_meet(a.since + fraction * left, reach);
            (expected || self.needs_impact(meeting))
                .then_some((meeting.time, meeting.closing.speed))?
        } else {
            // The chord may run ahead of the parabola, so the hulls look from a little earlier.
            self.hulls_meet(a.since + 0.9 * fraction * left, expected, turned)?
        };
        // A slow pair takes more than an instant to cross what rounding has added to its gap.
        let rounding = self.rounding();
        let tolerance =
            INSTANT * dt + rounding / (speed.abs() + 20.0 * rounding / dt + f32::MIN_POSITIVE);
        Some((clamp(time, a.since, dt), tolerance))
    }

    /// One step of Newton's method takes the `time` at which the chords meet to the parabolas.
    #[inline(always)]
    fn circles_meet(&self, time: f32, reach: f32) -> Meeting {
        let ([a, b], dt) = (&self.paths, self.context.dt);
        let normal = (b.on_chord(time) - a.on_chord(time)).xy().normalize_or(Vec2::Y);
        let bulge = normal.dot((b.bulge(time, dt) - a.bulge(time, dt)).xy());
        let speed = normal.dot((a.pace(time, dt) - b.pace(time, dt)).xy());
        let gap = normal.dot(self.offset()) - reach;
        Meeting {
            time: if speed * dt > bulge.abs() { time + bulge / speed } else { time },
            closing: Closing {
                normal,
                speed,
                pressing: 0.0,
                touching: gap <= TOUCHING * self.pair.size(),
            },
            gap,
            sinking: normal.dot((a.drift - b.drift).xy()) * (dt - time),
        }
    }

    /// The time and the closing speed of the first meeting from the time `from` on.
    #[inline(never)]
    fn hulls_meet(
        &self,
        from: f32,
        expected: bool,
        turned: &mut TurnedCorners,
    ) -> Option<(f32, f32)> {
        let (mut start, dt) = (self.at(from).within_swing(turned)?, self.context.dt);
        for _ in 0..MOST_PIECES {
            let (piece, span) = (self.at(start), self.piece(dt - start));
            if let Some(manifold) = piece.manifold_for(Purpose::Prediction, span, turned) {
                let manifold = manifold.before_travel(piece.offset());
                let meetings = manifold.points().iter().filter_map(|point| {
                    piece.point_meets(&manifold, point, span, start - self.paths[0].since)
                });
                let first = meetings
                    .filter(|&meeting| expected || self.needs_impact(meeting))
                    .min_by(|a, b| a.time.total_cmp(&b.time));
                // What is inside a sensor already cannot enter it.
                let is_inside = self.pair.has_sensor()
                    && !expected
                    && manifold.separation() < -self.pair.slop(self.context);
                if is_inside || first.is_some() {
                    return first
                        .filter(|_| !is_inside)
                        .map(|meeting| (meeting.time, meeting.closing.speed));
                }
            }
            if span == dt - start {
                return None;
            }
            start += span;
        }
        // A whole turn has found nothing. This prediction will prove empty, and look on from there.
        Some((start, 0.0))
    }

    /// Solves `gap + opening · t + acceleration · t² / 2 = 0` for a time within `span`. The
    /// prediction is made from `waited` seconds before now.
    fn point_meets(
        &self,
        manifold: &Manifold,
        point: &Point,
        span: f32,
        waited: f32,
    ) -> Option<Meeting> {
        let ((opening, acceleration), gap) =
            (self.gap_rates(manifold, point), max(point.separation, 0.0));
        let speed = (opening * opening - 2.0 * acceleration * gap).sqrt();
        let wait = if opening < 0.0 {
            2.0 * gap / (speed - opening)
        } else {
            (opening + speed) / -acceleration
        };
        (0.0..=span)
            .contains(&wait)
            .then(|| {
                let (time, gap) =
                    (self.paths[0].since + wait, point.separation + max(-opening, 0.0) * waited);
                let (left, touching) =
                    (self.context.dt - time, gap <= TOUCHING * self.pair.size() && opening <= 0.0);
                let pressing = bounce::pressing_by_turning(
                    self.pair,
                    manifold,
                    point,
                    self.paths.map(|path| path.velocity),
                    self.context,
                );
                let closing = Closing { normal: manifold.normal, speed, pressing, touching };
                Meeting {
                    time,
                    closing,
                    gap,
                    sinking: (speed + max(-acceleration, 0.0) * left / 2.0) * left,
                }
            })
            .filter(|_| opening < 0.0 || acceleration < 0.0)
    }

    /// How fast the gap at a point grows along the paths, and how fast that changes.
    pub fn gap_rates(&self, manifold: &Manifold, point: &Point) -> (f32, f32) {
        let along =
            |[a, b]: [glam::Vec3A; 2]| point.opening(manifold.normal.dot((b - a).xy()), a.z, b.z);
        let [a, b] = self.paths.map(|path| path.pace(path.since, self.context.dt));
        let turning = manifold.turning_acceleration(point, (b - a).xy(), [a.z, b.z]);
        (along([a, b]), along(self.paths.map(|path| path.acceleration)) + turning)
    }

    /// How fast each one's outline turns. A circle's does not.
    fn turn_rates(&self) -> [f32; 2] {
        [0, 1].map(|side| {
            if self.pair.colliders[side].is_circle() { 0.0 } else { self.paths[side].drift.z.abs() }
        })
    }

    /// The seconds, up to `most`, for which corners may be taken to move on parabolas.
    pub fn piece(&self, most: f32) -> f32 {
        let [a, b] = self.turn_rates();
        if max(a, b) * most > SMALL_TURN { SMALL_TURN / max(a, b) } else { most }
    }

    /// The first time at which a fast spinner's corners could reach the other.
    fn within_swing(&self, turned: &mut TurnedCorners) -> Option<f32> {
        let (rates, now) = (self.turn_rates(), self.paths[0].since);
        let (left, (spinner, other)) =
            (self.context.dt - now, if rates[0] > rates[1] { (0, 1) } else { (1, 0) });
        let is_on_track = self.pair.is_on_track(&self.sim.colliders);
        if rates[spinner] * left < 4.0 * SMALL_TURN
            || rates[other] * left > SMALL_TURN
            || is_on_track
        {
            return Some(now);
        }
        let (path, other_path, colliders) =
            (&self.paths[spinner], &self.paths[other], self.pair.colliders);
        let (offset, travel) =
            ((path.pose - other_path.pose).xy(), (path.drift - other_path.drift).xy() * left);
        let reach = colliders[spinner].bound + rates[other] * left * colliders[other].bound;
        let approach = self.pair.approach(
            offset,
            travel,
            0.01 * reach + self.pair.slop(self.context),
            self.context,
        );
        let piece = turned.turn(self.sim.colliders.piece(colliders[other]), other_path.pose.z);
        collide(piece, Piece::Circle(reach), approach).map(|at| now + at.impact_fraction * left)
    }

    /// Where they meet in the next `span` seconds, if neither turned in that time.
    #[inline]
    pub fn manifold(&self, span: f32, turned: &mut TurnedCorners) -> Option<Manifold> {
        self.manifold_for(Purpose::Impact, span, turned)
    }

    #[inline]
    fn manifold_for(
        &self,
        purpose: Purpose,
        span: f32,
        turned: &mut TurnedCorners,
    ) -> Option<Manifold> {
        let ([a, b], [first, second], context) = (&self.paths, self.pair.colliders, self.context);
        if self.pair.are_circles() {
            return circle_circle(
                first.bound,
                second.bound,
                self.pair.approach(self.offset(), Vec2::ZERO, f32::MAX, context),
            );
        }
        let ([rate_a, rate_b], middle) = (self.turn_rates(), a.since + span / 2.0);
        let margin =
            (rate_a * first.bound + rate_b * second.bound) * span + self.pair.slop(context);
        let travel = (b.pace(middle, context.dt) - a.pace(middle, context.dt)).xy() * span;
        let travel = self.pair.past_wall(self.offset(), travel, span);
        let turn = (b.drift.z - a.drift.z) * span;
        let approach = Approach {
            purpose,
            turn,
            ..self.pair.approach(self.offset(), travel, margin, context)
        };
        turned.collide(&self.sim.colliders, self.pair, [a.pose.z, b.pose.z], approach)
    }

    /// Whether one is a track, which the other will end the step on or clear of, and on the same side.
    /// A path that the solver has taken along a curve then meets it only for being a parabola.
    #[inline(never)]
    fn keeps_to_track(&self, turned: &mut TurnedCorners) -> bool {
        let is_clear = |end: Manifold| end.separation() > -WALL_SINK * self.pair.size();
        let end = self.at(self.context.dt);
        let stays_beside = |side: usize| {
            let Piece::Rail(rail, start) = self.sim.colliders.piece(self.pair.colliders[side])
            else {
                return false;
            };
            let middle = self.sim.colliders.piece(self.pair.colliders[1 - side]).middle();
            !rail.is_between([self.paths, end.paths].map(|paths| {
                let (track, rider) = (paths[side].pose, paths[1 - side].pose);
                let offset = (rider - track).xy() + rotation(rider.z).rotate(middle);
                unrotate(rotation(track.z).rotate(start), offset)
            }))
        };
        !self.pair.has_sensor()
            && (0..2).any(stays_beside)
            && end.manifold(0.0, turned).is_none_or(is_clear)
    }

    /// A meeting that would not bounce is left to the next step's solver, unless the bodies would
    /// sink far into each other by then.
    #[inline]
    fn needs_impact(&self, meeting: Meeting) -> bool {
        let (pair, size) = (self.pair, self.pair.size());
        let is_buried = meeting.gap < -DEEP_OVERLAP * size;
        if pair.has_sensor() {
            !meeting.closing.touching
        } else if !is_buried && bounce::is_impact(pair, meeting.closing, self.context) {
            true
        } else if pair.has_wall() {
            meeting.sinking > WALL_SINK * size
        } else {
            !is_buried
                && meeting.sinking > 0.5 * size
                && meeting.closing.speed * self.context.dt > 0.05 * size
        }
    }
}
