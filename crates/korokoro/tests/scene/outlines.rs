//! Random bodies of every shape, each with an outline that owes nothing to the engine's geometry.

use crate::random::Random;
use glam::DVec2;
use korokoro::{Body, BodyDef, Vec2};
use std::f64::consts::{PI, TAU};

pub type Segment = [DVec2; 2];

/// Everything within `skin` of a chain of points, and inside the chain too if it `is_filled`.
#[derive(Clone)]
pub struct Outline {
    points: Vec<DVec2>,
    is_filled: bool,
    pub skin: f64,
    pub is_sensor: Option<bool>,
}

impl Outline {
    fn new(points: impl IntoIterator<Item = DVec2>, is_filled: bool, skin: f64) -> Self {
        let mut points: Vec<_> = points.into_iter().collect();
        if is_filled {
            points.push(points[0]);
        }
        Self { points, is_filled, skin, is_sensor: None }
    }

    pub fn rect(half_size: Vec2, round: f32) -> Self {
        let corner = |signs| DVec2::from(signs) * (half_size - round).as_dvec2();
        let core = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(corner);
        Self::new(core, true, round.into())
    }

    fn moved(&self, position: Vec2, angle: f32) -> Self {
        let place = |&point| position.as_dvec2() + DVec2::from_angle(angle.into()).rotate(point);
        Self { points: self.points.iter().map(place).collect(), ..*self }
    }

    pub fn on(&self, body: &Body) -> Self {
        self.moved(body.position(), body.angle())
    }

    pub fn edges(&self) -> impl Iterator<Item = Segment> {
        self.points.windows(2).map(|pair| [pair[0], pair[1]])
    }

    /// How far a point is outside it. The point is inside if the chain winds round it.
    pub fn gap(&self, point: DVec2) -> f64 {
        let away = least(self.edges().map(|edge| nearest(edge, point).distance(point)));
        let angle = |[a, b]: Segment| {
            f64::atan2((a - point).perp_dot(b - point), (a - point).dot(b - point))
        };
        let is_inside = self.is_filled && self.edges().map(angle).sum::<f64>().abs() > PI;
        (if is_inside { -away } else { away }) - self.skin
    }

    /// Whether its edge comes within `radius` of a segment.
    pub fn meets(&self, segment: Segment, radius: f64) -> bool {
        self.edges().any(|edge| distance(edge, segment) <= (radius + self.skin).max(0.0))
    }

    /// Whether it overlaps the box between two corners.
    pub fn overlaps(&self, low: DVec2, high: DVec2) -> bool {
        let corners = [low, DVec2::new(high.x, low.y), high, DVec2::new(low.x, high.y), low];
        self.gap(low) <= 0.0
            || self.points[0].clamp(low, high) == self.points[0]
            || corners.windows(2).any(|side| self.meets([side[0], side[1]], 0.0))
    }
}

fn least(numbers: impl IntoIterator<Item = f64>) -> f64 {
    numbers.into_iter().fold(f64::INFINITY, f64::min)
}

pub fn nearest([a, b]: Segment, point: DVec2) -> DVec2 {
    a.lerp(b, ((point - a).dot(b - a) / a.distance_squared(b).max(1e-30)).clamp(0.0, 1.0))
}

fn distance(first: Segment, second: Segment) -> f64 {
    let straddles =
        |[a, b]: Segment, [c, d]: Segment| (b - a).perp_dot(c - a) * (b - a).perp_dot(d - a) < 0.0;
    if straddles(first, second) && straddles(second, first) {
        return 0.0;
    }
    let ends = |of: Segment, to: Segment| least(of.map(|end| nearest(to, end).distance(end)));
    ends(first, second).min(ends(second, first))
}

/// `count` equal steps along a circle, with both ends.
fn along_circle(radius: f64, from: f64, turn: f64, count: usize) -> Vec<DVec2> {
    let point = |at| DVec2::from_angle(from + turn * at as f64 / count as f64) * radius;
    (0..=count).map(point).collect()
}

