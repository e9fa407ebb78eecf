/** The HTML that puts the present position on another page. */

import { element, root } from "../../dom";
import { LANGUAGE } from "../../messages";
import type { Shell } from "../shell";
import { EMBEDDED } from "./place";

export function snippetOf({ opening, game }: Shell): string {
  const address = new URL(
    EMBEDDED ? location.pathname : `${root.dataset.root}embed/${opening.slug}.html`,
    location.href,
  );
  return element("iframe", {
    src: `${address}?lang=${LANGUAGE}#${game.link}`,
    title: opening.title,
    width: "100%",
    height: "600",
    style: "border:0",
    loading: "lazy",
    allow: "clipboard-write",
  }).outerHTML;
}
