/** The toolbar, and the facts at the head of the table. */

import { element, part } from "../dom";
import { t } from "../messages";
import { showCommands } from "./commands";
import { attachMessagePlace } from "./message-place";
import type { Shell } from "./shell";
import type { Snapshot } from "./types";

export function toolbarButton(shell: Shell, action: string): HTMLElement | null {
  return shell.root.querySelector(`.kb-toolbar [data-action="${action}"]`);
}

export function attachControls(shell: Shell): void {
  const actions: Record<string, () => unknown> = {
    undo: () => shell.game.canUndo && shell.send({ do: "undo" }),
    redo: () => shell.game.canRedo && shell.send({ do: "redo" }),
    new: () => shell.start(),
  };
  for (const [action, act] of Object.entries(actions)) {
    toolbarButton(shell, action)?.addEventListener("click", () => shell.whenIdle(act));
  }
  const show = (game: Snapshot) => {
    toolbarButton(shell, "undo")?.setAttribute("aria-disabled", String(!game.canUndo));
    toolbarButton(shell, "redo")?.setAttribute("aria-disabled", String(!game.canRedo));
    Object.assign(shell.root.dataset, {
      status: game.view.status,
      played: game.played,
      variants: game.variants.join(" "),
    });
    showFacts(shell, game);
    showCommands(shell, game);
  };
  shell.onChange(show);
  show(shell.game);
  keepHeight(part(shell.root, ".kb-facts"));
  attachMessagePlace(shell.root);
}

/** Facts that come and go must not move the cards up and down under the reader's finger. */
function keepHeight(facts: HTMLElement): void {
  let width = 0;
  new ResizeObserver(() =>
    requestAnimationFrame(() => {
      if (facts.offsetWidth !== width) facts.style.minHeight = "";
      width = facts.offsetWidth;
      facts.style.minHeight = `${facts.getBoundingClientRect().height}px`;
    }),
  ).observe(facts);
}

function showFacts(shell: Shell, { deal, variants, view }: Snapshot): void {
  const fact = (label: string, value: string, attributes = {}) =>
    element("div", attributes, element("dt", {}, label), element("dd", {}, value));
  const others = shell.opening.choices
    .flat()
    .filter(({ id }) => variants.includes(id) && !shell.opening.game.variants.includes(id))
    // Those that are chosen on the table itself are in view already.
    .filter(({ id }) => !shell.root.querySelector(`.kb-seating [value="${id}"]`));
  part(shell.root, ".kb-facts").replaceChildren(
    deal === null ? fact(t("Pack"), t("arranged")) : fact(t("No."), `${deal}`),
    ...view.facts.map(({ label, value }) => fact(label, value)),
    ...others.map(({ name }) => fact(t("Reading"), name, { class: "kb-reading" })),
  );
}
