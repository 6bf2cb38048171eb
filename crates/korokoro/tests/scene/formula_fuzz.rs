//! Random formulas: against an evaluator that shares nothing with the engine's, and broken at random.

use crate::random::Random;
use crate::seeds::for_seeds;
use crate::{FORMULAS, measure, open, reopen, run};
use korokoro::{BodyDef, JointDef, World};
use serde_json::json;

/// A formula's text, how tightly that binds, and its value.
struct Formula(String, u8, f64);

const COMPARISON: u8 = 0;
const SUM: u8 = 1;
const PRODUCT: u8 = 2;
const POWER: u8 = 3;
const ATOM: u8 = 4;

type One = fn(f64) -> f64;
type Two = fn(f64, f64) -> f64;

const ONES: [(&str, One); 14] = [
    ("sin", libm::sin),
    ("COS", libm::cos),
    ("tan", libm::tan),
    ("asin", libm::asin),
    ("acos", libm::acos),
    ("atan", libm::atan),
    ("Sqrt", f64::sqrt),
    ("abs", f64::abs),
    ("exp", libm::exp),
    ("ln", libm::log),
    ("log10", libm::log10),
    ("floor", f64::floor),
    ("round", f64::round),
    ("sign", |x| {
        if x > 0.0 {
            1.0
        } else if x < 0.0 {
            -1.0
        } else {
            x.abs()
        }
    }),
];
const TWOS: [(&str, Two); 4] = [
    ("atan2", libm::atan2),
    ("hypot", libm::hypot),
    ("min", |a, b| if a <= b { a } else { b }),
    ("max", |a, b| if a >= b { a } else { b }),
];
/// Each with how tightly it binds, and how tightly its two sides must.
const OPERATORS: [(&str, [u8; 3], Two); 13] = [
    ("+", [SUM, SUM, PRODUCT], |a, b| a + b),
    ("-", [SUM, SUM, PRODUCT], |a, b| a - b),
    ("−", [SUM, SUM, PRODUCT], |a, b| a - b),
    ("*", [PRODUCT, PRODUCT, POWER], |a, b| a * b),
    ("×", [PRODUCT, PRODUCT, POWER], |a, b| a * b),
    ("/", [PRODUCT, PRODUCT, POWER], |a, b| a / b),
    // A cube is a product, which may differ from `pow` in its last bit.
    ("^", [POWER, ATOM, POWER], |a, b| if b == 3.0 { a * a * a } else { libm::pow(a, b) }),
    ("<", [COMPARISON, SUM, SUM], |a, b| f64::from(a < b)),
    ("<=", [COMPARISON, SUM, SUM], |a, b| f64::from(a <= b)),
    (">", [COMPARISON, SUM, SUM], |a, b| f64::from(a > b)),
    (">=", [COMPARISON, SUM, SUM], |a, b| f64::from(a >= b)),
    ("=", [COMPARISON, SUM, SUM], |a, b| f64::from(a == b)),
    ("!=", [COMPARISON, SUM, SUM], |a, b| f64::from(a != b)),
];

impl Formula {
    /// Its text, in brackets only if it binds less tightly than its place needs.
    fn at(&self, tightness: u8) -> String {
        if self.1 < tightness { format!("({})", self.0) } else { self.0.clone() }
    }

    /// The value is worked out from the tree as it grows, so no text is read.
    fn random(random: &mut Random, depth: usize) -> Self {
        let (choice, space) =
            (if depth == 0 { 0 } else { random.below(12) }, random.pick(&["", " "]));
        if choice == 0 {
            let number = random.below(400) as f64 / 100.0;
            let names = [
                ("L", 1.25),
                ("β", -0.5),
                ("[c d]", 0.0),
                ("pi", std::f64::consts::PI),
                ("bob.x", 2.0),
            ];
            let (name, value) = random.pick(&names);
            return if random.one_in(2) {
                Self(name.into(), ATOM, value)
            } else {
                Self(number.to_string(), ATOM, number)
            };
        }
        let [a, b] = [(); 2].map(|()| Self::random(random, depth - 1));
        let both =
            |apply: Two| if a.2.is_nan() || b.2.is_nan() { f64::NAN } else { apply(a.2, b.2) };
        match choice {
            1 => Self(format!("-{space}{}", a.at(POWER)), POWER, -a.2),
            2 | 3 => {
                let (name, apply) = random.pick(&ONES);
                Self(format!("{name}({space}{})", a.0), ATOM, apply(a.2))
            }
            4 => {
                let (name, apply) = random.pick(&TWOS);
                Self(format!("{name}({},{space}{})", a.0, b.0), ATOM, both(apply))
            }
            5 => {
                let test = Self::random(random, depth - 1);
                let value = if test.2.is_nan() {
                    f64::NAN
                } else if test.2 == 0.0 {
                    b.2
                } else {
                    a.2
                };
                Self(format!("if({},{space}{},{})", test.0, a.0, b.0), ATOM, value)
            }
            _ => {
                let (sign, [own, left, right], apply) = random.pick(&OPERATORS);
                Self(format!("{}{space}{sign}{space}{}", a.at(left), b.at(right)), own, both(apply))
            }
        }
    }
}

