// The editor: its tool and grid, the gesture in progress, and the commands on the selection.
import { byId } from "../dom.js";
import { t } from "../i18n.js";
import { DEGREE, roundStep, roundTo } from "../numbers.js";
import { explain } from "../refusals.js";
import { frameOf } from "../scene.js";
import { showProblem } from "../ui/notice.js";
import { SHAPES, startShape } from "./drawing.js";
import { duplicateBodies } from "./duplicate.js";
import { moveSelected, removeSelected } from "./edits.js";
import { startJoint } from "./joining.js";
import { centroidOf, isTrack } from "./outlines.js";
import { drawBackdrop, drawInvisible, drawSelection } from "./overlay.js";
import { bodiesUnder, gripUnder, pivotsOf, startSelecting } from "./selecting.js";
import { distance, fromFrame, placed } from "./space.js";
import { isTracing, Trace } from "./tracing.js";

/** @typedef {import("../scene.js").Point} Point */
/** @typedef {import("../scene.js").Spec} Spec */
/** @typedef {import("./tools.js").Tool} Tool */
/**
 * What a press does from then on. It ends in `finish` if the pointer moved, and in `click` if not.
 * @typedef {object} Gesture
 * @property {(to: Point) => void} [move]
 * @property {(to: Point) => void} finish
 * @property {() => void} [click]
 * @property {(pen: import("../engine.js").Pen, to: Point) => void} [draw]
 */

export class Editor {
  /** @type {Tool} */
  tool = "select";
  snap = true;
  /** Whether a new path is smooth. */
  smooth = true;
  /** Whether a click adds to the selection, as one with Shift does. */
  adding = false;
  /** @type {number | undefined} The grid's spacing, if the user has set it. */
  chosenGrid;
  /** @type {{gesture: Gesture, start: Point, moved: boolean} | null} */
  #press = null;
  /** @type {Trace | null} What is being drawn point by point, with a tool that does so. */
  #trace = null;
  #pointer = { x: 0, y: 0 };
  #touching = false;

