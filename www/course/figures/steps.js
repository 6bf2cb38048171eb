/** @type {Figure} */
export default ({ view, world, body, setUp, show, ink }) => {
  const p = body("ball");
  const ghosts = /** @type {Point[]} */ ([]);
  view.interpolate = false;
  setUp(() => ghosts.splice(0));
  world.on("beforeStep", () => ghosts.push({ x: p.x, y: p.y }));
  view.draw((pen) => {
    for (const ghost of ghosts) pen.circle(ghost, p.radius, { color: ink.blue, width: 1 });
    pen.arrow(p, [p.x + p.vx / 10, p.y + p.vy / 10], { color: ink.orange, width: 3 });
    show({ time: world.time, p, v: { x: p.vx, y: p.vy } });
  });
};
