//! The bindings, run in a browser by wasm-bindgen-test.

use super::{Result, WorldCell};
use js_sys::Reflect;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_test::wasm_bindgen_test;

type Outcome = std::result::Result<(), JsValue>;

/// Two equal elastic balls that meet after 0.1 s, at x = 70.
fn head_on() -> Result<WorldCell> {
    WorldCell::from_text(
        r#"{ "gravity": [0, 0], "defaults": { "shape": "circle", "radius": 10, "mass": 2, "restitution": 1 },
             "bodies": [{ "x": 0, "y": 0, "vx": 600 }, { "x": 80, "y": 0 }] }"#,
    )
}

#[wasm_bindgen_test]
fn a_hit_crosses_as_eleven_numbers() -> Outcome {
    let cell = head_on()?;
    cell.listen(true, false);
    assert!(cell.step(0.125)?);
    let expected = [0.0, 0.0, 1.0, 70.0, 0.0, 1.0, 0.0, 1200.0, 0.1, -1.0, -1.0f64];
    let numbers = cell.events();
    assert_eq!(numbers.len(), expected.len());
    assert!(
        numbers.iter().zip(expected).all(|(a, b)| (a - b).abs() <= b.abs() * 1e-3),
        "{numbers:?}"
    );
    Ok(())
}

#[wasm_bindgen_test]
fn nothing_is_recorded_without_a_listener() -> Outcome {
    let cell = head_on()?;
    assert!(!cell.step(0.125)?);
    assert!(cell.motion(1, 3) > 599.0, "the balls never met");
    Ok(())
}

#[wasm_bindgen_test]
fn a_refusal_is_an_error_with_its_place() -> Outcome {
    let refusal = WorldCell::from_text("{\n  \"timeStep\": 16 }").err();
    let error = JsValue::from(refusal.expect("16 s is too long a step"));
    assert!(error.is_instance_of::<js_sys::Error>());
    assert_eq!(Reflect::get(&error, &"field".into())?, "timeStep");
    assert_eq!(Reflect::get(&error, &"line".into())?, 2);
    Ok(())
}

#[wasm_bindgen_test]
fn a_view_shares_the_world_across_a_restore() -> Outcome {
    let cell = head_on()?;
    let (shared, start) = (cell.share(), cell.snapshot());
    cell.step(0.5)?;
    assert_eq!(shared.borrow().time(), 0.5);
    cell.restore(&start);
    assert_eq!(shared.borrow().time(), 0.0);
    Ok(())
}
