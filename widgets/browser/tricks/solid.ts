/** A pack as it lies on the table, seen from the front and a little above, so that its edge can be cut or read. */

import { plural, t } from "../messages";
import type { Point } from "../table/types";
import { line, shape, symbol } from "./props";
import type { Dial } from "./scene";

/** The near left corner of the bottom card, and the length of a card's long side. */
const [LEFT, FOOT, LONG] = [13, 83, 58];
/** How far the far side of a card lies to the right of the near side, and above it. */
const [SKEW, DEPTH] = [15, 19];
const CARDS = 52;

export interface Solid {
  /** The thickness of a card. */
  sheet: number;
  /** How far to the right each card lies, from the top down. */
  edges?: number[];
  /** So many cards are lifted a little. */
  parted?: number;
  /** The card at this depth, from 1, is gold. */
  lit?: number | null;
}

/** How many cards lie above a point on the near edge. */
export function depthAt({ y }: Point, sheet: number): number {
  return CARDS - (FOOT - y) / sheet;
}

export function cutDial(sheet: number): Dial {
  return {
    name: t("Tap the edge to cut, or slide"),
    start: 26,
    // Only a touch on the near edge is a cut, and never one on the back of the top card.
    at: (point) => (Math.abs(depthAt(point, sheet) - CARDS / 2) < CARDS / 2 + 4 ? depthAt(point, sheet) : undefined),
    releases: true,
    about: (n) => plural("{count} card", "{count} cards", n),
  };
}

export function solidPack({ sheet, edges = [], parted, lit }: Solid): SVGElement[] {
  // A wide gap would hide a small step.
  const lift = edges.length ? 2 : 5;
  const cards = Array.from({ length: CARDS }, (_, height) => {
    const depth = CARDS - height;
    const [x, y] = [LEFT + (edges[depth - 1] ?? 0), FOOT - (height + 1) * sheet - (depth <= (parted ?? 0) ? lift : 0)];
    const flat = (down: number) => `matrix(${SKEW / 100} ${-DEPTH / 100} ${LONG / 140} 0 ${x} ${y + down})`;
    const card = (down: number, fill: string) =>
      shape("rect", { width: 100, height: 140, rx: 5, fill, transform: flat(down) });
    const edge = [card(sheet, "#8d8470"), card(sheet * 0.72, depth === lit ? "#ffb81f" : "#fdfaf1")];
    const open = depth === (parted ?? 0) + 1;
    const shade = parted && open ? [card(0, "rgb(0 0 0 / 0.35)")] : [];
    return shape("g", {}, ...edge, ...(depth === 1 || open ? [symbol("back", flat(0))] : []), ...shade);
  });
  const shadow = shape("path", {
    d: `M${LEFT + 1} ${FOOT + 1.6}h${LONG + 3}l${SKEW} ${-DEPTH}h${-LONG}z`,
    fill: "rgb(0 0 0 / 0.25)",
  });
  const arrow = parted ? [line(`M1 ${FOOT - (CARDS - parted) * sheet - lift / 2}h6m-2-2l2 2-2 2`, "kt-gold")] : [];
  return [shadow, ...cards, ...arrow];
}
