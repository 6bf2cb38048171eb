/** @type {Figure} */
export default ({ view, world, handle, show, ink }) => {
  // Strides that never repeat scatter the circles evenly, and the same way every time.
  const all = Array.from({ length: 99 }, (_, i) => [(i * 9.0585) % 12, (i * 5.1286) % 9]);
  const ball = handle({ x: 5, y: 5, snap: 0.25, color: ink.blue });
  view.draw((pen) => {
    const { cell } = world.parameters;
    const [x0, y0] = [ball.x, ball.y].map((at) => Math.floor((at - 0.25) / cell) * cell);
    const [x1, y1] = [ball.x, ball.y].map((at) => Math.ceil((at + 0.25) / cell) * cell);
    const near = all.filter(([x, y]) => Math.max(x0 - x, x - x1, y0 - y, y - y1) < 0.25);
    pen.grid(cell);
    pen.rect([(x0 + x1) / 2, (y0 + y1) / 2], x1 - x0, y1 - y0, { color: ink.blue, fill: true });
    for (const at of all) pen.circle(at, 0.25, { color: ink.grey, fill: true, width: 1 });
    for (const at of near) pen.circle(at, 0.25, { fill: ink.orange });
    show({ all: all.length, near: near.length });
  });
};
