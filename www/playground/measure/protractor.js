// The protractor: a half disc that starts at its first arm, and turns to the side of its second.

/** Of the half disc, in pixels. */
const RADIUS = 84;

/** @type {import("./stage-tools.js").Kind} */
export const PROTRACTOR = {
  name: "protractor",
  grips: ["protractorCentre", "protractorZero", "protractorArm"],
  hasCentre: true,
  start(width, height) {
    const [x, y, arm] = [
      0.45 * width,
      Math.max(0.5 * height, 0.9 * Math.min(height, 130)),
      1.4 * RADIUS,
    ];
    return [
      { x, y },
      { x: x + arm, y },
      { x: x + arm * Math.SQRT1_2, y: y - arm * Math.SQRT1_2 },
    ];
  },
  draw([centre, ...arms]) {
    const [zero, other] = arms.map(({ x, y }) => Math.atan2(y - centre.y, x - centre.x));
    const turn = Math.atan2(Math.sin(other - zero), Math.cos(other - zero));
    const [side, degrees] = [turn > 0 ? 1 : -1, (Math.abs(turn) * 180) / Math.PI];
    /** @type {(degrees: number, radius: number) => import("../scene.js").Point} */
    const point = (degrees, radius) => {
      const angle = zero + (side * degrees * Math.PI) / 180;
      return { x: centre.x + radius * Math.cos(angle), y: centre.y + radius * Math.sin(angle) };
    };
    /** @type {(degrees: number, radius: number) => string} */
    const at = (degrees, radius) => Object.values(point(degrees, radius)).join(" ");
    /** @type {(degrees: number, radius: number) => string} */
    const arc = (degrees, radius) =>
      `M${at(0, radius)}A${radius} ${radius} 0 0 ${Number(side > 0)} ${at(degrees, radius)}`;

    let lines = arms.map(({ x, y }) => `M${at(0, 0)}L${x} ${y}`).join("") + arc(degrees, 30);
    const marks = [];
    for (let tick = 0; tick <= 180; tick += 5) {
      const size = tick % 30 === 0 ? 11 : tick % 10 === 0 ? 8 : 4;
      lines += `M${at(tick, RADIUS)}L${at(tick, RADIUS - size)}`;
      if (tick % 30 === 0 && tick % 180 !== 0)
        marks.push({ ...point(tick, RADIUS - 22), text: String(tick) });
    }
    const reading = {
      ...point(-90, 18 + 16 * Math.abs(Math.sin(zero))),
      text: `${degrees.toFixed(1)}°`,
    };
    return { body: `${arc(180, RADIUS)}z`, lines, marks, reading };
  },
};
