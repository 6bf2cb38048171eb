// Billiards for one: clear the table. Each ball potted without a miss is worth 100 more.

import { geometry, init, mount, World } from "../../pkg/korokoro.js";
import { pullToShoot, showCard, showCounters } from "../controls.js";

/** @typedef {import("../../pkg/korokoro.js").Body} Body */

const [LENGTH, WIDTH, RAIL, RADIUS] = [800, 400, 44, 15];
const COLORS = "#f5c431 #3b74e0 #e5484d #9460d6 #f58a2b #54c98a #a83c3c #20232b #e879b9".split(" ");
/** The speed that the cloth takes from a ball each second, besides its damping. */
const ROLLING_DRAG = 28;

// The table is centred on the origin. It is built lying down, and stood upright on a tall screen.
let upright = false;
/** @type {(along: number, across: number) => {x: number, y: number}} */
const at = (along, across) => (upright ? { x: across, y: -along } : { x: along, y: across });
/** The box around the table, with a border of this width. @param {number} border */
function tableBox(border) {
  const corner = at(LENGTH / 2 + border, WIDTH / 2 + border);
  const [x, y] = [Math.abs(corner.x), Math.abs(corner.y)];
  return { x: -x, y: -y, width: 2 * x, height: 2 * y };
}

await init();
const world = new World({
  gravity: [0, 0],
  view: tableBox(RAIL),
  defaults: { restitution: 0.96, friction: 0, damping: 0.35 },
});

/** @type {(points: [number, number][]) => Body} */
const addCushion = (points) =>
  world.add({ shape: "polygon", x: 0, y: 0, points, fixed: true, color: "#14603f" });
/** @type {Body[]} */
const pockets = [];
const [end, side] = [LENGTH / 2, WIDTH / 2];
for (const s of [-1, 1]) {
  addCushion([
    [s * end, 36 - side],
    [s * (end + 16), 20 - side],
    [s * (end + 16), side - 20],
    [s * end, side - 36],
  ]);
  for (const t of [-1, 1]) {
    addCushion([
      [t * 30, s * side],
      [t * 24, s * (side + 16)],
      [t * (end - 20), s * (side + 16)],
      [t * (end - 36), s * side],
    ]);
  }
  // A pocket's sensor is smaller than its hole, so that a ball is well over the edge when it drops.
  const pocket = { radius: 14, fixed: true, sensor: true, color: "transparent" };
  for (const along of [-end - 6, 0, end + 6]) {
    const place = at(along, s * (side + (along ? 6 : 18)));
    pockets.push(world.add({ shape: "circle", ...place, ...pocket }));
  }
}

const cue = world.add({ shape: "circle", ...at(-220, 0), radius: RADIUS, color: "#fbf8ef" });
/** @type {Body[]} */
const balls = [];
[1, 2, 3, 2, 1].forEach((count, row) => {
  for (let place = 0; place < count; place++) {
    // A rack that is a little loose scatters better than a perfect one.
    const spot = at(160 + row * 29, (2 * place - count + 1) * 16.5 + 2 * Math.random() - 1);
    const look = { color: COLORS[balls.length], label: String(balls.length + 1) };
    balls.push(world.add({ shape: "circle", ...spot, radius: RADIUS, ...look }));
  }
});

const racked = world.snapshot();

const view = mount("canvas", world, {
  click: "none",
  drag: false,
  show: [],
  background: "transparent",
  paused: false,
});
const START = { score: 0, shots: 0, left: balls.length, run: 0, potted: false, rolling: false };
const game = { ...START };
const onTable = () => balls.filter((ball) => !ball.removed);

for (const pocket of pockets) {
  pocket.on("hit", ({ b: ball }) => {
    if (ball === cue) {
      // It waits out of sight until the other balls have stopped.
      Object.assign(cue, { ...at(0, 5000), vx: 0, vy: 0 });
      Object.assign(game, { score: Math.max(0, game.score - 100), run: 0 });
      return;
    }
    world.remove(ball);
    game.run++;
    Object.assign(game, { score: game.score + 100 * game.run, left: game.left - 1, potted: true });
  });
}

world.on("step", () => {
  const moving = [cue, ...onTable()].filter((ball) => ball.speed > 0);
  for (const ball of moving) {
    const kept = Math.max(0, 1 - ROLLING_DRAG / 60 / ball.speed);
    Object.assign(ball, { vx: ball.vx * kept, vy: ball.vy * kept });
  }
  if (game.rolling && moving.length === 0) endShot();
});

