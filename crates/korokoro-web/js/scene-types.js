// The scene format as types.
// Made from crates/korokoro/src/fields/table.rs; change that, and not this.

/** @typedef {Readonly<{x: number, y: number}>} Vector A vector as the API returns it. */
/** @typedef {readonly number[] | Vector} VectorLike `[x, y]` or `{x, y}`. */
/** @typedef {"rigid" | "tiny2d" | "dart"} Model */
/** @typedef {"gravity" | "velocity" | "contacts" | "trails" | "energy" | "grid" | "forces" | "centerOfMass" | "strobe"} Overlay */

/**
 * What a body of any shape may have.
 * @typedef {object} BodyOptions
 * @property {string | null} [name] A name that no other body or joint in the world has.
 * @property {number} [round] The radius of the corners, which are cut from within the outline. The default is 0.
 * @property {number} [angle] The angle, in radians from +x toward +y. The default is 0.
 * @property {number} [vx] The velocity of the centre of mass along x, per second. The default is 0.
 * @property {number} [vy] The velocity of the centre of mass along y, per second. The default is 0.
 * @property {number} [spin] The spin, in radians per second. The default is 0.
 * @property {number} [mass] The mass, in place of a density.
 * @property {number} [density] Mass per unit of area, in place of a mass. The default is 1.
 * @property {number | "hoop" | "disc" | "sphere" | "shell" | null} [inertia] The moment of inertia, or for a circle `"hoop"`, `"disc"`, `"sphere"` or `"shell"`.
 * @property {number} [restitution] The bounce: 1 to lose nothing, and more for a bumper. A pair uses the larger. The default is 0.
 * @property {number} [friction] The coefficient of friction. A pair uses the geometric mean. The default is 0.4.
 * @property {number | null} [staticFriction] The coefficient of friction until the surfaces slip: by default, `friction`.
 * @property {number} [rollingFriction] A torque of up to this × radius × normal force resists rolling. A pair uses the larger. The default is 0.
 * @property {number} [damping] The share of its velocity and spin that the body loses in a second, from 0 to 1. The default is 0.
 * @property {number | null} [spinDamping] The same as `damping`, which is its default, for spin alone.
 * @property {number} [linearDrag] b in a drag of −(b + c·|u|)·u, where u is the body's velocity through the wind. The default is 0.
 * @property {number} [quadraticDrag] c in a drag of −(b + c·|u|)·u, where u is the body's velocity through the wind. The default is 0.
 * @property {VectorLike | null} [force] A lasting force at the centre of mass, in the world's frame.
 * @property {number | null} [torque] A lasting torque, from +x toward +y.
 * @property {number} [gravityScale] The body's share of the scene's gravity. The default is 1.
 * @property {number} [charge] The electric charge. The default is 0.
 * @property {Fluid | null} [fluid] Fills a sensor with a fluid, which buoys up the bodies in it.
 * @property {boolean} [fixed] Whether the body ignores forces. It still moves at any velocity and spin it is given. The default is false.
 * @property {boolean} [lockRotation] Whether the body keeps its angle. The default is false.
 * @property {boolean} [sensor] Whether the body only reports hits and partings, and pushes nothing. The default is false.
 * @property {VectorLike | null} [oneWay] In its frame: it stops only bodies that come from the side that this points to.
 * @property {number} [surfaceSpeed] The speed at which its outline runs, as a belt does, in the direction of growing angle. The default is 0.
 * @property {string | null} [layer] The body's layer. The default is "default".
 * @property {readonly string[] | null} [collidesWith] The layers that the body collides with, which are all of them unless given.
 * @property {boolean} [visible] Whether the body is drawn. It acts all the same. The default is true.
 * @property {string | null} [color] Any CSS colour.
 * @property {string | null} [label] Text to draw on the body.
 * @property {string | null} [image] The URL of a picture to draw on the body.
 * @property {any} [data] Any JSON of your own, kept and saved with the body.
 */

/** @typedef {{shape: "circle", x: number, y: number, radius: number}} CircleGeometry */
/** @typedef {{shape: "rect", x: number, y: number, width: number, height: number}} RectGeometry */
/** @typedef {{shape: "line", x1: number, y1: number, x2: number, y2: number}} LineGeometry */
/** @typedef {{shape: "polygon", x: number, y: number, points: readonly VectorLike[]} | {shape: "polygon", x: number, y: number, radius: number, sides: number}} PolygonGeometry */
/** @typedef {{shape: "arc", x: number, y: number, radius: number, from?: number, to?: number}} ArcGeometry */
/** @typedef {{shape: "path", x?: number, y?: number, points: readonly VectorLike[], smooth?: boolean, closed?: boolean}} PathGeometry */
/** @typedef {{shape: "compound", x: number, y: number, parts: readonly PartSpec[]}} CompoundGeometry */
/** @typedef {CircleGeometry | RectGeometry | LineGeometry | PolygonGeometry | ArcGeometry | PathGeometry | CompoundGeometry} BodyGeometry */
/** @typedef {BodyGeometry & BodyOptions} BodySpec */

