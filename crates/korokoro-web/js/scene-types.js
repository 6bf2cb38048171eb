// The scene format as types.
// Made from crates/korokoro/src/fields/table.rs; change that, and not this.

/** @typedef {Readonly<{x: number, y: number}>} Vector A vector as the API returns it. */
/** @typedef {`=${string}`} Formula */
/** @typedef {number | Formula} Numeric What may stand in a number's place. */
/**
 * @template [N=number]
 * @typedef {readonly N[] | Readonly<{x: N, y: N}>} VectorLike
 */
/** @typedef {"rigid" | "tiny2d" | "dart"} Model */
/** @typedef {"gravity" | "velocity" | "contacts" | "trails" | "energy" | "grid" | "forces" | "centerOfMass" | "strobe"} Overlay */

/**
 * What a body of any shape may have.
 * @template [N=number]
 * @typedef {object} BodyOptions
 * @property {string | null} [name] A name that no other body or joint in the world has.
 * @property {N} [round] The radius of the corners, which are cut from within the outline. The default is 0.
 * @property {N} [angle] The angle, in radians from +x toward +y. The default is 0.
 * @property {N} [vx] The velocity of the centre of mass along x, per second. The default is 0.
 * @property {N} [vy] The velocity of the centre of mass along y, per second. The default is 0.
 * @property {N} [spin] The spin, in radians per second. The default is 0.
 * @property {N} [mass] The mass, in place of a density.
 * @property {N} [density] Mass per unit of area, in place of a mass. The default is 1.
 * @property {N | "hoop" | "disc" | "sphere" | "shell" | null} [inertia] The moment of inertia, or for a circle `"hoop"`, `"disc"`, `"sphere"` or `"shell"`.
 * @property {N} [restitution] The bounce: 1 to lose nothing, and more for a bumper. A pair uses the larger. The default is 0.
 * @property {N} [friction] The coefficient of friction. A pair uses the geometric mean. The default is 0.4.
 * @property {N | null} [staticFriction] The coefficient of friction until the surfaces slip: by default, `friction`.
 * @property {N} [rollingFriction] A torque of up to this × radius × normal force resists rolling. A pair uses the larger. The default is 0.
 * @property {N} [damping] The share of its velocity and spin that the body loses in a second, from 0 to 1. The default is 0.
 * @property {N | null} [spinDamping] The same as `damping`, which is its default, for spin alone.
 * @property {N} [linearDrag] b in a drag of −(b + c·|u|)·u, where u is the body's velocity through the wind. The default is 0.
 * @property {N} [quadraticDrag] c in a drag of −(b + c·|u|)·u, where u is the body's velocity through the wind. The default is 0.
 * @property {VectorLike<N> | null} [force] A lasting force at the centre of mass, in the world's frame.
 * @property {N | null} [torque] A lasting torque, from +x toward +y.
 * @property {N} [gravityScale] The body's share of the scene's gravity. The default is 1.
 * @property {N} [charge] The electric charge. The default is 0.
 * @property {Fluid<N> | null} [fluid] Fills a sensor with a fluid, which buoys up the bodies in it.
 * @property {boolean} [fixed] Whether the body ignores forces. It still moves at any velocity and spin it is given. The default is false.
 * @property {boolean} [lockRotation] Whether the body keeps its angle. The default is false.
 * @property {boolean} [sensor] Whether the body only reports hits and partings, and pushes nothing. The default is false.
 * @property {VectorLike<N> | null} [oneWay] In its frame: it stops only bodies that come from the side that this points to.
 * @property {N} [surfaceSpeed] The speed at which its outline runs, as a belt does, in the direction of growing angle. The default is 0.
 * @property {string | null} [layer] The body's layer. The default is "default".
 * @property {readonly string[] | null} [collidesWith] The layers that the body collides with, which are all of them unless given.
 * @property {boolean} [visible] Whether the body is drawn. It acts all the same. The default is true.
 * @property {string | null} [color] Any CSS colour.
 * @property {string | null} [label] Text to draw on the body.
 * @property {string | null} [image] The URL of a picture to draw on the body.
 * @property {any} [data] Any JSON of your own, kept and saved with the body.
 */

