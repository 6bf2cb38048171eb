// The editor: its tool and grid, the gesture in progress, and the commands on the selection.
import { byId } from "../dom.js";
import { t } from "../i18n.js";
import { roundStep, roundTo } from "../numbers.js";
import { explain } from "../refusals.js";
import { frameOf } from "../scene.js";
import { complain, tell } from "../ui/notice.js";
import { startJoint, startShape } from "./drawing.js";
import { duplicateBodies } from "./duplicate.js";
import { moveSelected, removeSelected } from "./edits.js";
import { isTrack } from "./outlines.js";
import { drawBackdrop, drawCorners, drawInvisible, drawSelection } from "./overlay.js";
import { polygonThrough, wouldCross } from "./polygon.js";
import { bodiesUnder, gripUnder, pivotsOf, startSelecting } from "./selecting.js";
import { distance } from "./space.js";

/** @typedef {import("../scene.js").Point} Point */
/** @typedef {import("../scene.js").Spec} Spec */
/** @typedef {(typeof JOINT_TOOLS)[number]} JointTool */
/** @typedef {(typeof BODY_TOOLS)[number] | JointTool} Tool */
/**
 * What a press does from then on. It ends in `finish` if the pointer moved, and in `click` if not.
 * @typedef {object} Gesture
 * @property {(to: Point) => void} [move]
 * @property {(to: Point) => void} finish
 * @property {() => void} [click]
 * @property {(pen: import("../engine.js").Pen, to: Point) => void} [draw]
 */

export const BODY_TOOLS = /** @type {const} */ (["select", "circle", "rect", "line", "polygon"]);
export const JOINT_TOOLS = /** @type {const} */ ([
  "rod",
  "rope",
  "spring",
  "hinge",
  "slider",
  "weld",
  "gear",
]);

const DEGREE = Math.PI / 180;

export class Editor {
  /** @type {Tool} */
  tool = "select";
  snap = true;
  /** @type {number | undefined} The grid's spacing, if the user has set it. */
  chosenGrid;
  /** @type {{gesture: Gesture, start: Point, moved: boolean} | null} */
  #press = null;
  /** @type {Point[]} The corners of the polygon being drawn. */
  #corners = [];
  #pointer = { x: 0, y: 0 };
  #touching = false;

