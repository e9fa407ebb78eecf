/** What the scenes draw besides ordinary cards. */

import { joined } from "../dom";
import { cardName } from "../table/art";
import type { Faces } from "./scene";

const SKIN = { fill: "#e9c9a6", stroke: "#8a6647", "stroke-width": 1 };

export function shape(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, `${value}`);
  made.append(...children);
  return made;
}

/** A symbol of the page's sprite. */
export function symbol(name: string, transform = ""): SVGElement {
  return shape("use", { href: `#kb-${name}`, transform });
}

/** A picture in a card's frame, 100 by 140. It may reach outside. */
export function art(suit: string, ...parts: SVGElement[]): SVGElement {
  return shape("svg", { viewBox: "0 0 100 140", class: `kb-art kb-ink-${suit}` }, ...parts);
}

export function caption(x: number, y: number, text: string, size = 4, opacity = 1): SVGElement {
  return shape("text", { x, y, "font-size": size, opacity }, text);
}

export function line(d: string, style = "kt-line"): SVGElement {
  return shape("path", { d, class: style });
}

export function named(faces: Faces): string {
  return joined(
    faces.map((face) => cardName(face)),
    ", ",
  );
}

/** The back of a hand, fingers up, whose right edge is the frame's. */
export function hand(): SVGElement {
  const fingers = [-12, -26, -32, -20].map((top, finger) =>
    shape("rect", { x: finger * 25, y: top, width: 25, height: 130, rx: 12.5, ...SKIN }),
  );
  return art(
    "",
    shape("rect", { x: -16, y: 50, width: 27, height: 95, rx: 13.5, transform: "rotate(-24 0 140)", ...SKIN }),
    ...fingers,
    shape("path", { d: "M0 62v68q0 34 16 50v30h72v-30q12-14 12-36V62", ...SKIN }),
    shape("path", { d: "M7 28h11M32 20h11M57 17h11M82 23h11M30 90l6 45M52 88v48M74 90l-5 45", ...SKIN, opacity: 0.4 }),
    shape("path", { d: "M12 196h80v18H12z", fill: "#fdfaf1" }),
    shape("path", { d: "M8 212h88v220H8z", fill: "#2a2522" }),
  );
}

/** A thumb that reaches down over the head of a card, to be drawn in that card's frame. */
export function thumb(across: number, opacity: number): SVGElement {
  const curled = [-14, -8, -6, -10].map((foot, finger) =>
    shape("rect", { x: finger * 19 - 38, y: foot - 50, width: 19, height: 50, rx: 9.5, ...SKIN }),
  );
  return shape(
    "g",
    { transform: `translate(${across - 50})`, opacity },
    ...curled,
    shape("path", {
      d: "M-38-40c-4-30 6-50 14-90h80c10 40 14 70 9 110c-1 14-2 28-2 41c0 17-26 17-26 0c0-14-1-30-1-42q-1-16-12-19",
      ...SKIN,
    }),
    shape("rect", { x: 42, y: 10, width: 16, height: 19, rx: 7, ...SKIN, fill: "#f6e0cf", "stroke-width": 0.5 }),
    shape("path", { d: "M42-6q9-3 17 0M44-11q7-2 13 0", ...SKIN, "stroke-width": 0.5 }),
  );
}
