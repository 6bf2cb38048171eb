// What a graph is asked to show: its attributes or its `spec`, checked and compiled.

import { describe, refusal, withoutMark } from "../input.js";
import { compile, listOf, numberFrom, wholeNumber } from "./attributes.js";
import { unitOf } from "./units.js";

/** @import { Readout } from "../readout.js" */
/** @import { GraphSeries, GraphSpec } from "./plot-types.js" */
/** @typedef {GraphSeries & {readout: Readout}} Compiled */
/** @typedef {ReturnType<typeof compileSpec>} CompiledSpec */

const ENDS = /** @type {const} */ (["xMin", "xMax", "yMin", "yMax"]);

/** HTML reads `xMin` as `xmin`, so both that and `x-min` are taken. */
const spellings = (/** @type {string} */ end) => [end.replace("M", "-m"), end.toLowerCase()];

export const GRAPH_ATTRIBUTES = [
  ..."for type label bins x x-label x-unit y labels unit colors theory theory-labels".split(" "),
  ...ENDS.flatMap(spellings),
];

/**
 * @param {Element} element
 * @returns {GraphSpec}
 */
export function specFromAttributes(element) {
  /** @type {(name: string) => any} */
  const text = (name) => element.getAttribute(name) ?? undefined;
  const [labels, units, colors, theoryLabels] = ["labels", "unit", "colors", "theory-labels"].map(
    (name) => listOf(text(name)),
  );
  const measured = listOf(text("y")).map((of, at) => ({
    of,
    label: labels[at] || undefined,
    // One unit serves for all.
    unit: units[units.length === 1 ? 0 : at],
    color: colors[at],
  }));
  const theories = listOf(text("theory")).map((of, at) => ({
    of,
    label: theoryLabels[at],
    theory: true,
  }));
  const isHistogram = text("type")?.trim() === "histogram";
  const across = text("x") ?? (isHistogram ? undefined : "t");
  const ends = ENDS.map((end) => [end, spellings(end).map(text).find(Boolean)]);
  return {
    type: text("type")?.trim(),
    label: text("label"),
    bins: text("bins"),
    x: across && { of: across, label: text("x-label"), unit: text("x-unit") },
    y: [...measured, ...theories].filter(({ of }) => of),
    ...Object.fromEntries(ends),
  };
}

/**
 * @param {GraphSpec} spec
 * @param {import("../world.js").World} world
 * @param {AbortSignal} signal Frees the formulas.
 */
export function compileSpec(spec, world, signal) {
  const { type = "line", label } = spec;
  if (type !== "line" && type !== "histogram") throw refusal("type", type, '"line" or "histogram"');
  const isHistogram = type === "histogram";
  /** @type {(given: string | GraphSeries, name: string) => Compiled} */
  const series = (given, name) => {
    const { of, ...rest } = typeof given === "string" ? { of: given } : Object(given);
    const kind = !isHistogram ? "number" : rest.theory ? "curve" : "bodies";
    const readout = compile(world, rest.theory ? "theory" : name, of, signal, kind);
    const digits = wholeNumber("digits", rest.digits, 1, 17);
    return { ...rest, of: withoutMark(of), digits, unit: rest.unit ?? unitOf(of, world), readout };
  };
  const given = spec.x || (isHistogram ? undefined : "t");
  const x = given ? series(given, "x") : undefined;
  const y = [spec.y ?? []].flat().map((one) => series(one, "y"));
  if (isHistogram ? !x && y.every(({ theory }) => theory) : y.length === 0) {
    const example = describe(isHistogram ? "speed" : "ball.x; ball.vx");
    throw new Error(`<korokoro-graph> needs y, as in y=${example}`);
  }

  const readers = ENDS.map((end) => numberFrom(world, spellings(end)[0], spec[end], signal));
  const ends = () => {
    const [xMin, xMax, yMin, yMax] = readers.map((read) => read());
    return { xMin, xMax, yMin, yMax };
  };
  for (const axis of /** @type {const} */ (["x", "y"])) {
    const [min = Number.NaN, max = Number.NaN] = [ends()[`${axis}Min`], ends()[`${axis}Max`]];
    if (min >= max)
      throw refusal(`${axis}-min`, min, `a number below ${axis}-max, which is ${max}`);
  }
  return { isHistogram, label, x, y, ends, bins: wholeNumber("bins", spec.bins, 1, 1000) };
}
