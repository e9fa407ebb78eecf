/** The reader's earlier games and results, and the file that carries them to another browser. */

import { button, download, element, joined } from "../../dom";
import { LANGUAGE, t } from "../../messages";
import { movesOf, type Saved } from "../keeping/games";
import { clearResults, isOwnWin, results } from "../keeping/results";
import type { Saves } from "../keeping/saves";
import { remove } from "../keeping/storage";
import { exported, type Imported, importAll } from "../keeping/transfer";
import type { Shell } from "../shell";
import { confirmed, fileButton, folded, row } from "./dialog";

const LISTED_AT_FIRST = 8;
/** Several times what a browser will store. */
const EXPORT_MEGABYTES = 30;
const UNREADABLE = t("A game that cannot be read");
const ONLY_HERE = t(
  "Results and games are kept in this browser alone, and Safari clears a site that is left unvisited for seven days. Export them to keep them, or to move them.",
);

/** It is hidden while it has nothing to list. */
export function earlierGames(shell: Shell, saves: Saves, close: () => void) {
  const list = element("div");
  const section = folded(t("Earlier games"), list);
  let most = LISTED_AT_FIRST;
  const redrawn = (act: () => void) => () => {
    act();
    refresh();
    (list.querySelector("button") ?? section.closest("dialog")?.querySelector("button"))?.focus({
      preventScroll: true,
    });
  };
  const discard = (label: string, keys: string[]) =>
    confirmed(
      label,
      redrawn(() => keys.forEach(remove)),
    );
  const item = (key: string, about: (Node | string)[], resume?: Node) =>
    element("div", { class: "kb-saved" }, element("p", {}, ...about), resume, discard(t("Discard"), [key]));
  const listed = (saved: Saved) => {
    const resume = button(t("Resume"), () => {
      close();
      void saves.resume(saved);
    });
    return item(saved.key, describe(shell, saved), resume);
  };
  const refresh = () => {
    const games = saves.others();
    const finished = games.filter(({ over }) => over).map(({ key }) => key);
    const items = [...games.slice(0, most).map(listed), ...saves.unreadable().map((key) => item(key, [UNREADABLE]))];
    const showAll = redrawn(() => {
      most = Number.POSITIVE_INFINITY;
    });
    section.hidden = !items.length;
    list.replaceChildren(
      ...items,
      row(
        games.length > most && button(t("Show all {count}", { count: games.length }), showAll),
        finished.length > 1 && discard(t("Discard the finished games"), finished),
      ),
    );
  };
  refresh();
  return { section, refresh };
}

function describe(
  { opening }: Shell,
  { deal, played, line, at, over, variants, takenBackIn }: Saved,
): (Node | string)[] {
  const when = new Date(at).toLocaleString(LANGUAGE === "en" ? "en-GB" : LANGUAGE, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const cards = deal === null ? t("An arranged pack") : t("No. {deal}", { deal });
  const all = movesOf(line).length;
  const place = all > played ? t("at move {played} of {all}", { played, all }) : t("at move {played}", { played });
  const state = over ? t("finished") : takenBackIn ? t("taken back") : null;
  const readings = opening.choices
    .flat()
    .filter(({ id }) => variants.includes(id) && !opening.game.variants.includes(id));
  const more = joined([when, ...readings.map(({ name }) => name)], " · ");
  return [joined([cards, place, state], ", "), element("small", { class: "kb-aside" }, more)];
}

export function resultsSection(shell: Shell, imported: () => void): HTMLElement {
  const { slug } = shell.opening;
  const tally = element("p", { role: "status", class: "kb-tally" });
  const outcome = element("p", { role: "status", class: "kb-imported" });
  const count = () => {
    const [own, all] = [results(slug), results()];
    const [won, wonInAll] = [own, all].map((list) => list.filter(isOwnWin).length);
    const helped = own.filter((result) => result.status === "won" && result.helped).length;
    const text = t("Here you have won {won} of {tried}; in the whole book, {wonInAll} of {triedInAll}.", {
      won,
      tried: own.length,
      wonInAll,
      triedInAll: all.length,
    });
    const more = t("Won here with help: {count}.", { count: helped });
    tally.replaceChildren(joined([text, helped ? more : null]));
  };
  const clear = (which?: string) => () => {
    clearResults(which);
    count();
  };
  const tell = ({ text, whole }: Imported) => {
    outcome.classList.toggle("kb-fault", !whole);
    outcome.replaceChildren(text);
    count();
    imported();
    outcome.scrollIntoView({ block: "nearest" });
  };
  count();
  return folded(
    t("Your results and saved games"),
    tally,
    row(confirmed(t("Clear these results"), clear(slug)), confirmed(t("Clear all results"), clear())),
    element("p", { class: "kb-aside" }, ONLY_HERE),
    row(
      button(t("Export all"), () => download("kabaler.json", exported(), "application/json")),
      fileButton(
        t("Import"),
        ".json,application/json",
        EXPORT_MEGABYTES,
        (text) => tell(importAll(text)),
        (text) => tell({ text, whole: false }),
      ),
    ),
    outcome,
  );
}
