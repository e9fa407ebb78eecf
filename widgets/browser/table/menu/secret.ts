/** A trick's rules give it away, so their dialog folds them until the reader has asked for the secret. */

import { all, element, part } from "../../dom";
import { t } from "../../messages";
import type { Shell } from "../shell";
import { folded } from "./dialog";

const VIEWS = t("In Watch you are the spectator. Perform and See through give the secret away, and so do the rules.");

/** Call it when the dialog has just been opened. */
export function foldSecret({ root, opening }: Shell): void {
  const asked = root.dataset.mode === "perform" || root.dataset.mode === "see" || all("details.secret[open]").length;
  if (opening.kind !== "trick" || asked) return;
  const sheet = part(root, ".kb-dialog .kb-sheet");
  const rules = all(":scope > :not(.kb-dialog-head)", sheet);
  sheet.append(
    ...all(".entry-head .summary").map((effect) => effect.cloneNode(true)),
    element("p", {}, VIEWS),
    folded(t("Show how it is done"), ...rules),
  );
}
