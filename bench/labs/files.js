// The labs as they are published, and the settings of their sliders at which they are measured.

import { readdirSync, readFileSync } from "node:fs";

export const FOLDER = new URL("../../www/labs/", import.meta.url);

/** @typedef {{name: string, scene: any}} Lab */
/** @typedef {Record<string, number>} Setting The sliders that are not as they were saved. */

/** @returns {Lab[]} In alphabetical order. */
export function readLabs() {
  return readdirSync(FOLDER)
    .filter((file) => file.endsWith(".json") && file !== "index.json")
    .map((file) => file.slice(0, -".json".length))
    .sort()
    .map((name) => ({
      name,
      scene: JSON.parse(readFileSync(new URL(`${name}.json`, FOLDER), "utf8")),
    }));
}

/**
 * The parameters that have a range.
 * @param {any} scene
 * @returns {{name: string, value: number, min: number, max: number, step: number}[]}
 */
export function slidersOf(scene) {
  return Object.entries(scene.parameters ?? {})
    .map(([name, parameter]) => ({ name, ...parameter }))
    .filter(({ min, max }) => min !== undefined && max !== undefined);
}

/**
 * The lab as it was saved; each slider at both ends and the middle; and every combination of ends.
 * @param {any} scene
 * @returns {Setting[]}
 */
export function settingsOf(scene) {
  const sliders = slidersOf(scene);
  const singly = sliders.flatMap(({ name, value, min, max, step }) => {
    const middle = Number((min + step * Math.round((max - min) / 2 / step)).toPrecision(12));
    return [...new Set([min, middle, max])]
      .filter((place) => place !== value)
      .map((place) => ({ [name]: place }));
  });
  const corners = sliders.reduce(
    (settings, { name, min, max }) =>
      settings.flatMap((setting) => [min, max].map((end) => ({ ...setting, [name]: end }))),
    /** @type {Setting[]} */ ([{}]),
  );
  return [{}, ...singly, ...corners];
}

/** @param {Setting} setting */
export function describeSetting(setting) {
  const places = Object.entries(setting).map(([name, place]) => `${name} = ${place}`);
  return places.join(", ") || "the saved setting";
}
