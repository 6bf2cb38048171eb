// Saves every edit in the browser, so that a reload or a later visit brings it back.
import { written } from "./formulas.js";
import { keepHistory, storeHistories } from "./history.js";
import { t } from "./i18n.js";
import { readWork, saveDraft, saveTheory, saveWork } from "./library.js";
import { addressWith } from "./navigation.js";
import { readSetting, writeSetting } from "./storage.js";
import { advise, complain, dismissProblem } from "./ui/notice.js";

/** @typedef {import("./lab.js").Lab} Lab */

/** @param {Lab} lab */
export function startAutosave(lab) {
  addEventListener("pagehide", storeHistories);
  lab.on(["edit"], () => autosave(lab));
  lab.on(["draft"], () => {
    const { work } = lab.origin;
    if (!work || !readWork(work.id)) autosave(lab);
    else if (!saveDraft(work, lab.draft)) complain(t("autosaveFailed"), t("autosaveAdvice"));
  });
  lab.on(["theory"], () => {
    const { work } = lab.origin;
    if (work && readWork(work.id)) saveTheory(work, lab.theory);
  });
}

/** @param {Lab} lab */
export function autosave(lab) {
  const { work, stored } = saveWork(written(lab.scene), lab.origin.work ?? null);
  const draftStored = saveDraft(work, lab.draft);
  saveTheory(work, lab.theory);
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
