//! The time of impact: when two colliders will next touch, along their paths.
//!
//! Their bounding circles are swept first, which takes only a quadratic. For two circles that is
//! nearly the answer. Hulls go on from there in short pieces of time, in each of which a corner
//! moves on a parabola.

use super::super::bounce::{self, Closing};
use super::super::sim::TurnedCorners;
use super::super::tuning::{DEEP_OVERLAP, INSTANT, SMALL_TURN, TOUCHING, WALL_SINK};
use super::moving_pair::MovingPair;
use crate::collide::{Manifold, Piece, Point, Purpose, collide, time_of_impact};
use crate::math::{clamp, max, rotation, unrotate};
use glam::{Vec2, Vec3Swizzles};

/// A corner's arc is followed in pieces of [`SMALL_TURN`], and this many make a whole turn.
pub(super) const MAX_PIECES: u32 = 64;

/// Sizes by which two moving bodies that will not bounce may overlap at the end of the step. Much
/// deeper, and the next step's contact might push them out on the wrong side.
const MAX_PAIR_SINK: f32 = 0.5;

/// Sizes a step. Such a pair that closes more slowly overlaps because it is pressed together. An
/// impulse would not stop that, so it is left to the solver.
const MIN_CLOSING_TRAVEL: f32 = 0.05;

/// A collision that a pair is heading for, which may or may not need an impact.
#[derive(Clone, Copy)]
struct ImpactCandidate {
    time: f32,
    closing: Closing,
    /// The gap now, and how far they would have sunk into each other by the end of the step.
    gap: f32,
    sinking: f32,
}

