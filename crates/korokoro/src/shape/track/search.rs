//! Finds a point of a track in a time that grows with the logarithm of its bends.
//!
//! The bends are halved again and again, and each half lies within some distance of its chord. That
//! is Ballard's *strip tree*. It takes one number for each place where it splits.

use super::{Bend, Track};
use glam::{DVec2, Vec2};
use std::ops::Range;

/// All the points within `width` of a chord.
#[derive(Clone, Copy)]
pub(crate) struct Strip {
    pub start: DVec2,
    pub end: DVec2,
    pub width: f64,
}

/// A point of a track, and the index of its bend.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Foot {
    pub bend: usize,
    pub point: DVec2,
}

/// A search for the bend with the least `measure`. No bend in a strip measures less than its `bound`.
struct Search<'a> {
    among: Range<usize>,
    bound: &'a dyn Fn(Strip) -> f64,
    measure: &'a dyn Fn(&Bend) -> f64,
    best: (Option<usize>, f64),
}

impl Strip {
    #[inline]
    pub fn distance(self, point: DVec2) -> f64 {
        let (chord, from) = (self.end - self.start, point - self.start);
        let along = chord.dot(from);
        let share = if along <= 0.0 {
            0.0
        } else if along < chord.length_squared() {
            along / chord.length_squared()
        } else {
            1.0
        };
        from.distance(chord * share) - self.width
    }
}

fn halves(Range { start, end }: Range<usize>) -> [Range<usize>; 2] {
    [start..start.midpoint(end), start.midpoint(end)..end]
}

impl Track {
    #[inline]
    fn strip(&self, Range { start, end }: Range<usize>) -> Strip {
        let width = if end - start == 1 {
            self.bends[start].sagitta()
        } else {
            self.widths[start.midpoint(end)]
        };
        Strip { start: self.bends[start].start, end: self.bends[end - 1].end, width }
    }

    /// Works out the widths of a strip and of all those within it.
    pub(super) fn measure_strips(&mut self, bends: Range<usize>) {
        if bends.len() > 1 {
            let [first, second] = halves(bends.clone());
            self.measure_strips(first.clone());
            self.measure_strips(second.clone());
            let (split, [first, second]) =
                (second.start, [first, second].map(|half| self.strip(half)));
            let chord = Strip { start: first.start, end: second.end, width: 0.0 };
            self.widths[split] = chord.distance(first.end) + first.width.max(second.width);
        }
    }

    /// The bend, `among` some, whose `measure` is least, if that is below `limit`.
    pub(crate) fn least(
        &self,
        among: Range<usize>,
        limit: f64,
        bound: &dyn Fn(Strip) -> f64,
        measure: &dyn Fn(&Bend) -> f64,
    ) -> Option<(usize, f64)> {
        let mut search = Search { among, bound, measure, best: (None, limit) };
        self.descend(0..self.bends.len(), &mut search);
        search.best.0.map(|bend| (bend, search.best.1))
    }

    fn descend(&self, mut bends: Range<usize>, search: &mut Search) {
        while bends.len() > 1 {
            let [first, second] = halves(bends);
            if search.among.end <= second.start {
                bends = first;
            } else if search.among.start >= second.start {
                bends = second;
            } else {
                let mut both =
                    [first, second].map(|half| ((search.bound)(self.strip(half.clone())), half));
                if both[1].0 < both[0].0 {
                    both.swap(0, 1);
                }
                for (bound, half) in both {
                    if bound < search.best.1 {
                        self.descend(half, search);
                    }
                }
                return;
            }
        }
        let measure = (search.measure)(&self.bends[bends.start]);
        if measure < search.best.1 {
            search.best = (Some(bends.start), measure);
        }
    }

    /// The point that is nearest to another, if it is within `reach`.
    pub(crate) fn nearest(&self, among: Range<usize>, point: DVec2, reach: f64) -> Option<Foot> {
        let measure = |bend: &Bend| bend.nearest(point).distance(point);
        let (bend, _) = self.least(among, reach, &|strip| strip.distance(point), &measure)?;
        Some(Foot { bend, point: self.bends[bend].nearest(point) })
    }

    /// The bend that a disc first comes to touch as it goes along a ray, and the share of the ray.
    pub(crate) fn sweep(
        &self,
        among: Range<usize>,
        origin: DVec2,
        ray: DVec2,
        radius: f64,
    ) -> Option<(usize, f64)> {
        let bound = |strip: Strip| {
            let width =
                strip.width + radius + 1e-9 * (strip.start.abs() + strip.end.abs()).element_sum();
            let is_within = Strip { width, ..strip }.distance(origin) <= 0.0;
            if is_within {
                0.0
            } else {
                Bend::straight(strip.start, strip.end).sweep(origin, ray, width)
            }
        };
        self.least(among, 1.0_f64.next_up(), &bound, &|bend| bend.sweep(origin, ray, radius))
    }

    /// Visits, in order, the ends of chords that stay within `tolerance` of the track. Those that lie
    /// farther than `reach` from `center` may be left out. All are in the body's frame.
    pub fn trace(
        &self,
        center: Vec2,
        reach: f32,
        tolerance: f32,
        mut visit: impl FnMut(Vec2, Vec2),
    ) {
        let is_near = |strip: Strip| strip.distance(center.as_dvec2()) <= reach.into();
        let mut waiting = vec![0..self.bends.len(); 1];
        while let Some(bends) = waiting.pop() {
            let strip = self.strip(bends.clone());
            if !is_near(strip) {
                continue;
            }
            if bends.len() > 1 && strip.width > tolerance.into() {
                waiting.extend(halves(bends).into_iter().rev());
                continue;
            }
            // Halving a chord leaves a quarter of its sagitta.
            let count = if bends.len() > 1 {
                1.0
            } else {
                (strip.width / f64::from(tolerance)).sqrt().ceil().clamp(1.0, 256.0)
            };
            let mut from = strip.start;
            for index in 1..count as u32 {
                let to = self.bends[bends.start]
                    .nearest(strip.start.lerp(strip.end, f64::from(index) / count));
                visit(from.as_vec2(), to.as_vec2());
                from = to;
            }
            visit(from.as_vec2(), strip.end.as_vec2());
        }
    }
}
