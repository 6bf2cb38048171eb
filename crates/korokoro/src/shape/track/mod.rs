//! Arcs and paths: thin, fixed, and solid from both sides.
//!
//! Either is a chain of circular [bends](Bend). For collisions the chain is cut into [runs](Run).

mod bend;
mod fit;
mod search;

use super::{Corner, ShapeType};
use crate::error::{Error, ErrorKind::InvalidValue, Result};
use crate::json::number;
pub(crate) use bend::{Bend, sweep_point};
use glam::{DVec2, Vec2};
pub(crate) use search::{Foot, Strip};
use std::f64::consts::TAU;
use std::ops::Range;
use std::sync::Arc;

/// Radians. A run turns by no more than this in all, so that a body meets it in one place.
pub(crate) const RUN_TURN: f64 = 0.4;

/// Radians. A slighter corner is run over as if it were part of a curve.
const SHARP: f64 = 0.02;

/// The most runs that a body is followed through at once: four whole turns.
const MAX_RUNS: usize = 64;

/// An arc or a path, in its body's frame.
#[derive(Debug, Clone, PartialEq)]
pub struct Track {
    pub(crate) def: TrackDef,
    pub(crate) bends: Vec<Bend>,
    pub(crate) runs: Vec<Run>,
    /// At the start of each bend, and at the end of the last: how far it has gone and turned.
    marks: Vec<(f64, f64)>,
    /// The width of the [strip](Strip) that is split at each bend.
    widths: Vec<f64>,
    pub(super) reach: f32,
}

/// A track as its author gave it.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum TrackDef {
    Arc { radius: f32, from: f32, to: f32 },
    Path { points: Arc<[Vec2]>, smooth: bool, closed: bool },
}

/// A stretch of a track that is nearly straight. Its shape decides where it ends, and not how many
/// points there are.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Run {
    pub bends: Range<usize>,
    /// The runs before and after it, unless the track stops there or has a sharp corner.
    pub neighbours: [Option<usize>; 2],
}

impl Track {
    /// A path's points as its author gave them. An arc has none.
    pub fn points(&self) -> &[Vec2] {
        match &self.def {
            TrackDef::Arc { .. } => &[],
            TrackDef::Path { points, .. } => points,
        }
    }

    /// The distance along it from end to end.
    pub fn length(&self) -> f64 {
        self.marks[self.bends.len()].0
    }

    /// Whether it ends where it starts.
    pub fn is_closed(&self) -> bool {
        self.bends[0].start == self.bends[self.bends.len() - 1].end
    }

    pub(super) fn shape_type(&self) -> ShapeType {
        match self.def {
            TrackDef::Arc { .. } => ShapeType::Arc,
            TrackDef::Path { .. } => ShapeType::Path,
        }
    }

    /// From one angle up to the other, going round if that is the lesser. A refusal is of `to`.
    pub(crate) fn arc(radius: f32, from: f32, to: f32) -> Result<Self> {
        let turn = f64::from(to) - f64::from(from);
        // Two angles a whole turn apart are that only to within their rounding.
        let is_ring =
            turn.abs() >= TAU - f64::from(from.abs().max(to.abs()) * 2.0 * f32::EPSILON).min(1.0);
        if turn.abs() < 1e-6 {
            let advice = ", as `from` is, so the arc has no length; use another angle, or leave both out for a ring";
            return Err(Error::is(InvalidValue, &[&number::text(to.into()), advice]));
        }
        let turn = if is_ring {
            TAU
        } else if turn < 0.0 {
            turn + TAU
        } else {
            turn
        };
        let bends = fit::arc(radius.into(), libm::fmod(from.into(), TAU), turn, is_ring);
        Ok(Self::new(TrackDef::Arc { radius, from, to }, bends))
    }

    /// A repeated point does no harm. A refusal is of the `points`.
    pub(crate) fn path(points: Arc<[Vec2]>, smooth: bool, closed: bool) -> Result<Self> {
        let mut distinct: Vec<_> = points.iter().map(|point| point.as_dvec2()).collect();
        let is_same = |a: &DVec2, b: &DVec2| (a.distance_squared(*b) as f32) < f32::MIN_POSITIVE;
        distinct.dedup_by(|a, b| is_same(a, b));
        while closed && distinct.len() > 1 && is_same(&distinct[0], &distinct[distinct.len() - 1]) {
            distinct.pop();
        }
        if distinct.len() < 2 {
            let found = if distinct.is_empty() { "empty" } else { "a single point" };
            return Err(Error::is(
                InvalidValue,
                &[found, "; a path needs 2 to 100,000 different points"],
            ));
        }
        let chords = fit::polyline(&distinct, closed);
        let bends = if smooth { fit::smooth(&chords, closed) } else { chords };
        Ok(Self::new(TrackDef::Path { points, smooth, closed }, bends))
    }

    fn new(def: TrackDef, bends: Vec<Bend>) -> Self {
        let (widths, runs, marks) = (vec![0.0; bends.len()], Vec::new(), vec![(0.0, 0.0)]);
        let reach =
            |bend: &Bend| (bend.start.length().max(bend.end.length()) + bend.sagitta()) as f32;
        let reach = bends.iter().map(reach).fold(0.0, f32::max).next_up();
        let mut track = Self { def, bends, runs, marks, widths, reach };
        track.measure_strips(0..track.bends.len());
        track.cut_into_runs();
        track
    }

    /// The corner at the end of a bend, in radians, unless it is sharp or the track stops there.
    fn kink(&self, index: usize) -> Option<f64> {
        let (bend, next) = (&self.bends[index], &self.bends[(index + 1) % self.bends.len()]);
        let tangent = bend.tangent_at(bend.end);
        let sine = tangent.perp_dot(next.tangent);
        (bend.end == next.start && sine.abs() < SHARP && tangent.dot(next.tangent) > 0.0)
            .then_some(sine)
    }

