import { geometry } from "../../pkg/korokoro.js";

/** @type {Figure} */
export default ({ view, show, ink }) => {
  const r = view.handle({ x: 2, y: -0.5, color: ink.blue });
  r.snap = ({ x }) => ({ x: Math.max(-3, Math.min(x, 3)), y: -0.5 });
  view.draw((pen) => {
    const turn = geometry.cross(r, [0, 2]);
    pen.rect([0, 2], 6, 1, { color: ink.purple, dashed: true, width: 1, angle: turn / 10 });
    pen.rect([0, 0], 6, 1, { color: ink.grey, fill: true });
    pen.arrow([0, 0], r, { color: ink.blue, label: "r" });
    pen.arrow([r.x, -2.5], r, { color: ink.orange, width: 4, label: "j" });
    show({ r, turn, spin: turn / 10 });
  });
};