/**
 * One part of a compound, in the body's frame.
 * @typedef {object} PartSpec
 * @property {string | null} [name] A name that no other body or joint in the world has.
 * @property {"circle" | "rect" | "polygon"} shape The kind of geometry, given here or in the scene's defaults.
 * @property {number} [x] The x of the centre, or of the origin of its points or parts. The default is 0.
 * @property {number} [y] The y of the centre, or of the origin of its points or parts. The default is 0.
 * @property {number} [radius] The radius of a circle or an arc, or of a regular polygon's corners.
 * @property {number} [width] A rectangle's width.
 * @property {number} [height] A rectangle's height.
 * @property {readonly VectorLike[]} [points] A polygon's 3 to 256 corners, or a path's 2 to 100,000 points, relative to x and y.
 * @property {number} [sides] With `radius`, in place of `points`: a regular polygon whose first corner is on +x.
 * @property {number} [round] The radius of the corners, which are cut from within the outline. The default is 0.
 * @property {number} [angle] The angle, in radians from +x toward +y. The default is 0.
 * @property {number} [density] Mass per unit of area, in place of a mass. The default is 1.
 * @property {number} [restitution] The bounce: 1 to lose nothing, and more for a bumper. A pair uses the larger. The default is 0.
 * @property {number} [friction] The coefficient of friction. A pair uses the geometric mean. The default is 0.4.
 * @property {number | null} [staticFriction] The coefficient of friction until the surfaces slip: by default, `friction`.
 * @property {number} [rollingFriction] A torque of up to this × radius × normal force resists rolling. A pair uses the larger. The default is 0.
 * @property {boolean} [sensor] Whether the body only reports hits and partings, and pushes nothing. The default is false.
 * @property {string | null} [color] Any CSS colour.
 */

/**
 * What fills a sensor.
 * @typedef {object} Fluid
 * @property {number} density Mass per unit of area.
 * @property {number} [drag] Per second: a body is held back by this × the displaced mass × its velocity. The default is 0.
 */

/**
 * @template [End=string | number] What names a body: in a scene, its name or its index.
 * @typedef {object} JointSpec
 * @property {string | null} [name] A name that no other body or joint in the world has.
 * @property {"rod" | "rope" | "spring" | "hinge" | "slider" | "weld" | "gear"} type What the joint holds.
 * @property {End} a The first body.
 * @property {End | null} [b] The second body. Without it, `a` is joined to the world.
 * @property {VectorLike} [anchorA] The anchor in `a`'s frame.
 * @property {VectorLike} [anchorB] The anchor in `b`'s frame, or in the world if there is no `b`.
 * @property {number} [length] The length of a rod, a rope or a spring: by default, the present distance.
 * @property {readonly (End | VectorLike)[] | null} [over] The pulleys that a rope runs over, from `a` to `b`: points of the world, or circles.
 * @property {readonly number[] | null} [wrap] For each pulley, 1 if the rope turns from +x toward +y round it, and otherwise −1.
 * @property {number} [stiffness] A spring's force per length. A hinge or a slider is sprung toward its reference pose. The default is 0.
 * @property {number} [damping] The force per speed of a spring or a slider, or a hinge's torque per spin. The default is 0.
 * @property {"push" | "pull" | null} [only] `"push"` for a spring that cannot pull, or `"pull"` for one that cannot push.
 * @property {number} [ratio] A gear keeps `b.spin = −ratio × a.spin`. By default it is a's radius over b's.
 * @property {VectorLike} [axis] A slider's direction, in `a`'s frame or, if there is no `b`, the world's. The default is [1,0].
 * @property {number} [referenceAngle] The angle between the bodies that counts as zero: by default, the present one.
 * @property {number | null} [min] The lower limit of a hinge's angle or a slider's travel.
 * @property {number | null} [max] The upper limit of a hinge's angle or a slider's travel.
 * @property {number | null} [motorSpeed] The rate at which a motor turns a hinge or moves a slider.
 * @property {number | null} [motorForce] The most torque or force that the motor may use.
 * @property {number | null} [breakForce] The force beyond which the joint breaks, and is removed.
 * @property {boolean} [collide] Whether the two bodies still collide: by default, only on a rod, a rope or a spring.
 */

