/** The line that says whose turn it is, with the one button that the moment needs. */

import { button, element, part } from "../../dom";
import { t } from "../../messages";
import type { Shell } from "../shell";
import type { Computer } from "./computer";
import type { Seating } from "./seating";

interface Moment {
  state: "yours" | "theirs" | "paused" | "handover" | "over";
  text: string;
  action?: [label: string, act: () => unknown];
}

export function attachTurn(shell: Shell, seating: Seating, computer: Computer): void {
  let act: (() => unknown) | undefined;
  const text = element("p", { role: "status" });
  // The button is kept, so that a move by the computer between press and release does not swallow a click.
  const control = button("", () => act?.(), { "data-action": "turn" });
  const strip = element("div", { class: "kb-turn" }, text, control);
  part(shell.root, ".kb-notice").before(strip);

  const show = () => {
    const { state, text: said, action } = momentOf(shell, seating, computer);
    strip.dataset.state = state;
    act = action?.[1];
    control.hidden = !action;
    rewrite(text, said);
    rewrite(control, action?.[0] ?? "");
  };
  computer.onPause(show);
  show();
}

export function rewrite(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

function momentOf(shell: Shell, seating: Seating, computer: Computer): Moment {
  const { view, played } = shell.game;
  const [seat = 0] = view.turn;
  const who = seating.letter(seat);
  const go = () => computer.go();
  if (view.ending) return { state: "over", text: verdict(shell, seating) };
  if (view.moves.length === 1 && view.moves[0]?.move === "redeal" && !view.moves[0].pile) {
    return { state: "yours", text: t("Go on when you are ready") };
  }
  if (seating.racing && !seating.two) return raceMoment(shell, seating, computer);
  if (computer.hasMove) {
    const text = t("The computer’s turn ({seat})", { seat: who });
    if (!computer.paused) return { state: "theirs", text };
    return { state: "paused", text, action: [played ? t("Go on") : t("Begin"), go] };
  }
  if (!view.turn.every((awaited) => view.moves.some((move) => move.seat === awaited))) {
    const look = () => shell.send({ do: "seats.look", seat });
    if (view.seat >= 0) return { state: "paused", text: t("A and B"), action: [t("Begin"), look] };
    return {
      state: "handover",
      text: t("Only {seat} may look now", { seat: who }),
      action: [t("Show {seat}’s cards", { seat: who }), look],
    };
  }
  if (view.turn.length > 1) return { state: "yours", text: t("A and B play at once") };
  const text = seating.two ? t("{seat}’s turn", { seat: who }) : t("Your turn ({seat})", { seat: who });
  return { state: "yours", text };
}

function raceMoment(shell: Shell, seating: Seating, computer: Computer): Moment {
  const { view, played } = shell.game;
  const go = () => computer.go();
  if (computer.paused && (seating.timed || !view.moves.length)) {
    return played && !computer.atNewDeal
      ? {
          state: "paused",
          text: t("The race is paused"),
          action: [t("Go on"), go],
        }
      : {
          state: "paused",
          text: t("You are A, nearest"),
          action: [t("Start the race"), go],
        };
  }
  const pause: Moment["action"] = [t("Pause"), () => computer.pause()];
  if (!view.moves.length) {
    return {
      state: "theirs",
      text: t("You have no move; B plays"),
      action: pause,
    };
  }
  if (seating.timed) return { state: "yours", text: t("Race! You are A"), action: pause };
  const wait: Moment["action"] = [t("Let B move"), go];
  return {
    state: "yours",
    text: t("Move for move; you are A"),
    action: computer.hasMove ? wait : undefined,
  };
}

function verdict(shell: Shell, seating: Seating): string {
  const { status } = shell.game.view;
  if (seating.two) return t("The game is over");
  if (status === "drawn") return t("A draw");
  return status === "won" ? t("You have won") : t("You have lost");
}
