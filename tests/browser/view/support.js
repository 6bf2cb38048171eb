import { test as base, expect } from "@playwright/test";

/** Every test fails on an uncaught error, unless it takes the error out of `errors`. */
export const test = base.extend({
  errors: [
    async ({ page }, use) => {
      const errors = [];
      page.on("pageerror", (error) => errors.push(error.message));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };

export const CANVAS = '<canvas style="width: 800px; height: 600px; display: block"></canvas>';

export const ball = (fields) => ({ shape: "circle", x: 400, y: 300, radius: 40, ...fields });

/** A ball that bounces for ever. */
export const BOUNCE = {
  defaults: { restitution: 1, friction: 0 },
  bodies: [
    { shape: "rect", x: 400, y: 650, width: 800, height: 100, fixed: true },
    ball({ name: "ball", y: 180, radius: 20 }),
  ],
};

/**
 * Opens a page with this body and the module loaded. The page gets `Korokoro`, `memory()`,
 * `frames(n)`, which waits, and `requested`, the number of frames that the module has asked for.
 * With `byHand`, frames come only from `feed(milliseconds)`.
 */
export async function open(page, html = CANVAS, { byHand = false } = {}) {
  await page.goto("blank.html");
  await page.evaluate(
    async ([html, byHand]) => {
      const real = window.requestAnimationFrame.bind(window);
      let waiting = [];
      let now = 1000;
      window.requested = 0;
      window.requestAnimationFrame = (callback) => {
        window.requested++;
        return byHand ? waiting.push(callback) : real(callback);
      };
      if (byHand) window.cancelAnimationFrame = () => waiting.pop();
      window.feed = (milliseconds) => {
        now += milliseconds;
        const due = waiting;
        waiting = [];
        for (const callback of due) callback(now);
      };
      window.frames = async (count) => {
        for (let frame = 0; frame < count; frame++) await new Promise(real);
      };
      const { Instance } = WebAssembly;
      WebAssembly.Instance = new Proxy(Instance, {
        construct(_, args) {
          const instance = new Instance(...args);
          window.memory = () => instance.exports.memory?.buffer.byteLength;
          return instance;
        },
      });
      document.body.style.margin = 0;
      document.body.innerHTML = html;
      window.Korokoro = await import("./pkg/korokoro.js");
      await window.Korokoro.init();
    },
    [html, byHand],
  );
}

/** Mounts a scene on the page's canvas, as `window.world` and `window.view`. */
export function mountScene(page, scene, options) {
  return page.evaluate(
    ([scene, options]) => {
      window.world = new window.Korokoro.World(scene);
      window.view = window.Korokoro.mount("canvas", window.world, options);
    },
    [scene, options],
  );
}

/** The red, green and blue that the view draws at a point of the world. */
export function colorAt(page, x, y) {
  return page.evaluate(
    ([x, y]) => {
      const { view } = window;
      view.redraw();
      const box = view.canvas.getBoundingClientRect();
      const at = view.toScreen(x, y);
      const ratio = view.canvas.width / box.width;
      const pixel = [(at.x - box.left) * ratio, (at.y - box.top) * ratio, 1, 1];
      return [...view.canvas.getContext("2d").getImageData(...pixel).data].slice(0, 3);
    },
    [x, y],
  );
}

export const gravityOf = (page) => page.evaluate(() => Object.values(window.world.gravity));

export const inline = (scene, attributes = "") =>
  `<korokoro-world ${attributes}><script type="application/json">${JSON.stringify(scene)}</script></korokoro-world>`;

/** Waits for the page's first element, and keeps it and its parts as globals. */
export function ready(page) {
  return page.evaluate(async () => {
    window.figure = await document.querySelector("korokoro-world").ready;
    window.world = window.figure.world;
    window.view = window.figure.view;
  });
}
