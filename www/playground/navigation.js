// Which scene is open: following links, and keeping the address up to date.
import { fetchLab } from "./catalog.js";
import { byId, messageOf } from "./dom.js";
import { presets } from "./engine.js";
import { written } from "./formulas.js";
import { t } from "./i18n.js";
import { movedSliders, withSliders } from "./instruments.js";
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
import { complain, dismissNotice, tell } from "./ui/notice.js";

/** @typedef {import("./lab.js").Lab} Lab */

/** In milliseconds. Safari refuses to rewrite the address as often as a slider moves. */
const ADDRESS_DELAY = 300;

/**
 * Opens what the address names, now and whenever it changes.
 * @param {Lab} lab
 */
export async function startNavigation(lab) {
  addEventListener("popstate", () => followAddress(lab));
  let timer = 0;
  lab.on(["tune", "theory"], () => {
    clearTimeout(timer);
    timer = setTimeout(() => addressLab(lab), ADDRESS_DELAY);
  });
  await followAddress(lab);
}

/**
 * Writes a lab's settings into the address, so that a reload or a copy of it keeps them.
 * @param {Lab} lab
 */
async function addressLab(lab) {
  const { labName } = lab.origin;
  if (!labName) return;
  const file = await fetchLab(labName);
  const address = new URLSearchParams(location.hash.slice(1));
  // The user may have just gone elsewhere.
  if (address.get("lab") !== labName || lab.origin.labName !== labName) return;
  const model = address.has("model") ? `&model=${modelOf(lab.scene)}` : "";
  const sliders = labFragment(labName, movedSliders(file, lab.scene));
  history.replaceState(null, "", addressWith(sliders + model + (lab.theory ? "" : NO_THEORY)));
}

/** @param {Lab} lab */
async function followAddress(lab) {
  const { hash } = location;
  dismissNotice();
  try {
    if (hash) await followLink(lab, hash);
    else resume(lab);
  } catch (error) {
    if (hash !== location.hash && lab.opened) return;
    if (!lab.opened) resume(lab);
    complain(t("linkFailed"), error instanceof LinkError ? t(error.reason) : messageOf(error));
  }
}

/**
 * @param {Lab} lab
 * @param {string} hash
 */
async function followLink(lab, hash) {
  const link = await readFragment(hash);
  const file = link && "labName" in link ? await fetchLab(link.labName) : {};
  // The user may have gone elsewhere while it was being inflated or fetched.
  if (hash !== location.hash && lab.opened) return;
  if (!link) throw new LinkError("damaged");
  if ("bytes" in link) lab.open(link.bytes);
  else if ("labName" in link) lab.open(withSliders(file, link.sliders), { labName: link.labName });
  else if (Object.hasOwn(presets, link.preset))
    lab.open(presets[link.preset], { preset: link.preset });
  else throw new Error(t("unknownPreset", link.preset.slice(0, 40)));
  if (link.model) lab.open({ ...lab.scene, model: link.model }, lab.origin);
  if (hash.includes(NO_THEORY)) lab.set({ theory: false });
}

/**
 * With no link to follow: the work that this tab was on, or the latest, or the welcome.
 * @param {Lab} lab
 */
function resume(lab) {
  const ours = readWork(history.state?.work ?? "");
  const work = ours ?? listWorks()[0];
  try {
    if (work) {
      lab.open(work.scene, { work });
      if (!ours) tell(t("resumed"));
      return;
    }
  } catch (error) {
    complain(t("openFailed", t("myScenes")), messageOf(error));
  }
  const { clientWidth, clientHeight } = byId("panes");
  lab.open(stretched(presets.welcome, clientWidth / clientHeight || 1), { preset: "welcome" });
}

/** @param {string} fragment */
export function addressWith(fragment) {
  const url = new URL(location.href);
  url.hash = fragment;
  return url.href;
}

/**
 * Opens a scene as a new entry in the browser's history. Throws if the engine refuses it.
 * @param {Lab} lab
 * @param {object | Uint8Array} input
 * @param {import("./lab.js").Origin} origin
 */
export function visit(lab, input, origin = {}) {
  lab.open(input, origin);
  dismissNotice();
  const { preset, labName } = origin;
  const fragment = preset ? presetFragment(preset) : labName ? labFragment(labName) : "";
  history.pushState({ work: origin.work?.id }, "", addressWith(fragment));
}

/**
 * The text after `#` in a link to the open scene. It is short for a lab in which only sliders have moved.
 * @param {Lab} lab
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
 * @param {Lab} lab
 * @param {import("./scene.js").Model} model
 */
export function switchModel(lab, model) {
  lab.setModel(model);
  const { preset } = lab.origin;
  if (!preset) return;
  const own = model === modelOf(presets[preset]);
  history.replaceState(null, "", addressWith(presetFragment(preset, own ? undefined : model)));
}
