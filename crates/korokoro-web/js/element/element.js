// <korokoro-world>: a scene, a world and a view, kept in step with the tag.

import { encode } from "../encode.js";
import { init, whenStarted } from "../init.js";
import { instrumentsOf } from "../readout.js";
import { tooOld } from "../support.js";
import { mount } from "../view/mount.js";
import { prefersStillness, sceneSettings } from "../view/options.js";
import { World } from "../world.js";
import {
  download,
  expectedShape,
  expectsGraphs,
  OPTION_ATTRIBUTES,
  presetNamed,
  readOptions,
  readRepeat,
} from "./attributes.js";
import { Chrome } from "./chrome.js";
import { inlineScene } from "./inline-scene.js";
import { announce, Base, define, parsed } from "./page.js";
import { reflectWorldAttributes, takeEarlyProperties } from "./properties.js";
import { repeatRun } from "./repeat.js";

/** @typedef {ConstructorParameters<typeof World>[0]} SceneSource */

/** @type {new () => InstanceType<typeof HTMLElement> & import("./properties.js").WorldProperties} */
const WithAttributes = /** @type {any} */ (Base);

/** With no scene, the element is a blank sheet for diagrams. */
const BLANK = { view: { show: [], click: /** @type {const} */ ("none") } };

export class KorokoroWorldElement extends WithAttributes {
  /** @internal */
  static observedAttributes = [
    "id",
    "scene",
    "preset",
    "src",
    "controls",
    "panel",
    "repeat",
    ...OPTION_ATTRIBUTES,
  ];

  #chrome = new Chrome(this);
  /** @type {import("../view/view.js").View | undefined} */
  #view;
  /** @type {SceneSource} */
  #assigned;
  /** The assigned scene as it was then. @type {string | undefined} */
  #assignedText;
  /** @type {SceneSource} */
  #loaded;
  /** Aborted when a newer load starts. @type {AbortController | undefined} */
  #loading;
  #outcome = pending();
  /** Sees the inline scene arrive or change. */
  #children = new MutationObserver(() => this.#inlineChanged());
  /** @type {string | undefined} */
  #inline;
  /** @type {(() => void) | undefined} */
  #stopRepeating;

  /**
   * Resolves to the element once its scene is running, or rejects with what went wrong. A new
   * scene brings a new promise.
   * @returns {Promise<KorokoroWorldElement>}
   */
  get ready() {
    return this.#outcome.promise;
  }

  /** Null until the element is ready. */
  get world() {
    return this.#view?.world ?? null;
  }

  /** Null until the element is ready. */
  get view() {
    return this.#view ?? null;
  }

  /**
   * The scene that the world started from. Assigning one starts a new world and a new view, unless
   * it is only a copy of the last, as a framework makes on every render.
   * @returns {SceneSource}
   */
  get scene() {
    return this.#assigned ?? this.#loaded;
  }

  set scene(scene) {
    const [last, text] = [this.#assigned, textOf(scene)];
    const isCopy = last && scene !== last && text && text === this.#assignedText;
    this.#assigned = scene ?? undefined;
    this.#assignedText = text;
    if (!isCopy) this.#reload();
  }

  /** @internal */
  connectedCallback() {
    takeEarlyProperties(this);
    this.#children.observe(this, { childList: true, characterData: true, subtree: true });
    this.#chrome.update();
    if (!this.#loading) this.#reload();
    else announce();
  }

  /** @internal */
  adoptedCallback() {
    this.#chrome.restyle();
  }

  /** @internal */
  disconnectedCallback() {
    // An element that is only being moved is back by then, and keeps its world.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#children.disconnect();
      this.#unload();
    });
  }

