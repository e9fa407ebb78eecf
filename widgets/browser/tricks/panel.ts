/** What the three views share: the stage, the words beneath it, the cues, and the trick's scene. */

import { element } from "../dom";
import { t } from "../messages";
import type { Shell } from "../table/shell";
import { Cues } from "./cues";
import { guardSecondTaps } from "./handling";
import type { Moment, Staging } from "./scene";
import { Stage } from "./stage";

export class Panel {
  readonly shell: Shell;
  readonly staging: Staging;
  readonly stage = new Stage();
  readonly cues: Cues;
  readonly root: HTMLElement;
  readonly #words = element("div", { class: "kt-words" });
  readonly #tool = element("div", { class: "kt-tool" });
  #showing = 0;
  #cleared = 0;

  constructor(shell: Shell, staging: Staging) {
    this.shell = shell;
    this.staging = staging;
    this.cues = new Cues(this.stage, (move) => {
      this.wait();
      // If the engine cannot be reached the move may be tried again from the notice.
      void shell.play(move);
    });
    const attributes = { class: "kt-house", id: "kt-house", role: "tabpanel", tabindex: "-1" };
    const room = element("div", { class: "kt-room" }, this.stage.root);
    this.root = element(
      "div",
      attributes,
      room,
      element("div", { class: "kt-foot" }, this.#words, this.#tool, this.cues.row),
    );
    guardSecondTaps(this.root, () => this.#cleared);
  }

  /** Begin something new. The result tells whether it is still the latest thing begun. */
  begin(): () => boolean {
    const showing = ++this.#showing;
    return () => showing === this.#showing;
  }

  /** A line already spoken, and the one that matters now. */
  speak(aside: string | null | undefined, main?: string | null): void {
    this.#words.replaceChildren(
      element("p", { class: "kt-aside" }, aside && aside),
      element("p", { class: "kt-main" }, main && main),
    );
  }

  /** A request is about to be sent. The first may take a while. */
  wait(): void {
    this.clearCues();
    if (!this.shell.connection.awake) this.speak(t("Fetching the trick …"));
  }

  /** The focus waits on the panel until there are cues again. */
  clearCues(): void {
    const inUse = [this.stage.root, this.cues.row].some((part) => part.contains(document.activeElement));
    if (inUse) this.root.focus({ preventScroll: true });
    this.cues.only();
    this.#cleared += 1;
    delete this.root.dataset.cued;
  }

  cued(moment: Moment): void {
    const tool = this.staging.tool?.(moment);
    if (this.#tool.firstChild !== tool) {
      const inUse = this.#tool.contains(document.activeElement);
      this.#tool.replaceChildren(...(tool ? [tool] : []));
      if (inUse) (tool ?? this.root).focus({ preventScroll: true });
    }
    if (document.activeElement === this.root) this.cues.focus();
    this.root.dataset.cued = "";
  }
}
