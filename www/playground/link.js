// The playground's URLs. They are a contract for good, because links get printed and kept:
//
//   #preset=<name>[&model=<model>]   a built-in scene
//   #scene=<data>[&model=<model>]    any scene: base64url of the raw DEFLATE of its UTF-8 JSON
//   #lab=<name>[&<parameter>=<number>…]   labs/<name>.json, with those sliders moved
//
// `&theory=off` after any of them hides the scene's theory at first.
//
// This module needs no DOM, so other pages and Node can import it to make links.

/** The most scene text that a link may inflate to, in bytes. */
const LINK_LIMIT = 8 * 1024 * 1024;

/** What a link has at its end if the theory is to be hidden at first. */
export const NO_THEORY = "&theory=off";

/** Why a link cannot be made or opened. */
export class LinkError extends Error {
  /** @param {"damaged" | "tooLarge"} reason */
  constructor(reason) {
    super(
      reason === "damaged"
        ? "the link is cut off or damaged; ask for it again"
        : "the scene is over 8 MB, which is too large for a link; send it as a file",
    );
    this.name = "LinkError";
    this.reason = reason;
  }
}

/**
 * The text after `#` in a link that opens the scene.
 * @param {object | string} scene A scene, as an object or as JSON text.
 * @returns {Promise<string>}
 */
export async function sceneFragment(scene) {
  const text = new Blob([typeof scene === "string" ? scene : JSON.stringify(scene)]);
  if (text.size > LINK_LIMIT) throw new LinkError("tooLarge");
  const packed = new Response(text.stream().pipeThrough(new CompressionStream("deflate-raw")));
  return `scene=${toBase64Url(new Uint8Array(await packed.arrayBuffer()))}`;
}

/**
 * The text after `#` in a link that opens a built-in scene.
 * @param {string} preset
 * @param {string} [model] Runs it under this model and not its own.
 */
export function presetFragment(preset, model) {
  return new URLSearchParams(model ? { preset, model } : { preset }).toString();
}

/**
 * The text after `#` in a link that opens a lab.
 * @param {string} labName
 * @param {Record<string, number>} [sliders] Those that are not where the lab has them.
 */
export function labFragment(labName, sliders = {}) {
  const moved = Object.entries(sliders).map(([name, value]) => [name, String(value)]);
  return new URLSearchParams([["lab", labName], ...moved]).toString();
}

/** @typedef {{labName: string, sliders: Record<string, number>}} LabLink */

/**
 * What a link asks for, or null if it names no scene. The bytes are a scene's text, still unread.
 * @param {string} fragment With or without its `#`.
 * @returns {Promise<(({preset: string} | {bytes: Uint8Array} | LabLink) & {model?: string}) | null>}
 */
export async function readFragment(fragment) {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  // Mail and chat programs take what follows a link, such as a full stop, for part of it.
  const read = (/** @type {string} */ name) => {
    const text = fields.get(name);
    return text && (/^[\w/-]+/.exec(text.replace(/\s/g, ""))?.[0] ?? text);
  };
  const model = read("model") || undefined;
  const data = read("scene");
  if (data !== null) return { bytes: await inflate(data), model };
  const preset = read("preset");
  if (preset !== null) return { preset, model };
  const labName = read("lab")?.toLowerCase();
  if (labName === undefined) return null;
  const numbers = [...fields].map(([name, text]) => [name, Number.parseFloat(text)]);
  const sliders = Object.fromEntries(numbers.filter(([, value]) => Number.isFinite(value)));
  return { labName, sliders, model };
}

/** @param {Uint8Array} bytes */
function toBase64Url(bytes) {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * DEFLATE packs a thousand bytes into one, and an inflater handed a whole link would unpack it all
 * before we could count. So it is fed a slice at a time, and dropped once it passes the limit.
 * @param {string} data
 */
async function inflate(data) {
  const SLICE = 1024;
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const chunks = [];
  let size = 0;
  try {
    const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
    let at = 0;
    const slices = new ReadableStream({
      pull(source) {
        if (at >= binary.length) return source.close();
        source.enqueue(Uint8Array.from(binary.slice(at, at + SLICE), (c) => c.charCodeAt(0)));
        at += SLICE;
      },
    });
    const sink = new WritableStream({
      write(chunk) {
        size += chunk.length;
        if (size > LINK_LIMIT) throw new LinkError("tooLarge");
        chunks.push(chunk);
      },
    });
    await slices.pipeThrough(new DecompressionStream("deflate-raw")).pipeTo(sink);
  } catch (error) {
    throw error instanceof LinkError ? error : new LinkError("damaged");
  }
  if (size === 0) throw new LinkError("damaged");
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
