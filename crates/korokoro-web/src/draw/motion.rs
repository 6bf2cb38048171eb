//! Where bodies are drawn: between their last two steps, so that motion is smooth on any display.

use glam::Vec2;
use korokoro::{Body, BodyId, World};
use std::f32::consts::TAU;

#[derive(Debug, Clone, Copy, Default)]
pub struct Pose {
    pub position: Vec2,
    pub angle: f32,
}

impl Pose {
    /// Where a point of the body's frame lies in the world.
    #[inline(never)]
    pub fn to_world(self, point: Vec2) -> Vec2 {
        if point == Vec2::ZERO {
            self.position
        } else {
            self.position + unit(self.angle).rotate(point)
        }
    }
}

/// `(cos θ, sin θ)`, from the routine that the engine already carries.
pub fn unit(angle: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(angle);
    Vec2::new(cos, sin)
}

/// The same angle, from −π to π.
pub fn wrap_angle(angle: f32) -> f32 {
    angle - TAU * (angle / TAU).round_ties_even()
}

/// A body at one moment.
#[derive(Debug, Clone, Copy)]
pub struct Sample {
    pub id: BodyId,
    /// The point that it turns about, which unlike its position moves at its velocity.
    pub pivot: Vec2,
    angle: f32,
    speed: f32,
}

impl Sample {
    pub fn of(body: &Body) -> Self {
        let pivot = Pose { position: body.position(), angle: body.angle() }.to_world(pivot(body));
        Self { id: body.id(), pivot, angle: body.angle(), speed: body.velocity().length() }
    }

    /// For keeping outside Rust.
    pub fn to_bits(self) -> [u32; 5] {
        let [x, y, angle, speed] =
            [self.pivot.x, self.pivot.y, self.angle, self.speed].map(f32::to_bits);
        [self.id.to_bits(), x, y, angle, speed]
    }

    pub fn from_bits([id, numbers @ ..]: [u32; 5]) -> Self {
        let [x, y, angle, speed] = numbers.map(f32::from_bits);
        Self { id: BodyId::from_bits(id), pivot: Vec2::new(x, y), angle, speed }
    }

    /// The pose that `body` had.
    pub fn pose(&self, body: &Body) -> Pose {
        let about_pivot = Pose { position: self.pivot, angle: self.angle };
        Pose { position: about_pivot.to_world(-pivot(body)), ..about_pivot }
    }

    /// Whether it could have travelled here from `earlier`, rather than having been put here.
    pub fn follows(&self, earlier: &Self, seconds: f32) -> bool {
        let reach = 2.0 * (self.speed + earlier.speed) * seconds;
        self.id == earlier.id && self.pivot.distance_squared(earlier.pivot) <= reach * reach
    }
}

/// The bodies as they were before the last step.
#[derive(Debug, Default)]
pub struct Motion {
    before: Vec<Sample>,
    time: f64,
}

impl Motion {
    pub fn remember(&mut self, world: &World) {
        self.before.clear();
        self.before.extend(world.bodies().map(Sample::of));
        self.time = world.time();
    }

    pub fn forget(&mut self) {
        self.before.clear();
    }

    /// The world a share of the way through its last step.
    pub fn blend<'a>(&'a self, world: &'a World, share: f32) -> Blend<'a> {
        // Someone else may have stepped the world since.
        let seconds = (world.time() - self.time) as f32;
        let is_last_step = seconds > 0.0 && seconds < 1.5 * world.time_step() as f32;
        let before = if is_last_step && share < 1.0 { &self.before[..] } else { &[] };
        Blend { world, before, share, seconds }
    }
}

pub struct Blend<'a> {
    pub world: &'a World,
    before: &'a [Sample],
    share: f32,
    seconds: f32,
}

impl Blend<'_> {
    /// A body that is new, or has jumped, is drawn where it is.
    #[inline(never)]
    pub fn pose(&self, body: &Body) -> Pose {
        let present = Pose { position: body.position(), angle: body.angle() };
        let Some(before) = find_sample(self.before, body.id()) else { return present };
        let now = Sample::of(body);
        if !now.follows(before, self.seconds) && !self.world.has_travelled(body.id()) {
            return present;
        }
        let angle = now.angle - wrap_angle(now.angle - before.angle) * (1.0 - self.share);
        let position = before.pivot + (now.pivot - before.pivot) * self.share;
        Pose { position: Pose { position, angle }.to_world(-pivot(body)), angle }
    }

    /// The world's time at the moment that is drawn.
    pub fn time(&self) -> f64 {
        let behind = if self.before.is_empty() { 0.0 } else { (1.0 - self.share) * self.seconds };
        self.world.time() - f64::from(behind)
    }

    pub fn find(&self, id: BodyId) -> Option<Pose> {
        Some(self.pose(self.world.body(id).ok()?))
    }

    /// Where the point that a body turns about is drawn.
    pub fn center(&self, body: &Body) -> Vec2 {
        self.pose(body).to_world(pivot(body))
    }
}

/// The point that a body turns about, in its own frame.
fn pivot(body: &Body) -> Vec2 {
    if body.is_fixed() { Vec2::ZERO } else { body.shape().centroid() }
}

/// Looks among samples that are in the order of their ids.
pub fn find_sample(samples: &[Sample], id: BodyId) -> Option<&Sample> {
    // Until a body is removed, ids and indices differ by a constant.
    let guess = id.to_bits().wrapping_sub(samples.first()?.id.to_bits()) as usize;
    let guessed = samples.get(guess).filter(|sample| sample.id == id);
    guessed.or_else(|| samples.get(samples.binary_search_by_key(&id, |it| it.id).ok()?))
}
