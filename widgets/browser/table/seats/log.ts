/** What the other side did: every turn in words behind the Moves button, and a mark on the cards that it just laid. */

import { element } from "../../dom";
import { t } from "../../messages";
import type { Board } from "../board/board";
import { toolbarButton } from "../controls";
import { openDialog, section } from "../menu/dialog";
import type { Shell } from "../shell";
import type { Snapshot, Turn } from "../types";
import type { Seating } from "./seating";

export function attachLog(shell: Shell, board: Board, seating: Seating): void {
  toolbarButton(shell, "log")?.addEventListener("click", () => shell.whenIdle(() => void openLog(shell, seating)));
  let before = shell.game;
  let laid: { seat: number; keys: string[] } = { seat: -1, keys: [] };

  shell.onChange((game, request) => {
    const mover =
      game.mover ?? before.view.moves.find(({ move }) => request.do === "play" && move === request.move)?.seat;
    if (mover !== undefined) {
      const kept = laid.seat === mover && !seating.racing ? laid.keys : [];
      if (seating.two || game.mover !== undefined) laid = { seat: mover, keys: [...kept, ...arrived(before, game)] };
      else if (!seating.racing) laid = { seat: mover, keys: [] };
    } else if (request.do !== "seats.look") laid = { seat: -1, keys: [] };
    const cards = game.view.scene.bank ? [] : laid.keys.map((key) => board.cards.get(key));
    board.mark("is-just-laid", cards);
    before = game;
  });
}

async function openLog(shell: Shell, seating: Seating): Promise<void> {
  const turns = (await shell.ask({ do: "seats.log" }))?.turns;
  if (!turns) return;
  const shown = ({ seat, told }: Turn) => {
    const who = seating.letter(seat);
    const own = seating.two ? who : t("You ({seat})", { seat: who });
    const name = seating.people.includes(seat) ? own : t("The computer ({seat})", { seat: who });
    return section(name, element("ol", { class: "kb-log" }, ...told.map((line) => element("li", {}, line))));
  };
  const lead = turns.length ? t("The latest turn comes first.") : t("Nobody has moved yet.");
  openDialog(shell.root, t("The moves"), () => [element("p", { class: "kb-aside" }, lead), ...turns.map(shown)]);
}

/** The face-up cards that have come to the top of a pile. */
function arrived(before: Snapshot, after: Snapshot): string[] {
  const lay = new Map(before.picture.cards.map(({ key, pile }) => [key, pile]));
  const keys = after.view.piles.flatMap(({ id, cards }) => {
    const key = cards.at(-1)?.id;
    return key && lay.get(key) !== id ? [key] : [];
  });
  // A new layout is nobody's move.
  return keys.length > 3 ? [] : keys;
}
