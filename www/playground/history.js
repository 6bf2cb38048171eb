/** Old scenes are forgotten once their text adds up to this many characters. */
const MOST_CHARACTERS = 40e6;

/** Undo and redo. Whole scenes are kept, as text, so that undoing any edit is exact. */
export class EditHistory {
  /** @type {string[]} */
  #texts;
  #at = 0;

  /** @param {import("./scene.js").Scene} scene */
  constructor(scene) {
    this.#texts = [JSON.stringify(scene)];
  }

  /** @param {import("./scene.js").Scene} scene */
  push(scene) {
    const text = JSON.stringify(scene);
    const texts = this.#texts;
    if (text === texts[this.#at]) return false;
    texts.splice(this.#at + 1, texts.length, text);
    let size = texts.reduce((sum, each) => sum + each.length, 0);
    while (size > MOST_CHARACTERS && texts.length > 2) size -= texts.shift()?.length ?? 0;
    this.#at = texts.length - 1;
    return true;
  }

  /** @param {-1 | 1} direction Back or forward. */
  canMove(direction) {
    return this.#at + direction in this.#texts;
  }

  /**
   * @param {-1 | 1} direction
   * @returns {import("./scene.js").Scene}
   */
  move(direction) {
    this.#at += direction;
    return JSON.parse(this.#texts[this.#at]);
  }
}
