// Each built-in scene shows what its description says that it does.
import assert from "node:assert/strict";
import { test } from "node:test";
import { init, presets, World } from "../../pkg/korokoro.js";

await init();

/** Opens a preset. `run` steps it, calling `watch` after each step. */
function open(name) {
  const world = new World(presets[name]);
  const run = (seconds, watch) => {
    for (let step = 0; step < 60 * seconds; step++) {
      world.step();
      watch?.();
    }
  };
  return { world, run, moving: world.bodies.filter((body) => !body.fixed) };
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const near = (value, expected, limit) =>
  assert.ok(Math.abs(value - expected) <= limit, `${value} is not ${expected} ± ${limit}`);

test("welcome: the pile ends on whichever wall is down", () => {
  const { world, run, moving } = open("welcome");
  const heights = [({ y }) => 600 - y, ({ x }) => x, ({ y }) => y, ({ x }) => 800 - x];
  for (const height of heights) {
    run(8);
    assert.ok(moving.filter((ball) => height(ball) < 130).length > 0.85 * moving.length);
    world.rotateGravity(Math.PI / 2);
  }
});

test("projectile: angles that add up to 90° land together, and 45° furthest", () => {
  const { run, moving } = open("projectile");
  run(3);
  moving.forEach((ball, index) => {
    near(ball.x - 60, (810 ** 2 / 980) * Math.sin(((index + 1) * Math.PI) / 6), 15);
  });
});

test("rolling: the roller covers two thirds of the slider's distance", () => {
  const { run, moving } = open("rolling");
  const start = moving[0].x;
  run(2);
  near((moving[1].x - start) / (moving[0].x - start), 2 / 3, 0.01);
});

test("friction: only the box above the slope's tangent stays", () => {
  const { run, moving } = open("friction");
  run(1.5);
  [0.1, 0.25, 0.4].forEach((own, index) => {
    const friction = Math.sqrt(own * Math.tan(0.3));
    const acceleration = Math.max(0, 980 * (Math.sin(0.3) - friction * Math.cos(0.3)));
    near(moving[index].speed, 1.5 * acceleration, 1 + 0.03 * acceleration);
  });
});

test("cradle: one ball swings out, as far as the first swung in", () => {
  const { run, moving } = open("cradle");
  const raised = moving[0].y;
  let [highest, stirred] = [Infinity, 0];
  run(10, () => {
    highest = Math.min(highest, moving[4].y);
    stirred = Math.max(stirred, Math.abs(moving[2].x - 400));
  });
  near(highest, raised, 2);
  near(stirred, 0, 5);
});

test("springs: all three are back at the start after six periods of the lightest", () => {
  const { run, moving } = open("springs");
  const start = moving.map(({ y }) => y);
  run((6 * 2 * Math.PI) / Math.sqrt(70));
  for (const [index, { y }] of moving.entries()) near(y, start[index], 2);
});

test("pyramid: it stands", () => {
  const { run, moving } = open("pyramid");
  run(5);
  near(moving.at(-2).y, 140, 2);
});

test("dominoes: every one falls", () => {
  const { run, moving } = open("dominoes");
  run(8);
  for (const domino of moving) assert.ok(domino.angle > 0.7, `one stands at ${domino.angle}`);
});

test("bridge: it holds its load", () => {
  const { run, moving } = open("bridge");
  run(6);
  for (const body of moving) assert.ok(body.y < 450, `one sank to ${body.y}`);
});

test("car: it crosses the hills upright and fells the stack", () => {
  const { world, run, moving } = open("car");
  run(10, () => near(world.get("car").angle, 0, 1));
  assert.ok(world.get("car").x > 780 && moving.at(-1).y > 330);
});

test("ragdoll: it reaches the foot of the stairs in one piece", () => {
  const { run, moving } = open("ragdoll");
  run(8);
  const [torso] = moving;
  assert.ok(torso.y > 480, `it stopped at ${torso.y}`);
  for (const { x, y } of moving) assert.ok(Math.hypot(x - torso.x, y - torso.y) < 120);
});

test("galton: every ball reaches the bins, in a bell", () => {
  const { run, moving } = open("galton");
  run(30);
  assert.ok(moving.every(({ y }) => y > 400));
  const offsets = moving.map(({ x }) => x - 400);
  const deviation = Math.sqrt(mean(offsets.map((x) => x * x)));
  const within = (count) => mean(offsets.map((x) => Number(Math.abs(x) < count * deviation)));
  near(mean(offsets), 0, 15);
  near(within(1), 0.68, 0.1);
  near(within(2), 0.95, 0.04);
});

test("pi-blocks: there are 31 impacts", () => {
  const { world, run } = open("pi-blocks");
  let hits = 0;
  world.on("hit", () => hits++);
  run(30);
  assert.equal(hits, 31);
});

test("seesaw: the box is flung high", () => {
  const { world, run } = open("seesaw");
  let highest = Infinity;
  run(3, () => {
    highest = Math.min(highest, world.get("box").y);
  });
  assert.ok(highest < 250, `it rose to ${highest}`);
});

test("mixer: the colours mix, and stay in the drum", () => {
  const { run, moving } = open("mixer");
  const nearest = (ball) =>
    moving.reduce((best, other) => {
      const distance = ({ x, y }) => Math.hypot(x - ball.x, y - ball.y) || Infinity;
      return distance(other) < distance(best) ? other : best;
    });
  const mixed = () => mean(moving.map((ball) => Number(nearest(ball).color !== ball.color)));
  assert.ok(mixed() < 0.1);
  run(20);
  assert.ok(mixed() > 0.3);
  assert.ok(moving.every(({ x, y }) => Math.hypot(x - 400, y - 300) < 285));
});

test("atwood: both masses accelerate at a fifth of g", () => {
  const { world, run } = open("atwood");
  run(1);
  near(world.get("heavy").vy, 980 / 5, 0.5);
  near(world.get("light").vy, -980 / 5, 0.5);
});

test("raft: it settles level and half under, and the stone sinks", () => {
  const { world, run } = open("raft");
  const [water, raft, stone] = ["water", "raft", "stone"].map((name) => world.get(name));
  run(12);
  near(raft.y, water.y - water.height / 2, 0.5);
  near(raft.angle, 0, 0.01);
  near(stone.y + stone.radius, water.y + water.height / 2, 0.5);
});

test("rolling-race: each accelerates at g sin θ / (1 + its share of m r²)", () => {
  const { run, moving } = open("rolling-race");
  run(2);
  for (const [index, share] of [2 / 5, 1 / 2, 1].entries()) {
    near(moving[index].speed, (2 * 980 * Math.sin(0.2)) / (1 + share), 1);
  }
});

test("orbits: both are back after 4 s, and the comet is thrice as fast by the sun", () => {
  const { world, run, moving } = open("orbits");
  const start = moving.map(({ x, y, speed }) => ({ x, y, speed }));
  run(2);
  near(world.get("comet").speed / start[1].speed, 3, 0.02);
  near(world.get("planet").speed / start[0].speed, 1, 0.01);
  run(2);
  for (const [index, { x, y }] of moving.entries()) {
    near(Math.hypot(x - start[index].x, y - start[index].y), 0, 3);
  }
});

test("gears: each turns against the last, at a half and a third of the motor's rate", () => {
  const { run, moving } = open("gears");
  run(2);
  near(Math.abs(moving[0].spin), 3, 0.01);
  near(moving[1].spin / moving[0].spin, -1 / 2, 0.001);
  near(moving[2].spin / moving[0].spin, 1 / 3, 0.001);
});

/** The least distance of the ball from the loop's centre, in its first pass over the upper half. */
function closestInLoop(radiiUp) {
  const { world, run } = open("loop");
  const ball = Object.assign(world.get("ball"), { y: 540 - 100 * radiiUp });
  const distances = [];
  run(2.2, () => {
    if (ball.x > 450 && ball.y < 440) distances.push(Math.hypot(ball.x - 560, ball.y - 440));
  });
  assert.ok(distances.length > 10);
  return Math.min(...distances);
}

test("loop: the ball stays on from above 2.5 radii, and falls from below", () => {
  near(closestInLoop(2.55), 100, 0.5);
  assert.ok(closestInLoop(2.4) < 98);
});

test("loop: the ball laps for a minute with the energy that it started with", () => {
  const { world, run } = open("loop");
  const [ball, { total }] = [world.get("ball"), world.energy()];
  let [laps, lastX] = [0, 0];
  run(60, () => {
    if (ball.y < 440 && lastX > 560 && ball.x <= 560) laps++;
    lastX = ball.x;
    near(world.energy().total / total, 1, 0.01);
  });
  assert.ok(laps > 45, `${laps} laps`);
});

test("skate: the skater stays on the track, and turns back at the height of its start", () => {
  const { world, run } = open("skate");
  const skater = world.get("skater");
  const [start, turns] = [skater.y, []];
  let lastVx = 0;
  run(12, () => {
    if (skater.y > 360) assert.ok(skater.touching.includes(world.get("park")));
    if (Math.abs(skater.vx) < 1) return;
    if (skater.vx * lastVx < 0 && skater.x > 400) turns.push(skater.y);
    lastVx = skater.vx;
  });
  assert.equal(turns.length, 2);
  for (const height of turns) near(height, start, 1);
});

for (const name of ["pendulum", "double-pendulum", "collision", "gas"]) {
  test(`${name}: it keeps its energy`, () => {
    const { world, run } = open(name);
    const { total } = world.energy();
    run(10);
    near(world.energy().total / total, 1, 0.02);
  });
}
