// The properties of handles. JSDoc cannot say that a vector is written in two forms but read in one.
// Made from crates/korokoro/src/fields/table.rs; change that, and not this.

import type { Body } from "./handles.js";
import type {
  BodyGeometry,
  Fluid,
  JointSpec,
  Numeric,
  PartSpec,
  Vector,
  VectorLike,
} from "./scene-types.js";

/** Geometry that a shape lacks reads as undefined. Assign undefined to take an optional field away. */
export interface BodyFields {
  /** A name that no other body or joint in the world has. */
  name: string | undefined;
  /** The kind of geometry, given here or in the scene's defaults. */
  readonly shape: BodyGeometry["shape"];
  /** The x of the centre, or of the origin of its points or parts. */
  get x(): number;
  set x(value: Numeric);
  /** The y of the centre, or of the origin of its points or parts. */
  get y(): number;
  set y(value: Numeric);
  /** The radius of a circle or an arc, or of a regular polygon's corners. */
  get radius(): number;
  set radius(value: Numeric);
  /** A rectangle's width. */
  get width(): number;
  set width(value: Numeric);
  /** A rectangle's height. */
  get height(): number;
  set height(value: Numeric);
  /** The x of a line's first end. */
  get x1(): number;
  set x1(value: Numeric);
  /** The y of a line's first end. */
  get y1(): number;
  set y1(value: Numeric);
  /** The x of a line's second end. */
  get x2(): number;
  set x2(value: Numeric);
  /** The y of a line's second end. */
  get y2(): number;
  set y2(value: Numeric);
  /** A polygon's 3 to 256 corners, or a path's 2 to 100,000 points, relative to x and y. */
  get points(): readonly Vector[];
  set points(value: readonly VectorLike<Numeric>[]);
  /** With `radius`, in place of `points`: a regular polygon whose first corner is on +x. */
  get sides(): number;
  set sides(value: Numeric);
  /** The radius of the corners, which are cut from within the outline. */
  get round(): number;
  set round(value: Numeric);
  /** The angle at which an arc starts. */
  get from(): number;
  set from(value: Numeric);
  /** The angle that an arc goes up to. */
  get to(): number;
  set to(value: Numeric);
  /** Whether a path is a curve through its points, with no corner. */
  smooth: boolean;
  /** Whether a path goes on from its last point to its first. */
  closed: boolean;
  /** A compound's 1 to 256 circles, rects and polygons, placed in its frame. */
  get parts(): readonly Readonly<Omit<PartSpec, "points"> & { points?: readonly Vector[] }>[];
  set parts(value: readonly PartSpec<Numeric>[]);
  /** The angle, in radians from +x toward +y. */
  get angle(): number;
  set angle(value: Numeric);
  /** The velocity of the centre of mass along x, per second. */
  get vx(): number;
  set vx(value: Numeric);
  /** The velocity of the centre of mass along y, per second. */
  get vy(): number;
  set vy(value: Numeric);
  /** The spin, in radians per second. */
  get spin(): number;
  set spin(value: Numeric);
  /** The mass, in place of a density. */
  get mass(): number;
  set mass(value: Numeric);
  /** Mass per unit of area, in place of a mass. */
  get density(): number;
  set density(value: Numeric);
  /** The moment of inertia, or for a circle `"hoop"`, `"disc"`, `"sphere"` or `"shell"`. */
  get inertia(): number;
  set inertia(value: Numeric | "hoop" | "disc" | "sphere" | "shell" | undefined);
  /** The bounce: 1 to lose nothing, and more for a bumper. A pair uses the larger. */
  get restitution(): number;
  set restitution(value: Numeric);
  /** The coefficient of friction. A pair uses the geometric mean. */
  get friction(): number;
  set friction(value: Numeric);
  /** The coefficient of friction until the surfaces slip: by default, `friction`. */
  get staticFriction(): number;
  set staticFriction(value: Numeric | undefined);
  /** A torque of up to this × radius × normal force resists rolling. A pair uses the larger. */
  get rollingFriction(): number;
  set rollingFriction(value: Numeric);
  /** The share of its velocity and spin that the body loses in a second, from 0 to 1. */
  get damping(): number;
  set damping(value: Numeric);
  /** The same as `damping`, which is its default, for spin alone. */
  get spinDamping(): number;
  set spinDamping(value: Numeric | undefined);
  /** b in a drag of −(b + c·|u|)·u, where u is the body's velocity through the wind. */
  get linearDrag(): number;
  set linearDrag(value: Numeric);
  /** c in a drag of −(b + c·|u|)·u, where u is the body's velocity through the wind. */
  get quadraticDrag(): number;
  set quadraticDrag(value: Numeric);
  /** A lasting force at the centre of mass, in the world's frame. */
  get force(): Vector | undefined;
  set force(value: VectorLike<Numeric> | undefined);
  /** A lasting torque, from +x toward +y. */
  get torque(): number | undefined;
  set torque(value: Numeric | undefined);
  /** The body's share of the scene's gravity. */
  get gravityScale(): number;
  set gravityScale(value: Numeric);
  /** The electric charge. */
  get charge(): number;
  set charge(value: Numeric);
  /** Fills a sensor with a fluid, which buoys up the bodies in it. */
  get fluid(): Readonly<Required<Fluid>> | undefined;
  set fluid(value: Fluid<Numeric> | undefined);
  /** Whether the body ignores forces. It still moves at any velocity and spin it is given. */
  fixed: boolean;
  /** Whether the body keeps its angle. */
  lockRotation: boolean;
  /** Whether the body only reports hits and partings, and pushes nothing. */
  sensor: boolean;
  /** In its frame: it stops only bodies that come from the side that this points to. */
  get oneWay(): Vector | undefined;
  set oneWay(value: VectorLike<Numeric> | undefined);
  /** The speed at which its outline runs, as a belt does, in the direction of growing angle. */
  get surfaceSpeed(): number;
  set surfaceSpeed(value: Numeric);
  /** The body's layer. */
  layer: string;
  /** The layers that the body collides with, which are all of them unless given. */
  collidesWith: readonly string[] | undefined;
  /** Whether the body is drawn. It acts all the same. */
  visible: boolean;
  /** Any CSS colour. */
  color: string | undefined;
  /** Text to draw on the body. */
  label: string | undefined;
  /** The URL of a picture to draw on the body. */
  image: string | undefined;
  /** Any JSON of your own, kept and saved with the body. */
  // biome-ignore lint/suspicious/noExplicitAny: any JSON
  data: any;
}