function endShot() {
  Object.assign(game, { rolling: false, run: game.potted ? game.run : 0, potted: false });
  const blocked = () => onTable().some((ball) => geometry.circleCircle(ball, cue).hit);
  if (geometry.length(cue) > LENGTH) {
    Object.assign(cue, at(-220, 0));
    while (blocked()) Object.assign(cue, geometry.add(cue, at(5, 0)));
  }
  if (game.left > 0) return;
  showCard("won", () => {
    world.restore(racked);
    if (upright) turnBodies(-1);
    Object.assign(game, START);
  });
}

const ready = () => !game.rolling && game.left > 0;
const aim = pullToShoot(view, {
  reach: 170,
  angle: 0,
  ready,
  shoot(x, y) {
    Object.assign(cue, { vx: 1700 * x, vy: 1700 * y });
    Object.assign(game, { shots: game.shots + 1, rolling: true });
  },
});

/** Turns everything a quarter about the origin. @param {number} way 1 is clockwise. */
function turnBodies(way) {
  for (const body of world.bodies) {
    const { x, y, vx, vy, angle } = body;
    Object.assign(body, { x: -way * y, y: way * x, vx: -way * vy, vy: way * vx });
    if (body.shape === "polygon") body.angle = angle + (way * Math.PI) / 2;
  }
}

/** The table turns with the phone, even in the middle of a shot. */
function fitTable() {
  const isTall = view.canvas.clientHeight > view.canvas.clientWidth;
  if (isTall === upright) return;
  upright = isTall;
  const way = upright ? -1 : 1;
  turnBodies(way);
  aim.angle += (way * Math.PI) / 2;
  view.camera = tableBox(RAIL);
}
fitTable();
new ResizeObserver(fitTable).observe(view.canvas);

/** @param {number} distance */
const ahead = (distance) => ({
  x: cue.x + distance * Math.cos(aim.angle),
  y: cue.y + distance * Math.sin(aim.angle),
});

/** How far the cue ball would roll, and the ball that would stop it. */
function predictShot() {
  const direction = geometry.subtract(ahead(1), cue);
  const [from, to] = [ahead(RADIUS + 0.01), ahead(LENGTH)];
  const edge = world.raycast(from.x, from.y, to.x, to.y);
  const facing = edge && Math.max(0.2, -geometry.dot(direction, [edge.nx, edge.ny]));
  let distance = facing ? geometry.length(geometry.subtract(edge, cue)) - RADIUS / facing : LENGTH;
  let target;
  for (const ball of onTable()) {
    // They touch with their centres two radii apart: the long side of a right triangle.
    const { normalLength, tangentLength } = geometry.parts(geometry.subtract(ball, cue), direction);
    const touch = normalLength - Math.sqrt(4 * RADIUS ** 2 - tangentLength ** 2);
    if (normalLength > 0 && (touch < distance || (ball === edge?.body && !target))) {
      [distance, target] = [touch, ball];
    }
  }
  return { ghost: ahead(Math.max(0, distance)), target };
}

view.draw(
  (pen) => {
    const [frame, cloth] = [tableBox(RAIL), tableBox(16)];
    pen.context.fillStyle = "#5b3723";
    pen.context.beginPath();
    pen.context.roundRect(frame.x, frame.y, frame.width, frame.height, 28);
    pen.context.fill();
    pen.rect([0, 0], cloth.width, cloth.height, { fill: "#1c7a56" });
    pen.line(at(-220, -side), at(-220, side), { color: "#fff2", width: 1 });
    for (const pocket of pockets) pen.circle(pocket, 24, { fill: "#0b0d12" });
  },
  { under: true },
);

view.draw((pen) => {
  showCounters(game);
  if (!ready()) return;
  const { ghost, target } = predictShot();
  const guide = { color: "#fffa", width: 1.5 };
  pen.line(ahead(RADIUS), ghost, { ...guide, dashed: true });
  pen.circle(ghost, RADIUS, guide);
  if (target)
    pen.arrow(
      target,
      geometry.add(target, geometry.scale(geometry.subtract(target, ghost), 2.5)),
      guide,
    );
  const tip = -RADIUS - 6 - 80 * aim.power;
  pen.line(ahead(tip), ahead(tip - 240), { color: "#e8c791", width: 6 / pen.pixel });
  pen.line(ahead(tip - 150), ahead(tip - 240), { color: "#2a1a12", width: 8 / pen.pixel });
});

// For tinkering in the console.
Object.assign(window, { korokoro: { world, view } });
