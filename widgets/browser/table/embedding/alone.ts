/** The table without its entry. Its address belongs to the page that embeds it, and is never rewritten. */

import { all, closest, hasGameInAddress, part, root } from "../../dom";
import { t } from "../../messages";
import { readingsAsked, veiled } from "../address";
import { highlight, quotation } from "../citations";
import type { Saves } from "../keeping/saves";
import { folded, openDialog } from "../menu/dialog";
import type { Shell } from "../shell";

export function attachAlone(shell: Shell, saves: Saves): void {
  // Another position has other saved games.
  addEventListener("hashchange", () => location.reload());
  attachPosition(shell, saves);
  quoteCited(shell);
  shell.menuSections.push(() => folded(t("About this table"), part(document, "[data-credit]").cloneNode(true)));
  const back = document.querySelector<HTMLAnchorElement>("[data-back]");
  if (back) shell.onChange(({ link }) => Object.assign(back, { hash: link }));
}

/** Opens the game that the reader left here, or else the position in the address, to which a button leads back. */
function attachPosition(shell: Shell, saves: Saves): void {
  const { deal, link } = shell.opening.game;
  const variants = readingsAsked(shell).map(({ id }) => id);
  const reset = part(document, "[data-reset]");
  let given = hasGameInAddress() ? location.hash.slice(1) : variants.length ? "" : link;
  const mark = () => reset.toggleAttribute("hidden", shell.game.link === given);
  const openGiven = async () => {
    const reply = await (hasGameInAddress() ? shell.open(location.hash) : shell.start({ deal, variants }));
    given = reply?.game?.link ?? given;
    mark();
  };
  shell.onChange(mark);
  reset.addEventListener("click", () => shell.whenIdle(openGiven));

  const left = saves.latest();
  const opened = () => {
    if (left && left.line !== shell.game.line) return saves.resume(left);
    return left || given === link ? undefined : openGiven();
  };
  void veiled(shell, Promise.resolve(opened()));
}

/** A rule's link to her sentence shows the sentence, since the text is not on this page. */
function quoteCited(shell: Shell): void {
  root.addEventListener("click", (event) => {
    const anchor = closest<HTMLAnchorElement>(event, 'a[href^="#"]');
    if (!anchor) return;
    event.preventDefault();
    const cites = all("[data-cites]", anchor)[0]?.dataset.cites?.split(" ") ?? [anchor.hash.slice(1)];
    const quoted = quotation(highlight(cites, null));
    if (quoted) openDialog(shell.root, `${shell.opening.title} ${anchor.textContent}`, () => [quoted]);
  });
}
