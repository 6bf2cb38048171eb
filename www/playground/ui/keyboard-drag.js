// What a drag does in a run, for the keyboard: pick a body, move it, and throw it.
import { boundsOf } from "../editor/outlines.js";
import { t } from "../i18n.js";
import { nameOf } from "../names.js";
import { frameOf } from "../scene.js";
import { markBody, watchedBody } from "./body-graphs.js";
import { showMessage } from "./notice.js";

/** Up, left, down and right on screen, as W, A, S and D lie. */
const DIRECTIONS = [
  [0, -1],
  [-1, 0],
  [0, 1],
  [1, 0],
];
/** A move, and the speed that a throw adds in a second, as shares of the view's width. */
const [MOVE, THROW] = [1 / 40, 1 / 2];

export class KeyboardDrag {
  /** @type {(() => void) | undefined} Takes the outline off the picked body. */
  #unmark;
  #app;

  /** @param {import("../app.js").App} app */
  constructor(app) {
    this.#app = app;
    const letGo = () => {
      this.#unmark?.();
      this.#unmark = undefined;
    };
    app.on(["run", "models"], letGo);
    addEventListener("pointerdown", letGo);
  }

  /**
   * @param {-1 | 1} direction Through the scene's list. The first press only outlines the present
   * one.
   */
  pick(direction) {
    const app = this.#app;
    const shown = this.#unmark !== undefined || app.panel === "measure";
    const body = this.#take();
    if (!body) return;
    const { bodies, scene } = app.run;
    const movable = bodies.filter(({ fixed, removed }) => !fixed && !removed);
    const next = movable.at((movable.indexOf(body) + (shown ? direction : 0)) % movable.length);
    if (!next) return;
    const index = bodies.indexOf(next);
    app.select({ bodies: [index] });
    showMessage(t("inHand", nameOf(scene.bodies[index], index)));
  }

  /** @param {number} direction A place in `DIRECTIONS`. It stops at whatever is in the way. */
  move(direction) {
    const body = this.#take();
    if (!body || body.removed) return;
    const { world, timeline } = this.#app.run;
    const { x, y } = this.#along(direction, 1);
    const box = boundsOf([body]);
    const edge = x
      ? Math.abs(box.x + (x > 0 ? box.width : 0) - body.x)
      : Math.abs(box.y + (y > 0 ? box.height : 0) - body.y);
    const reach = edge + MOVE * frameOf(this.#app.scene).width;
    const solids = { ignore: [body], sensors: false };
    const hit = world.raycast(body.x, body.y, body.x + x * reach, body.y + y * reach, solids);
    const clear = hit?.fraction ?? 1;
    const distance = Math.max(0, clear * reach - edge);
    body.x += x * distance;
    body.y += y * distance;
    timeline.touch();
  }

  /** @param {number} direction A place in `DIRECTIONS`. */
  throw(direction) {
    const body = this.#take();
    if (!body || body.removed) return;
    const { x, y } = this.#along(direction, THROW * frameOf(this.#app.scene).width);
    body.vx += x;
    body.vy += y;
    this.#app.run.timeline.touch();
  }

  /** The body that Measure would graph, which is outlined from now on. */
  #take() {
    const app = this.#app;
    const { view } = app.run;
    const body = view.drag ? watchedBody(app) : undefined;
    if (!body) showMessage(t("cannotHandle"));
    else this.#unmark ??= view.draw((pen) => markBody(pen, view, watchedBody(app) ?? body));
    return body;
  }

  /**
   * @param {number} direction
   * @param {number} length
   */
  #along(direction, length) {
    const [across, down] = DIRECTIONS[direction];
    return { x: across * length, y: down * length * (this.#app.run.view.yUp ? -1 : 1) };
  }
}
