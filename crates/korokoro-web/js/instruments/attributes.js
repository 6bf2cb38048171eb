// Reading an instrument's attributes. A refusal names the attribute.

import { describe, refusal } from "../input.js";
import { Readout } from "../readout.js";

/** @import { World } from "../world.js" */

/**
 * Compiles a formula, for as long as a binding lasts.
 * @param {World} world
 * @param {string} name Of the attribute.
 * @param {string} formula
 * @param {AbortSignal} signal
 * @param {ConstructorParameters<typeof Readout>[2]} [kind]
 */
export function compile(world, name, formula, signal, kind) {
  try {
    const readout = new Readout(world, formula, kind);
    signal.addEventListener("abort", () => readout.free());
    return readout;
  } catch (cause) {
    throw new Error(/** @type {Error} */ (cause).message.replace(/^formula\b/, name), { cause });
  }
}

/**
 * A number that may be written as a formula. It gives undefined if there is none.
 * @param {World} world
 * @param {string} name
 * @param {string | number | null | undefined} given
 * @param {AbortSignal} signal
 * @returns {() => number | undefined}
 */
export function numberFrom(world, name, given, signal) {
  if (typeof given !== "string") return () => given ?? undefined;
  const readout = compile(world, name, given, signal);
  return () => readout.value;
}

/**
 * @param {string} name
 * @param {string | number | null | undefined} given
 * @param {number} least
 * @param {number} most
 */
export function wholeNumber(name, given, least, most) {
  if (given === null || given === undefined) return undefined;
  const number = Number(String(given).normalize("NFKC").trim() || Number.NaN);
  if (Number.isInteger(number) && number >= least && number <= most) return number;
  throw refusal(name, given, `a whole number from ${least} to ${most}`);
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string} example
 */
export function required(element, name, example) {
  const text = element.getAttribute(name);
  if (text?.trim()) return text;
  throw new Error(`<${element.localName}> needs ${name}, as in ${name}=${describe(example)}`);
}

/**
 * The items of a list such as `bob.x; bob.vx`. A name in brackets may hold a semicolon.
 * @param {string | null} text
 */
export function listOf(text) {
  return text?.trim() ? text.split(/[;；](?![^[]*\])/).map((item) => item.trim()) : [];
}
