/** Readouts are refreshed this often, in milliseconds. Faster could not be read, and costs frames. */
const INTERVAL = 60;

/**
 * Keeps a readout up with the run, and never leaves it a frame behind when the run stops.
 * @param {import("../lab.js").Lab} lab
 * @param {() => void} refresh
 * @param {AbortSignal} signal
 */
export function keepFresh(lab, refresh, signal, interval = INTERVAL) {
  let waiting = false;
  const later = () => {
    if (waiting) return;
    waiting = true;
    setTimeout(() => {
      waiting = false;
      if (!signal.aborted) refresh();
    }, interval);
  };
  lab.on(["frame"], later, signal);
  refresh();
}
