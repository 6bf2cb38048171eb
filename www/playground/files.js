// Opening a scene's file, from the system's dialog or from a drop on the page.
import { autosave } from "./autosave.js";
import { html, messageOf } from "./dom.js";
import { written } from "./formulas.js";
import { t } from "./i18n.js";
import { listWorks } from "./library.js";
import { visit } from "./navigation.js";
import { readScene } from "./scene.js";
import { showProblem } from "./ui/notice.js";

/** @typedef {import("./app.js").App} App */

/** The engine's own limit on a scene's text. A larger file is refused before it is read. */
const MOST_FILE_BYTES = 128 * 1024 * 1024;

/**
 * The engine gets the bytes, so that it can tell the encoding and name what is wrong.
 * @param {App} app
 * @param {File} file
 */
async function openFile(app, file) {
  try {
    if (file.size > MOST_FILE_BYTES) throw new Error(t("fileTooLarge"));
    const scene = readScene(new Uint8Array(await file.arrayBuffer()));
    // It is saved like an edit, so that a reload brings it back; but only once.
    const text = JSON.stringify(written(scene));
    const work = listWorks().find((it) => JSON.stringify(it.scene) === text);
    visit(app, scene, { work });
    if (!work) autosave(app);
  } catch (error) {
    showProblem(t("openFailed", file.name), messageOf(error));
  }
}

/**
 * Opens files that are dropped on the page.
 * @param {App} app
 * @returns {() => void} Asks for a file with the system's dialog.
 */
export function acceptFiles(app) {
  const picker = html("input", { type: "file", hidden: true });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (file) await openFile(app, file);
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
    openFile(app, file);
  });
  return () => picker.click();
}
