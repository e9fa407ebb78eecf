/** All saved games and results as one file. An import adds to what is here, and removes nothing. */

import { joined } from "../../dom";
import { plural, t } from "../../messages";
import { asGame, freshKey, isSame, movesOf, savedGames, store } from "./games";
import { asResult, isNews, keyOf, results } from "./results";
import { attempt, type Stored, write } from "./storage";

const FORMAT = 1;
const SLUG = /^[a-z0-9-]+$/;

export interface Imported {
  text: string;
  whole: boolean;
}

export function exported(): string {
  const games = savedGames().flatMap(({ key, takenBackIn, ...game }) => (movesOf(game.line).length ? [game] : []));
  return `${JSON.stringify({ format: FORMAT, games, results: results() }, null, 2)}\n`;
}

export function importAll(text: string): Imported {
  const file = parsed(text);
  if (typeof file === "string") return { text: joined([file, t("Nothing was changed.")]), whole: false };
  const [games, known] = [savedGames(), results()];
  const added = { games: 0, results: 0 };
  const damaged: string[] = [];
  let refused = 0;

  for (const [at, item] of file.games.entries()) {
    const game = asGame({ ...item, takenBackIn: undefined });
    const slug = new URLSearchParams(game?.link).get("game") ?? "";
    if (!game || !SLUG.test(slug)) damaged.push(t("game {number}", { number: at + 1 }));
    else if (!games.some((own) => isSame(own, game))) {
      const saved = { ...game, key: freshKey(slug) };
      if (store(saved)) refused += 1;
      else added.games += 1;
      games.push(saved);
    }
  }
  for (const [at, item] of file.results.entries()) {
    const result = asResult({ ...item });
    if (!result || !SLUG.test(result.game)) damaged.push(t("result {number}", { number: at + 1 }));
    else if (isNews(result, known)) {
      if (write(keyOf(result), result)) refused += 1;
      else added.results += 1;
      known.unshift(result);
    }
  }
  return {
    text: report(added, file.games.length + file.results.length, damaged, refused),
    whole: !damaged.length && !refused,
  };
}

function parsed(text: string): { games: Stored[]; results: Stored[] } | string {
  const file = attempt(() => JSON.parse(text));
  if (!text.trim()) return t("The file is empty.");
  if (file === undefined && /^\s*\{|"format"/.test(text)) {
    return t("The file is cut off or altered: it is not valid JSON.");
  }
  if (file?.format > FORMAT) {
    return t("The file is from a newer release of the edition.");
  }
  const { format, games = [], results: listed } = file ?? {};
  if (format === FORMAT && Array.isArray(games) && Array.isArray(listed)) return { games, results: listed };
  if (listed !== undefined) {
    return t("The file is altered: “format” must be the number 1, and “games” and “results” must be lists.");
  }
  return t("This file was not made by “Export all”. A single game is opened with “Open record”.");
}

function report(added: { games: number; results: number }, all: number, damaged: string[], refused: number): string {
  const games = plural("{count} game", "{count} games", added.games);
  const results = plural("{count} result", "{count} results", added.results);
  const here = all - added.games - added.results - damaged.length - refused;
  const named = joined(damaged.length > 5 ? [...damaged.slice(0, 5), "…"] : damaged, ", ");
  return joined([
    t("Imported {games} and {results}.", { games, results }),
    here ? plural("{count} was here already.", "{count} were here already.", here) : null,
    damaged.length ? t("Damaged, and left out: {items}.", { items: named }) : null,
    refused
      ? t("{count} could not be stored: this browser's storage is full or blocked. Keep the file.", { count: refused })
      : null,
  ]);
}
