// Random calls with good and bad arguments, from handlers too. Every failure must be a plain
// refusal that changes nothing, and the world must stay finite and able to be saved.

import assert from "node:assert/strict";
import { test } from "node:test";
import { seeded } from "../../bench/scenes/parts.js";
import { World } from "../support/engine.js";

// As in the Rust tests, KOROKORO_SOAK=n goes on past the usual seeds, to 100 n times as many or for n
// minutes in all, and KOROKORO_SEED=n runs one seed alone.
const { KOROKORO_SOAK: SOAK = 0, KOROKORO_SEED: ONLY_SEED } = process.env;
const SEEDS = 150;
const SOAK_SECONDS = 60;
const CALLS = 200;

const cycle = [];
cycle.push(cycle);
const EXTREMES = [0, -0, -1, 1, 1e-45, 1e-30, 1e-6, 1e6, 1e9, -1e9, 1e12, 3e38, 1e300, 2 ** 32];
const JUNK = [
  ...[NaN, Infinity, undefined, null, true, "", "12", "\ud800", "__proto__", 7n, Symbol("junk")],
  ...[
    [],
    [1],
    [[], {}],
    {},
    { x: 1 },
    Object.create(null),
    cycle,
    new Date(NaN),
    new Float32Array(2),
    Math.max,
  ],
];

const PARAMETERS = { k: 4, L: { value: "=k/2", min: 0, max: 50 } };
const TERMS = [
  ...["k", "L", "k*L", "1/L", "sqrt(k - 5)", "sin(k*t)", "(t > 0.1)", "-x", "-vx", "-sign(vx)"],
  ...["-angle", "1/speed", "(a.x - x)", "b.vy", "0/0", "nothing", "("],
];
const READOUTS = [
  ...["a.x", "b.ax", "c.kinetic", "d.force", "e.span", "energy.total", "momentum.angular", "k*t"],
  ...["centerOfMass.vx", "normal(a)", "friction(a, b)", "sum(mass*vx)", "mean(energy.total)"],
];

