/** @type {Figure} */
export default ({ view, world, setUp, show }) => {
  const times = /** @type {string[]} */ ([]);
  setUp(() => times.splice(0));
  world.on("hit", ({ time, impulse }) => impulse > 0 && times.push(time.toFixed(4)));
  view.on("frame", () => show(times));
};