fn single(points: &[DVec2]) -> impl Iterator<Item = Vec2> {
    points.iter().map(|point| point.as_vec2())
}

/// A shape that can be a compound's part.
fn solid(random: &mut Random) -> (BodyDef, Outline) {
    let (size, other) = (random.between(8.0, 40.0), random.between(8.0, 40.0));
    let roundness = random.pick(&[0.0, 0.0, 0.4, 1.0]);
    match random.below(4) {
        0 => (BodyDef::circle(size), Outline::new([DVec2::ZERO], true, size.into())),
        1 => {
            let round = size.min(other) * roundness;
            let outline = Outline::rect(Vec2::new(size, other), round);
            (BodyDef::rect(2.0 * size, 2.0 * other).round(round), outline)
        }
        2 => {
            // Rounding takes its radius from the distance between the centre and each side.
            let (sides, share) = (3 + random.below(6), f64::from(roundness) * 0.9);
            let round = f64::from(size) * (PI / sides as f64).cos() * share;
            let core = along_circle(f64::from(size) * (1.0 - share), 0.0, TAU, sides);
            let def = BodyDef::regular_polygon(sides as u32, size).round(round as f32);
            (def, Outline::new(core, true, round))
        }
        _ => {
            let spoke = |way: &DVec2| way * f64::from(random.between(8.0, 45.0));
            let star: Vec<_> = along_circle(1.0, 0.0, TAU, 7)[..7].iter().map(spoke).collect();
            (BodyDef::polygon(single(&star)), Outline::new(star, true, 0.0))
        }
    }
}

fn track(random: &mut Random) -> (BodyDef, Outline) {
    let (radius, from) = (random.between(20.0, 90.0), random.between(-7.0, 7.0));
    let (turn, closed) = (random.between(0.3, 6.0), random.one_in(2));
    let circle = |turn: f64, count| along_circle(radius.into(), from.into(), turn, count);
    let (def, points) = match random.below(5) {
        0 => (BodyDef::arc(radius, from, from + turn), circle(turn.into(), 300)),
        1 => (BodyDef::ring(radius), circle(TAU, 300)),
        2 => {
            let def = BodyDef::path(single(&circle(turn.into(), 8))).smooth(true);
            (def, circle(turn.into(), 300))
        }
        3 => {
            let end = Vec2::new(radius, 10.0 * from);
            (BodyDef::line(-end.x, -end.y, end.x, end.y), vec![-end.as_dvec2(), end.as_dvec2()])
        }
        _ => {
            let point = |at| DVec2::new(6.0 * f64::from(at), random.between(-30.0, 30.0).into());
            let mut points: Vec<_> = (-20..20).map(point).collect();
            let def = BodyDef::path(single(&points)).closed(closed);
            points.extend(closed.then_some(points[0]));
            (def, points)
        }
    };
    (def, Outline::new(points, false, 0.0))
}

/// A shape at the origin, with the outline of each of its parts.
pub fn any_shape(random: &mut Random) -> (BodyDef, Vec<Outline>) {
    let (def, outline) = match random.below(4) {
        0 => track(random),
        1 => {
            let count = 1 + random.below(4);
            let (parts, outlines): (Vec<_>, _) = (0..count).map(|_| part(random)).unzip();
            return (BodyDef::compound(parts), outlines);
        }
        _ => solid(random),
    };
    (def, vec![outline])
}

fn part(random: &mut Random) -> (BodyDef, Outline) {
    let (mut def, outline) = solid(random);
    let [x, y, angle] = [(); 3].map(|()| random.between(-40.0, 40.0));
    let is_sensor = random.pick(&[None, None, Some(true), Some(false)]);
    if let Some(sensor) = is_sensor {
        def = def.sensor(sensor);
    }
    (def.at(x, y).angle(angle), Outline { is_sensor, ..outline.moved(Vec2::new(x, y), angle) })
}
