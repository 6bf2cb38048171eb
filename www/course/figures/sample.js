/** @type {Figure} */
export default ({ view, world, show }) => {
  view.on("frame", () => {
    const moving = world.bodies.filter((body) => !body.fixed).length;
    show({ moving: `${moving}`, steps: `${Math.round(world.time * 60)}`, time: world.time });
  });
};
