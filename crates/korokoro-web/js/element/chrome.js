// What the element shows: a canvas, the controls, a card for errors, and the scene's own panels.

import { say } from "../view/strings.js";
import { defaultColors } from "../view/theme.js";
import { flag } from "./attributes.js";
import { add, addShape, adoptStyles, setAttributes, setColors } from "./dom.js";
import { PANEL_LAYOUT, RULES } from "./style.js";

const ICONS = {
  play: "M4.5 2.5v11l9-5.5z",
  pause: "M5 3v10M11 3v10",
  step: "M3 3v10l7-5zM13 3v10",
  reset: "M2.5 8a5.5 5.5 0 1 0 1.8-4.1L2.5 5.5m0-3.2v3.2h3.2",
};

/** What each of the panels shows. They are apart so that the figure can lie between them. */
const PANELS = ["question", "sliders", "values graphs"];
const PANEL_PARTS = "question,sliders,slider,theory,values,reading,value,graphs,graph";

export class Chrome {
  #host;
  #root;
  #controls;
  #buttons;
  #error;
  #shadow;
  #layout;
  /** @type {HTMLElement[]} */
  #panels = [];
  #ratio = Number.NaN;
  /** @type {import("../view/view.js").View | undefined} */
  #view;
  /** Whether the reader needs a way to start a figure that opened paused. */
  #offersPlay = false;

  /** @param {HTMLElement} host */
  constructor(host) {
    this.#host = host;
    this.#shadow = host.attachShadow({ mode: "open", delegatesFocus: true });
    this.#layout = add(this.#shadow, "div", { id: "layout" });
    this.#root = add(this.#layout, "div", { id: "root" });
    this.canvas = add(this.#root, "canvas", { part: "canvas" });
    this.#controls = add(this.#root, "div", { id: "controls", part: "controls", hidden: true });
    this.#buttons = [0, 1, 2].map(() => {
      const button = add(this.#controls, "button", { type: "button" });
      button.onclick = () => this.#view?.[/** @type {keyof typeof ICONS} */ (button.value)]();
      return { button, icon: addShape(addShape(button, "svg"), "path") };
    });
    this.#error = add(this.#root, "div", { id: "error", part: "error", hidden: true, tabIndex: 0 });
  }

  /**
   * Sets the height that the element keeps unless the page's CSS says otherwise.
   * @param {{width?: number, height?: number} | undefined} box
   */
  reserve(box) {
    this.#ratio = Number(box?.width) / Number(box?.height);
    this.restyle();
  }

  restyle() {
    const hasPanels = this.#panels.length > 0;
    const shaped = hasPanels ? "canvas" : ":host";
    const shape = this.#ratio > 0 ? `${shaped}{aspect-ratio:${this.#ratio}}` : "";
    adoptStyles(this.#shadow, RULES + (hasPanels ? PANEL_LAYOUT : "") + shape);
  }

  /**
   * @param {import("../view/view.js").View | undefined} view
   * @param {boolean} offersPlay
   */
  showView(view, offersPlay = false) {
    this.#view = view;
    this.#offersPlay = offersPlay;
    for (const type of /** @type {const} */ (["play", "pause", "theme"]))
      view?.on(type, () => this.update());
    this.showError();
    this.update();
  }

  /** @param {Error} [error] */
  showError(error) {
    const card = this.#error;
    card.hidden = !error;
    card.role = error ? "alert" : null;
    card.replaceChildren();
    if (!error) return;
    add(card, "strong", { textContent: say(this.#host, "failed") });
    card.append(error.message);
  }

  update() {
    const host = this.#host;
    const view = this.#view;
    const [hasControls, hasPanels] = ["controls", "panel"].map((name) =>
      flag(host.getAttribute(name) ?? "false"),
    );
    this.#showPanels(hasPanels);
    setColors(this.#root, view?.colors ?? defaultColors(host));
    // An element with no role may not have a name.
    if (host.ariaLabel) host.role ??= "group";
    this.#root.classList.toggle("live", !!view);
    this.#controls.hidden = !view || !(hasControls || this.#offersPlay);
    /** @type {(keyof typeof ICONS)[]} */
    const actions = [view?.paused ? "play" : "pause", "step", "reset"];
    this.#buttons.forEach(({ button, icon }, index) => {
      const action = actions[index];
      button.hidden = index > 0 && !hasControls;
      button.value = action;
      button.title = button.ariaLabel = say(host, action);
      icon.setAttribute("d", ICONS[action]);
    });
  }

  /**
   * Whether the values and graphs go beside the figure, where there is room.
   * @param {boolean} hasGraphs
   */
  setColumns(hasGraphs) {
    this.#layout.classList.toggle("columns", hasGraphs);
  }

  /** @param {boolean} wanted */
  #showPanels(wanted) {
    if (wanted === this.#panels.length > 0) return;
    for (const panel of this.#panels) panel.remove();
    this.#panels = (wanted ? PANELS : []).map((show) => {
      const panel = add(this.#layout, /** @type {any} */ ("korokoro-panel"));
      setAttributes(panel, { show, exportparts: PANEL_PARTS });
      return panel;
    });
    if (wanted) this.#root.before(this.#panels[0]);
    this.restyle();
  }
}
