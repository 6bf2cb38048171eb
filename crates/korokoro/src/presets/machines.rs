//! Things that are built: stacks, linkages and odd shapes.

use super::draft::{Draft, about, circle, polygon, rect, view};
use crate::math::rotation;
use crate::{JointDef, Scene};
use glam::Vec2;
use std::f32::consts::{FRAC_PI_2, TAU};

/// A hinge at a point in the frame of its body `a`.
fn hinge(x: f32, y: f32) -> JointDef {
    JointDef::hinge().anchor_a(x, y)
}

pub fn pyramid(draft: &mut Draft) -> Scene {
    for row in 0..12 {
        for column in 0..12 - row {
            let x = 219.0 + 21.0 * (2 * column + row) as f32;
            draft.add(rect(x, 580.0 - 40.0 * row as f32, 40.0, 40.0));
        }
    }
    draft.add(circle(80.0, 560.0, 40.0).name("ball").density(6.0));
    about("Pyramid", "78 boxes stand in a pyramid. Throw the heavy ball at them.").walls(true)
}

pub fn dominoes(draft: &mut Draft) -> Scene {
    let (mut x, mut height) = (30.0, 36.0);
    for index in 0..14 {
        let domino = rect(x, 420.0 - height / 2.0, height / 7.0, height);
        draft.add(if index == 0 { domino.velocity(50.0, 0.0).spin(3.0) } else { domino });
        x += height * 0.56;
        height *= 1.125;
    }
    draft.add_fixed(rect(400.0, 435.0, 800.0, 30.0).friction(1.0));
    about("Dominoes", "Each domino topples a bigger one, until a nudge has felled a giant.")
        .walls(true)
        .view(view(800.0, 450.0))
}

pub fn bridge(draft: &mut Draft) -> Scene {
    const PLANK: f32 = 42.0;
    draft.add_fixed(rect(55.0, 470.0, 110.0, 260.0));
    // The planks lie on an arc, as a straight chain could carry nothing without stretching.
    let mut end = Vec2::new(110.0, 346.0);
    for index in 0..14 {
        let angle = 0.04 * (6.5 - index as f32);
        let along = rotation(angle) * PLANK;
        let center = end + along / 2.0;
        let plank = draft.add(rect(center.x, center.y, PLANK, 12.0).angle(angle).density(4.0));
        draft.join(hinge(-PLANK / 2.0, 0.0).b(plank - 1));
        end += along;
    }
    draft.join(hinge(PLANK / 2.0, 0.0));
    draft.add_fixed(rect(746.0, 470.0, 108.0, 260.0));
    for index in 0..10 {
        let at = draft.grid(index, 5, 240.0, 60.0, 80.0);
        if index % 2 == 0 {
            draft.add(rect(at.x, at.y, 44.0, 44.0));
        } else {
            draft.add_ball(at, 18.0, 28.0);
        }
    }
    about("Bridge", "Hinged planks span a gap, and sag under the load that lands on them.")
        .walls(true)
}

pub fn car(draft: &mut Draft) -> Scene {
    #[rustfmt::skip]
    const CHASSIS: &[[i16; 2]] =
        &[[-56, 10], [-56, -12], [-38, -14], [-26, -34], [12, -34], [28, -14], [56, -8], [56, 10]];
    let car = draft.add(polygon(90.0, 408.0, &corners(CHASSIS)).name("car"));
    for x in [56.0, 124.0] {
        draft.add(circle(x, 422.0, 18.0).friction(2.0));
        draft.join(hinge(0.0, 0.0).b(car).motor_speed(-8.0).motor_force(3e7));
    }
    let mut ground = corners(&[[1000, 60], [0, 60], [0, 0]]);
    for step in 0..=28 {
        let height = 22.0 * (1.0 - rotation(TAU * step as f32 / 14.0).x);
        ground.push(Vec2::new(170.0 + 20.0 * step as f32, -height));
    }
    ground.push(Vec2::new(1000.0, 0.0));
    draft.add_fixed(polygon(0.0, 440.0, &ground));
    for row in 0..6 {
        draft.add(rect(850.0, 426.0 - 28.0 * row as f32, 28.0, 28.0).density(0.2));
    }
    about("Car", "Two motors drive a car over the hills and into a stack of boxes.")
        .walls(true)
        .view(view(1000.0, 500.0))
}

