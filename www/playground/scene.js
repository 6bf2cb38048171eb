// The scene that the playground holds: plain data, in the form that the engine writes.
import { World } from "./engine.js";
import { withNumbers, written } from "./formulas.js";

/** @typedef {Record<string, any>} Spec A body, a joint or a pair. */
/** @typedef {Record<string, any> & {bodies: Spec[], joints: Spec[], pairs?: readonly Spec[]}} Scene */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {width: number, height: number}} Box */

export const MODELS = /** @type {const} */ (["rigid", "tiny2d", "dart"]);

/** @typedef {(typeof MODELS)[number]} Model */

/** In the order that Measure and Build list them. */
export const OVERLAYS = /** @type {const} */ ([
  "forces",
  "velocity",
  "contacts",
  "trails",
  "strobe",
  "centerOfMass",
  "energy",
  "grid",
  "gravity",
]);

const FLOOR = { name: "floor", shape: "rect", fixed: true };

/**
 * Scenes to start from, by their unit of length. The floor's top is the foot of the view, where
 * height and potential energy are zero.
 */
export const BLANK_SCENES = {
  m: {
    gravity: [0, -9.8],
    view: { width: 8, height: 6, yUp: true, unit: "m" },
    bodies: [{ ...FLOOR, x: 4, y: -0.2, width: 24, height: 0.4 }],
  },
  px: { view: { unit: "px" }, bodies: [{ ...FLOOR, x: 400, y: 620, width: 2400, height: 40 }] },
};

/**
 * Has the engine read a scene in any form that it accepts, and write it back in its own. Nothing in
 * the result depends on where the bodies are: each joint has both anchors, and its length or angle.
 * It has numbers in place of formulas, which `written` puts back.
 * Every scene in the playground has been through here, so one that is reopened is the same.
 * @param {object | string | Uint8Array} input
 * @returns {Scene}
 */
export function readScene(input) {
  const world = new World(
    /** @type {any} */ (
      typeof input === "string" || input instanceof Uint8Array ? input : written(input)
    ),
  );
  const { bodies = [], joints = [], ...settings } = JSON.parse(JSON.stringify(world));
  const numbered = (/** @type {Spec} */ saved) => withNumbers(saved, world);
  const scene = {
    ...numbered(settings),
    // The engine also takes a single value in place of a list.
    ...(settings.values && { values: [settings.values].flat() }),
    ...(settings.pairs && { pairs: settings.pairs.map(numbered) }),
    bodies: bodies.map(numbered),
    joints: world.joints.map((joint, index) => anchored(joint, joints[index], world)),
  };
  world.free();
  return scene;
}

/**
 * A saved joint, with all that the engine has worked out for it. If a formula places one of its
 * bodies, what it left out is still left out when it is written, so that it follows a slider.
 * @param {import("./engine.js").Joint} joint
 * @param {Spec} saved
 * @param {World} world
 */
function anchored(joint, saved, world) {
  const [anchorA, anchorB] = [joint.anchorA, joint.anchorB].map(({ x, y }) => [x + 0, y + 0]);
  const follows = [joint.a, joint.b].some((body) =>
    ["x", "y", "angle"].some((key) => body?.formulas[key]),
  );
  // The anchors always come last, so that reading the scene again gives the very same text.
  const unanchored = Object.entries(saved).filter(([key]) => !key.startsWith("anchor"));
  const given = follows
    ? saved
    : {
        ...Object.fromEntries(unanchored),
        anchorA: joint.formulas.anchorA ?? anchorA,
        anchorB: joint.formulas.anchorB ?? anchorB,
      };
  const { length, referenceAngle } = joint;
  const all = Object.entries({ anchorA, anchorB, length, referenceAngle });
  const derived = all.filter(
    ([key, value]) => !(key in given) && value !== undefined && value !== null,
  );
  return withNumbers(given, world, /** @type {Spec} */ (Object.fromEntries(derived)));
}

