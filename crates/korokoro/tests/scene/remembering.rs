//! A scene's values and graphs, and the functions that remember.

use crate::{close, id, measure, open, refused, run};
use korokoro::{Usage, World};
use serde_json::json;

const VALUES: [&str; 5] =
    ["integral(a.x)", "mean(a.x)", "peak(-a.x)", "when(a.x > 1.01, t)", "period(sin(k*t))"];

fn world() -> World {
    open(json!({"gravity": [0, 0], "parameters": {"k": 20}, "values": VALUES,
        "bodies": [{"name": "a", "shape": "circle", "radius": 1, "x": -1, "vx": 4},
            {"name": "b", "shape": "circle", "radius": 1, "y": 9, "vx": 3}]}))
}

fn values(world: &World) -> [String; 5] {
    VALUES.map(|value| format!("{:.3}", measure(world, value)))
}

fn read(world: &mut World, readout: usize, arguments: &[f64]) -> Vec<f64> {
    let mut values = Vec::new();
    world.read_readout(readout, arguments, &mut |value| values.push(value));
    values
}

#[test]
fn they_are_undefined_at_first_rewind_with_the_world_and_start_afresh_at_a_reset() {
    let mut world = world();
    let first = values(&world);
    assert_eq!(first, ["0.000", "NaN", "1.000", "NaN", "NaN"]);
    run(&mut world, 15);
    let (early, snapshot) = (values(&world), world.snapshot());
    assert_eq!(early[..4], ["-0.125", "-0.500", "1.000", "NaN"]);
    for _ in 0..2 {
        run(&mut world, 45);
        assert_eq!(values(&world)[..3], ["1.000"; 3]);
        close(measure(&world, VALUES[3]), 0.5025, 1e-6);
        close(measure(&world, VALUES[4]), std::f64::consts::TAU / 20.0, 1e-4);
        world.restore(&snapshot).unwrap();
        assert_eq!(values(&world), early);
    }
    world.reset().unwrap();
    assert_eq!(values(&world), first);
}

#[test]
fn when_waits_for_its_condition_to_turn_true_and_then_keeps_its_value() {
    let formula = "when(cos(6*t) > 0, t)";
    let mut world = open(json!({"values": [formula]}));
    run(&mut world, 300);
    close(measure(&world, formula), std::f64::consts::PI / 4.0, 1e-9);
}

#[test]
fn what_was_remembered_of_a_removed_body_stands() {
    let mut world = world();
    run(&mut world, 60);
    let before = values(&world);
    world.remove(id(&world, "a"));
    run(&mut world, 60);
    assert_eq!(values(&world)[..4], before[..4]);
}

#[test]
fn an_added_readout_remembers_from_then_on() {
    let mut world = world();
    let start = world.snapshot();
    run(&mut world, 60);
    let readout = world.add_readout("integral(b.vx)", Usage::Readout).unwrap();
    run(&mut world, 60);
    close(read(&mut world, readout, &[])[0], 3.0, 1e-6);
    world.restore(&start).unwrap();
    run(&mut world, 30);
    close(read(&mut world, readout, &[])[0], 1.5, 1e-6);
    world.remove_readout(readout);
    refused(world.measure("integral(b.vx)"), &["nothing is remembered"]);
}

#[test]
fn a_histogram_reads_each_moving_body_and_its_theory_each_value() {
    let mut world = world();
    let speeds = world.add_readout("speed", Usage::EachBody).unwrap();
    let theory = world.add_readout("value*sum(speed)", Usage::Curve).unwrap();
    assert_eq!(read(&mut world, speeds, &[]), [4.0, 3.0]);
    assert_eq!(read(&mut world, theory, &[1.0, 2.0]), [7.0, 14.0]);
}

#[test]
fn a_mistake_in_a_value_or_a_graph_is_refused_with_its_field() {
    for (scene, parts) in [
        (json!({"values": ["t", "bob.x"]}), &["values[1]", "\"bob\""][..]),
        (json!({"values": [{"label": "x"}]}), &["values[0].of", "missing"]),
        (json!({"values": [{"of": "t", "digits": 0}]}), &["values[0].digits"]),
        (json!({"graphs": [{"x": "t"}]}), &["graphs[0].y", "missing"]),
        (json!({"graphs": [{"y": [{"of": "2t"}]}]}), &["graphs[0].y[0].of", "2*t"]),
        (json!({"graphs": [{"y": "t", "yMin": 1, "yMax": 1}]}), &["graphs[0].yMin"]),
        (json!({"graphs": [{"y": "speed"}]}), &["name its body"]),
        (json!({"graphs": [{"type": "histogram", "y": "value"}]}), &["unknown name \"value\""]),
    ] {
        refused(World::from_json(&scene.to_string()), parts);
    }
}
