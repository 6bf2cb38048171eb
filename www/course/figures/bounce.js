/** @type {Figure} */
export default ({ view, world, body, show, ink }) => {
  const ball = body("ball");
  const before = { x: ball.vx, y: ball.vy };
  world.on("hit", () => view.pause());
  view.draw((pen) => {
    const { x, y } = view.pose(ball);
    const after = ball.vy > 0 ? { x: ball.vx, y: ball.vy } : null;
    pen.arrow([x, y], [x + before.x / 3, y + before.y / 3], { color: ink.orange, dashed: !!after });
    if (after) pen.arrow([x, y], [x + after.x / 3, y + after.y / 3], ink.green);
    show({ before, after });
  });
};
