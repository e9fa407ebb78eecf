/** A trick's widget: three views of one routine. See docs/tricks.md. */

import { button, element, part } from "../dom";
import { t } from "../messages";
import { read, write } from "../table/keeping/storage";
import type { Shell } from "../table/shell";
import { begins } from "../table/types";
import { Lesson } from "./lesson";
import { Panel } from "./panel";
import { Performance } from "./performance";
import type { Mode, Staging } from "./scene";

const SCENES: Record<string, () => Promise<{ staging: Staging }>> = {
  herrekortene: () => import("./scenes/herrekortene"),
  "det-bestemte-kort": () => import("./scenes/det-bestemte-kort"),
  "21-kort": () => import("./scenes/21-kort"),
  "det-magiske-slag": () => import("./scenes/det-magiske-slag"),
  "den-latinske-kortkunst": () => import("./scenes/den-latinske-kortkunst"),
  "ta-av": () => import("./scenes/ta-av"),
  "25-kort": () => import("./scenes/25-kort"),
  "at-finde-to-uttrukne-kort": () => import("./scenes/at-finde-to-uttrukne-kort"),
};
const MODES: [Mode, string][] = [
  ["watch", t("Watch")],
  ["perform", t("Perform")],
  ["see", t("See through")],
];

const slug = document.querySelector<HTMLElement>(".kb")?.dataset.slug ?? "";
// Fetched with this module, so that the table reports a failure and waits for both.
const loaded = await SCENES[slug]?.();

export function attach(shell: Shell): void {
  if (!loaded) throw new Error(`There is no scene for ${slug}`);
  const panel = new Panel(shell, loaded.staging);
  const performance = new Performance(panel, (chosen) => choose(chosen));
  const lesson = new Lesson(panel);
  let mode: Mode = "watch";

  const tabs = MODES.map(([name, label]) =>
    button(label, () => choose(name), { role: "tab", id: `kt-${name}`, "aria-controls": panel.root.id }),
  );
  const list = element("div", { role: "tablist", class: "kt-tabs" }, ...tabs);
  list.addEventListener("keydown", ({ key, target }) => {
    const by = key === "ArrowRight" ? 1 : key === "ArrowLeft" ? -1 : 0;
    if (by) tabs.at((tabs.indexOf(target as HTMLButtonElement) + by) % tabs.length)?.focus();
  });
  const mark = (chosen: Mode) => {
    mode = chosen;
    shell.root.dataset.mode = mode;
    list.setAttribute("aria-label", t("Views of the trick"));
    panel.root.setAttribute("aria-labelledby", `kt-${mode}`);
    for (const tab of tabs) {
      tab.setAttribute("aria-selected", `${tab.id === `kt-${mode}`}`);
      tab.tabIndex = tab.id === `kt-${mode}` ? 0 : -1;
    }
  };
  const choose = (chosen: Mode) => {
    if (chosen === mode) return;
    mark(chosen);
    panel.begin();
    panel.wait();
    shell.notice.clear();
    if (chosen === "see") {
      unfoldSecret(panel.root);
      void lesson.open();
    } else if (chosen === performance.mode) void performance.show(shell.game);
    else {
      performance.mode = chosen;
      write(`trick:${slug}`, { mode: chosen });
      void shell.start();
    }
  };

  shell.onChange((game, request) => {
    if (request.why === "resume") {
      const stored = read(`trick:${slug}`);
      performance.mode = typeof stored === "object" && stored.mode === "perform" ? "perform" : "watch";
    }
    if (request.do === "open") mark(performance.mode);
    if (mode !== "see") void performance.show(game, request);
    else if (begins(request)) void lesson.open();
  });
  panel.root.addEventListener("pointerdown", () => shell.wake());
  part(shell.root, ".kb-stage").append(element("div", { class: "kt" }, list, panel.root));
  mark(mode);
  void performance.show(shell.game);
}

/** The table must not slide away when the text above it grows. */
function unfoldSecret(table: HTMLElement): void {
  const secret = document.querySelector<HTMLDetailsElement>("details.secret");
  const { top } = table.getBoundingClientRect();
  if (secret) secret.open = true;
  scrollBy({ top: table.getBoundingClientRect().top - top, behavior: "instant" });
}
