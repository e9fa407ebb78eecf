/** A modal sheet, which leaves nothing behind when it closes. */

import { button, element, textOf } from "../../dom";
import { t } from "../../messages";
import type { Outcome } from "../types";

export function openDialog(
  host: HTMLElement,
  title: string,
  content: (close: () => void) => Node[],
): HTMLDialogElement {
  const dialog = element("dialog", { class: "kb-dialog", "aria-label": title });
  const close = () => dialog.close();
  const head = element("div", { class: "kb-dialog-head" }, element("h2", {}, title), button(t("Close"), close));
  dialog.append(element("div", { class: "kb-sheet" }, head, ...content(close)));
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("pointerdown", (event) => event.target === dialog && close());
  // Escape closes the dialog alone, and not a sheet of the page's that holds the table.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  host.append(dialog);
  dialog.showModal();
  return dialog;
}

export function section(title: string, ...content: (Node | false)[]): HTMLElement {
  return element("div", { class: "kb-section" }, element("h3", {}, title), ...content);
}

export function folded(title: string, ...content: (Node | false)[]): HTMLElement {
  return element("details", { class: "kb-section" }, element("summary", {}, title), ...content);
}

export function row(...content: (Node | false)[]): HTMLElement {
  return element("div", { class: "kb-row" }, ...content);
}

export function tickBox(type: "radio" | "checkbox", checked: boolean, ...label: (Node | string)[]) {
  const input = element("input", { type });
  input.checked = checked;
  return { input, label: element("label", { class: "kb-tick" }, input, element("span", {}, ...label)) };
}

/** Where bad input is named. The dialog stays open then, so that what was typed is not lost. */
export function faultLine() {
  const line = element("p", { class: "kb-fault", role: "alert" });
  const show = (text?: string) => {
    line.replaceChildren(text ?? "");
    if (text) line.scrollIntoView({ block: "nearest" });
  };
  const settle = (reply: Outcome | undefined, close: () => void) => {
    const text = reply?.problem?.text ?? reply?.doubt;
    if (text) show(text);
    else close();
  };
  return { line, show, settle };
}

/** A button that asks for a file of at most so many megabytes, and hands on its text or the reason why not. */
export function fileButton(
  label: string,
  accept: string,
  megabytes: number,
  use: (text: string) => void,
  refuse: (reason: string) => void,
): Node {
  const picker = element("input", { type: "file", accept, hidden: "" });
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    const { name, size } = file;
    const large = t("{name} is too large: the limit is {megabytes} MB.", { name, megabytes });
    const fits = size <= megabytes * 1e6;
    const text = fits ? await textOf(file) : undefined;
    // Otherwise the same file, once mended, could not be picked again.
    picker.value = "";
    if (text !== undefined) use(text);
    else refuse(fits ? t("{name} could not be read.", { name }) : large);
  });
  return element(
    "span",
    {},
    button(label, () => picker.click()),
    picker,
  );
}

/** What cannot be undone takes a second press, and a double click is not one. */
export function confirmed(label: string, act: () => void): HTMLElement {
  let armed = false;
  const arm = (on: boolean) => {
    armed = on;
    made.replaceChildren(on ? t("{label}: are you sure?", { label }) : label);
  };
  const made = button(label, ({ detail }) => {
    if (detail > 1) return;
    if (armed) act();
    arm(!armed);
  });
  made.addEventListener("blur", () => arm(false));
  return made;
}
