// The tools, in the toolbar's order.

/** Each tool, and the word for its hint. */
export const TOOLS = /** @type {const} */ ({
  select: "selectHint",
  circle: "shapeHint",
  rect: "shapeHint",
  line: "shapeHint",
  polygon: "polygonHint",
  regular: "regularHint",
  arc: "arcHint",
  path: "pathHint",
  cart: "cartHint",
  fluid: "fluidHint",
  pulley: "pulleyHint",
  gear: "gearHint",
  rod: "tieHint",
  rope: "tieHint",
  spring: "tieHint",
  hinge: "pinHint",
  slider: "sliderHint",
  weld: "pinHint",
});

/** @typedef {keyof typeof TOOLS} Tool */
