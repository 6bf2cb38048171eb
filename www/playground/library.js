// The user's own scenes, saved at every edit. Each has its own entry, so opening or editing
// something else never replaces one. An entry is `korokoro.work.<id>` = `{saved, scene}`, with the
// time in milliseconds; like a link, that form must always open. JSON that was typed into it and not
// applied is kept beside it, as `korokoro.draft.<id>`, and `korokoro.theory.<id>` is "off" while its
// theory is hidden.
import { readSetting, removeSetting, settingNames, writeSetting } from "./storage.js";

/** @typedef {{id: string, saved: number, scene: import("./scene.js").Scene}} Work */

const PREFIX = "work.";
const DRAFT_PREFIX = "draft.";
const THEORY_PREFIX = "theory.";

/**
 * @param {string} id
 * @returns {Work | null} Null if it is gone or unreadable.
 */
export function readWork(id) {
  try {
    const { saved, scene } = JSON.parse(readSetting(PREFIX + id) ?? "");
    return scene && typeof scene === "object" ? { id, saved: Number(saved) || 0, scene } : null;
  } catch {
    return null;
  }
}

/** All the saved scenes, the latest first. */
export function listWorks() {
  return settingNames()
    .filter((name) => name.startsWith(PREFIX))
    .flatMap((name) => readWork(name.slice(PREFIX.length)) ?? [])
    .sort((a, b) => b.saved - a.saved);
}

/**
 * Saves a scene over its previous version. If another tab has saved over that one meanwhile, both
 * are kept.
 * @param {Work["scene"]} scene
 * @param {Work | null} previous
 * @returns {{work: Work, stored: boolean}}
 */
export function saveWork(scene, previous) {
  const ours = previous && readWork(previous.id)?.saved === previous.saved;
  const id = ours ? previous.id : crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  const saved = Math.max(Date.now(), (previous?.saved ?? 0) + 1);
  const stored = writeSetting(PREFIX + id, JSON.stringify({ saved, scene }));
  return { work: { id, saved, scene }, stored };
}

/** @param {Work} work */
export function readDraft({ id }) {
  return readSetting(DRAFT_PREFIX + id);
}

/**
 * @param {Work} work
 * @param {string | null} text
 * @returns {boolean} Whether it will outlast the page.
 */
export function saveDraft({ id }, text) {
  if (text !== null) return writeSetting(DRAFT_PREFIX + id, text);
  removeSetting(DRAFT_PREFIX + id);
  return true;
}

/** @param {Work} work */
export function showsTheory({ id }) {
  return readSetting(THEORY_PREFIX + id) !== "off";
}

/**
 * @param {Work} work
 * @param {boolean} isShown
 */
export function saveTheory({ id }, isShown) {
  if (isShown) removeSetting(THEORY_PREFIX + id);
  else writeSetting(THEORY_PREFIX + id, "off");
}

/**
 * @param {Work} work
 * @returns {() => void} Puts it back as it was, so that it is still the same entry.
 */
export function deleteWork({ id }) {
  const entries = [PREFIX + id, DRAFT_PREFIX + id, THEORY_PREFIX + id].map((name) => ({
    name,
    text: readSetting(name),
  }));
  for (const { name } of entries) removeSetting(name);
  return () => {
    for (const { name, text } of entries) if (text !== null) writeSetting(name, text);
  };
}
