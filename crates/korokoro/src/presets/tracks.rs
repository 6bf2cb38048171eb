//! Experiments with energy, on curved tracks that have no friction.

use super::draft::{Draft, about, circle, line, material, rect};
use crate::{BodyDef, Scene, View};
use glam::Vec2;
use std::f32::consts::{FRAC_PI_2, PI};

/// A scene in a box where nothing rubs or bounces, with the energy bars.
#[inline(never)]
fn frictionless(title: &str, description: &str) -> Scene {
    let view = View::default().click("none").show(&["energy", "strobe"]);
    about(title, description).walls(true).defaults(material(0.0, 0.0)).view(view)
}

#[inline(never)]
fn arc(x: f32, y: f32, radius: f32, from: f32, to: f32) -> BodyDef {
    BodyDef::arc(radius, from, to).at(x, y)
}

pub fn loop_the_loop(draft: &mut Draft) -> Scene {
    // The ball's centre goes round a circle of r = 100, whose lowest point is at y = 540.
    draft.add(circle(100.0, 270.0, 20.0).name("ball").mass(1.0));
    draft.add(line(80.0, 170.0, 80.0, 360.0));
    draft.add(arc(280.0, 360.0, 200.0, FRAC_PI_2, PI).name("ramp"));
    draft.add(arc(560.0, 440.0, 120.0, PI, FRAC_PI_2).name("loop"));
    // In a plane a loop crosses its own entry, so this quarter is solid only from inside.
    draft.add(arc(560.0, 440.0, 120.0, FRAC_PI_2, PI).name("entry").one_way(1.0, -1.0));
    draft.add_fixed(rect(400.0, 580.0, 800.0, 40.0));
    draft.add(line(80.0, 290.0, 400.0, 290.0).sensor(true).label("2.5r"));
    frictionless(
        "Loop-the-loop",
        "A ball stays on at the top if it starts at least 2.5 radii up. It comes in through a one-way arc, and laps with the energy that it started with.",
    )
}

pub fn skate(draft: &mut Draft) -> Scene {
    // The hump is flatter than the skater's flight would be. A jump would lose energy on landing.
    #[rustfmt::skip]
    const PARK: [[u16; 2]; 16] = [
        [40, 250], [40, 310], [40, 370], [46, 440], [88, 508], [165, 516], [230, 471], [300, 422],
        [360, 399], [420, 391], [480, 399], [540, 422], [615, 442], [700, 412], [750, 340], [762, 250],
    ];
    draft.add(circle(56.0, 330.0, 16.0).name("skater").mass(1.0));
    let points = PARK.iter().map(|&[x, y]| Vec2::new(x.into(), y.into()));
    draft.add(BodyDef::path(points).at(0.0, 0.0).name("park").smooth(true));
    draft.add(line(40.0, 330.0, 753.0, 330.0).sensor(true));
    frictionless(
        "Skate park",
        "With no friction, the skater turns back at the height where it started, whatever the track does in between.",
    )
}
