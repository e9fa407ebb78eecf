/** What lies under the cards: each pile's outline, and its button for the keyboard and the screen reader. */

import { element, joined } from "../../dom";
import { plural, t } from "../../messages";
import { cardName } from "../art";
import type { PileView, Point, Snapshot, View } from "../types";
import { boxOf, placement, tucked } from "./geometry";

export class Piles {
  readonly layer = element("div", { class: "kb-piles" });
  readonly counts = element("div", { class: "kb-counts", "aria-hidden": "true" });
  readonly buttons = new Map<string, HTMLElement>();
  readonly places = new Map<string, HTMLElement>();
  #layout = "";

  draw({ view, picture }: Snapshot): void {
    const layout = JSON.stringify([view.captions, view.piles.map(({ id, x, y }) => [id, x, y])]);
    if (layout !== this.#layout) this.#layOut(view);
    this.#layout = layout;
    for (const [index, pile] of view.piles.entries()) {
      const { x, y, width, height } = boxOf(pile);
      const hidden = pile.cards.length ? 0 : tucked(pile, view.piles[index - 1]);
      const style = `--x:${x + hidden};--y:${y};--width:${width - hidden};--height:${height};rotate:${pile.angle}deg`;
      update(this.buttons.get(pile.id), "style", style);
      update(this.places.get(pile.id), "data-mark", pile.mark);
    }
    this.counts.replaceChildren(...picture.counts.map((count) => label("kb-count", count, `${count.count}`)));
  }

  describe(view: View, open: Set<string>, held: string | undefined): void {
    for (const pile of view.piles) {
      const note = open.has(pile.id) ? t("possible move") : undefined;
      update(this.buttons.get(pile.id), "aria-label", joined([contents(pile, view), note], "; "));
      update(this.buttons.get(pile.id), "aria-pressed", `${pile.id === held}`);
    }
  }

  /** One pile at a time is in the page's tab order. */
  makeCurrent(id: string): void {
    for (const [other, made] of this.buttons) update(made, "tabindex", other === id ? "0" : "-1");
  }

  #layOut(view: View): void {
    const focused = this.layer.contains(document.activeElement) && (document.activeElement as HTMLElement).dataset.pile;
    this.buttons.clear();
    this.places.clear();
    for (const [index, pile] of view.piles.entries()) {
      const hidden = tucked(pile, view.piles[index - 1]);
      const corner = { x: (pile.x + hidden) / (1 - hidden), y: pile.y };
      const style = `transform:${placement(corner, pile.angle)};--tucked:${hidden}`;
      const size = pile.mark.length > 3 || hidden ? "kb-place kb-long-mark" : "kb-place";
      this.places.set(pile.id, element("div", { class: size, style, "aria-hidden": "true" }));
      this.buttons.set(pile.id, element("button", { type: "button", class: "kb-pile", "data-pile": pile.id }));
    }
    const captions = view.captions.map((caption) => label("kb-caption", caption, caption.text));
    this.layer.replaceChildren(...this.places.values(), ...captions, ...this.buttons.values());
    this.makeCurrent(view.piles[0]?.id ?? "");
    if (focused) this.buttons.get(focused)?.focus({ preventScroll: true });
  }
}

function label(kind: string, { x, y }: Point, text: Node | string): HTMLElement {
  return element("span", { class: kind, style: `--x:${x};--y:${y}` }, text);
}

function update(target: HTMLElement | undefined, attribute: string, value: string): void {
  if (target?.getAttribute(attribute) !== value) target?.setAttribute(attribute, value);
}

/** The top card comes first, as it matters most. Of a squared pile only that can be seen. */
function contents(pile: PileView, view: View): string {
  const size = pile.cards.length;
  const seen = (pile.fan.some(Boolean) ? pile.cards : pile.cards.slice(-1)).filter(({ card }) => card).reverse();
  const rest = size - seen.length;
  const hidden = pile.cards.slice(0, rest).every(({ card }) => !card);
  const parts = [
    size ? undefined : t("empty"),
    !size && pile.mark ? t("marked {mark}", { mark: pile.mark }) : undefined,
    ...seen.map(({ card }) => cardName(card, view.scene.pack)),
    rest
      ? hidden
        ? plural("{count} face down", "{count} face down", rest)
        : t("{count} beneath", { count: rest })
      : undefined,
  ];
  return joined([pile.name, joined(parts, ", ")], ": ");
}
