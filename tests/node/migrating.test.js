// The conversions in docs/migrating.md, against the engines themselves.

import assert from "node:assert/strict";
import { test } from "node:test";
import Box2D from "box2d3-wasm";
import Matter from "matter-js";
import { near, run, World } from "../support/engine.js";

const b2 = await Box2D({ pthreadCount: 0 });

/** Both engines take a first-order step, which is this far from ours after a second. */
const agree = (ours, theirs) => near(ours, theirs, 0.015 * Math.abs(theirs));

test("Matter's gravity, velocities, forces, density and air friction convert", () => {
  const engine = Matter.Engine.create();
  const box = Matter.Bodies.rectangle(0, 0, 40, 20);
  Matter.Composite.add(engine.world, box);
  Matter.Body.setVelocity(box, { x: 5, y: 0 });
  Matter.Body.setAngularVelocity(box, 0.1);
  for (let step = 0; step < 60; step++) {
    Object.assign(box, { force: { x: 0.0005, y: 0 }, torque: 0.01 });
    Matter.Engine.update(engine, 1000 / 60);
  }

  const world = new World({ gravity: [0, 1000], defaults: { density: 0.001, damping: 0.453 } });
  const ours = world.add({ shape: "rect", width: 40, height: 20, vx: 5 * 60, spin: 0.1 * 60 });
  near(ours.mass, box.mass, 1e-6);
  near(4 * ours.inertia, box.inertia, 1e-3);
  Object.assign(ours, { inertia: box.inertia, force: [0.0005 * 1e6, 0], torque: 0.01 * 1e6 });
  run(world, 60);
  agree(ours.vx, box.velocity.x * 60);
  agree(ours.vy, box.velocity.y * 60);
  agree(ours.spin, box.angularVelocity * 60);
});

test("Matter's regular polygon is turned by half a side", () => {
  const [corner] = Matter.Bodies.polygon(0, 0, 5, 30).vertices;
  near(Math.atan2(corner.y, corner.x), Math.PI / 5, 1e-4);
});

/** A Box2D world with no gravity, and a maker of its moving bodies. */
function box2d() {
  const def = b2.b2DefaultWorldDef();
  def.gravity = new b2.b2Vec2(0, 0);
  const world = b2.b2CreateWorld(def);
  return {
    world,
    add(create, geometry, fields) {
      const type = b2.b2BodyType.b2_dynamicBody;
      const body = b2.b2CreateBody(
        world,
        Object.assign(b2.b2DefaultBodyDef(), { type, ...fields }),
      );
      create(body, b2.b2DefaultShapeDef(), geometry);
      return body;
    },
    run(steps) {
      for (let step = 0; step < steps; step++) b2.b2World_Step(world, 1 / 60, 8);
    },
  };
}

test("Box2D's defaults, capsule and rounded box are as the page says", () => {
  const [theirs, world, shape] = [box2d(), new World(), b2.b2DefaultShapeDef()];
  near(shape.material.friction, 0.6, 1e-6);
  assert.equal(b2.b2DefaultWorldDef().restitutionThreshold, 1);
  const ends = { center1: new b2.b2Vec2(-1, 0), center2: new b2.b2Vec2(1, 0), radius: 0.5 };
  for (const [create, geometry, width, height] of [
    [b2.b2CreateCapsuleShape, Object.assign(new b2.b2Capsule(), ends), 2 + 1, 1],
    [b2.b2CreatePolygonShape, b2.b2MakeRoundedBox(2, 1, 0.5), 4 + 1, 2 + 1],
  ]) {
    const body = theirs.add(create, geometry);
    const ours = world.add({ shape: "rect", width, height, round: 0.5 });
    const { upperBound } = b2.b2Body_ComputeAABB(body);
    // Box2D pads its boxes by 2 cm, and takes a rounded polygon's corners as square for its mass.
    near(Math.hypot(upperBound.x - width / 2, upperBound.y - height / 2), 0, 0.03);
    agree(ours.mass, b2.b2Body_GetMass(body));
  }
});

test("Box2D's damping and springs convert", () => {
  const [theirs, world] = [box2d(), new World({ gravity: [0, 0] })];
  const add = (size, x, y, fields) => [
    theirs.add(b2.b2CreatePolygonShape, b2.b2MakeSquare(size / 2), {
      ...{ position: new b2.b2Vec2(x, y), linearVelocity: new b2.b2Vec2(fields.vx ?? 0, 0) },
      linearDamping: fields.c ?? 0,
    }),
    world.add({
      ...{ shape: "rect", x, y, width: size, height: size, vx: fields.vx },
      damping: 1 - Math.exp(-(fields.c ?? 0)),
    }),
  ];
  const [slowed, light, heavy] = [
    add(1, 0, 9, { vx: 4, c: 0.8 }),
    add(1, 0, 0, {}),
    add(2, 6, 0, {}),
  ];
  const [hertz, dampingRatio, mass] = [0.4, 0.2, (1 * 4) / (1 + 4)];
  const spring = b2.b2DefaultDistanceJointDef();
  Object.assign(spring.base, { bodyIdA: light[0], bodyIdB: heavy[0] });
  Object.assign(spring, { length: 4, enableSpring: true, hertz, dampingRatio });
  b2.b2CreateDistanceJoint(theirs.world, spring);
  const omega = 2 * Math.PI * hertz;
  const [stiffness, damping] = [mass * omega ** 2, 2 * mass * dampingRatio * omega];
  world.join({ type: "spring", a: light[1], b: heavy[1], length: 4, stiffness, damping });
  theirs.run(60);
  run(world, 60);
  for (const [body, ours] of [slowed, light, heavy])
    agree(ours.vx, b2.b2Body_GetLinearVelocity(body).x);
});
