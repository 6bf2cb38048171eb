import * as core from "korokoro/core";

await core.init();
const scene: core.Scene = { walls: true };
const world = new core.World(scene);
const ball: core.Body = world.add({ shape: "circle", x: 0, y: 0, radius: 10 });
world.on("hit", ({ impulse }: core.HitEvent) => impulse + ball.vx);
ball.force = [1, 0];
ball.inertia = "hoop";
world.wind = ball;
const rope = world.join({ type: "rope", a: ball, over: [ball, "wheel", [0, 0]] });
world.pair(ball, "floor", { stick: true });
world.on("break", ({ joint }) => joint.force + rope.span + world.centerOfMass().mass);
ball.forces().filter(({ kind, by }: core.Force) => kind === "tension" && by === rope);
const parts: core.PartSpec[] = [{ shape: "polygon", sides: 5, radius: 9, round: 1 }];
const cart = world.add({ shape: "compound", x: 0, y: 0, parts, oneWay: ball });
cart.on("hit", ({ partA = 0 }) => cart.parts[partA].points?.[0].x);
cart.parts = [...cart.parts, { shape: "polygon", points: [[0, 0], ball, [1, 1]] }];
cart.applyForce(ball, [0, 0]);
cart.applyImpulse(1, 0);
world.add({ shape: "path", points: [ball, [9, 9]], smooth: true }).moveTo(1, 2);
const sweep: core.RayOptions = { layers: ["a"], ignore: [ball], sensors: false, radius: 1 };
world.raycastAll(0, 0, 1, 1, sweep).map(({ part }: core.RayHit) => part);
world.bodiesIn(world.view, { ignore: world.bodies });

// @ts-expect-error: a compound cannot be a part
cart.parts = [{ shape: "compound" }];
// @ts-expect-error: a radius is a number
world.add({ shape: "circle", radius: "10" });
// @ts-expect-error: it draws nothing
export const { mount } = core;
