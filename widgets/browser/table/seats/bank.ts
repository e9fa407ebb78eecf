/** Counters: the stakes on the table, the buttons that lay them, and each player's account. */

import { element, part } from "../../dom";
import { t } from "../../messages";
import type { Board } from "../board/board";
import type { Shell } from "../shell";
import type { Account } from "../types";
import type { Seating } from "./seating";
import { signed } from "./sheet";

const ROWS: [string, (account: Account) => string][] = [
  [t("Counters"), ({ purse }) => signed(purse)],
  [t("Stake"), ({ stake }) => `${stake || "–"}`],
  [t("This round"), ({ gain }) => (gain ? `${gain > 0 ? "+" : ""}${signed(gain)}` : "–")],
];
const RAISE = t("or raise and buy:");

export function attachBank(shell: Shell, board: Board, seating: Seating): void {
  if (!shell.game.view.scene.bank) return;
  const stakes = element("div", { class: "kb-stakes", "aria-hidden": "true" });
  const ledger = element("table", { class: "kb-ledger kb-accounts" });
  part(board.surface, ".kb-live").append(stakes);
  part(shell.root, ".kb-panels").append(ledger);

  const show = () => {
    const { view } = shell.game;
    const { banker, seats = [] } = view.scene.bank ?? {};
    const hands = view.piles.filter(({ role }) => role !== "stock");
    stakes.replaceChildren(
      ...hands.flatMap(({ x, y }, seat) => {
        const stake = seats[seat]?.stake;
        return stake ? element("span", { class: "kb-counter", style: `--x:${x};--y:${y}` }, `${stake}`) : [];
      }),
    );
    const heads = seats.map((_, seat) => {
      const role = seat === banker ? t("bank") : !seating.two && !seat ? t("you") : undefined;
      const attributes = { scope: "col", "aria-current": `${view.turn.includes(seat)}` };
      return element("th", attributes, seating.letter(seat), role && element("small", {}, " ", role));
    });
    const rows = ROWS.map(([label, cell]) =>
      element("tr", {}, element("th", { scope: "row" }, label), ...seats.map((s) => element("td", {}, cell(s)))),
    );
    ledger.replaceChildren(element("tbody", {}, element("tr", {}, element("td"), ...heads), ...rows));
    makeCounters(shell);
  };
  shell.onChange(show);
  show();
}

/** Ten buttons that differ only in an amount are shown as a row of counters. */
function makeCounters(shell: Shell): void {
  const commands = part(shell.root, ".kb-commands");
  const amounts = shell.game.view.moves.filter(({ word }) => word === "stake" || word === "raise");
  const buttons = amounts.flatMap(({ move, label }) => {
    const made = commands.querySelector<HTMLElement>(`[data-move="${move}"]`);
    made?.setAttribute("aria-label", label ?? move);
    made?.classList.add("kb-counter");
    made?.replaceChildren(move.replace(/\D/g, ""));
    return made ?? [];
  });
  if (!buttons.length || commands.querySelector(".kb-amounts")) return;
  const focused = buttons.find((made) => made === document.activeElement);
  if (amounts[0]?.word === "raise") commands.append(element("p", {}, RAISE));
  commands.append(element("div", { class: "kb-amounts" }, ...buttons));
  focused?.focus({ preventScroll: true });
}
