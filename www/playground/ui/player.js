// What the time controls do, for the buttons and the keyboard alike.
import { frameOf } from "../scene.js";

export const SPEEDS = [0.05, 0.1, 0.25, 0.5, 1, 2];

export class Player {
  waitingForHit = false;
  #app;

  /** @param {import("../app.js").App} app */
  constructor(app) {
    this.#app = app;
    app.on(["run"], () => {
      this.waitingForHit = false;
    });
  }

  toggle() {
    const { view } = this.#app.run;
    if (view.paused) view.play();
    else view.pause();
  }

  /** @param {-1 | 1} direction */
  step(direction) {
    const { run } = this.#app;
    if (direction > 0) run.view.step();
    else run.seek(run.timeline.position - 1);
  }

  /** @param {-1 | 1} direction */
  changeSpeed(direction) {
    const app = this.#app;
    app.set({ speed: SPEEDS[SPEEDS.indexOf(app.speed) + direction] ?? app.speed });
  }

  /** Plays until something hits something, or stops waiting for that. */
  toggleHitPause() {
    const { run } = this.#app;
    const stop = () => {
      run.view.pause();
      this.toggleHitPause();
    };
    this.waitingForHit = !this.waitingForHit;
    run.onHit(this.waitingForHit ? stop : null);
    if (this.waitingForHit) run.view.play();
    this.#app.announce("state");
  }

  /** A quarter turn clockwise on screen, as a click gives. */
  turnGravity() {
    const { world, scene } = this.#app.run;
    const sign = frameOf(scene).yUp ? -1 : 1;
    world.rotateGravity((sign * Math.PI) / 2);
  }
}
