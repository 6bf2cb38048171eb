//! Experiments from the textbook, each with a few bodies and one thing to see.

use super::draft::{Draft, about, circle, material, rect, view};
use crate::math::rotation;
use crate::{BodyDef, JointDef, Scene, View};
use glam::Vec2;

pub fn bounce(draft: &mut Draft) -> Scene {
    let balls = [("0.2", 0.2), ("0.5", 0.5), ("0.8", 0.8), ("0.9", 0.9), ("1", 1.0)];
    for (index, (label, restitution)) in balls.into_iter().enumerate() {
        let x = 120.0 + 140.0 * index as f32;
        draft.add(circle(x, 100.0, 34.0).restitution(restitution).label(label));
    }
    about(
        "Bounce",
        "Five balls, each marked with its restitution e. A bounce reaches e² of the last height.",
    )
    .walls(true)
}

pub fn projectile(draft: &mut Draft) -> Scene {
    for (index, label) in ["15°", "30°", "45°", "60°", "75°"].into_iter().enumerate() {
        let velocity = rotation((-15.0 * (index + 1) as f32).to_radians()) * 810.0;
        let shot = circle(60.0, 401.0, 18.0).velocity(velocity.x, velocity.y).label(label);
        // They pass through each other, and stop where they land.
        draft.add(shot.layer("shot").collides_with(&["default"]).lock_rotation(true).friction(5.0));
    }
    draft.add_fixed(rect(400.0, 435.0, 800.0, 30.0).friction(5.0));
    about(
        "Projectiles",
        "Five balls leave at one speed. 45° goes furthest, and angles that add up to 90° land together.",
    )
    .walls(true)
    .view(view(800.0, 450.0).show(&["trails", "grid"]))
}

pub fn collision(draft: &mut Draft) -> Scene {
    draft.add(circle(130.0, 225.0, 30.0).name("light").label("1").mass(1.0).vx(200.0));
    draft.add(circle(600.0, 225.0, 52.0).name("heavy").label("3").mass(3.0).vx(-100.0));
    about(
        "Head-on collision",
        "Balls of mass 1 and 3 meet head on. Momentum and energy are the same after as before.",
    )
    .walls(true)
    .defaults(material(1.0, 0.0))
    .gravity(0.0, 0.0)
    .view(view(800.0, 450.0).show(&["velocity"]))
}

/// A ramp, and the point `height` above its upper end.
pub fn ramp(y: f32, angle: f32, height: f32) -> (BodyDef, Vec2) {
    let start = Vec2::new(340.0, y) + rotation(angle).rotate(Vec2::new(-285.0, -7.0 - height));
    (rect(340.0, y, 640.0, 14.0).angle(angle), start)
}

pub fn rolling(draft: &mut Draft) -> Scene {
    for (y, name, friction) in [(190.0, "slides", 0.0), (420.0, "rolls", 0.4)] {
        let (ramp, start) = ramp(y, 0.2, 32.0);
        draft.add_fixed(ramp);
        draft.add(circle(start.x, start.y, 32.0).name(name).friction(friction));
    }
    about(
        "Rolling and sliding",
        "One disc slides without friction and the other rolls. Spin takes a third of the energy, so the roller loses.",
    )
    .walls(true)
}

pub fn friction(draft: &mut Draft) -> Scene {
    const SLOPE: f32 = 0.3;
    // √(μ tan θ) > tan θ exactly when μ > tan θ, so the box's own number decides.
    let slope = rotation(SLOPE);
    for (y, label, friction) in [(160.0, "0.1", 0.1), (305.0, "0.25", 0.25), (450.0, "0.4", 0.4)] {
        let (ramp, start) = ramp(y, SLOPE, 20.0);
        draft.add_fixed(ramp.friction(slope.y / slope.x));
        draft.add(rect(start.x, start.y, 60.0, 40.0).angle(SLOPE).friction(friction).label(label));
    }
    about(
        "Friction",
        "Three boxes, each marked with its friction. A box stays put if that is above the slope's tangent, 0.31. \
         That is also each ramp's friction, and a pair uses the geometric mean.",
    )
    .walls(true)
}

