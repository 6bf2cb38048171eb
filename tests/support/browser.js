import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * The full path of the first of these programs that is on PATH.
 * @param {string[]} names
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Playwright's launch options for the system's Chromium, or the one that CHROMIUM names. */
export function chromiumOptions() {
  return {
    executablePath:
      process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome"),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-quic",
      "--disable-sync",
      "--no-first-run",
    ],
  };
}
