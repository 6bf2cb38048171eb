//! Many balls at once.

use super::draft::Draft;
use crate::math::rotation;
use glam::Vec2;
use std::f32::consts::TAU;

/// Adds `rows` of pegs, `pitch` apart and centred on `x`. Every other row is a peg short.
fn pegs(scene: &mut Draft, x: f32, y: f32, columns: u32, rows: u32, pitch: Vec2, radius: f32) {
    for row in 0..rows {
        let count = columns - row % 2;
        for column in 0..count {
            let across = column as f32 - (count - 1) as f32 / 2.0;
            scene.circle(x + across * pitch.x, y + row as f32 * pitch.y, radius).fixed();
        }
    }
}

pub fn welcome(scene: &mut Draft) {
    scene.walls().with(r#""defaults":{"restitution":0.85,"friction":0.1}"#).about(
        "Korokoro",
        "Balls tumble among pegs, boxes and ramps in a closed box. A click turns gravity.",
    );
    for index in 0..76 {
        let at = scene.grid(index, 19, 58.0, 22.0, 38.0);
        let sideways = scene.between(-90.0, 90.0);
        scene.ball(at, 9.0, 17.0).set("vx", sideways);
    }
    // No two obstacles form a pocket, so the balls reach whichever wall is down.
    pegs(scene, 400.0, 225.0, 3, 3, Vec2::new(100.0, 70.0), 12.0);
    for side in [-1.0, 1.0] {
        scene.line(400.0 + side * 300.0, 175.0, 400.0 + side * 180.0, 235.0);
        scene.line(400.0 + side * 60.0, 440.0, 400.0 + side * 170.0, 480.0);
        scene.rect(400.0 + side * 240.0, 350.0, 52.0, 52.0).fixed();
    }
}

pub fn tiny2d_demo(scene: &mut Draft) {
    scene.walls().with(r#""model":"tiny2d","defaults":{"restitution":0.8}"#).about(
        "Tiny2D.js",
        "Balls fall past ramps, pegs and blocks, by the rules of the book's engine.",
    );
    for index in 0..24 {
        let at = scene.grid(index, 12, 92.0, 30.0, 56.0);
        scene.ball(at, 10.0, 16.0);
    }
    scene.line(50.0, 130.0, 320.0, 200.0).line(750.0, 130.0, 480.0, 200.0);
    pegs(scene, 400.0, 270.0, 7, 3, Vec2::new(100.0, 70.0), 10.0);
    scene.rect(220.0, 500.0, 160.0, 30.0).fixed().rect(580.0, 500.0, 160.0, 30.0).fixed();
}

