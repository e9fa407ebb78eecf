/** The way to the engine. A new worker knows no game, so it is given the one on the table and asked again. */

import { localised, t } from "../messages";
import { runtimeFor } from "../runtime/borrower";
import type { Runtime } from "../runtime/lender";
import type { Name, Reply, Request } from "./types";

/** Each step of the bar has the table styled and painted again, while Python needs the processor. */
const PROGRESS_MS = 250;

export class Connection {
  readonly #engine: Runtime;
  readonly #progress: HTMLProgressElement;
  readonly #reopening: () => Request<"open">;
  #queue: Promise<unknown> = Promise.resolve();
  awake = false;
  /** The seats that people hold, which goes with every request. */
  people = [0];

  constructor(progress: HTMLProgressElement, reopening: () => Request<"open">) {
    this.#progress = progress;
    this.#reopening = reopening;
    let due = 0;
    this.#engine = runtimeFor((loaded, total) => {
      if (loaded < total && performance.now() < due) return;
      due = performance.now() + PROGRESS_MS;
      progress.hidden = false;
      // Python still has to start when the last byte has come.
      progress.value = (0.85 * loaded) / Math.max(total, 1);
    });
  }

  /** `settle` runs before the next request is sent, so that a reopening never uses a stale game. */
  call<Do extends Name>(request: Request<Do>, settle?: (reply: Reply<Do>) => void): Promise<Reply<Do>> {
    const answered = this.#queue.then(async () => {
      const reply = await this.#exchange(request);
      settle?.(reply);
      return reply;
    });
    this.#queue = answered.catch(() => undefined);
    return answered;
  }

  async #exchange<Do extends Name>(request: Request<Do>): Promise<Reply<Do>> {
    if (!this.awake) {
      this.#progress.setAttribute("aria-label", t("Loading the game"));
      this.#progress.value = 0;
      this.#progress.hidden = false;
    }
    try {
      let reply = await this.#post(request);
      if (reply.noGame) {
        const { game, problem } = await this.#post(this.#reopening());
        reply = game ? await this.#post(request) : { ...reply, problem };
      }
      this.awake = true;
      return reply;
    } catch (error) {
      // An exception may have left Python a move ahead of the table.
      this.#engine.restart();
      this.awake = false;
      throw error;
    } finally {
      this.#progress.hidden = true;
    }
  }

  #post<Do extends Name>(request: Request<Do>): Promise<Reply<Do>> {
    return this.#engine.call<Reply<Do>>({ ...request, why: undefined, people: this.people }).then(localised);
  }
}
