import { init as initWhole, presets } from "korokoro";
import { init, World } from "korokoro/core";

await Promise.all([init(), initWhole()]);
const world = new World(presets.welcome);
for (let step = 0; step < 120; step++) world.step();
console.log(world.hash());