/**
 * @template [N=number]
 * @typedef {{shape: "circle", x: N, y: N, radius: N}} CircleGeometry
 */
/**
 * @template [N=number]
 * @typedef {{shape: "rect", x: N, y: N, width: N, height: N}} RectGeometry
 */
/**
 * @template [N=number]
 * @typedef {{shape: "line", x1: N, y1: N, x2: N, y2: N}} LineGeometry
 */
/**
 * @template [N=number]
 * @typedef {{shape: "polygon", x: N, y: N, points: readonly VectorLike<N>[]} | {shape: "polygon", x: N, y: N, radius: N, sides: N}} PolygonGeometry
 */
/**
 * @template [N=number]
 * @typedef {{shape: "arc", x: N, y: N, radius: N, from?: N, to?: N}} ArcGeometry
 */
/**
 * @template [N=number]
 * @typedef {{shape: "path", x?: N, y?: N, points: readonly VectorLike<N>[], smooth?: boolean, closed?: boolean}} PathGeometry
 */
/**
 * @template [N=number]
 * @typedef {{shape: "compound", x: N, y: N, parts: readonly PartSpec<N>[]}} CompoundGeometry
 */
/**
 * @template [N=number]
 * @typedef {CircleGeometry<N> | RectGeometry<N> | LineGeometry<N> | PolygonGeometry<N> | ArcGeometry<N> | PathGeometry<N> | CompoundGeometry<N>} BodyGeometry
 */
/**
 * @template [N=number]
 * @typedef {BodyGeometry<N> & BodyOptions<N>} BodySpec
 */

/**
 * One part of a compound, in the body's frame.
 * @template [N=number]
 * @typedef {object} PartSpec
 * @property {string | null} [name] A name that no other body or joint in the world has.
 * @property {"circle" | "rect" | "polygon"} shape The kind of geometry, given here or in the scene's defaults.
 * @property {N} [x] The x of the centre, or of the origin of its points or parts. The default is 0.
 * @property {N} [y] The y of the centre, or of the origin of its points or parts. The default is 0.
 * @property {N} [radius] The radius of a circle or an arc, or of a regular polygon's corners.
 * @property {N} [width] A rectangle's width.
 * @property {N} [height] A rectangle's height.
 * @property {readonly VectorLike<N>[]} [points] A polygon's 3 to 256 corners, or a path's 2 to 100,000 points, relative to x and y.
 * @property {N} [sides] With `radius`, in place of `points`: a regular polygon whose first corner is on +x.
 * @property {N} [round] The radius of the corners, which are cut from within the outline. The default is 0.
 * @property {N} [angle] The angle, in radians from +x toward +y. The default is 0.
 * @property {N} [density] Mass per unit of area, in place of a mass. The default is 1.
 * @property {N} [restitution] The bounce: 1 to lose nothing, and more for a bumper. A pair uses the larger. The default is 0.
 * @property {N} [friction] The coefficient of friction. A pair uses the geometric mean. The default is 0.4.
 * @property {N | null} [staticFriction] The coefficient of friction until the surfaces slip: by default, `friction`.
 * @property {N} [rollingFriction] A torque of up to this × radius × normal force resists rolling. A pair uses the larger. The default is 0.
 * @property {boolean} [sensor] Whether the body only reports hits and partings, and pushes nothing. The default is false.
 * @property {string | null} [color] Any CSS colour.
 */

/**
 * What fills a sensor.
 * @template [N=number]
 * @typedef {object} Fluid
 * @property {N} density Mass per unit of area.
 * @property {N} [drag] Per second: a body is held back by this × the displaced mass × its velocity. The default is 0.
 */

