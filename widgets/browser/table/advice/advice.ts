/** Hints, which see only the table, and the solver's answers, which say so when they look further. */

import { button, joined } from "../../dom";
import { plural, t } from "../../messages";
import type { Board } from "../board/board";
import { toolbarButton } from "../controls";
import { results } from "../keeping/results";
import { row, section } from "../menu/dialog";
import type { Message } from "../notice";
import type { Shell } from "../shell";
import type { WinnableDeal } from "../types";
import { Tasks } from "./task";

const PAUSE_BETWEEN_MOVES = 450;
/** A reader who is still moving cards is not kept waiting by the look for a standstill. */
const PAUSE_BEFORE_LOOKING = 1500;
const STUCK = t("The patience cannot come out. Cards can still be moved, but no way of moving them leads on.");
const WINNABLE = t("Can this still be won?");
const BACK = t("Go back to where it could be won");
const DEAL = t("Deal one that can be won");
const SEEK = t("Search for one");
const SHOW = t("Show me");
const SEARCHING = t("Searching …");
const NONE_KNOWN = t("No winning deal is on record for this patience.");
const NONE_FOR_READINGS = t("Such deals are listed only for the edition’s own rules.");
const GUESSING = t("It may take a lucky guess.");
const PEEKS = t("The search looks at the hidden cards.");
const PEEKED = t("The search looked at the hidden cards.");
const VERDICTS = {
  won: t("Yes, it can still be won."),
  lost: t("No. Every way of playing from here loses."),
  unknown: t("Not known: the search found no win, but could not try everything."),
};

type Action = NonNullable<Message["actions"]>[number];

class Advice {
  readonly #shell: Shell;
  readonly #board: Board;
  readonly #tasks: Tasks;
  #looking: number | undefined;
  readonly winnable: Action = [WINNABLE, () => this.#askWinnable()];
  readonly back: Action = [BACK, () => this.#goBack()];
  readonly deal: Action = [DEAL, () => this.#dealWinnable()];
  readonly #seek: Action = [SEEK, () => this.#seekWinnable()];

  constructor(shell: Shell, board: Board) {
    this.#shell = shell;
    this.#board = board;
    this.#tasks = new Tasks(shell);
  }

  async hint(): Promise<void> {
    const shell = this.#shell;
    const { link, view } = shell.game;
    if (view.ending) return this.#tell(view.ending, view.status === "lost" ? this.#waysOut() : []);
    const reply = await shell.ask({ do: "advice.hint" });
    if (!reply || shell.game.link !== link) return;
    const { hint } = reply;
    if (!hint) return this.#tell(t("No move in sight helps."), [this.winnable]);
    const move = view.moves.find(({ move }) => move === hint.move);
    const card = shell.game.picture.cards.find(({ pile, index }) => pile === move?.source && index === move.index);
    const pile = move?.target ?? move?.pile;
    this.#board.hand.release();
    this.#board.mark("is-hinted", [
      card && this.#board.cards.get(card.key),
      pile ? this.#board.topOf(pile) : undefined,
    ]);
    const make: Action = [t("Make this move"), () => shell.play(hint.move), hint.move];
    this.#tell(joined([t("Hint: {move}", { move: hint.what }), hint.why]), [make, this.winnable]);
  }

  async #askWinnable(): Promise<void> {
    const hidden = this.#hasHiddenCards();
    const label = joined([SEARCHING, hidden ? PEEKS : null]);
    const answer = await this.#tasks.search("winnable", label, this.#knownLine());
    const { verdict, moves = [] } = answer ?? {};
    if (!verdict) return;
    const show: Action = [SHOW, () => this.#tasks.playOut(moves, PAUSE_BETWEEN_MOVES)];
    const actions = verdict !== "won" ? this.#waysOut() : moves.length ? [show] : [];
    this.#tell(joined([VERDICTS[verdict], hidden ? PEEKED : null]), actions);
  }

  async #goBack(): Promise<void> {
    const now = this.#shell.game.played;
    const label = joined([t("Searching the earlier positions …"), PEEKS]);
    const answer = await this.#tasks.search("back", label, this.#knownLine());
    if (!answer) return;
    if (typeof answer.played !== "number") {
      const never = answer.proved ? t("This deal could never be won.") : t("No win was found, even from the start.");
      return this.#tell(never, [this.deal]);
    }
    const count = now - answer.played;
    if (!count) return this.#tell(t("It can be won from here."), [this.winnable]);
    await this.#shell.send({ do: "rewind", played: answer.played });
    const back = plural(
      "Back {count} move, to where it can be won.",
      "Back {count} moves, to where it can be won.",
      count,
    );
    const next = answer.proved ? t("Your next move lost it.") : t("After your next move no win was found.");
    this.#tell(joined([back, next]), [this.winnable]);
  }

