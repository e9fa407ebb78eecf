/** Something that goes on while the table stays playable. It shows its progress, and any change of game stops it. */

import { button, element, part } from "../../dom";
import { t } from "../../messages";
import type { Shell } from "../shell";
import type { AdviceSearchRequest, Finding } from "../types";

type Question = AdviceSearchRequest["begin"];

export class Tasks {
  readonly #shell: Shell;
  readonly #label = element("span");
  readonly #progress = element("progress");
  readonly #stop = button(t("Stop"), () => this.#stopped(), { "data-action": "stop" });
  readonly #panel = element("div", { class: "kb-task" }, this.#label, this.#progress, this.#stop);
  #current: object | undefined;

  constructor(shell: Shell) {
    this.#shell = shell;
    shell.onChange((_, request) => request.why !== "shown" && this.#end());
  }

  /** The engine's answer, or none if the search was stopped. */
  search(question: Question, label: string, line = ""): Promise<Finding | undefined> {
    return this.#pursue(this.#begin(label), question, line);
  }

  /** The same, unasked and unseen. It gives way to anything that the reader wants. */
  async searchQuietly(question: Question): Promise<Finding | undefined> {
    if (this.#current) return undefined;
    this.#current = {};
    return await this.#pursue(this.#current, question);
  }

  async #pursue(task: object, question: Question, line = ""): Promise<Finding | undefined> {
    let slice = await this.#shell.ask({ do: "advice.search", begin: question, line });
    while (this.#current === task && slice?.progress !== undefined) {
      this.#progress.value = slice.progress;
      slice = await this.#shell.ask({ do: "advice.search" });
    }
    if (this.#current !== task) {
      // Frees the search's memory, unless another has taken its place.
      if (!this.#current) void this.#shell.ask({ do: "advice.stop" });
      return undefined;
    }
    this.#end();
    return slice?.answer;
  }

  async playOut(moves: string[], pause: number): Promise<void> {
    const task = this.#begin(t("Playing it out …"));
    for (const [number, move] of moves.entries()) {
      if (this.#current !== task) return;
      if (!(await this.#shell.send({ do: "play", move, why: "shown" }))?.game) break;
      this.#progress.value = (number + 1) / moves.length;
      if (number + 1 < moves.length) await new Promise((resume) => setTimeout(resume, pause));
    }
    if (this.#current === task) this.#end();
  }

  #begin(label: string): object {
    this.#label.replaceChildren(label);
    this.#progress.value = 0;
    this.#progress.setAttribute("aria-label", label);
    part(this.#shell.root, ".kb-panels").append(this.#panel);
    this.#shell.notice.clear();
    this.#stop.focus({ preventScroll: true });
    this.#current = {};
    return this.#current;
  }

  #end(): void {
    this.#current = undefined;
    if (this.#panel.contains(document.activeElement)) {
      part(this.#shell.root, '[data-action="hint"]').focus({ preventScroll: true });
    }
    this.#panel.remove();
  }

  #stopped(): void {
    this.#end();
    this.#shell.notice.say(t("Stopped."));
  }
}
