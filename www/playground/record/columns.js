// The columns of the CSV: all that Measure graphs.
//
// Every heading starts with a word of ours, as in `x [ball] (m)`, so that a spreadsheet can never
// take a name, a label or a unit for a formula.
import { isFormula, withoutMark } from "../formulas.js";
import { labelText } from "../instruments.js";
import { unitsOf } from "../scene.js";
import { lastQuantitiesOf, quantitiesOf } from "./quantities.js";

/** @typedef {import("./readings.js").Row} Row */
/** @typedef {import("../run.js").Run} Run */
/** @typedef {import("../scene.js").Scene} Scene */
/** @typedef {[heading: string, read: (row: Row) => number | undefined]} Column */
/** @typedef {[heading: string, values: (number | undefined)[]]} Filled */

const ENERGIES = /** @type {const} */ (["kinetic", "rotational", "potential", "spring", "total"]);
/** A histogram's outline has this many points for each bar: up its left side, and down its right. */
const CORNERS = 4;

/** @type {(word: string, name: string | undefined, unit?: string) => string} */
const heading = (word, name, unit) => `${word} [${name}]${unit ? ` (${unit})` : ""}`;

/**
 * Time, the scene's own parameters and values, each tracked body's motion, the world's totals, and
 * the same of the last run.
 * @param {Run} run
 * @param {import("../engine.js").Body | undefined} watched
 * @returns {Column[]}
 */
export function runColumns(run, watched) {
  const { scene, readings, models, followers } = run;
  const ofModel = (/** @type {string} */ model) => (models.length > 1 ? ` [${model}]` : "");
  const own = ofModel(models[0]);
  const bodies = [...new Set(watched ? [watched, ...readings.tracked] : readings.tracked)];
  return [
    ...sceneColumns(scene, readings.series, run.view.theory),
    ...bodies.flatMap((body) =>
      bodyColumns(scene, `[${nameInTable(body, run)}]${own}`, quantitiesOf(run, body)),
    ),
    ...energyColumns(scene, own, (row) => row.energy),
    ...followers.flatMap((it) =>
      energyColumns(scene, ofModel(it.model), (row) => it.energyAt(row)),
    ),
    ...momentumColumns(scene, own),
    ...lastRunColumns(run, watched),
  ];
}

/** @type {(run: Run, watched: import("../engine.js").Body | undefined) => Column[]} Step beside step. */
function lastRunColumns(run, watched) {
  const { last } = run;
  if (!last) return [];
  const readers = watched && lastQuantitiesOf(run, watched);
  const columns = [
    ...sceneColumns(last.scene, last.series, run.view.theory),
    ...(readers ? bodyColumns(last.scene, `[${nameInTable(watched, run)}]`, readers) : []),
    ...energyColumns(last.scene, "", (row) => row.energy),
    ...momentumColumns(last.scene, ""),
  ];
  return columns.map(([name, read]) => [
    `last run ${name}`,
    ({ step }) => {
      const row = last.at(step);
      return row && read(row);
    },
  ]);
}

/**
 * A theory that is hidden is left out, and so are the parameters that work it out from the others.
 * @type {(scene: Scene, series: import("../instruments.js").Series[], showsTheory: boolean) => Column[]}
 */
function sceneColumns(scene, series, showsTheory) {
  const given = Object.entries(scene.parameters ?? {}).filter(
    ([, it]) => showsTheory || !isFormula(it.value ?? it),
  );
  /** @type {Column[]} */
  const parameters = given.map(([name, { unit }]) => [
    heading("parameter", name, unit),
    (row) => row.parameters[name],
  ]);
  const formulas = series.map(({ of }) => withoutMark(of));
  const names = series.map(({ label }, at) => labelText(label) ?? formulas[at]);
  const plain = series.map(({ unit }, at) => heading("value", names[at], unit));
  /** @type {Column[]} Two graphs may use one label, and then the formulas tell them apart. */
  const values = series.map(({ unit }, at) => [
    plain.indexOf(plain[at]) === plain.lastIndexOf(plain[at])
      ? plain[at]
      : heading("value", `${names[at]}: ${formulas[at]}`, unit),
    (row) => row.values[at],
  ]);
  const shown = values.filter((_, at) => showsTheory || !series[at].theory);
  return [["time (s)", (row) => row.time], ...parameters, ...shown];
}

/** @type {(scene: Scene, whose: string, read: import("./quantities.js").Readers) => Column[]} */
function bodyColumns(scene, whose, read) {
  const { length, speed, acceleration } = unitsOf(scene);
  /** @type {[import("./quantities.js").Quantity, string][]} */
  const quantities = [
    ["x", length],
    ["y", length],
    ["vx", speed],
    ["vy", speed],
    ["angle", "rad"],
    ["spin", "rad/s"],
    ["height", length],
    ["ax", acceleration],
    ["ay", acceleration],
    ["a", acceleration],
  ];
  return quantities.map(([field, unit]) => [`${field} ${whose} (${unit})`, read[field]]);
}

/** @type {(scene: Scene, whose: string, read: (row: Row) => Row["energy"] | undefined) => Column[]} */
function energyColumns(scene, whose, read) {
  const { energy } = unitsOf(scene);
  return ENERGIES.map((kind) => [`${kind} energy${whose} (${energy})`, (row) => read(row)?.[kind]]);
}

/** @type {(scene: Scene, whose: string) => Column[]} */
function momentumColumns(scene, whose) {
  const { momentum, angularMomentum } = unitsOf(scene);
  return [
    [`momentum x${whose} (${momentum})`, (row) => row.momentum.x],
    [`momentum y${whose} (${momentum})`, (row) => row.momentum.y],
    [`angular momentum${whose} (${angularMomentum})`, (row) => row.momentum.angular],
  ];
}

/**
 * A row for each bar: its two edges, its height, and each theory at its middle.
 * @param {import("../engine.js").GraphData} histogram
 * @returns {Filled[]}
 */
export function histogramColumns({ x: { label, unit }, y: curves }) {
  /** @type {(points: ArrayLike<number> | undefined, corner: number) => number[]} */
  const ofBars = (points = [], corner) =>
    Array.from(points).filter((_, at) => at % CORNERS === corner);
  const [from, to] = [0, 2].map((corner) => ofBars(curves[0].x, corner));
  /** @type {(curve: (typeof curves)[number]) => number[]} A theory's points are evenly spread. */
  const atMiddles = ({ values }) =>
    from.map((_, bar) => {
      const place = ((bar + 0.5) / from.length) * (values.length - 1);
      const [below, above] = [values[Math.floor(place)], values[Math.ceil(place)]];
      return below + (above - below) * (place % 1);
    });
  /** @type {Filled[]} */
  const heights = curves.map((curve) => [
    heading("density", curve.label),
    curve.style === "theory" ? atMiddles(curve) : ofBars(curve.values, 1),
  ]);
  return [
    [heading("bar from", label, unit), from],
    [heading("bar to", label, unit), to],
    ...heights,
  ];
}

/**
 * A body's name, or else its label, with its place in the scene if that does not tell it apart.
 * @param {import("../engine.js").Body} body
 * @param {Run} run
 */
function nameInTable(body, { readings, bodies }) {
  const { name, label } = body;
  if (name !== undefined) return name;
  const place = `#${bodies.indexOf(body)}`;
  if (!label) return place;
  const shared = readings.tracked.some((it) => it !== body && (it.name ?? it.label) === label);
  return shared ? `${label} ${place}` : label;
}
