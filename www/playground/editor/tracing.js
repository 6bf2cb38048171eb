// The tools that take a click for each point: the polygon, the path, and the rope over pulleys.
import { t } from "../i18n.js";
import { showMessage } from "../ui/notice.js";
import { defaultSize } from "./drawing.js";
import { drawCorners, outline } from "./overlay.js";
import { shapeThrough, wouldCross } from "./polygon.js";
import { ropeThrough, stopAt } from "./pulley-rope.js";
import { distance } from "./space.js";

/** @typedef {import("../scene.js").Point} Point */
/** @typedef {"polygon" | "path" | "pulley"} TracingTool */

/** What the keyboard places, as x and y in units of `defaultSize`, with y up. */
const SAMPLES = { polygon: [-1, -1, 1, -1, 0, 1], path: [-4, 2, 0, -1, 4, 1] };

/** @type {(tool: string) => tool is TracingTool} */
export const isTracing = (tool) => tool === "polygon" || tool === "path" || tool === "pulley";

export class Trace {
  /** @type {Point[]} */
  points = [];

  /**
   * @param {import("./editor.js").Editor} editor
   * @param {TracingTool} tool
   */
  constructor(editor, tool) {
    this.editor = editor;
    this.tool = tool;
  }

  /**
   * @param {Point} start
   * @returns {import("./editor.js").Gesture}
   */
  gestureAt(start) {
    const finish = (/** @type {Point} */ end) => {
      const isLong = distance(start, end) > 4 * this.editor.tolerance;
      if (isLong && this.tool === "pulley" && this.points.length === 0) this.#add(start);
      this.#add(end);
    };
    return { click: () => this.#add(start), finish };
  }

  /**
   * Adds what has been traced to the scene. If that is refused, the points stay.
   * @param {boolean} closed
   */
  finish(closed = false) {
    const { editor, tool, points } = this;
    if (tool === "pulley") {
      const rope = ropeThrough(editor, points);
      if (rope) editor.addJoints(rope);
      else showMessage(t("pulleyHint"));
    } else if (points.length >= (tool === "path" ? 2 : 3)) {
      editor.addBody(this.#bodyThrough(points, closed));
    }
  }

  /**
   * Traces and finishes without a pointer.
   * @param {Point} middle Where a shape goes.
   * @param {Point[]} selected The centres of the bodies that a rope is to pass.
   */
  place(middle, selected) {
    const { editor, tool } = this;
    const size = defaultSize(editor);
    const up = editor.app.run.view.yUp ? size : -size;
    const sample = tool === "pulley" ? [] : SAMPLES[tool];
    const corners = [0, 2, 4].map((at) =>
      editor.snapPoint({ x: middle.x + sample[at] * size, y: middle.y + sample[at + 1] * up }),
    );
    this.points = tool === "pulley" ? selected : corners;
    this.finish();
  }

  /**
   * @param {import("../engine.js").Pen} pen
   * @param {Point} pointer
   */
  draw(pen, pointer) {
    const { editor, tool, points } = this;
    const next = editor.snapPoint(pointer);
    if (points.length === 0) return;
    if (tool !== "path") return drawCorners(pen, points, next);
    const color = pen.colors.accent;
    const ahead = distance(points[points.length - 1], next) > 0 ? [...points, next] : points;
    if (ahead.length > 1) {
      outline(pen, { angle: 0, ...this.#bodyThrough(ahead, false) }, { color, width: 2 });
    }
    for (const [index, point] of points.entries()) pen.dot(point, { color, size: index ? 3 : 6 });
  }

  /**
   * @param {Point[]} points
   * @param {boolean} closed
   */
  #bodyThrough(points, closed) {
    const { editor, tool } = this;
    const track = tool === "path" && { smooth: editor.smooth, closed: closed && points.length > 2 };
    return { shape: tool, ...shapeThrough(editor, points), ...track };
  }

  /**
   * A second click on the last point finishes. So does one on a shape's first, or on a rope's load.
   * @param {Point} point
   */
  #add(point) {
    const { editor, tool, points } = this;
    // A rope's points stay as they were clicked, to tell a wheel's rim from its centre.
    const next = tool === "pulley" ? point : editor.snapPoint(point);
    const isAt = (/** @type {Point | undefined} */ end) =>
      end && (distance(end, point) < editor.tolerance || !distance(end, next));
    if (isAt(points.at(-1))) this.finish();
    else if (tool !== "pulley" && isAt(points[0])) this.finish(true);
    else if (tool === "polygon" && wouldCross(points, next)) showMessage(t("edgesCross"));
    else {
      points.push(next);
      if (tool === "pulley" && points.length > 1 && stopAt(editor, next).isLoad) this.finish();
    }
    editor.app.run.view.redraw();
  }
}
