import { geometry } from "../../pkg/korokoro.js";

/** @type {Figure} */
export default ({ view, world, body, setUp, show }) => {
  const [a, b] = [body("a"), body("b")];
  setUp(() => {
    const { massA, massB, e } = world.parameters;
    show({ ...geometry.impulse(a, b, [1, 0], e), massA: `${massA}`, massB: `${massB}`, e });
  });
  world.on("hit", () => view.pause());
  view.draw((pen) => [a, b].map((p) => pen.arrow(p, [p.x + p.vx / 2, p.y])));
};