/**
 * @template [End=string | number] What names a body: in a scene, its name or its index.
 * @typedef {object} PairSpec
 * @property {End} a One of the bodies.
 * @property {End} b The other body.
 * @property {number | null} [friction] The coefficient of friction between them.
 * @property {number | null} [staticFriction] The coefficient of friction between them, until they slip.
 * @property {number | null} [restitution] The bounce between them.
 * @property {boolean} [stick] Whether their first hit is dead, and welds them together. The default is false.
 */

/**
 * What is drawn, and how a view of it starts.
 * @typedef {object} SceneView
 * @property {number} [x] The lowest x. The default is 0.
 * @property {number} [y] The lowest y. The default is 0.
 * @property {number} [width] The width, which is given together with the height. The default is 800.
 * @property {number} [height] The height, which is given together with the width. The default is 600.
 * @property {boolean} [yUp] Whether y points up on the screen. The default is false.
 * @property {string | null} [unit] The name of the unit of length, for labels.
 * @property {"turn" | "aim" | "none"} [click] What a click does to gravity: `"turn"`, `"aim"` or `"none"`. The default is "turn".
 * @property {boolean} [drag] Whether bodies can be dragged. The default is true.
 * @property {readonly Overlay[]} [show] The overlays: `"gravity"`, `"velocity"`, `"contacts"`, `"trails"`, `"energy"`, `"grid"`, `"forces"`, `"centerOfMass"`, `"strobe"`. The default is ["gravity"].
 * @property {string | null} [background] A CSS colour.
 * @property {boolean} [paused] Whether the figure starts paused. The default is false.
 */

/**
 * Which walls there are, and their material.
 * @typedef {object} Walls
 * @property {boolean} [top] Whether there is a wall along the top of the screen.
 * @property {boolean} [bottom] Whether there is a wall along the bottom.
 * @property {boolean} [left] Whether there is a wall on the left.
 * @property {boolean} [right] Whether there is a wall on the right.
 * @property {number} [restitution] The walls' bounce.
 * @property {number} [friction] The walls' coefficient of friction.
 * @property {number} [staticFriction] The walls' coefficient of static friction.
 */

/**
 * A box, from its lowest corner.
 * @typedef {object} Area
 * @property {number} [x] The lowest x. The default is 0.
 * @property {number} [y] The lowest y. The default is 0.
 * @property {number} width The width.
 * @property {number} height The height.
 */

/**
 * A description of a world.
 * @typedef {object} Scene
 * @property {string} [$schema] Where an editor finds the schema. It is not saved.
 * @property {number} [version] The version of the format. The default is 1.
 * @property {string} [title] The scene's title.
 * @property {string} [description] What the scene shows, for a reader who cannot see it.
 * @property {Model} [model] The rules that the world is stepped by. The default is "rigid".
 * @property {VectorLike} [gravity] The acceleration of free fall. It must be given if y points up. The default is [0,980].
 * @property {number} [gravitation] G. Bodies attract each other by G·m₁·m₂/r². A fixed one must give its own mass. The default is 0.
 * @property {number} [coulomb] k. Charged bodies repel each other by k·q₁·q₂/r². The default is 0.
 * @property {VectorLike} [electric] A uniform electric field E, which gives a charge q a force of q·E.
 * @property {number} [magnetic] A uniform magnetic field B, which gives a charge q a force of q·B·(vy, −vx).
 * @property {VectorLike} [wind] The velocity of the air that bodies are dragged by. The default is [0,0].
 * @property {number} [timeStep] The length of a step in seconds. The default is 0.016666666666666666.
 * @property {SceneView} [view] What is drawn, and how it answers the pointer.
 * @property {boolean | Walls} [walls] Thick fixed rects just outside the view. The default is false.
 * @property {Partial<BodySpec>} [defaults] Fields for every body that leaves them out, walls and later additions included.
 * @property {Area} [bounds] A moving body whose centre leaves this box is removed.
 * @property {boolean} [sleep] Whether supported bodies at rest may stop being simulated. The default is true.
 * @property {number} [seed] The seed of the `dart` model's shuffle. The default is 1.
 * @property {readonly Partial<BodySpec>[]} [bodies] The bodies. `defaults` may give any of their fields.
 * @property {readonly JointSpec[]} [joints] The joints.
 * @property {readonly PairSpec[]} [pairs] What pairs of bodies use between them, in place of the mixing rules.
 */

export {};
