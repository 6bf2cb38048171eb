import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { reference } from "./reference.js";

const here = (name) => new URL(name, import.meta.url);
/** Recorded from the original Tiny2D.js. */
const traces = JSON.parse(readFileSync(here("tiny2d-traces.json"), "utf8"));

let page;
test.beforeAll(async ({ browser }) => {
  page = await browser.newPage();
  await page.goto(here("book.html").href);
});
test.afterAll(() => page.close());

test("from file://, it defines the original's globals and steps at once", async () => {
  expect(page.url()).toMatch(/^file:/);
  expect(await page.evaluate("globalsAdded.sort().join(' ')")).toBe(
    "BodyDynamic BodyStatic CircleEntity Engine LineEntity RectangleEntity ShapeCircle ShapeLine ShapeRectangle Vec",
  );
  expect(await page.evaluate("engine.entities[0].y")).toBeCloseTo(100.098, 9);
});

for (const trace of traces) {
  test(`the trace ${trace.name} is the original's`, async () => {
    const { after, hits } = await page.evaluate((trace) => {
      const { CircleEntity: circle, RectangleEntity: rect, LineEntity: line } = window;
      const engine = new window.Engine(...trace.engine);
      let hits = 0;
      const all = trace.entities.map(({ kind, args, velocity }) => {
        const entity = new { circle, rect, line }[kind](...args);
        if (kind === "circle") entity.velocity = new window.Vec(...velocity);
        return Object.assign(entity, { onhit: () => hits++ });
      });
      engine.entities.push(...all);
      for (let step = 0; step < trace.steps; step++) engine.step(trace.dt);
      const read = ({ x, y, velocity }) => ({ x, y, vx: velocity?.x ?? 0, vy: velocity?.y ?? 0 });
      return { hits, after: all.map((e) => (engine.entities.includes(e) ? read(e) : null)) };
    }, trace);
    const near = (state) =>
      state && Object.fromEntries(Object.entries(state).map(([k, v]) => [k, expect.closeTo(v, 3)]));
    expect({ after, hits }).toEqual({ after: trace.after.map(near), hits: trace.hits });
  });
}

/** Plays a seeded game that does all that real games do, and returns everything that it saw. */
function playRandomGame({ Engine, CircleEntity, RectangleEntity, LineEntity }, seed) {
  let state = seed;
  const draw = (low, high) => {
    state = (state * 48271) % 2147483647;
    return low + ((high - low) * state) / 2147483647;
  };
  const pick = (...choices) => choices[Math.floor(draw(0, choices.length))];
  // Whole numbers make the ties: shared centres, edges and parallel paths.
  const place = () => (seed % 3 ? draw(0, 200) : 20 * Math.round(draw(0, 10)));
  const dt = pick(0.01, 0.1, 3);
  const engine = new Engine(0, 0, 200, 200, pick(0, 0.02) / dt, pick(0, 0.1) / dt);
  const log = [];
  const all = Array.from({ length: 24 }, (_, id) => {
    const circle = (type) =>
      new CircleEntity(place(), place(), draw(3, 18), type, pick(0, 0.5, 1.2), pick(0, 0.98));
    const entity = pick(
      () => new RectangleEntity(place(), place(), pick(-20, 4, 60), draw(2, 50)),
      () => new LineEntity(place(), place(), place(), place(), pick(0, 0.7)),
      () => circle(1),
      circle,
      circle,
      circle,
    )();
    if (entity.velocity)
      Object.assign(entity.velocity, { x: pick(0, draw(-9, 9)), y: pick(0, 20, -3) });
    if (entity.accel && id % 5 === 0) entity.accel.x = 0.01 / dt;
    if (id % 11 === 0) entity.restitution = 0;
    if (id % 3 > 0) {
      entity.onhit = function (me, peer) {
        log.push(this.id, me.id, peer.id, me.x, peer.y, me.velocity.y, engine.entities.length);
        const deed = Math.floor(draw(0, 40));
        if (deed === 0) engine.entities = engine.entities.filter((other) => other !== peer);
        if (deed === 1) me.velocity.x += 1;
        if (deed === 2) all.find((other) => other !== me && other !== peer).y += 3;
      };
    }
    return Object.assign(entity, { id });
  });
  engine.entities.push(...all);
  for (let step = 0; step < 40; step++) {
    engine.step(dt);
    pick(...all).x += 1;
    log.push(...engine.entities.flatMap(({ id, x, y }) => [id, x, y]));
  }
  return log;
}

