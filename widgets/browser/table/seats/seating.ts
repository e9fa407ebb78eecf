/** The reader's choice of company, for each game, and of pace. It is kept in the browser, and is in no record. */

import { element } from "../../dom";
import { t } from "../../messages";
import { read, type Stored, write } from "../keeping/storage";
import type { Shell } from "../shell";
import type { ReadingView } from "../types";

/** The computer's time for a move in a race, in milliseconds. */
export const PACES = { untimed: 0, gentle: 2600, brisk: 1400, furious: 700 };
type Pace = keyof typeof PACES;
type Option = Pick<ReadingView, "id" | "name">;

const PACE_OPTIONS: Option[] = [
  { id: "untimed", name: t("Untimed") },
  { id: "gentle", name: t("Gentle") },
  { id: "brisk", name: t("Brisk") },
  { id: "furious", name: t("Furious") },
];
const COMPANY_OPTIONS: Option[] = [
  { id: "computer", name: t("You and the computer") },
  { id: "two", name: t("Two at this screen") },
];
/** A banking game's first choices are the number of punters and who banks. */
const TABLE_CHOICES = { table: t("Table"), seat: t("Seat") };

export class Seating {
  readonly controls = element("div", { class: "kb-seating" });
  two: boolean;
  pace: Pace;
  readonly #shell: Shell;
  #drawn = "";

  constructor(shell: Shell) {
    this.#shell = shell;
    const { two, twoIn, pace } = storedSeating();
    this.two = two || twoIn.includes(shell.opening.slug);
    this.pace = PACE_OPTIONS.some(({ id }) => id === pace) ? (pace as Pace) : "gentle";
    // A bare `two` names no game, so it goes to the first that is opened.
    if (two) this.#store();
    shell.connection.people = this.people;
    shell.onChange(() => this.#draw());
    this.#draw();
  }

  get people(): number[] {
    return this.two ? [0, 1] : [0];
  }

  get racing(): boolean {
    return this.#shell.game.view.scene.race === true;
  }

  /** Whether the computer races against the clock. */
  get timed(): boolean {
    return this.racing && !this.two && this.pace !== "untimed";
  }

  letter(seat: number): string {
    return this.#shell.game.view.seats[seat] ?? "";
  }

  #change(change: () => void): void {
    change();
    this.#store();
    this.#shell.connection.people = this.people;
    void this.#shell.send({ do: "seats.look" });
  }

  #store(): void {
    const { slug } = this.#shell.opening;
    const others = storedSeating().twoIn.filter((other) => other !== slug);
    write("seating", { twoIn: this.two ? [...others, slug] : others, pace: this.pace });
  }

  #draw(): void {
    const { game, opening } = this.#shell;
    const drawing = JSON.stringify([this.two, this.racing, game.variants]);
    if (drawing === this.#drawn) return;
    this.#drawn = drawing;
    const company = select("company", t("Players"), COMPANY_OPTIONS, [this.two ? "two" : ""], (id) =>
      this.#change(() => Object.assign(this, { two: id === "two" })),
    );
    const pace = select("pace", t("Pace"), PACE_OPTIONS, [this.pace], (id) =>
      this.#change(() => Object.assign(this, { pace: id })),
    );
    const table = Object.entries(TABLE_CHOICES).map(([name, label], number) => {
      const readings = (opening.choices[number] ?? []).toSorted((a, b) => a.name.localeCompare(b.name));
      const others = game.variants.filter((id) => !readings.some((reading) => reading.id === id));
      const begin = (id: string) => this.#shell.start({ variants: [...others, id] });
      return select(name, label, readings, game.variants, begin);
    });
    const focused = this.controls.querySelector(":focus")?.getAttribute("name");
    this.controls.replaceChildren(company, ...(this.racing && !this.two ? [pace] : []));
    if (game.view.scene.bank) this.controls.append(...table);
    this.controls.querySelector<HTMLElement>(`[name="${focused}"]`)?.focus({ preventScroll: true });
  }
}

function storedSeating(): { two: boolean; twoIn: unknown[]; pace: unknown } {
  const stored = read("seating");
  const { two, twoIn, pace } = typeof stored === "object" ? stored : ({} as Stored);
  return { two: two === true, twoIn: Array.isArray(twoIn) ? twoIn : [], pace };
}

function select(name: string, label: string, options: Option[], chosen: string[], act: (id: string) => unknown) {
  const made = element("select", { name });
  for (const { id, name: text } of options) made.add(new Option(text, id, false, chosen.includes(id)));
  made.addEventListener("change", () => act(made.value));
  return element("label", {}, element("span", {}, label), made);
}
