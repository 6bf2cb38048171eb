/** Readouts are refreshed this often, in milliseconds. Faster could not be read, and costs frames. */
const INTERVAL = 60;

/**
 * Keeps a readout up with the run, and never leaves it a frame behind when the run stops.
 * @param {import("../app.js").App} app
 * @param {() => void} refresh
 * @param {AbortSignal} signal
 */
export function keepFresh(app, refresh, signal, interval = INTERVAL) {
  let waiting = false;
  const later = () => {
    if (waiting) return;
    waiting = true;
    setTimeout(() => {
      waiting = false;
      if (!signal.aborted) refresh();
    }, interval);
  };
  app.on(["frame"], later, signal);
  refresh();
}
