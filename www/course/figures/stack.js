/** @type {Figure} */
export default ({ view, world, show }) => {
  view.draw((pen) => {
    const forces = [0, 0, 0, 0];
    for (const { x, y, ny, impulse } of world.contacts()) {
      const force = (impulse * Math.abs(ny)) / world.timeStep;
      forces[Math.round(y - 0.5)] += force;
      pen.arrow([x, y], [x, y + Math.min(force / 25, 1)], { width: 3 });
    }
    show(forces);
  });
};
