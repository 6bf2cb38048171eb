/** @type {Figure} */
export default ({ view, world, setUp, show }) => {
  /** @type {(r: number, turn: number) => Point} */
  const polar = (r, turn) => ({ x: 4 + r * Math.cos(turn), y: 3 + r * Math.sin(turn) });
  setUp(() => {
    for (let i = 0; i < 40; i++) {
      const [wall, ball] = [polar(2.75, (i * Math.PI) / 20), polar(0.33 * Math.sqrt(i), 2.4 * i)];
      world.add({ shape: "circle", ...wall, radius: 0.22, fixed: true, mass: 50 });
      world.add({ shape: "circle", ...ball, radius: 0.14 + 0.03 * (i % 5), density: 10 });
    }
  });
  view.on("frame", () => show({ gravity: world.gravity }));
};
