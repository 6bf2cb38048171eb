// The fields of the scene format, for the editor's forms.
// Made from crates/korokoro/src/fields/table.rs; change that, and not this.

/**
 * @typedef {object} Rule
 * @property {"number" | "flag" | "text" | "vector" | "word" | "other"} type
 * @property {string[]} [words] The keywords that it may hold.
 * @property {string[]} [only] The shapes or the joint types that have it, if not all do.
 * @property {boolean} [required]
 * @property {unknown} [default]
 */

/** @type {Record<string, Rule>} */
// biome-ignore format: a row for each field
export const SCENE_FIELDS = {
  $schema: { type: "text" },
  version: { type: "number", default: 1 },
  title: { type: "text" },
  description: { type: "text" },
  question: { type: "text" },
  translations: { type: "other" },
  model: { type: "word", words: ["rigid", "tiny2d", "dart"], default: "rigid" },
  parameters: { type: "other" },
  gravity: { type: "vector", default: [0,980] },
  gravitation: { type: "number", default: 0 },
  coulomb: { type: "number", default: 0 },
  electric: { type: "vector" },
  magnetic: { type: "number" },
  wind: { type: "vector", default: [0,0] },
  timeStep: { type: "number", default: 0.016666666666666666 },
  view: { type: "other" },
  walls: { type: "other", default: false },
  defaults: { type: "other" },
  bounds: { type: "other" },
  sleep: { type: "flag", default: true },
  seed: { type: "number", default: 1 },
  bodies: { type: "other" },
  joints: { type: "other" },
  pairs: { type: "other" },
  values: { type: "other" },
  graphs: { type: "other" },
};

/** @type {Record<string, Rule>} */
// biome-ignore format: a row for each field
export const VIEW_FIELDS = {
  x: { type: "number", default: 0 },
  y: { type: "number", default: 0 },
  width: { type: "number", default: 800 },
  height: { type: "number", default: 600 },
  yUp: { type: "flag", default: false },
  unit: { type: "text" },
  click: { type: "word", words: ["turn", "aim", "none"], default: "turn" },
  drag: { type: "flag", default: true },
  show: { type: "other", default: ["gravity"] },
  background: { type: "text" },
  paused: { type: "flag", default: false },
};

/** @type {Record<string, Rule>} */
// biome-ignore format: a row for each field
export const BODY_FIELDS = {
  name: { type: "text" },
  shape: { type: "word", words: ["circle", "rect", "line", "polygon", "arc", "path", "compound"], required: true },
  x: { type: "number", default: 0 },
  y: { type: "number", default: 0 },
  radius: { type: "number", only: ["circle", "polygon", "arc"], required: true },
  width: { type: "number", only: ["rect"], required: true },
  height: { type: "number", only: ["rect"], required: true },
  x1: { type: "number", only: ["line"], required: true },
  y1: { type: "number", only: ["line"], required: true },
  x2: { type: "number", only: ["line"], required: true },
  y2: { type: "number", only: ["line"], required: true },
  points: { type: "other", only: ["polygon", "path"], required: true },
  sides: { type: "number", only: ["polygon"] },
  round: { type: "number", only: ["rect", "polygon"], default: 0 },
  from: { type: "number", only: ["arc"], default: 0 },
  to: { type: "number", only: ["arc"], default: 6.283185307179586 },
  smooth: { type: "flag", only: ["path"], default: false },
  closed: { type: "flag", only: ["path"], default: false },
  parts: { type: "other", only: ["compound"], required: true },
  angle: { type: "number", default: 0 },
  vx: { type: "number", default: 0 },
  vy: { type: "number", default: 0 },
  spin: { type: "number", default: 0 },
  mass: { type: "number" },
  density: { type: "number", default: 1 },
  inertia: { type: "other" },
  restitution: { type: "number", default: 0 },
  friction: { type: "number", default: 0.4 },
  staticFriction: { type: "number" },
  rollingFriction: { type: "number", only: ["circle"], default: 0 },
  damping: { type: "number", default: 0 },
  spinDamping: { type: "number" },
  linearDrag: { type: "number", default: 0 },
  quadraticDrag: { type: "number", default: 0 },
  force: { type: "vector" },
  torque: { type: "number" },
  gravityScale: { type: "number", default: 1 },
  charge: { type: "number", default: 0 },
  fluid: { type: "other" },
  fixed: { type: "flag", default: false },
  lockRotation: { type: "flag", default: false },
  sensor: { type: "flag", default: false },
  oneWay: { type: "vector" },
  surfaceSpeed: { type: "number", default: 0 },
  layer: { type: "text", default: "default" },
  collidesWith: { type: "other" },
  visible: { type: "flag", default: true },
  color: { type: "text" },
  label: { type: "text" },
  image: { type: "text" },
  data: { type: "other" },
};

/** @type {Record<string, Rule>} */
// biome-ignore format: a row for each field
export const PART_FIELDS = {
  name: { type: "text" },
  shape: { type: "word", words: ["circle", "rect", "line", "polygon", "arc", "path", "compound"], required: true },
  x: { type: "number", default: 0 },
  y: { type: "number", default: 0 },
  radius: { type: "number", only: ["circle", "polygon", "arc"], required: true },
  width: { type: "number", only: ["rect"], required: true },
  height: { type: "number", only: ["rect"], required: true },
  points: { type: "other", only: ["polygon", "path"], required: true },
  sides: { type: "number", only: ["polygon"] },
  round: { type: "number", only: ["rect", "polygon"], default: 0 },
  angle: { type: "number", default: 0 },
  density: { type: "number", default: 1 },
  restitution: { type: "number", default: 0 },
  friction: { type: "number", default: 0.4 },
  staticFriction: { type: "number" },
  rollingFriction: { type: "number", only: ["circle"], default: 0 },
  sensor: { type: "flag", default: false },
  color: { type: "text" },
};

/** @type {Record<string, Rule>} */
// biome-ignore format: a row for each field
export const JOINT_FIELDS = {
  name: { type: "text" },
  type: { type: "word", words: ["rod", "rope", "spring", "hinge", "slider", "weld", "gear"], required: true },
  a: { type: "other", required: true },
  b: { type: "other" },
  anchorA: { type: "vector" },
  anchorB: { type: "vector" },
  length: { type: "number", only: ["rod", "rope", "spring"] },
  over: { type: "other", only: ["rope"] },
  wrap: { type: "other", only: ["rope"] },
  stiffness: { type: "number", only: ["spring", "hinge", "slider"], required: true, default: 0 },
  damping: { type: "number", only: ["spring", "hinge", "slider"], default: 0 },
  only: { type: "word", words: ["push", "pull"], only: ["spring"] },
  ratio: { type: "number", only: ["gear"] },
  axis: { type: "vector", only: ["slider"], default: [1,0] },
  referenceAngle: { type: "number", only: ["hinge", "slider", "weld"] },
  min: { type: "number", only: ["hinge", "slider"] },
  max: { type: "number", only: ["hinge", "slider"] },
  motorSpeed: { type: "number", only: ["hinge", "slider"] },
  motorForce: { type: "number", only: ["hinge", "slider"] },
  breakForce: { type: "number" },
  collide: { type: "flag" },
};
