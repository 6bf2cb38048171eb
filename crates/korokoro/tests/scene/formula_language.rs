//! The grammar and the functions, as people type them, and the messages for their mistakes.

use crate::{close, measure, open, refused};
use korokoro::{ErrorKind, World};
use serde_json::json;
use std::f64::consts::{E, PI};

fn world() -> World {
    open(
        json!({"gravity": [0, 10], "parameters": {"x": 3, "L": 2, "長さ": 5, "θ": 0.5, "パワー": 7, "my k": 9},
        "bodies": [
            {"name": "bob", "shape": "circle", "radius": 1, "mass": 2, "x": 4, "vx": 3, "vy": 4, "force": [1, 2]},
            {"name": "left cart", "shape": "rect", "width": 2, "height": 1, "mass": 6, "y": 8, "vx": -1},
            {"name": "L", "shape": "circle", "radius": 1, "x": 50, "fixed": true},
            {"name": "wind", "shape": "circle", "radius": 1, "x": 60, "fixed": true}],
        "joints": [{"name": "ひも", "type": "rope", "a": "bob", "anchorB": [0, 3], "length": 6}]}),
    )
}

#[track_caller]
fn check(cases: &[(&str, f64)]) {
    let world = world();
    for &(formula, answer) in cases {
        let value = measure(&world, formula);
        assert!(
            (value - answer).abs() <= 1e-14 * answer.abs(),
            "{formula} is {value}, not {answer}"
        );
    }
}

#[test]
fn operators_bind_as_they_do_in_mathematics() {
    check(&[
        ("1 + 2*3", 7.0),
        ("=(1 + 2)*3", 9.0),
        ("8 - 3 - 2", 3.0),
        ("8/4/2", 1.0),
        ("-x^2", -9.0),
        ("(-x)^2", 9.0),
        ("2^3^2", 512.0),
        ("2^-1", 0.5),
        ("2*-x", -6.0),
        ("--x", 3.0),
        ("+x", 3.0),
        ("1 + 1 < 3", 1.0),
        ("x <= 3", 1.0),
        ("x >= 4", 0.0),
        ("x > 3", 0.0),
        ("x = 3", 1.0),
        ("x == 3", 1.0),
        ("x != 3", 0.0),
        ("x <> 2", 1.0),
        (".5 + 5. + 007", 12.5),
        ("1e3 + 2E-1", 1000.2),
    ]);
}

#[test]
fn every_function_gives_its_value() {
    check(&[
        ("sin(30*deg)", 0.5),
        ("cos(pi)", -1.0),
        ("tan(pi/4)", 1.0),
        ("asin(1)", PI / 2.0),
        ("acos(-1)", PI),
        ("atan(1)", PI / 4.0),
        ("atan2(1, -1)", 0.75 * PI),
        ("sqrt(16)", 4.0),
        ("abs(-2)", 2.0),
        ("exp(1)", E),
        ("ln(exp(2))", 2.0),
        ("log10(1000)", 3.0),
        ("min(3, 1, 2)", 1.0),
        ("max(1, 3, 2)", 3.0),
        ("hypot(3, 4, 12)", 13.0),
        ("floor(-1.5)", -2.0),
        ("round(2.5)", 3.0),
        ("round(-2.5)", -3.0),
        ("sign(-4) + 10*sign(0) + 100*sign(0.1)", 99.0),
        ("if(x > 2, 10, 20)", 10.0),
        ("if(0, 10, 20)", 20.0),
        ("if(1, 5, 0/0) + if(0, sqrt(-1), 6)", 11.0),
    ]);
}

#[test]
fn whatever_is_made_of_an_undefined_number_is_undefined() {
    let world = world();
    for formula in
        ["0/0 < 1", "min(0/0, 1)", "max(1, 0/0)", "if(0/0, 1, 2)", "(0/0)^0", "sign(ln(-1))"]
    {
        assert!(measure(&world, formula).is_nan(), "{formula}");
    }
}

#[test]
fn formulas_work_as_people_type_them() {
    check(&[
        ("  =  2 *\tL\n", 4.0),
        ("SIN(0) + Sqrt(4) + If(1, 1, 0)", 3.0),
        ("sqrt (4)", 2.0),
        ("＝（１．５＋Ｌ）＊２", 7.0),
        ("ＭＡＸ（１，　２）", 2.0),
        ("ｂｏｂ．ｖｘ", 3.0),
        ("3 × 4 − 6 ÷ 2", 9.0),
        ("2·π", 2.0 * PI),
        ("5ー2", 3.0),
        ("パワー－1", 6.0),
        ("x²+L³", 17.0),
        ("sin(30°)", 0.5),
        ("√(9)", 3.0),
        ("x**2", 9.0),
        ("(x ≤ 3) + (x ≥ 4) + (x ≠ 1)", 2.0),
        ("2\u{a0}+\u{a0}1", 3.0),
        ("max(1,5)", 5.0),
    ]);
}

