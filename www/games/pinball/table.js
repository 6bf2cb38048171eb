// The pinball table: where everything is. y points down, toward the player.

/** @typedef {import("../../pkg/korokoro.js").World} World */

export const [WIDTH, HEIGHT] = [420, 720];
/** The middle of the playfield, and of the plunger's lane at its right. */
export const [MIDDLE, LANE] = [195, 395];
/** The plunger's y at rest, and a flipper's slope at rest and when raised. */
export const [PLUNGER, REST, RAISED] = [664, 0.5, -0.45];
export const [RAIL, PINK, GOLD, MINT] = ["#7fd4f0", "#ff5d8f", "#ffc94d", "#4de1c1"];

export const SCENE = {
  gravity: { x: 0, y: 900 },
  // A flipper's swing takes only a twentieth of a second.
  timeStep: 1 / 120,
  view: { x: 0, y: 0, width: WIDTH, height: HEIGHT },
  defaults: { restitution: 0.3, friction: 0.03, fixed: true, color: RAIL },
};

/** @param {World} world */
export function buildTable(world) {
  /** @type {(x1: number, y1: number, x2: number, y2: number, more?: object) => unknown} */
  const line = (x1, y1, x2, y2, more) => world.add({ shape: "line", x1, y1, x2, y2, ...more });
  /** @type {(x: number, y: number, width: number, height: number, more?: object) => import("../../pkg/korokoro.js").Body} */
  const capsule = (x, y, width, height, more) =>
    world.add({ shape: "rect", x, y, width, height, round: Math.min(width, height) / 2, ...more });

  // The walls go on out of sight, where the ball drains.
  world.add({ shape: "arc", x: 210, y: 210, radius: 200, from: Math.PI, to: 2 * Math.PI });
  line(10, 210, 10, HEIGHT + 60);
  line(410, 210, 410, HEIGHT + 60);
  line(380, 262, 380, HEIGHT + 60);
  // The gate lets the ball up out of the lane, and sheds it to the left when it comes back.
  line(380, 262, 410, 226, { oneWay: [-6, -5], color: MINT });
  for (const x of [135, 185, 235, 285]) capsule(x, 104, 8, 40);

  const sides = [-1, 1].map((side) => {
    /** Points of the right side, from its middle, mirrored for the left. @param {number[][]} list */
    const mirrored = (list) => ({
      x: MIDDLE,
      y: 0,
      points: list.map(([x, y]) => ({ x: side * x, y })),
    });
    // A ramp throws a ball that comes down the wall back across the table.
    const turn = side < 0 ? { from: Math.PI - 0.9, to: Math.PI } : { from: 0, to: 0.9 };
    world.add({ shape: "arc", x: MIDDLE + side * 85, y: 340, radius: 100, ...turn });
    // biome-ignore format: a list of points
    const guide = [[153, 505], [153, 530], [151, 555], [132, 585], [103, 602], [73, 618]];
    world.add({ shape: "path", ...mirrored(guide), smooth: true });
    // biome-ignore format: a list of points
    const corners = [[122, 478], [122, 556], [72, 584]];
    const sling = world.add({ shape: "polygon", ...mirrored(corners), round: 6, color: MINT });
    // It turns about its thick end.
    // biome-ignore format: a list of points
    const taper = [[-1, -11], [-62, -6], [-62, 6], [-1, 11]];
    const flipper = world.add({
      shape: "compound",
      x: MIDDLE + side * 78,
      y: 630,
      angle: -side * REST,
      color: GOLD,
      friction: 0.6,
      parts: [
        { shape: "circle", x: 0, y: 0, radius: 11 },
        { shape: "polygon", ...mirrored(taper), x: 0 },
        { shape: "circle", x: -side * 62, y: 0, radius: 6 },
      ],
    });
    return { sling, flipper };
  });

  // biome-ignore format: a list of points
  const bumpers = [[150, 196], [262, 196], [206, 272]].map(([x, y]) =>
    world.add({ shape: "circle", x, y, radius: 24, color: PINK, label: "50" }),
  );
  return {
    bumpers,
    slings: sides.map(({ sling }) => sling),
    flippers: sides.map(({ flipper }) => flipper),
    // Three between the posts, and one for a ball that goes all the way round the arch.
    lanes: [160, 210, 260, 28].map((x, index) => {
      const y = index < 3 ? 104 : 300;
      return world.add({ shape: "circle", x, y, radius: 8, sensor: true, visible: false });
    }),
    targets: [-2, -1, 0, 1, 2].map((place) =>
      capsule(MIDDLE + 36 * place, 362 + 3 * place ** 2, 28, 10, { angle: place / 6, color: GOLD }),
    ),
    plunger: world.add({ shape: "rect", x: LANE, y: PLUNGER, width: 24, height: 12, round: 3 }),
    ball: world.add({ shape: "circle", x: LANE, y: 0, radius: 10, fixed: false, color: "#eef2ff" }),
  };
}
