/** The keys. All but undo and redo work only while the focus is on a pile. The menu lists them. */

import { t } from "../../messages";
import { toolbarButton } from "../controls";
import { isForTable, letterOf } from "../keys";
import type { PileView } from "../types";
import type { Board } from "./board";
import { movable, tapsOn } from "./offers";
import { spreadPile } from "./spread";

export function attachKeyboard(board: Board): void {
  const { shell, hand, piles } = board;
  const focused = (event: Event) => (event.target as HTMLElement).closest<HTMLElement>(".kb-pile")?.dataset.pile;

  piles.layer.addEventListener("focusin", (event) => piles.makeCurrent(focused(event) ?? ""));
  document.addEventListener("keydown", (event) => {
    const letter = (event.ctrlKey || event.metaKey) && !event.altKey && letterOf(event);
    // A trick has no Undo.
    if ((letter !== "z" && letter !== "y") || !isForTable(event, shell.root) || !toolbarButton(shell, "undo")) return;
    event.preventDefault();
    const way = letter === "y" || event.shiftKey ? "redo" : "undo";
    shell.whenIdle(() => toolbarButton(shell, way)?.click());
  });
  piles.layer.addEventListener("keydown", (event) => {
    // A key that is held down must not go on to whatever comes next.
    if (event.repeat && event.key === "Enter") return event.preventDefault();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = letterOf(event) ?? event.key;
    const act = KEYS[key];
    if (!act || (key === "Escape" && !hand.held)) return;
    event.preventDefault();
    event.stopPropagation();
    shell.wake();
    shell.whenIdle(() => {
      const id = (document.activeElement as HTMLElement | null)?.dataset.pile;
      const pile = shell.game.view.piles.find((candidate) => candidate.id === id);
      if (pile) act(board, pile);
    });
  });
}

const KEYS: Record<string, (board: Board, pile: PileView) => unknown> = {
  ArrowRight: (board, pile) => step(board, pile, 1, destinations(board)),
  ArrowLeft: (board, pile) => step(board, pile, -1, destinations(board)),
  ArrowDown: (board, pile) => climb(board, pile, 1),
  ArrowUp: (board, pile) => climb(board, pile, -1),
  Home: (board) => focus(board, board.shell.game.view.piles[0]),
  End: (board) => focus(board, board.shell.game.view.piles.at(-1)),
  Escape: ({ hand, shell }) => {
    hand.release();
    shell.notice.say(t("The card is put back."));
  },
  n: (board, pile) => {
    const { game } = board.shell;
    step(board, pile, 1, ({ id }) => movable(game, id).length + tapsOn(game, id).length > 0);
  },
  f: ({ hand, shell }, { id, cards }) => {
    if (hand.playObvious(hand.held ?? { pile: id, index: cards.length - 1 })) return;
    shell.notice.say(t("That card has no obvious move."));
  },
  d: ({ shell }) => {
    const dealing = shell.game.view.moves.find(({ move }) => move === "deal" || move.startsWith("deal-"));
    return dealing ? shell.play(dealing.move) : shell.send({ do: "explain" });
  },
  s: (board, { id }) => spreadPile(board, id),
  u: ({ shell }) => shell.send({ do: "undo" }),
  r: ({ shell }) => shell.send({ do: "redo" }),
};

/** With a card in hand that has somewhere to go, only those piles and its own. */
function destinations({ hand }: Board): (pile: PileView) => boolean {
  const { held, offers } = hand;
  return ({ id }) => !offers.length || id === held?.pile || offers.some(({ target }) => target === id);
}

/** Left and right go round all the piles in the game's own order, so that none is out of reach in any layout. */
function step(board: Board, from: PileView, direction: 1 | -1, wanted: (pile: PileView) => boolean): void {
  const { piles } = board.shell.game.view;
  const at = piles.indexOf(from);
  const others = [...piles.slice(at + 1), ...piles.slice(0, at)];
  focus(board, direction > 0 ? others.find(wanted) : others.findLast(wanted));
}

function climb(board: Board, from: PileView, direction: 1 | -1): void {
  const cost = (pile: PileView) => Math.abs(pile.y - from.y) + 2 * Math.abs(pile.x - from.x);
  const beyond = board.shell.game.view.piles.filter((pile) => (pile.y - from.y) * direction > 0.3);
  focus(board, beyond.sort((one, other) => cost(one) - cost(other))[0]);
}

function focus(board: Board, pile: PileView | undefined): void {
  if (pile) board.piles.buttons.get(pile.id)?.focus();
}