/** Makers of arguments, each of which is sometimes extreme or junk. */
function dice(seed, world, handles) {
  const uniform = seeded(Math.imul(seed, 0x9e3779b1));
  const pick = (list) => list[Math.floor(uniform(0, list.length))];
  const or = (value) => (uniform(0, 1) < 0.96 ? value : pick(pick([JUNK, EXTREMES, EXTREMES])));
  const number = (low, high) => () => or(uniform(low, high));
  const oneOf =
    (...values) =>
    () =>
      or(pick(values));
  const [place, size, rate, share, flag] = [
    number(0, 600),
    number(2, 90),
    number(-900, 900),
    number(0, 1),
    oneOf(true, false),
  ];
  const formula = () => or(`=${pick(TERMS)}*${uniform(0, 30)}`);
  const orFormula = (make) => () => (uniform(0, 1) < 0.3 ? formula() : make());
  const sides = oneOf(3, 4, 7, 256);
  const vector = () => or([rate(), rate()]);
  const offset = () => or([uniform(-40, 40), uniform(-40, 40)]);
  const name = oneOf(..."abcdefgh", null);
  const handle = () => or(pick(pick([handles, world.bodies, world.bodies, world.joints])));
  const pulleys = () => or(Array.from({ length: uniform(0, 3) }, () => pick([vector, handle])()));
  const fluid = () => or({ density: share(), drag: share() });
  const some = (makers, chance) =>
    Object.fromEntries(
      Object.entries(makers)
        .filter(() => uniform(0, 1) < chance)
        .map(([key, make]) => [key, make()]),
    );
  const capsule = (height = uniform(2, 40)) => ({
    shape: "rect",
    width: height + uniform(0, 60),
    height,
    round: height / 2,
  });
  const part = () =>
    or({
      ...pick([
        { shape: "circle", radius: size() },
        { shape: "rect", width: size(), height: size(), round: share() },
        { shape: "polygon", sides: sides(), radius: size() },
        capsule(),
      ]),
      ...some({ x: size, y: size, angle: rate, density: size, sensor: flag, friction: share }, 0.4),
    });
  const list = (make, least) => () => or(Array.from({ length: uniform(least, 6) }, make));
  const shapes = {
    arc: { x: place, y: place, radius: size, from: number(-7, 7), to: number(-7, 7) },
    path: { x: place, y: place, points: list(vector, 1.8), smooth: flag, closed: flag },
    compound: { x: place, y: place, parts: list(part, 0.8) },
    circle: { x: place, y: place, radius: size },
    rect: { x: place, y: place, width: size, height: size },
    line: { x1: place, y1: place, x2: place, y2: place },
    polygon: { x: place, y: place, points: () => Array.from({ length: uniform(3, 6) }, offset) },
  };
  const bodyFields = {
    ...{ angle: rate, vx: orFormula(rate), vy: rate, spin: orFormula(number(-30, 30)) },
    ...{ mass: orFormula(size), density: size, torque: orFormula(rate) },
    force: () => pick([vector, () => [formula(), formula()]])(),
    ...{ restitution: number(0, 1.3), friction: share, damping: share, fixed: flag, sensor: flag },
    ...{ lockRotation: flag, layer: name, collidesWith: () => [name()], name, data: vector },
    ...{ gravityScale: number(-1, 2), charge: rate, linearDrag: size },
    ...{ quadraticDrag: share, spinDamping: share, staticFriction: number(0.3, 2) },
    ...{ oneWay: offset, surfaceSpeed: rate, visible: flag },
    inertia: oneOf("hoop", "shell", 1e3, 1e5, 1e6, null),
  };
  const drive = {
    stiffness: number(0, 1e5),
    min: number(-2, 0),
    max: number(0, 2),
    motorSpeed: orFormula(number(-9, 9)),
    motorForce: number(0, 1e7),
  };
  const joints = {
    ...{ rod: { length: size }, weld: { referenceAngle: share } },
    ...{ gear: { b: handle, ratio: number(-3, 3) } },
    rope: { length: orFormula(size), over: pulleys },
    ...{
      spring: { stiffness: number(0, 1e5), damping: size, only: oneOf("push", "pull", null) },
      hinge: drive,
      slider: { axis: vector, ...drive },
    },
  };
  const ends = { b: handle, anchorA: offset, anchorB: offset, name, breakForce: number(0, 1e7) };
  const allFields = Object.assign(
    {},
    ...Object.values({ ...shapes, ...joints }),
    bodyFields,
    ends,
    {
      fluid,
      rollingFriction: share,
      round: number(0, 9),
      sides,
      wrap: () => [or(-1)],
    },
  );
  delete allFields.b;
  return {
    ...{ pick, or, place, rate, vector, name, handle },
    dt: oneOf(undefined, undefined, undefined, 1 / 240, 0.1),
    pair: () => or(pick([null, some({ friction: share, restitution: share, stick: flag }, 0.8)])),
    environment: () =>
      pick(
        Object.entries({
          gravitation: size,
          coulomb: size,
          electric: vector,
          magnetic: rate,
          wind: vector,
        }),
      ),
    filter: () =>
      or(some({ layers: () => [name()], ignore: () => [handle()], sensors: flag }, 0.3)),
    area: () =>
      or({
        x: place(),
        y: place(),
        ...some(pick([{ radius: size }, { width: size, height: size }]), 1),
      }),
    size,
    // Not every piece of junk can be a property's key.
    parameter: (key = oneOf("k", "L")()) => [
      typeof key === "string" ? key : "nothing",
      orFormula(number(0, 9))(),
    ],
    readout: oneOf(...READOUTS),
    capsule: () => or({ ...capsule(), x: place(), y: place(), ...some(bodyFields, 0.1) }),
    field: () => pick(Object.entries(allFields)),
    body(shape = pick(Object.keys(shapes))) {
      const filled = uniform(0, 1) < 0.1 && { sensor: true, fluid: fluid() };
      return or({ shape, ...some(shapes[shape], 1), ...some(bodyFields, 0.1), ...filled });
    },
    joint(type = pick(Object.keys(joints))) {
      return or({ type, a: handle(), ...some(joints[type], 0.7), ...some(ends, 0.6) });
    },
  };
}

