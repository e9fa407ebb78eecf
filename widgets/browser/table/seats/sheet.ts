/** The score sheet of a match, behind the Score button. The totals stand among the facts. */

import { element } from "../../dom";
import { inContext, t } from "../../messages";
import { toolbarButton } from "../controls";
import { openDialog } from "../menu/dialog";
import type { Shell } from "../shell";
import type { Tally } from "../types";

export function signed(number: number): string {
  return `${number}`.replace("-", "−");
}

export function attachSheet(shell: Shell): void {
  if (!shell.game.view.scene.sheet) return;
  const table = element("table", { class: "kb-ledger kb-scores" });
  toolbarButton(shell, "score")?.addEventListener("click", () => openDialog(shell.root, t("The score"), () => [table]));
  const head = (text: string) => element("th", { scope: "col" }, text);
  const line = (name: string, scores: Tally[]) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, name),
      ...scores.flatMap(({ up, hand, total }) => [
        element("td", {}, `${up} − ${hand} = ${signed(up - hand)}`),
        element("td", { class: "kb-total" }, total === undefined ? "" : signed(total)),
      ]),
    );

  const show = () => {
    const { seats, scene } = shell.game.view;
    const { deals = [], now, game } = scene.sheet ?? {};
    const caption = game
      ? t("Cards up, less cards in hand; first to {points}", { points: game })
      : t("Cards up, less cards in hand");
    const heads = [inContext("score sheet", "Deal"), ...seats.flatMap((seat) => [seat, t("Total")])];
    const rows = deals.map((scores, number) => line(`${number + 1}`, scores));
    table.replaceChildren(
      element("caption", {}, caption),
      element("thead", {}, element("tr", {}, ...heads.map(head))),
      element("tbody", {}, ...rows, now && line(t("So far"), now)),
    );
  };
  shell.onChange(show);
  show();
}
