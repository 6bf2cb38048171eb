// Holds a built-in scene still when it opens, if its line is about how it starts. The scene itself
// does not ask for this, because in a page of someone else's it should play.

const WAITING = ["collision", "cradle", "atwood"];

/** @param {import("./lab.js").Lab} lab */
export function pauseAtOpening(lab) {
  lab.on(["open"], () => WAITING.includes(lab.origin.preset ?? "") && lab.run.view.pause());
}
