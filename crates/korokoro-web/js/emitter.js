import { describe, refusal } from "./input.js";

/** @typedef {(event: any) => void} Handler */

/** The listeners of one object. A handler that throws never keeps another from being called. */
export class Emitter {
  /**
   * Lists are replaced, never changed, so a handler may start or stop listening mid-delivery.
   * @type {Map<string, {handler: Handler | null}[]>}
   */
  #listeners;
  #counted;

  /**
   * @param {readonly string[]} types The events that may be listened to.
   * @param {(type: string, change: 1 | -1) => void} [counted] Told of each listener that comes or goes.
   */
  constructor(types, counted) {
    this.#listeners = new Map(types.map((type) => [type, []]));
    this.#counted = counted;
  }

  /**
   * @param {string} type
   * @param {Handler} handler
   * @returns {() => void} Stops listening. Safe to repeat.
   */
  on(type, handler) {
    const listeners = this.#listeners;
    if (!listeners.has(type)) {
      const known = [...listeners.keys()].map(describe).join(", ");
      throw new Error(`unknown event ${describe(type)}; use one of ${known}`);
    }
    if (typeof handler !== "function") throw refusal("handler", handler, "a function");
    /** @type {{handler: Handler | null}} */
    const listener = { handler };
    listeners.set(type, [...this.#of(type), listener]);
    this.#counted?.(type, 1);
    return () => {
      if (!listener.handler) return;
      listener.handler = null;
      listeners.set(
        type,
        this.#of(type).filter((other) => other !== listener),
      );
      this.#counted?.(type, -1);
    };
  }

  /** @param {string} type */
  count(type) {
    return this.#of(type).length;
  }

  /**
   * @param {string} type
   * @param {unknown} [event]
   * @param {(error: unknown) => void} [failed] Gets what a handler throws.
   */
  emit(type, event, failed = report) {
    for (const { handler } of this.#of(type)) {
      try {
        handler?.(event);
      } catch (error) {
        failed(error);
      }
    }
  }

  /** @param {string} type */
  #of(type) {
    return this.#listeners.get(type) ?? [];
  }
}

/**
 * Surfaces an error that has no caller to be thrown at, as an uncaught one would be.
 * @param {unknown} error
 */
export function report(error) {
  (globalThis.reportError ?? console.error)(error);
}
