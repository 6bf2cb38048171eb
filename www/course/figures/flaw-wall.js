/** @type {Figure} */
export default ({ view, world, show }) => {
  view.on("frame", () => {
    const { mass } = world.parameters;
    show({ mass: `${mass}`, predicted: (3 * (1 - mass)) / (1 + mass) });
  });
};