  /** @param {import("../lab.js").Lab} lab */
  constructor(lab) {
    this.lab = lab;
    const panes = byId("panes");
    panes.addEventListener("pointerdown", (event) => this.#active && this.#down(event));
    panes.addEventListener("pointermove", (event) => this.#active && this.#move(event));
    addEventListener("pointerup", () => this.#up());
    addEventListener("pointercancel", () => this.#abandonPress());
    lab.on(["open"], () => {
      this.chosenGrid = undefined;
    });
    lab.on(["open", "panel"], () => this.setTool("select"));
    lab.watch(["run"], () => this.#addLayers());
  }

  get #active() {
    return this.lab.panel === "build";
  }

  get grid() {
    return this.chosenGrid ?? roundStep(frameOf(this.lab.scene).width / 40);
  }

  /** One CSS pixel, in world units. */
  get pixel() {
    const { view } = this.lab.run;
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
    this.#corners = [];
    if (tool !== "select" && !this.lab.run.atStart) this.lab.restart();
    byId("panes").style.cursor = tool === "select" ? "" : "crosshair";
    this.#changed();
  }

  toggleSnap() {
    this.snap = !this.snap;
    this.#changed();
  }

  /**
   * Makes an edit, or says why not and puts back whatever a drag had moved. Says which it did.
   * @param {import("../scene.js").Scene} scene
   * @param {Partial<import("../lab.js").Selection>} [selection]
   */
  commit(scene, selection) {
    try {
      this.lab.edit(scene, selection);
      return true;
    } catch (error) {
      this.lab.restart();
      complain(t("editRefused"), explain(error, scene));
      return false;
    }
  }

  /**
   * If it is refused, the tool stays in hand, and so do a polygon's corners.
   * @param {Spec} body
   */
  addBody(body) {
    const { scene } = this.lab;
    const selection = { bodies: [scene.bodies.length] };
    if (this.commit({ ...scene, bodies: [...scene.bodies, body] }, selection))
      this.setTool("select");
  }

  /** @param {Spec} joint */
  addJoint(joint) {
    const { scene } = this.lab;
    this.setTool("select");
    this.commit({ ...scene, joints: [...scene.joints, joint] }, { joint: scene.joints.length });
  }

  /** @param {-1 | 1} direction Undo or redo. */
  canTravel(direction) {
    return this.#corners.length > 0 ? direction < 0 : this.lab.canTravel(direction);
  }

  /** @param {-1 | 1} direction Undo or redo. While a polygon is drawn, undo takes back a corner. */
  travel(direction) {
    if (this.#corners.length === 0) return this.lab.travel(direction);
    if (direction < 0) this.#corners.pop();
    this.#changed();
  }

  selectAll() {
    const { scene } = this.lab;
    this.lab.select({ bodies: [...scene.bodies.keys()], pivots: pivotsOf(scene) });
  }

  remove() {
    if (this.#corners.length > 0) this.travel(-1);
    else this.commit(removeSelected(this.lab.scene, this.lab.selection), {});
  }

  duplicate() {
    const { scene, selection } = this.lab;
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
    const { scene, selection, run } = this.lab;
    const step = this.#step * (far ? 5 : 1);
    const up = run.view.yUp ? step : -step;
    const by = { x: [-step, step, 0, 0][direction], y: [0, 0, up, -up][direction] };
    this.commit(moveSelected(scene, selection, by));
  }

  /** Closes the polygon being drawn, or places the tool's shape in the middle. */
  confirm() {
    const { x, y, width, height } = this.lab.run.view.camera;
    if (this.#corners.length >= 3) this.addBody(polygonThrough(this, this.#corners));
    else if (this.tool !== "select" && this.tool !== "polygon") {
      this.#gestureAt({ x: x + width / 2, y: y + height / 2 }, false)?.click?.();
    }
  }

  /** Backs out of the latest thing begun, and says whether there was one. */
  cancel() {
    const { bodies, joint, pivots } = this.lab.selection;
    if (!this.#active) return false;
    if (this.#press) this.#abandonPress();
    else if (this.tool !== "select") this.setTool("select");
    else if (bodies.length + pivots.length > 0 || joint !== null) this.lab.select({});
    else return false;
    return true;
  }

  #changed() {
    this.lab.announce("state");
    this.lab.run.view.redraw();
  }

  #addLayers() {
    const { view } = this.lab.run;
    this.#press = null;
    view.draw((pen) => this.#active && drawBackdrop(pen, this), { under: true });
    view.draw((pen) => {
      if (!this.#active) return;
      drawInvisible(pen, this);
      drawSelection(pen, this);
      if (this.#press?.moved) this.#press.gesture.draw?.(pen, this.#pointer);
      if (this.#corners.length > 0) drawCorners(pen, this.#corners, this.snapPoint(this.#pointer));
    });
  }

  /** @param {PointerEvent} event */
  #down(event) {
    // A second finger means a pinch, and what the first began was not meant.
    if (!event.isPrimary) return this.#abandonPress();
    if (event.button !== 0) return;
    const { lab } = this;
    // A value that was typed without Enter takes effect now, and not in the middle of the gesture.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    this.#touching = event.pointerType === "touch";
    const start = lab.run.view.toWorld(event.clientX, event.clientY);
    this.#pointer = start;
    if (!lab.run.atStart || !lab.run.view.paused) {
      // Edits are to the start of the scene, so go back there with what was pressed in hand.
      const bodies = bodiesUnder(this, start).slice(0, 1);
      lab.restart();
      if (this.tool === "select") return lab.select({ bodies });
    }
    const gesture = this.#gestureAt(start, event.shiftKey);
    this.#press = gesture && { gesture, start, moved: false };
    lab.run.view.canvas.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (!event.isPrimary) return;
    const { view } = this.lab.run;
    const point = view.toWorld(event.clientX, event.clientY);
    const press = this.#press;
    this.#pointer = point;
    if (press) {
      press.moved ||= distance(press.start, point) > this.tolerance * 0.7;
      if (press.moved) press.gesture.move?.(point);
    } else if (this.tool === "select") {
      const near = this.lab.run.world.bodiesIn({ ...point, radius: this.tolerance });
      const isOver = near.some(isTrack) || this.lab.run.world.bodiesAt(point.x, point.y).length > 0;
      const over = isOver ? "move" : "";
      byId("panes").style.cursor = gripUnder(this, point) ? "pointer" : over;
    }
    if (press || this.#corners.length > 0) view.redraw();
  }

  #up() {
    const press = this.#press;
    this.#press = null;
    if (press?.moved) press.gesture.finish(this.#pointer);
    else press?.gesture.click?.();
  }

  #abandonPress() {
    if (this.#press?.moved) this.lab.restart();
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
    if (tool === "circle" || tool === "rect" || tool === "line")
      return startShape(this, tool, point);
    if (tool !== "polygon") return startJoint(this, tool, point);
    return { click: () => this.#addCorner(point), finish: (to) => this.#addCorner(to) };
  }

  /**
   * A click on the first corner, or a second one on the last, closes the polygon.
   * @param {Point} point
   */
  #addCorner(point) {
    const corner = this.snapPoint(point);
    const ends = [this.#corners.at(0), this.#corners.at(-1)];
    const closes = ends.some(
      (end) => end && (distance(end, point) < this.tolerance || !distance(end, corner)),
    );
    if (closes) this.confirm();
    else if (wouldCross(this.#corners, corner)) tell(t("edgesCross"));
    else this.#corners.push(corner);
    this.lab.run.view.redraw();
  }
}
