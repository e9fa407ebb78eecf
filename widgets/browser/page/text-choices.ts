// The language and the layer of the text. The style sheet acts on them; here they are remembered.
import { all } from "../dom";
import { LANGUAGE } from "../messages";
import { remember, remembered } from "./preferences";

export function setUpTextChoices(): void {
  const bar = document.querySelector<HTMLElement>(".text-choices");
  if (!bar) return;
  // On a Norwegian page, the choice of her text alone must not leave a reader with Pierer's German alone.
  const sides = LANGUAGE === "nb" && all('.original[lang="de"]').length ? "sides:de" : "sides";
  const side = all<HTMLInputElement>("input", bar).find(({ value }) => value === remembered(sides));
  const layer = all<HTMLOptionElement>("option", bar).find(({ value }) => value === remembered("layer"));
  if (side) side.checked = true;
  if (layer) layer.selected = true;
  if (side || layer) document.getElementById(location.hash.slice(1))?.scrollIntoView();

  // A change moves every line, so the passage under the bar is noted beforehand, and put back.
  let place: { passage: HTMLElement; top: number } | undefined;
  const notePlace = () => {
    const edge = bar.getBoundingClientRect().bottom;
    const passage = all(".passage").find((each) => each.getBoundingClientRect().bottom > edge);
    place = passage && { passage, top: Math.max(edge, passage.getBoundingClientRect().top) };
  };
  for (const type of ["pointerdown", "keydown"]) bar.addEventListener(type, notePlace);
  bar.addEventListener("change", ({ target }) => {
    const { name, value } = target as HTMLInputElement | HTMLSelectElement;
    remember(name === "sides" ? sides : name, value);
    if (place && bar.getBoundingClientRect().top < 1)
      scrollBy(0, place.passage.getBoundingClientRect().top - place.top);
  });
}
