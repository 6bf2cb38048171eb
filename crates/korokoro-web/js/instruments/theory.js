// A scene's predictions: the values and curves that are marked `theory`.

/** @param {any} scene A scene as it is written, or its instruments. */
export function statesTheory({ values = [], graphs = [] }) {
  const curves = [graphs].flat().flatMap((graph) => graph?.y);
  return [values, curves].flat().some((series) => series?.theory);
}
