// The free-body diagram: an arrow for each force from where it acts, and a curved one for each
// couple. The engine notes the forces in src/draw/forces.rs.

import { BY_HEAD, bringInside, placeLabel, sidestep } from "./arrow-layout.js";
import { ForceScale, LONGEST } from "./force-scale.js";
import { say } from "./strings.js";

/** @typedef {import("./painter.js").Painter} Painter */
/** @typedef {keyof typeof COLORS} Kind */

/**
 * One force, in the canvas's axes.
 * @typedef {object} Reading
 * @property {number} body
 * @property {Kind} kind
 * @property {number} x The pixel where it acts.
 * @property {number} y
 * @property {number} fx
 * @property {number} fy
 * @property {number} couple Clockwise, as the force that would give it at the body's edge.
 * @property {number} reach The pixels from the body's middle to that edge.
 */

/**
 * A curved arrow has an `arc`, and its shaft is its head. The force of a straight one acts at the
 * `dot`, so many pixels along it.
 * @typedef {import("./arrow-layout.js").Shaft & {body: number, kind: Kind, broken: boolean,
 *   dot: number, arc?: [x: number, y: number, radius: number, from: number, to: number, backward: boolean]}} Arrow
 */

/** Kinds that often act on one body differ in colour. */
const COLORS = /** @type {const} */ ({
  weight: "red",
  gravitation: "red",
  normal: "blue",
  buoyancy: "purple",
  friction: "orange",
  drag: "green",
  tension: "green",
  spring: "purple",
  joint: "blue",
  electric: "orange",
  magnetic: "purple",
  impact: "ink",
  applied: "ink",
});

/** In pixels: a shorter arrow is left out. */
const SHORTEST = 5;
/** In pixels: how far inside its body a push starts, if the opposite one is drawn too. */
const INSET = 4.5;
/** With more arrows than this, only one of each kind is labelled. The rest share its colour. */
const MOST_LABELS = 24;

export class FreeBodyDiagram {
  scale = new ForceScale();
  /** @type {Reading[]} */
  #readings = [];
  /** Where each label was in the last drawing. @type {Map<string, number>} */
  #slots = new Map();
  /** Whether the world has been edited since its last step. */
  #edited = false;
  /** @type {"none" | "fresh" | "stale"} */
  #preview = "none";

