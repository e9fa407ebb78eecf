/** Watch and Perform: the reader has one seat, and the computer answers from the other at a conjuror's pace. */

import { button, prefersStillness } from "../dom";
import { t } from "../messages";
import { begins, type Request, type Snapshot } from "../table/types";
import type { Panel } from "./panel";
import type { Mode, Moment } from "./scene";

/** Time to take in a line of patter, and the spectator's time to think. */
const [PATTER, THOUGHT] = [1000, 450];
const INVITATION = t("“Would you like to see something?”");

export class Performance {
  readonly #panel: Panel;
  mode: Mode = "watch";
  /** After an undo, or when a game is opened, the computer waits to be told to go on. */
  #running = false;
  #flourishing = "";
  readonly #choose: (mode: Mode) => void;

  constructor(panel: Panel, choose: (mode: Mode) => void) {
    this.#choose = choose;
    this.#panel = panel;
  }

  async show(game: Snapshot, request?: Request, flourish = this.#flourishing): Promise<void> {
    const panel = this.#panel;
    const current = panel.begin();
    const { view } = game;
    const seat = this.mode === "perform" ? 1 : 0;
    const moved = request?.do === "play" || request?.do === "tricks.answer";
    if (request && request.do !== "tricks.sit") this.#running = moved || request.do === "start";
    panel.clearCues();
    if (view.seat !== seat) return void panel.shell.send({ do: "tricks.sit", seat });

    const moment = this.#moment(game, moved);
    moment.just ||= flourish;
    const waiting = !view.ending && !view.moves.length;
    const theirs = request?.do === "tricks.answer";
    panel.speak(theirs ? null : view.last, theirs ? view.last : null);
    const dealt = Boolean(request && !flourish && (begins(request) || request.do === "tricks.sit"));
    if (dealt) void panel.stage.draw({ actors: [] }, false);
    const picture = panel.staging.draw(moment);
    const settled = panel.stage.draw(picture, moved || dealt || Boolean(flourish));
    if (theirs || waiting || view.ending || flourish) await settled;
    if (!current()) return;
    moment.just = "";
    if (picture.passing) void panel.stage.draw(panel.staging.draw(moment), false);
    if (waiting && this.#running && !picture.pause) {
      if (!prefersStillness()) await new Promise((go) => setTimeout(go, theirs ? PATTER : THOUGHT));
      if (current()) void panel.shell.send({ do: "tricks.answer" });
    } else this.#cue(moment, game.played);
  }

  #moment({ view, link }: Snapshot, moved: boolean): Moment {
    const options = view.scene.options ?? {};
    const step = view.moves.find(({ move }) => move in options)?.word;
    const moment: Moment = {
      view,
      mode: this.mode,
      seen: view.scene,
      step,
      just: (moved && new URLSearchParams(link).get("moves")?.split(",").at(-1)) || "",
      redraw: () => {
        void this.#panel.stage.draw(this.#panel.staging.draw(moment), false);
        this.#panel.clearCues();
        this.#cue(moment, 1);
      },
      flourish: (name, change) => void this.#flourish(name, change),
    };
    return moment;
  }

  /** A shuffle or a cut that changes the cards is a new beginning, with another deal or the pack as cut. */
  async #flourish(name: string, change?: Parameters<Moment["flourish"]>[1]): Promise<void> {
    const { shell } = this.#panel;
    if (!change) return this.show(shell.game, undefined, name);
    this.#panel.wait();
    const cards = "cut" in change ? await shell.ask({ do: "tricks.cut", depth: change.cut }) : change;
    if (!cards) return this.show(shell.game);
    this.#flourishing = name;
    await shell.start(cards);
    this.#flourishing = "";
  }

  #cue(moment: Moment, played: number): void {
    const panel = this.#panel;
    const { shell, staging, stage, cues } = panel;
    const { view, step } = moment;
    const picture = staging.draw(moment);
    const action = (name: string, label: string, act: () => unknown) =>
      button(
        label,
        () => {
          panel.wait();
          act();
        },
        { "data-action": name },
      );
    panel.speak(view.last, view.ending ?? picture.ask ?? view.prompt ?? (played ? null : INVITATION));
    if (view.ending) {
      const again = action("encore", t("Once more"), () => shell.start());
      const handling = this.mode === "watch" ? staging.handling : undefined;
      const leadOn = (mode: Mode, label: string) => button(label, () => this.#choose(mode), { "data-action": mode });
      const explain = leadOn("see", t("See how it is done"));
      const tryIt = leadOn("perform", t("Try it yourself"));
      if (handling) cues.only({ left: again, middle: tryIt, right: explain }, handling);
      else cues.only({ middle: again, right: explain });
    } else if (!view.moves.length) {
      const label = picture.pause ?? (played ? t("Go on") : t("Begin"));
      const [extra] = picture.extras ?? [];
      const goOn = action("begin", label, () => shell.send({ do: "tricks.answer" }));
      cues.only({ middle: goOn, right: extra && cues.extra(extra) });
    } else {
      cues.offer({
        picture,
        view,
        dial: picture.dial ?? staging.dials?.[step ?? ""],
        preview: (dial, drag) => void stage.draw(staging.draw(Object.assign(moment, { dial, drag })), false),
      });
    }
    panel.cued(moment);
  }
}
