// The reader's theme, and the words under which each choice is stored. The theme's first-paint.js reads them.
import { all, root } from "../dom";

export function setUpTheme(): void {
  const buttons = all("[data-switch=theme]");
  const show = () => {
    for (const button of buttons) button.setAttribute("aria-pressed", String(root.dataset.theme === "dark"));
  };
  for (const button of buttons) {
    button.addEventListener("click", () => {
      root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark";
      remember("theme", root.dataset.theme);
      show();
    });
  }
  show();
}

/** Null forgets. */
export function remember(name: string, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(`kabaler:${name}`);
    else localStorage.setItem(`kabaler:${name}`, value);
  } catch {
    // With storage blocked, the choice holds for this page alone.
  }
}

export function remembered(name: string): string | null {
  try {
    return localStorage.getItem(`kabaler:${name}`);
  } catch {
    return null;
  }
}
