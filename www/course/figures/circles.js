import { geometry } from "../../pkg/korokoro.js";

/** @type {Figure} */
export default ({ view, world, handle, show, ink }) => {
  const a = handle({ x: -2, y: -1, snap: 0.25, color: ink.blue });
  const b = handle({ x: 2, y: 1, snap: 0.25, color: ink.orange });
  view.draw((pen) => {
    const { radius } = world.parameters;
    const test = geometry.circleCircle({ x: a.x, y: a.y, radius: 2 }, { x: b.x, y: b.y, radius });
    for (const at of [a, b]) pen.circle(at, at === a ? 2 : radius, { color: at.color, fill: true });
    pen.line(a, b, { color: test.hit ? ink.red : ink.purple, width: 3, label: "d" });
    show({ radius, ...test });
  });
};