/**
 * @template [End=string | number] What names a body: in a scene, its name or its index.
 * @template [N=number]
 * @typedef {object} JointSpec
 * @property {string | null} [name] A name that no other body or joint in the world has.
 * @property {"rod" | "rope" | "spring" | "hinge" | "slider" | "weld" | "gear"} type What the joint holds.
 * @property {End} a The first body.
 * @property {End | null} [b] The second body. Without it, `a` is joined to the world.
 * @property {VectorLike<N>} [anchorA] The anchor in `a`'s frame.
 * @property {VectorLike<N>} [anchorB] The anchor in `b`'s frame, or in the world if there is no `b`.
 * @property {N} [length] The length of a rod, a rope or a spring: by default, the present distance.
 * @property {readonly (End | VectorLike<N>)[] | null} [over] The pulleys that a rope runs over, from `a` to `b`: points of the world, or circles.
 * @property {readonly N[] | null} [wrap] For each pulley, 1 if the rope turns from +x toward +y round it, and otherwise −1.
 * @property {N} [stiffness] A spring's force per length. A hinge or a slider is sprung toward its reference pose. The default is 0.
 * @property {N} [damping] The force per speed of a spring or a slider, or a hinge's torque per spin. The default is 0.
 * @property {"push" | "pull" | null} [only] `"push"` for a spring that cannot pull, or `"pull"` for one that cannot push.
 * @property {N} [ratio] A gear keeps `b.spin = −ratio × a.spin`. By default it is a's radius over b's.
 * @property {VectorLike<N>} [axis] A slider's direction, in `a`'s frame or, if there is no `b`, the world's. The default is [1,0].
 * @property {N} [referenceAngle] The angle between the bodies that counts as zero: by default, the present one.
 * @property {N | null} [min] The lower limit of a hinge's angle or a slider's travel.
 * @property {N | null} [max] The upper limit of a hinge's angle or a slider's travel.
 * @property {N | null} [motorSpeed] The rate at which a motor turns a hinge or moves a slider.
 * @property {N | null} [motorForce] The most torque or force that the motor may use.
 * @property {N | null} [breakForce] The force beyond which the joint breaks, and is removed.
 * @property {boolean} [collide] Whether the two bodies still collide: by default, only on a rod, a rope or a spring.
 */

/**
 * @template [End=string | number] What names a body: in a scene, its name or its index.
 * @template [N=number]
 * @typedef {object} PairSpec
 * @property {End} a One of the bodies.
 * @property {End} b The other body.
 * @property {N | null} [friction] The coefficient of friction between them.
 * @property {N | null} [staticFriction] The coefficient of friction between them, until they slip.
 * @property {N | null} [restitution] The bounce between them.
 * @property {boolean} [stick] Whether their first hit is dead, and welds them together. The default is false.
 */

/**
 * What is drawn, and how a view of it starts.
 * @template [N=number]
 * @typedef {object} SceneView
 * @property {N} [x] The lowest x. The default is 0.
 * @property {N} [y] The lowest y. The default is 0.
 * @property {N} [width] The width, which is given together with the height. The default is 800.
 * @property {N} [height] The height, which is given together with the width. The default is 600.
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
 * @template [N=number]
 * @typedef {object} Walls
 * @property {boolean} [top] Whether there is a wall along the top of the screen.
 * @property {boolean} [bottom] Whether there is a wall along the bottom.
 * @property {boolean} [left] Whether there is a wall on the left.
 * @property {boolean} [right] Whether there is a wall on the right.
 * @property {N} [restitution] The walls' bounce.
 * @property {N} [friction] The walls' coefficient of friction.
 * @property {N} [staticFriction] The walls' coefficient of static friction.
 */

/**
 * A box, from its lowest corner.
 * @template [N=number]
 * @typedef {object} Area
 * @property {N} [x] The lowest x. The default is 0.
 * @property {N} [y] The lowest y. The default is 0.
 * @property {N} width The width.
 * @property {N} height The height.
 */

/**
 * A named number, with what a slider needs.
 * @template [N=number]
 * @typedef {object} ParameterSpec
 * @property {N} value The number, or a formula of other parameters.
 * @property {N} [min] The least that it can be.
 * @property {N} [max] The most that it can be.
 * @property {N} [step] How far a slider moves it at a time.
 * @property {string | Translations} [label] What a slider calls it.
 * @property {string | null} [unit] The name of its unit.
 */

