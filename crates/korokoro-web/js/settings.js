import { encode } from "./encode.js";
import { isFormula, toPoint, toVector, vector } from "./input.js";

/** @import { Model, Numeric, SceneTranslations, SceneView, Vector, VectorLike } from "./scene-types.js" */

/** @type {{x: number, y: number, width: number, height: number, yUp: boolean}} */
const DEFAULT_VIEW = { x: 0, y: 0, width: 800, height: 600, yUp: false };

/** The part of a `World` that is its scene's own fields. Gravity and the other fields of force can be assigned. */
export class Settings {
  /** @type {import("./session.js").Session} */
  #session;

  /** @param {any} session The inside of the world. */
  constructor(session) {
    this.#session = session;
  }

  /** @returns {Vector} */
  get gravity() {
    const [x, y] = this.#session.cell.gravity();
    return vector(x, y);
  }

  /** @param {VectorLike<Numeric>} gravity */
  set gravity(gravity) {
    const parts = Array.isArray(gravity) ? gravity : [Object(gravity).x, Object(gravity).y];
    if (parts.some(isFormula)) {
      this.#setEnvironment("gravity", parts);
      return;
    }
    const { x, y } = toVector("gravity", gravity);
    this.#session.changeSettings((cell) => cell.set_gravity(x, y));
  }

  /** @returns {number} G. Bodies attract each other by G·m₁·m₂/r². */
  get gravitation() {
    return this.#session.settings.gravitation ?? 0;
  }

  /** @param {Numeric} gravitation */
  set gravitation(gravitation) {
    this.#setEnvironment("gravitation", gravitation);
  }

  /** @returns {number} k. Charged bodies repel each other by k·q₁·q₂/r². */
  get coulomb() {
    return this.#session.settings.coulomb ?? 0;
  }

  /** @param {Numeric} coulomb */
  set coulomb(coulomb) {
    this.#setEnvironment("coulomb", coulomb);
  }

  /** @returns {Vector | undefined} A uniform field E, which gives a force of q·E. */
  get electric() {
    const { electric } = this.#session.settings;
    return electric && toPoint(electric);
  }

  /** @param {VectorLike<Numeric> | null | undefined} electric */
  set electric(electric) {
    this.#setEnvironment("electric", electric);
  }

  /** @returns {number | undefined} A uniform field B, which gives a force of q·B·(vy, −vx). */
  get magnetic() {
    return this.#session.settings.magnetic;
  }

  /** @param {Numeric | null | undefined} magnetic */
  set magnetic(magnetic) {
    this.#setEnvironment("magnetic", magnetic);
  }

  /** @returns {Vector} The velocity of the air that bodies are dragged by. */
  get wind() {
    return toPoint(this.#session.settings.wind ?? [0, 0]);
  }

  /** @param {VectorLike<Numeric>} wind */
  set wind(wind) {
    this.#setEnvironment("wind", wind);
  }

  /** @returns {number} The seconds in a step. */
  get timeStep() {
    return this.#session.cell.time_step();
  }

  /** @returns {Model} */
  get model() {
    return this.#session.settings.model ?? "rigid";
  }

  /** @returns {Readonly<SceneView & typeof DEFAULT_VIEW>} The scene's view. */
  get view() {
    const view = { ...DEFAULT_VIEW, ...this.#session.settings.view };
    // The caller gets a list of its own, which it may change.
    view.show &&= [...view.show];
    return Object.freeze(view);
  }

  /** @returns {string | undefined} */
  get title() {
    return this.#session.settings.title;
  }

  /** @returns {string | undefined} What the scene shows, for a reader who cannot see it. */
  get description() {
    return this.#session.settings.description;
  }

  /** @returns {string | undefined} What the experiment sets out to answer. */
  get question() {
    return this.#session.settings.question;
  }

  /** @returns {Readonly<SceneTranslations>} The title, the description and the question in other languages. */
  get translations() {
    return this.#session.settings.translations ?? Object.freeze({});
  }

  /** @returns {import("./event-types.js").Formulas} Those of the scene's own fields that have formulas. */
  get formulas() {
    return this.#session.settings.formulas ?? Object.freeze({});
  }

  /**
   * @param {string} field
   * @param {unknown} value
   */
  #setEnvironment(field, value) {
    const json = encode({ [field]: value ?? null }, field);
    this.#session.changeSettings((cell) => cell.set_environment(json));
  }
}
