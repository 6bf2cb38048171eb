// A body in the reader's hand.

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
    const { stage, session } = this.#figure;
    const grip = turn(this.#grip, body.angle);
    const [across, down] = [pointer.x - grip.x - body.x, pointer.y - grip.y - body.y];
    const share = stage.clearance(session.idOf(body), across, down);
    body.x += across * share;
    body.y += down * share;
    this.grab();
  }
}

/**
 * @param {Place} point
 * @param {number} angle
 */
function turn({ x, y }, angle) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}
