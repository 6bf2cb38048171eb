// What the games on a World share: pulling back to aim, the counters and end cards.

/** However small the picture, full power takes a pull of this many pixels, so a finger can control it. */
const SHORTEST_REACH = 100;

/**
 * Lets the player pull back from anywhere and let go, or aim with the arrows and shoot with Space.
 * @param {import("../pkg/korokoro.js").View} view
 * @param {object} game
 * @param {number} game.reach The pull that gives full power, in world units.
 * @param {number} game.angle The first aim.
 * @param {() => boolean} game.ready Whether a shot may be taken.
 * @param {(x: number, y: number) => void} game.shoot Gets the aim, as a vector up to 1 long.
 * @returns {{angle: number, power: number}} The present aim. Its power is 0 until the player pulls.
 */
export function pullToShoot(view, { reach, angle, ready, shoot }) {
  const aim = { angle, power: 0 };
  /** @type {PointerEvent | undefined} Kept on the screen, as the camera may move during a pull. */
  let press;

  function letGo() {
    if (aim.power > 0.05 && ready()) {
      shoot(aim.power * Math.cos(aim.angle), aim.power * Math.sin(aim.angle));
    }
    aim.power = 0;
  }

  view.on("press", ({ claim, original }) => {
    claim();
    press = original;
  });
  view.on("move", ({ x, y }) => {
    if (!press) return;
    const start = view.toWorld(press.clientX, press.clientY);
    aim.angle = Math.atan2(start.y - y, start.x - x);
    const least = view.toWorld(press.clientX + SHORTEST_REACH, press.clientY).x - start.x;
    aim.power = Math.min(1, Math.hypot(start.x - x, start.y - y) / Math.max(reach, least));
  });
  view.on("release", ({ cancelled }) => {
    press = undefined;
    if (cancelled) aim.power = 0;
    letGo();
  });
  view.canvas.addEventListener("keydown", (event) => {
    const turn = { ArrowLeft: -1, ArrowRight: 1 }[event.key] ?? 0;
    const pull = { ArrowDown: -1, ArrowUp: 1 }[event.key] ?? 0;
    if (!turn && !pull && event.key !== " ") return;
    event.preventDefault();
    aim.angle += turn * (event.repeat ? 0.04 : 0.01);
    aim.power = Math.max(0.1, Math.min((aim.power || 0.8) + pull * 0.05, 1));
    if (event.key === " ") letGo();
  });
  return aim;
}

/**
 * Shows each value in the <output> that has its name as id.
 * @param {Record<string, unknown>} values
 */
export function showCounters(values) {
  for (const output of document.querySelectorAll("output")) {
    const text = String(values[output.id]);
    if (output.value !== text) output.value = text;
  }
}

/**
 * Shows the <dialog> with this id, and calls `next` when its button is pressed.
 * @param {string} id
 * @param {() => void} next
 */
export function showCard(id, next) {
  const card = /** @type {HTMLDialogElement} */ (document.getElementById(id));
  card.onclose = next;
  card.show();
}
