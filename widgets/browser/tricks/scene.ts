/** How a trick is staged: a function from what one seat sees to a picture. The stage is 100 wide and 94 high. */

import { t } from "../messages";
import type { Point, Scene, View } from "../table/types";
import type { Setting } from "./dial";

export const WIDTH = 100;
export const HEIGHT = 94;
export const CENTRE: Point = { x: WIDTH / 2, y: HEIGHT / 2 };
/** A card's height, in widths. */
export const TALL = 1.4;

export type Mode = "watch" | "perform" | "see";

/** `x` and `y` are the centre, `angle` turns it on the table, and `tilt` about its long axis. */
export interface Pose extends Point {
  w: number;
  angle?: number;
  tilt?: number;
}

/** A card or a hand. It is moved from wherever its key last was, and turns over when its `face` changes. */
export interface Actor extends Pose {
  key: string;
  face?: string;
  art?: SVGElement;
  mark?: "lit" | "second" | "dim" | "glory" | "prop" | "ghost";
  badge?: string;
  /** Poses to pass through. For a newcomer the first is where it comes from. */
  path?: Partial<Pose>[];
  delay?: number;
  duration?: number;
  /** It arrives face down, and is kept so for a moment. */
  suspense?: boolean;
  /** Or else, how long after its delay it turns. */
  turnsAt?: number;
}

/** A part of the stage that is a button: for a move, or else for something that the scene does itself. */
export interface Spot extends Point {
  w: number;
  h: number;
  move?: string;
  about?: string;
  toggle?: { on: boolean; act: () => void };
  /** The move keeps its button, and this is only the way to make it with the cards. */
  shortcut?: boolean;
  /** What is in hand may be dropped here. Or else, the actors whose keys match `carries` follow a drag from here. */
  receives?: boolean;
  carries?: string;
}

/** A button for something that is no move. */
export interface Extra {
  name: string;
  label: string;
  act(): unknown;
}

export interface Picture {
  actors: Actor[];
  spots?: Spot[];
  /** Drawn on the baize, and so under the actors unless it is asked for on top. */
  chalk?: SVGElement[];
  chalkOnTop?: boolean;
  /** Where newcomers come from and leavers go. */
  home?: Point;
  /** What a screen reader is told, besides the spots. */
  told?: string;
  /** The moves that get a button, if not all that have no spot. */
  buttons?: string[];
  /** How to use the spots, where it is not plain. */
  hint?: string;
  /** A pattern for the keys of the actors that are to be put somewhere. */
  inHand?: string;
  extras?: Extra[];
  /** A dial of the scene's own, and words in place of the prompt. */
  dial?: Dial;
  ask?: string;
  /** Once it has come to rest, the scene is drawn again with no `just`. */
  passing?: boolean;
  /** The computer waits for a button with these words. */
  pause?: string;
}

export interface Moment {
  view: View;
  mode: Mode;
  /** The view's `scene`. */
  seen: Scene;
  /** The word of the step that the reader is to take, and the move that has just been made. */
  step: string | undefined;
  just: string;
  /** The option being tried, and how far the pointer has been dragged. */
  dial?: number;
  drag?: Point;
  redraw(): void;
  /** Show something that is no move, as `just`. It may begin again with the pack shuffled or cut. */
  flourish(name: string, change?: { moves: string[] } | { cut: number }): void;
}

/** A step whose option is set by a slider, or by dragging on the stage. */
export interface Dial {
  name: string;
  start: number;
  at(point: Point, dragged: Point): number | undefined;
  /** What a tap sets, if not the same as a drag that ends there. */
  tap?(point: Point, before: number, seen: Scene): number | undefined;
  /** For a dial that makes no move. */
  settings?: Setting[];
  /** Letting go makes the move. */
  releases?: boolean;
  about?(option: number, seen: Scene): string;
}

export interface Staging {
  draw(moment: Moment): Picture;
  dials?: Record<string, Dial>;
  tool?(moment: Moment): HTMLElement | undefined;
  /** Said to the spectator, if a screen cannot show what is good about the trick. */
  handling?: string;
  /** What to notice in See through. */
  note?(moment: Moment): string | undefined;
}

export type Faces = (string | undefined)[];

/** The piles of one group, each from the bottom up. */
export function pilesOf(view: View, letter: string): Faces[] {
  return view.piles.filter(({ id }) => id[0] === letter).map(({ cards }) => cards.map(({ card }) => card));
}

export function pileOf(view: View, letter: string): Faces {
  return pilesOf(view, letter)[0] ?? [];
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** A squared packet, face down, as thick as so many cards. */
export function packet(key: string, pose: Pose, count: number, more: Partial<Actor> = {}): Actor[] {
  const layers = Math.min(count, Math.ceil(count / 9) + 1);
  return times(layers, (layer) => {
    const below = ((layers - 1 - layer) * pose.w) / 90;
    return { ...pose, ...more, key: `${key}${layer}`, x: pose.x + below / 2, y: pose.y + below };
  });
}

/** A riffle: the cards are gathered at `at`, parted in two, and let fall together one by one. */
export function shuffling(actors: Actor[], at?: Point): Actor[] {
  const cards = actors.length < 10 ? actors.flatMap((actor) => [{ ...actor, key: `${actor.key}+` }, actor]) : actors;
  return cards.map((card, layer) => {
    const { x, y } = at ?? card;
    const side = layer % 2 ? 1 : -1;
    const squared = { x, y, angle: 0 };
    const apart = { x: x + side * card.w * 0.75, y: y - layer * 0.35, angle: side * -14 };
    const woven = { x: x + side * card.w * 0.22, y: y - layer * 0.2, angle: side * -7 };
    const falls = 2 + Math.round((layer * 6) / cards.length);
    const path = [squared, ...times(9, (beat) => (beat < falls ? apart : woven)), squared];
    return { ...card, path, duration: 1700, delay: 0, turnsAt: 0 };
  });
}

/** The spectator's own shuffle. */
export function shuffle(act: () => void): Extra {
  return { name: "shuffle", label: t("Shuffle them yourself"), act };
}

/** The climax: a card comes forward, waits, and turns. */
export function revealed(face: string, more: Partial<Actor> = {}): Actor {
  return { key: "revealed", face, ...CENTRE, w: 38, mark: "glory", suspense: true, duration: 800, ...more };
}

export function spotOn({ x, y, w }: Pose, move: string, about?: string): Spot {
  return { x, y, w, h: w * TALL, move, about };
}

/** Tapping or pulling at what lies here makes a move that also has a button. */
export function shortcutOn(pose: Pose, move: string, carries?: string): Spot {
  return { ...spotOn(pose, move), shortcut: true, carries };
}
