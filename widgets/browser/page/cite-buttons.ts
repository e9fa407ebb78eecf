// A Cite button on each thing that can be cited. The citations are fetched when one is pressed.
import { all, element } from "../dom";
import { t } from "../messages";
import { showCitation } from "./cite-dialog";

/** The parts of an entry that are cited whole. A set of readings needs more than one open question. */
const SECTIONS =
  "#rules, #figure, #commentary, #earlier-and-elsewhere, #odds, #readings:has(.opens-group ~ .opens-group)";

/** Where the button goes within a thing of each kind, if not at its end. */
const PLACES: Record<string, (thing: HTMLElement) => Element | null | undefined> = {
  entry: (thing) => thing.querySelector(".traits"),
  passage: (thing) => thing.querySelector(".passage-number") ?? numberless(thing),
  variant: (thing) => thing.parentElement?.querySelector(".reading-id"),
};

export function setUpCiting(): void {
  const file = document.querySelector<HTMLMetaElement>("meta[name=kabaler-citations]")?.content;
  if (!file) return;
  const button = (anchor: string, ...label: (Node | string)[]): HTMLElement => {
    const made = element("button", { type: "button", class: "cite-button", "aria-haspopup": "dialog" }, ...label);
    made.dataset.citeButton = anchor;
    made.addEventListener("click", () => void showCitation(file, anchor, made));
    return made;
  };
  const named = (anchor: string): HTMLElement =>
    button(anchor, t("Cite"), element("span", { class: "unseen" }, ` ${anchor}`));
  for (const thing of all("[data-citable]")) {
    const kind = thing.dataset.citable ?? "";
    (PLACES[kind]?.(thing) ?? thing).append(" ", named(kind === "edition" ? kind : thing.id));
  }
  const foot = document.querySelector(".colophon > p");
  if (document.querySelector("[data-citable=entry]"))
    for (const part of all(SECTIONS)) {
      const caption = part.querySelector(":scope > figcaption p, :scope > .how-to-tools");
      if (caption) caption.append(" ", named(part.id));
      else part.querySelector("h2")?.before(element("p", { class: "cite-section" }, named(part.id)));
    }
  else foot?.append(" ", button("page", t("Cite this page")));
  foot?.append(" ", button("edition", t("Cite the edition")));
}

function numberless(heading: HTMLElement): HTMLElement {
  const place = element("p", { class: "passage-number" });
  heading.prepend(place);
  return place;
}
