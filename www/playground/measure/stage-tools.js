// Tools that lie on the stage. They are drawn over the canvas and take their own presses, so the run
// knows nothing of them. Their points are in the scene's coordinates, and so follow the camera.
import { byId, chip, setPressed, svg } from "../dom.js";
import { t } from "../i18n.js";
import { roundStep } from "../numbers.js";
import { unitsOf } from "../scene.js";
import { PROTRACTOR } from "./protractor.js";
import { RULER } from "./ruler.js";

/** @typedef {import("../scene.js").Point} Point */
/** @typedef {import("../app.js").App} App */
/**
 * @typedef {object} Kind
 * @property {"ruler" | "protractor"} name
 * @property {import("../i18n.js").Word[]} grips The arrow keys on the first move the whole tool.
 * @property {boolean} [hasCentre] Whether a drag of the first does so too.
 * @property {(width: number, height: number) => Point[]} start Where they first lie, in pixels.
 * @property {(points: Point[], pixel: number, unit: string) => Drawing} draw From points in pixels, each this long.
 */
/** @typedef {{body: string, lines: string, marks: (Point & {text: string})[], reading: Point & {text: string}}} Drawing */

/** In pixels: how near a body's centre or a pivot draws a grip to it, and an arrow key's step. */
const [SNAP, KEY_STEP] = [7, 1.5];
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class StageTool {
  /** @type {Point[]} None while it is put away. */
  #points = [];
  #app;
  #kind;
  #body = svg("path", { class: "tool-body" });
  #lines = svg("path", { class: "tool-lines" });
  #marks = svg("g", { "aria-hidden": "true" });
  #reading = svg("text", { class: "tool-reading", role: "status" });
  #grips;
  #layer;
  /** What it was last drawn from. */
  #drawn = "";

  /**
   * @param {App} app
   * @param {Kind} kind
   */
  constructor(app, kind) {
    this.#app = app;
    this.#kind = kind;
    this.#grips = kind.grips.map((_, place) => {
      const rings = [svg("circle", { r: 20 }), svg("circle", { r: 7 })];
      const grip = svg(
        "g",
        { class: "tool-grip", tabindex: 0, role: "button" },
        svg("title"),
        ...rings,
      );
      this.#listen(grip, place);
      return grip;
    });
    this.#listen(this.#body);
    const parts = [this.#body, this.#lines, this.#marks, this.#reading, ...this.#grips];
    this.#layer = svg("svg", { class: `stage-tool ${kind.name}`, role: "group" }, ...parts);
    app.on(["open"], () => this.#place([]));
    app.on(["frame", "language"], () => this.#draw());
  }

  /**
   * The switch that takes it out and puts it away.
   * @param {AbortSignal} signal
   */
  chip(signal) {
    const click = () => {
      const { canvas } = this.#app.run.view;
      const start = this.#kind.start(canvas.clientWidth, canvas.clientHeight);
      this.#place(this.#points.length > 0 ? [] : start.map((point) => this.#inWorld(point)));
      this.#app.announce("state");
      if (this.#points.length > 0) this.#grips[0].focus();
    };
    const toggle = chip(t(this.#kind.name), click);
    this.#app.watch(["state"], () => setPressed(toggle, this.#points.length > 0), signal);
    return toggle;
  }

  /** @param {Point[]} points */
  #place(points) {
    this.#points = points;
    if (points.length === 0) this.#layer.remove();
    else if (!this.#layer.isConnected) byId("panes").firstElementChild?.append(this.#layer);
    this.#draw();
  }

  /**
   * @param {SVGElement} element
   * @param {number} [place] Of the grip that it is.
   */
  #listen(element, place) {
    /** @type {{from: Point, points: Point[]} | undefined} */
    let press;
    const pointerAt = (/** @type {PointerEvent} */ { clientX, clientY }) =>
      this.#app.run.view.toWorld(clientX, clientY);
    element.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      // The editor would start to draw or to select.
      event.stopPropagation();
      element.setPointerCapture(event.pointerId);
      press = { from: pointerAt(event), points: this.#points };
    });
    element.addEventListener("pointermove", (event) => {
      if (!press || !element.hasPointerCapture(event.pointerId)) return;
      const { x, y } = pointerAt(event);
      const held = press.points[place ?? 0];
      const free = { x: held.x + x - press.from.x, y: held.y + y - press.from.y };
      const to = place === undefined ? free : this.#snapped(free);
      const alone = place === 0 && this.#kind.hasCentre ? undefined : place;
      this.#place(shifted(press.points, to.x - held.x, to.y - held.y, alone));
    });
    element.addEventListener("keydown", (event) => {
      if (!Object.hasOwn(ARROWS, event.key)) return;
      event.preventDefault();
      const step = roundStep(KEY_STEP * this.#pixel()) * (event.shiftKey ? 10 : 1);
      const [across, down] = ARROWS[event.key].map((sign) => sign * step);
      const along = this.#app.run.view.yUp ? -down : down;
      this.#place(shifted(this.#points, across, along, place === 0 ? undefined : place));
    });
  }

  /**
   * A body's centre or a pivot, if one is very near.
   * @param {Point} point
   */
  #snapped(point) {
    const { bodies, joints } = this.#app.run.world;
    const pivots = joints.filter(({ b }) => !b).map(({ anchorB }) => anchorB);
    let [best, least] = [point, SNAP * this.#pixel()];
    const centres = bodies.filter(({ fixed, shape }) => !fixed || shape === "circle");
    for (const { x, y } of [...centres, ...pivots]) {
      const distance = Math.hypot(x - point.x, y - point.y);
      if (distance < least) [best, least] = [{ x, y }, distance];
    }
    return best;
  }

  /** The length of a pixel in the scene. */
  #pixel() {
    const { view } = this.#app.run;
    return view.toWorld(1, 0).x - view.toWorld(0, 0).x;
  }

  /** @param {Point} point From the corner of the canvas. */
  #inWorld({ x, y }) {
    const { view } = this.#app.run;
    const { left, top } = view.canvas.getBoundingClientRect();
    return view.toWorld(left + x, top + y);
  }

  #draw() {
    if (this.#points.length === 0) return;
    const { view, scene } = this.#app.run;
    const { left, top, width, height } = view.canvas.getBoundingClientRect();
    const points = this.#points
      .map(({ x, y }) => view.toScreen(x, y))
      .map(({ x, y }) => ({ x: x - left, y: y - top }));
    const [name, unit] = [t(this.#kind.name), unitsOf(scene).length];
    const drawn = JSON.stringify([points, name, unit, width, height]);
    if (drawn === this.#drawn || width === 0 || height === 0) return;
    this.#drawn = drawn;

    const { body, lines, marks, reading } = this.#kind.draw(points, this.#pixel(), unit);
    this.#layer.setAttribute("aria-label", name);
    this.#body.setAttribute("d", body);
    this.#lines.setAttribute("d", lines);
    this.#marks.replaceChildren(...marks.map(({ x, y, text }) => svg("text", { x, y }, text)));
    // The reading stays in sight when the tool is at an edge.
    this.#reading.setAttribute("x", String(Math.max(40, Math.min(reading.x, width - 40))));
    this.#reading.setAttribute("y", String(Math.max(12, Math.min(reading.y, height - 12))));
    if (this.#reading.textContent !== reading.text) this.#reading.textContent = reading.text;
    for (const [place, grip] of this.#grips.entries()) {
      grip.setAttribute("transform", `translate(${points[place].x} ${points[place].y})`);
      grip.setAttribute("aria-label", t(this.#kind.grips[place]));
      grip.children[0].textContent = t("toolKeys");
    }
  }
}

/** @param {App} app */
export const stageTools = (app) => [RULER, PROTRACTOR].map((kind) => new StageTool(app, kind));

/** @type {(points: Point[], x: number, y: number, place?: number) => Point[]} All, or just one. */
function shifted(points, x, y, place) {
  return points.map((it, at) => ((place ?? at) === at ? { x: it.x + x, y: it.y + y } : it));
}
