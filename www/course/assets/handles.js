// A figure's handles. None can be dragged out of the picture, and Reset puts them all back.

/** The strip that handles keep out of along each edge, as a share of the picture's width. */
const MARGIN = 0.025;

/** @param {KorokoroView} view */
export function figureHandles(view) {
  /** @type {Map<KorokoroHandle, Point>} */
  const starts = new Map();
  return {
    /** @type {FigureParts["handle"]} */
    handle(spec) {
      const handle = view.handle(spec);
      const { snap } = spec;
      // A snap that is a function already keeps its handle on a track.
      if (typeof snap === "number") {
        handle.on("move", (point) => Object.assign(handle, confine(point, view.camera, snap)));
      }
      starts.set(handle, { x: spec.x, y: spec.y });
      return handle;
    },
    resetHandles() {
      for (const [handle, start] of starts) Object.assign(handle, start);
    },
  };
}

/**
 * The nearest point of the grid that lies well inside the picture.
 * @param {Point} point
 * @param {KorokoroView["camera"]} camera
 * @param {number} spacing
 */
function confine(point, { x, y, width, height }, spacing) {
  const margin = MARGIN * width;
  /** @type {(value: number, start: number, end: number) => number} */
  const clamp = (value, start, end) => {
    const low = Math.ceil((start + margin) / spacing) * spacing;
    const high = Math.floor((end - margin) / spacing) * spacing;
    return rounded(Math.max(low, Math.min(value, high)));
  };
  return { x: clamp(point.x, x, x + width), y: clamp(point.y, y, y + height) };
}

/**
 * Going by the angle gives a point on the circle even for the centre, where dividing by the length
 * would not. Whole degrees let the reader land on 90° exactly.
 * @type {FigureParts["ring"]}
 */
export function ring(radius) {
  const DEGREE = Math.PI / 180;
  return ({ x, y }) => {
    const angle = Math.round(Math.atan2(y, x) / DEGREE) * DEGREE;
    return { x: rounded(radius * Math.cos(angle)), y: rounded(radius * Math.sin(angle)) };
  };
}

/** Drops rounding error, so that cos 90° is 0, and 3 × 0.1 is 0.3. @param {number} value */
const rounded = (value) => Number(value.toFixed(12)) + 0;
