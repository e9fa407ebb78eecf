// The search page. It is loaded there alone, as is the text that it searches.
import { element, root, showInAddress } from "../dom";
import { localised, plural, t } from "../messages";
import { type Answer, type Hit, type Index, type Part, searcher } from "./matching";
import { stem, telling, terms, WORD } from "./spelling";

// Words and the gaps between them count alike.
const EXCERPT = { before: 20, after: 44 };

export async function setUpSearch(form: HTMLFormElement): Promise<void> {
  const field = form.querySelector("input");
  const tally = form.querySelector(".tally");
  const list = document.querySelector("[data-results]");
  if (!field || !tally || !list) return;
  field.value ||= new URLSearchParams(location.search).get("q")?.slice(0, field.maxLength) ?? "";
  // The list is made after the browser has tried to restore its place, so the place is kept here.
  const place: unknown = history.state?.place;
  if (typeof place !== "number") field.focus();

  let search: (query: string) => Answer;
  try {
    const response = await fetch(`${root.dataset.root}_static/search.json`);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    search = searcher(localised<Index>(await response.json()));
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    tally.replaceChildren(t("The index could not be loaded ({cause}). Press Enter to try again.", { cause }));
    return;
  }

  const update = () => {
    const query = field.value.trim();
    const answer = search(query);
    list.replaceChildren(...answer.hits.map(result));
    tally.replaceChildren(query && account(answer, query));
    showInAddress([["q", query]]);
  };
  field.addEventListener("input", update);
  form.addEventListener("submit", (event) => event.preventDefault());
  list.addEventListener("click", () => history.replaceState({ place: scrollY }, ""));
  update();
  if (typeof place === "number") scrollTo({ top: place, behavior: "instant" });
}

function account({ hits, fit, lacking }: Answer, query: string): string {
  const pages = hits.length;
  if (lacking) return t("{game} is not in her book. These come nearest:", { game: lacking.name });
  if (!pages) return t("Nothing was found for “{query}”.", { query });
  if (fit === "guess") return t("Nothing is spelt “{query}”. These are guesses:", { query });
  if (fit === "some") return t("No page has all the words. These have some:");
  return plural("One page", "{count} pages", pages);
}

function result(hit: Hit): HTMLElement {
  const { page } = hit;
  const [anchor, lang, text] = hit.meaning ?? (hit.named || page.secret ? undefined : bestPart(hit)) ?? [];
  const [name = "", other = ""] = page.names;
  const href = `${root.dataset.root}${page.url}${anchor ? `#${anchor}` : ""}`;
  const item = element("li", {}, element("a", { href }, name));
  if (root.lang === "en") item.append(element("span", { class: "aside" }, other));
  item.append(lang && text ? element("p", { lang }, ...excerpt(text, hit.terms)) : element("p", {}, page.summary));
  const relatives = page.relatives
    .map(([name]) => name)
    .filter((name) => [...hit.terms].every((term) => telling(name).includes(term)));
  if (relatives.length) {
    item.append(element("p", { class: "aside" }, t("Compare {games}", { games: relatives.join(", ") })));
  }
  return item;
}

function bestPart(hit: Hit): Part | undefined {
  let best: { part?: Part; matches: number } = { matches: 0 };
  for (const part of hit.page.parts) {
    const matches = new Set(terms(part[2]).filter((term) => hit.terms.has(term))).size;
    if (matches > best.matches) best = { part, matches };
    if (matches === hit.terms.size) break;
  }
  return best.part;
}

function excerpt(text: string, wanted: Set<string>): (Node | string)[] {
  const pieces = text.split(WORD);
  const first = pieces.findIndex((piece) => wanted.has(stem(piece)));
  const [start, end] = [Math.max(0, first - EXCERPT.before), first + EXCERPT.after];
  const shown = pieces.slice(start, end).map((piece) => (wanted.has(stem(piece)) ? element("mark", {}, piece) : piece));
  return [start > 1 ? "… " : "", ...shown, end < pieces.length ? "…" : ""];
}
