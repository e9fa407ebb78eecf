/** What every entry's widget has: the game as last seen, the way to change it, and listeners to tell. */

import { part, root } from "../dom";
import { t } from "../messages";
import { EngineError } from "../runtime/engine";
import { Connection } from "./connection";
import { EMBEDDED } from "./embedding/place";
import { type Message, Notice } from "./notice";
import type {
  Change,
  Name,
  Opening,
  Outcome,
  Place,
  Problem,
  Reply,
  Request,
  Snapshot,
  StartRequest,
  Why,
} from "./types";

export type Listener = (game: Snapshot, request: Request) => void;

export class Shell {
  readonly root: HTMLElement;
  readonly opening: Opening;
  readonly notice: Notice;
  /** Further sections of the menu, each made afresh when it opens. */
  readonly menuSections: ((close: () => void) => HTMLElement)[] = [];
  game: Snapshot;
  readonly connection: Connection;
  readonly #listeners: Listener[] = [];
  readonly #waiting: (() => void)[] = [];
  #pending = 0;
  #reached = false;

  constructor(root: HTMLElement) {
    this.root = root;
    this.opening = JSON.parse(part(root, ".kb-opening").textContent ?? "");
    this.game = this.opening.game;
    this.notice = new Notice(part(root, ".kb-notice"));
    this.connection = new Connection(part(root, ".kb-progress") as HTMLProgressElement, () => ({
      ...this.#reopening(this.game),
      seat: this.game.view.seat,
    }));
  }

  /** Called after every change of position, in the order added. */
  onChange(listener: Listener): void {
    this.#listeners.push(listener);
  }

  /** Start the engine, because the reader has reached for the table. */
  wake(): void {
    if (this.#reached) return;
    this.#reached = true;
    void this.ask({ do: "rules" });
  }

  /** A request that changes nothing, and does not hold up the table. A fault is shown, and gives no reply. */
  ask<Do extends Name>(request: Request<Do> & { do: Do }): Promise<Reply<Do> | undefined> {
    return this.#call<Do>(request, () => this.ask<Do>(request));
  }

  /** A request whose reply is shown: a new position, a refusal or a problem. */
  async send(request: Request<Change>): Promise<Outcome | undefined> {
    this.#pending += 1;
    this.root.dataset.busy = "";
    if (!this.connection.awake) this.notice.say(t("Fetching the game …"));
    try {
      return await this.#call<Change>(
        request,
        () => this.send(request),
        (reply) => this.#show(reply, request),
      );
    } finally {
      this.#pending -= 1;
      while (!this.#pending && this.#waiting.length) this.#waiting.shift()?.();
      if (!this.#pending) delete this.root.dataset.busy;
    }
  }

  /** Act now, or when the requests under way have been shown, so that a quick second gesture is not lost. */
  whenIdle(act: () => void): void {
    if (this.#pending) this.#waiting.push(act);
    else act();
  }

  play(move: string): Promise<Outcome | undefined> {
    return this.send({ do: "play", move });
  }

  /** A random deal under the readings in force, unless `start` says otherwise. */
  start(start: Partial<StartRequest> & { why?: Why } = {}): Promise<Outcome | undefined> {
    return this.send({ slug: this.opening.slug, variants: this.game.variants, ...start, do: "start" });
  }

  open(record: string): Promise<Outcome | undefined> {
    return this.send({ do: "open", slug: this.opening.slug, record });
  }

  resume(place: Place): Promise<Outcome | undefined> {
    return this.send({ ...this.#reopening(place), why: "resume" });
  }

  #reopening({ link, line, steps, played }: Place): Request<"open"> {
    return { do: "open", slug: this.opening.slug, record: line, steps, played: line === link ? null : played };
  }

  async #call<Do extends Name>(request: Request<Do>, retry: () => void, settle?: (reply: Reply<Do>) => void) {
    this.#reached = true;
    try {
      const reply = await this.connection.call(request, settle);
      this.root.toggleAttribute("data-awake", true);
      return reply;
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      this.#waiting.length = 0;
      const again = () => {
        this.notice.clear();
        retry();
      };
      this.notice.show({ text: error.message, tone: "fault", actions: [[t("Try again"), again]] });
      return undefined;
    }
  }

  #show({ game, refusal, problem, doubt }: Outcome, request: Request): void {
    if (refusal) this.notice.show({ ...refusal, tone: "refusal" });
    if (problem) this.notice.show(this.#explain(problem));
    if (!game) return;
    this.game = game;
    this.notice.report(game, request);
    for (const listener of this.#listeners) listener(game, request);
    if (doubt) this.notice.show({ text: doubt, tone: "advice" });
  }

  #explain({ text, valid }: Problem): Message {
    const message: Message = { text, tone: "fault" };
    if (valid?.slug === this.opening.slug) {
      message.actions = [[t("Open the valid moves"), () => this.open(valid.link)]];
    } else if (valid && root.dataset.root) {
      const address = `${root.dataset.root}${valid.page}#${valid.link}`;
      message.actions = [
        [t("Open it in {title}", { title: valid.title }), () => open(address, EMBEDDED ? "_blank" : "_self")],
      ];
    }
    return message;
  }
}
