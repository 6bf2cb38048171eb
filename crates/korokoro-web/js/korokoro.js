// The public API: the entry of pkg/korokoro.js and of pkg/korokoro.standalone.js.

import "./element/element.js";

export { geometry } from "./geometry.js";
export { init } from "./init.js";
export { presets } from "./presets.js";
export { mount } from "./view/mount.js";
export { World } from "./world.js";

/** @typedef {import("./handles.js").Body} Body */
/** @typedef {import("./handles.js").Joint} Joint */
/** @typedef {import("./snapshot.js").Snapshot} Snapshot */
/** @typedef {import("./scene-types.js").Scene} Scene */
/** @typedef {import("./scene-types.js").SceneView} SceneView */
/** @typedef {import("./scene-types.js").Model} Model */
/** @typedef {import("./scene-types.js").BodySpec} BodySpec */
/** @typedef {import("./scene-types.js").BodyOptions} BodyOptions */
/**
 * @template [End=string | number]
 * @typedef {import("./scene-types.js").JointSpec<End>} JointSpec
 */
/**
 * @template [End=string | number]
 * @typedef {import("./scene-types.js").PairSpec<End>} PairSpec
 */
/** @typedef {import("./scene-types.js").PartSpec} PartSpec */
/** @typedef {import("./scene-types.js").Fluid} Fluid */
/** @typedef {import("./scene-types.js").Vector} Vector */
/** @typedef {import("./scene-types.js").VectorLike} VectorLike */
/** @typedef {import("./event-types.js").HitEvent} HitEvent */
/** @typedef {import("./event-types.js").RayHit} RayHit */
/** @typedef {import("./queries.js").QueryArea} QueryArea */
/** @typedef {import("./queries.js").QueryOptions} QueryOptions */
/** @typedef {import("./queries.js").RayOptions} RayOptions */
/** @typedef {import("./event-types.js").Contact} Contact */
/** @typedef {import("./event-types.js").Force} Force */
/** @typedef {import("./event-types.js").CenterOfMass} CenterOfMass */
/** @typedef {import("./event-types.js").Energy} Energy */
/** @typedef {import("./event-types.js").Momentum} Momentum */
/** @typedef {import("./event-types.js").SceneError} SceneError */
/** @typedef {import("./view/view.js").View} View */
/** @typedef {import("./view/options.js").ViewOptions} ViewOptions */
/** @typedef {import("./view/pointer.js").ViewPointerEvent} ViewPointerEvent */
/** @typedef {import("./view/pen.js").Pen} Pen */
/** @typedef {import("./view/pen.js").Style} Style */
/** @typedef {import("./view/pen.js").Point} Point */
/** @typedef {import("./view/handle.js").Handle} Handle */
/** @typedef {import("./element/element.js").KorokoroWorldElement} KorokoroWorldElement */
