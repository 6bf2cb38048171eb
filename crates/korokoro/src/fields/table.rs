//! Every field of the scene format, in the order that it is written. A row reads
//!
//! ```text
//! /// The description.
//! Key "name" = default: Rule, option: value => builder, getter;
//! ```
//!
//! [`Field`] explains the rules and the options. The reader, the checks, the writer and the Rust
//! builders follow the table directly. `generate/` writes the schema, the TypeScript types and the
//! lists behind the handles and the inspector.

use super::field::{Effect::*, Field, Rule, accessors, default_value, kinds, table};
use super::{Value, range::*};
use crate::JointType::{self, *};
use crate::ShapeType::{self, *};
use crate::{BodyDef, JointDef, Scene, View};
use glam::Vec2;

/// In the order of [`crate::Model`]'s variants.
pub(crate) const MODELS: &[&str] = &["rigid", "tiny2d", "dart"];
const OVERLAYS: &[&str] = &["gravity", "velocity", "contacts", "trails", "energy", "grid"];

table! {
    SCENE for Scene {
        /// Where an editor finds the schema. It is not saved.
        Schema "$schema": Text;
        /// The version of the format.
        Version "version" = 1.0: Number(&VERSION);
        /// The scene's title.
        Title "title": Text => title, get_title;
        /// What the scene shows, for a reader who cannot see it.
        Description "description": Text => description, get_description;
        /// The rules that the world is stepped by.
        Model "model" = "rigid": Word(MODELS);
        /// The acceleration of free fall. It must be given if y points up.
        Gravity "gravity" = [0.0, 980.0]: Vector(&RATE) => gravity, get_gravity;
        /// The length of a step in seconds.
        TimeStep "timeStep" = (1.0 / 60.0): Number(&TIME_STEP);
        /// What is drawn, and how it answers the pointer.
        View "view": Record(VIEW);
        /// Thick fixed rects just outside the view.
        Walls "walls" = false: FlagOrRecord(WALLS);
        /// Fields for every body that leaves them out, walls and later additions included.
        Defaults "defaults": Record(BODY), nullable: true;
        /// A moving body whose centre leaves this box is removed.
        Bounds "bounds": Record(BOUNDS), nullable: true;
        /// Whether supported bodies at rest may stop being simulated.
        Sleep "sleep" = true: Flag => sleep, get_sleep;
        /// The seed of the `dart` model's shuffle.
        Seed "seed" = 1.0: Number(&SEED);
        /// The bodies. `defaults` may give any of their fields.
        Bodies "bodies": Records(BODY);
        /// The joints.
        Joints "joints": Records(JOINT);
    }

    VIEW for View {
        /// The lowest x.
        ViewX "x" = 0.0: Number(&COORDINATE) => x, get_x;
        /// The lowest y.
        ViewY "y" = 0.0: Number(&COORDINATE) => y, get_y;
        /// The width, which is given together with the height.
        ViewWidth "width" = 800.0: Number(&SIZE) => width, get_width;
        /// The height, which is given together with the width.
        ViewHeight "height" = 600.0: Number(&SIZE) => height, get_height;
        /// Whether y points up on the screen.
        YUp "yUp" = false: Flag => y_up, get_y_up;
        /// The name of the unit of length, for labels.
        Unit "unit": Text => unit, get_unit;
        /// What a click does to gravity: `"turn"`, `"aim"` or `"none"`.
        Click "click" = "turn": Word(&["turn", "aim", "none"]) => click, get_click;
        /// Whether bodies can be dragged.
        Drag "drag" = true: Flag => drag, get_drag;
        /// The overlays: `"gravity"`, `"velocity"`, `"contacts"`, `"trails"`, `"energy"`, `"grid"`.
        Show "show" = "gravity": Words(OVERLAYS) => show, get_show;
        /// A CSS colour.
        Background "background": Text => background, get_background;
        /// Whether the figure starts paused.
        Paused "paused" = false: Flag => paused, get_paused;
    }

    WALLS for Scene {
        /// Whether there is a wall along the top of the screen.
        Top "top": Flag;
        /// Whether there is a wall along the bottom.
        Bottom "bottom": Flag;
        /// Whether there is a wall on the left.
        Left "left": Flag;
        /// Whether there is a wall on the right.
        Right "right": Flag;
        /// The walls' bounce.
        WallRestitution "restitution": Number(&COEFFICIENT);
        /// The walls' coefficient of friction.
        WallFriction "friction": Number(&COEFFICIENT);
    }

    BOUNDS for Scene {
        /// The lowest x.
        BoundsX "x" = 0.0: Number(&COORDINATE);
        /// The lowest y.
        BoundsY "y" = 0.0: Number(&COORDINATE);
        /// The width.
        BoundsWidth "width": Number(&SIZE), required: true;
        /// The height.
        BoundsHeight "height": Number(&SIZE), required: true;
    }

    BODY for BodyDef {
        /// A name that no other body or joint in the world has.
        Name "name": Text, effect: Look => name, get_name;
        /// The kind of geometry, given here or in the scene's defaults.
        Shape "shape": Word(ShapeType::NAMES), required: true, effect: Rebuild;
        /// The x of the centre, or of the origin of a polygon's points.
        X "x" = 0.0: Number(&COORDINATE), effect: Motion => x, get_x;
        /// The y of the centre, or of the origin of a polygon's points.
        Y "y" = 0.0: Number(&COORDINATE), effect: Motion => y, get_y;
        /// A circle's radius.
        Radius "radius": Number(&SIZE), only: kinds![Circle], required: true, effect: Rebuild
            => radius, get_radius;
        /// A rectangle's width.
        Width "width": Number(&SIZE), only: kinds![Rect], required: true, effect: Rebuild
            => width, get_width;
        /// A rectangle's height.
        Height "height": Number(&SIZE), only: kinds![Rect], required: true, effect: Rebuild
            => height, get_height;
        /// The x of a line's first end.
        X1 "x1": Number(&COORDINATE), only: kinds![Line], required: true, effect: Rebuild
            => x1, get_x1;
        /// The y of a line's first end.
        Y1 "y1": Number(&COORDINATE), only: kinds![Line], required: true, effect: Rebuild
            => y1, get_y1;
        /// The x of a line's second end.
        X2 "x2": Number(&COORDINATE), only: kinds![Line], required: true, effect: Rebuild
            => x2, get_x2;
        /// The y of a line's second end.
        Y2 "y2": Number(&COORDINATE), only: kinds![Line], required: true, effect: Rebuild
            => y2, get_y2;
        /// A polygon's 3 to 256 corners, relative to x and y. The first may be repeated at the end.
        Points "points": Outline, only: kinds![Polygon], required: true, effect: Rebuild;
        /// The angle, in radians from +x toward +y.
        Angle "angle" = 0.0: Number(&FINITE), effect: Motion => angle, get_angle;
        /// The velocity of the centre of mass along x, per second.
        Vx "vx" = 0.0: Number(&FINITE), effect: Motion => vx, get_vx;
        /// The velocity of the centre of mass along y, per second.
        Vy "vy" = 0.0: Number(&FINITE), effect: Motion => vy, get_vy;
        /// The spin, in radians per second.
        Spin "spin" = 0.0: Number(&FINITE), effect: Motion => spin, get_spin;
        /// The mass, in place of a density.
        Mass "mass": Number(&POSITIVE), effect: Rebuild => mass, get_mass;
        /// Mass per unit of area, in place of a mass.
        Density "density" = 1.0: Number(&POSITIVE), effect: Rebuild => density, get_density;
        /// The bounce: 1 to lose nothing, and more for a bumper. A pair uses the larger.
        Restitution "restitution" = 0.0: Number(&COEFFICIENT) => restitution, get_restitution;
        /// The coefficient of friction. A pair uses the geometric mean.
        Friction "friction" = 0.4: Number(&COEFFICIENT) => friction, get_friction;
        /// The share of its velocity and spin that the body loses in a second, from 0 to 1.
        Damping "damping" = 0.0: Number(&SHARE) => damping, get_damping;
        /// Whether the body ignores forces. It still moves at any velocity and spin it is given.
        Fixed "fixed" = false: Flag => fixed, get_fixed;
        /// Whether the body keeps its angle.
        LockRotation "lockRotation" = false: Flag => lock_rotation, get_lock_rotation;
        /// Whether the body only reports hits and partings, and pushes nothing.
        Sensor "sensor" = false: Flag => sensor, get_sensor;
        /// The body's layer.
        Layer "layer" = "default": Text => layer, get_layer;
        /// The layers that the body collides with, which are all of them unless given.
        CollidesWith "collidesWith": Texts => collides_with, get_collides_with;
        /// Any CSS colour.
        Color "color": Text, effect: Look => color, get_color;
        /// Text to draw on the body.
        Label "label": Text, effect: Look => label, get_label;
        /// The URL of a picture to draw on the body.
        Image "image": Text, effect: Look => image, get_image;
        /// Any JSON of your own, kept and saved with the body.
        Data "data": Json, effect: Look;
    }

    JOINT for JointDef {
        /// A name that no other body or joint in the world has.
        JointName "name": Text => name, get_name;
        /// What the joint holds.
        Type "type": Word(JointType::NAMES), required: true;
        /// The first body.
        A "a": Body, required: true;
        /// The second body. Without it, `a` is joined to the world.
        B "b": Body, nullable: true;
        /// The anchor in `a`'s frame.
        AnchorA "anchorA": Vector(&COORDINATE) => anchor_a, get_anchor_a;
        /// The anchor in `b`'s frame, or in the world if there is no `b`.
        AnchorB "anchorB": Vector(&COORDINATE) => anchor_b, get_anchor_b;
        /// The length of a rod, a rope or a spring: by default, the present distance.
        Length "length": Number(&LENGTH), only: kinds![Rod, Rope, Spring] => length, get_length;
        /// A spring's force per length.
        Stiffness "stiffness": Number(&STRENGTH), only: kinds![Spring], required: true
            => stiffness, get_stiffness;
        /// A spring's force per speed.
        SpringDamping "damping" = 0.0: Number(&STRENGTH), only: kinds![Spring]
            => damping, get_damping;
        /// A slider's direction, in `a`'s frame or, if there is no `b`, the world's.
        Axis "axis" = [1.0, 0.0]: Vector(&COORDINATE), only: kinds![Slider] => axis, get_axis;
        /// The angle between the bodies that counts as zero: by default, the present one.
        ReferenceAngle "referenceAngle": Number(&FINITE), only: kinds![Hinge, Slider, Weld]
            => reference_angle, get_reference_angle;
        /// The lower limit of a hinge's angle or a slider's travel.
        Min "min": Number(&COORDINATE), only: kinds![Hinge, Slider], nullable: true => min, get_min;
        /// The upper limit of a hinge's angle or a slider's travel.
        Max "max": Number(&COORDINATE), only: kinds![Hinge, Slider], nullable: true => max, get_max;
        /// The rate at which a motor turns a hinge or moves a slider.
        MotorSpeed "motorSpeed": Number(&RATE), only: kinds![Hinge, Slider], nullable: true
            => motor_speed, get_motor_speed;
        /// The most torque or force that the motor may use.
        MotorForce "motorForce": Number(&STRENGTH), only: kinds![Hinge, Slider], nullable: true
            => motor_force, get_motor_force;
        /// Whether the two bodies still collide: by default, only on a rod, a rope or a spring.
        Collide "collide": Flag => collide, get_collide;
    }
}
