// The properties of handles. JSDoc cannot say that a vector is written in two forms but read in one.
// Made from crates/korokoro/src/fields/table.rs; change that, and not this.

import type { Body } from "./handles.js";
import type {
  BodyGeometry,
  Fluid,
  JointSpec,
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
  x: number;
  /** The y of the centre, or of the origin of its points or parts. */
  y: number;
  /** The radius of a circle or an arc, or of a regular polygon's corners. */
  radius: number;
  /** A rectangle's width. */
  width: number;
  /** A rectangle's height. */
  height: number;
  /** The x of a line's first end. */
  x1: number;
  /** The y of a line's first end. */
  y1: number;
  /** The x of a line's second end. */
  x2: number;
  /** The y of a line's second end. */
  y2: number;
  /** A polygon's 3 to 256 corners, or a path's 2 to 100,000 points, relative to x and y. */
  get points(): readonly Vector[];
  set points(value: readonly VectorLike[]);
  /** With `radius`, in place of `points`: a regular polygon whose first corner is on +x. */
  sides: number;
  /** The radius of the corners, which are cut from within the outline. */
  round: number;
  /** The angle at which an arc starts. */
  from: number;
  /** The angle that an arc goes up to. */
  to: number;
  /** Whether a path is a curve through its points, with no corner. */
  smooth: boolean;
  /** Whether a path goes on from its last point to its first. */
  closed: boolean;
  /** A compound's 1 to 256 circles, rects and polygons, placed in its frame. */
  get parts(): readonly Readonly<Omit<PartSpec, "points"> & { points?: readonly Vector[] }>[];
  set parts(value: readonly PartSpec[]);
  /** The angle, in radians from +x toward +y. */
  angle: number;
  /** The velocity of the centre of mass along x, per second. */
  vx: number;
  /** The velocity of the centre of mass along y, per second. */
  vy: number;
  /** The spin, in radians per second. */
  spin: number;
  /** The mass, in place of a density. */
  mass: number;
  /** Mass per unit of area, in place of a mass. */
  density: number;
  /** The moment of inertia, or for a circle `"hoop"`, `"disc"`, `"sphere"` or `"shell"`. */
  get inertia(): number;
  set inertia(value: number | "hoop" | "disc" | "sphere" | "shell" | undefined);
  /** The bounce: 1 to lose nothing, and more for a bumper. A pair uses the larger. */
  restitution: number;
  /** The coefficient of friction. A pair uses the geometric mean. */
  friction: number;
  /** The coefficient of friction until the surfaces slip: by default, `friction`. */
  get staticFriction(): number;
  set staticFriction(value: number | undefined);
  /** A torque of up to this × radius × normal force resists rolling. A pair uses the larger. */
  rollingFriction: number;
  /** The share of its velocity and spin that the body loses in a second, from 0 to 1. */
  damping: number;
  /** The same as `damping`, which is its default, for spin alone. */
  get spinDamping(): number;
  set spinDamping(value: number | undefined);
  /** b in a drag of −(b + c·|u|)·u, where u is the body's velocity through the wind. */
  linearDrag: number;
  /** c in a drag of −(b + c·|u|)·u, where u is the body's velocity through the wind. */
  quadraticDrag: number;
  /** A lasting force at the centre of mass, in the world's frame. */
  get force(): Vector | undefined;
  set force(value: VectorLike | undefined);
  /** A lasting torque, from +x toward +y. */
  torque: number | undefined;
  /** The body's share of the scene's gravity. */
  gravityScale: number;
  /** The electric charge. */
  charge: number;
  /** Fills a sensor with a fluid, which buoys up the bodies in it. */
  get fluid(): Readonly<Required<Fluid>> | undefined;
  set fluid(value: Fluid | undefined);
  /** Whether the body ignores forces. It still moves at any velocity and spin it is given. */
  fixed: boolean;
  /** Whether the body keeps its angle. */
  lockRotation: boolean;
  /** Whether the body only reports hits and partings, and pushes nothing. */
  sensor: boolean;
  /** In its frame: it stops only bodies that come from the side that this points to. */
  get oneWay(): Vector | undefined;
  set oneWay(value: VectorLike | undefined);
  /** The speed at which its outline runs, as a belt does, in the direction of growing angle. */
  surfaceSpeed: number;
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
  set anchorA(value: VectorLike);
  /** The anchor in `b`'s frame, or in the world if there is no `b`. */
  get anchorB(): Vector;
  set anchorB(value: VectorLike);
  /** The length of a rod, a rope or a spring: by default, the present distance. */
  length: number;
  /** The pulleys that a rope runs over, from `a` to `b`: points of the world, or circles. */
  get over(): readonly (Body | Vector)[] | undefined;
  set over(value: readonly (Body | string | number | VectorLike)[] | undefined);
  /** For each pulley, 1 if the rope turns from +x toward +y round it, and otherwise −1. */
  wrap: readonly number[] | undefined;
  /** A spring's force per length. A hinge or a slider is sprung toward its reference pose. */
  stiffness: number;
  /** The force per speed of a spring or a slider, or a hinge's torque per spin. */
  damping: number;
  /** `"push"` for a spring that cannot pull, or `"pull"` for one that cannot push. */
  only: "push" | "pull" | undefined;
  /** A gear keeps `b.spin = −ratio × a.spin`. By default it is a's radius over b's. */
  ratio: number;
  /** A slider's direction, in `a`'s frame or, if there is no `b`, the world's. */
  get axis(): Vector;
  set axis(value: VectorLike);
  /** The angle between the bodies that counts as zero: by default, the present one. */
  referenceAngle: number;
  /** The lower limit of a hinge's angle or a slider's travel. */
  min: number | undefined;
  /** The upper limit of a hinge's angle or a slider's travel. */
  max: number | undefined;
  /** The rate at which a motor turns a hinge or moves a slider. */
  motorSpeed: number | undefined;
  /** The most torque or force that the motor may use. */
  motorForce: number | undefined;
  /** The force beyond which the joint breaks, and is removed. */
  breakForce: number | undefined;
  /** Whether the two bodies still collide: by default, only on a rod, a rope or a spring. */
  collide: boolean;
}
