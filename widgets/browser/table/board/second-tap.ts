/** The second of two taps on the table or its buttons must not act on anything new. */

import { closest } from "../../dom";
import { LastTap } from "../last-tap";
import type { Shell } from "../shell";

/** Someone who is drumming on the stock takes longer to stop than a double tap lasts. */
const DRUMMING_MS = 900;

interface First {
  /** What the tap was aimed at: a move, or the words of a button. */
  aim: string;
  link: string;
  played: number;
}

export class SecondTaps {
  readonly #shell: Shell;
  readonly #last = new LastTap<First>();

  constructor(shell: Shell) {
    this.#shell = shell;
    if (shell.opening.kind === "trick") return;
    shell.root.addEventListener("click", (event) => this.#guardButton(event), { capture: true });
  }

  /** The first tap, if this is a second. A key's click never is. */
  firstOf(event: MouseEvent): First | undefined {
    return event.detail ? this.#last.before(event) : undefined;
  }

  /** Asked when the table is idle. The next card may be dealt, unless more than one came at the last tap. */
  allows(event: MouseEvent, aim: string): boolean {
    const first = this.firstOf(event);
    const { link, played } = this.#shell.game;
    if (first && link !== first.link && !(races(aim) && races(first.aim))) {
      if (deals(first.aim)) this.#last.note(event, first, DRUMMING_MS);
      if (!(deals(aim) && deals(first.aim) && played === first.played + 1)) return false;
    }
    this.#note(event, aim);
    return true;
  }

  #note(event: MouseEvent, aim: string): void {
    const { link, played } = this.#shell.game;
    if (event.detail) this.#last.note(event, { aim, link, played }, deals(aim) ? DRUMMING_MS : undefined);
    else this.#last.forget();
  }

  #guardButton(event: MouseEvent): void {
    const shell = this.#shell;
    const pressed = closest(event, "button:not(.kb-pile, dialog *, [data-pad])");
    if (!pressed) return;
    const { move } = pressed.dataset;
    const aim = move ?? pressed.textContent ?? "";
    const first = this.firstOf(event);
    // Undo and its like are the same button each time, and are meant to be pressed again.
    const stays = aim === first?.aim && !move && !pressed.closest(".kb-commands");
    const changed = "busy" in shell.root.dataset || shell.game.link !== first?.link;
    if (!first || stays || !changed) {
      this.#note(event, aim);
      return;
    }
    event.stopPropagation();
    shell.whenIdle(() => {
      const offered = shell.game.view.moves.some((offer) => offer.move === move);
      if (this.allows(event, offered ? aim : "") && offered) void shell.play(aim);
    });
  }
}

function deals(aim: string): boolean {
  return aim === "deal";
}

/** In a race the other seat moves between one's taps, and the stock is meant to be drummed on. */
function races(aim: string): boolean {
  return /^(re)?deal-[ab]$/.test(aim);
}
