// Formulas, parameters and readouts through the JavaScript API, in both builds.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import * as core from "../../pkg/core.js";
import { collect, run, World as WholeWorld } from "../support/engine.js";

await core.init();

const SAVED = new URL("../../crates/korokoro/tests/scene/saved/v1-formulas.json", import.meta.url);

const PENDULUM = {
  gravity: [0, "=-g"],
  parameters: { g: 9.8, L: { value: 1, min: 0.2, max: 2 }, r: 0.25, twice: "=2*L" },
  bodies: [{ name: "bob", shape: "circle", radius: "=r", mass: 1, x: "=L/2", y: "=-L" }],
  joints: [{ name: "rod", type: "rod", a: "bob", anchorB: [0, 0] }],
  values: ["peak(bob.speed)"],
};

function close(found, expected, tolerance = 1e-5) {
  assert.ok(Math.abs(found - expected) <= tolerance, `${found} is not ${expected}`);
}

test("both builds give the same bits with formulas", () => {
  const [small, whole] = [core.World, WholeWorld].map((World) => {
    const world = new World(readFileSync(SAVED));
    run(world, 300);
    return [world.hash(), world.measure("period(bob.x)"), world.toJSON()];
  });
  assert.deepEqual(small, whole);
});

for (const [build, World] of Object.entries({ whole: WholeWorld, core: core.World })) {
  describe(`in the ${build} build`, () => {
    test("parameters read as an object, are clamped, and move the fields that use them", () => {
      const world = new World(PENDULUM);
      const [{ parameters }, bob] = [world, world.get("bob")];
      assert.deepEqual(
        [bob.radius, { ...parameters }],
        [0.25, { g: 9.8, L: 1, r: 0.25, twice: 2 }],
      );
      Object.assign(parameters, { L: 50, r: "=L/4", g: 2 });
      assert.equal(JSON.stringify(parameters), '{"g":2,"L":2,"r":0.5,"twice":4}');
      assert.deepEqual([bob.radius, bob.x, world.gravity.y], [0.5, 0.5, -2]);
      assert.equal(world.parameters, parameters);
    });

    test("a bad parameter is refused by name, and changes nothing", () => {
      const world = new World(PENDULUM);
      const before = world.toJSON();
      for (const [name, value, message] of [
        ["r", -1, /parameters\.r is -1.*bodies\[0\]\.radius/],
        ["l", 1, /did you mean "L"/],
        ["L", "1", /parameters\.L is "1"/],
        ["L", Number.NaN, /parameters\.L is NaN/],
        ["L", "=twice", /cycle/],
      ]) {
        assert.throws(() => Reflect.set(world.parameters, name, value), { message });
      }
      assert.throws(() => delete world.parameters.L, /can only be assigned/);
      assert.deepEqual([world.toJSON(), world.parameters.r], [before, 0.25]);
    });

    test("a parameter may have the name of a member of every object", () => {
      const world = new World('{"parameters": {"__proto__": 1, "constructor": 2}}');
      Reflect.set(world.parameters, "__proto__", 5);
      assert.deepEqual(Object.values(world.parameters), [5, 2]);
      assert.equal(world.measure("__proto__ + constructor"), 7);
    });

    test("measure gives a number, NaN, or a refusal", () => {
      const world = new World(PENDULUM);
      assert.equal(world.measure("＝２×bob.x − L"), 0);
      assert.ok(Number.isNaN(world.measure("0/0")));
      assert.throws(() => world.measure("2L"), { field: "formula", message: /character 2.*2\*L/ });
      assert.throws(() => world.measure("1+".repeat(1e6)), /1,000 characters/);
      for (const other of [undefined, 3, {}]) assert.throws(() => world.measure(other), /as text/);
    });

    test("a field takes a formula, reads as its number, and a number replaces it", () => {
      const world = new World({ gravity: [0, 0], parameters: { k: 2 } });
      const body = world.add({ shape: "circle", radius: 1, mass: "=k", name: "b" });
      Object.assign(body, { force: ["=k*t", 0], torque: "=t", friction: "=k/4", x: "=k" });
      assert.deepEqual([body.mass, body.friction, body.x, body.force.x], [2, 0.5, 2, 0]);
      run(world, 60);
      assert.deepEqual([body.force.x, body.torque], [2, 1]);
      close(body.vx, 0.5);
      assert.deepEqual(Object.keys(body.formulas).sort(), ["force", "friction", "mass", "torque"]);
      Object.assign(body, { force: [1, 0], torque: undefined, friction: 0.25, density: 1 });
      world.parameters.k = 3;
      world.step();
      assert.deepEqual([body.force.x, body.friction, body.formulas], [1, 0.25, {}]);
      assert.throws(() => Reflect.set(body, "radius", "=q"), { field: "radius" });
    });

    test("joints, pairs and the scene's fields take formulas too", () => {
      const world = new World({ parameters: { k: 2 }, defaults: { shape: "circle", radius: 1 } });
      const [a, b] = [world.add({}), world.add({ x: 9, fixed: true })];
      const hinge = world.join({ type: "hinge", a, motorSpeed: "=k*t" });
      world.pair(a, b, { friction: "=k/8" });
      Object.assign(world, { gravity: { x: "=k", y: 0 }, wind: ["=-k", 0], magnetic: "=k" });
      b.vy = "=k*t";
      world.parameters.k = 4;
      run(world, 30);
      assert.deepEqual([hinge.motorSpeed, b.vy, world.pairs[0].friction], [2, 2, 0.5]);
      assert.deepEqual([world.gravity.x, world.wind.x, world.magnetic], [4, -4, 4]);
      close(b.y, 0.5);
      assert.deepEqual(hinge.formulas, { motorSpeed: "=k*t" });
      Object.assign(world, { gravity: [0, 1], wind: [0, 0] });
      assert.deepEqual(world.formulas, { magnetic: "=k" });
    });

    test("a program may still keep its own values under the new names", () => {
      const world = new World();
      const body = world.add({ shape: "circle", radius: 1 });
      [world.parameters, body.formulas] = ["mine", "mine too"];
      world.formulas = 3;
      assert.deepEqual([world.parameters, body.formulas, world.formulas], ["mine", "mine too", 3]);
    });

    test("reset keeps the parameters, the handles and the listeners", () => {
      const world = new World(PENDULUM);
      const [bob, rod, steps] = [world.get("bob"), world.get("rod"), collect(world, "step")];
      const extra = world.add({ shape: "circle", radius: 1, x: 50 });
      run(world, 20);
      world.parameters.L = 2;
      world.remove(bob);
      world.reset();
      assert.deepEqual([world.time, bob.x, bob.removed, extra.removed], [0, 1, false, true]);
      assert.ok(world.bodies.length === 1 && world.bodies[0] === bob && world.joints[0] === rod);
      close(rod.length, Math.sqrt(5));
      assert.equal(world.measure("peak(bob.speed)"), 0);
      const fresh = new World(world.toJSON());
      for (const each of [world, fresh]) run(each, 20);
      assert.deepEqual([world.hash(), steps.length], [fresh.hash(), 40]);
    });

    test("a handler may reset, and a copy of another world resets to that one's scene", () => {
      const [world, copy] = [new World({ ...PENDULUM, walls: true }), new World()];
      world.on("step", ({ time }) => time > 0.1 && world.reset());
      run(world, 10);
      close(world.time, 3 / 60);
      world.remove(world.get("bob"));
      assert.deepEqual({ ...copy.parameters }, {});
      copy.restore(world.snapshot());
      copy.parameters.L = 2;
      copy.reset();
      assert.deepEqual([copy.get("bob").x, copy.bodies.length, world.parameters.L], [1, 5, 1]);
    });

    test("rewinding through a parameter's change gives the same hash", () => {
      const world = new World(PENDULUM);
      const [{ parameters }, bob, start] = [world, world.get("bob"), world.snapshot()];
      const play = () => {
        run(world, 30);
        Object.assign(parameters, { g: 3, r: 0.5 });
        run(world, 30);
        return [world.hash(), world.measure("peak(bob.speed)"), bob.radius];
      };
      const first = play();
      world.restore(start);
      assert.deepEqual([parameters.g, bob.radius, bob.formulas.x], [9.8, 0.25, "=L/2"]);
      assert.deepEqual(play(), first);
    });

    test("toJSON keeps starting formulas until the first step", () => {
      const world = new World(PENDULUM);
      const before = world.toJSON();
      assert.deepEqual([before.bodies[0].x, "length" in before.joints[0]], ["=L/2", false]);
      assert.equal(world.get("bob").formulas.x, "=L/2");
      world.step();
      const { bodies, joints } = world.toJSON();
      assert.deepEqual([typeof bodies[0].x, bodies[0].radius], ["number", "=r"]);
      close(joints[0].length, Math.sqrt(1.25));
      assert.deepEqual(world.get("bob").formulas, { radius: "=r" });
    });

    test("a formula with no value warns once, and its scene still opens", () => {
      const world = new World(PENDULUM);
      const warnings = collect(world, "warning");
      const moth = world.add({ shape: "circle", radius: 1, x: 9, force: ["=bob.x\n- x", 0] });
      run(world, 5);
      world.remove(world.get("bob"));
      run(world, 5);
      assert.equal(warnings.length, 1);
      assert.equal(warnings[0].field, "bodies[0].force");
      assert.match(warnings[0].message, /removed, and so counts as 0$/);
      assert.deepEqual([moth.force.x, new World(world.toJSON()).bodies[0].force.x], [0, 0]);
    });
  });
}
