// Looking around: the wheel or a pinch zooms, and the middle button or two fingers pan.
import { byId } from "../dom.js";
import { frameOf } from "../scene.js";

/** @typedef {import("../lab.js").Lab} Lab */
/** @typedef {import("../scene.js").Point} Point */

const MOST_ZOOM = 50;

/**
 * Magnifies by `factor`, and brings the world point `from` to where `to` was on screen.
 * @param {Lab} lab
 * @param {number} factor
 * @param {Point} [from] The middle, if left out.
 * @param {Point} [to]
 */
export function zoomCamera(lab, factor, from, to = from) {
  const { x, y, width, height } = lab.run.view.camera;
  const whole = frameOf(lab.scene).width;
  const scale = Math.min(Math.max(width / factor, whole / MOST_ZOOM), whole * MOST_ZOOM) / width;
  const middle = { x: x + width / 2, y: y + height / 2 };
  const [source, target] = [from ?? middle, to ?? middle];
  setCamera(lab, {
    x: source.x - (target.x - x) * scale,
    y: source.y - (target.y - y) * scale,
    width: width * scale,
    height: height * scale,
  });
}

/** @param {Lab} lab */
export function fitCamera(lab) {
  setCamera(lab, frameOf(lab.scene));
}

/**
 * @param {Lab} lab
 * @param {import("../scene.js").Box} box
 */
function setCamera(lab, { x, y, width, height }) {
  for (const view of lab.run.views) view.camera = { x, y, width, height };
}

/** @param {Lab} lab */
export function controlCamera(lab) {
  const panes = byId("panes");
  /** @type {Map<number, Point>} Where each finger or middle button is, in client coordinates. */
  const pointers = new Map();
  const viewAt = (/** @type {Event} */ { target }) =>
    lab.run.views.find(({ canvas }) => canvas === target) ?? lab.run.view;

  const wheel = (/** @type {WheelEvent} */ event) => {
    event.preventDefault();
    // A touchpad's pinch arrives as a wheel with Ctrl, in much smaller amounts.
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 6 : 1);
    zoomCamera(lab, Math.exp(-pixels / 700), viewAt(event).toWorld(event.clientX, event.clientY));
  };
  panes.addEventListener("wheel", wheel, { passive: false });

  panes.addEventListener("pointerdown", (event) => {
    if (event.button === 1) event.preventDefault();
    else if (event.pointerType !== "touch") return;
    pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(type, (event) => pointers.delete(event.pointerId));
  }
  panes.addEventListener("pointermove", (event) => {
    const before = pointers.get(event.pointerId);
    if (!before) return;
    const now = { x: event.clientX, y: event.clientY };
    const other = [...pointers.values()].find((point) => point !== before);
    pointers.set(event.pointerId, now);
    const inWorld = (/** @type {Point} */ { x, y }) => viewAt(event).toWorld(x, y);
    if (other) {
      const spread = (/** @type {Point} */ { x, y }) => Math.hypot(x - other.x, y - other.y) || 1;
      const middle = (/** @type {Point} */ { x, y }) =>
        inWorld({ x: (x + other.x) / 2, y: (y + other.y) / 2 });
      zoomCamera(lab, spread(now) / spread(before), middle(before), middle(now));
    } else if (event.pointerType !== "touch") zoomCamera(lab, 1, inWorld(before), inWorld(now));
  });
}
