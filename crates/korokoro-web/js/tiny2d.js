// pkg/Tiny2D.js: the engine of the book "Game de manabu JavaScript nyuumon", with its rules run
// in wasm. Every export becomes a global.
//
// Games own these objects outright, so each step reads every field afresh and checks none. The
// constructors are plain functions, which games may extend with `call` as well as with `class`.

import { collide, step } from "./tiny2d-records.js";

export const BodyStatic = 1;
export const BodyDynamic = 2;
export const ShapeCircle = 3;
export const ShapeRectangle = 4;
export const ShapeLine = 5;

/**
 * @constructor
 * @param {number} x
 * @param {number} y
 */
export function Vec(x, y) {
  this.x = x;
  this.y = y;
}

/** @param {Vec} v */
Vec.prototype.add = function (v) {
  return new Vec(this.x + v.x, this.y + v.y);
};

/**
 * @param {number} x
 * @param {number} [y] If falsy, the same as x.
 */
Vec.prototype.mul = function (x, y) {
  return new Vec(this.x * x, this.y * (y || x));
};

/** @param {Vec} v */
Vec.prototype.dot = function (v) {
  return this.x * v.x + this.y * v.y;
};

/** @param {Vec} v */
Vec.prototype.cross = function (v) {
  return this.x * v.y - this.y * v.x;
};

/**
 * @this {{x: number, y: number}}
 * @param {number} dx
 * @param {number} dy
 */
function move(dx, dy) {
  this.x += dx;
  this.y += dy;
}

Vec.prototype.move = move;

/**
 * A fixed rectangle, from its top left corner.
 * @constructor
 * @param {number} x
 * @param {number} y
 * @param {number} width
 * @param {number} height
 */
export function RectangleEntity(x, y, width, height) {
  this.shape = ShapeRectangle;
  this.type = BodyStatic;
  this.x = x;
  this.y = y;
  this.w = width;
  this.h = height;
  this.deceleration = 1;
  /** @type {(x: number, y: number) => boolean} */
  this.isHit = function (x, y) {
    return this.x <= x && x <= this.x + this.w && this.y <= y && y <= this.y + this.h;
  };
}

/**
 * A fixed segment.
 * @constructor
 * @param {number} x0
 * @param {number} y0
 * @param {number} x1
 * @param {number} y1
 * @param {number} [restitution]
 */
export function LineEntity(x0, y0, x1, y1, restitution) {
  this.shape = ShapeLine;
  this.type = BodyStatic;
  this.x = (x0 + x1) / 2;
  this.y = (y0 + y1) / 2;
  this.restitution = restitution || 0.9;
  this.x0 = x0;
  this.y0 = y0;
  this.x1 = x1;
  this.y1 = y1;
  this.vec = new Vec(x1 - x0, y1 - y0);
  this.norm = new Vec(y0 - y1, x1 - x0).mul(1 / Math.sqrt(this.vec.dot(this.vec)));
}

/**
 * A circle, which moves unless its type is `BodyStatic`. Its velocity is in pixels per step.
 * @constructor
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {number} [type]
 * @param {number} [restitution]
 * @param {number} [deceleration]
 */
export function CircleEntity(x, y, radius, type, restitution, deceleration) {
  this.shape = ShapeCircle;
  this.type = type || BodyDynamic;
  this.x = x;
  this.y = y;
  this.radius = radius;
  this.restitution = restitution || 0.9;
  this.deceleration = deceleration || 1;
  this.accel = new Vec(0, 0);
  this.velocity = new Vec(0, 0);
  this.move = move;
  /** @type {(x: number, y: number) => boolean} */
  this.isHit = function (x, y) {
    return (x - this.x) ** 2 + (y - this.y) ** 2 < this.radius ** 2;
  };
  /** @type {(rect: RectangleEntity) => void} */
  this.collidedWithRect = function (rect) {
    collide(this, rect, ShapeRectangle, Vec);
  };
  /** @type {(line: LineEntity) => void} */
  this.collidedWithLine = function (line) {
    collide(this, line, ShapeLine, Vec);
  };
  /** @type {(peer: CircleEntity) => void} */
  this.collidedWithCircle = function (peer) {
    collide(this, peer, ShapeCircle, Vec);
  };
}

/**
 * A world. An entity whose x and y leave its box is dropped from `entities`.
 * @constructor
 * @param {number} x
 * @param {number} y
 * @param {number} width
 * @param {number} height
 * @param {number} gravityX
 * @param {number} gravityY
 */
export function Engine(x, y, width, height, gravityX, gravityY) {
  this.worldX = x || 0;
  this.worldY = y || 0;
  this.worldW = width || 1000;
  this.worldH = height || 1000;
  this.gravity = new Vec(gravityX, gravityY);
  /** @type {(CircleEntity | RectangleEntity | LineEntity)[]} */
  this.entities = [];
  /** @type {(x: number, y: number) => void} */
  this.setGravity = function (x, y) {
    this.gravity.x = x;
    this.gravity.y = y;
  };
  /** @type {(dt: number) => void} dt scales gravity and `accel`, never the motion. */
  this.step = function (dt) {
    step(this, dt, Vec);
  };
}
