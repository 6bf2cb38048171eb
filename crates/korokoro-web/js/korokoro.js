// The public API: the entry of pkg/korokoro.js and of pkg/korokoro.standalone.js.

import "./element/element.js";
import "./instruments/panel.js";

export { geometry } from "./geometry.js";
export { init } from "./init.js";
export { presets } from "./presets.js";
export { mount } from "./view/mount.js";
export { World } from "./world.js";

/** @typedef {import("./handles.js").Body} Body */
/** @typedef {import("./handles.js").Joint} Joint */
/** @typedef {import("./snapshot.js").Snapshot} Snapshot */
/**
 * @template [N=number]
 * @typedef {import("./scene-types.js").Scene<N>} Scene
 */
/**
 * @template [N=number]
 * @typedef {import("./scene-types.js").SceneView<N>} SceneView
 */
/** @typedef {import("./scene-types.js").Model} Model */
/**
 * @template [N=number]
 * @typedef {import("./scene-types.js").BodySpec<N>} BodySpec
 */
/**
 * @template [N=number]
 * @typedef {import("./scene-types.js").BodyOptions<N>} BodyOptions
 */
/**
 * @template [End=string | number]
 * @template [N=number]
 * @typedef {import("./scene-types.js").JointSpec<End, N>} JointSpec
 */
/**
 * @template [End=string | number]
 * @template [N=number]
 * @typedef {import("./scene-types.js").PairSpec<End, N>} PairSpec
 */
/**
 * @template [N=number]
 * @typedef {import("./scene-types.js").PartSpec<N>} PartSpec
 */
/**
 * @template [N=number]
 * @typedef {import("./scene-types.js").Fluid<N>} Fluid
 */
/** @typedef {import("./scene-types.js").Vector} Vector */
/** @typedef {import("./scene-types.js").Formula} Formula */
/** @typedef {import("./scene-types.js").Numeric} Numeric */
/** @typedef {import("./event-types.js").WarningEvent} WarningEvent */
/**
 * @template [N=number]
 * @typedef {import("./scene-types.js").VectorLike<N>} VectorLike
 */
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
/** @typedef {import("./instruments/slider.js").KorokoroSliderElement} KorokoroSliderElement */
/** @typedef {import("./instruments/value.js").KorokoroValueElement} KorokoroValueElement */
/** @typedef {import("./instruments/graph.js").KorokoroGraphElement} KorokoroGraphElement */
/** @typedef {import("./instruments/panel.js").KorokoroPanelElement} KorokoroPanelElement */
/** @typedef {import("./instruments/plot-types.js").GraphSpec} GraphSpec */
/** @typedef {import("./instruments/plot-types.js").GraphData} GraphData */
