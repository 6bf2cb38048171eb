// Which scene is open: following links, opening files, and keeping the address and the autosave true.
import { fetchLab } from "./catalog.js";
import { byId, html, messageOf } from "./dom.js";
import { presets } from "./engine.js";
import { written } from "./formulas.js";
import { keepHistory, storeHistories } from "./history.js";
import { t } from "./i18n.js";
import { movedSliders, withSliders } from "./instruments.js";
import { listWorks, readWork, saveDraft, saveWork } from "./library.js";
import {
  LinkError,
  labFragment,
  NO_THEORY,
  presetFragment,
  readFragment,
  sceneFragment,
} from "./link.js";
import { modelOf, readScene, showOf, stretched } from "./scene.js";
import { readSetting, writeSetting } from "./storage.js";
import { advise, complain, dismissNotice, dismissProblem, tell } from "./ui/notice.js";

/** @typedef {import("./lab.js").Lab} Lab */

/** The engine's own limit on a scene's text. A larger file is refused before it is read. */
const MOST_FILE_BYTES = 128 * 1024 * 1024;
/** In milliseconds. Safari refuses to rewrite the address as often as a slider moves. */
const ADDRESS_DELAY = 300;

/**
 * Opens what the address names, now and whenever it changes.
 * @param {Lab} lab
 */
export async function startNavigation(lab) {
  addEventListener("popstate", () => followAddress(lab));
  addEventListener("pagehide", storeHistories);
  lab.on(["edit"], () => autosave(lab));
  lab.on(["draft"], () => {
    const { work } = lab.origin;
    if (!work || !readWork(work.id)) autosave(lab);
    else if (!saveDraft(work, lab.draft)) complain(t("autosaveFailed"), t("autosaveAdvice"));
  });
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

/** @param {Lab} lab */
function autosave(lab) {
  const { work, stored } = saveWork(written(lab.scene), lab.origin.work ?? null);
  const draftStored = saveDraft(work, lab.draft);
  lab.origin = { work };
  keepHistory(work.id, lab.history);
  // The address named the scene as it was. A reload must bring back the work, and not that.
  if (location.hash || history.state?.work !== work.id) {
    history.replaceState({ work: work.id }, "", addressWith(""));
  }
  // Whatever was refused before, this edit was not.
  dismissProblem();
  if (!stored || !draftStored) complain(t("autosaveFailed"), t("autosaveAdvice"));
  else warnOfSafari();
}

/** Safari, and every browser on an iPad, clears a site's storage after seven days without a visit. */
function warnOfSafari() {
  if (!navigator.vendor?.startsWith("Apple") || readSetting("warnedOfSafari")) return;
  writeSetting("warnedOfSafari", "true");
  advise(t("safariForgets"), t("safariAdvice"));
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

/**
 * The engine gets the bytes, so that it can tell the encoding and name what is wrong.
 * @param {Lab} lab
 * @param {File} file
 */
export async function openFile(lab, file) {
  try {
    if (file.size > MOST_FILE_BYTES) throw new Error(t("fileTooLarge"));
    const scene = readScene(new Uint8Array(await file.arrayBuffer()));
    // It is saved like an edit, so that a reload brings it back; but only once.
    const text = JSON.stringify(written(scene));
    const work = listWorks().find((it) => JSON.stringify(it.scene) === text);
    visit(lab, scene, { work });
    if (!work) autosave(lab);
  } catch (error) {
    complain(t("openFailed", file.name), messageOf(error));
  }
}

/**
 * Opens files that are dropped on the page.
 * @param {Lab} lab
 * @returns {() => void} Asks for a file with the system's dialog.
 */
export function acceptFiles(lab) {
  const picker = html("input", { type: "file", hidden: true });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (file) await openFile(lab, file);
    picker.value = "";
  });
  document.body.append(picker);

  const { dataset } = document.body;
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    dataset.drop = t("dropHere");
  });
  addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) delete dataset.drop;
  });
  addEventListener("drop", (event) => {
    delete dataset.drop;
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    document.querySelector("dialog")?.close();
    openFile(lab, file);
  });
  return () => picker.click();
}
