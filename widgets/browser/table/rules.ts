/** Keep the page's how-to card true to the readings in force. */

import { all, element } from "../dom";
import { t } from "../messages";
import type { Shell } from "./shell";
import type { ClauseView, StatementView } from "./types";

export function attachRules(shell: Shell): void {
  const lists = all<HTMLOListElement>("[data-rules] ol[data-part]");
  if (!lists.length) return;
  const printed = { readings: shell.game.variants.join(), parts: lists.map((list) => [...list.children]) };
  const asked = async () => {
    const rules = (await shell.ask({ do: "rules" }))?.rules;
    const inPart = (part?: string) => (rule: StatementView, at: number) => (rule.part === part ? item(rule, at) : []);
    return rules && lists.map((list) => rules.flatMap(inPart(list.dataset.part)));
  };
  let listed = printed.readings;
  shell.onChange(async (game) => {
    const readings = game.variants.join();
    if (readings === listed) return;
    listed = readings;
    for (const note of all("[data-rules] [data-under]"))
      note.hidden = !game.variants.includes(note.dataset.under ?? "");
    const parts = readings === printed.readings ? printed.parts : await asked();
    if (!parts || listed !== readings) return;
    let number = 1;
    for (const [at, list] of lists.entries()) {
      list.start = number;
      list.replaceChildren(...(parts[at] ?? []));
      for (const rule of list.children) rule.id = `rule-${number++}`;
    }
  });
}

/** Where only some words are the editor's, they are underlined, and so is the mark that says so. */
function item({ clauses }: StatementView, number: number): Element {
  const supplied = clauses.filter((clause) => clause.editorial);
  const own = clauses.filter((clause) => !clause.editorial);
  const marked = (text: string) => element("span", own.length ? { class: "supplied" } : {}, text);
  const mark = element("span", { class: "editorial" }, marked(t("editorial")));
  const sources = [...links(own), ...(supplied.length ? [mark] : []), ...links(supplied)].flatMap((one) => [" ", one]);
  const told = clauses.map(({ text, editorial }) => (editorial ? marked(text) : text));
  const statement = element("p", {}, ...told, element("span", { class: "sources" }, ...sources));
  return element("li", { "data-rule": `${number}` }, statement);
}

function links(clauses: ClauseView[]): Element[] {
  return [...new Set(clauses.flatMap((clause) => clause.cites))]
    .filter((cite) => document.getElementById(cite))
    .map((cite) => element("a", { href: `#${cite}` }, `§${cite.split("-").at(-1)}`));
}
