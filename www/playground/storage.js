// Local storage, which may be full or forbidden. What cannot be stored is kept until the page closes.

const PREFIX = "korokoro.";

/** @type {Map<string, string>} */
const unstored = new Map();

/**
 * @template T
 * @param {(storage: Storage) => T} use
 */
function attempt(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** @param {string} name */
export function readSetting(name) {
  return unstored.get(name) ?? attempt((storage) => storage.getItem(PREFIX + name)) ?? null;
}

/**
 * @param {string} name
 * @param {string} value
 * @returns {boolean} Whether it will outlast the page.
 */
export function writeSetting(name, value) {
  unstored.set(name, value);
  attempt((storage) => {
    storage.setItem(PREFIX + name, value);
    unstored.delete(name);
  });
  return !unstored.has(name);
}

/** @param {string} name */
export function removeSetting(name) {
  unstored.delete(name);
  attempt((storage) => storage.removeItem(PREFIX + name));
}

export function settingNames() {
  const ours = (attempt(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX));
  return [...new Set([...ours.map((key) => key.slice(PREFIX.length)), ...unstored.keys()])];
}
