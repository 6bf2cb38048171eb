// Matter.js, on its default solver settings but with no air friction. It works in pixels and
// milliseconds, and gives velocities per step.

import Matter from "matter-js";
import { corners, fullBodies } from "../scenes/bodies.js";
import { STEPS_PER_SECOND } from "../scenes/parts.js";
import { readFromRoot } from "./files.js";

/** @import { FullBody } from "../scenes/bodies.js" */
/** @import { Hinge, Tether } from "../scenes/parts.js" */
/** @import { Simulate } from "./index.js" */

const { Bodies, Body, Composite, Constraint, Engine, Vector } = Matter;

export function downloads() {
  return [readFromRoot("node_modules/matter-js/build/matter.min.js")];
}

/** @param {FullBody} spec */
function shapeOf(spec) {
  if (spec.shape === "circle") return Bodies.circle(spec.x, spec.y, spec.radius);
  if (spec.shape === "line") {
    // Matter.js has no lines, so this is a rectangle one pixel thick.
    const [dx, dy] = [spec.x2 - spec.x1, spec.y2 - spec.y1];
    const angle = Math.atan2(dy, dx);
    return Bodies.rectangle(spec.x1 + dx / 2, spec.y1 + dy / 2, Math.hypot(dx, dy), 1, { angle });
  }
  const vertices = corners(spec).map(([x, y]) => ({ x, y }));
  return Body.create({ position: { x: spec.x, y: spec.y }, vertices, angle: spec.angle });
}

/** @param {FullBody} spec */
function createBody(spec) {
  const body = shapeOf(spec);
  if (spec.fixed) Body.setStatic(body, true);
  else Body.setMass(body, spec.mass);
  Body.setVelocity(body, { x: spec.vx / STEPS_PER_SECOND, y: spec.vy / STEPS_PER_SECOND });
  // This comes last because making a body static overwrites its material.
  const { restitution, friction } = spec;
  return Object.assign(body, { restitution, friction, frictionAir: 0 });
}

/**
 * A constraint's stiffness is the share of its error removed in each of a step's four passes, so
 * the nearest to a spring of angular frequency ω is (ω dt)² / 4.
 * @param {Tether} joint
 * @param {Matter.Body} bodyB
 */
function createConstraint(joint, bodyB) {
  const [x, y] = joint.anchorB;
  const stiffness =
    joint.type === "spring" ? joint.stiffness / bodyB.mass / STEPS_PER_SECOND ** 2 / 4 : 1;
  return Constraint.create({ pointA: { x, y }, bodyB, length: joint.length, stiffness });
}

/**
 * A hinge is a constraint of no length. It can have no limits, and its bodies still collide.
 * @param {Hinge} joint
 * @param {Matter.Body[]} bodies
 */
function createPin({ a, b, anchorA, anchorB }, bodies) {
  /** @type {(body: Matter.Body, anchor: number[]) => Matter.Vector} */
  const arm = (body, [x, y]) => Vector.rotate({ x, y }, body.angle);
  const [bodyA, bodyB] = [bodies[a], bodies[b]];
  const [pointA, pointB] = [arm(bodyA, anchorA), arm(bodyB, anchorB)];
  return Constraint.create({ bodyA, bodyB, pointA, pointB, length: 0, stiffness: 1 });
}

/** @returns {Promise<Simulate>} */
export async function load() {
  return (scene) => {
    const [x, y] = scene.gravity;
    const engine = Engine.create({ gravity: { x, y, scale: 1e-6 }, enableSleeping: scene.sleep });
    const bodies = fullBodies(scene).map(createBody);
    const joints = (scene.joints ?? []).map((joint) =>
      joint.type === "hinge" ? createPin(joint, bodies) : createConstraint(joint, bodies[joint.a]),
    );
    Composite.add(engine.world, [...bodies, ...joints]);
    return {
      step: () => Engine.update(engine, 1000 / STEPS_PER_SECOND),
      setGravity: ([x, y]) => Object.assign(engine.gravity, { x, y }),
      state(index) {
        const { position, angle } = bodies[index];
        const velocity = Body.getVelocity(bodies[index]);
        const [vx, vy] = [velocity.x * STEPS_PER_SECOND, velocity.y * STEPS_PER_SECOND];
        return { x: position.x, y: position.y, angle, vx, vy };
      },
      readEach: () => bodies.reduce((sum, { position: { x, y }, angle }) => sum + x + y + angle, 0),
      free: () => Engine.clear(engine),
    };
  };
}
