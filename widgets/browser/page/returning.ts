// What a returning reader is shown. It is all worked out here, from the date and from what this browser has stored.
import { all, element, part, root } from "../dom";
import { plural, t } from "../messages";
import { savedGames } from "../table/keeping/games";
import { isOwnWin, results } from "../table/keeping/results";

interface Entry {
  slug: string;
  title: string;
  url: string;
  picture: string;
  daily: string[];
}

const MOST_UNFINISHED = 3;
const DAY = 86_400_000;
/** A prime larger than the book, so that the days visit every game in a mixed order. */
const STRIDE = 101;

export async function showToday(place: HTMLElement): Promise<void> {
  const entries: Entry[] = await (await fetch(`${root.dataset.root}_static/entries.json`)).json();
  const show = (): void => place.replaceChildren(...ofTheDay(entries), ...unfinished(entries));
  addEventListener("pageshow", show);
  show();
}

function ofTheDay(entries: Entry[]): HTMLElement[] {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY;
  const games = entries.filter(({ daily }) => daily.length);
  const entry = games[(day * STRIDE) % games.length];
  const link = entry?.daily[Math.floor(day / games.length) % entry.daily.length];
  const promise = t("A deal that can be won");
  return entry && link ? [offer(entry, link, t("Patience of the day"), promise)] : [];
}

/** An entry's page resumes its latest game, so that is the one which counts. */
function unfinished(entries: Entry[]): HTMLElement[] {
  const latest = entries.flatMap((entry) => {
    const [game] = savedGames(entry.slug);
    return game?.played && !game.over ? { entry, game } : [];
  });
  return latest
    .sort((one, other) => other.game.at - one.game.at)
    .slice(0, MOST_UNFINISHED)
    .map(({ entry, game: { played } }) => {
      const moves = plural("After one move", "After {count} moves", played);
      return offer(entry, "play", t("Go on with"), moves);
    });
}

function offer({ title, url, picture }: Entry, fragment: string, label: string, remark: string): HTMLElement {
  return element(
    "a",
    { href: `${root.dataset.root}${url}#${fragment}` },
    element("span", { class: "thumbnail" }, element("img", { src: root.dataset.root + picture, alt: "" })),
    element("span", { class: "label" }, label),
    element("b", { lang: "no" }, title),
    element("span", { class: "aside" }, remark),
  );
}

export function showResults(list: HTMLElement): void {
  const show = (): void => {
    for (const row of all("li", list)) {
      const tried = results(row.dataset.slug);
      const won = tried.filter(isOwnWin).length;
      const account = plural("{won} won in {count} deal", "{won} won in {count} deals", tried.length, { won });
      row.classList.toggle("out", won > 0);
      row.querySelector(".aside")?.remove();
      if (tried.length) row.append(element("p", { class: "aside" }, account));
    }
    part(document, "[data-total]").textContent = String(all(".out", list).length);
  };
  addEventListener("pageshow", show);
  show();
}
