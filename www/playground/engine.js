// The one place where the playground meets the engine. It uses the public API alone.
export * from "../pkg/korokoro.js";
