//! Getters, direct setters, kinds of error and iterators.

use crate::{EVERY_FIELD, refused, run, weightless};
use korokoro::{
    BodyDef, Error, ErrorKind, JointDef, JointType, Model, Scene, ShapeType, Vec2, View, World,
};

#[test]
fn a_definition_gives_back_what_it_was_given_and_nothing_else() {
    let body = BodyDef::rect(2.0, 3.0).at(4.0, 5.0).fixed(true).color("red").data("[1, 2,]");
    assert_eq!(body.get_shape(), Some(ShapeType::Rect));
    assert_eq!(
        (body.get_width(), body.get_y(), body.get_fixed()),
        (Some(2.0), Some(5.0), Some(true))
    );
    assert_eq!((body.get_color(), body.get_data()), (Some("red"), Some("[1,2]")));
    assert_eq!((body.get_radius(), body.get_friction(), body.get_layer()), (None, None, None));
    assert_eq!((BodyDef::new().get_shape(), body.get_points()), (None, None));

    let corners = [Vec2::ZERO, Vec2::X, Vec2::Y];
    let wedge = BodyDef::polygon(corners).collides_with(&["a", "b"]);
    assert_eq!(wedge.get_points(), Some(&corners[..]));
    assert!(wedge.get_collides_with().unwrap().eq(["a", "b"]));

    let joint = JointDef::slider().a("cart").b(2).axis(0.0, 1.0).motor_speed(3.0);
    assert_eq!((joint.get_type(), joint.get_axis()), (Some(JointType::Slider), Some(Vec2::Y)));
    assert_eq!((joint.get_motor_speed(), joint.get_min()), (Some(3.0), None));
    let (a, b) = (joint.get_a().unwrap(), joint.get_b().unwrap());
    assert_eq!((a.name(), a.index(), a.id(), b.index()), (Some("cart"), None, None, Some(2)));
    assert_eq!(JointDef::from_json(r#"{"b": null}"#).unwrap().get_b(), None);
}

#[test]
fn a_scene_gives_back_its_settings() {
    let view = View::new(1.0, 2.0, 8.0, 6.0).click("AIM").show(&["grid"]);
    let defaults = BodyDef::new().friction(0.1);
    let scene = Scene::new().title("A").model(Model::Dart).gravity(0.0, 5.0).time_step(0.01);
    let scene =
        scene.view(view.clone()).defaults(defaults.clone()).bounds(1.0, 2.0, 3.0, 4.0).seed(7);
    assert_eq!((scene.get_title(), scene.get_model()), (Some("A"), Some(Model::Dart)));
    assert_eq!((scene.get_gravity(), scene.get_time_step()), (Some(Vec2::Y * 5.0), Some(0.01)));
    assert_eq!((scene.get_view(), scene.get_defaults()), (Some(view.clone()), Some(defaults)));
    assert_eq!(scene.get_bounds(), Some((Vec2::new(1.0, 2.0), Vec2::new(3.0, 4.0))));
    assert_eq!((scene.get_seed(), scene.get_sleep(), scene.get_walls()), (Some(7), None, None));
    assert_eq!((view.get_click(), view.get_x()), (Some("aim"), Some(1.0)));
    assert!(view.get_show().unwrap().eq(["grid"]));
    assert_eq!(Scene::from_json(r#"{"walls": {"top": false}}"#).unwrap().get_walls(), Some(true));
}

#[test]
fn a_scene_made_of_another_scenes_parts_is_the_same() {
    let scene = Scene::from_json(EVERY_FIELD).unwrap();
    let mut copy = Scene::new().defaults(scene.get_defaults().unwrap());
    copy.extend(scene.bodies());
    copy.extend(scene.joints());
    let (world, copied) = (World::new(&scene).unwrap(), World::new(&copy).unwrap());
    assert_eq!(
        (scene.bodies().len(), scene.joints().len()),
        (world.body_count(), world.joint_count())
    );
    assert!(world.joint_count() > 0 && world.to_scene().joints().eq(copied.to_scene().joints()));
    assert_eq!(copied.hash(), world.hash());
}

#[test]
fn the_direct_setters_move_a_body_and_queries_see_it_at_once() -> Result<(), Error> {
    let mut world = weightless();
    let id = world.add(&BodyDef::rect(4.0, 2.0).fixed(true))?;
    world.step();
    world.set_pose(id, Vec2::new(10.0, 20.0), 0.5)?;
    assert!(world.poses().eq([[10.0, 20.0, 0.5]]));
    world.set_position(id, Vec2::new(100.0, 0.0))?;
    world.set_angle(id, 0.0)?;
    assert_eq!(world.bodies_at(Vec2::new(101.5, 0.9))?, [id]);
    world.set_velocity(id, Vec2::new(0.0, 8.0))?;
    world.set_spin(id, 2.0)?;
    world.step_by(1.0 / 64.0)?;
    assert!(world.poses().eq([[100.0, 0.125, 1.0 / 32.0]]));
    Ok(())
}

#[test]
fn setting_a_velocity_wakes_a_sleeper() -> Result<(), Error> {
    let mut world = World::new(&Scene::new().walls(true))?;
    let id = world.add(&BodyDef::rect(40.0, 40.0).at(400.0, 580.0))?;
    run(&mut world, 300);
    assert!(world.body(id)?.is_asleep());
    world.set_velocity(id, Vec2::new(0.0, -300.0))?;
    world.step();
    assert!(world.body(id)?.position().y < 578.0);
    Ok(())
}

#[test]
fn a_refused_setter_changes_nothing() {
    let mut world = World::new(&Scene::new().model(Model::Tiny2d)).unwrap();
    let id = world.add(&BodyDef::rect(4.0, 2.0).fixed(true)).unwrap();
    let before = world.to_json();
    refused(world.set_position(id, Vec2::new(1.0, f32::NAN)), &["y is NaN"]);
    refused(world.set_velocity(id, Vec2::new(1.0, f32::INFINITY)), &["vy is Infinity"]);
    refused(world.set_pose(id, Vec2::ONE, 1.0), &["a turned rect", "tiny2d"]);
    refused(world.set_spin(id, 1.0), &["a turned rect"]);
    assert_eq!(world.to_json(), before);
}

#[test]
fn each_refusal_of_a_scene_has_its_kind() {
    use ErrorKind::*;
    let ball = r#""defaults": {"shape": "circle", "radius": 1}"#;
    for (fields, kind) in [
        (r#""title" "a""#, Syntax),
        (r#""sleep": true, "sleep": true"#, Syntax),
        ("\"title\": \"\u{FFFD}\u{FFFD}\"", Encoding),
        (r#""fluids": [], "version": 2"#, NewerVersion),
        (r#""version": 0"#, InvalidValue),
        (r#""gravitee": [0, 0]"#, UnknownField),
        (r#""bodies": [{"width": 1}]"#, UnknownField),
        (r#""bodies": [{"shape": "rect"}]"#, MissingField),
        (r#""bodies": [{"friction": -1}]"#, InvalidValue),
        (r#""bodies": [{"fixed": 1}]"#, InvalidValue),
        (r#""bodies": [{"mass": 1, "density": 1}]"#, Conflict),
        (r#""bodies": [{"name": "a"}, {"name": "a"}]"#, DuplicateName),
        (r#""joints": [{"type": "rod", "a": "nobody"}]"#, UnknownBody),
        (r#""model": "dart", "walls": true"#, Unsupported),
        (&format!(r#""bodies": [{{"data": {}}}]"#, "[".repeat(200)), Limit),
    ] {
        let error = World::from_json(&format!("{{{ball}, {fields}}}")).expect_err(fields);
        assert_eq!(error.kind(), kind, "{error}");
    }
}

#[test]
fn each_refusal_of_a_call_has_its_kind() {
    let mut world = weightless();
    let id = world.add(&BodyDef::circle(1.0)).unwrap();
    let joint = world.join(&JointDef::hinge().a(id)).unwrap();
    let kind = |result: Result<(), Error>| result.unwrap_err().kind();
    assert_eq!(kind(world.edit_joint(joint, &JointDef::weld())), ErrorKind::ReadOnly);
    assert_eq!(
        kind(world.edit_joint(joint, &JointDef::new().min(1.0).max(0.0))),
        ErrorKind::Conflict
    );
    assert_eq!(kind(world.restore(&weightless().snapshot())), ErrorKind::ForeignSnapshot);
    world.remove(id);
    assert_eq!(kind(world.set_spin(id, 1.0)), ErrorKind::Removed);
}

#[test]
fn a_body_lists_the_joints_that_it_still_has() -> Result<(), Error> {
    let mut world = weightless();
    let [a, b] = [0.0, 5.0].map(|x| world.add(&BodyDef::circle(1.0).at(x, 0.0)).unwrap());
    let joints = [JointDef::rod().a(a).b(b), JointDef::hinge().a(a), JointDef::rope().a(b).b(a)];
    let [rod, hinge, rope] = joints.map(|joint| world.join(&joint).unwrap());
    assert!(world.joints_on(a)?.map(|joint| joint.id()).eq([rope, hinge, rod]));
    world.remove_joint(rope);
    assert!(world.joints_on(b)?.map(|joint| joint.id()).eq([rod]));
    world.remove(b);
    assert!(world.joints_on(b).is_err());
    Ok(())
}

#[test]
fn the_contacts_of_a_resting_box_carry_its_weight() -> Result<(), Error> {
    let mut world = World::new(&Scene::new().walls(true).sleep(false))?;
    world.add(&BodyDef::rect(40.0, 40.0).at(400.0, 580.0).mass(3.0))?;
    run(&mut world, 60);
    assert_eq!(world.iter_contacts().len(), 2);
    let impulse: f32 = world.iter_contacts().map(|contact| contact.impulse).sum();
    crate::close(impulse, 3.0 * 980.0 / 60.0, 0.05);
    Ok(())
}
