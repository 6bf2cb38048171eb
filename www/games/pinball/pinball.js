// Pinball: the page, the controls and the artwork. table.js lays the table out, and rules.js plays.

import { init, mount, World } from "../../pkg/korokoro.js";
import { showCard, showCounters } from "../controls.js";
import { startGame } from "./rules.js";
import { GOLD, HEIGHT, LANE, MIDDLE, RAIL, SCENE, WIDTH } from "./table.js";

/** @typedef {"left" | "right" | "plunger"} Control */

/** @type {Record<string, Control | undefined>} */
const KEYS = { ArrowLeft: "left", ArrowRight: "right", ArrowDown: "plunger", " ": "plunger" };
/** The seconds for which a body glows when it has scored. */
const GLOW = 0.35;

await init();
const world = new World(SCENE);
const game = startGame(world);
const view = mount("canvas", world, {
  click: "none",
  drag: false,
  show: [],
  background: "transparent",
  paused: false,
});

/** What each key or finger holds down. @type {Map<string | number, Control>} */
const holding = new Map();

/** With no control, the key or the finger lets go. @type {(by: string | number, control?: Control) => void} */
function hold(by, control) {
  if (control) holding.set(by, control);
  else holding.delete(by);
  const has = (/** @type {Control} */ wanted) => [...holding.values()].includes(wanted);
  if (game.held.plunger && !has("plunger")) game.launch();
  game.held = { left: has("left"), right: has("right"), plunger: has("plunger") };
}

view.canvas.addEventListener("keydown", (event) => {
  if (!KEYS[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  hold(event.key, KEYS[event.key]);
});
addEventListener("keyup", ({ key }) => hold(key));
// A key that comes up in another window tells this one nothing.
addEventListener("blur", () => {
  for (const by of holding.keys()) hold(by);
});
view.on("press", ({ x, original, claim }) => {
  claim();
  hold(original.pointerId, game.isWaiting() ? "plunger" : x < WIDTH / 2 ? "left" : "right");
});
view.on("release", ({ original }) => hold(original.pointerId));

let isOver = false;
view.on("frame", () => {
  showCounters(game);
  if (game.balls > 0 || isOver) return;
  isOver = true;
  showCard("over", () => {
    isOver = false;
    game.restart();
  });
});

/** From 1 when a body scores, down to 0. @param {import("./rules.js").Body} body */
const glow = (body) => Math.max(0, 1 - (world.time - (game.scoredAt.get(body) ?? -GLOW)) / GLOW);

view.draw(
  (pen) => {
    const { context } = pen;
    const felt = context.createLinearGradient(0, 0, 0, HEIGHT);
    felt.addColorStop(0, "#164566");
    felt.addColorStop(1, "#0c2036");
    context.fillStyle = felt;
    context.beginPath();
    context.roundRect(0, 0, WIDTH, HEIGHT, [WIDTH / 2, WIDTH / 2, 0, 0]);
    context.fill();

    for (const radius of [30, 46]) pen.circle([MIDDLE, 490], radius, { color: "#7fd4f022" });
    for (const spare of [1, 2, 3]) {
      const fill = spare <= game.balls ? "#7fd4f088" : "#7fd4f018";
      pen.circle([MIDDLE + 15 * (spare - 2), 490], 5, { fill });
    }
    for (const lane of game.lanes)
      pen.circle(lane, 7, { fill: game.lit.has(lane) ? GOLD : "#fff2" });
    for (const target of game.targets) {
      pen.rect(target, 24, 4, { fill: "#0005", angle: target.angle });
    }
    for (const bumper of game.bumpers) pen.circle(bumper, 30, { fill: "#ff5d8f33" });
    // The plunger's spring, and a gauge of its pull up the lane.
    const top = view.pose(game.plunger).y + 6;
    const coil = Array.from({ length: 11 }, (_, turn) => ({
      x: LANE + (turn % 2 ? 8 : -8),
      y: top + ((HEIGHT - top) * turn) / 10,
    }));
    pen.polygon(coil, { open: true, color: RAIL, width: 1.5 });
    for (let mark = 0; mark < 6; mark++) {
      const [y, color] = [600 - 26 * mark, game.pull * 6 > mark ? GOLD : "#fff2"];
      // biome-ignore format: a list of points
      pen.polygon([[LANE - 6, y + 6], [LANE, y], [LANE + 6, y + 6]], { open: true, color });
    }
  },
  { under: true },
);

view.draw((pen) => {
  for (const body of game.scoredAt.keys()) {
    const opacity = glow(body);
    if (opacity === 0) continue;
    if (body.shape === "polygon") {
      const points = body.points?.map(({ x, y }) => ({ x: body.x + x, y: body.y + y }));
      pen.polygon(points ?? [], { fill: "#fff", opacity: 0.6 * opacity });
    } else {
      pen.circle(body, (body.radius ?? 10) + 16 * (1 - opacity), { color: "#fff", opacity });
    }
  }
});

// For tinkering in the console.
Object.assign(window, { korokoro: { world, view, game } });
