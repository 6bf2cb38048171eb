// Which scene is open: following links, and keeping the address up to date.

import { byId, messageOf } from "./dom.js";
import { presets } from "./engine.js";
import { written } from "./formulas.js";
import { t } from "./i18n.js";
import { movedSliders, withSliders } from "./instruments.js";
import { fetchLab } from "./labs.js";
import { listWorks, readWork } from "./library.js";
import {
  LinkError,
  labFragment,
  NO_THEORY,
  presetFragment,
  readFragment,
  sceneFragment,
} from "./link.js";
import { modelOf, readScene, showOf, stretched } from "./scene.js";
import { dismissNotice, showMessage, showProblem } from "./ui/notice.js";

/** @typedef {import("./app.js").App} App */

/** In milliseconds. Safari refuses to rewrite the address as often as a slider moves. */
const ADDRESS_DELAY = 300;

/**
 * Opens what the address names, now and whenever it changes.
 * @param {App} app
 */
export async function startNavigation(app) {
  addEventListener("popstate", () => followAddress(app));
  let timer = 0;
  app.on(["parameter", "theory"], () => {
    clearTimeout(timer);
    timer = setTimeout(() => addressLab(app), ADDRESS_DELAY);
  });
  await followAddress(app);
}

/**
 * Writes a lab's settings into the address, so that a reload or a copy of it keeps them.
 * @param {App} app
 */
async function addressLab(app) {
  const { labName } = app.origin;
  if (!labName) return;
  const file = await fetchLab(labName);
  const address = new URLSearchParams(location.hash.slice(1));
  // The user may have just gone elsewhere.
  if (address.get("lab") !== labName || app.origin.labName !== labName) return;
  const model = address.has("model") ? `&model=${modelOf(app.scene)}` : "";
  const sliders = labFragment(labName, movedSliders(file, app.scene));
  history.replaceState(null, "", addressWith(sliders + model + (app.theory ? "" : NO_THEORY)));
}

/** @param {App} app */
async function followAddress(app) {
  const { hash } = location;
  dismissNotice();
  try {
    if (hash) await followLink(app, hash);
    else resume(app);
  } catch (error) {
    if (hash !== location.hash && app.opened) return;
    if (!app.opened) resume(app);
    showProblem(t("linkFailed"), error instanceof LinkError ? t(error.reason) : messageOf(error));
  }
}

/**
 * @param {App} app
 * @param {string} hash
 */
async function followLink(app, hash) {
  const link = await readFragment(hash);
  const file = link && "labName" in link ? await fetchLab(link.labName) : {};
  // The user may have gone elsewhere while it was being inflated or fetched.
  if (hash !== location.hash && app.opened) return;
  if (!link) throw new LinkError("damaged");
  if ("bytes" in link) app.open(link.bytes);
  else if ("labName" in link) app.open(withSliders(file, link.sliders), { labName: link.labName });
  else if (Object.hasOwn(presets, link.preset))
    app.open(presets[link.preset], { preset: link.preset });
  else throw new Error(t("unknownPreset", link.preset.slice(0, 40)));
  if (link.model) app.open({ ...app.scene, model: link.model }, app.origin);
  if (hash.includes(NO_THEORY)) app.set({ theory: false });
}

/**
 * With no link to follow: the work that this tab was on, or the latest, or the welcome.
 * @param {App} app
 */
function resume(app) {
  const ours = readWork(history.state?.work ?? "");
  const work = ours ?? listWorks()[0];
  try {
    if (work) {
      app.open(work.scene, { work });
      if (!ours) showMessage(t("resumed"));
      return;
    }
  } catch (error) {
    showProblem(t("openFailed", t("myScenes")), messageOf(error));
  }
  const { clientWidth, clientHeight } = byId("panes");
  app.open(stretched(presets.welcome, clientWidth / clientHeight || 1), { preset: "welcome" });
}

/** @param {string} fragment */
export function addressWith(fragment) {
  const url = new URL(location.href);
  url.hash = fragment;
  return url.href;
}

/**
 * Opens a scene as a new entry in the browser's history. Throws if the engine refuses it.
 * @param {App} app
 * @param {object | Uint8Array} input
 * @param {import("./app.js").Origin} origin
 */
export function visit(app, input, origin = {}) {
  app.open(input, origin);
  dismissNotice();
  const { preset, labName } = origin;
  const fragment = preset ? presetFragment(preset) : labName ? labFragment(labName) : "";
  history.pushState({ work: origin.work?.id }, "", addressWith(fragment));
}

/**
 * The text after `#` in a link to the open scene. It is short for a lab in which only sliders have moved.
 * @param {App} app
 */
export async function sharedFragment({ origin: { labName }, sharedScene }) {
  if (labName) {
    const file = readScene(await fetchLab(labName));
    const sliders = movedSliders(file, sharedScene);
    const linked = readScene(withSliders(written(file), sliders));
    const text = (/** @type {import("./scene.js").Scene} */ scene) =>
      JSON.stringify(
        written({ ...scene, view: { ...scene.view, show: [...showOf(scene)].sort() } }),
      );
    if (text(linked) === text(readScene(sharedScene))) return labFragment(labName, sliders);
  }
  return sceneFragment(sharedScene);
}

/**
 * @param {App} app
 * @param {import("./scene.js").Model} model
 */
export function switchModel(app, model) {
  app.setModel(model);
  const { preset } = app.origin;
  if (!preset) return;
  const own = model === modelOf(presets[preset]);
  history.replaceState(null, "", addressWith(presetFragment(preset, own ? undefined : model)));
}
