// The labs: the scene files in labs/, and the index that groups them by topic. Each is fetched when
// it is first wanted.
import { t } from "./i18n.js";

/** @typedef {import("./scene.js").Spec} Spec */
/** @typedef {{label: {en: string, ja: string}, labs: string[]}} Topic */

const FOLDER = new URL("../labs/", import.meta.url);
const INDEX = "index";

/** @type {Map<string, Promise<any>>} A failed fetch is forgotten, so that it can be tried again. */
const fetched = new Map();

/** @param {string} name */
function fetchOnce(name) {
  const file =
    fetched.get(name) ??
    fetchFile(name).catch((error) => {
      fetched.delete(name);
      throw error;
    });
  fetched.set(name, file);
  return file;
}

/** @param {string} name */
async function fetchFile(name) {
  const fail = () => Promise.reject(new Error(t("labsUnreachable")));
  const response = await fetch(new URL(`${name}.json`, FOLDER)).catch(fail);
  if (response.status === 404) throw unknown(name);
  return response.ok ? response.json().catch(fail) : fail();
}

/** @param {string} name */
const unknown = (name) => new Error(t("unknownLab", name.slice(0, 40)));

/**
 * A lab's scene. A name can reach no other file.
 * @param {string} name
 * @returns {Promise<Spec>}
 */
export async function fetchLab(name) {
  if (name === INDEX || !/^[a-z\d-]+$/.test(name)) throw unknown(name);
  return fetchOnce(name);
}

/** @returns {Promise<Topic[]>} */
export async function fetchTopics() {
  return (await fetchOnce(INDEX)).topics;
}
