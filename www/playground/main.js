// Starts the playground, and joins its parts.

import { startAutosave } from "./autosave.js";
import { byId, html, messageOf } from "./dom.js";
import { Editor } from "./editor/editor.js";
import { buildPanel } from "./editor/panel.js";
import { init } from "./engine.js";
import { acceptFiles } from "./files.js";
import { language, t } from "./i18n.js";
import { Lab } from "./lab.js";
import { stageTools } from "./measure/stage-tools.js";
import { startNavigation } from "./navigation.js";
import { pauseAtOpening } from "./opening-pause.js";
import { controlCamera } from "./ui/camera.js";
import { showCaption } from "./ui/caption.js";
import { comparePanel } from "./ui/compare.js";
import { openGallery } from "./ui/gallery.js";
import { Hand } from "./ui/hand.js";
import { showHeader } from "./ui/header.js";
import { Instruments } from "./ui/instruments.js";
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
  const lab = new Lab(canvasesFor);
  pauseAtOpening(lab);
  startAutosave(lab);
  await startNavigation(lab);

  const editor = new Editor(lab);
  const player = new Player(lab);
  const hand = new Hand(lab);
  const instruments = new Instruments(lab);
  const tools = stageTools(lab);
  const pickFile = acceptFiles(lab);
  const browse = () => openGallery(lab, pickFile);
  const openHelp = listenForShortcuts({ lab, editor, player, hand, browse, pickFile });
  controlCamera(lab);

  // The words are set as the controls are made, so a change of language makes them again.
  let controls = new AbortController();
  lab.watch(["language"], () => {
    controls.abort();
    controls = new AbortController();
    const { signal } = controls;
    document.documentElement.lang = language;
    showHeader(lab, { browse, openHelp }, signal);
    showCaption(lab, signal);
    showStressControls(lab, signal);
    instruments.show(signal);
    showTransport(lab, player, signal);
    hostPanels(lab, signal, {
      build: (closed) => buildPanel(lab, editor, closed),
      measure: (closed) => measurePanel(lab, instruments, tools, closed),
      compare: (closed) => comparePanel(lab, closed),
      share: (closed) => sharePanel(lab, pickFile, closed),
    });
  });

  lab.watch(["run"], () => {
    Object.assign(window, { korokoro: { world: lab.run.world, view: lab.run.view } });
  });
}

followTheme();
start().catch((error) => {
  const words = [html("strong", {}, t("startFailed")), messageOf(error)];
  byId("panes").replaceChildren(html("p", { class: "failure", role: "alert" }, ...words));
});
