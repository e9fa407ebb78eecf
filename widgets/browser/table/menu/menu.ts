/** The dialog behind More. */

import { element } from "../../dom";
import { t } from "../../messages";
import type { Saves } from "../keeping/saves";
import { changeSetting, isOn, type Setting } from "../keeping/settings";
import type { Shell } from "../shell";
import { numberForm, restartButton, typedSection } from "./dealing";
import { folded, openDialog, row, tickBox } from "./dialog";
import { earlierGames, resultsSection } from "./history";
import { readingsSection } from "./readings";
import { pastingSection, shareSection } from "./sharing";

const HELP: [string, string][] = [
  [t("Click or drag"), t("Take a card, then choose where it goes.")],
  [t("One tap"), t("Play a card that has one sensible place. To lay it elsewhere, drag it, or undo and tap it again.")],
  [t("Double click, or F"), t("Put the card up, even if it could be built.")],
  [t("Long press, or S"), t("Spread a pile out.")],
  [t("Arrow keys"), t("Go from pile to pile. With a card in hand, left and right go to where it may be laid.")],
  ["Enter", t("Take a card, or lay it. Press again for a card deeper in the pile.")],
  ["N", t("Go to the next pile that has a move.")],
  ["Escape", t("Put the card back.")],
  ["D, U, R", t("Deal, undo, redo.")],
  ["Ctrl+Z, Ctrl+Y", t("Undo, redo.")],
];

/** What a player needs in a game comes first, and what few need is folded. */
export function openMenu(shell: Shell, saves: Saves): void {
  openDialog(shell.root, shell.opening.title, (close) => {
    const restart = row(restartButton(shell, close));
    const earlier = earlierGames(shell, saves, close);
    const refresh = () => {
      restart.replaceChildren(restartButton(shell, close));
      earlier.refresh();
    };
    return [
      element("div", { class: "kb-beginning" }, restart, numberForm(shell, close)),
      ...shell.menuSections.map((make) => make(close)),
      earlier.section,
      ...aids(shell),
      ...readingsSection(shell, refresh),
      folded(
        t("The look of the cards"),
        setting("stangIndices", t("Stang’s indices: Es, K, D, Kn")),
        setting("fourColours", t("A colour for each suit")),
      ),
      // A trick has only buttons and sliders, which need no explaining.
      ...(shell.opening.kind === "trick" ? [] : [help()]),
      shareSection(shell, close),
      pastingSection(shell, close),
      typedSection(shell, close),
      resultsSection(shell, refresh),
    ];
  });
}

function aids({ opening }: Shell): HTMLElement[] {
  const tap = setting("oneTap", t("One tap plays a card"));
  const unasked = [
    setting("forced", t("Steps with no choice go by themselves")),
    setting("safe", t("Cards that nothing needs go up by themselves")),
  ];
  if (opening.kind === "trick") return [];
  return [folded(t("Help with the moves"), tap, ...(opening.kind === "patience" ? unasked : []))];
}

function help(): HTMLElement {
  const entries = HELP.flatMap(([key, use]) => [element("dt", {}, key), element("dd", {}, use)]);
  return folded(t("Mouse, touch and keyboard"), element("dl", { class: "kb-help" }, ...entries));
}

function setting(name: Setting, text: string): HTMLElement {
  const { input, label } = tickBox("checkbox", isOn(name), text);
  input.addEventListener("change", () => changeSetting(name, input.checked));
  return label;
}
