/** Draws a picture, and moves each actor from where it was in the last one. */

import { element, prefersStillness } from "../dom";
import { drawCard } from "../table/art";
import type { Point } from "../table/types";
import { shape } from "./props";
import { type Actor, CENTRE, HEIGHT, type Picture, type Pose, WIDTH } from "./scene";

/** An actor's element is this wide, and is scaled. */
const NATURAL = 20;
const [FLIGHT, TURN, SUSPENSE] = [420, 380, 750];

function transform({ x, y, w, angle = 0, tilt = 0 }: Pose): string {
  return `translate(${x}cqw,${y}cqw) rotate(${angle}deg) scale(${w / NATURAL}) perspective(70cqw) rotateY(${tilt}deg)`;
}

export class Stage {
  readonly root = element("div", { class: "kt-stage" });
  readonly #chalk = shape("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, class: "kt-chalk", "aria-hidden": "true" });
  readonly #layer = element("div", { class: "kt-actors", "aria-hidden": "true" });
  readonly #told = element("p", { class: "kb-unseen" });
  #cast = new Map<string, [Actor, HTMLElement]>();

  constructor() {
    this.root.append(this.#chalk, this.#layer, this.#told);
  }

  pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width } = this.root.getBoundingClientRect();
    return { x: ((clientX - left) * WIDTH) / width, y: ((clientY - top) * WIDTH) / width };
  }

  /** The actors whose keys match lie so far from their places, and all the others lie in theirs. */
  carry(keys?: string, by: Point = { x: 0, y: 0 }): void {
    for (const [key, [, made]] of this.#cast) {
      const carried = made.toggleAttribute("data-carried", Boolean(keys && key.match(`^(${keys})$`)));
      made.style.translate = carried ? `${by.x}cqw ${by.y}cqw` : "";
    }
  }

  /** Resolves when everything has come to rest. */
  async draw({ actors, chalk = [], chalkOnTop, home = CENTRE, told }: Picture, moving: boolean): Promise<void> {
    const animated = moving && !prefersStillness();
    for (const motion of this.#layer.getAnimations({ subtree: true })) motion.finish();
    this.#chalk.replaceChildren(...chalk);
    this.#chalk.style.zIndex = chalkOnTop ? "1" : "";
    this.#told.textContent = told ?? "";
    const before = this.#cast;
    this.#cast = new Map();
    actors.forEach((actor, order) => {
      const [was, made = this.#layer.appendChild(element("div", { class: "kt-actor" }))] = before.get(actor.key) ?? [];
      before.delete(actor.key);
      this.#cast.set(actor.key, [actor, made]);
      const old = made.querySelector(".kb-art");
      dress(made, actor, order + 1);
      if (animated) move(made, actor, was, old, home);
    });
    for (const [actor, made] of before.values()) {
      if (animated) leave(made, actor, home);
      else made.remove();
    }
    await Promise.allSettled(this.#layer.getAnimations({ subtree: true }).map(({ finished }) => finished));
  }
}

function dress(made: HTMLElement, actor: Actor, order: number): void {
  const badge = actor.badge && element("span", { class: "kt-badge" }, actor.badge);
  made.replaceChildren(element("div", {}, actor.art ?? drawCard(actor.face), badge));
  Object.assign(made.style, { transform: transform(actor), zIndex: order });
  Object.assign(made.dataset, { mark: actor.mark ?? "", face: actor.face ?? "" });
}

function move(made: HTMLElement, actor: Actor, was: Actor | undefined, old: Element | null, home: Point): void {
  const { delay = 0, duration = FLIGHT, path = [] } = actor;
  const origin = was
    ? [{ angle: 0, tilt: 0, ...was }]
    : path.length
      ? []
      : [{ ...home, angle: 0, w: Math.min(actor.w, NATURAL) }];
  const frames = [...origin, ...path, actor].map((pose) => ({
    transform: transform({ ...actor, ...pose }),
    easing: "ease-in-out",
  }));
  if (new Set(frames.map((frame) => frame.transform)).size > 1)
    made.animate(frames, { delay, duration, fill: "backwards" });
  if (!was) made.animate({ opacity: [0, 1] }, { delay, duration: 90, fill: "backwards" });
  if (was?.face === actor.face || !made.firstElementChild) return;

  const cover = made.firstElementChild.appendChild(element("div", { class: "kt-cover" }, old ?? drawCard()));
  const turning = {
    delay: delay + (actor.suspense ? duration + SUSPENSE : (actor.turnsAt ?? Math.max(0, duration - TURN) / 2)),
    duration: TURN,
  };
  made.firstElementChild.animate({ transform: ["scaleX(1)", "scaleX(0) scaleY(1.06)", "scaleX(1)"] }, turning);
  const hiding = cover.animate({ opacity: [1, 1, 0, 0], offset: [0, 0.5, 0.5, 1] }, { ...turning, fill: "both" });
  hiding.onfinish = () => cover.remove();
}

function leave(made: HTMLElement, actor: Actor, home: Point): void {
  const gone = actor.mark === "prop" || actor.mark === "ghost" ? actor : { ...actor, ...home, angle: 0 };
  const frames = {
    transform: [transform(actor), transform(gone), transform(gone)],
    opacity: [1, 1, 0],
    offset: [0, 0.8, 1],
  };
  made.animate(frames, { duration: FLIGHT, easing: "ease-in-out", fill: "forwards" }).onfinish = () => made.remove();
}
