// What the tests of the slider, the value, the graph and the panel share.

import { inline, open, ready } from "./support.js";

export const PENDULUM = {
  gravity: [0, -9.8],
  view: { x: -2, y: -2.5, width: 4, height: 3, yUp: true, unit: "m" },
  parameters: {
    L: { value: 1, min: 0.2, max: 2, label: { en: "Length", ja: "長さ" }, unit: "m" },
    drive: 0,
  },
  bodies: [
    {
      name: "bob",
      shape: "circle",
      radius: 0.08,
      mass: 1,
      x: "=L*sin(20*deg)",
      y: "=-L*cos(20*deg)",
      force: ["=drive*sin(3*t)", 0],
    },
  ],
  joints: [{ name: "string", type: "rope", a: "bob", anchorB: [0, 0], length: "=L" }],
  values: [{ of: "string.force", label: "Tension", unit: "N" }],
  graphs: [
    {
      y: ["bob.x", { of: "L*sin(20*deg)*cos(sqrt(9.8/L)*t)", label: "small angle", theory: true }],
    },
  ],
};

/** Opens a small figure called `f`, paused, with some tags after it. */
export async function openWith(page, tags, scene = PENDULUM, attributes = "paused") {
  await open(page, `${inline(scene, `id="f" style="width: 240px" ${attributes}`)}${tags}`);
  await ready(page);
}

/** Takes steps by hand, and waits for them to be shown. */
export function step(page, count) {
  return page.evaluate(async (count) => {
    for (let i = 0; i < count; i++) window.world.step();
    await window.frames(2);
  }, count);
}

/** The points of a drawn curve, read off against the ticks as a reader would. */
export function pointsOf(curve) {
  return curve.evaluate((path) => {
    const axes = path.getRootNode().querySelector(".axes");
    const scaleOf = (selector, pixelOf) => {
      const ticks = [...axes.querySelectorAll(selector)].map((text) => ({
        value: Number(text.textContent.replace("−", "-")),
        pixel: pixelOf(text.previousElementSibling.getBBox()),
      }));
      const [a, b] = [ticks[0], ticks.at(-1)];
      return (pixel) => a.value + ((pixel - a.pixel) * (b.value - a.value)) / (b.pixel - a.pixel);
    };
    const x = scaleOf("line + text:not(:last-child)", (box) => box.x);
    const y = scaleOf("path + text", (box) => box.y);
    const points = path.getAttribute("d").matchAll(/[ML](\S+) ([^ML]+)/g);
    return [...points].map(([, across, up]) => [x(Number(across)), y(Number(up))]);
  });
}
