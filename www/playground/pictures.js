// Fetching a picture tells its host who opened the scene, so other sites wait for the user's leave.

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

/**
 * The hosts of the pictures that a scene is not yet allowed.
 * @param {import("./scene.js").Scene} scene
 */
export function blockedHosts({ bodies, defaults }) {
  const addresses = new Set([defaults ?? {}, ...bodies].flatMap((body) => body.image ?? []));
  const blocked = [...addresses].filter((address) => !mayLoadPicture(address));
  return [...new Set(blocked.flatMap((address) => hostOf(address) ?? []))];
}

/** @param {string[]} hosts */
export function allowHosts(hosts) {
  for (const host of hosts) allowedHosts.add(host);
}
