// Which pages answer a query, best first, and how sure the answer is.
import MiniSearch, { type SearchOptions } from "minisearch";
import { fold, stem, telling, terms, wordsIn } from "./spelling";

export type Part = [anchor: string, language: string, words: string];

export interface Page {
  url: string;
  names: string[];
  aliases: string[];
  relatives: [name: string, distance: number][];
  summary: string;
  secret: boolean;
  parts: Part[];
  meanings: [word: string, explained: Part][];
}

/** A well-known game that the book does not have. `nearest` are addresses. */
export interface Lacking {
  name: string;
  /** Its English name, which means this game in any query. */
  keyword: string;
  words: string[];
  nearest: string[];
}

export interface Index {
  pages: Page[];
  lacking: Lacking[];
}

export interface Hit {
  page: Page;
  /** The stems of the page's own words that matched. */
  terms: Set<string>;
  named: boolean;
  /** Where the page explains the very word that was asked for. */
  meaning: Part | undefined;
}

export interface Answer {
  hits: Hit[];
  /** Whether the pages have all the words, only some, or words that are merely spelt alike. */
  fit: "all" | "some" | "guess";
  lacking: Lacking | undefined;
}

const QUOTED = /["“”„«»]([^"“”„«»]+)["“”„«»]/g;
// A page's own name ranks 0. A relative's adds its distance, and a name that only holds the words adds PART_OF_NAME.
const [ALIAS, RELATIVE, PART_OF_NAME, EXPLAINED, IN_SUMMARY, UNNAMED] = [1, 2, 2.5, 50, 75, 100];

export function searcher({ pages, lacking }: Index): (query: string) => Answer {
  const index = new MiniSearch({
    fields: ["names", "relatives", "text"],
    tokenize: terms,
    processTerm: (term) => term,
  });
  const texts = pages.map((page) => [page.summary, ...page.parts.map(([, , words]) => words)]);
  index.addAll(
    pages.map((page, id) => ({
      id,
      names: [...page.names, ...page.aliases].join(" "),
      relatives: page.relatives.map(([name]) => name).join(" "),
      text: texts[id]?.join(" "),
    })),
  );
  const names = pages.map(rankedNames);
  const summaries = pages.map(({ summary }) => ` ${telling(summary).join(" ")} `);
  const exact: SearchOptions = {
    combineWith: "AND",
    boost: { names: 8, relatives: 4 },
    // The stem of "fire" would begin "firkant".
    prefix: (term) => term.length > 3,
    tokenize: (stems) => stems.split(" "),
  };
  const fuzzy = (term: string): number => (term.length > 7 ? 2 : term.length > 3 ? 1 : 0);
  const attempts: [Answer["fit"], SearchOptions][] = [
    ["all", exact],
    ["all", { ...exact, prefix: (term) => term.length > 2 }],
    ["guess", { ...exact, fuzzy, fields: ["names", "relatives"] }],
    ["some", { ...exact, combineWith: "OR" }],
    ["guess", { ...exact, fuzzy }],
  ];

  return (query) => {
    const phrases = [...query.matchAll(QUOTED)].map(([, phrase = ""]) => spelt(phrase));
    const asked = telling(query);
    const absent = phrases.length ? undefined : lacking.find((game) => asksFor(game, asked));
    const meanings = pages.map((page) => page.meanings.find(([word]) => same(telling(word), asked))?.[1]);
    const ranks = names.map((known, id) => {
      if (meanings[id] && !absent) return EXPLAINED;
      const nearness = absent?.nearest.indexOf(pages[id]?.url ?? "") ?? -1;
      const described = !absent && summaries[id]?.includes(` ${asked.join(" ")} `);
      return nearness < 0 ? Math.min(nameRank(known, asked), described ? IN_SUMMARY : UNNAMED) : nearness - UNNAMED;
    });
    const quotes = (id: number): boolean =>
      phrases.every((phrase) =>
        [...(pages[id]?.names ?? []), ...(texts[id] ?? [])].some((t) => spelt(t).includes(phrase)),
      );

    for (const [fit, options] of asked.length ? attempts.slice(0, phrases.length ? 1 : undefined) : []) {
      const found = new Map(absent ? [] : index.search(asked.join(" "), options).map(({ id, terms }) => [id, terms]));
      for (const [id, rank] of ranks.entries()) if (rank < UNNAMED && !found.has(id)) found.set(id, asked);
      const hits = [...found]
        .filter(([id]) => quotes(id))
        .sort(([a], [b]) => (ranks[a] ?? UNNAMED) - (ranks[b] ?? UNNAMED))
        .flatMap(([id, terms]) => {
          const page = pages[id];
          const named = (ranks[id] ?? UNNAMED) < IN_SUMMARY;
          return page ? { page, terms: new Set<string>(terms), named, meaning: meanings[id] } : [];
        });
      if (hits.length) return { hits, fit, lacking: absent };
    }
    return { hits: [], fit: "all", lacking: absent };
  };
}

function asksFor({ keyword, words }: Lacking, asked: string[]): boolean {
  return asked.includes(stem(keyword)) || words.some((word) => same(telling(word), asked));
}

type RankedName = [terms: string[], rank: number];

function rankedNames(page: Page): RankedName[] {
  return [
    ...page.names.map((name): RankedName => [telling(name), 0]),
    ...page.aliases.map((name): RankedName => [telling(name), ALIAS]),
    ...page.relatives.map(([name, distance]): RankedName => [telling(name), RELATIVE + distance]),
  ];
}

function nameRank(names: RankedName[], asked: string[]): number {
  const ranks = names.map(([name, rank]) =>
    same(name, asked) ? rank : asked.every((term) => name.includes(term)) ? rank + PART_OF_NAME : UNNAMED,
  );
  return Math.min(...ranks, UNNAMED);
}

/** Written as one word or as two, a name is the same. */
function same(name: string[], asked: string[]): boolean {
  return name.join("") === asked.join("");
}

/** Words in quotation marks must stand together and in that form, though their spelling may be old or new. */
function spelt(text: string): string {
  return ` ${wordsIn(text).map(fold).join(" ")} `;
}