/**
 * A formula that is shown as a number, or as a line of a graph.
 * @template [N=number]
 * @typedef {object} Series
 * @property {string} of The formula that is read.
 * @property {string | Translations} [label] What it is called.
 * @property {string | null} [unit] The name of its unit.
 * @property {N} [digits] How many significant digits a value shows.
 * @property {boolean} [theory] Whether it is a prediction, which a graph draws dashed and lets the reader hide. The default is false.
 * @property {string | null} [color] Any CSS colour.
 */

/**
 * A graph.
 * @template [N=number]
 * @typedef {object} Graph
 * @property {"line" | "histogram"} [type] `"line"`, or `"histogram"` for how a formula is spread over the moving bodies. The default is "line".
 * @property {string | Translations} [label] The graph's title.
 * @property {string | Series<N>} [x] What runs across: by default, the time.
 * @property {string | Series<N> | readonly (string | Series<N>)[]} [y] What is plotted.
 * @property {N} [xMin] The left end. One that is left out follows the data.
 * @property {N} [xMax] The right end.
 * @property {N} [yMin] The bottom.
 * @property {N} [yMax] The top.
 * @property {N} [bins] How many bars a histogram has.
 */

/**
 * Text in two languages.
 * @typedef {object} Translations
 * @property {string | null} [en] The text in English.
 * @property {string | null} [ja] The text in Japanese.
 */

/**
 * A scene's words in one language.
 * @typedef {object} Wording
 * @property {string | null} [title] In place of the scene's title.
 * @property {string | null} [description] In place of its description.
 * @property {string | null} [question] In place of its question.
 */

/**
 * A scene's words, by language.
 * @typedef {object} SceneTranslations
 * @property {Wording} [en] For a reader of English.
 * @property {Wording} [ja] For a reader of Japanese.
 */

/**
 * A description of a world.
 * @template [N=number]
 * @typedef {object} Scene
 * @property {string} [$schema] Where an editor finds the schema. It is not saved.
 * @property {N} [version] The version of the format. The default is 1.
 * @property {string} [title] The scene's title.
 * @property {string} [description] What the scene shows, for a reader who cannot see it.
 * @property {string} [question] What the experiment sets out to answer.
 * @property {SceneTranslations} [translations] The title, the description and the question in other languages.
 * @property {Model} [model] The rules that the world is stepped by. The default is "rigid".
 * @property {Readonly<Record<string, N | ParameterSpec<N>>>} [parameters] Named numbers, which formulas use and sliders set.
 * @property {VectorLike<N>} [gravity] The acceleration of free fall. It must be given if y points up. The default is [0,980].
 * @property {N} [gravitation] G. Bodies attract each other by G·m₁·m₂/r². A fixed one must give its own mass. The default is 0.
 * @property {N} [coulomb] k. Charged bodies repel each other by k·q₁·q₂/r². The default is 0.
 * @property {VectorLike<N>} [electric] A uniform electric field E, which gives a charge q a force of q·E.
 * @property {N} [magnetic] A uniform magnetic field B, which gives a charge q a force of q·B·(vy, −vx).
 * @property {VectorLike<N>} [wind] The velocity of the air that bodies are dragged by. The default is [0,0].
 * @property {N} [timeStep] The length of a step in seconds. The default is 0.016666666666666666.
 * @property {SceneView<N>} [view] What is drawn, and how it answers the pointer.
 * @property {boolean | Walls<N>} [walls] Thick fixed rects just outside the view. The default is false.
 * @property {Partial<BodySpec<N>>} [defaults] Fields for every body that leaves them out, walls and later additions included.
 * @property {Area<N>} [bounds] A moving body whose centre leaves this box is removed.
 * @property {boolean} [sleep] Whether supported bodies at rest may stop being simulated. The default is true.
 * @property {N} [seed] The seed of the `dart` model's shuffle. The default is 1.
 * @property {readonly Partial<BodySpec<N>>[]} [bodies] The bodies. `defaults` may give any of their fields.
 * @property {readonly JointSpec<string | number, N>[]} [joints] The joints.
 * @property {readonly PairSpec<string | number, N>[]} [pairs] What pairs of bodies use between them, in place of the mixing rules.
 * @property {string | Series<N> | readonly (string | Series<N>)[]} [values] The numbers that a panel shows.
 * @property {readonly Graph<N>[]} [graphs] The graphs that a panel shows.
 */

export {};
