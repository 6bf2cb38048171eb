import { init, presets, World } from "korokoro";

await init();
const world = new World(presets.welcome);
for (let step = 0; step < 120; step++) world.step();
console.log(world.hash());
