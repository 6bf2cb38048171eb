//! The built-in scenes under random clicks and drags: ten seconds of each. With
//! `KOROKORO_SOAK=n` it is an hour of each, or as much of one as `n` times 90 seconds allow.

use crate::allocator::bytes_held;
use korokoro::{EventKind, Vec2, World, presets};
use std::f32::consts::FRAC_PI_2;
use std::io::{Write, stderr};
use std::iter::from_fn;
use std::sync::Mutex;
use std::thread;
use std::time::Instant;

/// A restless reader, who does something with the pointer about twice a second.
struct Reader {
    /// Of a 32-bit xorshift generator.
    state: u32,
    /// The scene's view, as JSON, which says what a click does.
    options: String,
}

impl Reader {
    /// From 0 up to 1.
    fn chance(&mut self) -> f32 {
        self.state ^= self.state << 13;
        self.state ^= self.state >> 17;
        self.state ^= self.state << 5;
        (self.state >> 8) as f32 / (1 << 24) as f32
    }

    /// A point in the view or, as often as not, outside it.
    fn point(&mut self, world: &World) -> Vec2 {
        let share = 1.5 * Vec2::new(self.chance(), self.chance()) - 0.25;
        world.view().corner() + share * world.view().size()
    }

    fn click(&mut self, world: &mut World) {
        if self.options.contains("\"aim\"") {
            let centre = world.view().corner() + world.view().size() / 2.0;
            world.set_gravity(3.0 * (self.point(world) - centre)).unwrap();
        } else if !self.options.contains("\"none\"") {
            world.rotate_gravity(FRAC_PI_2.copysign(self.chance() - 0.3)).unwrap();
        }
    }

    fn press(&mut self, world: &mut World) {
        let index = (self.chance() * world.body_count() as f32) as usize;
        let found = world.bodies().skip(index).find(|body| !body.is_fixed());
        if let Some((id, point)) = found.map(|body| (body.id(), body.center())) {
            world.grab(id, point).unwrap();
            world.drag_to(self.point(world)).unwrap();
        }
    }

    fn act(&mut self, world: &mut World) {
        match (150.0 * self.chance()) as u32 {
            0 => self.click(world),
            1 => self.press(world),
            2 | 3 => world.drag_to(self.point(world)).unwrap(),
            4 => world.release(),
            _ => {}
        }
    }
}

/// Runs one scene for some simulated `seconds`, or until the real ones of its `allowance` are spent.
/// Gives the time that it reached, or the first thing that went wrong.
fn soak(name: &str, seconds: f64, allowance: f64) -> Result<f64, String> {
    let scene = presets::json(name).unwrap();
    // The Dart demo's box is made of circles.
    let closed = scene.contains(r#""walls":true"#) || name == "dart-demo";
    let before = bytes_held();
    let mut world = World::from_json(&scene).unwrap();
    world.listen(EventKind::Hit, true);
    world.listen(EventKind::Part, true);
    let mut reader = Reader { state: 0x9E37_79B9, options: world.view().to_json() };
    let (low, high) = (world.view().corner(), world.view().corner() + world.view().size());

    let (start, mut early) = (Instant::now(), 0);
    let progress =
        |world: &World| (world.time() / seconds).max(start.elapsed().as_secs_f64() / allowance);
    while progress(&world) < 1.0 {
        reader.act(&mut world);
        world.step();
        for (index, body) in world.bodies().enumerate() {
            let (at, time) = (body.center(), world.time());
            if !(at + body.velocity() + body.angle() + body.spin()).is_finite() {
                return Err(format!("{name}: body {index} is not finite at {time:.2} s"));
            }
            if closed && !body.is_fixed() && at.clamp(low, high) != at {
                return Err(format!("{name}: body {index} escaped to {at} at {time:.2} s"));
            }
        }
        if progress(&world) < 0.25 {
            early = bytes_held() - before;
        }
    }

    // A buffer may double when a step is the busiest so far, and the first hard blow brings buffers
    // of its own. A leak would grow fourfold: in an hour, ten bytes a step would show.
    let late = bytes_held() - before;
    if late > 2 * early + 1_000_000 {
        return Err(format!("{name}: memory grew from {early} to {late} bytes"));
    }
    Ok(world.time().round())
}

#[test]
fn every_preset_survives_random_clicks_and_drags() {
    let factor = std::env::var("KOROKORO_SOAK").ok().map(|text| text.parse::<f64>().unwrap());
    let (seconds, allowance) = factor.map_or((10.0, f64::INFINITY), |by| (3600.0, 90.0 * by));
    let names = Mutex::new(presets::names().filter(|&name| name != "stress"));
    let (next, faults) = (|| names.lock().unwrap().next(), Mutex::new(Vec::new()));
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                for name in from_fn(next) {
                    let (start, outcome) = (Instant::now(), soak(name, seconds, allowance));
                    if factor.is_some() {
                        // `eprintln!` would be hidden when the test passes.
                        writeln!(stderr(), "{name}: {outcome:?} in {:.0?}", start.elapsed()).ok();
                    }
                    faults.lock().unwrap().extend(outcome.err());
                }
            });
        }
    });
    let faults = faults.into_inner().unwrap();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
