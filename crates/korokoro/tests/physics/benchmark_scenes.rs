//! Prints the tests' textbook experiments as the benchmark runs them: a JSON object of scenes by
//! name. The argument is the radius of the bodies in lasting contact.

#[allow(unused, reason = "the tests use the rest")]
mod support;

use support::textbook::*;
use support::*;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let radius: f64 = std::env::args().nth(1).ok_or("give a radius, such as 20")?.parse()?;
    // Thick enough for engines that let a fast ball sink in.
    let ground = || rect(400.0, 550.0, 800.0, 100.0).fixed();
    let bounce = |restitution| dropped_ball(20.0, 400.0, ground()).material(restitution, 0.0);
    let disc_on = |degrees: f64| slope(|x, y| circle(x, y, radius), radius, degrees.to_radians());
    let square_on =
        |degrees: f64| slope(|x, y| square(x, y, 2.0 * radius), radius, degrees.to_radians());
    let scenes = [
        ("projectile", Scene::new([circle(100.0, 500.0, 10.0).moving(300.0, -400.0)])),
        ("bounce", bounce(0.8)),
        ("elastic-bounce", bounce(1.0)),
        ("head-on", head_on([1000.0, 3000.0], 20.0, 1.0).material(0.5, 0.0)),
        ("cut-shot", cut_shot(30_f64.to_radians(), 1500.0, 190.0).elastic()),
        ("cradle", cradle(1, 6, 20.0, 300.0)),
        ("pi-blocks-100", colliding_blocks(100.0, 40.0, 100.0)),
        ("pi-blocks-10000", colliding_blocks(1e4, 40.0, 100.0)),
        ("gas", gas(1, 6.0, 200.0).weightless()),
        ("gas-gravity", gas(1, 6.0, 200.0)),
        ("bullet", bullets(1)),
        ("rolling", disc_on(20.0)),
        ("sliding", square_on(30.0).material(0.0, 0.3)),
        ("sticking", square_on(20.0)),
        ("heavy", heavy_on_light(radius, ground())),
        ("stack", stack(10, 2.0 * radius, ground())),
        ("pyramid", pyramid()),
        ("pendulum", pendulum("rod", 200.0, 60_f64.to_radians())),
        ("spring", spring(10.0, 400.0, 0.0, 50.0)),
    ];
    let scaled = [("scale-small", 0.01), ("scale-large", 100.0)]
        .map(|(name, scale)| (name, bounce(0.8).json(Frame { scale, ..Frame::AWAKE })));
    let files =
        scenes.map(|(name, scene)| (name, scene.json(Frame::AWAKE))).into_iter().chain(scaled);
    let entries: Vec<String> = files.map(|(name, json)| format!(r#""{name}":{json}"#)).collect();
    println!("{{{}}}", entries.join(","));
    Ok(())
}
