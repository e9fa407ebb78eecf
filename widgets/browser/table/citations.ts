/** Highlight the sentences that a message rests on, and quote them if they are out of sight. */

import { element } from "../dom";
import { LANGUAGE } from "../messages";

let lit: Element[] = [];

/** A cite is a sentence ("ulrich-2.1") or a whole passage ("ulrich-2"). Returns the sentences. */
export function highlight(cites: string[], rule: number | null): HTMLElement[] {
  for (const old of lit) old.classList.remove("is-cited");
  const selectors = cites.map(CSS.escape).map((cite) => `[data-cite="${cite}"],[data-cite^="${cite}."]`);
  const sentences = selectors.length ? [...document.querySelectorAll<HTMLElement>(selectors.join())] : [];
  lit = [...sentences, ...(rule === null ? [] : document.querySelectorAll(`[data-rules] [data-rule="${rule}"]`))];
  for (const cited of lit) cited.classList.add("is-cited");
  return sentences;
}

export function quotation(sentences: HTMLElement[]): HTMLElement | undefined {
  const shown = sentences.filter((sentence) => sentence.getClientRects().length);
  if (!sentences.length || (shown.length && shown.every(inSight))) return undefined;
  const byLanguage = new Map<string, Map<string, string>>();
  for (const sentence of sentences) {
    const lang = sentence.closest("[lang]")?.getAttribute("lang") ?? "";
    if (lang === "en" && LANGUAGE !== "en") continue;
    const texts = byLanguage.get(lang) ?? new Map<string, string>();
    byLanguage.set(lang, texts.set(sentence.dataset.cite ?? "", readingText(sentence)));
  }
  const paragraphs = [...byLanguage].map(([lang, texts]) => element("p", { lang }, [...texts.values()].join(" ")));
  return element("blockquote", { class: "kb-quotation" }, ...paragraphs);
}

/** The corrected words alone, without the apparatus. */
function readingText(sentence: HTMLElement): string {
  const copy = sentence.cloneNode(true) as HTMLElement;
  for (const aside of copy.querySelectorAll("del, sup, .page-mark")) aside.remove();
  return (copy.textContent ?? "").replace(/\s+/g, " ").trim();
}

function inSight(sentence: HTMLElement): boolean {
  const lines = [...sentence.getClientRects()];
  return [lines[0], lines.at(-1)].every((line) => {
    const found = line && document.elementFromPoint(line.left + line.width / 2, line.top + line.height / 2);
    return found && (sentence.contains(found) || sentence.parentElement === found);
  });
}
