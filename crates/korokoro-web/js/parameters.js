// `world.parameters`: an ordinary object of numbers to read, which hands each write to the engine.

import { defineOrdinary } from "./foreign-fields.js";
import { describe, finite, formulaText, isFormula } from "./input.js";

/** @import { Session } from "./session.js" */

/**
 * @param {Session} session
 * @returns {Record<string, number>}
 * @internal
 */
export function parametersOf(session) {
  /** @type {Record<string, number>} */
  const values = {};
  function read() {
    const { parameters } = JSON.parse(session.cell.instruments());
    // After a restore, the world may be a copy of another.
    for (const name of Object.keys(values)) delete values[name];
    for (const [name, { value }] of Object.entries(parameters)) {
      // Assigning would not do for a parameter that is named `__proto__`.
      defineOrdinary(values, name, value);
    }
  }
  read();
  session.readParameters = read;

  /** @type {(values: Record<string, number>, name: string | symbol) => never} */
  const refuse = (_, name) => {
    throw new Error(`parameter ${describe(name)} can only be assigned; the scene lists them`);
  };
  return new Proxy(values, {
    set(_, name, value) {
      setParameter(session, String(name), value);
      return true;
    },
    defineProperty: refuse,
    deleteProperty: refuse,
    preventExtensions: () => false,
  });
}

/**
 * @param {Session} session
 * @param {string} name
 * @param {unknown} value
 */
function setParameter(session, name, value) {
  const field = `parameters.${name}`;
  if (isFormula(value)) session.cell.set_parameter_formula(name, formulaText(field, value));
  else session.cell.set_parameter(name, finite(field, value));
  session.refresh();
  session.notify("changed");
  session.notify("tuned");
}
