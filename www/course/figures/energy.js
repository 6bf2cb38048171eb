/** @type {Figure} */
export default ({ view, body, input, setUp, show }) => {
  const ball = body("ball");
  const height = () => 9.8 * ball.mass * (ball.y - ball.radius);
  const total = height();
  setUp(() => Object.assign(ball, { restitution: input.restitution }));
  view.on("frame", () => {
    const motion = (ball.mass * ball.speed ** 2) / 2;
    show({ height: height(), motion, heat: total - height() - motion, total });
  });
};
