// The playground works out outlines, areas and centres for itself. They must be the engine's.

import assert from "node:assert/strict";
import { test } from "node:test";
import { seeded } from "../../bench/scenes/parts.js";
import { areaOf, centroidOf, edgeOf, piecesOf } from "../../www/playground/editor/outlines.js";
import { fromFrame, placed } from "../../www/playground/editor/space.js";
import { near, World } from "../support/engine.js";

const uniform = seeded(7);
const scattered = (count) => Array.from({ length: count }, () => [uniform(-9, 9), uniform(-9, 9)]);
const WEDGE = JSON.parse("[[0, 0], [0, 3], [4, 0], [0, 0]]");
const SOLIDS = [
  { shape: "circle", radius: 2 },
  ...[0, 0.4, 1].map((round) => ({ shape: "rect", width: 5, height: 2, round })),
  { shape: "rect", width: 2, height: 2, round: 1 },
  ...[0, 0.4, 1].map((round) => ({ shape: "polygon", points: WEDGE, round })),
  ...[0, 0.5].map((round) => ({ shape: "polygon", sides: 5, radius: 2, round })),
  { shape: "polygon", points: JSON.parse("[[4, 0], [-3, 3], [-1, 0], [-3, -2]]") },
];
const parts = SOLIDS.map((part, at) => ({
  ...{ ...part, x: 12 * at, y: at % 3, angle: at },
  ...(at % 2 && { density: at }),
}));
const COMPOUNDS = [{ density: 2 }, { mass: 50 }].map((it) => ({ shape: "compound", parts, ...it }));
const TRACKS = [
  ...[{}, { from: 1, to: 2 }, { from: 3, to: -1 }].map((it) => ({
    shape: "arc",
    radius: 4,
    ...it,
  })),
  ...[scattered(2), scattered(3), scattered(30), WEDGE].flatMap((points) =>
    [{}, { closed: true }, { smooth: true }, { smooth: true, closed: true }].map((flags) => ({
      ...{ shape: "path", points, ...flags },
    })),
  ),
];

/** Visits a body both as its handle and as the scene holds it. */
function inBothForms(spec, visit) {
  const world = new World({ bodies: [{ ...spec, x: 3, y: -2, angle: 0.7 }] });
  for (const body of [world.bodies[0], placed(world.toJSON(), 0)]) visit(body, world);
}

test("each point of an outline is on the body's edge", () => {
  for (const spec of [...SOLIDS, ...COMPOUNDS, ...TRACKS]) {
    inBothForms(spec, (body, world) => {
      const points = piecesOf(body).flatMap(edgeOf);
      assert.ok(points.length > 1);
      for (const { x, y } of points) {
        assert.equal(world.bodiesIn({ x, y, radius: 1e-4 }).length, 1, JSON.stringify(spec));
        const around = [0, 1, 2, 3].map((at) => [
          x + Math.cos(1.6 * at) / 99,
          y + Math.sin(1.6 * at) / 99,
        ]);
        assert.ok(
          around.some((it) => world.bodiesAt(...it).length === 0),
          JSON.stringify(spec),
        );
      }
    });
  }
});

test("an arc's outline runs from end to end", () => {
  for (const [spec, turn] of [2 * Math.PI, 1, 2 * Math.PI - 4].map((it, at) => [TRACKS[at], it])) {
    inBothForms(spec, (body) => {
      const [{ points }] = piecesOf(body);
      const steps = points
        .slice(1)
        .map(({ x, y }, at) => Math.hypot(x - points[at].x, y - points[at].y));
      near(
        steps.reduce((sum, step) => sum + step),
        4 * turn,
        0.002,
      );
    });
  }
});

test("areas and centres of mass are the engine's", () => {
  for (const spec of [...SOLIDS, ...COMPOUNDS]) {
    inBothForms(spec, (body, world) => {
      const [found, { x, y, mass }] = [fromFrame(body, centroidOf(body)), world.centerOfMass()];
      near(Math.hypot(found.x - x, found.y - y), 0, 2e-5);
      if (!spec.parts) near(areaOf(body), mass, 1e-5);
    });
  }
});
