// Rapier's SIMD build, on its default solver settings.

import RAPIER from "@dimforge/rapier2d-simd-compat";
import { corners, fullBodies } from "../scenes/bodies.js";
import { STEPS_PER_SECOND } from "../scenes/parts.js";
import { readFromRoot } from "./files.js";

/** @import { FullBody } from "../scenes/bodies.js" */
/** @import { Hinge, Point, Tether } from "../scenes/parts.js" */
/** @import { Simulate } from "./index.js" */

/** The package inlines its wasm as base64. Counting the two apart gives the smaller figure. */
export function downloads() {
  const folder = "node_modules/@dimforge/rapier2d-simd-compat";
  const script = String(readFromRoot(`${folder}/rapier.mjs`)).replace(/"AGFzbQ[^"]*"/, '""');
  return [Buffer.from(script), readFromRoot(`${folder}/rapier_wasm2d_bg.wasm`)];
}

/** @returns {Promise<Simulate>} */
export async function load() {
  await RAPIER.init();
  const { CoefficientCombineRule, ColliderDesc, JointData, RigidBodyDesc } = RAPIER;
  return (scene, scale) => {
    const metres = (/** @type {Point} */ [x, y]) => ({ x: x / scale, y: y / scale });
    const world = new RAPIER.World(metres(scene.gravity));
    world.timestep = 1 / STEPS_PER_SECOND;

    /** @param {FullBody} spec */
    function shapeOf(spec) {
      if (spec.shape === "circle") return ColliderDesc.ball(spec.radius / scale);
      if (spec.shape === "rect") {
        return ColliderDesc.cuboid(spec.width / 2 / scale, spec.height / 2 / scale);
      }
      const points = corners(spec).map(metres);
      if (spec.shape === "line") return ColliderDesc.segment(points[0], points[1]);
      const hull = ColliderDesc.convexHull(new Float32Array(points.flatMap(({ x, y }) => [x, y])));
      if (!hull) throw new Error("Rapier found no hull for a polygon");
      return hull;
    }

    /** @param {FullBody} spec */
    function addBody(spec) {
      // Rapier's guide says to turn on continuous collision for the bodies that need it.
      const travel = Math.hypot(spec.vx, spec.vy) / STEPS_PER_SECOND;
      const body = world.createRigidBody(
        (spec.fixed ? RigidBodyDesc.fixed() : RigidBodyDesc.dynamic())
          .setTranslation(spec.x / scale, spec.y / scale)
          .setRotation(spec.angle)
          .setLinvel(spec.vx / scale, spec.vy / scale)
          .setCanSleep(scene.sleep)
          .setCcdEnabled(spec.shape === "circle" && travel > 2 * spec.radius),
      );
      // The product of two square roots is the geometric mean.
      const collider = shapeOf(spec)
        .setFriction(Math.sqrt(spec.friction))
        .setFrictionCombineRule(CoefficientCombineRule.Multiply)
        .setRestitution(spec.restitution)
        .setRestitutionCombineRule(CoefficientCombineRule.Max);
      world.createCollider(spec.fixed ? collider : collider.setMass(spec.mass), body);
      return body;
    }

    /** @param {Tether} joint */
    function addTether(joint) {
      const [length, anchor, centre] = [
        joint.length / scale,
        metres(joint.anchorB),
        metres([0, 0]),
      ];
      // Rapier has no rod, but a pendulum that swings below the level keeps a rope taut.
      const data =
        joint.type === "spring"
          ? JointData.spring(length, joint.stiffness, 0, anchor, centre)
          : JointData.rope(length, anchor, centre);
      const ground = world.createRigidBody(RigidBodyDesc.fixed());
      world.createImpulseJoint(data, ground, bodies[joint.a], true);
    }

    /** Its limits are left out. @param {Hinge} joint */
    function addHinge({ a, b, anchorA, anchorB }) {
      const data = JointData.revolute(metres(anchorA), metres(anchorB));
      world.createImpulseJoint(data, bodies[a], bodies[b], true).setContactsEnabled(false);
    }

    const bodies = fullBodies(scene).map(addBody);
    for (const joint of scene.joints ?? []) {
      if (joint.type === "hinge") addHinge(joint);
      else addTether(joint);
    }

    return {
      step: () => world.step(),
      setGravity(gravity) {
        world.gravity = metres(gravity);
      },
      state(index) {
        const body = bodies[index];
        const [{ x, y }, { x: vx, y: vy }] = [body.translation(), body.linvel()];
        const angle = body.rotation();
        return { x: x * scale, y: y * scale, angle, vx: vx * scale, vy: vy * scale };
      },
      readEach: () =>
        bodies.reduce((sum, body) => {
          const { x, y } = body.translation();
          return sum + x + y + body.rotation();
        }, 0),
      free: () => world.free(),
    };
  };
}