  /**
   * @internal
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} after
   */
  attributeChangedCallback(name, before, after) {
    if (before === after) return;
    if (name === "id") {
      if (this.#loading) announce();
      return;
    }
    if (name === "preset" || name === "src" || name === "scene") {
      if (name !== "scene") this.#assigned = undefined;
      if (this.#loading && this.#assigned === undefined) this.#reload();
      return;
    }
    if (name === "camera" || name === "panel") this.#reserve();
    this.#chrome.update();
    const view = this.#view;
    if (name === "controls" || name === "panel") return;
    if (!view) {
      // The attribute may have been what the last load failed on.
      if (this.#loading && this.#outcome.settled) this.#reload();
      return;
    }
    try {
      if (name === "repeat") this.#repeat(view);
      else Object.assign(view, readOptions(this, [name], sceneSettings(view.world.view)));
      this.#chrome.showError();
    } catch (error) {
      this.#fail(/** @type {Error} */ (error));
    }
  }

  /** @param {import("../view/view.js").View} view */
  #repeat(view) {
    const seconds = readRepeat(this);
    this.#stopRepeating?.();
    this.#stopRepeating = seconds ? repeatRun(view, seconds) : undefined;
  }

  #reserve() {
    // A figure alone keeps the room that it first took. With panels it grows to fit its scene anyway.
    const world = this.panel ? this.world : null;
    const fits = world && !this.hasAttribute("camera");
    this.#chrome.reserve(fits ? world.view : expectedShape(this, this.#assigned));
    this.#chrome.setColumns(
      world ? instrumentsOf(world).graphs.length > 0 : expectsGraphs(this, this.#assigned),
    );
  }

  #inlineChanged() {
    const counts = this.#assigned === undefined && !this.matches("[scene],[src],[preset]");
    if (counts && inlineScene(this) !== this.#inline) this.#reload();
  }

  #unload() {
    this.#loading?.abort();
    this.#loading = undefined;
    this.#stopRepeating?.();
    this.#stopRepeating = undefined;
    this.#view?.destroy();
    this.#view?.world.free();
    this.#view = undefined;
    this.#chrome.showView(undefined);
    announce();
  }

  #reload() {
    this.#unload();
    // A `ready` that is still pending is kept, and settles with the new load.
    if (this.#outcome.settled) this.#outcome = pending();
    this.#loaded = undefined;
    this.#inline = inlineScene(this);
    this.#reserve();
    if (!this.isConnected) return;
    this.#loading = new AbortController();
    const { signal } = this.#loading;
    this.#load(signal).catch((error) => {
      if (signal.aborted) return;
      this.#outcome.reject(error);
      this.#fail(error);
      announce();
    });
  }

  /** @param {AbortSignal} signal */
  async #load(signal) {
    // The script that defined the element gets its turn first, to call init with its own URL.
    await undefined;
    const given = this.#assigned ?? this.getAttribute("scene");
    const src = given === null && this.getAttribute("src");
    const [bytes] = await Promise.all([
      src ? download(src, signal) : undefined,
      init().catch((error) => {
        // The page may yet call init with the right URL.
        whenStarted(() => signal.aborted || this.#reload());
        throw error;
      }),
      parsed(this),
    ]);
    if (signal.aborted) return;
    if (!this.shadowRoot?.adoptedStyleSheets) throw tooOld("constructed style sheets");
    const preset = this.getAttribute("preset");
    this.#inline = inlineScene(this);
    const scene = given ?? bytes ?? (preset ? presetNamed(preset) : this.#inline);
    readRepeat(this);
    const world = new World(scene ?? BLANK);
    try {
      this.#view = mount(this.#chrome.canvas, world, readOptions(this, OPTION_ATTRIBUTES, {}));
    } catch (error) {
      world.free();
      throw error;
    }
    this.#loaded = typeof scene === "string" || bytes ? world.toJSON() : scene;
    this.#chrome.showView(
      this.#view,
      this.#view.paused && (prefersStillness() || !!this.panel) && world.bodies.length > 0,
    );
    if (this.panel) this.#reserve();
    this.#repeat(this.#view);
    announce();
    this.#outcome.resolve(this);
    this.dispatchEvent(new Event("load"));
  }

  /** @param {Error} error */
  #fail(error) {
    this.#chrome.showError(error);
    const event = new ErrorEvent("error", { error, message: error.message });
    this.dispatchEvent(Object.assign(event, { detail: error }));
  }
}

/**
 * A scene in a form that can be compared. One that has none is refused when it is loaded.
 * @param {SceneSource} scene
 */
function textOf(scene) {
  try {
    return encode(scene, "the scene");
  } catch {
    return undefined;
  }
}

/** A promise with its controls. A rejection that nobody awaits is shown in the figure instead. */
function pending() {
  /** @type {any} */
  const outcome = { settled: false };
  outcome.promise = new Promise((...ends) => {
    [outcome.resolve, outcome.reject] = ends.map((end) => (/** @type {unknown} */ value) => {
      outcome.settled = true;
      end(value);
    });
  });
  outcome.promise.catch(() => {});
  return /** @type {{promise: Promise<any>, settled: boolean} & Record<"resolve" | "reject", (value: unknown) => void>} */ (
    outcome
  );
}

define("korokoro-world", KorokoroWorldElement, reflectWorldAttributes);
