/** Fit a position to the stage: choose between its two arrangements, size the cards, and let fans use the height. */

import type { DrawnCard, PileView, Point, Snapshot, View } from "../types";
import { boxOf, CARD_HEIGHT } from "./geometry";

const LARGEST_PIXELS = 120;
/** Her own arrangement gives way for any gain on a phone, and elsewhere only for this much. */
const [PHONE_PIXELS, WORTH_A_CHANGE] = [480, 1.2];
/** A fan opens until a card's strip is some 26 pixels, as it is on a card of this width, or by half at most. */
const [EASY_PIXELS, WIDEST_OPENING] = [60, 1.5];
/** Cards narrower than a finger keep room for only three more on a fan, and shrink when that is used. */
const [FINGER_PIXELS, GROWTH] = [48, 1.2];
/** A fan that came closer to the pile below would seem to run on into it. */
const [GAP, CLEARANCE] = [0.06, 0.15];

type Move = <Thing extends Point>(at: Thing) => Thing;

/** In pixels. A long message has `borrowed` some of the stage's usual height. */
export interface Room {
  width: number;
  height: number;
  borrowed: number;
}

/** `unit` is a card's width and `lead` the space above the table, in pixels. `down` is in card widths. */
export interface Fit {
  game: Snapshot;
  unit: number;
  lead: number;
  down: number;
}

/** What it chooses is kept through a game, so that the table does not jump as a long column comes and goes. */
export class Fitter {
  #chosenFor = "";
  #upright = false;
  #height = 0;

  forget(): void {
    this.#chosenFor = "";
  }

  fit(given: Snapshot, room: Room): Fit {
    const usual = room.height + room.borrowed;
    const unitFor = (width: number, height: number) => Math.min(room.width / width, usual / height, LARGEST_PIXELS);
    const size = `${Math.round(room.width)} ${Math.round(usual / 4)}`;
    if (size !== this.#chosenFor) {
      const unitOf = ({ view }: Snapshot) => unitFor(view.width, heightsOf(view, usual).planned);
      const gain = unitOf(stoodUpright(given)) / unitOf(given);
      const isPhone = Math.min(room.width, window.innerHeight) < PHONE_PIXELS;
      this.#upright = isPhone ? gain > 1 : gain > WORTH_A_CHANGE && !given.upright?.phone_only;
      [this.#chosenFor, this.#height] = [size, 0];
    }
    const game = this.#upright ? stoodUpright(given) : given;
    const { width, height } = game.view;
    const { hangs, used, planned } = heightsOf(game.view, usual);
    if (!this.#height || planned < this.#height * 0.8) this.#height = planned;
    // A table that has outgrown its own room takes some more, so as not to shrink with every card.
    else if (used > this.#height) this.#height = used > height - 2 * GAP ? used + GROWTH : planned;
    const unit = Math.min(unitFor(width, this.#height), room.height / used);
    const lead = hangs ? 0 : Math.min((usual - height * unit) / 2, room.height - height * unit);
    const down = hangs ? room.height / unit : height;
    return { game: opened(game, down, Math.min(WIDEST_OPENING, EASY_PIXELS / unit)), unit, lead, down };
  }
}

/** A table that ends in room for its fans `hangs` from the top. It gives up that room rather than have small cards. */
function heightsOf(view: View, pixels: number): { hangs: boolean; used: number; planned: number } {
  const { height, piles } = view;
  const hangs =
    height - Math.max(...piles.map(({ y }) => y)) > CARD_HEIGHT * 1.5 ||
    piles.some((pile) => pile.fan[1] && !pile.angle && floorOf(pile, view, height) === height);
  if (!hangs) return { hangs, used: height, planned: height };
  const foot = Math.max(...piles.map(boxOf).map((box) => box.y + box.height)) + GAP;
  const used = Math.max(foot, ...view.captions.map(({ y }) => y + 0.2));
  return { hangs, used, planned: Math.min(height, Math.max(used, foot + GROWTH, pixels / FINGER_PIXELS)) };
}

function stoodUpright(game: Snapshot): Snapshot {
  if (!game.upright) return game;
  const { lies, turned, picture: redrawn, width, height, captions } = game.upright;
  const moves = new Map<string, Move>();
  const piles = game.view.piles.map((pile, index) => {
    const [x = 0, y = 0, stretch = 1] = lies[index] ?? [];
    const move: Move = (at) => ({ ...at, x: x + (at.x - pile.x) * stretch, y: y + (at.y - pile.y) * stretch });
    const whole = turned.find(({ id }) => id === pile.id);
    if (!whole) moves.set(pile.id, move);
    return whole ?? { ...move(pile), cards: pile.cards.map(move) };
  });
  const moved = <Thing extends Point & { pile: string }>(things: Thing[]) =>
    things.flatMap((thing) => moves.get(thing.pile)?.(thing) ?? []);
  // A later pile lies over an earlier one.
  const numbers = new Map(piles.map(({ id }, index) => [id, index]));
  const order = ({ pile }: DrawnCard) => numbers.get(pile) ?? 0;
  const picture = {
    cards: [...moved(game.picture.cards), ...redrawn.cards].sort((one, other) => order(one) - order(other)),
    counts: [...moved(game.picture.counts), ...redrawn.counts],
  };
  return { ...game, picture, view: { ...game.view, width, height, captions, piles } };
}

/** Spread each downward fan by at most `most`, as far as what lies below it allows. */
function opened(game: Snapshot, down: number, most: number): Snapshot {
  const moved = new Map<string, (y: number) => number>();
  const piles = game.view.piles.map((pile) => {
    const span = boxOf(pile).height - CARD_HEIGHT;
    if (!pile.fan[1] || pile.fan[0] || pile.angle || span < GAP) return pile;
    const by = Math.min(most, (floorOf(pile, game.view, down) - GAP - CARD_HEIGHT - pile.y) / span);
    if (by <= 1) return pile;
    const lowered = (y: number) => pile.y + (y - pile.y) * by;
    moved.set(pile.id, lowered);
    return { ...pile, cards: pile.cards.map((card) => ({ ...card, y: lowered(card.y) })) };
  });
  const cards = game.picture.cards.map((card) => ({ ...card, y: moved.get(card.pile)?.(card.y) ?? card.y }));
  return { ...game, view: { ...game.view, piles }, picture: { ...game.picture, cards } };
}

function floorOf(pile: PileView, { piles, captions }: View, down: number): number {
  const labels = captions.map(({ x, y }) => ({ x: x - 1, y: y - 0.15, width: 2 }));
  const below = [...piles.map(boxOf), ...labels].filter(
    ({ x, y, width }) => y > pile.y + 1 && x < pile.x + 1 && x + width > pile.x,
  );
  return Math.min(down, ...below.map(({ y }) => y - CLEARANCE));
}
