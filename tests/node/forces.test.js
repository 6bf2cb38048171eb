// Forces as JavaScript writes and reads them. The crate's tests hold their physics.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { circle, rect, WEIGHTLESS } from "../../bench/scenes/parts.js";
import * as core from "../../pkg/core.js";
import { near, run, World } from "../support/engine.js";

const SAVED = new URL("../../crates/korokoro/tests/scene/saved/v1-forces.json", import.meta.url);
const SCENE = JSON.parse(readFileSync(SAVED, "utf8"));
const floor = () => rect(0, 50, 4000, 100, { fixed: true });

test("both builds open, run and save a scene with every force", async () => {
  await core.init();
  const [small, whole] = [core.World, World].map((Type) => {
    const world = new Type(SCENE);
    assert.deepEqual(world.toJSON(), SCENE);
    run(world, 30);
    assert.deepEqual(new Type(world.toJSON()).toJSON(), world.toJSON());
    return [world.hash(), world.get("cord").force, world.get("raft").forces().length];
  });
  assert.deepEqual(small, whole);
});

test("the world's fields of force can be assigned, saved and restored", () => {
  const world = new World();
  const read = ({ gravitation, coulomb, electric, magnetic, wind } = world) => [
    gravitation,
    coulomb,
    electric,
    magnetic,
    wind,
  ];
  const [start, unset] = [world.snapshot(), [0, 0, undefined, undefined, { x: 0, y: 0 }]];
  assert.deepEqual(read(), unset);
  Object.assign(world, {
    gravitation: 0.1,
    coulomb: 2,
    electric: [3, 4],
    magnetic: -5,
    wind: { x: 6, y: 7 },
  });
  const set = [0.1, 2, { x: 3, y: 4 }, -5, { x: 6, y: 7 }];
  for (const [field, value] of Object.entries({
    gravitation: -1,
    coulomb: "2",
    electric: 3,
    magnetic: NaN,
    wind: null,
  })) {
    assert.throws(() => Reflect.set(world, field, value), { field });
  }
  assert.deepEqual([read(), read(new World(world.toJSON()))], [set, set]);
  Object.assign(world, { electric: null, magnetic: undefined });
  assert.deepEqual(read(), [0.1, 2, undefined, undefined, set[4]]);
  world.restore(start);
  assert.deepEqual(read(), unset);
  assert.throws(() => Object.assign(new World({ model: "dart" }), { wind: [1, 0] }), {
    field: "wind",
    message: /dart model/,
  });
});

test("a force lasts until it is taken away", () => {
  const world = new World({ gravity: WEIGHTLESS });
  const ball = world.add(circle(0, 0, 1, { mass: 2 }));
  Object.assign(ball, { force: [4, -2], torque: 3 });
  for (const bad of [[1], [1, NaN], [1e300, 0], { x: 1 }, "east", 5]) {
    assert.throws(() => Object.assign(ball, { force: bad }), /^Error: force/);
  }
  assert.deepEqual(ball.force, { x: 4, y: -2 });
  run(world, 60);
  for (const [found, expected] of [
    [ball.vx, 2],
    [ball.ax, 2],
    [ball.ay, -1],
    [ball.angularAcceleration, 3],
  ])
    near(found, expected, 1e-3);
  ball.force = undefined;
  world.step();
  assert.deepEqual([ball.force, ball.ax], [undefined, 0]);
});

test("inertia, static friction and spin damping read as numbers, and a fluid as a whole", () => {
  const world = new World();
  const ball = world.add(circle(0, 0, 2, { mass: 3, friction: 0.3, damping: 0.2, sensor: true }));
  assert.deepEqual(
    [ball.inertia, ball.staticFriction, ball.spinDamping, ball.fluid],
    [6, 0.3, 0.2, undefined],
  );
  for (const [given, inertia] of [
    ["hoop", 12],
    [5, 5],
    [undefined, 6],
  ]) {
    ball.inertia = given;
    assert.deepEqual([ball.inertia, world.toJSON().bodies[0].inertia], [inertia, given]);
  }
  ball.fluid = { density: 2 };
  assert.deepEqual(ball.fluid, { density: 2, drag: 0 });
  assert.ok(Object.isFrozen(ball.fluid));
  const before = world.toJSON();
  assert.throws(() => Object.assign(ball, { sensor: false }), /fluid is given on a solid body/);
  assert.throws(() => Object.assign(ball, { staticFriction: 0.1 }), /below the friction of 0.3/);
  assert.throws(() => Object.assign(ball, { inertia: "hop" }), /did you mean "hoop"/);
  assert.deepEqual(world.toJSON(), before);
});

