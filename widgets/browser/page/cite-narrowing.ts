// Which of several things one Cite button means: a sentence of its passage, one of the rules, or a set of readings.
import { element } from "../dom";
import { t } from "../messages";

interface Reading {
  id: string;
  name: string;
  default: boolean;
}

export interface Citation {
  name: string;
  within: string;
  /** How a part begins, for choosing among them. */
  opening: string;
  formats: Record<string, string>;
  /** A set of readings comes as a form, with blanks for the ids and the names. */
  choices?: Reading[][];
  unchanged?: string;
}

export type Citations = Record<string, Citation>;

/** The controls, which are empty where there is nothing to choose, and a function that gives what they point to. */
export function narrowing(whole: Citation, citations: Citations): [HTMLElement, () => Citation] {
  const box = element("div");
  const select = (label: string, options: string[], first = 0): HTMLSelectElement => {
    const made = element("select", { "aria-label": label }, ...options.map((text) => new Option(text)));
    made.selectedIndex = first;
    box.append(made);
    return made;
  };
  if (whole.choices) {
    const onTable = document.querySelector<HTMLElement>(".kb")?.dataset.variants?.split(" ");
    const chosen = whole.choices.map((choice) => {
      const first = choice.findIndex((reading) => onTable?.includes(reading.id) ?? reading.default);
      const names = choice.map(({ name }) => name);
      const list = select(t("Reading"), names, first);
      return () => choice[list.selectedIndex] ?? [];
    });
    return [
      box,
      () =>
        filledIn(
          whole,
          chosen.flatMap((reading) => reading()),
        ),
    ];
  }
  const parts = Object.values(citations).filter(({ within }) => within === whole.name);
  if (!parts.length) return [box, () => whole];
  const labels = [t("All of it"), ...parts.map(({ opening }, at) => `${at + 1}. ${opening}`)];
  const list = select(t("What to cite"), labels);
  return [box, () => parts[list.selectedIndex - 1] ?? whole];
}

function filledIn(form: Citation, readings: Reading[]): Citation {
  const ids = readings.map(({ id }) => id).join("+");
  const names = readings.flatMap((reading) => (reading.default ? [] : reading.name)).join("; ") || form.unchanged;
  const filled = (text: string): string => text.replaceAll("<ids>", ids).replaceAll("<names>", () => names ?? "");
  const formats = Object.fromEntries(Object.entries(form.formats).map(([format, text]) => [format, filled(text)]));
  return { ...form, name: filled(form.name), formats };
}
