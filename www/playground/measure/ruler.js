// The ruler: its edge runs from one grip to the other, and is marked in the scene's unit of length.
import { roundStep, tidy } from "../numbers.js";

/** In pixels: its width, and the least between its numbers. */
const [WIDTH, BETWEEN_NUMBERS] = [32, 44];
/** Zoomed far in, it is marked only this many pixels beyond the stage's corner. */
const REACH = 5000;

/** @type {import("./stage-tools.js").Kind} */
export const RULER = {
  name: "ruler",
  grips: ["rulerZero", "rulerEnd"],
  start: (width, height) => [0.25, 0.75].map((share) => ({ x: share * width, y: 0.78 * height })),
  draw([from, to], pixel, unit) {
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    /** @type {(along: number, across: number) => import("../scene.js").Point} */
    const point = (along, across) => ({
      x: from.x + along * cos - across * sin,
      y: from.y + along * sin + across * cos,
    });
    /** @type {(along: number, across: number) => string} */
    const at = (along, across) => Object.values(point(along, across)).join(" ");

    const numbered = roundStep(BETWEEN_NUMBERS * pixel);
    const parts = numbered.toExponential().startsWith("5") ? 5 : 10;
    const gap = numbered / parts / pixel;
    const corner = -from.x * cos - from.y * sin;
    const last = Math.min(length + 1e-6, corner + REACH) / gap;
    let lines = `M${at(0, 0)}L${at(length, 0)}`;
    const marks = [];
    for (let tick = Math.max(0, Math.ceil((corner - REACH) / gap)); tick <= last; tick++) {
      const size = tick % parts === 0 ? 12 : tick % 5 === 0 ? 8 : 5;
      lines += `M${at(tick * gap, 0)}L${at(tick * gap, size)}`;
      if (tick % parts === 0)
        marks.push({ ...point(tick * gap, 22), text: String(tidy((tick / parts) * numbered)) });
    }
    // It reads to about a pixel.
    const decimals = Math.max(0, Math.min(Math.ceil(-Math.log10(pixel)), 20));
    const text = `${(length * pixel).toFixed(decimals)} ${unit}`;
    const corners = [at(-10, 0), at(length + 10, 0), at(length + 10, WIDTH), at(-10, WIDTH)];
    const clear = 14 + 26 * Math.abs(sin);
    return {
      body: `M${corners.join("L")}z`,
      lines,
      marks,
      reading: { ...point(length / 2, -clear), text },
    };
  },
};
