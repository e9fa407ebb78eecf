/** Games as they are stored. Each has a key of its own, so that no link, example or second tab overwrites another. */

import { SHELF } from "../embedding/place";
import type { Place } from "../types";
import { freshId, keysUnder, read, type Stored, write } from "./storage";

export interface SavedGame extends Place {
  at: number;
  deal: number | null;
  variants: string[];
  over: boolean;
  /** If this is a few moves that were taken back, the key of the game that went on without them. */
  takenBackIn?: string;
}

export interface Saved extends SavedGame {
  key: string;
}

export function prefixOf(slug?: string): string {
  return SHELF + (slug ? `game:${slug}:` : "game:");
}

export function freshKey(slug: string): string {
  return prefixOf(slug) + freshId();
}

/** Of one entry, or of the whole book; the latest first. */
export function savedGames(slug?: string): Saved[] {
  return keysUnder(prefixOf(slug))
    .flatMap((key) => load(key) ?? [])
    .sort((one, other) => other.at - one.at);
}

export function load(key: string): Saved | undefined {
  const stored = read(key);
  const game = typeof stored === "object" ? asGame(stored) : undefined;
  return game && { key, ...game };
}

/** `line` and `steps` are stored only when they say something. Returns what went wrong, if anything did. */
export function store({ key, line, steps, ...game }: Saved): string | undefined {
  return write(key, { ...game, ...(line !== game.link && { line }), ...(steps.length > 0 && { steps }) });
}

export function asGame({
  link,
  line,
  steps,
  at,
  deal,
  variants,
  played,
  over,
  takenBackIn,
}: Stored): SavedGame | undefined {
  if (typeof link !== "string" || typeof at !== "number" || !Number.isInteger(played)) return undefined;
  if (!Array.isArray(variants) || Number.isNaN(new Date(at).getTime())) return undefined;
  return {
    link,
    line: typeof line === "string" ? line : link,
    steps: Array.isArray(steps) ? steps : [],
    at,
    played: Number(played),
    variants,
    deal: typeof deal === "number" ? deal : null,
    over: over === true,
    ...(typeof takenBackIn === "string" && { takenBackIn }),
  };
}

export function movesOf(link: string): string[] {
  return new URLSearchParams(link).get("moves")?.match(/[^,]+/g) ?? [];
}

export function isSame(one: Place, other: Place): boolean {
  return one.link === other.link && one.line === other.line;
}
