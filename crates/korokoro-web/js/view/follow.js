// Where the camera goes when it follows a body.

/** @typedef {import("./projection.js").Box} Box */

/**
 * The camera, moved toward the place where it is centred on a point. The gap shrinks as e^(−t/lag).
 * @param {Box} camera
 * @param {{x: number, y: number}} target
 * @param {{bounds?: Box, lag: number}} options A box to stay inside, and the lag in seconds.
 * @param {number} seconds Since it last moved.
 * @returns {Readonly<Box>}
 */
export function cameraToward(camera, target, { bounds, lag }, seconds) {
  const remaining = lag ? Math.exp(-seconds / lag) : 0;
  /** @type {(axis: "x" | "y", side: "width" | "height") => number} */
  const along = (axis, side) => {
    const centred = target[axis] - camera[side] / 2;
    const goal = bounds ? keepInside(centred, bounds[axis], bounds[side] - camera[side]) : centred;
    return goal + (camera[axis] - goal) * remaining;
  };
  return Object.freeze({ ...camera, x: along("x", "width"), y: along("y", "height") });
}

/**
 * Keeps the camera's low edge within its bounds. A camera that is larger than they are is centred on them.
 * @param {number} edge
 * @param {number} low The low edge of the bounds.
 * @param {number} slack By how much they are larger than the camera.
 */
function keepInside(edge, low, slack) {
  return low + (slack < 0 ? slack / 2 : Math.min(Math.max(edge - low, 0), slack));
}
