// Starts the playground, and joins its parts.

import { App } from "./app.js";
import { startAutosave } from "./autosave.js";
import { byId, html, messageOf } from "./dom.js";
import { Editor } from "./editor/editor.js";
import { buildPanel } from "./editor/panel.js";
import { init } from "./engine.js";
import { acceptFiles } from "./files.js";
import { language, t } from "./i18n.js";
import { stageTools } from "./measure/stage-tools.js";
import { startNavigation } from "./navigation.js";
import { pauseAtOpening } from "./opening-pause.js";
import { controlCamera } from "./ui/camera.js";
import { showCaption } from "./ui/caption.js";
import { comparePanel } from "./ui/compare.js";
import { openGallery } from "./ui/gallery.js";
import { showHeader } from "./ui/header.js";
import { Instruments } from "./ui/instruments.js";
import { KeyboardDrag } from "./ui/keyboard-drag.js";
import { measurePanel } from "./ui/measure.js";
import { hostPanels } from "./ui/panels.js";
import { Player } from "./ui/player.js";
import { sharePanel } from "./ui/share.js";
import { listenForShortcuts } from "./ui/shortcuts.js";
import { canvasesFor } from "./ui/stage.js";
import { showStressControls } from "./ui/stress.js";
import { followTheme } from "./ui/theme.js";
import { showTransport } from "./ui/transport.js";

async function start() {
  await init();
  const app = new App(canvasesFor);
  pauseAtOpening(app);
  startAutosave(app);
  await startNavigation(app);

  const editor = new Editor(app);
  const player = new Player(app);
  const keyboardDrag = new KeyboardDrag(app);
  const instruments = new Instruments(app);
  const tools = stageTools(app);
  const pickFile = acceptFiles(app);
  const browse = () => openGallery(app, pickFile);
  const openHelp = listenForShortcuts({ app, editor, player, keyboardDrag, browse, pickFile });
  controlCamera(app);

  // The words are set as the controls are made, so a change of language makes them again.
  let controls = new AbortController();
  app.watch(["language"], () => {
    controls.abort();
    controls = new AbortController();
    const { signal } = controls;
    document.documentElement.lang = language;
    showHeader(app, { browse, openHelp }, signal);
    showCaption(app, signal);
    showStressControls(app, signal);
    instruments.show(signal);
    showTransport(app, player, signal);
    hostPanels(app, signal, {
      build: (closed) => buildPanel(app, editor, closed),
      measure: (closed) => measurePanel(app, instruments, tools, closed),
      compare: (closed) => comparePanel(app, closed),
      share: (closed) => sharePanel(app, pickFile, closed),
    });
  });

  app.watch(["run"], () => {
    Object.assign(window, { korokoro: { world: app.run.world, view: app.run.view } });
  });
}

followTheme();
start().catch((error) => {
  const words = [html("strong", {}, t("startFailed")), messageOf(error)];
  byId("panes").replaceChildren(html("p", { class: "failure", role: "alert" }, ...words));
});
