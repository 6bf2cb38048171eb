import { geometry } from "../../pkg/korokoro.js";

/** @type {Figure} */
export default ({ view, world, handle, ring, show, ink }) => {
  const v = handle({ x: 3, y: -2, snap: 0.5, color: ink.blue, label: "v" });
  const n = handle({ x: 0, y: 1, snap: ring(1), color: ink.purple, label: "n" });
  view.draw((pen) => {
    const [out, slide] = [geometry.reflection(v, n), geometry.parts(v, n).tangentPart];
    pen.line([0, 0], geometry.perpendicular(n), { color: ink.grey, width: 5, extend: true });
    pen.line(geometry.scale(v, -1), [0, 0], { color: ink.blue, dashed: true });
    for (const tip of [v, n]) pen.arrow([0, 0], tip, tip.color);
    const bounces = out.normalLength < -1e-9;
    show({ v, out, bounces, stage: bounces ? world.parameters.stage : "none" });
    if (!bounces) return;
    if (world.parameters.stage > 1) pen.arrow(v, slide, ink.orange);
    if (world.parameters.stage > 2) pen.arrow(slide, out, ink.orange);
    if (world.parameters.stage > 3)
      pen.arrow([0, 0], out, { color: ink.green, width: 4, label: "v′" });
  });
};