#[test]
fn names_may_be_in_any_script_or_in_brackets() {
    check(&[("長さ*θ", 2.5), ("[my k]", 9.0), ("[left cart].vx", -1.0), ("ひも.length", 6.0)]);
}

#[test]
fn a_name_before_a_dot_is_first_a_body_and_a_bare_one_first_a_parameter() {
    check(&[("L", 2.0), ("L.x", 50.0), ("wind.x", 60.0), ("sum(x)", 6.0), ("sum(y)", 8.0)]);
    let world = open(json!({"parameters": {"pi": 3, "t": 4, "sin": 5}}));
    assert_eq!(measure(&world, "pi + t + sin + sin(0)"), 12.0);
}

#[test]
fn a_readout_may_use_any_number_that_can_be_read() {
    check(&[
        ("bob.speed", 5.0),
        ("bob.kinetic", 25.0),
        ("bob.radius", 1.0),
        ("bob.force.y", 2.0),
        ("bob.torque", 0.0),
        ("[left cart].width", 2.0),
        ("ひも.span", 5.0),
        ("ひも.anchorB.y", 3.0),
        ("energy.kinetic", 28.0),
        ("momentum.x", 0.0),
        ("momentum.y", 8.0),
        ("centerOfMass.vy", 1.0),
        ("centerOfMass.mass", 8.0),
        ("gravity.y", 10.0),
        ("timeStep*60", 1.0),
        ("sum(1)", 2.0),
        ("sum(mass*(y - centerOfMass.y)^2)", 96.0),
        ("sum(mass/sum(mass))", 1.0),
    ]);
    close(measure(&world(), "energy.total"), world().energy().total, 0.0);
}

#[test]
fn a_mistake_is_refused_with_its_place_its_cause_and_a_way_out() {
    let world = world();
    for (formula, parts) in [
        ("2x", &["character 2", "operator is missing", "2*x"][..]),
        ("2 (x)", &["character 3", "write *"]),
        ("L(1 + 2)", &["to multiply"]),
        ("1,5*x", &["character 2", "decimal comma"]),
        ("sqrt(1,5)", &["decimal comma"]),
        ("(1，5)", &["decimal comma"]),
        ("1 +", &["character 4", "ends too soon"]),
        ("", &["ends too soon"]),
        ("(1 + 2", &["character 1", "never closed"]),
        ("1 + 2)", &["character 6", "closes nothing"]),
        ("[left cart.x", &["never closed"]),
        ("1 < x < 5", &["chained"]),
        ("5 % 2", &["\"%\""]),
        ("1e999", &["too large"]),
        ("l", &["unknown name \"l\"", "did you mean \"L\""]),
        ("sinn(1)", &["unknown function", "\"sin\""]),
        ("log(1)", &["ln, or log10"]),
        ("sin", &["it is a function"]),
        ("e^2", &["exp(x)"]),
        ("atan2(1)", &["two arguments"]),
        ("if(1, 2)", &["three arguments"]),
        ("vx", &["name its body"]),
        ("1 + bbo.x", &["character 5", "\"bbo\"", "\"bob\""]),
        ("bob.sped", &["\"speed\""]),
        ("bob.force", &["is a vector"]),
        ("bob.", &["must follow the dot"]),
        ("energy.totl", &["\"total\""]),
        ("normal(ひも)", &["no body has it"]),
        ("normal(1)", &["names of one or two bodies"]),
        ("mean(bob.x)", &["scene's values"]),
    ] {
        refused(world.measure(formula), parts);
        assert_eq!(world.measure(formula).unwrap_err().field(), "formula");
    }
}

#[test]
fn a_formula_may_have_1000_characters_and_64_levels() {
    let world = world();
    let nested = |open: &str, depth| format!("{}1{}", open.repeat(depth), ")".repeat(depth));
    assert_eq!(measure(&world, &format!("10{}", "＋1".repeat(499))), 509.0);
    assert_eq!(measure(&world, &nested("1+(", 64)), 65.0);
    assert_eq!(measure(&world, &nested("1+1*1^abs(", 64)), 2.0);
    for formula in
        [format!("1{}", "+1".repeat(500)), nested("(", 65), nested("abs(", 65), "-".repeat(999)]
    {
        assert_eq!(world.measure(&formula).unwrap_err().kind(), ErrorKind::Limit);
    }
    // Each sum is worked out once, or this would take 2⁶⁴ rounds.
    assert_eq!(measure(&world, &nested("sum(", 64)), 2f64.powi(64));
}
