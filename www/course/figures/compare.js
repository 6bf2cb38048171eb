/** @type {Figure} */
export default ({ views, show }) => {
  const read = (/** @type {KorokoroView} */ { world }) => ({
    ball: world.get("ball"),
    other: world.get("other"),
    energy: world.energy(),
    momentum: world.momentum(),
  });
  for (const view of views) view.on("frame", () => show(views.map(read)));
};
