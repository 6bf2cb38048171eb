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

use super::field::{Effect::*, Field, Rule};
use super::macros::{accessors, default_value, kinds, table};
use super::{Value, range::*};
use crate::JointType::{self, *};
use crate::ShapeType::{self, *};
use crate::body::MASS_LAYOUTS;
use crate::{BodyDef, GraphDef, JointDef, PairDef, ParameterDef, Scene, SeriesDef, View};
use glam::Vec2;
use std::f64::consts::TAU;

/// In the order of [`crate::Model`]'s variants.
pub(crate) const MODELS: &[&str] = &["rigid", "tiny2d", "dart"];
const OVERLAYS: &[&str] = &[
    "gravity",
    "velocity",
    "contacts",
    "trails",
    "energy",
    "grid",
    "forces",
    "centerOfMass",
    "strobe",
];

/// The fields of a body that a compound's part may have too.
pub(crate) const PART: &[Key] = &[
    Key::Name,
    Key::Shape,
    Key::X,
    Key::Y,
    Key::Radius,
    Key::Width,
    Key::Height,
    Key::Points,
    Key::Sides,
    Key::Round,
    Key::Angle,
    Key::Density,
    Key::Restitution,
    Key::Friction,
    Key::StaticFriction,
    Key::RollingFriction,
    Key::Sensor,
    Key::Color,
];

