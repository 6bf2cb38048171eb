// How the reader changes gravity.

/** Gravity for each unit of distance from the camera's centre, in 1/s²: the Dart demo's. */
const AIM_STRENGTH = 1500 / 450;

/** @typedef {import("./figure.js").Figure} Figure */

/**
 * @param {Figure} figure
 * @param {number} x
 * @param {number} y
 */
function setGravity({ world, events }, x, y) {
  // Adding zero turns −0 into 0.
  world.gravity = [x + 0, y + 0];
  events.emit("gravity", world.gravity);
}

/**
 * Turns gravity exactly a quarter, clockwise on screen.
 * @param {Figure} figure
 * @param {boolean} backward
 */
export function turnGravity(figure, backward) {
  const { x, y } = figure.world.gravity;
  const sign = backward === figure.settings.yUp ? 1 : -1;
  setGravity(figure, -y * sign, x * sign);
}

/**
 * Points gravity from the camera's centre at a point.
 * @param {Figure} figure
 * @param {{x: number, y: number}} point
 */
export function aimGravity(figure, point) {
  const { x, y, width, height } = figure.settings.camera;
  setGravity(
    figure,
    (point.x - x - width / 2) * AIM_STRENGTH,
    (point.y - y - height / 2) * AIM_STRENGTH,
  );
}

/**
 * Points gravity in a direction on screen, keeping its strength if it has any.
 * @param {Figure} figure
 * @param {number[]} direction
 */
export function pointGravity(figure, [across, down]) {
  const { x, y } = figure.world.gravity;
  const { camera, click, yUp } = figure.settings;
  const strength = Math.hypot(x, y) || (click === "aim" ? (camera.height / 2) * AIM_STRENGTH : 0);
  setGravity(figure, across * strength, down * strength * (yUp ? -1 : 1));
}
