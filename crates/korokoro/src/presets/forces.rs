//! Experiments with more than weight and contact: pulleys, fluids, gravitation and gears.

use super::draft::{Draft, about, circle, rect};
use super::laws::ramp;
use crate::{JointDef, Scene, View};

/// A scene in a box, with one overlay.
#[inline(never)]
fn showing(overlay: &str, title: &str, description: &str) -> Scene {
    about(title, description).walls(true).view(View::default().show(&["gravity", overlay]))
}

pub fn atwood(draft: &mut Draft) -> Scene {
    let wheel = draft.add_fixed(circle(400.0, 65.0, 50.0).name("pulley"));
    let light = draft.add(rect(350.0, 440.0, 56.0, 56.0).name("light").mass(2.0));
    draft.add(rect(450.0, 290.0, 56.0, 84.0).name("heavy").mass(3.0));
    draft.join(JointDef::rope().anchor_a(0.0, -42.0).over(wheel).b(light).anchor_b(0.0, -28.0));
    draft.add_fixed(rect(400.0, 570.0, 800.0, 60.0));
    showing(
        "forces",
        "Atwood's machine",
        "Masses of 2 and 3 hang over a pulley. One tension pulls on both, and they accelerate at g/5.",
    )
}

pub fn raft(draft: &mut Draft) -> Scene {
    draft.add_fixed(rect(400.0, 360.0, 800.0, 280.0).name("water").sensor(true).fluid(1.0, 3.0));
    draft.add(rect(310.0, 190.0, 400.0, 60.0).name("raft").density(0.25));
    for (x, name) in [(160.0, "left crate"), (460.0, "right crate")] {
        draft.add(rect(x, 135.0, 60.0, 50.0).name(name));
    }
    draft.add(circle(660.0, 140.0, 30.0).name("stone").density(2.0));
    draft.add_fixed(rect(400.0, 550.0, 800.0, 100.0));
    showing(
        "forces",
        "Raft",
        "A raft settles half under, where it displaces its own weight and its cargo's. The stone is denser than water, and sinks.",
    )
}

pub fn rolling_race(draft: &mut Draft) -> Scene {
    for (y, layout, label) in [(150.0, "sphere", "⅖"), (310.0, "disc", "½"), (470.0, "hoop", "1")]
    {
        let (ramp, start) = ramp(y, 0.2, 24.0);
        draft.add_fixed(ramp);
        draft.add(circle(start.x, start.y, 24.0).name(layout).label(label).inertia_of(layout));
    }
    showing(
        "strobe",
        "Rolling race",
        "A sphere, a disc and a hoop, each marked with its inertia as a share of m·r². The less it has, the sooner it is down.",
    )
}

pub fn orbits(draft: &mut Draft) -> Scene {
    // For a half-width a = 200 and a period T = 4, G·M = 4π²a³/T², and v² = G·M·(2/r − 1/a).
    draft.add(circle(180.0, 300.0, 14.0).name("planet").mass(1.0).vy(314.16));
    draft.add(circle(680.0, 300.0, 10.0).name("comet").mass(1.0).vy(-181.38));
    draft.add_fixed(circle(380.0, 300.0, 36.0).name("sun").mass(1e6).color("#f2b632"));
    about(
        "Orbits",
        "A circle and an ellipse of the same length both take 4 seconds. The comet hurries when it is near the sun.",
    )
    .gravity(0.0, 0.0)
    .gravitation(19.7392)
    .view(View::default().click("none").show(&["trails", "strobe"]))
}

pub fn gears(draft: &mut Draft) -> Scene {
    let wheels = [
        ("small", 148.0, 304.0, 60.0),
        ("medium", 292.0, 412.0, 120.0),
        ("large", 532.0, 232.0, 180.0),
    ];
    for (name, x, y, radius) in wheels {
        let wheel = draft.add(circle(x, y, radius).name(name).mass(1.0));
        if wheel == 0 {
            draft.join(JointDef::hinge().name("motor").motor_speed(3.0).motor_force(1e5));
        } else {
            draft.join(JointDef::hinge());
            draft.join(JointDef::gear().b(wheel - 1));
        }
    }
    about(
        "Gear train",
        "A motor drives gears of 12, 24 and 36 teeth. Each turns against the last, at a half and a third of the motor's rate.",
    )
}
