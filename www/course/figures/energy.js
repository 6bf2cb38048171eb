/** @type {Figure} */
export default ({ view, body, show }) => {
  const ball = body("ball");
  const height = () => 9.8 * ball.mass * (ball.y - ball.radius);
  const total = height();
  view.on("frame", () => {
    const motion = (ball.mass * ball.speed ** 2) / 2;
    show({ height: height(), motion, heat: total - height() - motion, total });
  });
};
