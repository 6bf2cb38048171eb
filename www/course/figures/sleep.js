/** @type {Figure} */
export default ({ view, world, show }) => {
  view.draw((pen) => {
    const moving = world.bodies.filter((body) => !body.fixed);
    const asleep = moving.filter((body) => body.asleep);
    for (const body of asleep) pen.text("z", body, { size: 16 });
    show({ asleep: `${asleep.length}`, awake: `${moving.length - asleep.length}` });
  });
};
