/** The page's how-to card, which follows the readings in force, shown over the table. */

import { all, closest, part } from "../../dom";
import { t } from "../../messages";
import type { Shell } from "../shell";
import { openDialog } from "./dialog";

export function openRules(shell: Shell): void {
  const rules = part(document, "[data-rules]").cloneNode(true) as HTMLElement;
  for (const named of all("figure, li", rules)) named.removeAttribute("id");
  for (const tool of all(".figure-file, .cite-button", rules)) tool.remove();
  const dialog = openDialog(shell.root, t("The rules"), () => [rules]);
  // A link leads to her sentence, which the dialog would cover.
  dialog.addEventListener("click", (event) => closest(event, "a") && dialog.close());
}
