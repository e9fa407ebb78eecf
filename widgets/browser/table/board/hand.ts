/** The card that the player has taken, and what a choice of card or pile means. Pointer and keyboard both come here. */

import { joined } from "../../dom";
import { t } from "../../messages";
import { cardName } from "../art";
import { isOn } from "../keeping/settings";
import type { Message } from "../notice";
import type { Shell } from "../shell";
import type { Drag, Snapshot, Tap } from "../types";
import type { Spot } from "./geometry";
import { cardAt, dragsFrom, movable, pileOf, tapAt, tapsOn, topIndex } from "./offers";

const NOT_YET = t("There are still cards that can be moved.");

export class Hand {
  held: Spot | undefined;
  readonly #shell: Shell;
  readonly #changed: () => void;

  constructor(shell: Shell, changed: () => void) {
    this.#shell = shell;
    this.#changed = changed;
  }

  get #game(): Snapshot {
    return this.#shell.game;
  }

  get offers(): Drag[] {
    return this.held ? dragsFrom(this.#game, this.held) : [];
  }

  take({ pile, index }: Spot): void {
    this.held = { pile, index };
    this.#changed();
  }

  release(): void {
    this.held = undefined;
    this.#changed();
  }

  /** A click or a tap. Returns the pile to which it has played a card at once, if it has. */
  tap(spot: Spot): string | undefined {
    const tap = tapAt(this.#game, spot);
    const free = !this.held || (this.held.pile !== spot.pile && !this.offers.length);
    if (!(tap?.acts === "at-once" && free && isOn("oneTap"))) return void this.#choose(spot);
    void this.#make([tap]);
    return tap.target ?? undefined;
  }

  /** Enter on a pile, which never plays a card at once. Pressed again, it takes the next movable card down. */
  press(pile: string): void {
    const { held } = this;
    const [first = topIndex(this.#game, pile), ...deeper] = movable(this.#game, pile);
    const next = held?.pile === pile ? deeper.find((index) => index < held.index) : undefined;
    if (next !== undefined && !this.#dragsTo(pile).length) this.pickUp({ pile, index: next });
    else this.#choose(held?.pile === pile ? held : { pile, index: first });
  }

  /** A double click. Returns whether there was an obvious move. */
  playObvious(spot: Spot): boolean {
    const tap = tapAt(this.#game, spot);
    if (tap) void this.#make([tap]);
    return Boolean(tap);
  }

  /** Resolves when the move or its refusal has been shown. `chosen` is taken instead if the card had no move at all. */
  async layOn(target: string, chosen?: Spot): Promise<unknown> {
    const { held, offers } = this;
    const [game, drags] = [this.#game, this.#dragsTo(target)];
    if (!held) return undefined;
    if (drags.length) return this.#make(drags);
    this.release();
    // The stock deals when it is clicked, whatever is in hand.
    const commands = chosen && pileOf(game.view, target)?.role === "stock" ? tapsOn(game, target) : [];
    if (commands.length) return this.#command(commands);
    if (chosen && !offers.length && dragsFrom(game, chosen).length) this.take(chosen);
    const depth = topIndex(game, held.pile) + 1 - held.index;
    return this.#shell.send({ do: "explain", source: held.pile, depth, target });
  }

  /** Take a card, and say where it may go. */
  pickUp(spot: Spot): void {
    this.take(spot);
    const { view } = this.#game;
    const card = cardName(cardAt(this.#game, spot)?.card, view.scene.pack);
    const names = [...new Set(this.offers.map(({ target }) => target))].map((id) => pileOf(view, id)?.name);
    const places = joined(names.length > 4 ? [...names.slice(0, 3), t("and more")] : names, ", ");
    const said = names.length ? t("{card}: choose a lit place.", { card }) : t("{card}: no move now.", { card });
    const heard = names.length ? t("It can go to {places}.", { places }) : null;
    const actions = this.#actions(tapsOn(this.#game, spot.pile));
    this.#shell.notice.show({ text: said.charAt(0).toUpperCase() + said.slice(1), heard, actions });
  }

  #choose(spot: Spot): void {
    const { held } = this;
    if (!held) this.#begin(spot);
    else if (held.pile !== spot.pile) void this.layOn(spot.pile, spot);
    else if (this.#dragsTo(spot.pile).length) void this.#make(this.#dragsTo(spot.pile));
    else if (this.#nearestMovable(spot).index !== held.index) this.#begin(spot);
    else this.#putBack(spot.pile);
  }

  #begin(spot: Spot): void {
    const game = this.#game;
    const commands = tapsOn(game, spot.pile);
    const nearest = this.#nearestMovable(spot);
    const drags = dragsFrom(game, nearest);
    // A card whose drags only give the pile's own command need not be taken up first.
    const own = drags.some(({ moves }) => !commands.some((tap) => tap.moves[0] === moves[0]));
    if (game.view.ending) this.#shell.notice.say(game.view.ending);
    else if (commands.length && !own) void this.#command(commands);
    else if (pileOf(game.view, spot.pile)?.role === "stock" && !own) {
      void this.#shell.send({ do: "explain", source: spot.pile });
    } else if (spot.index >= 0) this.pickUp(nearest);
  }

  #putBack(pile: string): void {
    const commands = tapsOn(this.#game, pile);
    this.release();
    if (commands.length && pileOf(this.#game.view, pile)?.role === "stock") void this.#command(commands);
    else this.#shell.notice.clear();
  }

  /** A finger that lands on a covered card means the nearest card above it that can move, or else the top card. */
  #nearestMovable({ pile, index }: Spot): Spot {
    return { pile, index: movable(this.#game, pile).findLast((free) => free >= index) ?? topIndex(this.#game, pile) };
  }

  #dragsTo(target: string): Drag[] {
    return this.offers.filter((offer) => offer.target === target);
  }

  #command(taps: Tap[]): Promise<unknown> | undefined {
    if (taps.every(({ acts }) => acts !== "asks")) return this.#make(taps);
    this.#shell.notice.show({ text: NOT_YET, actions: this.#actions(taps) });
    return undefined;
  }

  /** Where one gesture fits several moves, the player is asked. */
  #make(meanings: (Drag | Tap)[]): Promise<unknown> | undefined {
    const [only] = meanings;
    this.release();
    if (only && meanings.length === 1) return this.#send(only);
    this.#shell.notice.ask(this.#actions(meanings));
    return undefined;
  }

  #send({ moves: [move = "", ...rest] }: Drag | Tap): Promise<unknown> {
    return this.#shell.send({ do: "play", move, rest });
  }

  #actions(meanings: (Drag | Tap)[]): Message["actions"] {
    return meanings.map((meaning) => {
      const move = this.#game.view.moves.find(({ move }) => move === meaning.moves[0]);
      const plain = move?.gesture === "pair" ? t("Pair the two") : t("Lay it there");
      return [move?.label ?? plain, () => this.#send(meaning), meaning.moves[0]];
    });
  }
}
