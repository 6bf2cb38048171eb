/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/** Maps world units to the CSS pixels of a canvas: the camera, as large as fits, in its middle. */
export class Projection {
  /**
   * @param {Box} camera
   * @param {boolean} yUp
   * @param {{width: number, height: number}} size Of the canvas.
   */
  constructor(camera, yUp, { width, height }) {
    this.width = width;
    this.height = height;
    /** Pixels to a world unit. */
    this.scale = Math.min(width / camera.width, height / camera.height);
    this.flip = yUp ? -1 : 1;
    // Where the world's origin falls.
    this.originX = width / 2 - (camera.x + camera.width / 2) * this.scale;
    this.originY = height / 2 - (camera.y + camera.height / 2) * this.scale * this.flip;
    /** @type {[number, number, number, number, number, number]} For a canvas, and for the engine. */
    this.matrix = [this.scale, 0, 0, this.scale * this.flip, this.originX, this.originY];
    const [across, down] = [camera.width * this.scale, camera.height * this.scale];
    /** The camera's part of the canvas. */
    this.frame = { x: (width - across) / 2, y: (height - down) / 2, width: across, height: down };
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {[number, number]}
   */
  toPixels(x, y) {
    return [this.originX + x * this.scale, this.originY + y * this.scale * this.flip];
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {[number, number]}
   */
  toWorld(x, y) {
    return [(x - this.originX) / this.scale, ((y - this.originY) / this.scale) * this.flip + 0];
  }
}
