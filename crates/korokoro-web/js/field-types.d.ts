// The properties of handles. JSDoc cannot say that a vector is written in two forms but read in one.
// Made from crates/korokoro/src/fields/table.rs; change that, and not this.

import type { BodyGeometry, JointSpec, Vector, VectorLike } from "./scene-types.js";

/** Geometry that a shape lacks reads as undefined. Assign undefined to take an optional field away. */
export interface BodyFields {
  /** A name that no other body or joint in the world has. */
  name: string | undefined;
  /** The kind of geometry, given here or in the scene's defaults. */
  readonly shape: BodyGeometry["shape"];
  /** The x of the centre, or of the origin of a polygon's points. */
  x: number;
  /** The y of the centre, or of the origin of a polygon's points. */
  y: number;
  /** A circle's radius. */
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
  /** A polygon's 3 to 256 corners, relative to x and y. The first may be repeated at the end. */
  get points(): readonly Vector[];
  set points(value: readonly VectorLike[]);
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
  /** The bounce: 1 to lose nothing, and more for a bumper. A pair uses the larger. */
  restitution: number;
  /** The coefficient of friction. A pair uses the geometric mean. */
  friction: number;
  /** The share of its velocity and spin that the body loses in a second, from 0 to 1. */
  damping: number;
  /** Whether the body ignores forces. It still moves at any velocity and spin it is given. */
  fixed: boolean;
  /** Whether the body keeps its angle. */
  lockRotation: boolean;
  /** Whether the body only reports hits and partings, and pushes nothing. */
  sensor: boolean;
  /** The body's layer. */
  layer: string;
  /** The layers that the body collides with, which are all of them unless given. */
  collidesWith: readonly string[] | undefined;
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
  /** A spring's force per length. */
  stiffness: number;
  /** A spring's force per speed. */
  damping: number;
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
  /** Whether the two bodies still collide: by default, only on a rod, a rope or a spring. */
  collide: boolean;
}
