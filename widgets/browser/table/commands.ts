/** The game's own buttons, each in the slot that the engine gives it, and the prompt that goes with them. */

import { button, element, focusTable, part } from "../dom";
import { t } from "../messages";
import type { Shell } from "./shell";
import type { Snapshot } from "./types";

type Option = [label: string, act: () => unknown, move: string];

/** A label of more letters is set smaller, in three lines. */
const TWO_LINES = 30;

export function showCommands(shell: Shell, { view, slots, canFinish, dealOn }: Snapshot): void {
  const row = part(shell.root, ".kb-commands");
  const focused = row.contains(document.activeElement) ? (document.activeElement as HTMLElement).dataset : undefined;
  const commands = (slot: string): HTMLElement[] => {
    const moves = view.moves.filter(({ move }) => slots[move] === slot);
    const options = moves.map(({ move, label }): Option => {
      return [label ?? move, () => shell.whenIdle(() => shell.play(move)), move];
    });
    const rivals = slot !== "row" && moves.every(({ seat }) => seat === moves[0]?.seat);
    const shared = rivals && sharedWords(options.map(([label]) => label));
    if (!shared) return options.map(([label, act, move]) => command(label, act, { "data-move": move }));
    const ask = () => shell.notice.ask(options);
    return [command(`${shared}\u00a0…`, ask, { "data-moves": moves.map(({ move }) => move).join(" ") })];
  };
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

function command(label: string, act: () => unknown, attributes: Record<string, string>): HTMLElement {
  const made = button(label, act, attributes);
  made.classList.toggle("is-wordy", label.length > TWO_LINES);
  return made;
}

/** A slot has no room for a button to each column, so options that begin alike have one: "Deal on column …". */
function sharedWords(labels: string[]): string {
  const [first = [], ...others] = labels.map((label) => label.split(" "));
  const parting = first.findIndex((word, at) => others.some((words) => words[at] !== word));
  return first.slice(0, Math.max(parting, 0)).join(" ");
}
