/** A pile laid out large, so that every card in it can be read and chosen. */

import { element, joined } from "../../dom";
import { t } from "../../messages";
import { cardName, drawCard } from "../art";
import { openDialog } from "../menu/dialog";
import type { Board } from "./board";
import { movable, pileOf } from "./offers";

export function spreadPile({ shell, hand }: Board, id: string): void {
  const { view } = shell.game;
  const pile = pileOf(view, id);
  if (!pile?.cards.some(({ card }) => card) || shell.root.querySelector("dialog[open]")) return;
  const [free, pack] = [movable(shell.game, id), view.scene.pack];
  openDialog(shell.root, pile.name, (close) => {
    const cards = pile.cards.flatMap(({ card }, index) => {
      const name = { "aria-label": cardName(card, pack) };
      if (!free.includes(index)) return card ? element("span", { role: "img", ...name }, drawCard(card, pack)) : [];
      const choice = element("button", { type: "button", "data-index": `${index}`, ...name }, drawCard(card, pack));
      choice.addEventListener("click", () => {
        close();
        hand.pickUp({ pile: id, index });
      });
      return choice;
    });
    const order = t("From the bottom to the top.");
    const how = free.length ? t("A card with a border can be taken.") : null;
    return [element("p", {}, joined([order, how])), element("div", { class: "kb-spread" }, ...cards)];
  });
}
