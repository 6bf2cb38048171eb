/** @type {Figure} */
export default ({ views, body, setUp, ink }) => {
  for (const view of views) {
    const ball = body("ball", view.world);
    const ghosts = /** @type {Point[]} */ ([]);
    view.interpolate = false;
    setUp(() => ghosts.splice(0));
    view.world.on("beforeStep", () => ghosts.push({ x: ball.x, y: ball.y }));
    view.draw((pen) => {
      for (const ghost of ghosts) pen.circle(ghost, 0.2, { color: ink.blue, width: 1 });
    });
  }
};
