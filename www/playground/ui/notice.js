// One message at a time, over the foot of the stage.
import { byId, html, iconButton, messageOf } from "../dom.js";
import { t } from "../i18n.js";

let timer = 0;

export function dismissNotice() {
  clearTimeout(timer);
  byId("notice").replaceChildren();
}

/**
 * A short message, which goes away by itself.
 * @param {string} text
 */
export function showMessage(text) {
  dismissNotice();
  byId("notice").append(html("div", { class: "notice" }, text));
  timer = setTimeout(dismissNotice, 3500);
}

/** Removes an error, and leaves any other message. */
export function dismissProblem() {
  byId("notice").querySelector(".problem")?.remove();
}

/**
 * Advice, which stays until it is closed.
 * @param {string} summary
 * @param {string} detail
 */
export function showAdvice(summary, detail) {
  dismissNotice();
  const words = html("p", {}, html("strong", {}, summary), " ", detail);
  const close = iconButton("close", t("close"), dismissNotice);
  const notice = html("div", { class: "notice lasting", role: "alert" }, words, close);
  byId("notice").append(notice);
  return notice;
}

/**
 * An error, which stays until it is closed or an edit succeeds.
 * @param {string} summary
 * @param {string} cause
 */
export function showProblem(summary, cause) {
  showAdvice(summary, cause).classList.add("problem");
}

/**
 * Does something that may be refused, and says so if it is.
 * @param {import("../i18n.js").Word} summary
 * @param {() => unknown} action
 */
export async function attempt(summary, action) {
  try {
    await action();
  } catch (error) {
    showProblem(t(summary), messageOf(error));
  }
}
