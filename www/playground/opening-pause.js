// Pauses a built-in scene when it opens, if its hint is about how it starts. The scene itself
// does not ask for this, because in a page of someone else's it should play.

const WAITING = ["collision", "cradle", "atwood"];

/** @param {import("./app.js").App} app */
export function pauseAtOpening(app) {
  app.on(["open"], () => WAITING.includes(app.origin.preset ?? "") && app.run.view.pause());
}
