/** What the page's address asks for: a linked game, a reading, or else the game that the reader left. */

import { closest, hasGameInAddress } from "../dom";
import { t } from "../messages";
import type { Saves } from "./keeping/saves";
import { sameCards } from "./menu/dealing";
import { namesOf, playReadings } from "./menu/readings";
import type { Shell } from "./shell";
import type { ReadingView } from "./types";

export function linkTo(shell: Shell): string {
  return `${location.href.split("#")[0]}#${shell.game.link}`;
}

export function attachAddress(shell: Shell, saves: Saves): void {
  // Once the game has moved on, a reload must resume it and not open the link again.
  shell.onChange(({ played }) => {
    if (hasGameInAddress() || (played && readingsAsked(shell).length)) history.replaceState(history.state, "", "#play");
  });
  addEventListener("hashchange", () => {
    if (hasGameInAddress()) void shell.open(location.hash);
    else offer(shell, readingsAsked(shell));
  });
  // Followed here, the link keeps the cards that are on the table. Its address is for another tab.
  document.addEventListener("click", (event) => {
    const id = closest(event, "[data-reading]")?.dataset.reading;
    const chosen = shell.opening.choices.flat().find((reading) => reading.id === id);
    if (!chosen || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    shell.whenIdle(() => void playReadings(shell, [chosen]));
  });

  const asked = readingsAsked(shell).map(({ id }) => id);
  const cited = shell.opening.choices.flatMap((choice) => {
    const ids = choice.map(({ id }) => id);
    return ids.find((id) => asked.includes(id)) ?? ids.filter((id) => shell.opening.game.variants.includes(id));
  });
  const fits = ({ variants }: { variants: string[] }) => !asked.length || `${variants}` === `${cited}`;
  const left = saves.latest();
  // Several readings have no anchor in the page, but the rules show them together.
  if (asked.length > 1) document.getElementById("rules")?.scrollIntoView();
  if (hasGameInAddress()) void veiled(shell, shell.open(location.hash));
  else if (left && fits(left) && left.line !== shell.game.line) void veiled(shell, saves.resume(left));
  else if (!fits(shell.game)) void veiled(shell, sameCards(shell, cited));
}

/** `#variant-a`, or `#variant-a+b` for several. */
export function readingsAsked(shell: Shell): ReadingView[] {
  const ids = /^#variant-(.*)/.exec(location.hash)?.[1]?.split(/\+|%2B|%20/i) ?? [];
  return shell.opening.choices.flat().filter(({ id }) => ids.includes(id));
}

function offer(shell: Shell, readings: ReadingView[]): void {
  const others = readings.filter(({ id }) => !shell.game.variants.includes(id));
  if (!others.length) return;
  const reading = namesOf(others);
  shell.notice.show({
    text: t("Another reading: {reading}.", { reading }),
    actions: [[t("Play this reading"), () => playReadings(shell, others)]],
  });
}

/** The first deal is about to be replaced, so it must not be played meanwhile. */
export async function veiled(shell: Shell, replaced: Promise<unknown>): Promise<void> {
  const parts = shell.root.querySelectorAll<HTMLElement>(".kb-stage, .kb-commands");
  for (const veil of parts) veil.inert = true;
  await replaced;
  for (const veil of parts) veil.inert = false;
}
