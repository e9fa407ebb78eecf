// The reader's language and theme. The theme's first-paint.js reads what is stored here.
import { all, root } from "../dom";

export function setUpPreferences(): void {
  for (const button of all("[data-switch=ui]")) {
    button.addEventListener("click", () => {
      choose("ui", root.dataset.ui === "nb" ? "en" : "nb");
      location.reload();
    });
  }
  for (const button of all("[data-switch=theme]")) {
    button.addEventListener("click", () => choose("theme", root.dataset.theme === "dark" ? "light" : "dark"));
  }
  show();
}

function choose(name: "ui" | "theme", value: string): void {
  root.dataset[name] = value;
  show();
  remember(name, value);
}

export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(`kabaler:${name}`, value);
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

function show(): void {
  const language = root.dataset.ui ?? "en";
  for (const button of all("[data-switch=theme]")) {
    button.setAttribute("aria-pressed", String(root.dataset.theme === "dark"));
  }
  // An option can hold only plain text.
  for (const option of all("option[data-nb]")) {
    option.textContent = option.dataset[language] ?? "";
    option.lang = language;
  }
}
