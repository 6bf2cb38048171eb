// Compiled, never run. Each @ts-expect-error fails the build if the mistake below it is accepted.

import {
  type Body,
  geometry,
  init,
  type Joint,
  mount,
  type Numeric,
  presets,
  type Scene,
  World,
} from "korokoro";

type Same<A, B> =
  (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
/** Passes only for exactly that type, so not for `any`. */
declare function is<Expected>(): <Actual>(
  value: Actual,
  ...same: Same<Actual, Expected> extends true ? [] : [never]
) => void;

await init();
const scene: Scene = { walls: true, gravity: [0, 980], defaults: { friction: 0 } };
const world = new World(scene);
const ball = world.add({ shape: "circle", x: 100, y: 50, radius: 20, restitution: 0.8 });
const rod = world.join({ type: "rod", a: ball, anchorB: { x: 0, y: 0 } });
world.add({ shape: "circle", radius: 5 });
new World({
  defaults: { shape: "circle", radius: 0.2, mass: 0.5 },
  bodies: [{ x: 3, y: 5, restitution: 0.5 }],
}).add({ x: 5, y: 5 });
world.gravity = [1, 2];
rod.anchorA = [1, 2];
ball.color = "teal";

is<Body>()(ball);
is<Joint>()(rod);
is<number>()(ball.x);
is<number>()(rod.anchorA.x);
is<number>()(world.gravity.y);
is<number>()(world.energy().total);
is<string>()(world.hash());
is<Body | undefined>()(world.get("ball"));
is<Joint | undefined>()(world.get<Joint>("rod"));
is<Body | undefined>()(world.raycast(0, 0, 1, 1)?.body);
is<number>()(geometry.dot([1, 0], { x: 0, y: 1 }));
world.on("hit", ({ impulse }) => is<number>()(impulse));
ball.on("part", ({ b }) => is<Body>()(b));
world.restore(world.snapshot());
new World(world.toJSON());

const view = mount("canvas", new World(presets.cradle), { click: "aim", show: ["velocity"] });
view.on("click", ({ x }) => is<number>()(x));
view.draw((pen) => pen.arrow([0, 0], ball, { color: "red" }));
const figure = document.createElement("korokoro-world");
await figure.ready;
figure.world?.step();
document.body.append(figure);
if (figure.view) is<HTMLCanvasElement>()(figure.view.canvas);
view.draw((pen) => pen.image(new Image(), 0, 0));
await init(new URL("korokoro.wasm", location.href));

const spring: Scene<Numeric> = {
  parameters: { k: { value: 4, min: 1, max: 9, label: { en: "Stiffness", ja: "ばね定数" } }, r: 1 },
  bodies: [{ name: "m", shape: "circle", radius: "=r", force: ["=-k*x", 0] }],
  values: ["period(m.x)"],
  graphs: [{ y: ["m.x", { of: "cos(t)", theory: true }] }],
};
const tuned = new World(spring);
tuned.parameters.k = 2;
tuned.on("warning", ({ field }) => is<string>()(field));
tuned.reset();
ball.radius = "=2*r";
is<number>()(tuned.parameters.k);
is<number>()(tuned.measure("m.x"));
is<number>()(document.createElement("korokoro-slider").value);
document.createElement("korokoro-graph").data = { x: { values: [1] }, y: [{ values: [2] }] };
document.createElement("korokoro-panel").view = view;

// @ts-expect-error
world.add({ shape: "circle", radius: "2*r" });
// @ts-expect-error
world.add({ shape: "circle", x: 0, y: 0, raduis: 5 });
// @ts-expect-error
world.add({ shape: "rect", x: 0, y: 0, radius: 5 });
// @ts-expect-error
world.on("collision", () => {});
// @ts-expect-error
world.on("part", ({ impulse }) => impulse);
// @ts-expect-error
world.bodies.push(ball);
// @ts-expect-error
world.gravity.x = 5;
// @ts-expect-error
ball.speed = 5;
// @ts-expect-error
world.restore(world.toJSON());
// @ts-expect-error
mount("canvas", world, { click: "spin" });
