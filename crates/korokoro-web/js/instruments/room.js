// Lets a graph grow for a long legend or the table of a span, so that its plot is never squeezed.

/** A graph's own height allows for a legend of this many pixels: two lines. */
const LEGEND_ROOM = 50;

/**
 * @param {HTMLElement} host
 * @param {HTMLElement} legend
 * @param {HTMLElement} table
 */
export function makeRoom(host, legend, table) {
  let [added, width] = [0, 0];
  const fit = () => {
    const extra = Math.max(0, legend.offsetHeight - LEGEND_ROOM) + table.offsetHeight;
    // In another place, or at another width, the page may give it another height.
    if ((extra === added && host.offsetWidth === width) || host.offsetHeight === 0) return;
    [added, width] = [extra, host.offsetWidth];
    // The height that the page gives it is read with nothing added.
    for (const name of ["--k-extra", "--k-least"]) host.style.setProperty(name, "0px");
    if (extra === 0) return;
    host.style.setProperty("--k-least", `${host.offsetHeight + extra}px`);
    // For a page whose layout stretches the graph, and so gives it no height of its own.
    host.style.setProperty("--k-extra", `${extra}px`);
  };
  // A size that is changed inside an observer's own call would be reported as an error.
  const sizes = new ResizeObserver(() => requestAnimationFrame(fit));
  sizes.observe(legend);
  sizes.observe(table);
}
