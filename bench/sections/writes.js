// What writing one field of a handle costs.

import { init, World } from "../../pkg/korokoro.js";
import { median } from "../measure/statistics.js";
import { figure, printTable, verdict } from "./table.js";

const LIMIT_MICROSECONDS = 1;
const [WHEELS, ROUNDS, PASSES] = [1000, 31, 10];

/** @import { Body, Joint } from "../../pkg/korokoro.js" */
/** @typedef {(wheel: Body, axle: Joint, odd: boolean) => unknown} Write Each pass changes the value. */

/** @type {Record<string, Write>} */
const tasks = {
  vx: (wheel, _, odd) => (wheel.vx = odd ? 1 : -1),
  friction: (wheel, _, odd) => (wheel.friction = odd ? 0.3 : 0.6),
  motorSpeed: (_, axle, odd) => (axle.motorSpeed = odd ? 2.5 : -2.5),
  color: (wheel, _, odd) => (wheel.color = odd ? "tomato" : "#3fa7d6"),
  lockRotation: (wheel, _, odd) => (wheel.lockRotation = odd),
};

/**
 * The microseconds that one write takes, among wheels on hinges that step between the rounds.
 * @param {Write} write
 */
function time(write) {
  const world = new World();
  const wheels = Array.from({ length: WHEELS }, (_, index) =>
    world.add({
      shape: "circle",
      x: 30 * (index % 40),
      y: 30 * Math.floor(index / 40),
      radius: 10,
    }),
  );
  const axles = wheels.map((a) => world.join({ type: "hinge", a, motorSpeed: 1 }));
  const rounds = Array.from({ length: ROUNDS }, () => {
    world.step();
    const start = performance.now();
    for (let pass = 0; pass < PASSES; pass++) {
      for (let index = 0; index < WHEELS; index++)
        write(wheels[index], axles[index], pass % 2 === 0);
    }
    return ((performance.now() - start) * 1000) / (PASSES * WHEELS);
  });
  world.free();
  return median(rounds);
}

export async function writes() {
  await init();
  const rows = Object.entries(tasks).map(([name, write]) => {
    time(write);
    const cost = time(write);
    return [`\`${name}\``, figure(cost), verdict(cost < LIMIT_MICROSECONDS)];
  });
  printTable("Writes", ["Field", "Microseconds", `Under ${LIMIT_MICROSECONDS} µs`], rows);
}
