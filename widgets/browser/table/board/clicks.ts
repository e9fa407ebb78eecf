/** A click on the table, from a mouse, a finger, a key or a screen reader. */

import { closest } from "../../dom";
import type { Board } from "./board";
import { type Spot, spotAt } from "./geometry";
import { cardAt, movable, pileOf, tapsOn, topIndex } from "./offers";
import { SecondTaps } from "./second-tap";
import { spreadPile } from "./spread";

/** Overlapped cards that show less than this cannot be told apart by a finger. */
const NARROWEST_PIXELS = 8;
/** A click's place is rounded to whole pixels. */
const CENTRE_PIXELS = 1;
/** For so long after one tap has played a card, a tap where it went is taken as the second half of the same move. */
const HABIT_MS = 900;

/** `wasDrag` says whether the click only ends a drag or a long press. */
export function attachClicks(board: Board, wasDrag: () => boolean): void {
  const { shell, hand, surface } = board;
  const taps = new SecondTaps(shell);
  let played: { target: string; at: number } | undefined;

  const aimAt = (pile: string) => (!hand.held && tapsOn(shell.game, pile)[0]?.moves[0]) || "";
  const tap = (event: MouseEvent, spot: Spot) => {
    const [double, before] = [taps.firstOf(event), played];
    played = undefined;
    if (before?.target === spot.pile && event.timeStamp - before.at < HABIT_MS) return;
    if (!taps.allows(event, aimAt(spot.pile))) return;
    if (double && hand.held?.pile === spot.pile && hand.playObvious(hand.held)) return;
    if (!hand.held && isCramped(board, spot)) return spreadPile(board, spot.pile);
    const target = hand.tap(spot);
    if (target) played = { target, at: event.timeStamp };
  };

  surface.addEventListener("click", (event) => {
    if (wasDrag() && !closest(event, ".kb-pile")) return;
    const pressed = activated(board, event);
    shell.wake();
    if (pressed) return shell.whenIdle(() => taps.allows(event, aimAt(pressed)) && hand.press(pressed));
    const spot = spotAt(shell.game, board.pointOf(event));
    if (!spot) return hand.release();
    const meant = cardAt(shell.game, spot)?.id;
    shell.whenIdle(() => {
      // A click that had to wait for the engine counts only if its card is still there.
      if (meant && !hand.held && cardAt(shell.game, spot)?.id !== meant) return;
      tap(event, { pile: spot.pile, index: Math.min(spot.index, topIndex(shell.game, spot.pile)) });
    });
  });
}

/**
 * The pile whose button a key or a screen reader has pressed. A screen reader clicks the button's very centre: by an
 * event sent to the button, or by a real click, which in a fanned pile falls on whichever card lies there.
 */
function activated(board: Board, event: MouseEvent): string | undefined {
  const sentTo = closest(event, ".kb-pile")?.dataset.pile;
  if (!event.detail) return sentTo;
  const [centred] =
    [...board.piles.buttons].find(([, button]) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      return (
        Math.max(Math.abs(x + width / 2 - event.clientX), Math.abs(y + height / 2 - event.clientY)) <= CENTRE_PIXELS
      );
    }) ?? [];
  const pile = centred ? pileOf(board.shell.game.view, centred) : undefined;
  if (!pile || sentTo === pile.id) return centred;
  const fanned = pile.cards.length > 1 && pile.fan.some(Boolean);
  return fanned || spotAt(board.shell.game, board.pointOf(event))?.pile !== pile.id ? centred : undefined;
}

/** A pile's top card can always be hit. */
function isCramped(board: Board, { pile, index: hit }: Spot): boolean {
  const { game } = board.shell;
  const cards = pileOf(game.view, pile)?.cards ?? [];
  if (hit === cards.length - 1 && game.view.piles.some(({ id, fan }) => id === pile && fan.some(Boolean))) return false;
  return movable(game, pile).some((index) => {
    const [card, above] = [cards[index], cards[index + 1]];
    return card && above && Math.hypot(above.x - card.x, above.y - card.y) * board.cardPixels < NARROWEST_PIXELS;
  });
}
