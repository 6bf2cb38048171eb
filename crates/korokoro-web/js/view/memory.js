// The past of the trails, the strobe and the energy bars, for a timeline that rewinds a view.

import { refusal } from "../input.js";

/** @typedef {import("./figure.js").Figure} Figure */

/** One step as a view's overlays saw it. Made by `view.remember`. */
export class ViewMemory {
  /**
   * @internal
   * @param {number} time
   * @param {Uint32Array} trails
   * @param {import("./energy-bars.js").EnergyPast | undefined} energy
   * @param {number} forceUnit
   */
  constructor(time, trails, energy, forceUnit) {
    /** @readonly */
    this.time = time;
    /** @internal */
    this.trails = trails;
    /** @internal */
    this.energy = energy;
    /** @internal */
    this.forceUnit = forceUnit;
  }
}

/**
 * @param {Figure} figure
 * @internal
 */
export function remember({ destroyed, stage, renderer, world }) {
  if (destroyed) throw new Error("this view was destroyed; mount the world again");
  const { energyBars, diagram } = renderer;
  energyBars.measure(world);
  return new ViewMemory(world.time, stage.remember_trails(), energyBars.past, diagram.scale.unit);
}

/**
 * @param {Figure} figure
 * @param {readonly ViewMemory[]} memories Oldest first.
 * @internal
 */
export function recall(figure, memories) {
  if (!Array.isArray(memories) || !memories.every((it) => it instanceof ViewMemory)) {
    throw refusal("memories", memories, "a list of what view.remember() gave");
  }
  if (figure.destroyed) return;
  setPast(figure, memories);
  figure.invalidate();
}

/**
 * Replaces what the overlays know of the past. With no memories, they start afresh.
 * @param {Figure} figure
 * @param {readonly ViewMemory[]} memories
 * @internal
 */
export function setPast({ renderer, stage, showsPast }, memories) {
  renderer.energyBars.past = memories.at(-1)?.energy;
  renderer.diagram.scale.adopt(memories.at(-1)?.forceUnit);
  stage.forget_trails();
  if (!showsPast) return;
  for (const { time, trails } of memories) {
    if (trails.length > 0) stage.recall_trails(time, trails);
  }
}
