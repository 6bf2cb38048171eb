// Carries a Tiny2D.js game's entities to the rules in wasm and back, as records of numbers.

import { run_tiny2d } from "#tiny2d-wasm";

/** @typedef {Record<string, any>} Entity Whatever the game put in `entities`. */
/** @typedef {new (x: number, y: number) => object} VecClass */

const RECORD = 18;
const INSIDE = 4;
const DYNAMIC = 2;
const CIRCLE = 3;
const RECTANGLE = 4;
const LINE = 5;

/**
 * Writes the record that `read` in korokoro-web-tiny2d takes apart.
 * @param {Float64Array} records
 * @param {number} at
 * @param {Entity} entity
 * @param {number} shape
 * @param {number} dt
 */
function pack(records, at, entity, shape, dt) {
  // biome-ignore lint/suspicious/noDoubleEquals: the original takes "2" for 2
  const moves = entity.type == DYNAMIC;
  records[at] = entity.x;
  records[at + 1] = entity.y;
  records[at + 2] = entity.velocity?.x;
  records[at + 3] = entity.velocity?.y;
  records[at + 5] = entity.onhit ? 1 : 0;
  records[at + 6] = moves ? 1 : 0;
  records[at + 7] = entity.accel?.x * dt;
  records[at + 8] = entity.accel?.y * dt;
  records[at + 9] = entity.deceleration;
  records[at + 10] = entity.restitution;
  records[at + 11] = shape;
  if (shape === CIRCLE) {
    records[at + 12] = entity.radius;
  } else if (shape === RECTANGLE) {
    records[at + 12] = entity.w;
    records[at + 13] = entity.h;
  } else if (shape === LINE) {
    records.set(
      [entity.x0, entity.y0, entity.x1, entity.y1, entity.norm.x, entity.norm.y],
      at + 12,
    );
  }
  // Any other shape is left as a line of no length, which nothing hits.
}

/**
 * Runs the rules. Around each `onhit` the entities are brought up to date and read again, so
 * that it sees and may change the middle of the step, as in the original.
 * @param {Entity[]} entities
 * @param {number[]} shapes
 * @param {number[]} world Gravity and the corners of the box, or nothing for one collision.
 * @param {number} dt
 * @param {VecClass} Vec
 * @param {(records: Float64Array) => void} [moved] Called once, before any `onhit`.
 */
function run(entities, shapes, world, dt, Vec, moved) {
  const records = new Float64Array(entities.length * RECORD);
  const sent = new Float64Array(records.length);
  /** @param {number} at */
  const changed = (at) => !Object.is(records[at], sent[at]);

  function send() {
    for (let index = 0; index < entities.length; index++) {
      pack(records, index * RECORD, entities[index], shapes[index], dt);
    }
    sent.set(records);
  }

  function receive() {
    entities.forEach((entity, index) => {
      const at = index * RECORD;
      if (changed(at)) entity.x = records[at];
      if (changed(at + 1)) entity.y = records[at + 1];
      // Every step gives a moving circle a new velocity object, so two never come to share one.
      if (changed(at + 2) || changed(at + 3) || (moved && records[at + 6])) {
        entity.velocity = new Vec(records[at + 2], records[at + 3]);
      }
    });
    moved?.(records);
    moved = undefined;
  }

  send();
  run_tiny2d(
    records,
    Float64Array.from(world),
    (/** @type {number} */ a, /** @type {number} */ b) => {
      const [circle, other] = [entities[a], entities[b]];
      receive();
      if (circle.onhit) circle.onhit(circle, other);
      if (shapes[b] === CIRCLE && other.onhit) other.onhit(other, circle);
      send();
    },
  );
  receive();
}

/**
 * @param {Entity} engine
 * @param {number} dt
 * @param {VecClass} Vec
 */
export function step(engine, dt, Vec) {
  const { gravity, worldX, worldY, worldW, worldH } = engine;
  const world = [gravity.x * dt, gravity.y * dt, worldX, worldY, worldX + worldW, worldY + worldH];
  /** @type {Entity[]} A copy without holes, which no `onhit` can change. */
  const entities = engine.entities.filter(() => true);
  const shapes = entities.map((entity) => entity.shape);
  run(entities, shapes, world, dt, Vec, (records) => {
    engine.entities = entities.filter((_, index) => records[index * RECORD + INSIDE]);
  });
}

/**
 * Resolves one pair outside a step, taking `other` to be of the given shape.
 * @param {Entity} circle
 * @param {Entity} other
 * @param {number} shape
 * @param {VecClass} Vec
 */
export function collide(circle, other, shape, Vec) {
  run([circle, other], [CIRCLE, shape], [], 0, Vec);
}
