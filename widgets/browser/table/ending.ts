/** The end of a game: a moment for a win, and a way on from a loss. A lost patience has its ways out from the solver. */

import { joined } from "../dom";
import { plural, t } from "../messages";
import type { Board } from "./board/board";
import { ownWins, resultOf } from "./keeping/results";
import type { Shell } from "./shell";
import { begins, type Snapshot } from "./types";

const HELPED = t("It was won with help from “Show me”, so it is not counted as your own.");
const TRY_AGAIN = t("Undo to try another way, or play again.");
/** The cards leap one after another, from left to right. In milliseconds. */
const [WAVE, LEAP] = [900, 650];

export function attachEnding(shell: Shell, board: Board): void {
  const { kind } = shell.opening;
  if (kind === "trick") return;
  shell.onChange((game, request) => {
    const { ending, last, status, winners } = game.view;
    if (!ending || request.why === "example") return;
    const alone = (shell.connection.people?.length ?? 1) === 1;
    const helped = resultOf(game)?.helped;
    if (kind === "seats") {
      // The prompt is not shown at the end, but at the bank it holds the last round's reasons.
      const lead = game.view.scene.bank ? game.view.prompt : last;
      shell.notice.say(joined([lead, ending, alone && status === "lost" ? TRY_AGAIN : null]));
    } else if (status === "won") {
      shell.notice.show({ heading: ending, text: helped ? HELPED : tally(game) });
    }
    const won = status === "won" || (!alone && winners.includes(1));
    if (won && !helped && !begins(request)) celebrate(game, board);
  });
}

function tally(game: Snapshot): string {
  const moves = plural("It took one move.", "It took {count} moves.", game.played);
  const wins = resultOf(game)?.status === "won" ? ownWins(game.view.slug) : 0;
  const count =
    wins > 1 ? t("You have now won {wins} deals of this game.", { wins }) : t("That is your first win at this game.");
  return joined([moves, wins ? count : null]);
}

function celebrate({ picture, view }: Snapshot, board: Board): void {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const { key, x, buried } of picture.cards) {
    const timing = { delay: 400 + (WAVE * x) / view.width, duration: LEAP, iterations: 2, easing: "ease-in-out" };
    if (!buried) board.cards.get(key)?.animate({ translate: ["0 0", "0 -22%", "0 0"] }, timing);
  }
}
