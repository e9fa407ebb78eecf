import { t } from "../messages";
import { attachAddress } from "./address";
import { Board } from "./board/board";
import { attachControls, toolbarButton } from "./controls";
import { attachAlone } from "./embedding/alone";
import { EMBEDDED } from "./embedding/place";
import { attachEnding } from "./ending";
import { attachExample } from "./example";
import { keepResults } from "./keeping/results";
import { Saves } from "./keeping/saves";
import { applySettings } from "./keeping/settings";
import { attachLighting } from "./lighting";
import { openMenu } from "./menu/menu";
import { openRules } from "./menu/rules";
import { foldSecret } from "./menu/secret";
import { PLUGINS } from "./plugins";
import { attachRules } from "./rules";
import { Shell } from "./shell";
import { wakeEarly } from "./waking";

async function start(root: HTMLElement): Promise<void> {
  const shell = new Shell(root);
  const board = new Board(shell);
  attachControls(shell);
  attachRules(shell);
  if (shell.opening.example) attachExample(shell, shell.opening.example);
  const saves = new Saves(shell);
  keepResults(shell);
  attachEnding(shell, board);
  attachLighting(shell, board);
  toolbarButton(shell, "menu")?.addEventListener("click", () => openMenu(shell, saves));
  toolbarButton(shell, "rules")?.addEventListener("click", () => {
    openRules(shell);
    foldSecret(shell);
  });

  const loading = PLUGINS[shell.opening.kind].map((load) => load().catch(() => undefined));
  for (const plugin of await Promise.all(loading)) {
    if (plugin) plugin.attach(shell, board);
    else shell.notice.warn(t("Part of the table could not be fetched. Reload the page."));
  }
  (EMBEDDED ? attachAlone : attachAddress)(shell, saves);
  wakeEarly(shell);
  // The plugins have taken their room, and the cards are about to be shown.
  board.refit();
  root.dataset.ready = "";
}

applySettings();
for (const root of document.querySelectorAll<HTMLElement>(".kb:not([data-too-old])")) void start(root);
