// Names that a program may assign to with no effect on the world. Each becomes an ordinary property:
// other engines' names for our fields, and fields that the body's shape lacks, with a warning;
// the names of our readings, with none.

const BODY = {
  position: "x and y",
  velocity: "vx and vy",
  linearVelocity: "vx and vy",
  rotation: "angle",
  angularVelocity: "spin",
  isStatic: "fixed",
  isSensor: "sensor",
  fixedRotation: "lockRotation",
  frictionAir: "damping",
  linearDamping: "damping",
  angularDamping: "spinDamping",
  frictionStatic: "staticFriction",
  bounce: "restitution",
  elasticity: "restitution",
  vertices: "points",
  collisionFilter: "layer and collidesWith",
};

const JOINT = {
  pointA: "anchorA",
  pointB: "anchorB",
  restLength: "length",
  lowerAngle: "min",
  upperAngle: "max",
  maxMotorTorque: "motorForce",
  collideConnected: "collide",
};

/** Fields of some shapes, which are also what a game calls things: `door.closed`, `shot.from`. */
const EVERYDAY_WORDS = ["sides", "round", "from", "to", "smooth", "closed", "parts"];

/**
 * Makes the first write to each such name warn. The value is kept as an ordinary property, since
 * a program may be using the name for its own ends.
 * @param {object} prototype Of the handles.
 * @param {"body" | "joint"} kind
 */
export function warnOfForeignFields(prototype, kind) {
  for (const [name, ours] of Object.entries(kind === "body" ? BODY : JOINT)) {
    let warned = false;
    Object.defineProperty(prototype, name, {
      set(value) {
        if (!warned) console.warn(`Korokoro ignores ${kind}.${name}; use ${ours}`);
        warned = true;
        defineOrdinary(this, name, value);
      },
    });
  }
}

/**
 * Makes each everyday word an ordinary property of a body that has no such field, with one warning.
 * @param {object} prototype Of the handles, with a getter and a setter for each field.
 */
export function shareEverydayWords(prototype) {
  for (const name of EVERYDAY_WORDS) {
    const { set } = Object.getOwnPropertyDescriptor(prototype, name) ?? {};
    let warned = false;
    Object.defineProperty(prototype, name, {
      set(value) {
        if (this[name] !== undefined) {
          set?.call(this, value);
          return;
        }
        if (!warned) {
          console.warn(
            `Korokoro ignores body.${name} on this ${this.shape}; keep your own values in data`,
          );
        }
        warned = true;
        defineOrdinary(this, name, value);
      },
    });
  }
}

/**
 * Makes assigning to one of these getters create an ordinary property, which hides it on that object.
 * @param {object} prototype
 * @param {string[]} names
 */
export function allowShadowing(prototype, names) {
  for (const name of names) {
    Object.defineProperty(prototype, name, {
      set(value) {
        defineOrdinary(this, name, value);
      },
    });
  }
}

/**
 * Gives an object a plain property of its own, passing by any setter of that name.
 * @type {(object: object, name: string, value: unknown) => void}
 * @internal
 */
export function defineOrdinary(object, name, value) {
  const ordinary = { value, writable: true, enumerable: true, configurable: true };
  Object.defineProperty(object, name, ordinary);
}
