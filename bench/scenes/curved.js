// Speed scenes of rounded bodies and of tracks.

import { box, circle, grid, RUBBLE, rect, scene, seeded } from "./parts.js";

/** @import { Body, Point } from "./parts.js" */

/** 2,000 capsules, 16 to 22 long and 8 thick, fall into a heap. */
export function capsules() {
  const [view, uniform] = [{ width: 1200, height: 1100 }, seeded(10)];
  const place = grid(view, 24, 0.5, uniform);
  /** @type {Body[]} */
  const bodies = Array.from({ length: 2000 }, (_, index) => {
    const [x, y] = place(index);
    const angle = uniform(0, Math.PI);
    return { shape: "rect", x, y, angle, width: uniform(16, 22), height: 8, round: 4 };
  });
  return scene([...box(view), ...bodies], { view, defaults: RUBBLE });
}

/**
 * 1,000 balls and boxes fall on a range of hills, and roll down into its valleys.
 * @param {number} count The points of the smooth path. The hills are the same for any number.
 */
export function hills(count) {
  const [view, uniform] = [{ width: 6000, height: 500 }, seeded(11)];
  /** @type {Point[]} */
  const points = Array.from({ length: count }, (_, index) => {
    const x = (view.width * index) / (count - 1);
    return [x, 300 - 60 * Math.cos(x / 95) - 15 * Math.sin(x / 37)];
  });
  const place = grid(view, 20, 2, uniform);
  const bodies = Array.from({ length: 1000 }, (_, index) =>
    index % 2 ? circle(...place(index), uniform(4, 6)) : rect(...place(index), uniform(8, 12), 8),
  );
  /** @type {Body} */
  const ground = { shape: "path", x: 0, y: 0, points, smooth: true, fixed: true };
  // What fell through the hills would leave the view, which has no floor.
  return scene([...box(view).slice(1), ground, ...bodies], { view, defaults: RUBBLE });
}
