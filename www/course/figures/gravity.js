/** @type {Figure} */
export default ({ view, world, show }) => {
  view.on("frame", () => show({ gravity: world.gravity }));
};
