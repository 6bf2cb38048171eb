import { geometry } from "../../pkg/korokoro.js";

/** @type {Figure} */
export default ({ views: [left, right], world, handle, ring, show, ink }) => {
  const n = handle({ x: 0, y: 1, snap: ring(1), color: ink.purple, label: "n" });
  const from = handle({ x: -2, y: 1.5, snap: 0.25, color: ink.blue });
  left.on("frame", () => right.redraw());
  for (const view of [left, right]) {
    view.draw((pen) => {
      const v = geometry.scale(from, -1);
      const out = geometry.reflection(v, n);
      if (view === left) pen.circle(geometry.scale(n, -1.2), 1.2, { color: ink.grey, fill: true });
      else pen.line([0, 0], geometry.perpendicular(n), { color: ink.grey, width: 5, extend: true });
      pen.arrow(from, [0, 0], { color: ink.blue, label: "v" });
      pen.arrow([0, 0], n, ink.purple);
      const bounces = out.normalLength < -1e-9;
      show({ v, out, bounces });
      if (!bounces) return;
      pen.arrow([0, 0], v, { color: ink.blue, dashed: true });
      pen.line(v, out.normalPart, { color: ink.grey, dashed: true, width: 1 });
      if (world.parameters.stage > 1)
        pen.arrow([0, 0], out.normalPart, { color: ink.orange, width: 3 });
      if (world.parameters.stage < 3) return;
      const slide = geometry.subtract(v, out.normalPart);
      pen.arrow(v, slide, ink.orange);
      pen.arrow(slide, out, ink.orange);
      pen.arrow([0, 0], out, { color: ink.green, width: 3, label: "v′" });
    });
  }
};