function callsOn(seed, world) {
  const [handles, snapshots] = [[], []];
  const roll = dice(seed, world, handles);
  const { pick, or, place, rate, handle } = roll;
  const anyBody = () => pick([...world.bodies, ...handles.filter((it) => it.shape)]);
  let budget = CALLS;
  const calls = {
    add: () => handles.push(world.add(pick([roll.capsule, ...Array(6).fill(roll.body)])())),
    join: () => handles.push(world.join(roll.joint())),
    remove: () => world.remove(handle()),
    write: ([key, make] = roll.field()) => Reflect.set(pick(handles) ?? {}, key, make()),
    read: ([key] = roll.field()) => pick(handles)?.[key],
    push: () => anyBody()?.[pick(["applyImpulse", "applyForce"])](rate(), rate(), place(), place()),
    gravity: () => Reflect.set(world, "gravity", roll.vector()),
    environment: ([key, make] = roll.environment()) => Reflect.set(world, key, make()),
    pair: () => world.pair(or(anyBody()), or(anyBody()), roll.pair()),
    measure: (body = anyBody()) => [
      body?.forces(),
      body?.touching,
      body?.ax,
      pick(world.joints)?.span,
    ],
    tune: () => Reflect.set(world.parameters, ...roll.parameter()),
    readout: () => [world.measure(roll.readout()), pick(handles)?.formulas],
    // A reset removes everything, so it is rare.
    reset: () => pick([0, 0, 0, 0, 1]) && world.reset(),
    turn: () => world.rotateGravity(rate()),
    ask: () => [world.get(roll.name()), world.bodiesAt(place(), place()), world.contacts()],
    cast: () => world.raycast(place(), place(), place(), place()),
    sweep: () =>
      world.raycastAll(place(), place(), place(), place(), {
        ...roll.filter(),
        radius: roll.size(),
      }),
    search: () => world.bodiesIn(roll.area(), roll.filter()),
    send: () => pick(world.bodies.filter((it) => it.fixed))?.moveTo(place(), place(), or(rate())),
    snapshot: () => snapshots.push(world.snapshot()),
    restore: () => world.restore(or(pick(snapshots))),
    step: () => world.step(roll.dt()),
    listen: () =>
      pick([world, anyBody() ?? world]).on(
        or(pick(["hit", "part", "leave", "break", "beforeStep", "step"])),
        or(() => budget-- > 0 && attempt()),
      ),
  };
  const names = [
    ...Object.keys(calls),
    ..."add add write write step step step step step".split(" "),
  ];
  function attempt() {
    const name = pick(names);
    const before = name === "step" ? undefined : [world.hash(), world.bodies, world.joints];
    try {
      calls[name]();
      return 1;
    } catch (error) {
      if (error.constructor !== Error || !error.message.includes(";")) throw error;
      if (before)
        assert.deepEqual([world.hash(), world.bodies, world.joints], before, error.message);
      return 0;
    }
  }
  return { attempt, snapshots };
}

function fuzz(seed) {
  const model = ["rigid", "rigid", "rigid", "tiny2d"][seed % 4];
  const bounds = seed % 3 ? undefined : { x: -200, y: -200, width: 1200, height: 1000 };
  const world = new World({
    ...(seed % 10 ? { model, walls: true, bounds } : { model: "dart" }),
    parameters: PARAMETERS,
    values: ["mean(energy.total)"],
  });
  const { attempt, snapshots } = callsOn(seed, world);
  let accepted = 0;
  for (let call = 0; call < CALLS; call++) {
    accepted += attempt();
    const poses = world.poses();
    assert.ok(
      [...poses, world.energy().total].every(Number.isFinite),
      `not finite at call ${call}`,
    );
    assert.deepEqual(
      Float32Array.from(world.bodies.flatMap(({ x, y, angle }) => [x, y, angle])),
      poses,
    );
  }
  const copy = new World(world.toJSON());
  assert.equal(copy.pairs.length, world.pairs.length);
  // A line that has moved an end past the coordinate limit is saved cut off there.
  const isCut = ({ x1, y1, x2, y2 }) => [x1, y1, x2, y2].some((end) => Math.abs(end) === 1e9);
  const posesOf = (from) => from.poses().filter((_, i) => !isCut(from.bodies[Math.floor(i / 3)]));
  assert.deepEqual([posesOf(copy), copy.joints.length], [posesOf(world), world.joints.length]);
  for (const used of [world, copy, ...snapshots]) used.free();
  return accepted;
}

function* seeds() {
  if (ONLY_SEED) return yield Number(ONLY_SEED);
  const end = performance.now() + 1000 * SOAK_SECONDS * SOAK;
  const hasRoomFor = (seed) => seed <= 100 * SEEDS * SOAK && performance.now() < end;
  for (let seed = 1; seed <= SEEDS || hasRoomFor(seed); seed++) yield seed;
}

test("no sequence of calls breaks a world", (context) => {
  // Writing one shape's field on another gives a warning.
  context.mock.method(console, "warn", () => {});
  let [accepted, count] = [0, 0];
  for (const seed of seeds()) {
    count++;
    try {
      accepted += fuzz(seed);
    } catch (cause) {
      throw new Error(`seed ${seed}: ${cause.message}`, { cause });
    }
  }
  if (SOAK) context.diagnostic(`${count} seeds`);
  const share = accepted / (count * CALLS);
  assert.ok(share > 0.5 && share < 0.95, `${share} of the calls were accepted: a poor mix`);
});
