/** In a race each person has two buttons that stay put, and two keys. Two fingers can be on them at once. */

import { element, part } from "../../dom";
import { t } from "../../messages";
import { isForTable, letterOf } from "../keys";
import type { Shell } from "../shell";
import type { MoveView, Snapshot } from "../types";
import type { Computer } from "./computer";
import type { Seating } from "./seating";
import { rewrite } from "./turn";

/** For each seat, the keys that turn and that lay. */
const KEYS = [
  ["z", "x"],
  ["k", "l"],
] as const;
const TURN = t("Turn");
const LAY = t("Lay the card");

export function attachPads(shell: Shell, seating: Seating, computer: Computer): void {
  const turn = (seat: number) => {
    const move = turning(shell.game, seat);
    if (move) void shell.play(move.move);
  };
  const lay = (seat: number) => {
    const move = laying(shell.game, seat);
    if (move) void shell.play(move.move);
    else shell.notice.say(t("That card has no place now."));
  };
  const pads = KEYS.map(([turnKey, layKey], seat) => {
    const [turner, layer] = [pad("turn", turnKey, () => turn(seat)), pad("lay", layKey, () => lay(seat))];
    rewrite(layer.label, LAY);
    const name = element("b", {}, shell.game.view.seats[seat] ?? "");
    const row = element("div", { class: "kb-pad", "data-seat": `${seat}` }, name, turner.made, layer.made);
    return { row, turner, layer };
  });
  const all = element("div", { class: "kb-pads" }, ...pads.map(({ row }) => row));
  part(shell.root, ".kb-commands").before(all);

  function pad(action: string, key: string, act: () => void) {
    const label = element("span");
    const attributes = { type: "button", "data-pad": action, "aria-keyshortcuts": key };
    const made = element("button", attributes, label, element("kbd", { "aria-hidden": "true" }, key.toUpperCase()));
    const press = () => shell.whenIdle(act);
    // A second finger makes no click.
    made.addEventListener("pointerdown", (event) => event.button || press());
    made.addEventListener("click", (event) => event.detail || press());
    document.addEventListener("keydown", (event) => {
      const plain = !(event.repeat || event.ctrlKey || event.metaKey || event.altKey);
      if (letterOf(event) !== key || !plain || !made.offsetParent || !isForTable(event, shell.root)) return;
      // The list of paces may have the focus, and would take the key for the first letter of one.
      event.preventDefault();
      press();
    });
    return { made, label };
  }

  const show = () => {
    all.hidden = !seating.racing;
    shell.root.toggleAttribute("data-racing", seating.racing);
    for (const [seat, { row, turner, layer }] of pads.entries()) {
      const move = turning(shell.game, seat);
      row.hidden = !seating.people.includes(seat);
      rewrite(turner.label, move?.move.startsWith("redeal") ? t("Turn over") : TURN);
      turner.made.setAttribute("aria-disabled", `${!move}`);
      // Whether the card fits is for the player to see.
      layer.made.setAttribute("aria-disabled", `${!shell.game.view.turn.includes(seat)}`);
    }
  };
  computer.onPause(show);
  show();
}

function turning({ view }: Snapshot, seat: number): MoveView | undefined {
  return view.moves.find((move) => move.seat === seat && move.word === "deal");
}

/** The top card of the seat's pile goes to the middle if it can, and otherwise to the first place that takes it. */
function laying({ view }: Snapshot, seat: number): MoveView | undefined {
  const role = (id?: string) => view.piles.find((pile) => pile.id === id)?.role;
  const moves = view.moves.filter((move) => move.seat === seat && role(move.source) === "waste");
  return moves.find(({ target }) => role(target) === "foundation") ?? moves[0];
}
