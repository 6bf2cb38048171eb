import { geometry } from "../../pkg/korokoro.js";

/** @type {Figure} */
export default ({ view, show, ink }) => {
  const from = view.handle({ x: 0, y: 4, snap: 1, color: ink.blue });
  const to = view.handle({ x: 3, y: 0, snap: 1, color: ink.blue });
  const a = view.handle({ x: 1, y: 1, snap: 1, color: ink.orange });
  const b = view.handle({ x: 5, y: 3, snap: 1, color: ink.orange });
  view.draw((pen) => {
    const line = { x1: a.x, y1: a.y, x2: b.x, y2: b.y };
    const test = geometry.pathSegment(from, geometry.subtract(to, from), line);
    pen.grid(1);
    pen.arrow(from, a, { color: ink.purple, dashed: true, label: "v₀" });
    pen.arrow(from, to, { color: ink.blue, label: "v₁" });
    pen.arrow(a, b, { color: ink.orange, width: 4, label: "v₂" });
    if (test.point) pen.dot(test.point, { color: test.hit ? ink.red : ink.grey, size: 6 });
    show({ ...test, verdict: test.parallel ? "parallel" : test.hit });
  });
};
