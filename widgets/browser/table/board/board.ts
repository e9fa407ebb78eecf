/** The live table. It replaces the printed figure, and puts the position into `shell.game` as it is drawn. */

import { element, part } from "../../dom";
import { t } from "../../messages";
import { toolbarButton } from "../controls";
import { borrowedBy } from "../message-place";
import type { Shell } from "../shell";
import { begins, type DrawnCard, type Point, type Request, type Snapshot } from "../types";
import { Cards } from "./cards";
import { Fitter } from "./fitting";
import { Hand } from "./hand";
import { attachKeyboard } from "./keyboard";
import { lastCarried, movable, pileOf, tapsOn } from "./offers";
import { Piles } from "./piles";
import { attachPointer } from "./pointer";
import { attachUnasked } from "./unasked";

/** Zoomed cards are half as large again, and at least this wide. */
const ZOOMED_PIXELS = 56;
const NAME = t("The table");
const KEYS = t("Arrow keys go from pile to pile. Enter takes a card, and lays it.");

export class Board {
  readonly shell: Shell;
  readonly surface: HTMLElement;
  readonly cards = new Cards();
  readonly piles = new Piles();
  readonly hand: Hand;
  readonly #stage: HTMLElement;
  readonly #fitter = new Fitter();
  #given: Snapshot;
  #heldCard: string | undefined;
  #marked = new Map<string, Set<HTMLElement | undefined>>();

  constructor(shell: Shell) {
    this.shell = shell;
    this.surface = part(shell.root, ".kb-board");
    this.#stage = part(shell.root, ".kb-stage");
    this.#given = shell.game;
    this.hand = new Hand(shell, () => this.#showHand());
    const live = element("div", { class: "kb-live" }, this.piles.layer, this.cards.layer, this.piles.counts);
    this.surface.replaceChildren(live);
    this.surface.setAttribute("role", "application");
    this.#draw(shell.game, { do: "start", slug: shell.opening.slug });
    shell.onChange((game, request) => this.#draw(game, request));
    attachPointer(this);
    attachKeyboard(this);
    attachUnasked(shell);
    this.#attachZoom();
    new ResizeObserver(() => this.refit()).observe(this.#stage, { box: "border-box" });
  }

  get cardPixels(): number {
    return this.surface.clientWidth / this.shell.game.view.width;
  }

  pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width } = this.surface.getBoundingClientRect();
    const unit = width / this.shell.game.view.width;
    return { x: (clientX - left) / unit, y: (clientY - top) / unit };
  }

  /** The held card, and those that go with it. */
  carried(): DrawnCard[] {
    const { held } = this.hand;
    const { picture } = this.shell.game;
    if (!held) return [];
    const last = lastCarried(this.shell.game, held);
    return picture.cards.filter(({ pile, index }) => pile === held.pile && index >= held.index && index <= last);
  }

  /** A pile's top card, or its outline if it is empty. */
  topOf(id: string): HTMLElement | undefined {
    const top = this.shell.game.picture.cards.findLast(({ pile }) => pile === id);
    return top ? this.cards.get(top.key) : this.piles.places.get(id);
  }

  /** Give a class to these elements and take it from all others. */
  mark(name: string, elements: (HTMLElement | undefined)[]): void {
    const marked = new Set(elements);
    for (const old of this.#marked.get(name) ?? []) if (!marked.has(old)) old?.classList.remove(name);
    for (const made of marked) made?.classList.toggle(name, true);
    this.#marked.set(name, marked);
  }

  #fit(): Snapshot {
    const { width, height } = this.#stage.getBoundingClientRect();
    // A hidden table is left as it is drawn, and fitted when it comes into view.
    if (!width || !this.#given.view.piles.length) return this.shell.game;
    const borrowed = borrowedBy(part(this.shell.root, ".kb-notice"));
    const { game, unit, lead, down } = this.#fitter.fit(this.#given, { width, height, borrowed });
    const zoomed = this.#stage.classList.contains("is-zoomed");
    const sizes = {
      across: game.view.width,
      down,
      unit: `${zoomed ? Math.max(ZOOMED_PIXELS, unit * 1.5) : unit}px`,
      lead: `${zoomed ? 0 : lead}px`,
    };
    for (const [name, size] of Object.entries(sizes)) this.surface.style.setProperty(`--kb-${name}`, `${size}`);
    this.shell.game = game;
    return game;
  }

  refit(): void {
    const places = ({ picture }: Snapshot) => picture.cards.map(({ x, y }) => `${x} ${y.toFixed(2)}`).join();
    const before = places(this.shell.game);
    const game = this.#fit();
    this.piles.draw(game);
    if (places(game) !== before) this.cards.draw(game.picture.cards, "none");
    this.#showHand();
  }

  #draw(given: Snapshot, request: Request): void {
    this.#given = given;
    if (begins(request)) this.#fitter.forget();
    const game = this.#fit();
    const { view, picture } = game;
    this.piles.draw(game);
    const several = ["finish", "deal-on", "proceed"].includes(request.do);
    this.cards.draw(picture.cards, begins(request) ? "none" : several ? "one-by-one" : "together");

    const free = new Map(view.piles.map(({ id, cards }) => [id, [cards.length - 1, ...movable(game, id)]]));
    const draggable = picture.cards.filter(({ pile, index }) => free.get(pile)?.includes(index));
    this.mark(
      "is-free",
      draggable.map(({ key }) => this.cards.get(key)),
    );
    const commanded = view.piles.filter(
      ({ id, role, cards }) => tapsOn(game, id).length && (role !== "stock" || !cards.length),
    );
    this.mark(
      "is-commanded",
      commanded.map(({ id }) => this.topOf(id)),
    );
    // A move by someone else need not take the card out of the player's hand.
    const { held } = this.hand;
    const kept = held && request.do.includes(".") && this.#heldCard === pileOf(view, held.pile)?.cards[held.index]?.id;
    if (kept) this.#showHand();
    else this.hand.release();
  }

  #showHand(): void {
    const { view } = this.shell.game;
    const { held, offers } = this.hand;
    const targets = new Set(offers.map(({ target }) => target));
    this.#heldCard = held && pileOf(view, held.pile)?.cards[held.index]?.id;
    this.mark(
      "is-held",
      this.carried().map(({ key }) => this.cards.get(key)),
    );
    this.mark(
      "is-lit",
      [...targets].map((id) => this.topOf(id)),
    );
    this.piles.describe(view, targets, held?.pile);
    this.surface.setAttribute("aria-label", `${NAME}. ${KEYS}`);
  }

  #attachZoom(): void {
    const zoom = toolbarButton(this.shell, "zoom");
    zoom?.addEventListener("click", () => {
      zoom.setAttribute("aria-pressed", `${this.#stage.classList.toggle("is-zoomed")}`);
      this.refit();
    });
  }
}
