/** @type {Figure} */
export default ({ view, world, body, show }) => {
  const ball = body("ball");
  view.on("frame", () => {
    const rolls = Math.abs(ball.spin) * ball.radius >= 0.99 * ball.speed;
    show({ rolls: world.time === 0 ? "waiting" : rolls });
  });
};
