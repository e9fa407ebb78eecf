// The links to this page in the other language. They keep the reader's place and game, and remember the choice.
import { all, hasGameInAddress, root } from "../dom";
import { remember, remembered } from "./preferences";

export function setUpLanguages(): void {
  for (const link of all<HTMLAnchorElement>("a[data-switch=ui], [data-offer] a")) {
    const aim = () => Object.assign(link, { search: query(), hash: place() });
    // The first two come before a link is copied or opened in another tab.
    for (const type of ["pointerdown", "contextmenu", "click"]) link.addEventListener(type, aim);
    link.addEventListener("click", () => choose(link.hreflang));
  }
  offerNorwegian();
}

function choose(language: string): void {
  remember("ui", language);
  // Whoever asks for a language is not to be shown the text in the other alone.
  if (remembered("sides") === (language === "nb" ? "english" : "original")) remember("sides", null);
}

function query(): string {
  const fields = new URLSearchParams(location.search);
  fields.delete("lang");
  return `${fields}`;
}

/** The other page resumes a saved game by itself. One that could not be saved goes in the address. */
function place(): string {
  const unsaved = document.querySelector<HTMLElement>(".kb")?.dataset.unsaved;
  if (hasGameInAddress()) return location.hash;
  if (unsaved) return unsaved;
  if (document.body.dataset.pane === "play") return "play";
  const asked = location.hash === "#play" ? "" : location.hash;
  const atTop = all(".masthead").some(isInView);
  if (atTop || isInView(document.getElementById(asked.slice(1)))) return asked;
  const reached = all("main :is(section, .passage, .term, .reading-name, li, dt)[id]").filter(
    (part) => part.offsetHeight && part.getBoundingClientRect().top < innerHeight / 4,
  );
  return reached.at(-1)?.id ?? asked;
}

function isInView(part: HTMLElement | null): boolean {
  const box = part?.getBoundingClientRect();
  return Boolean(box?.height && box.bottom > 0 && box.top < innerHeight);
}

/** Once, to a browser that is set to Norwegian. Only an English page has the offer. */
function offerNorwegian(): void {
  const [offer] = all("[data-offer]");
  if (!offer || !/^n[bno]\b/i.test(navigator.language) || remembered("ui") || remembered("offered")) return;
  remember("offered", "nb");
  // Where nothing can be stored, it is made on the first page of a visit.
  const fromHere = document.referrer.startsWith(new URL(root.dataset.site || "./", location.href).href);
  offer.hidden = fromHere && !remembered("offered");
  offer.querySelector("button")?.addEventListener("click", () => offer.remove());
}
