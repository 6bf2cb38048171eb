/** The pictures that one view has asked for. */
export class Pictures {
  /** @type {Map<string, HTMLImageElement>} */
  #images = new Map();
  #allowed;
  #loaded;

  /**
   * @param {(url: string) => boolean} allowed
   * @param {() => void} loaded Called as each one arrives.
   */
  constructor(allowed, loaded) {
    this.#allowed = allowed;
    this.#loaded = loaded;
  }

  /**
   * The picture, once it has loaded. The first call starts to load it.
   * @param {string} url
   */
  get(url) {
    const image = this.#images.get(url);
    // The engine asks while it is drawing, so the user's `images` function is run afterward.
    if (!image) queueMicrotask(() => this.#load(url));
    return image?.complete && image.naturalWidth ? image : undefined;
  }

  clear() {
    this.#images.clear();
  }

  /** @param {string} url */
  #load(url) {
    if (this.#images.has(url) || !this.#allowed(url)) return;
    this.#images.set(url, Object.assign(new Image(), { onload: this.#loaded, src: url }));
  }
}
