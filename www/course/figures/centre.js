/** @type {Figure} */
export default ({ view, world, handle, show, ink }) => {
  const a = handle({ x: 1, y: 1, snap: 0.5, color: ink.blue });
  const b = handle({ x: 5, y: 3, snap: 0.5, color: ink.orange });
  view.draw((pen) => {
    const { mass } = world.parameters;
    const centre = { x: (a.x + mass * b.x) / (1 + mass), y: (a.y + mass * b.y) / (1 + mass) };
    pen.grid(1, { axes: true });
    pen.line(a, b, ink.grey);
    pen.circle(a, 0.45, { color: ink.blue, fill: true });
    pen.circle(b, 0.45 * Math.sqrt(mass), { color: ink.orange, fill: true });
    pen.dot(centre, { color: ink.purple, size: 6, label: "G" });
    show({ a, b, mass, centre });
  });
};