/** A field that the joint's type lacks reads as undefined. */
export interface JointFields {
  /** A name that no other body or joint in the world has. */
  name: string | undefined;
  /** What the joint holds. */
  readonly type: JointSpec["type"];
  /** The anchor in `a`'s frame. */
  get anchorA(): Vector;
  set anchorA(value: VectorLike<Numeric>);
  /** The anchor in `b`'s frame, or in the world if there is no `b`. */
  get anchorB(): Vector;
  set anchorB(value: VectorLike<Numeric>);
  /** The length of a rod, a rope or a spring: by default, the present distance. */
  get length(): number;
  set length(value: Numeric);
  /** The pulleys that a rope runs over, from `a` to `b`: points of the world, or circles. */
  get over(): readonly (Body | Vector)[] | undefined;
  set over(value: readonly (Body | string | number | VectorLike<Numeric>)[] | undefined);
  /** For each pulley, 1 if the rope turns from +x toward +y round it, and otherwise −1. */
  get wrap(): readonly number[] | undefined;
  set wrap(value: readonly Numeric[] | undefined);
  /** A spring's force per length. A hinge or a slider is sprung toward its reference pose. */
  get stiffness(): number;
  set stiffness(value: Numeric);
  /** The force per speed of a spring or a slider, or a hinge's torque per spin. */
  get damping(): number;
  set damping(value: Numeric);
  /** `"push"` for a spring that cannot pull, or `"pull"` for one that cannot push. */
  only: "push" | "pull" | undefined;
  /** A gear keeps `b.spin = −ratio × a.spin`. By default it is a's radius over b's. */
  get ratio(): number;
  set ratio(value: Numeric);
  /** A slider's direction, in `a`'s frame or, if there is no `b`, the world's. */
  get axis(): Vector;
  set axis(value: VectorLike<Numeric>);
  /** The angle between the bodies that counts as zero: by default, the present one. */
  get referenceAngle(): number;
  set referenceAngle(value: Numeric);
  /** The lower limit of a hinge's angle or a slider's travel. */
  get min(): number | undefined;
  set min(value: Numeric | undefined);
  /** The upper limit of a hinge's angle or a slider's travel. */
  get max(): number | undefined;
  set max(value: Numeric | undefined);
  /** The rate at which a motor turns a hinge or moves a slider. */
  get motorSpeed(): number | undefined;
  set motorSpeed(value: Numeric | undefined);
  /** The most torque or force that the motor may use. */
  get motorForce(): number | undefined;
  set motorForce(value: Numeric | undefined);
  /** The force beyond which the joint breaks, and is removed. */
  get breakForce(): number | undefined;
  set breakForce(value: Numeric | undefined);
  /** Whether the two bodies still collide: by default, only on a rod, a rope or a spring. */
  collide: boolean;
}