  /** @param {import("../app.js").App} app */
  constructor(app) {
    this.app = app;
    const panes = byId("panes");
    panes.addEventListener("pointerdown", (event) => this.#active && this.#down(event));
    panes.addEventListener("pointermove", (event) => this.#active && this.#move(event));
    addEventListener("pointerup", () => this.#up());
    addEventListener("pointercancel", () => this.#abandonPress());
    app.on(["open"], () => {
      this.chosenGrid = undefined;
    });
    app.on(["open", "panel"], () => this.setTool("select"));
    app.watch(["run"], () => this.#addLayers());
  }

  get #active() {
    return this.app.panel === "build";
  }

  get #points() {
    return this.#trace?.points ?? [];
  }

  get grid() {
    return this.chosenGrid ?? roundStep(frameOf(this.app.scene).width / 40);
  }

  /** One CSS pixel, in world units. */
  get pixel() {
    const { view } = this.app.run;
    return distance(view.toWorld(0, 0), view.toWorld(100, 0)) / 100;
  }

  /** How near, in world units, counts as on something. */
  get tolerance() {
    return this.pixel * (this.#touching ? 12 : 6);
  }

  /** Without the grid, values are still rounded to what the pointer can tell apart. */
  get #step() {
    return this.snap ? this.grid : 10 ** Math.floor(Math.log10(this.pixel));
  }

  /** @param {Point} point */
  snapPoint({ x, y }) {
    const step = this.#step;
    return { x: roundTo(x, step), y: roundTo(y, step) };
  }

  /**
   * @param {number} size
   * @param {number} share Of the grid's spacing: a radius goes in halves.
   */
  snapSize(size, share = 1) {
    const step = this.#step * share;
    return Math.max(roundTo(size, step), step);
  }

  /** @param {number} angle In radians. It lands on a round number of degrees. */
  snapAngle(angle) {
    return roundTo(angle / DEGREE, this.snap ? 5 : 0.1) * DEGREE;
  }

  /** @param {Tool} tool */
  setTool(tool) {
    this.tool = tool;
    this.#trace = isTracing(tool) ? new Trace(this, tool) : null;
    this.adding = false;
    if (tool !== "select" && !this.app.run.atStart) this.app.restart();
    byId("panes").style.cursor = tool === "select" ? "" : "crosshair";
    this.#changed();
  }

  /** @param {"snap" | "smooth" | "adding"} setting */
  toggle(setting) {
    this[setting] = !this[setting];
    this.#changed();
  }

  /**
   * Makes an edit. If it is refused, shows why, puts back what a drag had moved, and returns false.
   * @param {import("../scene.js").Scene} scene
   * @param {Partial<import("../app.js").Selection>} [selection]
   */
  commit(scene, selection) {
    try {
      this.app.edit(scene, selection);
      return true;
    } catch (error) {
      this.app.restart();
      showProblem(t("editRefused"), explain(error, scene));
      return false;
    }
  }

  /**
   * If it is refused, the tool stays selected and the traced points are kept.
   * @param {Spec} body
   */
  addBody(body) {
    const { scene } = this.app;
    const selection = { bodies: [scene.bodies.length] };
    if (this.commit({ ...scene, bodies: [...scene.bodies, body] }, selection))
      this.setTool("select");
  }

  /** @param {Spec[]} added The last is selected. */
  addJoints(...added) {
    const { scene } = this.app;
    const joints = [...scene.joints, ...added];
    if (this.commit({ ...scene, joints }, { joint: joints.length - 1 })) this.setTool("select");
  }

  /** @param {-1 | 1} direction Undo or redo. */
  canUndoOrRedo(direction) {
    return this.#points.length > 0 ? direction < 0 : this.app.canUndoOrRedo(direction);
  }

  /** @param {-1 | 1} direction Undo or redo. While points are traced, undo takes back the last. */
  undoOrRedo(direction) {
    if (this.#points.length === 0) return this.app.undoOrRedo(direction);
    if (direction < 0) this.#points.pop();
    this.#changed();
  }

  selectAll() {
    const { scene } = this.app;
    this.app.select({ bodies: [...scene.bodies.keys()], pivots: pivotsOf(scene) });
  }

  remove() {
    if (this.#points.length > 0) this.undoOrRedo(-1);
    else this.commit(removeSelected(this.app.scene, this.app.selection), {});
  }

  duplicate() {
    const { scene, selection } = this.app;
    const copied = duplicateBodies(scene, selection.bodies, this.grid);
    this.commit(copied, {
      bodies: selection.bodies.map((_, index) => scene.bodies.length + index),
      pivots: pivotsOf(copied).filter((index) => index >= scene.joints.length),
    });
  }

  /**
   * @param {number} direction Left, right, up or down, counted from 0.
   * @param {boolean} far
   */
  nudge(direction, far) {
    const { scene, selection, run } = this.app;
    const step = this.#step * (far ? 5 : 1);
    const up = run.view.yUp ? step : -step;
    const by = { x: [-step, step, 0, 0][direction], y: [0, 0, up, -up][direction] };
    this.commit(moveSelected(scene, selection, by));
  }

  /**
   * What Enter does with a tool: it finishes what is being traced, or places a shape in the
   * middle, or joins the selected bodies.
   */
  confirm() {
    const { scene, selection, run } = this.app;
    const { x, y, width, height } = run.view.camera;
    const middle = { x: x + width / 2, y: y + height / 2 };
    const bodies = selection.bodies.map((index) => placed(scene, index));
    const centres = bodies.map((body) => fromFrame(body, centroidOf(body)));
    if (this.#points.length > 0) this.#trace?.finish();
    else if (this.#trace) this.#trace.place(middle, centres);
    else if (this.tool in SHAPES) this.#gestureAt(middle, false)?.click?.();
    else if (this.tool !== "select") {
      // One body is hung from a point above it, or set on a level track.
      const [from = middle, other] = centres;
      const above = { x: from.x, y: from.y + (run.view.yUp ? height : -height) / 4 };
      this.#gestureAt(from, false)?.finish(other ?? (this.tool === "slider" ? from : above));
    }
  }

  /** Cancels the gesture, or else the tool, or else the selection. False if there was none. */
  cancel() {
    const { bodies, joint, pivots } = this.app.selection;
    if (!this.#active) return false;
    if (this.#press) this.#abandonPress();
    else if (this.tool !== "select") this.setTool("select");
    else if (bodies.length + pivots.length > 0 || joint !== null) this.app.select({});
    else return false;
    return true;
  }

  #changed() {
    this.app.announce("state");
    this.app.run.view.redraw();
  }

  #addLayers() {
    const { view } = this.app.run;
    this.#press = null;
    view.draw((pen) => this.#active && drawBackdrop(pen, this), { under: true });
    view.draw((pen) => {
      if (!this.#active) return;
      drawInvisible(pen, this);
      drawSelection(pen, this);
      if (this.#press?.moved) this.#press.gesture.draw?.(pen, this.#pointer);
      this.#trace?.draw(pen, this.#pointer);
    });
  }

  /** @param {PointerEvent} event */
  #down(event) {
    // A second finger means a pinch, and what the first began was not meant.
    if (!event.isPrimary) return this.#abandonPress();
    if (event.button !== 0) return;
    const { app } = this;
    // A value that was typed without Enter takes effect now, and not in the middle of the gesture.
    /** @type {HTMLElement | null} */ (
      document.querySelector(":is(input, textarea):focus")
    )?.blur();
    this.#touching = event.pointerType === "touch";
    const start = app.run.view.toWorld(event.clientX, event.clientY);
    this.#pointer = start;
    if (!app.run.atStart || !app.run.view.paused) {
      // Edits are to the start of the scene, so go back there, and select the body that was pressed.
      const bodies = bodiesUnder(this, start).slice(0, 1);
      app.restart();
      if (this.tool === "select") return app.select({ bodies });
    }
    const gesture = this.#gestureAt(start, event.shiftKey || this.adding);
    this.#press = gesture && { gesture, start, moved: false };
    app.run.view.canvas.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (!event.isPrimary) return;
    const { view } = this.app.run;
    const point = view.toWorld(event.clientX, event.clientY);
    const press = this.#press;
    this.#pointer = point;
    if (press) {
      press.moved ||= distance(press.start, point) > this.tolerance * 0.7;
      if (press.moved) press.gesture.move?.(point);
    } else if (this.tool === "select") {
      const near = this.app.run.world.bodiesIn({ ...point, radius: this.tolerance });
      const isOver = near.some(isTrack) || this.app.run.world.bodiesAt(point.x, point.y).length > 0;
      const over = isOver ? "move" : "";
      byId("panes").style.cursor = gripUnder(this, point) ? "pointer" : over;
    }
    if (press || this.#points.length > 0) view.redraw();
  }

  #up() {
    const press = this.#press;
    this.#press = null;
    if (press?.moved) press.gesture.finish(this.#pointer);
    else press?.gesture.click?.();
  }

  #abandonPress() {
    if (this.#press?.moved) this.app.restart();
    this.#press = null;
  }

  /**
   * @param {Point} point
   * @param {boolean} adding
   * @returns {Gesture | null}
   */
  #gestureAt(point, adding) {
    const { tool } = this;
    if (tool === "select") return startSelecting(this, point, adding);
    const shape = SHAPES[tool];
    if (shape) return startShape(this, shape, point);
    return this.#trace?.gestureAt(point) ?? startJoint(this, tool, point);
  }
}
