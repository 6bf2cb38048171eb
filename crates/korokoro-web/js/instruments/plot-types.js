// What a graph is asked to show, and what it draws. There is no code here.

/** @typedef {string | {en?: string, ja?: string}} Label */

/**
 * A formula on a graph, as in a scene.
 * @typedef {{of: string, label?: Label, unit?: string, color?: string, digits?: number, theory?: boolean}} GraphSeries
 */

/**
 * A graph, as in a scene's `graphs`.
 * @typedef {{type?: "line" | "histogram", label?: Label, bins?: number | string,
 *   x?: string | GraphSeries, y?: string | GraphSeries | readonly (string | GraphSeries)[]} &
 *   {[End in "xMin" | "xMax" | "yMin" | "yMax"]?: number | string}} GraphSpec
 */

/**
 * @typedef {object} GraphCurve
 * @property {ArrayLike<number>} values NaN leaves a gap.
 * @property {ArrayLike<number>} [x] Its own places across, in place of the graph's.
 * @property {{x: ArrayLike<number>, values: ArrayLike<number>}} [ahead] How it goes on from its last
 *   point, when the run has been rewound. It is drawn faintly.
 * @property {string} [label]
 * @property {string} [unit]
 * @property {string} [color] Any CSS colour.
 * @property {string} [reading] Shown beside its label.
 * @property {"line" | "live" | "theory" | "past" | "area"} [style] A live line ends in a dot. A
 *   theory is dashed, and can be hidden. Past lines are grey, and share one entry in the legend.
 */

/**
 * Numbers to draw, which a script has gathered itself.
 * @typedef {object} GraphData
 * @property {{values?: ArrayLike<number>, label?: string, unit?: string}} x
 * @property {readonly GraphCurve[]} y
 * @property {string} [label] The title.
 * @property {string} [note] A line above the plot.
 * @property {number} [xMin]
 * @property {number} [xMax]
 * @property {number} [yMin]
 * @property {number} [yMax]
 * @property {ArrayLike<number>} [fit] The values that the y axis must hold, if not all.
 * @property {number} [cursor] Where to draw a line from top to bottom.
 * @property {{from: number, label: string}} [shade] Shades the plot from there to its right end.
 */

export {};
