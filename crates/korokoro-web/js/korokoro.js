// The public API: the entry of pkg/korokoro.js and of pkg/korokoro.standalone.js.

export { init } from "./init.js";
