// The parallel text: a sentence lights up with its translation, and an emendation opens its reason in place.
import { all, closest, element } from "../dom";
import { t } from "../messages";

export function setUpText(): void {
  for (const mark of all("a.emendation")) mark.setAttribute("aria-expanded", "false");

  // A selection that begins in one language keeps to it.
  document.addEventListener("selectstart", ({ target }) => {
    const start = target instanceof Text ? target.parentElement : (target as Element | null);
    const side = ["original", "english", "ocr"].find((name) => start?.closest(`.passage > .${name}`));
    for (const text of all(".parallel")) text.dataset.selecting = side ?? "";
  });
  document.addEventListener("pointerover", (event) => {
    const cite = closest(event, ".sentence")?.dataset.cite;
    light("is-paired", cite ? [cite] : []);
  });
  document.addEventListener("click", (event) => {
    const mark = closest<HTMLAnchorElement>(event, "a.emendation");
    if (mark && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
      event.preventDefault();
      showReason(mark, !reasonFor(mark)?.offsetHeight);
      reasonFor(mark)?.scrollIntoView({ block: "nearest" });
    }
    followed = closest(event, "a")?.querySelector<HTMLElement>("[data-cites]")?.dataset.cites?.split(" ") ?? [];
    if (followed.length) setTimeout(lightTarget);
  });
  addEventListener("hashchange", lightTarget);
  lightTarget();
}

// A link to several sentences can name only the first in its address.
let followed: string[] = [];

function lightTarget(): void {
  const cite = location.hash.slice(1);
  const target = document.getElementById(cite);
  light("is-linked", followed[0] === cite ? followed : [cite]);
  for (const mark of all<HTMLAnchorElement>("a.emendation")) if (mark.hash === location.hash) showReason(mark, true);
  // The sentence with the anchor is the original, which the raw OCR or the English may stand in for.
  if (target?.matches(".sentence") && !target.offsetHeight) {
    const twin = all(`.english [data-cite="${CSS.escape(cite)}"]`).find((sentence) => sentence.offsetHeight);
    (twin ?? target.closest(".passage"))?.scrollIntoView();
  }
}

function light(name: string, cites: string[]): void {
  for (const sentence of all(".sentence")) sentence.classList.toggle(name, cites.includes(sentence.dataset.cite ?? ""));
}

function reasonFor(mark: HTMLAnchorElement): HTMLElement | null {
  return document.getElementById(mark.hash.slice(1));
}

function showReason(mark: HTMLAnchorElement, open: boolean): void {
  const reason = reasonFor(mark);
  if (!reason) return;
  reason.dataset.open = String(open);
  mark.setAttribute("aria-expanded", String(open));
  if (reason.querySelector(".close")) return;
  const close = element("button", { type: "button", class: "close", "aria-label": t("Close") });
  close.addEventListener("click", () => {
    showReason(mark, false);
    mark.focus({ preventScroll: true });
  });
  reason.prepend(close);
}
