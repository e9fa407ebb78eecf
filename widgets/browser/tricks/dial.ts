/** A number that is set by a labelled slider or on the stage, and the button that confirms it. */

import { element } from "../dom";
import type { Point, Scene } from "../table/types";
import { isDrag } from "./handling";
import type { Dial } from "./scene";
import type { Stage } from "./stage";

export interface Setting {
  value: number;
  label: string;
  move?: string;
  spoils?: boolean;
  act(): void;
}

type Preview = (value: number | undefined, dragged?: Point) => void;

export function turnDial(dial: Dial, settings: Setting[], seen: Scene, preview: Preview) {
  const range = element("input", { type: "range", min: "0", max: `${settings.length - 1}` });
  const confirm = element("button", { type: "button" });
  const chosen = () => settings[range.valueAsNumber];
  const set = (wanted: number): number | undefined => {
    const distances = settings.map(({ value }) => Math.abs(value - wanted));
    range.value = `${distances.indexOf(Math.min(...distances))}`;
    const setting = chosen();
    if (!setting) return undefined;
    range.setAttribute("aria-valuetext", dial.about?.(setting.value, seen) ?? setting.label);
    confirm.dataset.move = setting.move ?? "";
    confirm.toggleAttribute("data-spoils", Boolean(setting.spoils));
    confirm.replaceChildren(setting.label);
    return setting.value;
  };
  set(dial.start);
  range.addEventListener("input", () => preview(set(chosen()?.value ?? 0)));
  range.addEventListener("keydown", ({ key }) => key === "Enter" && chosen()?.act());
  confirm.addEventListener("click", () => chosen()?.act());

  const follow = (stage: Stage, signal: AbortSignal) => {
    let origin: Point | undefined;
    let before = dial.start;
    const track = (event: PointerEvent, held: boolean): number | undefined => {
      if (!origin) return undefined;
      const point = stage.pointOf(event);
      const dragged = { x: point.x - origin.x, y: point.y - origin.y };
      if (!held) origin = undefined;
      const tapped = dial.tap && !isDrag(dragged);
      if (tapped && held) return undefined;
      const wanted = tapped ? dial.tap?.(point, before, seen) : dial.at(point, dragged);
      const value = wanted === undefined ? undefined : set(wanted);
      preview(value ?? (dial.releases ? undefined : chosen()?.value), held ? dragged : undefined);
      return value;
    };
    const press = (event: PointerEvent) => {
      if (event.button) return;
      origin = stage.pointOf(event);
      before = chosen()?.value ?? before;
      stage.root.setPointerCapture(event.pointerId);
      track(event, true);
    };
    const release = (event: PointerEvent) => track(event, false) !== undefined && dial.releases && chosen()?.act();
    stage.root.dataset.dial = "";
    stage.root.addEventListener("pointerdown", press, { signal });
    stage.root.addEventListener("pointermove", (event) => track(event, true), { signal });
    stage.root.addEventListener("pointerup", release, { signal });
    stage.root.addEventListener("pointercancel", (event) => track(event, false), { signal });
  };
  const slider = element("label", { class: "kt-slider" }, element("span", {}, dial.name), range);
  return { slider, confirm, follow };
}
