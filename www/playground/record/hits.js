// Counts the hits that a reader would call hits. The engine's `hit` event is also sent for every
// new touch, as of boxes that start in a stack, so each is checked for a speed of approach:
//
//   (v_a − v_b) · n  >  |g · n| Δt
//
// where v is the velocity at the point of contact, and the right side is what one step of gravity
// gives a body that was at rest.
import { centroidOf } from "../editor/outlines.js";
import { fromFrame } from "../editor/space.js";
import { frameOf } from "../scene.js";

/** @typedef {import("../engine.js").Body} Body */
/** @typedef {import("../engine.js").HitEvent} HitEvent */
/** @typedef {{x: number, y: number, vx: number, vy: number, spin: number}} Motion */

/** An approach must also close this share of the view's size in a second, or it is only jitter. */
const LEAST_APPROACH = 1e-4;

export class HitCounter {
  /** How many there were in the latest step. */
  #count = 0;
  /** @type {Map<Body, Motion>} As the step began, with the impulses of its hits so far. */
  #motions = new Map();
  #began = 0;
  #leastSpeed;
  #world;

  /** @param {import("../engine.js").World} world */
  constructor(world) {
    this.#world = world;
    const { width, height } = frameOf(world);
    this.#leastSpeed = LEAST_APPROACH * Math.max(width, height);
    /** Stops listening. */
    this.stop = world.on("hit", (hit) => this.#onHit(hit));
  }

  /** Call before each step whose hits are wanted. */
  beforeStep() {
    this.#count = 0;
    this.#began = this.#world.time;
    for (const body of this.#world.bodies) {
      // A circle's spin moves its rim along the surface, and never toward it.
      const spin = body.shape === "circle" ? 0 : body.spin;
      const { x, y } = spin ? fromFrame(body, centroidOf(body)) : { x: 0, y: 0 };
      this.#motions.set(body, { x, y, vx: body.vx, vy: body.vy, spin });
    }
  }

  /** Call after it. Gives its count, and ignores any steps until the next `beforeStep`. */
  afterStep() {
    this.#motions.clear();
    return this.#count;
  }

  /** @param {HitEvent} hit */
  #onHit(hit) {
    const { a, b, nx, ny, impulse } = hit;
    const [first, second] = [this.#motions.get(a), this.#motions.get(b)];
    if (!first || !second) return;
    const { gravity, timeStep } = this.#world;
    const settling = Math.abs(gravity.x * nx + gravity.y * ny) * timeStep;
    const approach = this.#speedAlong(first, hit) - this.#speedAlong(second, hit);
    if (approach <= settling + this.#leastSpeed) return;
    this.#count += 1;
    // The next hit in this step may come of this one, as in Newton's cradle.
    for (const [body, motion, sign] of /** @type {const} */ ([
      [a, first, -1],
      [b, second, 1],
    ])) {
      if (body.fixed) continue;
      motion.vx += (sign * impulse * nx) / body.mass;
      motion.vy += (sign * impulse * ny) / body.mass;
    }
  }

  /**
   * The speed of a body's point of contact along the normal: (v + ω × r) · n.
   * @param {Motion} motion
   * @param {HitEvent} hit
   */
  #speedAlong({ x, y, vx, vy, spin }, hit) {
    const seconds = hit.time - this.#began;
    const arm = { x: hit.x - x - vx * seconds, y: hit.y - y - vy * seconds };
    return (vx - spin * arm.y) * hit.nx + (vy + spin * arm.x) * hit.ny;
  }
}