impl MovingPair<'_> {
    /// The time of their next collision in this step and its tolerance, if it needs an impact.
    /// Every collision of an `expected` pair does, because the solver has left it alone.
    #[inline]
    pub fn predict(&self, expected: bool, turned: &mut TurnedCorners) -> Option<(f32, f32)> {
        let ([a, b], dt) = (&self.paths, self.context.dt);
        let (offset, drift, left) = (self.offset(), (b.drift - a.drift).xy(), dt - a.since);
        // Hulls cannot touch before their bounding circles do.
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
            let candidate = self.sweep_circles(a.since + fraction * left, reach);
            (expected || self.needs_impact(candidate))
                .then_some((candidate.time, candidate.closing.speed))?
        } else if self.keeps_to_track(turned) {
            return None;
        } else {
            // The chord may run ahead of the parabola, so the hulls look from a little earlier.
            self.sweep_hulls(a.since + 0.9 * fraction * left, expected, turned)?
        };
        // A slow pair takes more than an instant to cross what rounding has added to its gap.
        let rounding = self.rounding();
        let tolerance =
            INSTANT * dt + rounding / (speed.abs() + 20.0 * rounding / dt + f32::MIN_POSITIVE);
        Some((clamp(time, a.since, dt), tolerance))
    }

    /// Corrects the `time` at which two circles touch on their chords to that on their parabolas,
    /// by one step of Newton's method.
    #[inline(always)]
    fn sweep_circles(&self, time: f32, reach: f32) -> ImpactCandidate {
        let ([a, b], dt) = (&self.paths, self.context.dt);
        let normal = (b.on_chord(time) - a.on_chord(time)).xy().normalize_or(Vec2::Y);
        let bulge = normal.dot((b.bulge(time, dt) - a.bulge(time, dt)).xy());
        let speed = normal.dot((a.pace(time, dt) - b.pace(time, dt)).xy());
        let gap = normal.dot(self.offset()) - reach;
        ImpactCandidate {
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

    /// The time and the closing speed of the first collision from the time `from` on.
    #[inline(never)]
    fn sweep_hulls(
        &self,
        from: f32,
        expected: bool,
        turned: &mut TurnedCorners,
    ) -> Option<(f32, f32)> {
        let (mut start, dt) = (self.at(from).first_time_in_reach(turned)?, self.context.dt);
        for _ in 0..MAX_PIECES {
            let (piece, span) = (self.at(start), self.parabolic_span(dt - start));
            if let Some(manifold) = piece.manifold_for(Purpose::Prediction, span, turned) {
                let manifold = manifold.before_travel(piece.offset());
                let candidates = manifold.points().iter().filter_map(|point| {
                    piece.sweep_point(&manifold, point, span, start - self.paths[0].since)
                });
                let first = candidates
                    .filter(|&candidate| expected || self.needs_impact(candidate))
                    .min_by(|a, b| a.time.total_cmp(&b.time));
                // What is inside a sensor already cannot enter it.
                let is_inside = self.pair.has_sensor()
                    && !expected
                    && manifold.separation() < -self.pair.slop(self.context);
                if is_inside || first.is_some() {
                    return first
                        .filter(|_| !is_inside)
                        .map(|candidate| (candidate.time, candidate.closing.speed));
                }
            }
            if span == dt - start {
                return None;
            }
            start += span;
        }
        // A whole turn has found nothing. Nothing will touch at this time, and the search will go
        // on from it.
        Some((start, 0.0))
    }

    /// Solves `gap + opening · t + acceleration · t² / 2 = 0` for a time within `span`. The
    /// prediction is made from `waited` seconds before now.
    fn sweep_point(
        &self,
        manifold: &Manifold,
        point: &Point,
        span: f32,
        waited: f32,
    ) -> Option<ImpactCandidate> {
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
                let closing = Closing {
                    normal: manifold.normal,
                    speed: speed - self.false_closing(manifold, point, opening),
                    pressing,
                    touching,
                };
                ImpactCandidate {
                    time,
                    closing,
                    gap,
                    sinking: (speed + max(-acceleration, 0.0) * left / 2.0) * left,
                }
            })
            .filter(|_| opening < 0.0 || acceleration < 0.0)
    }

    /// How much faster a point closes along the paths than the bodies do. A curving body's path is
    /// only a parabola to where the solver has put it, and there is no bounce in its error.
    fn false_closing(&self, manifold: &Manifold, point: &Point, opening: f32) -> f32 {
        if !self.pair.bodies.iter().any(|body| body.is_curving()) {
            return 0.0;
        }
        let [a, b] = self.paths.map(|path| path.velocity);
        max(point.opening(manifold.normal.dot((b - a).xy()), a.z, b.z) - opening, 0.0)
    }

    /// The first time at which a fast spinner's corners could reach the other.
    fn first_time_in_reach(&self, turned: &mut TurnedCorners) -> Option<f32> {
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

    /// Whether one is a wall, and the solver has kept the other out of it while taking it along a
    /// curve, or onto one or off it. The path then crosses the wall only because it is a parabola.
    #[inline]
    fn keeps_to_track(&self, turned: &mut TurnedCorners) -> bool {
        let ([a, b], [path_a, path_b]) = (self.pair.bodies, &self.paths);
        if !(a.on_curve | b.on_curve) || !self.pair.has_wall() || self.pair.has_sensor() {
            return false;
        }
        let was_held = || {
            path_a.deflections + path_b.deflections == 0
                && self.contact().is_some_and(|contact| !contact.is_pivot)
        };
        let is_guided =
            (path_a.is_guided | path_b.is_guided) && self.pair.is_on_track(&self.sim.colliders);
        (is_guided || was_held()) && self.ends_clear(turned)
    }

    /// Whether they end the step touching or apart, and neither has crossed the other's track.
    #[inline(never)]
    fn ends_clear(&self, turned: &mut TurnedCorners) -> bool {
        let is_clear = |end: Manifold| end.separation() > -WALL_SINK * self.pair.size();
        let end = self.at(self.context.dt);
        let is_crossed = |side: usize| {
            let Piece::Rail(rail, start) = self.sim.colliders.piece(self.pair.colliders[side])
            else {
                return false;
            };
            let middle = self.sim.colliders.piece(self.pair.colliders[1 - side]).middle();
            rail.is_between([self.paths, end.paths].map(|paths| {
                let (track, rider) = (paths[side].pose, paths[1 - side].pose);
                let offset = (rider - track).xy() + rotation(rider.z).rotate(middle);
                unrotate(rotation(track.z).rotate(start), offset)
            }))
        };
        !(0..2).any(is_crossed) && end.manifold(0.0, turned).is_none_or(is_clear)
    }

    /// A collision that would not bounce is left to the next step's solver, unless the bodies would
    /// sink far into each other by then.
    #[inline]
    fn needs_impact(&self, candidate: ImpactCandidate) -> bool {
        let (pair, size) = (self.pair, self.pair.size());
        let is_buried = candidate.gap < -DEEP_OVERLAP * size;
        if pair.has_sensor() {
            !candidate.closing.touching
        } else if !is_buried && bounce::is_impact(pair, candidate.closing, self.context) {
            true
        } else if pair.has_wall() {
            candidate.sinking > WALL_SINK * size
        } else {
            !is_buried
                && candidate.sinking > MAX_PAIR_SINK * size
                && candidate.closing.speed * self.context.dt > MIN_CLOSING_TRAVEL * size
        }
    }
}
