// Box2D v3, the baseline: its SIMD build, on one thread, with its recommended 4 substeps.

import Box2D from "box2d3-wasm";
import { area, corners, fullBodies, isKinematic, rounding } from "../scenes/bodies.js";
import { STEPS_PER_SECOND } from "../scenes/parts.js";
import { readFromRoot } from "./files.js";

/** @import { FullBody } from "../scenes/bodies.js" */
/** @import { Hinge, Point, Tether } from "../scenes/parts.js" */
/** @import { Simulate } from "./index.js" */

const SUBSTEPS = 4;
const SIMD_BUILD = "Box2D.deluxe";

/** The smaller of the package's two builds, which has no threads. */
export function downloads() {
  const stem = "node_modules/box2d3-wasm/build/dist/es/compat/Box2D.compat";
  return [`${stem}.mjs`, `${stem}.wasm`].map(readFromRoot);
}

/**
 * The package falls back to a scalar build without a word, which would flatter Korokoro.
 * @param {string} file
 * @param {string} folder
 */
function locateFile(file, folder) {
  if (!file.startsWith(SIMD_BUILD)) throw new Error(`Box2D chose ${file}, not its SIMD build`);
  return folder + file;
}

/** @returns {Promise<Simulate>} */
export async function load() {
  const b2 = await Box2D({ pthreadCount: 0, locateFile });
  return (scene, scale) => {
    const metres = (/** @type {Point} */ [x, y]) => new b2.b2Vec2(x / scale, y / scale);

    const worldDef = b2.b2DefaultWorldDef();
    worldDef.gravity = metres(scene.gravity);
    worldDef.enableSleep = scene.sleep;
    const world = b2.b2CreateWorld(worldDef);

    /** @param {FullBody} spec */
    function bodyType(spec) {
      if (isKinematic(spec)) return b2.b2BodyType.b2_kinematicBody;
      return spec.fixed ? b2.b2BodyType.b2_staticBody : b2.b2BodyType.b2_dynamicBody;
    }

    /** @param {FullBody} spec */
    function addBody(spec) {
      const bodyDef = b2.b2DefaultBodyDef();
      bodyDef.type = bodyType(spec);
      bodyDef.position = metres([spec.x, spec.y]);
      bodyDef.rotation = b2.b2MakeRot(0);
      // b2MakeRot only approximates the sine and cosine, which would tilt a slope.
      bodyDef.rotation.c = Math.cos(spec.angle);
      bodyDef.rotation.s = Math.sin(spec.angle);
      bodyDef.linearVelocity = metres([spec.vx, spec.vy]);
      bodyDef.angularVelocity = spec.spin;
      const body = b2.b2CreateBody(world, bodyDef);

      const shapeDef = b2.b2DefaultShapeDef();
      if (!spec.fixed) shapeDef.density = (spec.mass / area(spec)) * scale ** 2;
      shapeDef.material.friction = spec.friction;
      shapeDef.material.restitution = spec.restitution;
      if (spec.shape === "circle") {
        const circle = new b2.b2Circle();
        circle.center = metres([0, 0]);
        circle.radius = spec.radius / scale;
        b2.b2CreateCircleShape(body, shapeDef, circle);
      } else if (rounding(spec) > 0) {
        const capsule = new b2.b2Capsule();
        [capsule.center1, capsule.center2] = corners(spec).map(metres);
        capsule.radius = rounding(spec) / scale;
        b2.b2CreateCapsuleShape(body, shapeDef, capsule);
      } else if (spec.shape === "line") {
        const segment = new b2.b2Segment();
        [segment.point1, segment.point2] = corners(spec).map(metres);
        b2.b2CreateSegmentShape(body, shapeDef, segment);
      } else {
        const hull = b2.b2ComputeHull(corners(spec).map(metres));
        b2.b2CreatePolygonShape(body, shapeDef, b2.b2MakePolygon(hull, 0));
      }
      return body;
    }

    /** @param {Hinge} joint */
    function addHinge({ a, b, anchorA, anchorB, min, max }) {
      const jointDef = b2.b2DefaultRevoluteJointDef();
      jointDef.base.bodyIdA = bodies[a];
      jointDef.base.bodyIdB = bodies[b];
      jointDef.base.localFrameA.p = metres(anchorA);
      jointDef.base.localFrameB.p = metres(anchorB);
      if (min !== undefined && max !== undefined) {
        jointDef.enableLimit = true;
        jointDef.lowerAngle = min;
        jointDef.upperAngle = max;
      }
      b2.b2CreateRevoluteJoint(world, jointDef);
    }

    /** @param {Tether} joint */
    function addTether(joint) {
      const anchorDef = b2.b2DefaultBodyDef();
      anchorDef.position = metres(joint.anchorB);
      const jointDef = b2.b2DefaultDistanceJointDef();
      jointDef.base.bodyIdA = b2.b2CreateBody(world, anchorDef);
      jointDef.base.bodyIdB = bodies[joint.a];
      jointDef.length = joint.length / scale;
      if (joint.type === "spring") {
        jointDef.enableSpring = true;
        jointDef.hertz = Math.sqrt(joint.stiffness / specs[joint.a].mass) / (2 * Math.PI);
        jointDef.dampingRatio = 0;
      }
      b2.b2CreateDistanceJoint(world, jointDef);
    }

    const specs = fullBodies(scene);
    const bodies = specs.map(addBody);
    for (const joint of scene.joints ?? []) {
      if (joint.type === "hinge") addHinge(joint);
      else addTether(joint);
    }

    /** @param {(typeof bodies)[number]} body */
    function pose(body) {
      const position = b2.b2Body_GetPosition(body);
      const rotation = b2.b2Body_GetRotation(body);
      const angle = Math.atan2(rotation.s, rotation.c);
      const result = { x: position.x * scale, y: position.y * scale, angle };
      position.delete();
      rotation.delete();
      return result;
    }

    return {
      step: () => b2.b2World_Step(world, 1 / STEPS_PER_SECOND, SUBSTEPS),
      setGravity: (gravity) => b2.b2World_SetGravity(world, metres(gravity)),
      state(index) {
        const velocity = b2.b2Body_GetLinearVelocity(bodies[index]);
        const state = { ...pose(bodies[index]), vx: velocity.x * scale, vy: velocity.y * scale };
        velocity.delete();
        return state;
      },
      readEach: () => bodies.map(pose).reduce((sum, { x, y, angle }) => sum + x + y + angle, 0),
      free: () => b2.b2DestroyWorld(world),
    };
  };
}
