/** Keep a message within its place: her words are quoted in both languages, in one, or behind a button. */

import { button, element, part } from "../dom";
import { t } from "../messages";
import { openDialog } from "./menu/dialog";

const HER_WORDS = t("Her words");
const THE_RULE = t("The rule");

/** The pixels that the message has taken from the stage above it. */
export function borrowedBy(notice: HTMLElement): number {
  const least = Number.parseFloat(getComputedStyle(notice).minHeight);
  return least ? Math.max(0, notice.getBoundingClientRect().height - least) : 0;
}

export function attachMessagePlace(root: HTMLElement): void {
  const notice = part(root, ".kb-notice");
  const quotation = () => notice.querySelector(".kb-quotation");
  const title = () => (quotation()?.matches(".kb-ruling") ? THE_RULE : HER_WORDS);
  const unfold = () => openDialog(root, title(), () => [quotation()?.cloneNode(true) ?? element("p")]);
  const opener = button(HER_WORDS, unfold, { class: "kb-her-words", "aria-haspopup": "dialog" });
  part(notice, ".kb-extras").after(opener);

  const fit = () => {
    if (opener.textContent !== title()) opener.replaceChildren(title());
    for (const form of ["both", "one", "folded"]) {
      notice.dataset.quoted = form;
      if (!quotation() || (borrowedBy(notice) < 1 && notice.scrollHeight <= notice.clientHeight + 1)) break;
    }
  };
  new MutationObserver(fit).observe(notice, { childList: true, subtree: true });
  new MutationObserver(fit).observe(part(root, ".kb-panels"), { childList: true });
  new ResizeObserver(fit).observe(root);
}