const ONE_PARAMETER: Rule = Rule::OrRecord(&Rule::Number(&EXACT), PARAMETER);
const ONE_SERIES: Rule = Rule::OrRecord(&Rule::Readout, SERIES);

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
        /// What the experiment sets out to answer.
        Question "question": Text => question, get_question;
        /// The title, the description and the question in other languages.
        Translations "translations": Record(TRANSLATIONS);
        /// The rules that the world is stepped by.
        Model "model" = "rigid": Word(MODELS);
        /// Named numbers, which formulas use and sliders set.
        Parameters "parameters": Named(&ONE_PARAMETER);
        /// The acceleration of free fall. It must be given if y points up.
        Gravity "gravity" = [0.0, 980.0]: Vector(&RATE) => gravity, get_gravity;
        /// G. Bodies attract each other by G·m₁·m₂/r². A fixed one must give its own mass.
        Gravitation "gravitation" = 0.0: Number(&NON_NEGATIVE) => gravitation, get_gravitation;
        /// k. Charged bodies repel each other by k·q₁·q₂/r².
        Coulomb "coulomb" = 0.0: Number(&NON_NEGATIVE) => coulomb, get_coulomb;
        /// A uniform electric field E, which gives a charge q a force of q·E.
        Electric "electric": Vector(&FINITE), nullable: true => electric, get_electric;
        /// A uniform magnetic field B, which gives a charge q a force of q·B·(vy, −vx).
        Magnetic "magnetic": Number(&FINITE), nullable: true => magnetic, get_magnetic;
        /// The velocity of the air that bodies are dragged by.
        Wind "wind" = [0.0, 0.0]: Vector(&RATE) => wind, get_wind;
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
        /// What pairs of bodies use between them, in place of the mixing rules.
        Pairs "pairs": Records(PAIR);
        /// The numbers that a panel shows.
        Values "values": Several(&ONE_SERIES);
        /// The graphs that a panel shows.
        Graphs "graphs": Records(GRAPH);
    }

    PARAMETER for ParameterDef {
        /// The number, or a formula of other parameters.
        ParameterValue "value": Number(&EXACT), required: true;
        /// The least that it can be.
        ParameterMin "min": Number(&EXACT);
        /// The most that it can be.
        ParameterMax "max": Number(&EXACT);
        /// How far a slider moves it at a time.
        ParameterStep "step": Number(&STRIDE);
        /// What a slider calls it.
        ParameterLabel "label": OrRecord(&Rule::Text, LANGUAGES) => label, get_label;
        /// The name of its unit.
        ParameterUnit "unit": Text => unit, get_unit;
    }

    SERIES for SeriesDef {
        /// The formula that is read.
        Of "of": Readout, required: true;
        /// What it is called.
        SeriesLabel "label": OrRecord(&Rule::Text, LANGUAGES) => label, get_label;
        /// The name of its unit.
        SeriesUnit "unit": Text => unit, get_unit;
        /// How many significant digits a value shows.
        Digits "digits": Number(&DIGITS) => digits, get_digits;
        /// Whether it is a prediction, which a graph draws dashed and lets the reader hide.
        Theory "theory" = false: Flag => theory, get_theory;
        /// Any CSS colour.
        SeriesColor "color": Text => color, get_color;
    }

    GRAPH for GraphDef {
        /// `"line"`, or `"histogram"` for how a formula is spread over the moving bodies.
        GraphType "type" = "line": Word(&["line", "histogram"]) => kind, get_kind;
        /// The graph's title.
        GraphLabel "label": OrRecord(&Rule::Text, LANGUAGES) => label, get_label;
        /// What runs across: by default, the time.
        GraphX "x": OrRecord(&Rule::Readout, SERIES);
        /// What is plotted.
        GraphY "y": Several(&ONE_SERIES);
        /// The left end. One that is left out follows the data.
        XMin "xMin": Number(&FINITE) => x_min, get_x_min;
        /// The right end.
        XMax "xMax": Number(&FINITE) => x_max, get_x_max;
        /// The bottom.
        YMin "yMin": Number(&FINITE) => y_min, get_y_min;
        /// The top.
        YMax "yMax": Number(&FINITE) => y_max, get_y_max;
        /// How many bars a histogram has.
        Bins "bins": Number(&BINS) => bins, get_bins;
    }

    LANGUAGES for Scene {
        /// The text in English.
        English "en": Text;
        /// The text in Japanese.
        Japanese "ja": Text;
    }

    TRANSLATIONS for Scene {
        /// For a reader of English.
        InEnglish "en": Record(WORDING);
        /// For a reader of Japanese.
        InJapanese "ja": Record(WORDING);
    }

    WORDING for Scene {
        /// In place of the scene's title.
        TranslatedTitle "title": Text;
        /// In place of its description.
        TranslatedDescription "description": Text;
        /// In place of its question.
        TranslatedQuestion "question": Text;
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
        /// The overlays: `"gravity"`, `"velocity"`, `"contacts"`, `"trails"`, `"energy"`, `"grid"`,
        /// `"forces"`, `"centerOfMass"`, `"strobe"`.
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
        /// The walls' coefficient of static friction.
        WallStaticFriction "staticFriction": Number(&COEFFICIENT);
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
        /// The x of the centre, or of the origin of its points or parts.
        X "x" = 0.0: Number(&COORDINATE), effect: Motion => x, get_x;
        /// The y of the centre, or of the origin of its points or parts.
        Y "y" = 0.0: Number(&COORDINATE), effect: Motion => y, get_y;
        /// The radius of a circle or an arc, or of a regular polygon's corners.
        Radius "radius": Number(&SIZE), only: kinds![Circle, Polygon, Arc], required: true,
            except: kinds![Polygon], effect: Rebuild => radius, get_radius;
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
        /// A polygon's 3 to 256 corners, or a path's 2 to 100,000 points, relative to x and y.
        Points "points": Points, only: kinds![Polygon, Path], required: true,
            except: kinds![Polygon], effect: Rebuild;
        /// With `radius`, in place of `points`: a regular polygon whose first corner is on +x.
        Sides "sides": Number(&SIDES), only: kinds![Polygon], effect: Rebuild;
        /// The radius of the corners, which are cut from within the outline.
        Round "round" = 0.0: Number(&LENGTH), only: kinds![Rect, Polygon], effect: Rebuild
            => round, get_round;
        /// The angle at which an arc starts.
        From "from" = 0.0: Number(&FACTOR), only: kinds![Arc], effect: Rebuild
            => start_angle, get_start_angle;
        /// The angle that an arc goes up to.
        To "to" = TAU: Number(&FACTOR), only: kinds![Arc], effect: Rebuild
            => end_angle, get_end_angle;
        /// Whether a path is a curve through its points, with no corner.
        Smooth "smooth" = false: Flag, only: kinds![Path], effect: Rebuild => smooth, get_smooth;
        /// Whether a path goes on from its last point to its first.
        Closed "closed" = false: Flag, only: kinds![Path], effect: Rebuild => closed, get_closed;
        /// A compound's 1 to 256 circles, rects and polygons, placed in its frame.
        Parts "parts": Records(PART), only: kinds![Compound], required: true, effect: Rebuild;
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
        /// The moment of inertia, or for a circle `"hoop"`, `"disc"`, `"sphere"` or `"shell"`.
        Inertia "inertia": NumberOrWord(&POSITIVE, MASS_LAYOUTS), nullable: true, effect: Rebuild
            => inertia, get_inertia;
        /// The bounce: 1 to lose nothing, and more for a bumper. A pair uses the larger.
        Restitution "restitution" = 0.0: Number(&COEFFICIENT) => restitution, get_restitution;
        /// The coefficient of friction. A pair uses the geometric mean.
        Friction "friction" = 0.4: Number(&COEFFICIENT) => friction, get_friction;
        /// The coefficient of friction until the surfaces slip: by default, `friction`.
        StaticFriction "staticFriction": Number(&COEFFICIENT), nullable: true
            => static_friction, get_static_friction;
        /// A torque of up to this × radius × normal force resists rolling. A pair uses the larger.
        RollingFriction "rollingFriction" = 0.0: Number(&COEFFICIENT), only: kinds![Circle]
            => rolling_friction, get_rolling_friction;
        /// The share of its velocity and spin that the body loses in a second, from 0 to 1.
        Damping "damping" = 0.0: Number(&SHARE) => damping, get_damping;
        /// The same as `damping`, which is its default, for spin alone.
        SpinDamping "spinDamping": Number(&SHARE), nullable: true => spin_damping, get_spin_damping;
        /// b in a drag of −(b + c·|u|)·u, where u is the body's velocity through the wind.
        LinearDrag "linearDrag" = 0.0: Number(&NON_NEGATIVE) => linear_drag, get_linear_drag;
        /// c in a drag of −(b + c·|u|)·u, where u is the body's velocity through the wind.
        QuadraticDrag "quadraticDrag" = 0.0: Number(&NON_NEGATIVE)
            => quadratic_drag, get_quadratic_drag;
        /// A lasting force at the centre of mass, in the world's frame.
        Force "force": Vector(&FINITE), nullable: true => force, get_force;
        /// A lasting torque, from +x toward +y.
        Torque "torque": Number(&FINITE), nullable: true => torque, get_torque;
        /// The body's share of the scene's gravity.
        GravityScale "gravityScale" = 1.0: Number(&FACTOR) => gravity_scale, get_gravity_scale;
        /// The electric charge.
        Charge "charge" = 0.0: Number(&FINITE) => charge, get_charge;
        /// Fills a sensor with a fluid, which buoys up the bodies in it.
        Fluid "fluid": Record(FLUID), nullable: true;
        /// Whether the body ignores forces. It still moves at any velocity and spin it is given.
        Fixed "fixed" = false: Flag => fixed, get_fixed;
        /// Whether the body keeps its angle.
        LockRotation "lockRotation" = false: Flag => lock_rotation, get_lock_rotation;
        /// Whether the body only reports hits and partings, and pushes nothing.
        Sensor "sensor" = false: Flag => sensor, get_sensor;
        /// In its frame: it stops only bodies that come from the side that this points to.
        OneWay "oneWay": Vector(&COORDINATE), nullable: true => one_way, get_one_way;
        /// The speed at which its outline runs, as a belt does, in the direction of growing angle.
        SurfaceSpeed "surfaceSpeed" = 0.0: Number(&RATE) => surface_speed, get_surface_speed;
        /// The body's layer.
        Layer "layer" = "default": Text => layer, get_layer;
        /// The layers that the body collides with, which are all of them unless given.
        CollidesWith "collidesWith": Texts => collides_with, get_collides_with;
        /// Whether the body is drawn. It acts all the same.
        Visible "visible" = true: Flag, effect: Look => visible, get_visible;
        /// Any CSS colour.
        Color "color": Text, effect: Look => color, get_color;
        /// Text to draw on the body.
        Label "label": Text, effect: Look => label, get_label;
        /// The URL of a picture to draw on the body.
        Image "image": Text, effect: Look => image, get_image;
        /// Any JSON of your own, kept and saved with the body.
        Data "data": Json, effect: Look;
    }

    FLUID for BodyDef {
        /// Mass per unit of area.
        FluidDensity "density": Number(&NON_NEGATIVE), required: true;
        /// Per second: a body is held back by this × the displaced mass × its velocity.
        FluidDrag "drag" = 0.0: Number(&NON_NEGATIVE);
    }

    PAIR for PairDef {
        /// One of the bodies.
        PairA "a": Body, required: true;
        /// The other body.
        PairB "b": Body, required: true;
        /// The coefficient of friction between them.
        PairFriction "friction": Number(&COEFFICIENT), nullable: true => friction, get_friction;
        /// The coefficient of friction between them, until they slip.
        PairStaticFriction "staticFriction": Number(&COEFFICIENT), nullable: true
            => static_friction, get_static_friction;
        /// The bounce between them.
        PairRestitution "restitution": Number(&COEFFICIENT), nullable: true
            => restitution, get_restitution;
        /// Whether their first hit is dead, and welds them together.
        Stick "stick" = false: Flag => stick, get_stick;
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
        /// The pulleys that a rope runs over, from `a` to `b`: points of the world, or circles.
        Over "over": List(&Rule::Pulley), only: kinds![Rope], nullable: true;
        /// For each pulley, 1 if the rope turns from +x toward +y round it, and otherwise −1.
        Wrap "wrap": List(&Rule::Number(&SIGN)), only: kinds![Rope], nullable: true;
        /// A spring's force per length. A hinge or a slider is sprung toward its reference pose.
        Stiffness "stiffness" = 0.0: Number(&NON_NEGATIVE), only: kinds![Spring, Hinge, Slider],
            required: true, except: kinds![Hinge, Slider] => stiffness, get_stiffness;
        /// The force per speed of a spring or a slider, or a hinge's torque per spin.
        SpringDamping "damping" = 0.0: Number(&NON_NEGATIVE), only: kinds![Spring, Hinge, Slider]
            => damping, get_damping;
        /// `"push"` for a spring that cannot pull, or `"pull"` for one that cannot push.
        Only "only": Word(&["push", "pull"]), only: kinds![Spring], nullable: true => only, get_only;
        /// A gear keeps `b.spin = −ratio × a.spin`. By default it is a's radius over b's.
        Ratio "ratio": Number(&FACTOR), only: kinds![Gear] => ratio, get_ratio;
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
        MotorForce "motorForce": Number(&NON_NEGATIVE), only: kinds![Hinge, Slider], nullable: true
            => motor_force, get_motor_force;
        /// The force beyond which the joint breaks, and is removed.
        BreakForce "breakForce": Number(&NON_NEGATIVE), nullable: true => break_force, get_break_force;
        /// Whether the two bodies still collide: by default, only on a rod, a rope or a spring.
        Collide "collide": Flag => collide, get_collide;
    }
}