pub fn ragdoll(draft: &mut Draft) -> Scene {
    let torso = rect(170.0, 105.0, 36.0, 70.0).name("torso").velocity(420.0, 0.0).spin(5.0);
    let torso = draft.add(torso);
    draft.add(circle(170.0, 51.0, 18.0).name("head"));
    draft.join(hinge(0.0, 19.0).b(torso).min(-0.5).max(0.5));
    // Each limb is two parts that hang from a shoulder or a hip.
    for (x, y, width, length) in [
        (145.0, 74.0, 12.0, 38.0),
        (195.0, 74.0, 12.0, 38.0),
        (160.0, 138.0, 16.0, 48.0),
        (180.0, 138.0, 16.0, 48.0),
    ] {
        let mut parent = torso;
        for (middle, min, max) in [(0.5, -1.6, 1.6), (1.5, -2.0, 0.0)] {
            let part = draft.add(rect(x, y + length * middle, width, length));
            draft.join(hinge(0.0, -length / 2.0).b(parent).min(min).max(max));
            parent = part;
        }
    }
    for step in 0..7 {
        let width = 170.0 + 60.0 * step as f32;
        draft.add_fixed(rect(width / 2.0, 275.0 + 50.0 * step as f32, width, 50.0).friction(0.05));
    }
    about("Ragdoll", "A doll of ten parts, on hinges with limits, tumbles downstairs.").walls(true)
}

pub fn chain(draft: &mut Draft) -> Scene {
    const LINK: f32 = 13.0;
    const ANGLE: f32 = 0.65;
    let along = |distance| Vec2::new(400.0, 70.0) + rotation(ANGLE) * distance;
    for index in 0..30_usize {
        let center = along(LINK * (index as f32 + 0.5));
        draft.add(rect(center.x, center.y, LINK, 7.0).angle(ANGLE).mass(1.0));
        let pin = hinge(-LINK / 2.0, 0.0);
        draft.join(if index == 0 { pin } else { pin.b(index - 1) });
    }
    let center = along(LINK * 30.0 + 26.0);
    let weight = draft.add(circle(center.x, center.y, 26.0).name("weight").angle(ANGLE).mass(20.0));
    draft.join(hinge(-26.0, 0.0).b(weight - 1));
    about(
        "Chain",
        "A chain of 30 links swings a weight as heavy as 20 of them, and does not stretch.",
    )
}

pub fn seesaw(draft: &mut Draft) -> Scene {
    const TILT: f32 = -0.22;
    let stand = draft.add_fixed(polygon(400.0, 535.0, &corners(&[[0, 0], [45, 65], [-45, 65]])));
    draft.add(rect(400.0, 535.0, 520.0, 14.0).name("plank").angle(TILT).mass(0.5));
    draft.join(hinge(0.0, 0.0).b(stand));
    let seat = Vec2::new(400.0, 535.0) + rotation(TILT).rotate(Vec2::new(-230.0, -25.0));
    draft.add(rect(seat.x, seat.y, 36.0, 36.0).name("box").angle(TILT).mass(1.0));
    // The ball's speed limits the box's. From this height no mass flings it to the ceiling.
    draft.add(circle(630.0, 200.0, 42.0).name("ball").mass(6.0));
    about(
        "Seesaw",
        "A heavy ball lands on one end of a lever, and flings a light box from the other.",
    )
    .walls(true)
}

pub fn shapes(draft: &mut Draft) -> Scene {
    #[rustfmt::skip]
    const OUTLINES: [&[[i16; 2]]; 5] = [
        &[[0, -46], [12, -16], [44, -14], [19, 6], [27, 37], [0, 20], [-27, 37], [-19, 6],
            [-44, -14], [-12, -16]],
        &[[-40, -30], [-24, -30], [-24, 14], [24, 14], [24, -30], [40, -30], [40, 30], [-40, 30]],
        &[[-42, -12], [6, -12], [6, -32], [44, 0], [6, 32], [6, 12], [-42, 12]],
        &[[-30, -36], [-6, -36], [-6, 12], [30, 12], [30, 36], [-30, 36]],
        &[[0, -18], [14, -34], [32, -32], [42, -14], [36, 6], [0, 40], [-36, 6], [-42, -14],
            [-32, -32], [-14, -34]],
    ];
    for index in 0..21 {
        let at = draft.grid(index, 7, 76.0, 60.0, 108.0);
        let angle = draft.between(-FRAC_PI_2, FRAC_PI_2);
        let outline = corners(OUTLINES[index as usize % OUTLINES.len()]);
        draft.add(polygon(at.x, at.y, &outline).angle(angle));
    }
    draft.add_fixed(polygon(0.0, 600.0, &corners(&[[0, 0], [0, -220], [240, 0]])));
    draft.add_fixed(polygon(800.0, 600.0, &corners(&[[0, 0], [0, -220], [-240, 0]])));
    about("Shapes", "Stars, cups, arrows and hearts: concave polygons tumble and hook together.")
        .walls(true)
}

/// Whole numbers keep an outline short enough to read.
#[inline(never)]
fn corners(points: &[[i16; 2]]) -> Vec<Vec2> {
    points.iter().map(|&[x, y]| Vec2::new(x.into(), y.into())).collect()
}
