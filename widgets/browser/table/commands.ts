/** The game's own buttons, each in the slot that the engine gives it, and the prompt that goes with them. */

import { button, element, focusTable, part } from "../dom";
import { t } from "../messages";
import type { Shell } from "./shell";
import type { Snapshot } from "./types";

export function showCommands(shell: Shell, { view, slots, canFinish, dealOn }: Snapshot): void {
  const row = part(shell.root, ".kb-commands");
  const focused = row.contains(document.activeElement) ? (document.activeElement as HTMLElement).dataset : undefined;
  const commands = (slot: string): HTMLElement[] =>
    view.moves
      .filter(({ move }) => slots[move] === slot)
      .map(({ move, label }) =>
        button(label ?? move, () => shell.whenIdle(() => shell.play(move)), { "data-move": move }),
      );
  const shortcut = (action: string, label: string, act: () => unknown) =>
    button(label, () => shell.whenIdle(act), { "data-action": action });

  const filled = { left: commands("left"), middle: commands("middle"), right: commands("right"), row: commands("row") };
  if (canFinish) filled.left = [shortcut("finish", t("Finish"), () => shell.send({ do: "finish" }))];
  if (dealOn && !filled.left.length) filled.left = [shortcut("deal-on", dealOn, () => shell.send({ do: "deal-on" }))];
  if (view.ending) filled.right = [shortcut("again", t("Play again"), () => shell.start())];
  row.replaceChildren(
    ...Object.entries(filled).map(([slot, made]) => element("div", { class: "kb-slot", "data-slot": slot }, ...made)),
  );
  part(shell.root, ".kb-prompt").replaceChildren((!view.ending && view.prompt) || "");

  if (!focused) return;
  const buttons = [...row.querySelectorAll("button")];
  const same = buttons.find(({ dataset }) => dataset.move === focused.move && dataset.action === focused.action);
  // Focus never falls on another command, which a repeated key would then give unasked.
  if (same) same.focus({ preventScroll: true });
  else focusTable(row);
}