    fn cut_into_runs(&mut self) {
        let (mut start, mut turned, count) = (0, 0.0, self.bends.len());
        for index in 0..count {
            let (bend, kink, (gone, heading)) =
                (self.bends[index], self.kink(index), self.marks[index]);
            self.marks.push((
                gone + bend.length_to(bend.end),
                heading + bend.turn() + kink.unwrap_or(0.0),
            ));
            turned += bend.turn().abs() + kink.unwrap_or(0.0).abs();
            let ends = |next: &Bend| kink.is_none() || turned + next.turn().abs() > RUN_TURN;
            if self.bends.get(index + 1).is_none_or(ends) {
                self.runs.push(Run { bends: start..index + 1, neighbours: [None; 2] });
                (start, turned) = (index + 1, 0.0);
            }
        }
        for run in 0..self.runs.len() {
            if self.kink(self.runs[run].bends.end - 1).is_some() {
                let next = (run + 1) % self.runs.len();
                (self.runs[run].neighbours[1], self.runs[next].neighbours[0]) =
                    (Some(next), Some(run));
            }
        }
    }

    /// The two ends of a run.
    pub(crate) fn ends(&self, run: &Run) -> [Foot; 2] {
        let (first, last) = (run.bends.start, run.bends.end - 1);
        [
            Foot { bend: first, point: self.bends[first].start },
            Foot { bend: last, point: self.bends[last].end },
        ]
    }

    /// A hull that holds a run. It has two corners only if the run is nothing but that line.
    pub(crate) fn hull(&self, run: &Run) -> Vec<Corner> {
        let [start, end] = self.ends(run).map(|foot| foot.point);
        let (chord, bends) = (Strip { start, end, width: 0.0 }, &self.bends[run.bends.clone()]);
        let width = bends
            .iter()
            .map(|bend| chord.distance(bend.start).max(chord.distance(bend.end)) + bend.sagitta());
        let (width, along) = (width.fold(0.0, f64::max), Bend::straight(start, end).tangent);
        let corner = |point: DVec2, normal: DVec2| Corner {
            point: point.as_vec2(),
            normal: normal.as_vec2(),
        };
        let (left, aside) = (along.perp(), along.perp() * width);
        if width == 0.0 && run.neighbours == [None; 2] {
            return vec![corner(start, -left), corner(end, left)];
        }
        vec![
            corner(start - aside, -left),
            corner(end - aside, along),
            corner(end + aside, left),
            corner(start + aside, -along),
        ]
    }

    /// Which end of a run a foot is, if the track stops there or has a sharp corner.
    pub(crate) fn end_at(&self, run: usize, foot: Foot) -> Option<usize> {
        let run = &self.runs[run];
        (0..2).find(|&side| {
            run.neighbours[side].is_none() && self.ends(run)[side].point == foot.point
        })
    }

    /// Whether it stops or has a sharp corner, within a signed distance along it from a foot.
    pub(crate) fn stops_within(&self, run: usize, foot: Foot, distance: f64) -> bool {
        let (side, mut run, mut from) = (usize::from(distance > 0.0), &self.runs[run], foot.point);
        let mut left = distance.abs();
        for _ in 0..MAX_RUNS {
            let end = self.ends(run)[side].point;
            (left, from) = (left - end.distance(from), end);
            match run.neighbours[side] {
                Some(next) if left > 0.0 => run = &self.runs[next],
                _ => return left > 0.0,
            }
        }
        false
    }

    /// From the foot of a run that is nearest to `point`, goes on through the next runs for as long
    /// as the track comes nearer. Where two runs join, the point belongs to the first.
    pub(crate) fn follow(&self, mut run: usize, mut foot: Foot, point: DVec2) -> (usize, Foot) {
        let is_ahead = |run: usize| {
            let Bend { start, tangent, .. } = self.bends[self.runs[run].bends.start];
            tangent.dot(point - start) > 0.0
        };
        for _ in 0..MAX_RUNS {
            let ([first, last], [before, after]) =
                (self.ends(&self.runs[run]), self.runs[run].neighbours);
            let back = before.filter(|_| foot.point == first.point && !is_ahead(run));
            let Some(next) =
                back.or(after.filter(|&next| foot.point == last.point && is_ahead(next)))
            else {
                break;
            };
            (run, foot) = (
                next,
                self.nearest(self.runs[next].bends.clone(), point, f64::INFINITY).unwrap_or(foot),
            );
        }
        (run, foot)
    }

    pub(crate) fn tangent(&self, foot: Foot) -> DVec2 {
        self.bends[foot.bend].tangent_at(foot.point)
    }

    /// The radians by which it turns to the left for each unit of length, on average between two
    /// distances along it from a foot.
    pub(crate) fn mean_curvature(&self, foot: Foot, from: f64, to: f64) -> f64 {
        let here = self.marks[foot.bend].0 + self.bends[foot.bend].length_to(foot.point);
        (self.heading(here + to) - self.heading(here + from)) / (to - from)
    }

    /// How far it has turned, some distance along. Beyond an open end it goes straight on.
    fn heading(&self, distance: f64) -> f64 {
        let (length, lap) = self.marks[self.bends.len()];
        let laps = if self.is_closed() { (distance / length).floor() } else { 0.0 };
        // `clamp` could panic here, and its message would add 7 kB of float printing to the download.
        let distance = (distance - laps * length).max(0.0).min(length);
        let index = self.marks[1..self.bends.len()].partition_point(|mark| mark.0 <= distance);
        let (gone, heading) = self.marks[index];
        laps * lap + heading + (distance - gone) * self.bends[index].curvature
    }
}
