// The playground's state. The *scene* is the starting point, which is edited, saved and shared;
// the *run* is what has become of it. Every edit makes a new scene and starts a new run.
import { written } from "./formulas.js";
import { EditHistory, historyOf } from "./history.js";
import { readDraft, showsTheory } from "./library.js";
import { mayLoadPicture } from "./pictures.js";
import { Run } from "./run.js";
import { modelOf, readScene, showOf } from "./scene.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./scene.js").Model} Model */
/** @typedef {"build" | "measure" | "compare" | "share"} Panel */
/**
 * Places in the scene's lists. `pivots` are joints whose ends in the world move with the bodies.
 * @typedef {{bodies: number[], joint: number | null, pivots: number[]}} Selection
 */
/**
 * A built-in scene, one of the files in labs/, or the user's own.
 * @typedef {{preset?: string, labName?: string, work?: import("./library.js").Work}} Origin
 */
/**
 * What the page can listen for. Those not listed are named for the field that changed.
 * - `open`: another scene was opened. `edit`: this one was edited.
 * - `run`: there is a new world and view. `frame`: it was drawn.
 * - `parameter`: a slider or a rewind changed one.
 * - `models`: compared models joined the run or left it.
 * - `state`: a setting changed, or playing started or stopped.
 * - `cut`: the graphs were edited, and there was time to replay only part of the run.
 * @typedef {"open" | "edit" | "parameter" | "theory" | "run" | "cut" | "models" | "frame" | "state" | "selection" | "draft" | "graphs" | "panel" | "language"} Change
 */

/** @type {Selection} */
const NOTHING = { bodies: [], joint: null, pivots: [] };

export class App {
  /** @type {Origin} Where the scene came from; a preset or a lab is one only until it is edited. */
  origin = {};
  /** @type {Selection} */
  selection = NOTHING;
  /** @type {string | null} JSON that has been typed, and not yet applied. */
  draft = null;
  history = new EditHistory({ bodies: [], joints: [] });
  /** @type {Panel | null} */
  panel = null;
  /** @type {Model[]} The models to run beside the scene's own while comparing. */
  compared = ["rigid", "tiny2d", "dart"];
  /** @type {import("./engine.js").View["show"]} */
  show = [];
  speed = 1;
  /** Whether the scene's theory is shown, in its values and its graphs. */
  theory = true;
  /** @type {import("./opening-graphs.js").BodyGraph[] | null} A body's graphs, once the user has chosen. */
  graphs = null;
  /** @type {Run | undefined} */
  #run;
  #comparing = false;
  #events = new EventTarget();
  #canvasesFor;

  /** @param {(count: number) => HTMLCanvasElement[]} canvasesFor */
  constructor(canvasesFor) {
    this.#canvasesFor = canvasesFor;
  }

  get opened() {
    return this.#run !== undefined;
  }

