// Fetching a picture tells its host who opened the scene, so other sites need the user's consent.

/** The hosts that may be asked for pictures, until the page closes. */
const allowedHosts = new Set([location.host]);

/**
 * The host that a picture would be fetched from, or null if it needs none.
 * @param {string} address
 */
function hostOf(address) {
  try {
    const { protocol, host } = new URL(address, document.baseURI);
    return protocol === "data:" ? null : host || protocol;
  } catch {
    return null;
  }
}

/** @param {string} address */
export function mayLoadPicture(address) {
  const host = hostOf(address);
  return host === null || allowedHosts.has(host);
}

/** @param {string} address */
export function isOwnPicture(address) {
  return [null, location.host].includes(hostOf(address));
}

/**
 * The addresses of a scene's pictures.
 * @param {import("./scene.js").Scene} scene
 * @returns {string[]}
 */
export function picturesOf({ bodies, defaults }) {
  return [...new Set([defaults ?? {}, ...bodies].flatMap((body) => body.image ?? []))];
}

/**
 * The other sites that a scene has pictures on.
 * @param {import("./scene.js").Scene} scene
 */
export function foreignHosts(scene) {
  const foreign = picturesOf(scene).filter((address) => !isOwnPicture(address));
  return [...new Set(foreign.flatMap((address) => hostOf(address) ?? []))];
}

/**
 * Those of them that are not yet allowed.
 * @param {import("./scene.js").Scene} scene
 */
export function blockedHosts(scene) {
  return foreignHosts(scene).filter((host) => !allowedHosts.has(host));
}

/** @param {string[]} hosts */
export function allowHosts(hosts) {
  for (const host of hosts) allowedHosts.add(host);
}
