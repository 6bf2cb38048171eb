//! Many balls at once.

use super::draft::{Draft, about, circle, line, material, rect, view};
use crate::math::rotation;
use crate::{BodyDef, Model, Scene, View};
use glam::Vec2;
use std::f32::consts::TAU;

/// Adds `rows` of pegs, `pitch` apart and centred on `x`. Every other row is a peg short.
fn pegs(draft: &mut Draft, x: f32, y: f32, columns: u32, rows: u32, pitch: Vec2, radius: f32) {
    for row in 0..rows {
        let count = columns - row % 2;
        for column in 0..count {
            let across = column as f32 - (count - 1) as f32 / 2.0;
            draft.add_fixed(circle(x + across * pitch.x, y + row as f32 * pitch.y, radius));
        }
    }
}

pub fn welcome(draft: &mut Draft) -> Scene {
    for index in 0..76 {
        let at = draft.grid(index, 19, 58.0, 22.0, 38.0);
        let (sideways, radius) = (draft.between(-90.0, 90.0), draft.between(9.0, 17.0));
        draft.add(circle(at.x, at.y, radius).vx(sideways));
    }
    // No two obstacles form a pocket, so the balls reach whichever wall is down.
    pegs(draft, 400.0, 225.0, 3, 3, Vec2::new(100.0, 70.0), 12.0);
    for side in [-1.0, 1.0] {
        draft.add(line(400.0 + side * 300.0, 175.0, 400.0 + side * 180.0, 235.0));
        draft.add(line(400.0 + side * 60.0, 440.0, 400.0 + side * 170.0, 480.0));
        draft.add_fixed(rect(400.0 + side * 240.0, 350.0, 52.0, 52.0));
    }
    about(
        "Korokoro",
        "Balls tumble among pegs, boxes and ramps in a closed box. A click turns gravity.",
    )
    .walls(true)
    .defaults(material(0.85, 0.1))
}

pub fn tiny2d_demo(draft: &mut Draft) -> Scene {
    for index in 0..24 {
        let at = draft.grid(index, 12, 92.0, 30.0, 56.0);
        draft.add_ball(at, 10.0, 16.0);
    }
    draft.add(line(50.0, 130.0, 320.0, 200.0));
    draft.add(line(750.0, 130.0, 480.0, 200.0));
    pegs(draft, 400.0, 270.0, 7, 3, Vec2::new(100.0, 70.0), 10.0);
    draft.add_fixed(rect(220.0, 500.0, 160.0, 30.0));
    draft.add_fixed(rect(580.0, 500.0, 160.0, 30.0));
    about("Tiny2D.js", "Balls fall past ramps, pegs and blocks, by the rules of the book's engine.")
        .walls(true)
        .model(Model::Tiny2d)
        .defaults(BodyDef::new().restitution(0.8))
}

pub fn dart_demo(draft: &mut Draft) -> Scene {
    for _ in 0..40 {
        let radius = draft.between(5.0, 17.0);
        let (vx, vy) = (draft.between(0.0, 250.0), draft.between(0.0, 250.0));
        draft.add(circle(200.0, 200.0, radius).mass(radius / 10.0).velocity(vx, vy));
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
            draft.add_fixed(circle(x, y, 9.0).mass(mass));
        }
    }
    about(
        "Dart circles",
        "Forty balls burst from one point in a box made of circles. Gravity points toward a click.",
    )
    .model(Model::Dart)
    .gravity(0.0, 500.0)
    .defaults(BodyDef::new().restitution(0.8).color("rgba(255,255,170,0.667)"))
    .view(View::new(-5.0, -25.0, 450.0, 450.0).click("aim").background("black"))
}

