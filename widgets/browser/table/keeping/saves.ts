/** Saves the game on the table after every change. Moves that a change would drop are kept as an earlier game. */

import { t } from "../../messages";
import type { Shell } from "../shell";
import { begins, type Request, type Snapshot } from "../types";
import { freshKey, isSame, load, movesOf, prefixOf, type Saved, savedGames, store } from "./games";
import { attempt, keysUnder, read, remove } from "./storage";

/** So few moves taken back are a slip, and only a game's latest slip is kept. */
const SLIP = 4;

const UNREADABLE = t("A saved game is damaged, or is from a newer release. It has been left as it is.");
const FORKED = t("Another tab has played on in this game. Both lines are kept, under More.");

export class Saves {
  readonly #shell: Shell;
  readonly #prefix: string;
  #current: Saved | undefined;
  #inExample = false;
  /** Said until the reader plays on. */
  #standing: string | undefined;

  constructor(shell: Shell) {
    this.#shell = shell;
    this.#prefix = prefixOf(shell.opening.slug);
    shell.onChange((game, request) => this.#keep(game, request));
    this.#standing = this.unreadable().length ? UNREADABLE : undefined;
    shell.notice.warn(this.#standing);
  }

  others(): Saved[] {
    const elsewhere = ({ key }: Saved) => this.#inExample || key !== this.#current?.key;
    return this.#all().filter((saved) => elsewhere(saved) && movesOf(saved.line).length);
  }

  unreadable(): string[] {
    return keysUnder(this.#prefix).filter((key) => !load(key));
  }

  /** The game that this tab was playing, or else the last one played. */
  latest(): Saved | undefined {
    const all = this.#all();
    const own = attempt(() => sessionStorage.getItem(`kabaler:${this.#prefix}`));
    return all.find(({ key }) => key === own) ?? all[0];
  }

  async resume(saved: Saved): Promise<void> {
    const reply = await this.#shell.resume(saved);
    if (reply?.problem && saved.line !== saved.link) await this.#shell.resume({ ...saved, line: saved.link });
  }

  #all(): Saved[] {
    return savedGames(this.#shell.opening.slug);
  }

  #keep(game: Snapshot, request: Request): void {
    const leftExample = this.#inExample;
    this.#inExample = request.why === "example";
    if (this.#inExample) return;
    if (begins(request) || leftExample) {
      const same = this.#all().find((saved) => isSame(saved, game));
      if (this.#current && same?.key !== this.#current.key) this.#retire(this.#current);
      this.#current = same;
    }
    const forked = this.#current && this.#changedElsewhere(this.#current);
    const before = forked ? undefined : this.#current;
    const { link, line, steps, deal, variants, played, view } = game;
    const key = before?.key ?? freshKey(view.slug);
    const saved = { key, link, line, steps, deal, variants, played, at: Date.now(), over: view.status !== "playing" };
    const fault = (before && this.#setAside(before, game, request)) ?? store(saved);
    if (request.why !== "resume") this.#standing = forked ? FORKED : undefined;
    this.#shell.notice.warn(fault ?? this.#standing);
    // For the link to the other language, which otherwise finds the game in storage.
    this.#shell.root.dataset.unsaved = fault ? link : "";
    if (fault) return;
    this.#current = saved;
    attempt(() => sessionStorage.setItem(`kabaler:${this.#prefix}`, key));
  }

  /** Keep the position that a restart leaves, and the undone moves that a new move cuts off. */
  #setAside(before: Saved, game: Snapshot, request: Request): string | undefined {
    const [old, now] = [movesOf(before.line), movesOf(game.line)];
    const parting = old.findIndex((move, at) => move !== now[at]);
    if (parting < 0 && request.do !== "rewind") return undefined;
    const others = this.#all().filter(({ key }) => key !== before.key);
    if (others.some(({ line, takenBackIn }) => line === before.line && !takenBackIn)) return undefined;
    const copy = { ...before, key: freshKey(game.view.slug), takenBackIn: undefined };
    if (parting < 0) return store(copy);
    const takenBackIn = old.length - parting <= SLIP ? before.key : undefined;
    const fault = store({ ...copy, link: before.line, played: old.length, takenBackIn });
    if (takenBackIn && !fault) for (const other of others) if (other.takenBackIn === takenBackIn) remove(other.key);
    return fault;
  }

  #changedElsewhere(saved: Saved): boolean {
    const stored = load(saved.key);
    return read(saved.key) !== undefined && !(stored && isSame(stored, saved));
  }

  /** Forget the game that is being left, if it stands at its start and holds no move that is not kept elsewhere. */
  #retire(old: Saved): void {
    if (old.played || this.#changedElsewhere(old)) return;
    const twin = this.#all().some(({ key, line, takenBackIn }) => key !== old.key && line === old.line && !takenBackIn);
    if (twin || old.line === old.link) remove(old.key);
  }
}