pub fn dart_demo(scene: &mut Draft) {
    scene.about(
        "Dart circles",
        "Forty balls burst from one point in a box made of circles. Gravity points toward a click.",
    );
    scene.with(r#""model":"dart","gravity":[0,500]"#);
    scene.with(r#""defaults":{"restitution":0.8,"color":"rgba(255,255,170,0.667)"}"#);
    scene.with(
        r#""view":{"x":-5,"y":-25,"width":450,"height":450,"click":"aim","background":"black"}"#,
    );
    for _ in 0..40 {
        let radius = scene.between(5.0, 17.0);
        let (vx, vy) = (scene.between(0.0, 250.0), scene.between(0.0, 250.0));
        scene.circle(200.0, 200.0, radius).set("mass", radius / 10.0).velocity(vx, vy);
    }
    // A fixed body's mass counts in this model: the heavy top row is the only lively wall.
    for index in 0..20 {
        let along = 20.0 * index as f32;
        for (x, y, mass) in [
            (20.0 + along, 0.0, 50.0),
            (420.0, along, 1.0),
            (420.0 - along, 400.0, 1.0),
            (20.0, 400.0 - along, 1.0),
        ] {
            scene.circle(x, y, 9.0).fixed().set("mass", mass);
        }
    }
}

pub fn galton(scene: &mut Draft) {
    // Heavy damping makes a ball forget one bounce before the next, so that each is a fresh toss.
    scene.walls().with(r#""defaults":{"restitution":0.2,"friction":0,"damping":0.995}"#).about(
        "Galton board",
        "Each peg sends a ball left or right by chance, and the bins fill in a bell curve.",
    );
    for index in 0..300 {
        let at = scene.grid(index, 43, 190.0, 8.0, 10.0);
        scene.circle(at.x, at.y, 4.0);
    }
    scene.line(150.0, 70.0, 385.0, 150.0).line(650.0, 70.0, 415.0, 150.0);
    pegs(scene, 400.0, 172.0, 15, 10, Vec2::new(32.0, 24.0), 8.0);
    for index in 0..14 {
        let x = 192.0 + 32.0 * index as f32;
        scene.line(x, 396.0, x, 600.0);
    }
}

pub fn gas(scene: &mut Draft) {
    scene.walls().with(r#""gravity":[0,0],"defaults":{"restitution":1,"friction":0}"#).about(
        "Gas",
        "Elastic molecules never slow down, and jostle a large grain in Brownian motion.",
    );
    scene.circle(400.0, 300.0, 44.0).name("grain").set("density", 0.2);
    for index in 0..300 {
        let at = scene.grid(index, 20, 20.0, 20.0, 40.0);
        let velocity = rotation(scene.between(0.0, TAU)) * 200.0;
        if at.distance(Vec2::new(400.0, 300.0)) > 54.0 {
            scene.circle(at.x, at.y, 6.0).velocity(velocity.x, velocity.y);
        }
    }
}

pub fn billiards(scene: &mut Draft) {
    const COLORS: [&str; 8] =
        ["#f5c431", "#3b74e0", "#e5484d", "#9460d6", "#f58a2b", "#5fd08a", "#a33a3a", "#222"];
    scene.walls().about("Billiards", "A cue ball breaks a rack of fifteen, seen from above.");
    scene.with(r#""gravity":[0,0],"defaults":{"restitution":0.97,"friction":0,"damping":0.3}"#);
    scene.with(r##""view":{"width":800,"height":420,"background":"#17694a","click":"none"}"##);
    scene.circle(150.0, 210.0, 15.0).name("cue").text("color", "white").velocity(1800.0, 9.0);
    for row in 0..5 {
        for place in 0..=row {
            let color = COLORS[(scene.newest() + 3) % COLORS.len()];
            // A rack that is a little loose scatters. A perfect one sends off only its corners.
            let y = 210.0 + 17.0 * (2 * place - row) as f32 + scene.between(-1.5, 1.5);
            scene.circle(540.0 + 30.0 * row as f32, y, 15.0).text("color", color);
        }
    }
}

pub fn mixer(scene: &mut Draft) {
    scene.about(
        "Mixer",
        "A fixed paddle turns at a steady rate, and stirs two colours of ball together.",
    );
    for index in 0..280 {
        let at = scene.grid(index, 20, 219.5, 312.0, 19.0);
        if at.distance(Vec2::new(400.0, 300.0)) < 268.0 {
            let color = if at.x < 400.0 { "#f0705a" } else { "#3fa7d6" };
            scene.circle(at.x, at.y + 6.0, 8.5).text("color", color);
        }
    }
    scene.rect(400.0, 300.0, 470.0, 16.0).fixed().name("paddle").set("spin", 1.0);
    let rim =
        |index: u32| Vec2::new(400.0, 300.0) + rotation(TAU * (index % 48) as f32 / 48.0) * 285.0;
    for index in 0..48 {
        let (start, end) = (rim(index), rim(index + 1));
        scene.line(start.x, start.y, end.x, end.y);
    }
}

pub fn stress(scene: &mut Draft) {
    scene.walls().about(
        "Stress test",
        "Five thousand balls fall into a heap. Turn gravity, and watch the step time.",
    );
    scene.with(r#""view":{"width":1200,"height":900},"defaults":{"restitution":0.1}"#);
    for index in 0..5000 {
        let at = scene.grid(index, 90, 21.5, 19.5, 13.0);
        scene.ball(at, 4.0, 6.0);
    }
}
