// Looking around: the wheel or a pinch zooms, and the middle button or two fingers pan.
import { byId } from "../dom.js";
import { translated } from "../names.js";
import { frameOf } from "../scene.js";

/** @typedef {import("../app.js").App} App */
/** @typedef {import("../scene.js").Point} Point */

const [LEAST_ZOOM, MOST_ZOOM] = [0.1, 100];
/** Under Build, this share of the scene's size is shown around it, so that its walls can be reached. */
const MARGIN = 0.04;

/**
 * Magnifies by `factor`, and brings the world point `from` to where `to` was on screen.
 * @param {App} app
 * @param {number} factor
 * @param {Point} [from] The middle, if left out.
 * @param {Point} [to]
 */
export function zoomCamera(app, factor, from, to = from) {
  const { x, y, width, height } = grown(app.run.view.camera, app.run.view.canvas, 0);
  const whole = frameOf(app.scene).width;
  const scale = Math.min(Math.max(width / factor, whole / MOST_ZOOM), whole / LEAST_ZOOM) / width;
  const middle = { x: x + width / 2, y: y + height / 2 };
  const [source, target] = [from ?? middle, to ?? middle];
  setCamera(app, {
    x: source.x - (target.x - x) * scale,
    y: source.y - (target.y - y) * scale,
    width: width * scale,
    height: height * scale,
  });
}

/** @param {App} app */
export function fitCamera(app) {
  const frame = frameOf(app.scene);
  if (app.panel === "build") setCamera(app, grown(frame, app.run.view.canvas, MARGIN));
  else setCamera(app, fillsPane(app) ? filling(app.scene, app.run.view.canvas) : frame);
}

/**
 * An experiment takes the whole pane. Other scenes keep their frame, since walls may lie just outside it.
 * @param {App} app
 */
function fillsPane({ scene }) {
  return translated(scene, "question") !== "";
}

/**
 * A scene's frame, grown to the shape of a canvas. Under gravity the extra height goes above the
 * scene, so the floor stays at the bottom.
 * @param {import("../scene.js").Spec} scene
 * @param {HTMLCanvasElement} canvas
 */
export function filling(scene, canvas) {
  const frame = frameOf(scene);
  const box = grown(frame, canvas, 0);
  const fall = Math.sign(scene.gravity?.[1]) || 0;
  return { ...box, y: box.y - (fall * (box.height - frame.height)) / 2 };
}

/**
 * A box grown about its middle to the shape of the pane, so that nothing is hidden by a letterbox.
 * @param {import("../scene.js").Box} box
 * @param {HTMLCanvasElement} canvas
 * @param {number} margin
 */
function grown(box, canvas, margin) {
  const pane = canvas.getBoundingClientRect();
  const aspect = pane.width > 0 && pane.height > 0 ? pane.width / pane.height : 1;
  const width = Math.max(box.width, box.height * aspect) * (1 + 2 * margin);
  const height = width / aspect;
  return {
    x: box.x + (box.width - width) / 2,
    y: box.y + (box.height - height) / 2,
    width,
    height,
  };
}

/**
 * Fits the view again when the stage changes shape, or the scene's own view changes.
 * @param {App} app
 */
function keepFitted(app) {
  let fitted = "";
  const refit = () => {
    const { clientWidth, clientHeight } = app.run.view.canvas;
    const building = app.panel === "build";
    const size = (building || fillsPane(app)) && [building, clientWidth, clientHeight];
    const wanted = JSON.stringify([frameOf(app.scene), size]);
    if (wanted !== fitted) fitCamera(app);
    fitted = wanted;
  };
  app.on(["open"], () => fitCamera(app));
  app.watch(["run", "panel", "parameter", "models"], refit);
  new ResizeObserver(refit).observe(byId("panes"));
}

/**
 * @param {App} app
 * @param {import("../scene.js").Box} box
 */
function setCamera(app, { x, y, width, height }) {
  for (const view of app.run.views) view.camera = { x, y, width, height };
}

/** @param {App} app */
export function controlCamera(app) {
  keepFitted(app);
  const panes = byId("panes");
  /** @type {Map<number, Point>} Where each finger or middle button is, in client coordinates. */
  const pointers = new Map();
  const viewAt = (/** @type {Event} */ { target }) =>
    app.run.views.find(({ canvas }) => canvas === target) ?? app.run.view;

  const wheel = (/** @type {WheelEvent} */ event) => {
    event.preventDefault();
    // A touchpad's pinch arrives as a wheel with Ctrl, in much smaller amounts.
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 6 : 1);
    zoomCamera(app, Math.exp(-pixels / 700), viewAt(event).toWorld(event.clientX, event.clientY));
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
      zoomCamera(app, spread(now) / spread(before), middle(before), middle(now));
    } else if (event.pointerType !== "touch") zoomCamera(app, 1, inWorld(before), inWorld(now));
  });
}
