// What the slider, the value, the graph and the panel share: finding the figure, following its
// world, resting off screen, and showing an error.

import { add, adoptStyles, setColors, setText } from "../element/dom.js";
import { Base, define, figureListeners, parsed } from "../element/page.js";
import { reflect, takeEarlyProperties } from "../element/properties.js";
import { refusal } from "../input.js";
import { watch } from "../readout.js";
import { keepSeen } from "../view/surface.js";
import { Theme, watchStyles } from "../view/theme.js";
import { figuresOf } from "./figures.js";
import { SHARED_RULES } from "./style.js";

/** @import { Change } from "../session.js" */
/** @import { View } from "../view/view.js" */

/** The changes that a reader makes. They are rare, so they are shown even off screen. */
const SHOWN_OFF_SCREEN = ["tuned", "reset"];

export class Instrument extends Base {
  /** @internal */
  root;
  /** @internal Whether a panel hands it its view. */
  isInPanel = false;
  #rules;
  #theme;
  #message;
  /** @type {View | undefined} */
  #assigned;
  /** @type {View[]} */
  #views = [];
  /** Why it cannot follow its figure. @type {Error | undefined} */
  #error;
  /** Aborted when it leaves the page. @type {AbortController | undefined} */
  #inPage;
  /** Aborted when it goes off screen. @type {AbortController | undefined} */
  #onScreen;
  /** Aborted when it lets go of its views. @type {AbortController | undefined} */
  #binding;
  /** Whether its attributes have changed since it was bound. */
  #outdated = true;
  #paintIsDue = false;

  /**
   * @internal
   * @param {string} rules Its own styles.
   */
  constructor(rules) {
    super();
    this.#rules = SHARED_RULES + rules;
    const shadow = this.attachShadow({ mode: "open" });
    this.root = add(shadow, "div", { id: "root" });
    this.#message = add(this.root, "span", { id: "error", part: "error", hidden: true });
    this.#theme = new Theme(add(this.root, "span", { hidden: true }));
  }

  /**
   * The view that it follows, or null until there is one. Assign a view from `mount` to follow that
   * in place of a figure.
   * @returns {View | null}
   */
  get view() {
    return this.#assigned ?? this.#views[0] ?? null;
  }

  set view(view) {
    if (view && !(view.world && view.canvas))
      throw refusal("view", view, "a view from mount, or null");
    this.#assigned = view ?? undefined;
    this.#follow();
  }

  /** @internal Whether its figure must run while it is on screen. */
  get isLive() {
    return true;
  }

  /** @internal Whether it has anything to ask of a figure. */
  get needsFigure() {
    return true;
  }

  /**
   * Starts to follow some views, or none. What it throws is shown in the element.
   * @internal
   * @param {View[]} _views
   * @param {AbortSignal} _signal Aborted just after the next binding has been made.
   */
  bind(_views, _signal) {}

  /**
   * Hears of each change to the first view's world, at once, and even off screen.
   * @internal
   * @param {Change} _change
   */
  notice(_change) {}

  /** @internal Shows the present state. */
  paint() {}

