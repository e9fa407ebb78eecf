/** See through: a whole performance with nothing hidden, a step at a time, with her sentence for each. */

import { button, joined, part } from "../dom";
import { t } from "../messages";
import { highlight, quotation } from "../table/citations";
import { openDialog } from "../table/menu/dialog";
import type { Frame } from "../table/types";
import type { Panel } from "./panel";
import type { Moment } from "./scene";

const HER_WORDS = t("Her words");

export class Lesson {
  readonly #panel: Panel;
  readonly #back = button(t("‹ Back"), () => this.#turn(-1), { "data-action": "earlier" });
  readonly #next = button(t("Next ›"), () => this.#turn(1), { "data-action": "later" });
  readonly #quote = button(HER_WORDS, () => this.#showHerWords(), {
    "data-action": "quote",
    "aria-haspopup": "dialog",
  });
  #sentences: HTMLElement[] = [];
  #frames: Frame[] = [];
  #at = 0;

  constructor(panel: Panel) {
    this.#panel = panel;
  }

  /** Her example if she gives one, or else the deal that is on the table. */
  async open(): Promise<void> {
    const { shell } = this.#panel;
    const current = this.#panel.begin();
    const { example } = shell.opening;
    const cards = example
      ? { pack: example.pack, moves: example.steps.map(({ move }) => move) }
      : { deal: shell.game.deal, pack: shell.game.pack };
    this.#frames = [];
    this.#panel.clearCues();
    this.#panel.speak(t("Fetching the trick …"));
    const reply = await shell.ask({ do: "tricks.lesson", ...cards });
    if (!current()) return;
    if (!reply?.frames) {
      this.#panel.speak(null);
      return this.#panel.cues.only({ middle: button(t("Show the steps"), () => this.open()) });
    }
    this.#frames = reply.frames;
    this.#at = 0;
    this.#panel.cues.only({ left: this.#back, middle: this.#next, right: this.#quote });
    void this.#panel.stage.draw({ actors: [] }, false);
    this.show(true);
  }

  show(moving = false): void {
    const frame = this.#frames[this.#at];
    if (!frame) return;
    const panel = this.#panel;
    const { view, word, text, editorial, cites, rule } = frame;
    const redraw = () => void panel.stage.draw(panel.staging.draw(moment), false);
    const moment: Moment = {
      view,
      mode: "see",
      seen: view.scene,
      step: undefined,
      just: word,
      redraw,
      flourish: redraw,
    };
    void panel.stage.draw(panel.staging.draw(moment), moving);
    const note = view.ending ?? (cites.length ? panel.staging.note?.(moment) : null);
    const [at, last] = [this.#at + 1, this.#frames.length];
    const count = t("{at} of {last}.", { at, last });
    const step = joined([count, text, editorial ? t("(Editorial.)") : null]);
    panel.speak(note, step);
    this.#back.setAttribute("aria-disabled", `${at === 1}`);
    this.#next.setAttribute("aria-disabled", `${at === last}`);
    panel.shell.notice.say(joined([step, note]));
    this.#sentences = highlight(cites, rule);
    this.#quote.setAttribute("aria-disabled", `${!this.#sentences.length}`);
    bringIntoSight(this.#sentences[0], panel.shell.root);
    panel.cued(moment);
  }

  #showHerWords(): void {
    if (!this.#sentences.length) return;
    // Only sentences that are out of sight are quoted, so the dialog must cover them first.
    const dialog = openDialog(this.#panel.shell.root, HER_WORDS, () => []);
    part(dialog, ".kb-sheet").append(quotation(this.#sentences) ?? "");
  }

  #turn(by: number): void {
    if (!this.#frames[this.#at + by]) return;
    this.#at += by;
    this.show(true);
  }
}

/** Only where the text is beside the table. */
function bringIntoSight(sentence: HTMLElement | undefined, table: HTMLElement): void {
  const box = sentence?.getBoundingClientRect();
  if (!box?.width || box.right > table.getBoundingClientRect().left) return;
  if (box.top < 0 || box.bottom > innerHeight) sentence?.scrollIntoView({ block: "center", behavior: "instant" });
}
