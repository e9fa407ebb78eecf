/** Where things lie, in card widths. Pointing is judged from the position, so a card in flight never takes a click. */

import type { DrawnCard, PileView, Point, Snapshot } from "../types";

export const CARD_HEIGHT = 1.4;

export interface Box extends Point {
  width: number;
  height: number;
}

/** A card in its pile. An empty pile has the index -1. */
export interface Spot {
  pile: string;
  index: number;
}

/** For an element the size of a card. Percentages are of its own size, so this holds at any scale. */
export function placement({ x, y }: Point, angle = 0): string {
  return `translate(${(x * 100).toFixed(1)}%,${((y / CARD_HEIGHT) * 100).toFixed(2)}%) rotate(${angle}deg)`;
}

export function boxOf(pile: PileView): Box {
  const corners = [pile, ...pile.cards];
  const [across, down] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [x, y] = [Math.min(...across), Math.min(...down)];
  return { x, y, width: Math.max(...across) - x + 1, height: Math.max(...down) - y + CARD_HEIGHT };
}

/** In a row that is closed up like a fan, how much of a place the card `before` it would cover. */
export function tucked(pile: PileView, before: PileView | undefined): number {
  const step = before?.y === pile.y ? pile.x - before.x : 1;
  return step > 0 && step < 1 ? 1 - step : 0;
}

/** How far a card at `corner` is from covering part of the pile; 0 if it lies wholly on it. */
export function distance(corner: Point, pile: PileView): Point {
  const box = boxOf(pile);
  const beyond = (at: number, from: number, to: number) => Math.max(from - at, 0, at - to);
  return {
    x: beyond(corner.x, box.x, box.x + box.width - 1),
    y: beyond(corner.y, box.y, box.y + box.height - CARD_HEIGHT) / CARD_HEIGHT,
  };
}

export function spotAt({ view, picture }: Snapshot, point: Point): Spot | undefined {
  const card = picture.cards.findLast((drawn) => covers(drawn, point, 0));
  if (card && view.piles.find(({ id }) => id === card.pile)?.fan.some(Boolean)) return card;
  // The gaps between piles belong to their neighbours, which helps a finger.
  const pile = card
    ? view.piles.find(({ id }) => id === card.pile)
    : view.piles.find((near) => covers({ ...near, ...near.cards.at(-1) }, point, 0.07));
  return pile && { pile: pile.id, index: pile.cards.length - 1 };
}

function covers({ x, y, angle }: Pick<DrawnCard, "x" | "y" | "angle">, point: Point, slack: number): boolean {
  const [dx, dy, turn] = [point.x - x - 0.5, point.y - y - CARD_HEIGHT / 2, (angle * Math.PI) / 180];
  const [across, along] = [dx * Math.cos(turn) + dy * Math.sin(turn), dy * Math.cos(turn) - dx * Math.sin(turn)];
  return Math.abs(across) <= 0.5 + slack && Math.abs(along) <= CARD_HEIGHT / 2 + slack;
}
