/**
 * @param {number} x
 * @param {number} y
 * @param {number} r
 */
const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** Each icon is one stroked path on a grid of 24. */
export const ICONS = {
  play: "M8 5.5v13l11-6.5z",
  pause: "M7.5 6h2v12h-2zM14.5 6h2v12h-2z",
  step: "M6 6.5v11l8.5-5.5zM18 6v12",
  reset: "M18 6.5v11L9.5 12zM6 6v12",
  hit: `${ring(6.5, 15, 4)}${ring(17.5, 15, 4)}M12 3.5V8M7.5 5l1.5 2.5M16.5 5L15 7.5`,
  turn: "M19.5 12A7.5 7.5 0 1 1 17 6.4L19.5 9M19.5 4.5V9H15M12 9v6M9.5 12.5L12 15l2.5-2.5",
  scenes: `M4 4h6.5v6.5H4zM13.5 13.5H20V20h-6.5zM4 13.5h6.5V20H4z${ring(16.75, 7.25, 3.4)}`,
  build: "M4 20l1-4.5L16 4.5a2.4 2.4 0 0 1 3.5 3.5l-11 11zM14 6.5l3.5 3.5",
  measure: "M4 4v16h16M7.5 15l3.5-5.5 3.5 3.5L20 5.5",
  compare: "M3.5 5h7v14h-7zM13.5 5h7v14h-7z",
  share: "M12 15V4M8 7.5L12 3.5l4 4M5 12v8h14v-8",
  select: "M6 4l12.5 8-5.5 1.5L10 19z",
  circle: ring(12, 12, 7.5),
  rect: "M4 6.5h16v11H4z",
  line: `M7 17L17 7${ring(5.5, 18.5, 1.7)}${ring(18.5, 5.5, 1.7)}`,
  polygon: "M11 4l9 5.5-3 10H7L4 10z",
  rod: `M8 16l8-8${ring(6, 18, 2.7)}${ring(18, 6, 2.7)}`,
  rope: `M5.5 9c1 12 12 12 13 0${ring(5, 7, 2)}${ring(19, 7, 2)}`,
  spring: "M2.5 12H5l2-5 3.3 10 3.4-10L17 17l2-5h2.5",
  hinge: `${ring(12, 12, 7.5)}${ring(12, 12, 1.5)}`,
  slider: "M2.5 12H8M16 12h5.5M8 8h8v8H8z",
  weld: "M4 4h11v11H4zM9 9h11v11H9z",
  undo: "M8.5 5L4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H11",
  redo: "M15.5 5L20 9.5 15.5 14M20 9.5H9.5a5 5 0 0 0 0 10H13",
  copy: "M9 9h11v11H9zM5.5 15H4V4h11v1.5",
  trash: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
  grid: "M9 4v16M15 4v16M4 9h16M4 15h16",
  link: "M10 14a4 4 0 0 0 5.7 0l3.3-3.3A4 4 0 0 0 13.3 5l-1 1M14 10a4 4 0 0 0-5.7 0L5 13.3A4 4 0 0 0 10.7 19l1-1",
  code: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  folder: "M3.5 5.5h6l2 2.5h9v11h-17z",
  picture: `M4 5h16v14H4zM4 17l5-5 4 4 2.5-2.5L20 18${ring(15.5, 9, 1)}`,
  page: "M6 3.5h8l4.5 4.5v12.5H6zM13.5 3.5v5h5M9.5 13h5.5M9.5 16.5h5.5",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7.5",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  theme: `${ring(12, 12, 8)}M12 4v16M12 8.5l3.5-3.5M12 13.5l6.3-6.3M12 18.5l7.8-7.8`,
  help: `${ring(12, 12, 9)}M9.5 9.5a2.5 2.5 0 1 1 3.8 2.2c-.8.5-1.3 1-1.3 1.8M12 16.7v.1`,
  book: "M12 6.5c-2-1.7-5-2-8.5-1.5v13c3.5-.5 6.5-.2 8.5 1.5 2-1.7 5-2 8.5-1.5V5c-3.5-.5-6.5-.2-8.5 1.5v13",
  game: "M7.5 7h9a5.5 5.5 0 1 1-3.5 9.5h-2A5.5 5.5 0 1 1 7.5 7zM7.5 10.5v4M5.5 12.5h4M15.5 13.5v.1M18 11.5v.1",
};
