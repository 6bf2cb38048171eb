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

// @ts-expect-error: a radius is a number
world.add({ shape: "circle", radius: "10" });
// @ts-expect-error: it draws nothing
export const { mount } = core;
