//! Bodies and joints for the fuzzer, whose numbers are now and then extreme.

use crate::random::Random;
use korokoro::{BodyDef, JointDef, Vec2};

/// Mostly an ordinary number up to `size`, and now and then an extreme one.
pub fn number(random: &mut Random, size: f32) -> f32 {
    let extremes =
        [0.0, -0.0, -1.0, 1e-30, 1e-9, 1e-4, 1e6, 1e9, -1e9, 1e12, 3e38, f32::NAN, f32::INFINITY];
    if random.one_in(12) { random.pick(&extremes) } else { random.between(0.0, size) }
}

pub fn vector(random: &mut Random, size: f32) -> Vec2 {
    Vec2::new(number(random, size), number(random, size))
}

/// A formula of the parameters `k` and `L`, which may be live, singular or a mistake.
pub fn formula(random: &mut Random) -> String {
    #[rustfmt::skip]
    let terms = [
        "k", "L", "k*L", "1/L", "sqrt(k - 5)", "sin(k*t)", "(t > 0.1)", "-x", "-vx", "-sign(vx)", "-angle",
        "1/speed", "(a.x - x)", "b.vy", "0/0", "nothing",
    ];
    format!("={}*{:e}", random.pick(&terms), number(random, 30.0))
}

/// Any kind of number that a world can be asked for.
#[rustfmt::skip]
pub const READOUTS: &[&str] = &[
    "a.x", "b.ax", "a.kinetic", "j.force", "j.span", "energy.total", "momentum.angular", "centerOfMass.vx",
    "normal(a)", "friction(a, b)", "sum(mass*vx)", "k*t", "mean(energy.total)", "peak(normal(a))",
    "period(a.vy)", "when(t > 0.1, b.y)", "integral(j.force)",
];

pub fn shape(random: &mut Random) -> BodyDef {
    let (size, at) = (vector(random, 60.0), vector(random, 200.0));
    match random.below(11) {
        0 => BodyDef::line(at.x, at.y, size.x, size.y),
        1 => BodyDef::rect(size.x, size.y).at(at.x, at.y).fixed(random.one_in(2)),
        2 => BodyDef::polygon(
            (0..3 + random.below(4)).map(|i| Vec2::from_angle(i as f32) * number(random, 60.0)),
        )
        .at(at.x, at.y),
        3 => BodyDef::arc(size.x, number(random, 7.0), number(random, 7.0)).at(at.x, at.y),
        4 => BodyDef::path((0..1 + random.below(7)).map(|_| vector(random, 200.0)))
            .smooth(random.one_in(2))
            .closed(random.one_in(2)),
        5 | 6 => BodyDef::compound((0..random.below(5)).map(|_| part(random))).at(at.x, at.y),
        7 => part(random).at(at.x, at.y),
        _ => BodyDef::circle(size.x).at(at.x, at.y),
    }
}

/// A shape that a compound can hold, with some of the fields that a part can have.
fn part(random: &mut Random) -> BodyDef {
    let (size, at) = (vector(random, 40.0), vector(random, 50.0));
    let def = match random.below(4) {
        0 => BodyDef::circle(size.x),
        1 => BodyDef::capsule(size.x, size.y),
        2 => BodyDef::rect(size.x, size.y).round(number(random, 4.0)),
        _ => BodyDef::regular_polygon(2 + random.below(8) as u32, size.x).round(size.y / 10.0),
    };
    match random.below(6) {
        0 => def.density(number(random, 9.0)),
        1 => def.sensor(random.one_in(2)),
        2 => def.restitution(number(random, 1.2)).friction(number(random, 1.0)),
        _ => def.angle(number(random, 7.0)),
    }
    .at(at.x, at.y)
}

pub fn body_fields(mut def: BodyDef, random: &mut Random) -> BodyDef {
    for _ in 0..random.below(4) {
        let (pair, flag, word) =
            (vector(random, 300.0), random.one_in(2), random.pick(&["a", "b", "\"\n", ""]));
        def = match random.below(33) {
            0 => def.at(pair.x, pair.y),
            1 | 2 => def.velocity(pair.x, -pair.y),
            3 => def.angle(pair.x).spin(number(random, 10.0)),
            4 => def.mass(pair.x),
            5 => def.density(pair.x),
            6 | 7 => def.restitution(number(random, 1.2)),
            8 => def.friction(number(random, 1.0)).damping(number(random, 1.0)),
            9 => def.radius(number(random, 40.0)),
            10 => def.fixed(flag),
            11 => def.lock_rotation(flag),
            12 => def.sensor(flag),
            13 => def.layer(word).collides_with(&["a", "default"]),
            14 => def.name(word),
            15 => def.force(pair.x, -pair.y).torque(number(random, 1e4)),
            16 => def.gravity_scale(number(random, 3.0) - 1.0).charge(pair.x - 150.0),
            17 => def.linear_drag(pair.x).quadratic_drag(number(random, 3.0)),
            18 => def.sensor(true).fluid(number(random, 3.0), number(random, 5.0)),
            19 if flag => def.inertia(number(random, 1e6)),
            19 => def.inertia_of(random.pick(&["hoop", "disc", "sphere", "shell"])),
            20 => def.static_friction(number(random, 2.0)),
            21 => def.rolling_friction(number(random, 0.2)),
            22 => def.spin_damping(number(random, 1.0)),
            23 => def.round(number(random, 15.0)),
            24 => def.one_way(pair.x - 150.0, -pair.y),
            25 => def.surface_speed(pair.x - 150.0).visible(flag),
            26 if flag => def.sides(random.below(9) as u32),
            26 => def.start_angle(number(random, 7.0)),
            27 => def.smooth(flag),
            28 => def.formulas("force", &formula(random), &formula(random)),
            29 => def.formula("torque", &formula(random)),
            30 => def.fixed(true).formula(random.pick(&["vx", "vy", "spin"]), &formula(random)),
            31 => def.formula(random.pick(&["x", "radius", "mass", "friction"]), &formula(random)),
            _ => def.color(word).data("[null]"),
        };
    }
    def
}

pub fn joint_fields(def: JointDef, random: &mut Random) -> JointDef {
    let pair = vector(random, 50.0);
    match random.below(17) {
        0 => def.anchor_a(pair.x, pair.y),
        1 => def.anchor_b(pair.x, pair.y),
        2 => def.length(pair.x),
        3 => def.min(-pair.x).max(pair.y),
        4 => def.motor_speed(pair.x),
        5 => def.motor_speed(-pair.x).motor_force(pair.y),
        6 => def.damping(pair.x),
        7 => def.axis(pair.x, pair.y),
        8 => def.name(random.pick(&["a", "j"])),
        9 => def.break_force(number(random, 1e6)),
        10 => def.stiffness(number(random, 1e6)),
        11 => def.only(random.pick(&["push", "pull"])),
        12 => def.ratio(number(random, 4.0) - 2.0),
        13 => def.over(pair),
        14 => def.formula("length", &formula(random)),
        15 => def.formula(random.pick(&["motorSpeed", "stiffness"]), &formula(random)),
        _ => def,
    }
}
