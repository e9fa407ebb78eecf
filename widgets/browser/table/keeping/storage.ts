/** The browser's local storage, which may be blocked, full or corrupt. Every value is JSON with a `format`. */

import { t } from "../../messages";
import { EMBEDDED } from "../embedding/place";

const PREFIX = "kabaler:";
const FORMAT = 1;

const BLOCKED = t(
  "This browser blocks storage, so the game will not outlast a reload. Copy its link or save its record to keep it.",
);
// A frame has little room, and is often refused storage.
const NOT_SAVED = t("Storage is blocked: not saved.");
const FULL = t(
  "This browser's storage is full, so the last moves are not saved. Under More, save the game's record, or make room by discarding earlier games.",
);

export type Stored = Record<string, unknown>;

/** Undefined if there is nothing; "unreadable" if it is damaged or from a newer release, and so must be left alone. */
export function read(key: string): Stored | "unreadable" | undefined {
  const text = attempt(() => localStorage.getItem(PREFIX + key));
  if (text === null || text === undefined) return undefined;
  const value = attempt(() => JSON.parse(text));
  return value?.format === FORMAT ? value : "unreadable";
}

/** Returns what went wrong, if anything did. */
export function write(key: string, value: object): string | undefined {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify({ format: FORMAT, ...value }));
    return undefined;
  } catch (error) {
    if (error instanceof DOMException && error.name === "QuotaExceededError") return FULL;
    return EMBEDDED ? NOT_SAVED : BLOCKED;
  }
}

export function remove(key: string): void {
  attempt(() => localStorage.removeItem(PREFIX + key));
}

export function keysUnder(start: string): string[] {
  const all = attempt(() => Object.keys(localStorage)) ?? [];
  return all.filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length));
}

/** Unique among tabs, and in order of time. */
export function freshId(): string {
  return `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
}

export function attempt<Value>(act: () => Value): Value | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}