  get run() {
    return /** @type {Run} */ (this.#run);
  }

  get scene() {
    return this.run.scene;
  }

  /** The scene to hand to others: the start, with the overlays that are on now. */
  get sharedScene() {
    return written({ ...this.scene, view: { ...this.scene.view, show: this.show } });
  }

  /**
   * @param {Change[]} changes
   * @param {() => void} listener
   * @param {AbortSignal} [signal] Stops the listening.
   */
  on(changes, listener, signal) {
    for (const change of changes) this.#events.addEventListener(change, listener, { signal });
  }

  /**
   * Like `on`, and calls the listener at once too.
   * @type {App["on"]}
   */
  watch(changes, listener, signal) {
    this.on(changes, listener, signal);
    listener();
  }

  /** @param {Change[]} changes */
  announce(...changes) {
    for (const change of changes) this.#events.dispatchEvent(new Event(change));
  }

  /**
   * Throws, having changed nothing, if the engine refuses the scene.
   * @param {object | string | Uint8Array} input
   * @param {Origin} origin
   */
  open(input, origin = {}) {
    const scene = readScene(input);
    const run = new Run(scene);
    this.origin = origin;
    this.selection = NOTHING;
    this.history = historyOf(origin.work?.id, written(scene));
    this.draft = origin.work ? readDraft(origin.work) : null;
    this.show = showOf(scene);
    this.theory = !origin.work || showsTheory(origin.work);
    this.graphs = null;
    // Saved work opens as it was drawn, before anything without a floor has fallen out of sight.
    const waits = this.panel === "build" || origin.work || origin.labName;
    this.#start(run, waits ? { paused: true } : {});
    this.announce("open", "run", "selection", "state");
  }

  /**
   * Makes a changed scene the new start. Throws, having changed nothing, if the engine refuses it.
   * @param {object | string} input
   * @param {Partial<Selection>} selection
   */
  edit(input, selection = this.selection) {
    const scene = readScene(input);
    const run = new Run(scene);
    this.#replace(run, { ...NOTHING, ...selection }, this.history.push(written(scene)));
  }

  /** Keeps the sliders' values for a reset, a link or a file. */
  syncParameters() {
    if (this.run.syncParameters()) this.announce("parameter", "selection");
  }

  /** @param {string | null} text */
  setDraft(text) {
    this.draft = text;
    this.announce("draft");
  }

  /** @param {-1 | 1} direction Undo or redo. */
  canUndoOrRedo(direction) {
    return this.history.canMove(direction);
  }

  /** @param {-1 | 1} direction Undo or redo. */
  undoOrRedo(direction) {
    if (!this.canUndoOrRedo(direction)) return;
    this.#replace(new Run(readScene(this.history.move(direction))), this.selection, true);
  }

  /**
   * Goes back to the start of the scene, and forgets the recording.
   * @param {boolean} paused
   */
  restart(paused = this.run.view.paused) {
    this.syncParameters();
    this.#replace(new Run(this.scene), this.selection, false, paused);
  }

  /** @param {Model} model */
  setModel(model) {
    const scene = { ...this.scene, model };
    if (this.origin.preset) this.open(scene, this.origin);
    else this.edit(scene);
  }

  /** @param {Panel | null} panel */
  setPanel(panel) {
    const was = this.#comparing;
    // A comparison stays on the stage under Share, to be saved from there.
    this.#comparing = panel === "compare" || (was && panel === "share");
    this.panel = panel;
    if (panel === "build") this.restart();
    else if (was !== this.#comparing) this.compare();
    this.#configure();
    this.announce("panel");
  }

  /** @param {Panel} panel It is opened, or closed if it is open. */
  togglePanel(panel) {
    this.setPanel(this.panel === panel ? null : panel);
  }

  /** @param {Model[]} models To run beside the scene's own while comparing. */
  compare(models = this.compared) {
    this.compared = models;
    this.#placeModels();
    this.#configure();
    this.announce("models");
  }

  /** @param {Partial<Pick<App, "show" | "speed" | "theory">>} settings */
  set(settings) {
    Object.assign(this, settings);
    this.#configure();
    this.announce("state");
    if ("theory" in settings) this.announce("theory");
  }

  /** @param {Partial<Selection>} selection */
  select(selection) {
    this.selection = { ...NOTHING, ...selection };
    this.announce("selection");
    this.run.view.redraw();
  }

  /**
   * @param {Run} run
   * @param {Selection} selection
   * @param {boolean} edited
   */
  #replace(run, { bodies, joint, pivots }, edited, paused = this.run.view.paused) {
    if (String(showOf(run.scene)) !== String(showOf(this.scene))) this.show = showOf(run.scene);
    this.selection = {
      bodies: bodies.filter((index) => index < run.bodies.length),
      joint: joint !== null && joint < run.joints.length ? joint : null,
      pivots: pivots.filter((index) => run.joints[index] && !run.joints[index].b),
    };
    const catchUp = run.takeOver(this.run);
    this.#start(run, {
      paused: paused || this.panel === "build",
      camera: this.run.view.camera,
    });
    if (edited) {
      this.origin = { work: this.origin.work };
      this.announce("edit");
    }
    this.announce("run", "selection", "state");
    if (catchUp && !catchUp()) this.announce("cut");
  }

  /**
   * @param {Run} run
   * @param {import("./engine.js").ViewOptions} options
   */
  #start(run, options) {
    this.#run?.free();
    this.#run = run;
    run.mount(this.#canvasesFor(1)[0], { ...options, images: mayLoadPicture });
    this.#placeModels();
    run.view.on("reset", () => {
      this.syncParameters();
      this.compare();
    });
    run.view.on("frame", () => this.syncParameters());
    run.view.on("frame", () => this.announce("frame"));
    run.view.on(
      "theory",
      () => this.theory !== run.view.theory && this.set({ theory: run.view.theory }),
    );
    run.view.on("play", () => this.announce("state"));
    run.view.on("pause", () => this.announce("state"));
    this.#configure();
  }

  #placeModels() {
    const others = this.compared.filter(
      (model) => this.#comparing && model !== modelOf(this.scene),
    );
    this.run.compare(others, this.#canvasesFor);
  }

  #configure() {
    const { click = "turn", drag = true } = this.scene.view ?? {};
    const building = this.panel === "build";
    for (const view of this.run.views) {
      view.speed = this.speed;
      view.theory = this.theory;
      // Under Build and Measure a press picks a body, so it must not turn gravity as well.
      view.click = building || this.panel === "measure" ? "none" : click;
      view.drag = drag && !building && this.run.views.length === 1;
      // The editor draws a grid of its own.
      view.show = this.show.filter((overlay) => !building || overlay !== "grid");
    }
    this.run.recall();
  }
}