test("any object with a numeric x and y stands for a vector, but data is kept whole", () => {
  const world = new World({ gravity: { x: 0, y: 1, z: 0 } });
  const [marker, point] = [world.add(circle(3, 4, 1)), { x: 1, y: 2, z: 3 }];
  const ball = world.add(circle(0, 0, 1, { force: point, data: { force: point } }));
  const rope = world.join({ type: "rope", a: ball, anchorB: marker, over: [point] });
  world.wind = marker;
  assert.deepEqual(
    [ball.force, rope.over[0], ball.data.force],
    [{ x: 1, y: 2 }, { x: 1, y: 2 }, point],
  );
  ball.force = marker;
  assert.deepEqual([ball.force, rope.anchorB, world.wind], Array(3).fill({ x: 3, y: 4 }));
  const stray = { bodies: [circle(0, 0, 1)], joints: [{ type: "rope", a: 0, over: [marker] }] };
  assert.throws(() => new World(stray), { field: "joints[0].over[0]" });
});

test("forces() names each force and what exerts it, and they sum to m·a", () => {
  const world = new World({ ...SCENE, sleep: false });
  run(world, 20);
  const sources = (name) =>
    world
      .get(name)
      .forces()
      .map(({ kind, by }) => `${kind} ${by?.name ?? by?.type ?? ""}`.trim());
  for (const [name, ...expected] of [
    [
      "hoop",
      "weight",
      "normal floor",
      "friction floor",
      "applied",
      "electric",
      "magnetic",
      "gravitation floor",
    ],
    ["raft", "buoyancy 池", "drag"],
    ["load", "tension cord"],
    ["plunger", "joint slider", "spring spring"],
  ]) {
    for (const source of expected)
      assert.ok(sources(name).includes(source), `${source} is not in ${sources(name)}`);
    const body = world.get(name);
    const sum = (part) => body.forces().reduce((total, force) => total + force[part], 0);
    near(sum("fx"), body.mass * body.ax, 0.02);
    near(sum("fy"), body.mass * body.ay, 0.02);
  }
});

test("a contact has its bodies and its friction, and touching shows a removal at once", () => {
  const world = new World({
    bodies: [
      floor(),
      rect(0, -10, 20, 20, { mass: 2, vx: 500 }),
      circle(0, 0, 200, { fixed: true, sensor: true }),
    ],
  });
  const [ground, block, sensor] = world.bodies;
  run(world, 5);
  const contacts = world.contacts();
  assert.ok(contacts.every(({ a, b }) => a === ground && b === block));
  const along = contacts.reduce((sum, { ny, frictionImpulse }) => sum - ny * frictionImpulse, 0);
  near(along, (-0.4 * 2 * 980) / 60, 0.1);
  assert.ok(
    block.touching.length === 2 && block.touching[0] === ground && block.touching[1] === sensor,
  );
  world.remove(ground);
  assert.ok(block.touching.length === 1 && block.touching[0] === sensor);
  const { ax } = block;
  world.remove(block);
  world.step();
  assert.deepEqual([block.touching, block.forces(), block.ax], [[], [], ax]);
});

test("the centre of mass leaves out fixed bodies", () => {
  const world = new World({ bodies: [floor()] });
  assert.deepEqual(world.centerOfMass(), { x: 0, y: 0, vx: 0, vy: 0, mass: 0 });
  world.add(circle(0, -8, 1, { mass: 3, vx: 4 }));
  world.add(circle(8, -4, 1, { mass: 1, vy: 4 }));
  assert.deepEqual(world.centerOfMass(), { x: 2, y: -7, vx: 3, vy: 1, mass: 4 });
});

test("a value of the program's own may take the name of a reading or a method", () => {
  const [world, other] = [new World(SCENE), new World(SCENE)];
  for (const [find, names] of [
    [(it) => it.get("hoop"), "ax ay angularAcceleration touching forces"],
    [(it) => it.get("cord"), "force torque angle travel span"],
    [(it) => it, "pairs pair centerOfMass"],
  ]) {
    for (const name of names.split(" ")) {
      find(world)[name] = "mine";
      const ordinary = { value: "mine", writable: true, enumerable: true, configurable: true };
      assert.deepEqual(Object.getOwnPropertyDescriptor(find(world), name), ordinary);
      assert.notEqual(find(other)[name], "mine");
    }
  }
  for (const each of [world, other]) run(each, 5);
  assert.equal(world.hash(), other.hash());
});
