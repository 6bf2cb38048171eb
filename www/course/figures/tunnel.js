/** @type {Figure} */
export default ({ views, body, input, setUp, show, ink }) => {
  const balls = views.map(({ world }) => body("ball", world));
  for (const [i, view] of views.entries()) {
    const ghosts = /** @type {Point[]} */ ([]);
    view.interpolate = false;
    setUp(() => Object.assign(balls[i], { vx: input.speed }) && ghosts.splice(0));
    view.world.on("beforeStep", () => ghosts.push({ x: balls[i].x, y: balls[i].y }));
    view.draw((pen) => {
      for (const ghost of ghosts) pen.circle(ghost, 0.2, { color: ink.blue, width: 1 });
      show(balls);
    });
  }
};