pub fn galton(draft: &mut Draft) -> Scene {
    for index in 0..300 {
        let at = draft.grid(index, 43, 190.0, 8.0, 10.0);
        draft.add(circle(at.x, at.y, 4.0));
    }
    draft.add(line(150.0, 70.0, 385.0, 150.0));
    draft.add(line(650.0, 70.0, 415.0, 150.0));
    pegs(draft, 400.0, 172.0, 15, 10, Vec2::new(32.0, 24.0), 8.0);
    for index in 0..14 {
        let x = 192.0 + 32.0 * index as f32;
        draft.add(line(x, 396.0, x, 600.0));
    }
    about(
        "Galton board",
        "Each peg sends a ball left or right by chance, and the bins fill in a bell curve.",
    )
    .walls(true)
    // Heavy damping makes a ball forget one bounce before the next, so that each is a fresh toss.
    .defaults(material(0.2, 0.0).damping(0.995))
}

pub fn gas(draft: &mut Draft) -> Scene {
    draft.add(circle(400.0, 300.0, 44.0).name("grain").density(0.2));
    for index in 0..300 {
        let at = draft.grid(index, 20, 20.0, 20.0, 40.0);
        let velocity = rotation(draft.between(0.0, TAU)) * 200.0;
        if at.distance(Vec2::new(400.0, 300.0)) > 54.0 {
            draft.add(circle(at.x, at.y, 6.0).velocity(velocity.x, velocity.y));
        }
    }
    about("Gas", "Elastic molecules never slow down, and jostle a large grain in Brownian motion.")
        .walls(true)
        .gravity(0.0, 0.0)
        .defaults(material(1.0, 0.0))
}

pub fn billiards(draft: &mut Draft) -> Scene {
    const COLORS: [&str; 8] =
        ["#f5c431", "#3b74e0", "#e5484d", "#9460d6", "#f58a2b", "#5fd08a", "#a33a3a", "#222"];
    let cue = circle(150.0, 210.0, 15.0).name("cue").color("white").velocity(1800.0, 9.0);
    let mut newest = draft.add(cue);
    for row in 0..5 {
        for place in 0..=row {
            let color = COLORS[(newest + 3) % COLORS.len()];
            // A rack that is a little loose scatters. A perfect one sends off only its corners.
            let y = 210.0 + 17.0 * (2 * place - row) as f32 + draft.between(-1.5, 1.5);
            newest = draft.add(circle(540.0 + 30.0 * row as f32, y, 15.0).color(color));
        }
    }
    about("Billiards", "A cue ball breaks a rack of fifteen, seen from above.")
        .walls(true)
        .gravity(0.0, 0.0)
        .defaults(material(0.97, 0.0).damping(0.3))
        .view(view(800.0, 420.0).background("#17694a").click("none"))
}

pub fn mixer(draft: &mut Draft) -> Scene {
    for index in 0..280 {
        let at = draft.grid(index, 20, 219.5, 312.0, 19.0);
        if at.distance(Vec2::new(400.0, 300.0)) < 268.0 {
            let color = if at.x < 400.0 { "#f0705a" } else { "#3fa7d6" };
            draft.add(circle(at.x, at.y + 6.0, 8.5).color(color));
        }
    }
    draft.add_fixed(rect(400.0, 300.0, 470.0, 16.0).name("paddle").spin(1.0));
    let rim =
        |index: u32| Vec2::new(400.0, 300.0) + rotation(TAU * (index % 48) as f32 / 48.0) * 285.0;
    for index in 0..48 {
        let (start, end) = (rim(index), rim(index + 1));
        draft.add(line(start.x, start.y, end.x, end.y));
    }
    about("Mixer", "A fixed paddle turns at a steady rate, and stirs two colours of ball together.")
}

pub fn stress(draft: &mut Draft) -> Scene {
    for index in 0..5000 {
        let at = draft.grid(index, 90, 21.5, 19.5, 13.0);
        draft.add_ball(at, 4.0, 6.0);
    }
    about(
        "Stress test",
        "Five thousand balls fall into a heap. Turn gravity, and watch the step time.",
    )
    .walls(true)
    .view(view(1200.0, 900.0))
    .defaults(BodyDef::new().restitution(0.1))
}
