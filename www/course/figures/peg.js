import { geometry } from "../../pkg/korokoro.js";

/** @type {Figure} */
export default ({ views: [left, right], input, show, ink }) => {
  const n = left.handle({ x: 0, y: 1, snap: geometry.normalise, color: ink.purple, label: "n" });
  const from = left.handle({ x: -2, y: 1.5, snap: 0.25, color: ink.blue });
  left.on("frame", () => right.redraw());
  for (const view of [left, right]) {
    view.draw((pen) => {
      const v = geometry.scale(from, -1);
      const out = geometry.reflection(v, n);
      if (view === left) pen.circle(geometry.scale(n, -1.2), 1.2, { color: ink.grey, fill: true });
      else pen.line([0, 0], geometry.perpendicular(n), { color: ink.grey, width: 5, extend: true });
      pen.arrow(from, [0, 0], { color: ink.blue, label: "v" });
      pen.arrow([0, 0], n, ink.purple);
      if (input.stage > 1) pen.polygon([[0, 0], v], { color: ink.blue, dashed: true, open: true });
      if (input.stage > 1) pen.arrow(v, out, { color: ink.orange, dashed: true });
      if (input.stage > 2) pen.arrow([0, 0], out, { color: ink.green, width: 3, label: "v′" });
      show({ v, out });
    });
  }
};