  /** @internal */
  connectedCallback() {
    takeEarlyProperties(this);
    this.adoptedCallback();
    if (!this.#inPage) this.#enter();
    // A new place may mean a new figure.
    queueMicrotask(this.#follow);
  }

  /** @internal */
  adoptedCallback() {
    adoptStyles(/** @type {ShadowRoot} */ (this.shadowRoot), this.#rules);
  }

  /** @internal */
  disconnectedCallback() {
    // An element that is only being moved is back by then, and keeps what it has recorded.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#inPage?.abort();
      this.#inPage = undefined;
      this.#setOnScreen(false);
      this.#bindTo([]);
      this.#outdated = true;
    });
  }

  /** @internal */
  attributeChangedCallback() {
    this.#outdated = true;
    queueMicrotask(this.#follow);
  }

  /**
   * Shows an error in the element, or with none takes it away.
   * @internal
   * @param {Error} [error]
   */
  showError(error) {
    const card = this.#message;
    const message = error?.message ?? "";
    if (card.textContent === message) return;
    setText(card, message);
    card.hidden = !error;
    card.role = error ? "alert" : null;
    this.root.classList.toggle("failed", !!error);
    if (error) this.dispatchEvent(new ErrorEvent("error", { error, message }));
  }

  /** @internal Paints in the next frame. */
  repaint() {
    if (this.#paintIsDue) return;
    this.#paintIsDue = true;
    requestAnimationFrame(() => {
      this.#paintIsDue = false;
      // An error waits until now, since a script may add a missing body once the figure is ready.
      if (this.#error) this.showError(this.#error);
      this.paint();
    });
  }

  #enter() {
    this.#inPage = new AbortController();
    const { signal } = this.#inPage;
    const intersections = new IntersectionObserver((entries) =>
      this.#setOnScreen(entries[entries.length - 1].isIntersecting),
    );
    intersections.observe(this);
    figureListeners.add(this.#follow);
    addEventListener("beforeprint", () => this.#restyle(), { signal });
    signal.addEventListener("abort", () => {
      intersections.disconnect();
      figureListeners.delete(this.#follow);
    });
    parsed(this).then(this.#follow);
  }

  /** @param {boolean} isOnScreen */
  #setOnScreen(isOnScreen) {
    const before = this.#onScreen;
    this.#onScreen = isOnScreen ? new AbortController() : undefined;
    if (this.#onScreen) {
      const { signal } = this.#onScreen;
      watchStyles(this, () => this.#restyle(), signal);
      if (this.isLive) for (const { canvas } of this.#views) keepSeen(canvas, signal);
      // Reading the theme is slow, so it is done once for all the bindings that an edit makes.
      if (before) {
        this.paint();
        requestAnimationFrame(() => signal.aborted || this.#restyle());
      } else this.#restyle();
    }
    before?.abort();
  }

  #restyle() {
    this.#theme.refresh(null);
    setColors(this.root, this.#theme.colors);
    this.paint();
  }

  /** Finds its views, and binds to them if anything is new. */
  #follow = () => {
    if (!this.isConnected) return;
    /** @type {View[]} */
    let views = [];
    try {
      if (this.#assigned) views = [this.#assigned];
      else if (this.needsFigure && !this.isInPanel) {
        const all = figuresOf(this).map(({ view }) => view);
        if (all.every(Boolean)) views = /** @type {View[]} */ (all);
      }
    } catch (error) {
      // The figure may be further down a page that is still being read.
      const isFinal = this.ownerDocument.readyState !== "loading";
      return this.#bindTo([], isFinal ? /** @type {Error} */ (error) : undefined);
    }
    const isSame = views.length > 0 && views.every((view, at) => view === this.#views[at]);
    if (this.#outdated || !isSame) this.#bindTo(views);
  };

  /**
   * @param {View[]} views
   * @param {Error} [error]
   */
  #bindTo(views, error) {
    const before = this.#binding;
    this.#binding = new AbortController();
    const { signal } = this.#binding;
    [this.#views, this.#error, this.#outdated] = [views, error, false];
    try {
      if (views[0]) this.#watch(views[0], signal);
      this.bind(views, signal);
    } catch (refused) {
      this.#error = /** @type {Error} */ (refused);
      this.bind([], signal);
    }
    // Formulas that are in both bindings keep what they remember.
    before?.abort();
    if (!this.#error) this.showError();
    if (!this.isConnected) return;
    if (this.#onScreen) this.#setOnScreen(true);
    else this.paint();
    if (this.#error) this.repaint();
  }

  /**
   * @param {View} view
   * @param {AbortSignal} signal
   */
  #watch(view, signal) {
    const stopWatching = watch(view.world, (change) => {
      if (change === "freed") {
        if (this.#assigned === view) this.#assigned = undefined;
        this.#bindTo([]);
      } else if (this.#error) {
        // The body that a formula names may have just been added.
        if (change === "changed" || change === "restored") this.attributeChangedCallback();
      } else {
        this.notice(change);
        if (this.#onScreen || SHOWN_OFF_SCREEN.includes(change)) this.repaint();
      }
    });
    signal.addEventListener("abort", stopWatching);
    signal.addEventListener(
      "abort",
      view.on("theory", () => this.repaint()),
    );
  }
}

/**
 * Defines a tag, with a property for each attribute.
 * @param {string} tag
 * @param {CustomElementConstructor & {observedAttributes: string[]}} type
 */
export function defineInstrument(tag, type) {
  define(tag, type, (prototype) => reflect(prototype, type.observedAttributes));
}
