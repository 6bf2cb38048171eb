// Choosing a scene: an empty one, a file, the user's own, a lab, or a built-in one.

import { button, chip, html } from "../dom.js";
import { presets } from "../engine.js";
import { t } from "../i18n.js";
import { labelText } from "../instruments.js";
import { fetchLab, fetchTopics } from "../labs.js";
import { listWorks } from "../library.js";
import { visit } from "../navigation.js";
import { BLANK_SCENES } from "../scene.js";
import { matcher } from "../search.js";
import { labCard, presetCard, workCard } from "./cards.js";
import { openDialog } from "./dialog.js";
import { attempt } from "./notice.js";

/** @typedef {import("../app.js").App} App */

/**
 * Opens an empty scene, with the tools to fill it.
 * @param {App} app
 * @param {keyof typeof BLANK_SCENES} unit
 */
export function startBlank(app, unit) {
  visit(app, BLANK_SCENES[unit]);
  if (app.panel !== "build") app.setPanel("build");
}

/**
 * @param {App} app
 * @param {() => void} pickFile
 */
export async function openGallery(app, pickFile) {
  /** @param {() => void} action */
  const leave = (action) => {
    dialog.close();
    attempt("sceneRefused", action);
  };
  /** @type {import("./cards.js").Chooser} */
  const chooser = {
    current: app.origin,
    open: (scene, origin) =>
      leave(() => {
        visit(app, scene, origin);
        // A panel would lie over the lab's readings.
        if (origin.labName && app.panel) app.setPanel(null);
      }),
  };
  const works = listWorks().map((work) => workCard(chooser, work));
  const own = shelf(t("myScenes"), works, t("keptInBrowser"));
  const builtIn = shelf(
    t("builtInScenes"),
    Object.keys(presets).map((preset) => presetCard(chooser, preset)),
  );
  const shelves = [own, builtIn];

  const field = html("input", {
    type: "search",
    placeholder: t("searchExample"),
    "aria-label": t("search"),
  });
  const found = html("p", { class: "found", role: "status" });
  const topics = html("nav", { class: "row topics", "aria-label": t("topics") });
  const labsNote = html("p", { class: "note", role: "status" }, t("loadingLabs"));
  const starts = html(
    "div",
    { class: "row" },
    button("plus", t("newInMetres"), () => leave(() => startBlank(app, "m"))),
    button("plus", t("newInPixels"), () => leave(() => startBlank(app, "px"))),
    button("folder", t("openFile"), () => leave(pickFile)),
  );
  const parts = [starts, topics, found, own.element, labsNote, builtIn.element];
  const dialog = openDialog("gallery", t("scenes"), ...parts);
  dialog.querySelector("h2")?.after(field);
  // On a touch screen the focus would bring up a keyboard, over the cards.
  if (matchMedia("(pointer: fine)").matches) field.focus();

  let isLoading = true;
  const search = () => {
    const query = field.value.trim();
    const count = shelves.reduce((sum, { filter }) => sum + filter(matcher(query)), 0);
    labsNote.classList.toggle("loading", isLoading && query === "");
    starts.hidden = topics.hidden = query !== "";
    const outcome = count > 0 ? t("scenesFound", count) : isLoading ? "" : t("nothingFound", query);
    found.textContent = query && outcome;
  };
  field.addEventListener("input", () => {
    search();
    found.parentElement?.scrollTo(0, 0);
  });
  search();

  const { labs, isWhole } = await labShelves(chooser);
  isLoading = false;
  shelves.push(...labs);
  labsNote.after(...labs.map(({ element }) => element));
  Object.assign(labsNote, { textContent: t("labsMissing"), hidden: isWhole });
  topics.append(...[...labs, builtIn].map(({ jump }) => jump));
  search();
}

/**
 * A shelf for each topic. A lab that cannot be fetched is left out.
 * @param {import("./cards.js").Chooser} chooser
 */
async function labShelves(chooser) {
  let isWhole = true;
  const skip = () => {
    isWhole = false;
    return [];
  };
  const topics = await fetchTopics().catch(skip);
  const fetching = topics.map(async (topic) => {
    const cards = topic.labs.map((name) =>
      fetchLab(name)
        .then((scene) => labCard(chooser, name, scene, topic))
        .catch(skip),
    );
    const arrived = (await Promise.all(cards)).flat();
    return arrived.length > 0 ? shelf(labelText(topic.label) ?? "", arrived) : [];
  });
  const labs = (await Promise.all(fetching)).flat();
  return { labs, isWhole };
}

/**
 * Cards under a heading, and a button that goes to them.
 * @param {string} title
 * @param {import("./cards.js").Card[]} cards
 * @param {string} [note]
 */
function shelf(title, cards, note) {
  const heading = html("h3", { tabindex: -1 }, title);
  const element = html(
    "section",
    { class: "section" },
    heading,
    note && html("p", { class: "note" }, note),
    html("ul", { class: "cards" }, ...cards.map(({ element }) => element)),
  );
  const click = () => {
    heading.focus({ preventScroll: true });
    element.scrollIntoView();
  };
  /**
   * Shows only the cards that pass a test, and counts them.
   * @param {(text: string) => boolean} passes
   */
  const filter = (passes) => {
    for (const card of cards) card.element.hidden = !passes(card.text);
    const count = cards.filter((card) => !card.element.hidden).length;
    element.hidden = count === 0;
    return count;
  };
  return { element, filter, jump: chip(title, click) };
}
