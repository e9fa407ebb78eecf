/** Elements. Nothing here parses markup, so text always stays text. */

type Child = Node | string | false | null | undefined;

export const root = document.documentElement;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.filter((child): child is Node | string => Boolean(child)));
  return made;
}

export function part(within: ParentNode, selector: string): HTMLElement {
  const found = within.querySelector<HTMLElement>(selector);
  if (!found) throw new Error(`The widget has no ${selector}`);
  return found;
}

export function all<Found extends HTMLElement>(selector: string, within: ParentNode = document): Found[] {
  return [...within.querySelectorAll<Found>(selector)];
}

export function closest<Found extends HTMLElement>(event: Event, selector: string): Found | null {
  return event.target instanceof Element ? event.target.closest<Found>(selector) : null;
}

/** The texts that are there, one after another. */
export function joined(texts: (string | null | undefined)[], between = " "): string {
  return texts.filter(Boolean).join(between);
}

export function button(
  label: string,
  act: (event: MouseEvent) => void,
  attributes: Record<string, string> = {},
): HTMLButtonElement {
  const made = element("button", { type: "button", ...attributes }, label);
  made.addEventListener("click", act);
  return made;
}

export function download(name: string, text: string, type = "text/plain"): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A file that the reader picks is read as UTF-8, or as its byte-order mark says. Undefined if it cannot be read. */
export function textOf(file: File): Promise<string | undefined> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(typeof reader.result === "string" ? reader.result : undefined);
    reader.readAsText(file);
  });
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Give the focus to the current pile of the widget that holds `inside`. */
export function focusTable(inside: Element): void {
  inside.closest(".kb")?.querySelector<HTMLElement>('.kb-stage [tabindex="0"]')?.focus({ preventScroll: true });
}

/** Keep the state of a form in the address, so that it can be shared and survives a reload. */
export function showInAddress(fields: [string, string][]): void {
  const query = new URLSearchParams(fields.filter(([, value]) => value)).toString();
  history.replaceState(null, "", query ? `?${query}` : location.pathname);
}

/** A mail program may have escaped the sign. */
export function hasGameInAddress(): boolean {
  return /^#play(=|%(25)*3D)/i.test(location.hash);
}
