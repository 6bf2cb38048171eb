// The properties of handles. JSDoc cannot say that a vector is written in two forms but read in one.

import type { BodyGeometry, JointSpec, Vector, VectorLike } from "./scene-types.js";

/** Geometry that a shape lacks reads as undefined. Assign undefined to take an optional field away. */
export interface BodyFields {
  readonly shape: BodyGeometry["shape"];
  name: string | undefined;
  x: number;
  y: number;
  angle: number;
  vx: number;
  vy: number;
  spin: number;
  radius: number;
  width: number;
  height: number;
  x1: number;
  y1: number;
  x2: number;
  y2: number;
  get points(): readonly Vector[];
  set points(points: readonly VectorLike[]);
  mass: number;
  density: number;
  restitution: number;
  friction: number;
  damping: number;
  fixed: boolean;
  lockRotation: boolean;
  sensor: boolean;
  layer: string;
  collidesWith: readonly string[] | undefined;
  color: string | undefined;
  label: string | undefined;
  image: string | undefined;
  // biome-ignore lint/suspicious/noExplicitAny: any JSON of the user's own
  data: any;
}

/** A field that the joint's type lacks reads as undefined. */
export interface JointFields {
  readonly type: JointSpec["type"];
  name: string | undefined;
  get anchorA(): Vector;
  set anchorA(anchor: VectorLike);
  get anchorB(): Vector;
  set anchorB(anchor: VectorLike);
  get axis(): Vector;
  set axis(axis: VectorLike);
  length: number;
  stiffness: number;
  damping: number;
  referenceAngle: number;
  min: number | undefined;
  max: number | undefined;
  motorSpeed: number | undefined;
  motorForce: number | undefined;
  collide: boolean;
}