  /** @param {boolean} edited Rather than stepped or restored. */
  worldChanged(edited) {
    this.#edited = edited;
    if (this.#preview === "fresh") this.#preview = "stale";
  }

  /**
   * Forces are read from the last step. Before the first, or after an edit in a pause, they are
   * read from a trial of the next.
   * @param {import("./figure.js").Figure} figure
   * @param {boolean} shown
   */
  prepare(figure, shown) {
    this.#readings.length = 0;
    if (!shown && this.scale.unit) this.scale = new ForceScale();
    const wanted = shown && (!figure.world.time || (this.#edited && !figure.running));
    const preview = wanted ? "fresh" : "none";
    if (preview !== this.#preview) figure.stage.preview_forces(wanted);
    this.#preview = preview;
  }

  /**
   * @param {number} body
   * @param {Kind} kind
   * @param {Float32Array} numbers
   */
  note(body, kind, numbers) {
    const [x, y, fx, fy, couple, reach] = numbers;
    if (numbers.every(Number.isFinite)) {
      this.#readings.push({ body, kind, x, y, fx, fy, couple, reach });
    }
  }

  /**
   * Draws what has been noted since `prepare`.
   * @param {Painter} painter
   * @param {number} time The world's.
   */
  draw(painter, time) {
    const readings = this.#readings;
    this.scale.update(readings, time);
    const { frame } = painter.projection;
    const unit = Math.min(110, Math.max(44, Math.min(frame.width, frame.height) / 6));
    const arrows = layOut(readings, this.scale.unit, unit, frame);
    const thickness = unit < 60 ? 2 : 2.5;
    // Every outline goes beneath every arrow, so that none cuts another.
    for (const arrow of arrows) drawArrow(painter, arrow, painter.background, thickness, 2);
    for (const arrow of arrows) drawArrow(painter, arrow, colorOf(painter, arrow), thickness, 0);
    this.#label(painter, arrows, unit < 60 ? 11 : 14);
  }

  /**
   * @param {Painter} painter
   * @param {Arrow[]} arrows
   * @param {number} height
   */
  #label(painter, arrows, height) {
    const { context, projection } = painter;
    /** @type {Parameters<typeof placeLabel>[2]} */
    const page = { frame: projection.frame, shafts: arrows, labels: [] };
    const slots = new Map();
    painter.styled({}, () => {
      painter.font(height, 600);
      const named = new Set();
      // A short arrow has the least choice of place, so it chooses first.
      for (const arrow of [...arrows].sort((a, b) => a.length - b.length)) {
        if (arrows.length > MOST_LABELS && named.has(arrow.kind)) continue;
        const text = say(context.canvas, `${arrow.kind}Force`);
        const sameKind = arrows.filter(
          ({ body, kind }) => body === arrow.body && kind === arrow.kind,
        );
        const key = `${arrow.body} ${arrow.kind} ${sameKind.indexOf(arrow)}`;
        const { width } = context.measureText(text);
        const slot = this.#slots.get(key) ?? firstSlot(arrow);
        const box = placeLabel(arrow, { width, height }, page, slot);
        slots.set(key, box?.slot);
        if (!box) continue;
        page.labels.push(box);
        named.add(arrow.kind);
        context.fillStyle = colorOf(painter, arrow);
        painter.write(text, box.x + width / 2, box.y + height / 2);
      }
    });
    this.#slots = slots;
  }
}

/**
 * A label goes ahead of its arrow, but outside a curve, and beside a rope or a spring.
 * @param {Arrow} arrow
 */
function firstSlot({ kind, arc }) {
  if (arc) return arc[5] ? BY_HEAD.right : BY_HEAD.left;
  return kind === "tension" || kind === "spring" ? BY_HEAD.right : BY_HEAD.ahead;
}

/** @type {(painter: Painter, arrow: Arrow) => string} */
const colorOf = (painter, { kind }) => painter.theme.colors[COLORS[kind]];

/**
 * @param {Reading[]} readings
 * @param {number} force The one whose arrow is `unit` pixels long. With 0, all are too long.
 * @param {number} unit
 * @param {import("./projection.js").Box} frame
 */
function layOut(readings, force, unit, frame) {
  /** @type {Arrow[]} */
  const arrows = [];
  /** @param {number} size */
  const measure = (size) => {
    const length = size && (unit * size) / force;
    return { length: Math.min(length, LONGEST * unit), broken: length > LONGEST * unit };
  };
  for (const { body, kind, x, y, fx, fy, couple, reach } of readings) {
    const size = Math.hypot(fx, fy);
    const [alongX, alongY] = [fx / size, fy / size];
    const arrow = { body, kind, x, y, alongX, alongY, dot: 0, ...measure(size) };
    if (arrow.length >= SHORTEST) {
      // An action and its reaction would look like one arrow, so each starts inside its own body.
      const isReaction = (/** @type {Reading} */ other) =>
        other.body !== body && other.kind === kind && Math.hypot(other.x - x, other.y - y) < 2;
      if (kind === "normal" && readings.some(isReaction)) {
        arrow.x += alongX * INSET;
        arrow.y += alongY * INSET;
      }
      arrow.dot = bringInside(arrow, frame);
      sidestep(arrow, arrows);
      arrows.push(arrow);
    }
    const { length } = measure(Math.abs(couple));
    if (length < 2 * SHORTEST) continue;
    // It is as long as that force's arrow would be, and each on a body lies outside the last.
    const earlier = arrows.filter((other) => other.arc && other.body === body).length;
    const radius = Math.min(Math.max(0.6 * reach, 22), 0.5 * unit) + 11 * earlier;
    const [sense, sweep] = [Math.sign(couple), Math.min(length / radius, 5)];
    const middle = -Math.PI / 2 + 2.4 * earlier;
    const head = Math.min(12, 0.7 * length);
    const [from, tip] = [middle - (sense * sweep) / 2, middle + (sense * sweep) / 2];
    const neck = tip - (sense * head) / radius;
    const heading = (tip + neck + sense * Math.PI) / 2;
    arrows.push({
      ...arrow,
      x: x + radius * Math.cos(neck),
      y: y + radius * Math.sin(neck),
      alongX: Math.cos(heading),
      alongY: Math.sin(heading),
      length: head,
      broken: false,
      arc: [x, y, radius, from, neck, sense < 0],
    });
  }
  return arrows;
}

/**
 * @param {Painter} painter
 * @param {Arrow} arrow
 * @param {string} color
 * @param {number} thickness
 * @param {number} spread How much wider it is all round, as an outline.
 */
function drawArrow(painter, arrow, color, thickness, spread) {
  const { x, y, alongX, alongY, length, broken, dot, arc } = arrow;
  const { context } = painter;
  const head = Math.min(4.6 * thickness, arc ? length : 0.75 * length);
  painter.styled({ color, width: thickness + spread, opacity: spread ? 0.85 : 1 }, () => {
    if (arc) context.arc(...arc);
    context.transform(alongX, alongY, -alongY, alongX, x, y);
    context.lineTo(0, 0);
    if (broken) {
      // The zigzag of a broken axis: this one is longer than it is drawn.
      for (const [index, aside] of [0, -6, 6, 0].entries()) {
        context.lineTo(0.6 * length + 4 * index, aside);
      }
    }
    context.lineTo(length - 0.8 * head, 0);
    context.stroke();
    context.beginPath();
    context.moveTo(length, 0);
    context.lineTo(length - head, 0.42 * head);
    context.lineTo(length - head, -0.42 * head);
    context.closePath();
    if (!arc) {
      context.moveTo(dot + 1.3 * thickness, 0);
      context.arc(dot, 0, 1.3 * thickness, 0, 2 * Math.PI);
    }
    context.fill();
    context.lineWidth = spread;
    if (spread) context.stroke();
  });
}
