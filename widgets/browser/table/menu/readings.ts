/** Choosing a reading, which takes effect at once and on the same cards. */

import { element, joined } from "../../dom";
import { t } from "../../messages";
import type { Shell } from "../shell";
import type { Outcome, ReadingView, Snapshot } from "../types";
import { sameCards } from "./dealing";
import { faultLine, folded, tickBox } from "./dialog";

const KEPT = t("The game that you left is in Earlier games.");

export function namesOf(readings: ReadingView[]): string {
  return joined(
    readings.map(({ name }) => name),
    "; ",
  );
}

export async function playReadings(shell: Shell, readings: ReadingView[]): Promise<Outcome | undefined> {
  const { game, opening } = shell;
  const reading = namesOf(readings);
  if (readings.every(({ id }) => game.variants.includes(id))) {
    shell.notice.say(t("This reading is in force: {reading}.", { reading }));
    return { game };
  }
  const variants = opening.choices.flatMap((choice) => {
    const chosen = choice.find((one) => readings.includes(one)) ?? choice.find(({ id }) => game.variants.includes(id));
    return chosen?.id ?? [];
  });
  const reply = await sameCards(shell, variants);
  const begun = t("The same cards from the start. Reading: {reading}.", { reading });
  const own = game.played && game.pack !== opening.example?.pack;
  if (reply?.game && !reply.game.view.ending) shell.notice.say(joined([begun, own ? KEPT : null]));
  return reply;
}

/** Unfolded when a reading that is not the edition's is in force. */
export function readingsSection(shell: Shell, changed: () => void): HTMLElement[] {
  const { choices, topics, game: edition } = shell.opening;
  if (!choices.length) return [];
  const fault = faultLine();
  const inputs: HTMLInputElement[] = [];
  const tick = ({ variants }: Snapshot) => {
    for (const input of inputs) input.checked = variants.includes(input.value);
  };
  const choose = async (reading: ReadingView) => {
    const reply = await playReadings(shell, [reading]);
    fault.show(reply?.problem?.text ?? (reply ? undefined : t("The table does not answer.")));
    shell.whenIdle(() => tick(shell.game));
    changed();
  };
  const groups = choices.map((readings, number) => {
    const options = readings.map((reading) => {
      const followed = edition.variants.includes(reading.id) ? t("followed here") : null;
      const note = element("small", {}, joined([reading.standing, followed], "; "));
      const { input, label } = tickBox("radio", false, reading.name, " ", note);
      inputs.push(Object.assign(input, { name: `choice-${number}`, value: reading.id }));
      input.addEventListener("change", () => shell.whenIdle(() => void choose(reading)));
      return label;
    });
    const legend = element("legend", {}, topics[number] ?? "");
    return element("fieldset", {}, legend, ...options);
  });
  tick(shell.game);
  const effect = t("A choice lays the same cards out again at once. Your game so far is kept.");
  const title = t("Readings of the rules");
  const section = folded(title, element("p", { class: "kb-aside" }, effect), fault.line, ...groups);
  section.toggleAttribute("open", `${shell.game.variants}` !== `${edition.variants}`);
  return [section];
}
