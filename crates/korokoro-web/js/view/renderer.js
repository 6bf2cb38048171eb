// One drawing, from the back to the front. The engine draws the world itself, and calls on the
// page for colours, pictures, arrows and labels as it goes.

import { report } from "../emitter.js";
import { EnergyBars } from "./energy-bars.js";
import { drawFields } from "./fields.js";
import { FreeBodyDiagram } from "./free-body.js";
import { GravityArrow } from "./gravity-arrow.js";
import { drawGrid } from "./grid.js";
import { Painter } from "./painter.js";
import { createPen } from "./pen.js";
import { Pictures } from "./pictures.js";
import { say } from "./strings.js";
import { Theme } from "./theme.js";

export class Renderer {
  /** @type {Set<{draw: (pen: import("./pen.js").Pen) => void, under: boolean, failed?: boolean}>} */
  layers = new Set();
  gravityArrow = new GravityArrow();
  energyBars = new EnergyBars();
  diagram = new FreeBodyDiagram();
  #figure;
  #context;
  #language = "";

  /**
   * @param {import("./figure.js").Figure} figure
   * @param {CanvasRenderingContext2D} context
   */
  constructor(figure, context) {
    this.#figure = figure;
    this.#context = context;
    this.theme = new Theme(figure.canvas);
    this.pictures = new Pictures(
      (url) => {
        const { images } = figure.settings;
        return typeof images === "function" ? images(url) : images;
      },
      () => figure.invalidate(),
    );
    this.restyle();
  }

  /** Reads the page's colours and language again, and says whether they have changed. */
  restyle() {
    const language = this.#language;
    // Any one word shows whether the language has changed.
    this.#language = say(this.#figure.canvas, "total");
    const recolored = this.theme.refresh(this.#figure.settings.background);
    if (recolored) this.#figure.stage.forget_colors();
    return recolored || language !== this.#language;
  }

  /** @param {number} seconds Since the last drawing. */
  draw(seconds) {
    const figure = this.#figure;
    const { settings, projection, stage, world } = figure;
    const { theme } = this;
    const context = this.#context;
    /** @param {import("./options.js").Overlay} overlay */
    const shows = (overlay) => settings.show.includes(overlay);
    const { background } = settings;
    const isThemed = !background || !theme.isColor(background);
    const color = isThemed ? theme.colors.background : theme.css(background);
    const painter = new Painter(context, projection, theme, color, (url) => this.pictures.get(url));

    figure.surface.matchPixelRatio();
    context.save();
    try {
      painter.usePixels();
      context.clearRect(0, 0, projection.width, projection.height);
      context.fillStyle = color;
      context.fillRect(0, 0, projection.width, projection.height);
      // Clipping hides the walls just outside the camera. A world with no bodies uses the whole canvas.
      if (stage.has_bodies()) this.#letterbox(projection, isThemed);
      if (shows("grid")) painter.styled({}, () => drawGrid(painter, undefined, {}));
      this.#drawLayers(painter, true);
      this.diagram.prepare(figure, shows("forces"));
      stage.look(Float64Array.from(projection.matrix), projection.width, projection.height);
      painter.styled({}, () => {
        const page = pageOf(painter, shows, this.diagram);
        const usedGpu = stage.draw(page, settings.interpolate);
        figure.stats.renderer = usedGpu ? "webgl" : "2d";
      });
      this.#drawLayers(painter, false);
      if (shows("forces")) this.diagram.draw(painter, world.time);
    } finally {
      context.restore();
    }
    this.gravityArrow.advance(seconds);
    if (shows("gravity")) this.gravityArrow.draw(painter, world.gravity);
    if (shows("energy")) this.energyBars.draw(painter, world, shows("gravity"));
    for (const control of figure.handleControls) control.draw(painter);
  }

  /**
   * Confines drawing to the camera's frame, and shades what lies outside it.
   * @param {import("./projection.js").Projection} projection
   * @param {boolean} shaded
   */
  #letterbox({ frame, width, height }, shaded) {
    if (frame.x < 0.5 && frame.y < 0.5) return;
    const context = this.#context;
    context.beginPath();
    context.rect(frame.x, frame.y, frame.width, frame.height);
    if (shaded) {
      const bars = new Path2D();
      bars.rect(0, 0, width, height);
      bars.rect(frame.x, frame.y, frame.width, frame.height);
      context.fillStyle = this.theme.colors.fixed;
      context.globalAlpha = 0.25;
      context.fill(bars, "evenodd");
      context.globalAlpha = 1;
    }
    context.clip();
  }

  /**
   * @param {Painter} painter
   * @param {boolean} under
   */
  #drawLayers(painter, under) {
    const figure = this.#figure;
    const context = this.#context;
    const { matrix, scale } = painter.projection;
    for (const layer of [...this.layers]) {
      if (layer.under !== under) continue;
      painter.styled({ width: 1 / scale }, () => {
        context.transform(...matrix);
        try {
          layer.draw(
            createPen(painter, (point) =>
              figure.session.owns(point) ? figure.pose(point) : point,
            ),
          );
          layer.failed = false;
        } catch (error) {
          // Once, not sixty times a second.
          if (!layer.failed) report(error);
          layer.failed = true;
        }
      });
    }
  }
}

/**
 * What the engine draws with: `Page` in src/draw/mod.rs.
 * @param {Painter} painter
 * @param {(overlay: import("./options.js").Overlay) => boolean} shows
 * @param {FreeBodyDiagram} diagram
 */
function pageOf(painter, shows, diagram) {
  const { theme, picture } = painter;
  return {
    picture,
    shows,
    fields: drawFields.bind(null, painter),
    force: diagram.note.bind(diagram),
    /** @type {(color: string) => number | undefined} */
    rgba: (color) => theme.rgba(color),
    /** @type {(name: keyof import("./theme.js").Colors) => number | undefined} */
    themed: (name) => theme.rgba(theme.colors[name]),
    /** @type {(ends: Float32Array, head: number) => void} */
    arrows: (ends, head) => painter.arrows(ends, head),
    /** @type {(text: string, x: number, y: number, size: number, halo: boolean) => void} */
    label(text, x, y, size, halo) {
      painter.font(size, 600);
      painter.write(text, x, y, halo);
    },
  };
}
