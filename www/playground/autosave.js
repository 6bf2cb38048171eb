// Saves every edit in the browser, so that a reload or a later visit brings it back.
import { written } from "./formulas.js";
import { keepHistory, storeHistories } from "./history.js";
import { t } from "./i18n.js";
import { readWork, saveDraft, saveTheory, saveWork } from "./library.js";
import { addressWith } from "./navigation.js";
import { readSetting, writeSetting } from "./storage.js";
import { dismissProblem, showAdvice, showProblem } from "./ui/notice.js";

/** @typedef {import("./app.js").App} App */

/** @param {App} app */
export function startAutosave(app) {
  addEventListener("pagehide", storeHistories);
  app.on(["edit"], () => autosave(app));
  app.on(["draft"], () => {
    const { work } = app.origin;
    if (!work || !readWork(work.id)) autosave(app);
    else if (!saveDraft(work, app.draft)) showProblem(t("autosaveFailed"), t("autosaveAdvice"));
  });
  app.on(["theory"], () => {
    const { work } = app.origin;
    if (work && readWork(work.id)) saveTheory(work, app.theory);
  });
}

/** @param {App} app */
export function autosave(app) {
  const { work, stored } = saveWork(written(app.scene), app.origin.work ?? null);
  const draftStored = saveDraft(work, app.draft);
  saveTheory(work, app.theory);
  app.origin = { work };
  keepHistory(work.id, app.history);
  // The address named the scene as it was. A reload must bring back the work, and not that.
  if (location.hash || history.state?.work !== work.id) {
    history.replaceState({ work: work.id }, "", addressWith(""));
  }
  // Whatever was refused before, this edit was not.
  dismissProblem();
  if (!stored || !draftStored) showProblem(t("autosaveFailed"), t("autosaveAdvice"));
  else warnOfSafari();
}

/** Safari, and every browser on an iPad, clears a site's storage after seven days without a visit. */
function warnOfSafari() {
  if (!navigator.vendor?.startsWith("Apple") || readSetting("warnedOfSafari")) return;
  writeSetting("warnedOfSafari", "true");
  showAdvice(t("safariForgets"), t("safariAdvice"));
}
