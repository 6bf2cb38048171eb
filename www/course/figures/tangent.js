import { geometry } from "../../pkg/korokoro.js";

/** @type {Figure} */
export default ({ view, show, ink }) => {
  const ball = view.handle({ x: 1.8, y: 2.4, color: ink.blue });
  ball.snap = (at) => geometry.scale(geometry.normalise(at), 3);
  view.draw((pen) => {
    const n = geometry.normalise(ball);
    const [x, y] = [2 * n.x, 2 * n.y];
    pen.circle([0, 0], 2, { color: ink.grey, fill: true });
    pen.circle(ball, 1, { color: ink.blue, fill: true });
    pen.line([x, y], [x - n.y, y + n.x], { color: ink.orange, extend: true });
    pen.arrow([0, 0], n, { color: ink.purple, label: "n" });
    pen.line(n, ball, { color: ink.purple, dashed: true, width: 1 });
    show({ ball, n });
  });
};
