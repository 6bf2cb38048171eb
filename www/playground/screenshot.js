// The stage as a PNG. A canvas that has ever shown another site's picture cannot be read, so each
// pane is drawn again on a new one, without those.
import { html } from "./dom.js";
import { mount } from "./engine.js";
import { t } from "./i18n.js";
import { isOwnPicture, picturesOf } from "./pictures.js";

/** Between panes, in CSS pixels. */
const GAP = 4;

/**
 * What is on the stage now, with compared models side by side and named.
 * @param {import("./run.js").Run} run
 * @returns {Promise<Blob>}
 */
export async function screenshot(run) {
  const { views, models } = run;
  const copies = views.map(({ canvas, world, camera, show }) => {
    const copy = html("canvas", { class: "unseen", "aria-hidden": "true" });
    canvas.parentElement?.append(copy);
    return mount(copy, world, {
      camera,
      show,
      paused: true,
      keyboard: false,
      images: isOwnPicture,
    });
  });
  try {
    await Promise.allSettled(
      picturesOf(run.scene)
        .filter(isOwnPicture)
        .map((src) => html("img", { src }).decode()),
    );
    for (const [index, copy] of copies.entries()) {
      copy.recall(run.memoriesOf(index));
      copy.redraw();
    }
    const sheet = sideBySide(copies, copies.length > 1 ? models.map((model) => t(model)) : []);
    const blob = await new Promise((resolve) => sheet.toBlob(resolve));
    if (!blob) throw new Error(t("stageTooSmall"));
    return blob;
  } finally {
    for (const copy of copies) {
      copy.destroy();
      copy.canvas.remove();
    }
  }
}

/**
 * Panes of different shapes are scaled to one height.
 * @param {import("./engine.js").View[]} views
 * @param {string[]} names To write above them, if any.
 */
function sideBySide(views, names) {
  const [{ canvas: first, colors }] = views;
  const pixel = first.width / (first.clientWidth || 1);
  const [gap, band] = [GAP, names.length > 0 ? 32 : 0].map((size) => Math.round(size * pixel));
  const { height } = first;
  const widths = views.map(({ canvas }) => Math.round((canvas.width * height) / canvas.height));
  const width = widths.reduce((sum, each) => sum + gap + each);
  const sheet = html("canvas", { width, height: band + height });
  const context = /** @type {CanvasRenderingContext2D} */ (sheet.getContext("2d"));
  context.fillStyle = colors.background;
  context.fillRect(0, 0, width, band + height);
  context.font = `600 ${15 * pixel}px system-ui, sans-serif`;
  Object.assign(context, { fillStyle: colors.ink, textAlign: "center", textBaseline: "middle" });
  let left = 0;
  for (const [index, { canvas }] of views.entries()) {
    context.drawImage(canvas, left, band, widths[index], height);
    context.fillText(names[index] ?? "", left + widths[index] / 2, band / 2);
    left += widths[index] + gap;
  }
  return sheet;
}