fn world() -> World {
    open(json!({"parameters": {"L": 1.25, "β": -0.5, "c d": 0}, "walls": true,
        "bodies": [{"name": "bob", "shape": "circle", "radius": 1, "x": 2, "y": 5}]}))
}

#[test]
fn random_formulas_agree_with_an_independent_evaluator_to_the_bit() {
    let (world, mut finite) = (world(), 0);
    for_seeds(20_000, |seed| {
        let mut random = Random::new(seed);
        let Formula(text, _, answer) = Formula::random(&mut random, 1 + seed as usize % 5);
        if text.chars().count() <= 1000 {
            let value = measure(&world, &text);
            assert!(
                value == answer || value.is_nan() && answer.is_nan(),
                "{text} is {value}, not {answer}"
            );
            finite += usize::from(value.is_finite());
        }
    });
    assert!(finite > 10_000, "only {finite} had a value");
}

fn broken(random: &mut Random) -> String {
    const PIECES: &str = "( ) [ ] , . ^ - = < ! 1 1e 1e308 0/0 ² ° √ ー パ \0 \u{202e} 😀 \" \\ if( sum( min( normal( \
        when( mean( bob bob. t x vx speed value energy. （ ＝";
    let pieces: Vec<&str> = PIECES.split(' ').collect();
    let mut text: Vec<char> = Formula::random(random, 3).0.chars().collect();
    for _ in 0..=random.below(3) {
        let at = random.below(text.len() + 1);
        let end = text.len().min(at + random.below(3));
        let copies = if random.one_in(30) { 100 } else { 1 };
        text.splice(at..end, random.pick(&pieces).repeat(copies).chars());
    }
    text.into_iter().collect()
}

#[test]
fn a_broken_formula_is_read_or_refused_with_its_place() {
    let world = world();
    for_seeds(50_000, |seed| {
        let mut random = Random::new(seed);
        let text = broken(&mut random);
        if let Err(error) = world.measure(&text) {
            assert!(error.to_string().contains(": at character "), "{text}: {error}");
        }
    });
}

#[test]
fn any_formula_that_a_field_accepts_steps_saves_and_resets() {
    let fields = ["torque", "vx", "spin", "radius", "x", "mass", "friction"];
    let mut accepted = 0;
    for_seeds(3000, |seed| {
        let mut random = Random::new(seed);
        let mut world = World::from_json(FORMULAS).unwrap();
        let scale = random.pick(&["1", "1", "1e6", "1e30", "1e-30"]);
        let text =
            if random.one_in(4) { broken(&mut random) } else { Formula::random(&mut random, 2).0 };
        let live = random.pick(&["t", "x", "vx", "spin", "table.vy", "L"]);
        let text = format!("=({text})*{scale}").replace("[c d]", live).replace('β', live);
        let body = world.bodies().nth(random.below(4)).unwrap().id();
        let joint = world.joints().nth(random.below(2)).unwrap().id();
        let before = world.to_json();
        let outcome = match random.below(4) {
            0 => world.edit(body, &BodyDef::new().formulas("force", &text, &text)),
            1 => {
                let field = random.pick(&["length", "motorSpeed"]);
                world.edit_joint(joint, &JointDef::new().formula(field, &text))
            }
            _ => world.edit(body, &BodyDef::new().formula(random.pick(&fields), &text)),
        };
        assert!(outcome.is_ok() || world.to_json() == before, "seed {seed}: {text}");
        accepted += usize::from(outcome.is_ok());
        run(&mut world, 4);
        world.set_parameter("L", random.between(0.0, 3.0).into()).ok();
        run(&mut world, 2);
        assert!(
            world.bodies().all(|at| (at.position() + at.velocity()).is_finite()),
            "seed {seed}: {text}"
        );
        reopen(&world);
        world.reset().unwrap();
    });
    assert!(accepted > 1000, "only {accepted} were accepted");
}
