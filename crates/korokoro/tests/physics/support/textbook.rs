//! The textbook's experiments. The tests vary them, and the benchmark runs one of each.

use super::*;

/// A ball `height` above a ground whose top is at y = 500.
pub fn dropped_ball(radius: f64, height: f64, ground: Spec) -> Scene {
    Scene::new([circle(400.0, 500.0 - radius - height, radius), ground])
}

/// Two balls on one line, which meet at 400 and −100 px/s times `pace`.
pub fn head_on([a, b]: [f64; 2], radius: f64, pace: f64) -> Scene {
    let balls = [
        circle(200.0, 300.0, radius).mass(a).moving(400.0 * pace, 0.0),
        circle(443.0, 300.0, radius).mass(b).moving(-100.0 * pace, 0.0),
    ];
    Scene::new(balls).weightless()
}

/// A cue ball that leaves x = `start`, aimed to send the other ball off at `angle`.
pub fn cut_shot(angle: f64, speed: f64, start: f64) -> Scene {
    let cue = circle(start, 300.0 - 28.0 * angle.sin(), 14.0).moving(speed, 0.0);
    Scene::new([cue, circle(500.0, 300.0, 14.0)]).weightless()
}

/// A row of elastic balls, of which the first few run into the rest.
pub fn cradle(strikers: usize, count: usize, radius: f64, speed: f64) -> Scene {
    let ball = |index: usize| {
        let x = 260.0 + 2.0 * radius * index as f64;
        let striker = circle(x - 102.0, 300.0, radius).moving(speed, 0.0);
        if index < strikers { striker } else { circle(x, 300.0, radius) }
    };
    Scene::new((0..count).map(ball)).weightless().elastic()
}

/// Galperin's blocks: a light one between a wall and one `ratio` times as heavy.
pub fn colliding_blocks(ratio: f64, side: f64, speed: f64) -> Scene {
    let blocks = [
        square(170.0, 300.0, side).mass(100.0),
        square(331.0, 300.0, 2.0 * side).mass(100.0 * ratio).moving(-speed, 0.0),
        rect(-50.0, 300.0, 100.0, 600.0).fixed(),
    ];
    Scene::new(blocks).weightless().elastic()
}

/// 200 balls in a box 600 × 400.
pub fn gas(seed: u64, radius: f64, speed: f64) -> Scene {
    let mut random = Random::new(seed);
    let ball = |index: usize| {
        let at = random.in_cell(index, 20, 30.0, 3.75) * dvec2(1.0, 4.0 / 3.0);
        let velocity = speed * random.heading();
        circle(at.x, at.y, radius).moving(velocity.x, velocity.y)
    };
    Scene::new((0..200).map(ball)).and(walls(600.0, 400.0)).elastic()
}

/// 500 small balls at up to 50,000 px/s, in a box of lines 800 × 600.
pub fn bullets(seed: u64) -> Scene {
    let mut random = Random::new(seed);
    let bullet = |index| {
        let at = random.in_cell(index, 25, 32.0, 5.0) * dvec2(1.0, 30.0 / 32.0);
        let velocity = random.uniform(0.0, 50_000.0) * random.heading();
        circle(at.x, at.y, 2.0).moving(velocity.x, velocity.y)
    };
    let sides = fence(800.0, 600.0).map(Spec::fixed);
    Scene::new((0..500).map(bullet)).and(sides).weightless().elastic()
}

/// A body that rests on a slope falling to the right, with its centre `height` above the face.
pub fn slope(body: impl Fn(f64, f64) -> Spec, height: f64, angle: f64) -> Scene {
    let along = DVec2::from_angle(angle);
    let rider = dvec2(100.0, 100.0) - height * along.perp();
    let ramp = dvec2(100.0, 100.0) + 700.0 * along + 50.0 * along.perp();
    let ramp = rect(ramp.x, ramp.y, 2000.0, 100.0).fixed();
    Scene::new([body(rider.x, rider.y).angle(angle), ramp.angle(angle)])
}

/// A ball under one a thousand times as heavy, in a tube on a ground whose top is at y = 500.
pub fn heavy_on_light(radius: f64, ground: Spec) -> Scene {
    let light = circle(400.0, 500.0 - radius, radius).mass(100.0);
    let heavy = circle(400.0, 500.0 - 3.0 * radius, radius).mass(1e5);
    let tube = [-1.0, 1.0]
        .map(|side| rect(400.0 + side * (25.0 + 1.05 * radius), 350.0, 50.0, 300.0).fixed());
    Scene::new([light, heavy]).and(tube).and([ground])
}

/// Squares, each a little to one side of the last, on a ground whose top is at y = 500.
pub fn stack(count: i32, side: f64, ground: Spec) -> Scene {
    let storey = |index: i32| {
        let x = 400.0 + side / 40.0 * f64::from(index % 2 * 2 - 1);
        square(x, 500.0 - side * (f64::from(index) + 0.5), side)
    };
    Scene::new((0..count).map(storey)).and([ground])
}

/// 820 squares in forty rows, in a box 1200 × 900.
pub fn pyramid() -> Scene {
    let mut random = Random::new(1);
    let places = (0..40).flat_map(|row| (0..40 - row).map(move |index| (row, index)));
    let squares = places.map(|(row, index)| {
        let x = 600.0 + 22.0 * (f64::from(index) - f64::from(39 - row) / 2.0);
        square(x + random.uniform(-0.25, 0.25), 890.0 - 20.0 * f64::from(row), 20.0)
    });
    Scene::new(squares).and(walls(1200.0, 900.0))
}

/// A bob let go from a rod or a rope that hangs from (400, 100).
pub fn pendulum(kind: &str, length: f64, amplitude: f64) -> Scene {
    let bob = circle(400.0 + length * amplitude.sin(), 100.0 + length * amplitude.cos(), 10.0);
    Scene::new([bob.mass(1.0)]).joined([tie(kind, 0, 400.0, 100.0)])
}

/// A weightless bob at rest, `stretch` beyond the spring's resting place at x = 600.
pub fn spring(mass: f64, stiffness: f64, damping: f64, stretch: f64) -> Scene {
    let spring = tie("spring", 0, 400.0, 100.0).length("length", 200.0);
    let bob = circle(600.0 + stretch, 100.0, 10.0).mass(mass);
    Scene::new([bob])
        .weightless()
        .joined([spring.set("stiffness", stiffness).set("damping", damping)])
}
