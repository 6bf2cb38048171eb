/** @type {Figure} */
export default ({ views, setUp, show }) => {
  const fill = (/** @type {KorokoroView} */ { world }) => {
    for (let i = 0; i < 24; i++) {
      const [cos, sin] = [Math.cos((i * Math.PI) / 12), Math.sin((i * Math.PI) / 12)];
      world.add({ shape: "circle", x: 4 + 2.6 * cos, y: 3 + 2.6 * sin, radius: 0.35, fixed: true });
      if (i % 2)
        world.add({ shape: "circle", x: 4.1 + 1.4 * cos, y: 3.4 + 1.4 * sin, radius: 0.28 });
    }
  };
  setUp(() => views.forEach(fill));
  const start = views[0].world.energy().total;
  const read = () => views.map(({ world }) => ({ percent: (100 * world.energy().total) / start }));
  for (const view of views) view.on("frame", () => show(read()));
};
