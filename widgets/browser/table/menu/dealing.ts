/** Begin a game: the same again, by number, or from a typed pack or board. */

import { button, element } from "../../dom";
import { t } from "../../messages";
import type { Shell } from "../shell";
import type { Outcome } from "../types";
import { faultLine, folded, row } from "./dialog";

/** Her figure may lie some moves into the game. Those are made again, if the readings allow them. */
export async function sameCards(shell: Shell, variants = shell.game.variants): Promise<Outcome | undefined> {
  const { deal, pack } = shell.game;
  const { example } = shell.opening;
  const moves = example?.pack === pack ? example.setup : [];
  const reply = await shell.start({ deal, pack, variants, moves });
  return reply?.refusal ? shell.start({ deal, pack, variants }) : reply;
}

export function restartButton(shell: Shell, close: () => void): HTMLElement {
  const restart = button(t("Restart this deal"), () => {
    close();
    void shell.send({ do: "rewind", played: 0 });
  });
  restart.disabled = !shell.game.canUndo;
  return restart;
}

export function numberForm(shell: Shell, close: () => void): HTMLElement {
  const fault = faultLine();
  const number = element("input", { type: "text", name: "deal", inputmode: "numeric", autocomplete: "off" });
  number.value = `${shell.game.deal ?? ""}`;
  number.placeholder = t("these cards");
  const label = element("label", {}, t("Deal no."), " ", number);
  const deal = element("button", {}, t("Deal"));
  const form = element("form", {}, row(label, deal), fault.line);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    fault.settle(await (number.value.trim() ? shell.start({ deal: number.value }) : sameCards(shell)), close);
  });
  return form;
}

export function typedSection(shell: Shell, close: () => void): HTMLElement {
  const { board } = shell.opening;
  const fault = faultLine();
  const rows = `${Math.min(9, board?.split("\n").length ?? 4)}`;
  const cards = element("textarea", { name: "pack", rows, spellcheck: "false", autocapitalize: "off" });
  Object.assign(cards, { value: shell.game.pack ?? "", placeholder: board ?? "" });
  const how = board
    ? t(
        "A pack is every card from the top. A board is the table as it lies, one pile or row to a line, with a pile’s free card last. Write cards like TH, 10h, ♥10 or hj 10.",
      )
    : t("Every card from the top, written like TH, 10h, ♥10 or hj 10");
  const start = (kind: "pack" | "board") => async () => fault.settle(await shell.start({ [kind]: cards.value }), close);
  return folded(
    board ? t("Type a pack or a board of your own") : t("Type a pack of your own"),
    element("label", {}, element("span", { class: "kb-aside" }, how), cards),
    fault.line,
    row(button(t("Deal this pack"), start("pack")), board !== null && button(t("Lay out this board"), start("board"))),
  );
}
