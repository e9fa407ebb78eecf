/** A game as a link or as a file. */

import { button, download, element } from "../../dom";
import { t } from "../../messages";
import { linkTo } from "../address";
import { snippetOf } from "../embedding/snippet";
import type { Shell } from "../shell";
import { faultLine, fileButton, folded, row, section } from "./dialog";

/** The engine's limit on a record, which is checked here first so that a huge file is never read. */
const RECORD_MEGABYTES = 2;
const AN_EXPORT = t("That file holds many games. Open it with “Import”, under More, in Your results and saved games.");

type Copying = [name: string, copied: string, refused: string];
const LINK: Copying = [t("Link"), t("The link is copied."), t("Copy the link from here.")];
const SNIPPET: Copying = [
  "HTML",
  t("The HTML is copied. Paste it into a page to show this position there."),
  t("Copy the HTML from here, and paste it into a page to show this position there."),
];

export function shareSection(shell: Shell, close: () => void): HTMLElement {
  const outcome = element("p", { role: "status" });

  const copy = async (text: string, [name, copied, refused]: Copying) => {
    const field = element("input", { type: "text", readonly: "", "aria-label": name });
    field.value = text;
    try {
      await navigator.clipboard.writeText(text);
      outcome.replaceChildren(copied, field);
    } catch {
      outcome.replaceChildren(refused, field);
      field.select();
    }
    outcome.scrollIntoView({ block: "nearest" });
  };

  const save = async () => {
    const record = (await shell.ask({ do: "record" }))?.record;
    if (record) download(`${shell.opening.slug}-${shell.game.deal ?? "pack"}.txt`, record);
    else close();
  };

  const refuse = (text: string) => {
    close();
    shell.notice.show({ text, tone: "fault" });
  };
  const openFile = (text: string) => {
    if (/^\s*\{\s*"format"/.test(text)) return refuse(AN_EXPORT);
    close();
    void shell.open(text);
  };

  return section(
    t("Keep or share this game"),
    row(
      button(t("Copy link"), () => copy(linkTo(shell), LINK)),
      button(t("Embed"), () => copy(snippetOf(shell), SNIPPET)),
      button(t("Save record"), save),
      fileButton(t("Open record"), ".txt,text/plain", RECORD_MEGABYTES, openFile, refuse),
    ),
    outcome,
  );
}

export function pastingSection(shell: Shell, close: () => void): HTMLElement {
  const fault = faultLine();
  const pasted = element("textarea", { name: "pasted", rows: "3", spellcheck: "false", autocapitalize: "off" });
  const how = t("A link or a record, with any text round it");
  const open = async () => {
    const reply = await shell.open(pasted.value);
    // Where part of it can be opened, the table has a button for that.
    fault.settle(reply?.problem?.valid ? undefined : reply, close);
  };
  return folded(
    t("Paste a game that you were sent"),
    element("label", {}, element("span", { class: "kb-aside" }, how), pasted),
    fault.line,
    row(button(t("Open this game"), open)),
  );
}
