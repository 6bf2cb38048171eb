// What Measure shows first for a built-in scene whose hint in the gallery asks for a certain graph.

/** @typedef {"position" | "height" | "velocity" | "acceleration"} BodyGraph */

/**
 * `graphs` are shown from the top. `body` is the name or the label of the body to graph.
 * @type {Record<string, {graphs: BodyGraph[], body?: string}>}
 */
export const OPENING_GRAPHS = {
  bounce: { graphs: ["height"], body: "0.8" },
  projectile: { graphs: ["velocity", "position"], body: "45°" },
  rolling: { graphs: ["acceleration", "velocity"], body: "rolls" },
  atwood: { graphs: ["acceleration", "velocity"], body: "heavy" },
};