  async #dealWinnable(): Promise<void> {
    const { opening, game } = this.#shell;
    const known = this.#knownWins();
    if (!known.length) return this.#tell(this.#hasOwnRules() ? NONE_KNOWN : NONE_FOR_READINGS, [this.#seek]);
    const tried = new Set(results(opening.slug).map(({ deal }) => deal));
    const others = known.filter(({ deal }) => deal !== game.deal);
    const fresh = others.filter(({ deal }) => !tried.has(deal));
    const best = [fresh.filter(({ fair }) => fair), fresh, others].find((wins) => wins.length) ?? known;
    const win = best[Math.floor(Math.random() * best.length)];
    if (win) await this.#dealOut(win.deal, win.fair);
  }

  async #seekWinnable(): Promise<void> {
    const label = t("Looking for a deal that can be won …");
    const answer = await this.#tasks.search("deal", label);
    if (typeof answer?.deal === "number") await this.#dealOut(answer.deal, false);
    else if (answer) this.#tell(t("None was found this time."), [this.#seek]);
  }

  async #dealOut(deal: number, fair: boolean): Promise<void> {
    if (!(await this.#shell.start({ deal }))?.game) return;
    const dealt = t("Deal no. {deal} can be won.", { deal });
    this.#tell(joined([dealt, !fair && this.#hasHiddenCards() ? GUESSING : null]), [[SHOW, () => this.#showWin()]]);
  }

  async #showWin(): Promise<void> {
    const answer = await this.#tasks.search("winnable", SEARCHING, this.#knownLine());
    if (answer?.verdict === "won") await this.#tasks.playOut(answer.moves ?? [], PAUSE_BETWEEN_MOVES);
    else if (answer?.verdict) this.#tell(VERDICTS[answer.verdict], this.#waysOut());
  }

  #hasOwnRules(): boolean {
    return `${this.#shell.game.variants}` === `${this.#shell.opening.game.variants}`;
  }

  /** Wins are stored for the edition's own readings alone. */
  #knownWins(): WinnableDeal[] {
    return this.#hasOwnRules() ? this.#shell.opening.winnable : [];
  }

  #knownLine(): string | undefined {
    return this.#knownWins().find(({ deal }) => deal === this.#shell.game.deal)?.line;
  }

  #waysOut(): Action[] {
    return this.#shell.game.played ? [this.back, this.deal] : [this.deal];
  }

  #hasHiddenCards(): boolean {
    return this.#shell.game.view.piles.some(({ cards }) => cards.some(({ card }) => !card));
  }

  #tell(text: string, actions: Action[]): void {
    this.#shell.notice.show({ text, tone: "advice", actions });
  }

  /** A lost game says what can be done about it: at once, or when a longer look has found it at a standstill. */
  watchForLoss(inExample: boolean): void {
    const { status, last, ending } = this.#shell.game.view;
    clearTimeout(this.#looking);
    if (inExample) return;
    if (status === "lost") this.#tell(joined([last, ending]), this.#waysOut());
    if (status === "playing") this.#looking = window.setTimeout(() => this.#lookForStandstill(), PAUSE_BEFORE_LOOKING);
  }

  async #lookForStandstill(): Promise<void> {
    if ("busy" in this.#shell.root.dataset) return;
    const answer = await this.#tasks.searchQuietly("standstill");
    if (answer?.stuck) this.#tell(STUCK, this.#waysOut());
  }
}

export function attach(shell: Shell, board: Board): void {
  const advice = new Advice(shell, board);
  toolbarButton(shell, "hint")?.addEventListener("click", () => shell.whenIdle(() => void advice.hint()));
  shell.onChange((_, request) => {
    board.mark("is-hinted", []);
    advice.watchForLoss(request.why === "example");
  });
  shell.menuSections.push((close) => {
    const choose = ([label, act]: Action) =>
      button(label, () => {
        close();
        shell.whenIdle(act);
      });
    const questions = [advice.winnable, advice.back, advice.deal].map(choose);
    return section(t("Ask the solver"), row(...questions));
  });
}
