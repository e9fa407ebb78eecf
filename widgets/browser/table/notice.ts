/** The status line, which a screen reader also hears, with any sentence that it cites and any action that it offers. */

import { button, element, focusTable, joined, part } from "../dom";
import { t } from "../messages";
import { highlight, quotation } from "./citations";
import { begins, type Lit, type Request, type Snapshot } from "./types";

export interface Message {
  /** Set large, before the text. */
  heading?: string;
  text: string;
  /** For a screen reader alone, which knows each pile by a name that is not written on the table. */
  heard?: string | null;
  tone?: "refusal" | "fault" | "advice";
  cites?: string[];
  rule?: number | null;
  /** The editor’s rule, quoted where the author has none. */
  ruling?: string;
  lit?: Lit[];
  actions?: [label: string, act: () => unknown, move?: string][];
}

const LEADS: Partial<Record<Request["do"], string>> = {
  undo: t("Undone."),
  rewind: t("Back at the start. The game that you left is under More, in Earlier games."),
  open: t("The game was opened."),
};

export class Notice {
  /** Told of the piles that a message speaks of, or that it has none of its own. */
  onShow: (lit: Lit[] | undefined) => void = () => undefined;
  readonly #root: HTMLElement;
  readonly #status: HTMLElement;
  readonly #extras = element("div", { class: "kb-extras" });
  readonly #warning = element("p", { class: "kb-warning", role: "status" });

  constructor(root: HTMLElement) {
    this.#root = root;
    this.#status = part(root, ".kb-status");
    root.append(this.#extras, this.#warning);
  }

  show({ heading, text, heard, tone, cites = [], rule = null, ruling, lit, actions = [] }: Message): void {
    this.#root.dataset.tone = tone ?? "";
    this.#status.replaceChildren(text);
    if (heading) this.#status.prepend(element("strong", {}, heading), " ");
    if (heard) this.#status.append(element("span", { class: "kb-unseen" }, " ", heard));
    const sentences = highlight(cites, rule);
    const supplied = ruling && t("The editor’s rule: {ruling}", { ruling });
    const quoted = supplied
      ? element("blockquote", { class: "kb-quotation kb-ruling" }, supplied)
      : quotation(sentences);
    this.onShow(lit);
    // A button that has been pressed is about to go, and must not take the keyboard's place with it.
    if (this.#extras.contains(document.activeElement)) focusTable(this.#root);
    this.#extras.replaceChildren(
      ...(quoted ? [quoted] : []),
      ...actions.map(([label, act, move]) => button(label, act, move ? { "data-move": move } : {})),
    );
  }

  say(text: string): void {
    this.show({ text });
  }

  /** Where one gesture or button fits several moves. */
  ask(actions: Message["actions"]): void {
    this.show({ text: t("Which do you mean?"), actions });
  }

  clear(): void {
    this.say("");
  }

  /** Something that stays true from move to move, such as a storage fault. */
  warn(text = ""): void {
    if (this.#warning.textContent !== text) this.#warning.textContent = text;
  }

  report({ view, deal, first, played }: Snapshot, request: Request): void {
    const dealt = deal === null ? t("The pack is dealt.") : t("Deal no. {deal}.", { deal });
    const resumed = request.why === "resume" ? t("Your game is as you left it.") : null;
    // A link without moves is just a deal.
    const done = request.do === "open" && !played ? null : LEADS[request.do];
    // Before the first move, `last` says how the cut fell.
    const lead = resumed ?? done ?? (begins(request) ? joined([dealt, first && view.last]) : view.last);
    // The prompt is printed on the table, so here it is only heard.
    this.show({ text: joined([lead, view.ending, begins(request) ? first : null]), heard: view.prompt });
  }
}
