// The one form in which the spellings, inflections and compounds of a word meet.

export const WORD = /([\p{L}\p{N}][\p{L}\p{M}\p{N}'’]*)/u;

// Old and new Norwegian spellings, and what a keyboard without æ, ø and å makes of them.
const SPELLINGS: [RegExp, string][] = [
  [/['’\p{M}]/gu, ""],
  [/ß/g, "ss"],
  [/aa/g, "a"],
  [/ø|oe/g, "o"],
  [/æ|ae/g, "e"],
  [/oi/g, "oy"],
  [/gt/g, "kt"],
  [/nd/g, "n"],
  [/ld/g, "l"],
  [/(\p{L})\1/gu, "$1"],
];

export function fold(word: string): string {
  return SPELLINGS.reduce((folded, [from, to]) => folded.replace(from, to), word.toLowerCase().normalize("NFD"));
}

// Numbers, and the words that the endings get wrong: "ess" is too short for them, and "kors" would meet "kort".
const IRREGULAR = new Map(
  Object.entries({
    7: "sju syv seven sieben",
    13: "tretten tretton thirteen dreizehn",
    14: "fjorten fourteen",
    40: "førti forty",
    es: "esset essene esser",
    kors: "kors korset",
  }).flatMap(([form, words]) => words.split(" ").map((word) => [fold(word), form] as const)),
);
/** The word for the pastime, alone or ending a compound. */
const PASTIME = /(kabal(e|en|er|ene|erne)?|patien(s|sen|ser|ce|ces|cen)|solitaires?)$/;
const ENDING = /(?<=\p{L}{3})(erne|ene|ens|ern|en|er|et|an|ar|es|a|e|s|t)$/u;

const stems = new Map<string, string>();

export function stem(word: string): string {
  const known = stems.get(word) ?? stemOf(word);
  stems.set(word, known);
  return known;
}

function stemOf(word: string): string {
  const folded = fold(word);
  // Folding would take one k of "dekkabal" from the first word.
  const bare = fold(word.replace(/kkabal/i, "k-kabal"))
    .replace(PASTIME, "")
    .replace(/-$/, "");
  if (!bare) return folded.startsWith("kabal") ? "kabal" : folded.replace(/s$/, "");
  return IRREGULAR.get(bare) ?? bare.replace(ENDING, "").replace(ENDING, "");
}

export function wordsIn(text: string): string[] {
  return text.split(WORD).filter((_, index) => index % 2);
}

export function terms(text: string): string[] {
  return wordsIn(text).map(stem);
}

const QUESTIONS = [
  "how (to|do (you|i)) (play|lay)",
  "hvordan (man )?(legger?|spiller?)( (man|jeg|du))?",
  "rules (of|for)",
  "regle(r|ne) (for|til|i)",
  "what (is|are)( an?)?",
  "hva (er|betyr)( (en|ei|et))?",
];
const ASKING = new RegExp(`\\b(${QUESTIONS.join("|")})\\b`, "gi");
const FILLERS = new Set(
  "the a of with game rules card cards den det de die der das med spill kortspill regler kort".split(" ").map(fold),
);

/** The terms that tell one game from another: all but "solitaire", "the" and the like, unless nothing else is left. */
export function telling(text: string): string[] {
  const all = wordsIn(text.replace(ASKING, " "));
  const kept = all.filter((word) => !FILLERS.has(fold(word)) && fold(word).replace(PASTIME, ""));
  return (kept.length ? kept : all).map(stem);
}
