import { geometry } from "../../pkg/korokoro.js";

/** @type {Figure} */
export default ({ view, world, handle, show, ink }) => {
  const v = handle({ x: 2, y: 1, snap: 1, color: ink.blue, label: "v" });
  view.draw((pen) => {
    const scaled = geometry.scale(v, world.parameters.k);
    pen.grid(1, { axes: true });
    pen.arrow([0, 0], scaled, { color: ink.green, width: 7, opacity: 0.6 });
    pen.arrow([0, 0], v, ink.blue);
    show({ v, scaled, k: world.parameters.k });
  });
};
