/** The ways to make a move: spots on the stage, a dial with its slider, and three places for buttons. */

import { button, element, joined } from "../dom";
import { t } from "../messages";
import type { Point, View } from "../table/types";
import { type Setting, turnDial } from "./dial";
import { handle } from "./handling";
import type { Dial, Extra, Picture, Spot } from "./scene";
import type { Stage } from "./stage";

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const CHOOSE = t("Choose on the table.");

export interface Offer {
  picture: Picture;
  view: View;
  dial?: Dial;
  preview(option: number | undefined, dragged?: Point): void;
}

/** The way on is always in the middle, a way off it on the left, and anything else on the right. */
export interface Places {
  left?: HTMLElement;
  middle?: HTMLElement;
  right?: HTMLElement;
}

export class Cues {
  readonly row = element("div", { class: "kt-cues" });
  readonly #spots = element("div", { class: "kt-spots" });
  readonly #stage: Stage;
  readonly #play: (move: string) => void;
  #dragging = new AbortController();
  #spotInUse = 0;
  #pressed = "";

  constructor(stage: Stage, play: (move: string) => void) {
    this.#stage = stage;
    this.#play = (move) => {
      this.#pressed = "";
      play(move);
    };
    stage.root.append(this.#spots);
    this.#spots.addEventListener("focusin", ({ target }) => {
      const spots = this.#allSpots();
      this.#spotInUse = spots.indexOf(target as HTMLElement);
      for (const spot of spots) spot.tabIndex = spot === target ? 0 : -1;
    });
    this.#spots.addEventListener("keydown", (event) => {
      if (!ARROWS[event.key]) return;
      event.preventDefault();
      const spots = this.#allSpots();
      spots.at((this.#spotInUse + (ARROWS[event.key] ?? 0)) % spots.length)?.focus();
    });
  }

  /** Only these buttons, if any, under a line of words or a slider. */
  only(places: Places = {}, above?: HTMLElement | string): void {
    this.#dragging.abort();
    this.#dragging = new AbortController();
    delete this.#stage.root.dataset.dial;
    this.#spots.replaceChildren();
    this.row.replaceChildren();
    if (above) this.row.append(typeof above === "string" ? element("p", { class: "kt-hint" }, above) : above);
    for (const place of ["left", "middle", "right"] as const) {
      const made = places[place];
      if (made) this.row.appendChild(made).dataset.place = place;
    }
  }

  /** A button for something that is no move. */
  extra({ name, label, act }: Extra): HTMLElement {
    const press = () => {
      this.#pressed = name;
      act();
    };
    return button(label, press, { "data-action": name });
  }

  offer({ picture, view, dial, preview }: Offer): void {
    const { moves, scene } = view;
    const { options = {}, spoilers = [] } = scene;
    const spots = (picture.spots ?? []).filter(({ move, toggle }) => toggle || moves.some((m) => m.move === move));
    const settings = moves.flatMap(({ move, label = move }): Setting[] => {
      const value = options[move];
      if (!dial || value === undefined || move.endsWith("-none")) return [];
      return [{ value, label, move, spoils: spoilers.includes(move), act: () => this.#play(move) }];
    });
    const standing = spots.filter(({ shortcut }) => !shortcut);
    const plain = moves.filter(
      ({ move }) => picture.buttons?.includes(move) ?? ![...settings, ...standing].some((s) => s.move === move),
    );
    const turned = dial && turnDial(dial, dial.settings ?? settings, scene, preview);
    const places: Places = { middle: turned?.confirm };
    const put = (made: HTMLElement, ...order: (keyof Places)[]) => {
      const free = order.find((place) => !places[place]);
      if (free) places[free] = made;
    };
    for (const { move, label } of plain) {
      const made = button(label ?? move, () => this.#play(move), { "data-move": move });
      const spoils = made.toggleAttribute("data-spoils", spoilers.includes(move));
      const only = Object.keys(options).join() === move;
      if (move.endsWith("-none") || (spoils && !only)) put(made, "left", "right");
      else put(made, "middle", "left", "right");
    }
    for (const extra of picture.extras ?? []) put(this.extra(extra), "right", "left");
    this.only(places, turned?.slider ?? picture.hint ?? (standing.length && !places.middle ? CHOOSE : undefined));

    const act = ({ move, toggle }: Spot) => (move ? this.#play(move) : toggle?.act());
    for (const spot of spots) {
      const label = joined([moves.find(({ move }) => move === spot.move)?.label, spot.about], ": ");
      this.#spots.appendChild(drawSpot(spot, label)).addEventListener("click", () => act(spot));
    }
    const entry = this.#allSpots()[Math.min(this.#spotInUse, standing.length - 1)];
    if (entry) entry.tabIndex = 0;
    const { signal } = this.#dragging;
    if (turned) turned.follow(this.#stage, signal);
    else handle(this.#stage, spots, picture.inHand, act, signal);
  }

  focus(): void {
    const wanted = [`[data-action="${this.#pressed}"]`, "input"].map((one) => this.row.querySelector<HTMLElement>(one));
    const first =
      wanted.find(Boolean) ??
      this.#spots.querySelector<HTMLElement>('[tabindex="0"]') ??
      this.row.querySelector<HTMLElement>('[data-place="middle"]');
    first?.focus({ preventScroll: true });
  }

  #allSpots(): HTMLElement[] {
    return [...this.#spots.querySelectorAll("button")];
  }
}

/** A shortcut is for the finger alone, since its move has a button too. */
function drawSpot({ x, y, w, h, move, toggle, shortcut }: Spot, label: string): HTMLElement {
  const made: HTMLElement = shortcut
    ? element("span", { "data-shortcut": move ?? "" })
    : element("button", { type: "button", tabindex: "-1", "aria-label": label });
  made.style.cssText = `left:${x - w / 2}cqw;top:${y - h / 2}cqw;width:${w}cqw;height:${h}cqw`;
  if (move && !shortcut) made.dataset.move = move;
  if (toggle) made.setAttribute("aria-pressed", `${toggle.on}`);
  return made;
}
