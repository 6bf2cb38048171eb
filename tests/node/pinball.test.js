// A careless player plays whole games of pinball. GAMES=1000 plays more of them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init, World } from "../../pkg/korokoro.js";
import { startGame } from "../../www/games/pinball/rules.js";
import { SCENE } from "../../www/games/pinball/table.js";

await init();

const GAMES = Number(process.env.GAMES ?? 20);

/** A linear congruential generator, from 0 up to 1. */
const seeded = (state) => () => {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return state / 2 ** 32;
};

/** Plays to the end, and checks the ball after each step. One player in four never flips. */
function play(seed) {
  const [world, random] = [new World(SCENE), seeded(Math.imul(seed, 0x9e3779b1))];
  const game = startGame(world, random);
  const { ball, held } = game;
  let [mark, pull, launches] = [{ x: 0, y: 0, time: 0 }, random(), 0];
  while (game.balls > 0) {
    held.plunger = game.isWaiting() && ball.vy > -500;
    if (held.plunger && game.pull >= pull) {
      game.launch();
      [pull, launches] = [random(), launches + 1];
    }
    for (const side of seed % 4 ? ["left", "right"] : []) {
      if (random() < (held[side] ? 0.03 : ball.y > 590 ? 0.08 : 0.002)) held[side] = !held[side];
    }
    world.step();

    const { x, y } = ball;
    const where = `at ${x}, ${y} after ${world.time} s of game ${seed}`;
    assert.ok(Math.hypot(x - 210, Math.min(y - 210, 0)) < 193, `it has escaped ${where}`);
    assert.ok(y < 700 || x < 380, `it is under the plunger ${where}`);
    if (Math.hypot(x - mark.x, y - mark.y) > 40) mark = { x, y, time: world.time };
    assert.ok(world.time - mark.time < 6, `it is stuck ${where}`);
    assert.ok(world.time < 600, `it never drains ${where}`);
  }
  assert.equal(launches, 3, `a ball came back down the lane in game ${seed}`);
  const scorers = ["bumpers", "slings", "targets", "lanes"].filter((kind) =>
    game[kind].some((body) => game.scoredAt.has(body)),
  );
  world.free();
  return scorers;
}

test("pinball: every game ends, with the ball never stuck, lost or back in its lane", () => {
  const scorers = new Set(Array.from({ length: GAMES }, (_, seed) => play(seed + 1)).flat());
  assert.deepEqual([...scorers].sort(), ["bumpers", "lanes", "slings", "targets"]);
});

test("pinball: a flipper cradles the ball, and shoots it up to the targets", () => {
  const world = new World(SCENE);
  const game = startGame(world, seeded(1));
  const { ball, held } = game;
  const runUntil = (isDone) => {
    for (const end = world.time + 8; world.time < end && !isDone(); ) world.step();
    assert.ok(isDone(), `the ball is at ${ball.x}, ${ball.y}`);
  };
  held.left = true;
  Object.assign(ball, { x: 100, y: 590 });
  runUntil(() => world.time > 1 && ball.speed < 1 && ball.y < 630);
  held.left = false;
  runUntil(() => ball.x > 160);
  held.left = true;
  runUntil(() => ball.y < 400);
  assert.equal(game.balls, 3);
});
