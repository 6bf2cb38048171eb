// Korokoro as it is shipped, through its public API. It reads the scenes as they are.

import { init, World } from "../../pkg/korokoro.js";
import { readFromRoot } from "./files.js";

/** @import { Simulate } from "./index.js" */

export function downloads() {
  return ["pkg/korokoro.js", "pkg/korokoro.wasm"].map(readFromRoot);
}

/** @returns {Promise<Simulate>} */
export async function load() {
  await init();
  return (scene) => {
    const world = new World(JSON.stringify(scene));
    const bodies = [...world.bodies];
    return {
      step: () => world.step(),
      setGravity(gravity) {
        world.gravity = gravity;
      },
      state(index) {
        const { x, y, angle, vx, vy } = bodies[index];
        return { x, y, angle, vx, vy };
      },
      readEach: () => bodies.reduce((sum, body) => sum + body.x + body.y + body.angle, 0),
      readAll: () => world.poses(),
      free: () => world.free(),
    };
  };
}
