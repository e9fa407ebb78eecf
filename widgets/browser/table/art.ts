/** Cards, drawn from the page's sprite and named in words. */

import { t } from "../messages";
import type { Layer, Scene } from "./types";

const SVG = "http://www.w3.org/2000/svg";

type Pack = NonNullable<Scene["pack"]>;

const NAMES: Record<Pack, { suits: Record<string, string>; ranks: Record<string, string> }> = {
  french: {
    suits: {
      C: t("clubs"),
      D: t("diamonds"),
      H: t("hearts"),
      S: t("spades"),
    },
    ranks: { A: t("ace"), J: t("jack"), Q: t("queen"), K: t("king") },
  },
  german: {
    suits: {
      C: t("acorns"),
      D: t("bells"),
      H: t("hearts"),
      S: t("leaves"),
    },
    ranks: { A: "Daus", J: "Unter", Q: "Ober", K: "König" },
  },
};

export function drawLayers(layers: Layer[], ink: string): SVGSVGElement {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 100 140");
  svg.setAttribute("aria-hidden", "true");
  svg.setAttribute("class", ink ? `kb-art kb-ink-${ink}` : "kb-art");
  for (const [symbol, x, y] of layers) {
    const use = svg.appendChild(document.createElementNS(SVG, "use"));
    use.setAttribute("href", `#kb-${symbol}`);
    if (x || y) use.setAttribute("transform", `translate(${x} ${y})`);
  }
  return svg;
}

/** A whole card from its code, such as "TD"; without one, a back. */
export function drawCard(code?: string, pack: Pack = "french"): SVGSVGElement {
  const prefix = pack === "german" ? "german-" : "";
  return code ? drawLayers([[`${prefix}card-${code}`, 0, 0]], prefix + code[1]) : drawLayers([["back", 0, 0]], "");
}

export function cardName(code?: string, pack: Pack = "french"): string {
  const [letter = "", sign = ""] = code ?? "";
  const suit = NAMES[pack].suits[sign];
  if (!suit) return t("a face-down card");
  const rank = NAMES[pack].ranks[letter] ?? (letter === "T" ? "10" : letter);
  return t("{rank} of {suit}", { rank, suit });
}