test("300 random games go exactly as they do in a plain JavaScript reference", async () => {
  const outcome = await page.evaluate(`{
    const play = ${playRandomGame}, plain = (${reference})();
    const outcome = { differing: [], numbers: 0 };
    for (let seed = 100001; seed <= 100300; seed++) {
      const [ours, theirs] = [play(window, seed), play(plain, seed)];
      if (ours.join() !== theirs.join()) outcome.differing.push(seed);
      outcome.numbers += ours.length;
    }
    outcome;
  }`);
  expect(outcome.differing).toEqual([]);
  expect(outcome.numbers).toBeGreaterThan(300_000);
});

const QUIRKS = [
  ["a falsy second factor repeats the first", "new Vec(2, 3).mul(2, 0)", { x: 4, y: 6 }],
  ["vectors add", "new Vec(1, 2).add(new Vec(3, 1))", { x: 4, y: 3 }],
  ["dot and cross", "v = new Vec(1, 1); v.move(0, 1); [v.dot(v), v.cross(new Vec(3, 0))]", [5, -6]],
  [
    "a circle's rim is outside it",
    "c = new CircleEntity(0, 0, 5); [c.isHit(3, 4), c.isHit(3, 3)]",
    [false, true],
  ],
  [
    "a rectangle's edge is inside it",
    "r = new RectangleEntity(0, 0, 4, 2); [r.isHit(4, 2), r.isHit(5, 2)]",
    [true, false],
  ],
  [
    "a line's derived fields",
    "l = new LineEntity(0, 2, 4, 2); [l.x, l.y, l.vec, l.norm]",
    [2, 2, { x: 4, y: 0 }, { x: 0, y: 1 }],
  ],
  [
    "without gravity, moving circles are dropped",
    "e = new Engine(); e.entities.push(new CircleEntity(5, 5, 1), new CircleEntity(9, 9, 1, 1)); e.step(1); e.entities.map((c) => c.x)",
    [9],
  ],
  [
    "a step makes a new array and a new velocity, even at rest",
    "e = new Engine(0, 0, 9, 9, 1, 1); e.setGravity(0, 0); c = new CircleEntity(5, 5, 1); v = c.velocity; a = e.entities; a.push(c); e.step(1); [e.entities === a, c.velocity === v, c.velocity instanceof Vec, c.y]",
    [false, false, true, 5],
  ],
  [
    "the collision methods work outside a step",
    `ball = () => Object.assign(new CircleEntity(0, 1, 5, 2, 0.5), { velocity: new Vec(0, 2) });
     [a, b, c] = [ball(), ball(), ball()];
     a.collidedWithRect(new RectangleEntity(-9, 4, 20, 9));
     b.collidedWithLine(new LineEntity(-9, 0, 9, 0, 0.5));
     c.collidedWithCircle(new CircleEntity(0, 9, 4, 1));
     [a, b, c].flatMap((ball) => [ball.y, ball.velocity.y])`,
    [-1, -1, -1, -0.5, 0, -1],
  ],
  [
    "an exception from onhit reaches the game, and the engine lives on",
    `e = new Engine(0, 0, 99, 99, 0, 0); a = new CircleEntity(5, 5, 4); e.entities.push(a, new CircleEntity(9, 5, 4));
     a.onhit = () => { a.onhit = null; throw "mine"; };
     try { e.step(1); } catch (error) { caught = error; }
     x = a.x; e.step(1); [caught, x, a.x]`,
    ["mine", 5, 3],
  ],
  [
    "a game may extend a constructor either way",
    `function Old() { CircleEntity.call(this, 5, 5, 1); }
     e = new Engine(0, 0, 99, 99, 0, 1); e.entities.push(new Old(), new (class extends CircleEntity {})(20, 5, 1));
     e.step(1); e.entities.map((c) => c.y)`,
    [6, 6],
  ],
];
for (const [name, script, expected] of QUIRKS) {
  test(name, async () => expect(await page.evaluate(`{ ${script} }`)).toEqual(expected));
}