/// The point that is `length` from (`x`, `y`), `degrees` to the right of straight down.
fn swung(x: f32, y: f32, length: f32, degrees: f32) -> Vec2 {
    let swing = rotation(degrees.to_radians()) * length;
    Vec2::new(x + swing.y, y + swing.x)
}

pub fn cradle(draft: &mut Draft) -> Scene {
    for index in 0..5 {
        let x = 280.0 + 60.0 * index as f32;
        let bob = swung(x, 130.0, 300.0, if index == 0 { -45.0 } else { 0.0 });
        draft.add(circle(bob.x, bob.y, 30.0));
        draft.join(JointDef::rope().anchor_b(x, 130.0).length(300.0));
    }
    draft.add_fixed(rect(400.0, 122.0, 340.0, 16.0));
    about(
        "Newton's cradle",
        "Five balls hang on strings. One swings in, and one swings out at the far end.",
    )
    .defaults(material(1.0, 0.0))
}

pub fn pendulum(draft: &mut Draft) -> Scene {
    let bob = swung(400.0, 130.0, 340.0, 60.0);
    draft.add(circle(bob.x, bob.y, 30.0).name("bob"));
    draft.join(JointDef::rod().anchor_b(400.0, 130.0));
    draft.add_fixed(rect(400.0, 122.0, 120.0, 16.0));
    about(
        "Pendulum",
        "A bob on a rod trades height for speed and back again, and keeps its energy.",
    )
    .view(View::default().show(&["gravity", "trails", "energy"]))
}

pub fn double_pendulum(draft: &mut Draft) -> Scene {
    let elbow = swung(400.0, 270.0, 150.0, 115.0);
    let upper = draft.add(circle(elbow.x, elbow.y, 18.0).name("upper"));
    draft.join(JointDef::rod().anchor_b(400.0, 270.0));
    let tip = swung(elbow.x, elbow.y, 150.0, 150.0);
    draft.add(circle(tip.x, tip.y, 18.0).name("lower"));
    draft.join(JointDef::rod().b(upper));
    about(
        "Double pendulum",
        "One pendulum hangs from another. The smallest change at the start gives a wholly different path.",
    )
    .view(View::default().show(&["gravity", "trails"]))
}

pub fn springs(draft: &mut Draft) -> Scene {
    for (index, label) in ["1", "4", "9"].into_iter().enumerate() {
        let size = (index + 1) as f32;
        let (x, mass) = (200.0 * size, size * size);
        // Each starts 80 below the point where its spring would carry it: a stretch of mg/k.
        let y = 360.0 + mass * 980.0 / 70.0;
        draft.add(circle(x, y, 16.0 + 10.0 * size).mass(mass).label(label));
        draft.join(JointDef::spring(70.0).anchor_b(x, 70.0).length(210.0));
    }
    draft.add_fixed(rect(400.0, 62.0, 560.0, 16.0));
    about(
        "Springs",
        "Masses of 1, 4 and 9 hang on equal springs. Their periods are as 1 to 2 to 3.",
    )
}

pub fn pi_blocks(draft: &mut Draft) -> Scene {
    let block = |x, y, side, mass| rect(x, y, side, side).mass(mass).lock_rotation(true);
    draft.add(block(220.0, 315.0, 50.0, 1.0).name("light").label("1"));
    draft.add(block(480.0, 270.0, 140.0, 100.0).name("heavy").label("100").vx(-80.0));
    draft.add_fixed(rect(30.0, 225.0, 60.0, 450.0).name("wall"));
    // The floor is only for show, so that every hit is one of the 31.
    draft.add_fixed(rect(430.0, 395.0, 740.0, 110.0).collides_with(&[]));
    about(
        "Pi from two blocks",
        "One block is 100 times as heavy as the other. They make 31 impacts: the first digits of π.",
    )
    .defaults(material(1.0, 0.0))
    .gravity(0.0, 0.0)
    .view(view(800.0, 450.0).click("none").show(&[]))
}
