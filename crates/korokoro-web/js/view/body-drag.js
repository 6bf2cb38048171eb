// A body that the reader is dragging.

/** @typedef {{x: number, y: number}} Place */

export class BodyDrag {
  #figure;
  /** The pressed point, in the body's frame. */
  #grip;

  /**
   * @param {import("./figure.js").Figure} figure
   * @param {import("../handles.js").Body} body
   * @param {Place} pressed
   */
  constructor(figure, body, pressed) {
    this.#figure = figure;
    this.body = body;
    this.#grip = turn({ x: pressed.x - body.x, y: pressed.y - body.y }, -body.angle);
  }

  /** Takes hold of the pressed point, wherever the body has carried it since. */
  grab() {
    const { body } = this;
    const { x, y } = turn(this.#grip, body.angle);
    this.#figure.stage.grab(this.#figure.session.idOf(body), body.x + x, body.y + y);
    this.#figure.invalidate();
  }

  /** @param {Place} pointer */
  moveTo(pointer) {
    const { stage, settings } = this.#figure;
    if (settings.paused || !settings.speed) this.#carry(pointer);
    else stage.drag_to(pointer.x, pointer.y);
  }

  release() {
    this.#figure.stage.release();
  }

  /**
   * While time stands still no pull can act, so the body is simply put there.
   * @param {Place} pointer
   */
  #carry(pointer) {
    const { body } = this;
    const grip = turn(this.#grip, body.angle);
    const [across, down] = [pointer.x - grip.x - body.x, pointer.y - grip.y - body.y];
    const share = clearance(this.#figure.world, body, across, down);
    body.x += across * share;
    body.y += down * share;
    this.grab();
  }
}

/**
 * The share of a straight move that a body can make before it reaches a solid fixed one. It
 * follows the body's position, and keeps that half the body's width from the wall.
 * @param {import("../world.js").World} world
 * @param {import("../handles.js").Body} body
 * @param {number} across
 * @param {number} down
 */
function clearance(world, body, across, down) {
  const length = Math.hypot(across, down);
  if (!length) return 0;
  const margin = body.radius ?? (Math.min(body.width ?? 0, body.height ?? 0) / 2 || length / 20);
  const [alongX, alongY, end] = [across / length, down / length, length + margin];
  const { x, y } = body;
  const hit = world
    .raycastAll(x, y, x + alongX * end, y + alongY * end, { sensors: false })
    .find(({ body: { fixed, oneWay, angle }, nx, ny }) => {
      const solidFrom = oneWay ? turn(oneWay, angle) : { x: nx, y: ny };
      return fixed && solidFrom.x * nx + solidFrom.y * ny > 0;
    });
  if (!hit) return 1;
  const room = hit.fraction * end - margin / Math.abs(alongX * hit.nx + alongY * hit.ny);
  return Math.max(0, room) / length;
}

/**
 * @param {Place} point
 * @param {number} angle
 */
function turn({ x, y }, angle) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}
