// The `repeat` attribute.

/**
 * Starts a run again each time that it has played for so long. A reader who has paused may step on.
 * @param {import("../view/view.js").View} view
 * @param {number} seconds Of simulated time.
 * @returns {() => void} Stops.
 */
export function repeatRun(view, seconds) {
  const { world } = view;
  let isOver = false;
  const stops = [
    // Listening to steps also keeps time passing when every body sleeps.
    world.on("step", ({ time, dt }) => {
      isOver = time > seconds - dt / 2;
    }),
    view.on("reset", () => {
      isOver = false;
    }),
    // The last moment is drawn first, and every listener to the step has seen it.
    view.on("frame", () => isOver && !view.paused && view.reset()),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
