/** Fingers on the stage: a drag does what a tap does, and the second of two quick taps does nothing. */

import { closest } from "../dom";
import { LastTap } from "../table/last-tap";
import type { Point } from "../table/types";
import type { Spot } from "./scene";
import type { Stage } from "./stage";

/** In the stage's units. */
const SLIP = 3;

export function isDrag({ x, y }: Point): boolean {
  return Math.hypot(x, y) > SLIP;
}

function under(spots: Spot[], point: Point): Spot | undefined {
  return spots.findLast(({ x, y, w, h }) => Math.abs(point.x - x) <= w / 2 && Math.abs(point.y - y) <= h / 2);
}

/** What is `inHand` may be dropped on a spot that `receives`. Any other spot may be pulled at. */
export function handle(
  stage: Stage,
  spots: Spot[],
  inHand: string | undefined,
  act: (spot: Spot) => void,
  signal: AbortSignal,
): void {
  let origin: Point | undefined;
  let moved = false;
  const pulled = (from: Point) => {
    const spot = under(spots, from);
    return spot?.receives ? undefined : spot;
  };
  const press = (event: PointerEvent) => {
    origin = event.button ? undefined : stage.pointOf(event);
    moved = false;
  };
  const drag = (event: PointerEvent) => {
    if (!origin) return;
    const point = stage.pointOf(event);
    const dragged = { x: point.x - origin.x, y: point.y - origin.y };
    if (!event.buttons) return drop();
    moved ||= isDrag(dragged);
    if (!moved) return;
    // The capture also keeps the click that follows from the spot.
    stage.root.setPointerCapture(event.pointerId);
    stage.carry(pulled(origin)?.carries ?? inHand, dragged);
  };
  const drop = () => {
    origin = undefined;
    stage.carry();
  };
  const release = (event: PointerEvent) => {
    const target = under(spots, stage.pointOf(event));
    const spot = origin && moved && (pulled(origin) ?? (target?.receives ? target : undefined));
    drop();
    if (spot) act(spot);
  };
  stage.root.addEventListener("pointerdown", press, { signal });
  stage.root.addEventListener("pointermove", drag, { signal });
  stage.root.addEventListener("pointerup", release, { signal });
  stage.root.addEventListener("pointercancel", drop, { signal });
  signal.addEventListener("abort", drop);
}

/** `era` changes whenever what is offered does. The press is stopped too, since it would set a dial or begin a drag. */
export function guardSecondTaps(house: HTMLElement, era: () => number): void {
  const last = new LastTap<number>();
  let stopped = false;
  let aimedAt = era();
  const press = (event: PointerEvent) => {
    stopped = (last.before(event) ?? era()) !== era() && !closest(event, "[aria-pressed]");
    if (stopped) event.stopPropagation();
    else aimedAt = era();
  };
  const release = (event: PointerEvent) => stopped || last.note(event, aimedAt);
  const click = (event: MouseEvent) => {
    if (stopped && event.detail) event.stopPropagation();
    stopped = false;
  };
  house.addEventListener("pointerdown", press, { capture: true });
  house.addEventListener("pointerup", release, { capture: true });
  house.addEventListener("click", click, { capture: true });
}