/**
 * Why a model cannot run a scene, or null if it can.
 * @param {object} scene
 * @param {Model} model
 * @returns {unknown} The engine's error.
 */
export function refusal(scene, model) {
  try {
    new World(written({ ...scene, model })).free();
    return null;
  } catch (error) {
    return error;
  }
}

/**
 * @param {Spec} scene
 * @returns {Model}
 */
export function modelOf(scene) {
  return scene.model ?? "rigid";
}

/**
 * @param {Spec} scene
 * @returns {Box & {yUp: boolean}}
 */
export function frameOf({ view }) {
  const { x = 0, y = 0, width = 800, height = 600, yUp = false } = view ?? {};
  return { x, y, width, height, yUp };
}

/**
 * How far apart the engine's 32-bit floats lie, at the view's largest coordinate.
 * @param {Scene} scene
 */
export function lengthNoise(scene) {
  const { x, y, width, height } = frameOf(scene);
  return 2 ** -23 * Math.max(...[x, y, x + width, y + height].map(Math.abs));
}

/**
 * @param {Scene} scene
 * @returns {import("./engine.js").View["show"]}
 */
export function showOf({ view }) {
  return view?.show ?? ["gravity"];
}

/**
 * A scene spread out to fill a stage of another shape, up to twice as wide or as tall. Its bodies
 * keep their sizes. Its walls must not have been expanded yet, and it must have no joints.
 * @param {Spec} scene
 * @param {number} aspect Width over height.
 */
export function stretched(scene, aspect) {
  const frame = frameOf(scene);
  const ratio = aspect / (frame.width / frame.height);
  const [wider, taller] = [ratio, 1 / ratio].map((factor) => Math.min(Math.max(factor, 1), 2));
  /** @type {(spec: Spec, across: string[], down: string[]) => Spec} */
  const spread = (spec, across, down) => {
    const copy = { ...spec };
    for (const field of [...across, ...down].filter((field) => field in spec)) {
      copy[field] = Math.round(spec[field] * (across.includes(field) ? wider : taller));
    }
    return copy;
  };
  return {
    ...scene,
    view: spread({ ...scene.view, ...frame }, ["x", "width"], ["y", "height"]),
    bodies: scene.bodies.map((/** @type {Spec} */ body) =>
      spread(body, ["x", "x1", "x2"], ["y", "y1", "y2"]),
    ),
  };
}

/**
 * The names of a scene's units. Lengths are in the unit that it names; failing that, a view too
 * small to be in pixels is taken to be in metres.
 * @param {Scene} scene
 */
export function unitsOf(scene) {
  /** @type {string} */
  const length = scene.view?.unit || (frameOf(scene).width < 100 ? "m" : "px");
  const metric = length === "m";
  return {
    length,
    speed: `${length}/s`,
    acceleration: `${length}/s²`,
    momentum: `kg·${length}/s`,
    angularMomentum: `kg·${length}²/s`,
    force: metric ? "N" : `kg·${length}/s²`,
    torque: metric ? "N·m" : `kg·${length}²/s²`,
    stiffness: metric ? "N/m" : "kg/s²",
    energy: metric ? "J" : `kg·${length}²/s²`,
  };
}

/**
 * A scene's text for people: a field, a body, a joint or a pair on each line.
 * @param {Scene} scene
 */
export function formatScene(scene) {
  // Line breaks inside strings are escaped, so these are the indenter's own.
  const inline = (/** @type {unknown} */ value) =>
    JSON.stringify(value, null, 1)
      .replace(/\[\n */g, "[")
      .replace(/\n *\]/g, "]")
      .replace(/\n */g, " ");
  const fields = Object.entries(written(scene)).map(([name, value]) => {
    const listed = ["bodies", "joints", "pairs"].includes(name) && value.length > 0;
    const text = listed ? `[\n    ${value.map(inline).join(",\n    ")}\n  ]` : inline(value);
    return `  ${JSON.stringify(name)}: ${text}`;
  });
  return `{\n${fields.join(",\n")}\n}\n`;
}
