// A formula finds a body or a joint by its name, so one that is measured is given a name.
import { namesOf, namesUsed } from "../editor/references.js";

/** @typedef {import("../scene.js").Scene} Scene */
/** @typedef {import("../scene.js").Spec} Spec */

/** A body with one of these names would hide the world's own numbers from a formula. */
const RESERVED = ["energy", "momentum", "centerOfMass", "gravity", "wind", "electric"];

/**
 * Each body's and joint's name, or the one that it would get: its label, or else its kind and place.
 * @param {Scene} scene
 * @returns {Map<Spec, string>}
 */
export function namesFor(scene) {
  const { bodies, joints, parameters = {} } = scene;
  const taken = new Set([...namesOf(scene), ...RESERVED, ...Object.keys(parameters)]);
  /** @type {(spec: Spec, place: number) => [Spec, string]} */
  const entry = (spec, place) => {
    if (spec.name !== undefined) return [spec, spec.name];
    const label = spec.label?.trim();
    const suits = label && !taken.has(label) && !/[[\]［］]/.test(label);
    let name = suits ? label : `${spec.shape ?? spec.type}${place}`;
    while (taken.has(name)) name += "_";
    taken.add(name);
    return [spec, name];
  };
  return new Map([...bodies.map(entry), ...joints.map(entry)]);
}

/**
 * The scene, with a name for each unnamed body and joint that its values and graphs speak of.
 * @param {Scene} scene
 * @returns {Scene}
 */
export function withNames(scene) {
  const [used, names] = [namesUsed(scene, "owner"), namesFor(scene)];
  /** @param {Spec} spec */
  const name = (spec) =>
    used.has(String(names.get(spec))) ? { ...spec, name: names.get(spec) } : spec;
  return { ...scene, bodies: scene.bodies.map(name), joints: scene.joints.map(name) };
}
