/** Stang's example, a move at a time. Any move of the reader's own takes the game over. */

import { button, element, joined, part } from "../dom";
import { t } from "../messages";
import { toolbarButton } from "./controls";
import type { Shell } from "./shell";
import type { ExampleView, Snapshot } from "./types";

export function attachExample(shell: Shell, example: ExampleView): void {
  const { pack, variants, setup, steps } = example;
  let ownGame = shell.game;
  const step = () => shell.game.played - setup.length;

  const forward = () => {
    const move = steps[step()]?.move;
    if (move) void shell.send({ do: "play", move, why: "example" });
  };
  const back = () => step() > 0 && shell.send({ do: "undo", why: "example" });
  const control = (action: string, label: string, act: () => unknown) =>
    button(label, () => shell.whenIdle(act), { "data-action": action });
  const previous = control("previous", t("‹ Back"), back);
  const next = control("next", t("Next ›"), forward);
  const leave = control("leave", t("Close"), () => shell.resume(ownGame));
  const count = element("span", { class: "kb-step" });
  const panel = element("div", { class: "kb-example" }, ...(steps.length ? [previous, count, next] : [count]), leave);

  const show = (game: Snapshot) => {
    const [at, last] = [step(), steps.length];
    count.replaceChildren(last ? t("{at} of {last}", { at, last }) : t("Her figure"));
    previous.setAttribute("aria-disabled", String(at === 0));
    next.setAttribute("aria-disabled", String(at === last));
    const lead = (at > 0 && game.view.last) || t("The cards lie as in the figure.");
    const invitation =
      at === last
        ? t("From here the game is yours.")
        : at === 0
          ? t("Follow her moves, or take over at any step.")
          : "";
    shell.notice.show({ text: joined([lead, invitation]), cites: steps[at - 1]?.cites });
    if (panel.isConnected) return;
    part(shell.root, ".kb-panels").append(panel);
    if (last) next.focus({ preventScroll: true });
  };

  const opener = toolbarButton(shell, "example");
  opener?.addEventListener("click", () => shell.start({ pack, variants, moves: setup, why: "example" }));
  shell.onChange((game, request) => {
    if (request.why === "example") return show(game);
    ownGame = game;
    if (panel.contains(document.activeElement)) opener?.focus({ preventScroll: true });
    panel.remove();
  });
}
