/** Lines closer than this many pixels would be a grey smear. */
const CLOSEST = 4;

/**
 * The least of 1, 2, 5, 10, 20 … that is no smaller than a number.
 * @param {number} number
 */
function roundUp(number) {
  const power = 10 ** Math.floor(Math.log10(number));
  return power * ([1, 2, 5].find((digit) => digit * power >= number) ?? 10);
}

/**
 * Draws grid lines over the whole canvas, and on request the axes with their numbers.
 * @param {import("./painter.js").Painter} painter
 * @param {number | undefined} wanted The spacing, in world units.
 * @param {import("./pen.js").Style} style
 */
export function drawGrid(painter, wanted, style) {
  const { context, projection, theme } = painter;
  const { width, height, scale, originX, originY } = projection;
  const spacing =
    wanted && wanted > 0
      ? wanted * roundUp(Math.max(1, CLOSEST / scale / wanted))
      : roundUp(32 / scale);
  const gap = spacing * scale;
  const numberEvery = roundUp(Math.max(1, 34 / gap));
  const ratio = context.canvas.width / width;
  /** @param {number} at Moved to the middle of a screen pixel, to stay crisp. */
  const crisp = (at) => (Math.floor(at * ratio) + (Math.round(ratio) % 2) / 2) / ratio;
  /**
   * The lines across one axis, as their number from the origin and their place in pixels.
   * @param {number} origin
   * @param {number} length
   */
  const lines = (origin, length) =>
    Array.from({ length: length / gap + 1 }, (_, index) => {
      const count = Math.ceil(-origin / gap) + index;
      return [count, origin + count * gap];
    });
  const [columns, rows] = [lines(originX, width), lines(originY, height)];
  /**
   * @param {number[][]} upright
   * @param {number[][]} level
   * @param {number} opacity
   */
  const rule = (upright, level, opacity) =>
    painter.styled(
      { ...style, color: style.color ?? theme.colors.muted, width: style.width ?? 1, opacity },
      () => {
        for (const [, x] of upright) context.rect(crisp(x), -9, 0, height + 18);
        for (const [, y] of level) context.rect(-9, crisp(y), width + 18, 0);
        context.stroke();
      },
    );

  rule(columns, rows, style.color ? 1 : 0.17);
  if (!style.axes) return;
  rule([[0, originX]], [[0, originY]], 0.7);
  context.fillStyle = theme.colors.muted;
  /** @param {number} count */
  const numbered = (count) => ({
    label:
      count && count % numberEvery === 0 ? Number((count * spacing).toPrecision(9)) : undefined,
    size: style.size ?? 11,
  });
  for (const [count, x] of columns) {
    if (x > 10 && x < width - 10)
      painter.label(numbered(count), x, originY, 0, originY > height - 18 ? -1 : 1);
  }
  for (const [count, y] of rows) {
    if (y > 8 && y < height - 8)
      painter.label(numbered(count * projection.flip), originX, y, originX < 24 ? 1 : -1, 0);
  }
}
