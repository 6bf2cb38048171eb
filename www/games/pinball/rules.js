// The rules of pinball: what moves, what kicks and what scores. Nothing here touches the page.

import { buildTable, HEIGHT, LANE, PLUNGER, RAISED, REST } from "./table.js";

/** @typedef {import("../../pkg/korokoro.js").Body} Body */

/** A flipper's radians per second, and the speed that a bumper or a sling adds. */
const [SWING, KICK] = [17, 330];
/** How far the plunger draws back, and the ball's speed from the least pull and the greatest. */
const [DRAW, SOFTEST, HARDEST] = [36, 980, 1280];

/** Goes from one value toward another, by no more than `most`. @type {(from: number, to: number, most: number) => number} */
const toward = (from, to, most) => from + Math.max(-most, Math.min(to - from, most));

/**
 * Builds the table in a world of `SCENE`, and serves the first ball.
 * @param {import("./table.js").World} world
 */
export function startGame(world, random = Math.random) {
  const table = buildTable(world);
  const { ball, plunger, flippers, targets, lanes } = table;
  const game = {
    ...table,
    score: 0,
    balls: 0,
    /** What the player holds down. */
    held: { left: false, right: false, plunger: false },
    /** How far back the plunger is drawn, from 0 to 1. */
    pull: 0,
    /** When each body last scored. @type {Map<Body, number>} */
    scoredAt: new Map(),
    /** The lanes that the ball has been through. @type {Set<Body>} */
    lit: new Set(),
    isWaiting: () => ball.x > LANE - 10 && ball.y > PLUNGER - 30 && game.balls > 0,
    launch() {
      if (game.isWaiting()) ball.vy = -(SOFTEST + (HARDEST - SOFTEST) * game.pull + 20 * random());
      game.pull = 0;
    },
    restart() {
      Object.assign(game, { score: 0, balls: 3 }).lit.clear();
      for (const target of targets) stand(target, true);
      serve();
    },
  };

  const serve = () =>
    Object.assign(ball, { x: LANE, y: PLUNGER - 17, vx: 0, vy: 0, spin: 0, fixed: false });
  /** A target that has dropped is out of sight and out of the way. @type {(target: Body, up: boolean) => unknown} */
  const stand = (target, up) => Object.assign(target, { visible: up, sensor: !up });
  /** @type {(body: Body, points: number) => void} */
  const score = (body, points) => {
    game.score += points;
    game.scoredAt.set(body, world.time);
  };

  for (const kicker of [...table.bumpers, ...table.slings]) {
    const isSling = table.slings.includes(kicker);
    kicker.on("hit", ({ nx, ny }) => {
      // Only a sling's upper face kicks. It then rests, or the two slings
      // would pass the ball back and forth.
      const isResting = world.time < (game.scoredAt.get(kicker) ?? -Infinity) + 2;
      if (isSling && (ny > -0.2 || Math.abs(nx) < 0.7 || isResting)) return;
      // Kicks vary a little, so that the ball cannot settle into an endless loop.
      ball.vx += KICK * nx + 40 * (random() - 0.5);
      ball.vy += KICK * ny;
      score(kicker, isSling ? 10 : 50);
    });
  }
  for (const target of targets) {
    target.on("hit", () => {
      if (target.sensor) return;
      stand(target, false);
      score(target, targets.some(({ visible }) => visible) ? 100 : 1000);
    });
  }
  for (const lane of lanes) {
    lane.on("hit", () => {
      const isLast = game.lit.add(lane).size === lanes.length;
      if (isLast) game.lit.clear();
      score(lane, isLast ? 1000 : 100);
    });
  }

  world.on("beforeStep", ({ dt }) => {
    const { held } = game;
    flippers.forEach((flipper, index) => {
      const [isHeld, sign] = index === 0 ? [held.left, 1] : [held.right, -1];
      const angle = toward(flipper.angle, sign * (isHeld ? RAISED : REST), SWING * dt);
      flipper.moveTo(flipper.x, flipper.y, angle);
    });
    if (held.plunger) game.pull = toward(game.pull, 1, dt);
    plunger.moveTo(LANE, toward(plunger.y, PLUNGER + DRAW * game.pull, 400 * dt));
  });

  world.on("step", () => {
    // The targets rise again once the last is down and the ball is clear of them.
    if (Math.abs(ball.y - targets[2].y) > 80 && targets.every(({ sensor }) => sensor)) {
      for (const target of targets) stand(target, true);
    }
    if (ball.y < HEIGHT + 20 || game.balls === 0) return;
    if (--game.balls > 0) serve();
    else Object.assign(ball, { fixed: true, vx: 0, vy: 0, spin: 0 });
  });

  game.restart();
  return game;
}
