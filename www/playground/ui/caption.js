// The head of the stage: what the scene is, which model runs it, and whether to fetch its pictures.
import { button, byId, html } from "../dom.js";
import { t } from "../i18n.js";
import { sceneWords, translated } from "../names.js";
import { switchModel } from "../navigation.js";
import { allowHosts, blockedHosts, mayLoadPicture } from "../pictures.js";
import { explain } from "../refusals.js";
import { MODELS, modelOf } from "../scene.js";
import { dismissNotice, showProblem } from "./notice.js";
import { MODEL_COLORS } from "./stage.js";

/**
 * @param {import("../app.js").App} app
 * @param {AbortSignal} signal
 */
export function showCaption(app, signal) {
  const heading = html("h1");
  const asked = html("h2");
  const line = html("p");
  const models = html("select", {}, ...MODELS.map((value) => html("option", { value }, t(value))));
  models.addEventListener("change", () => {
    dismissNotice();
    try {
      switchModel(app, MODELS[models.selectedIndex]);
    } catch (error) {
      showProblem(t("modelRefused"), explain(error, app.scene));
    }
    models.value = modelOf(app.scene);
  });
  const model = html(
    "div",
    { class: "model" },
    html("label", { for: "model" }, t("model")),
    models,
  );
  models.id = "model";
  byId("caption").replaceChildren(heading, asked, line, model, moreButton(app, line, signal));

  const refresh = () => {
    const { title, question, hint } = sceneWords(app);
    heading.textContent = title;
    asked.textContent = question;
    line.textContent = hint;
    asked.hidden = !question;
    // A lab's theory is that of the rigid model, so the menu of models is shown only in Build.
    const isLab = Boolean(question) && modelOf(app.scene) === "rigid";
    model.hidden = isLab && app.panel !== "build";
    document.body.classList.toggle("asking", !asked.hidden);
    document.title = app.origin.preset === "welcome" ? t("pageTitle") : `${title} · Korokoro`;
    models.value = modelOf(app.scene);
    for (const [index, { canvas }] of app.run.views.entries()) {
      const model = app.run.models[index];
      const name = t(model);
      canvas.nextElementSibling?.setAttribute("class", `key ${MODEL_COLORS[model]}`);
      canvas.nextElementSibling?.replaceChildren(name);
      canvas.ariaLabel = `${title} (${name}). ${translated(app.scene, "description")}`;
    }
  };
  app.watch(["run", "models", "panel"], refresh, signal);
  app.watch(["open", "edit"], () => askAboutPictures(app), signal);
}

/**
 * A button that shows the rest of a description. It is there only if some is cut off.
 * @param {import("../app.js").App} app
 * @param {HTMLElement} line
 * @param {AbortSignal} signal
 */
function moreButton(app, line, signal) {
  const click = () => {
    line.classList.toggle("unfolded");
    refresh();
  };
  const toggle = html("button", { type: "button", class: "more", hidden: true, click });
  const refresh = () => {
    const isOpen = line.classList.contains("unfolded");
    toggle.hidden = !isOpen && line.scrollHeight <= line.clientHeight + 2;
    toggle.textContent = t(isOpen ? "less" : "more");
    toggle.ariaExpanded = String(isOpen);
  };
  const resizes = new ResizeObserver(() => requestAnimationFrame(refresh));
  resizes.observe(line);
  app.on(["open"], () => line.classList.remove("unfolded"), signal);
  app.on(["run"], () => requestAnimationFrame(refresh), signal);
  signal.addEventListener("abort", () => resizes.disconnect());
  return toggle;
}

/** @param {import("../app.js").App} app */
function askAboutPictures(app) {
  const banner = byId("consent");
  const hosts = blockedHosts(app.scene).slice(0, 5);
  banner.hidden = hosts.length === 0;
  const allow = () => {
    allowHosts(hosts);
    for (const view of app.run.views) view.images = (address) => mayLoadPicture(address);
    askAboutPictures(app);
  };
  const decline = () => {
    banner.hidden = true;
  };
  banner.replaceChildren();
  if (banner.hidden) return;
  banner.append(
    html("p", {}, t("picturesQuestion", hosts.join(", "))),
    button("picture", t("loadPictures"), allow),
    button("close", t("notNow"), decline),
  );
}
