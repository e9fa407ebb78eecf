// One citation, in the format that the reader chooses, to copy or to save.
import { element, root } from "../dom";
import { localised, t } from "../messages";
import { type Citation, type Citations, narrowing } from "./cite-narrowing";

const FORMATS = [
  { id: "chicago", label: "Chicago", suffix: "txt" },
  { id: "bibtex", label: "BibTeX", suffix: "bib" },
  { id: "ris", label: "RIS", suffix: "ris" },
  { id: "csl-json", label: "CSL-JSON", suffix: "json" },
  { id: "wikipedia", label: "Wikipedia", suffix: "txt" },
] as const;
/** What the build writes for the site's address when it is not told one. */
const OWN_ADDRESS = "<site>/";
const LONGEST_WAIT = 20_000;

let chosen: (typeof FORMATS)[number] = FORMATS[0];

export async function showCitation(file: string, anchor: string, opener: HTMLElement): Promise<void> {
  if (document.querySelector(".citing")) return;
  const title = element("h2", { id: "citing-title" }, t("Cite"));
  const close = element("button", { type: "button", class: "quiet" }, t("Close"));
  const status = element("p", { class: "aside", role: "status" }, t("Fetching…"));
  const sheet = element("div", {}, element("div", { class: "citing-row" }, title, close), status);
  const dialog = element("dialog", { class: "citing" }, sheet);
  dialog.setAttribute("aria-labelledby", title.id);
  close.addEventListener("click", () => dialog.close());
  dialog.addEventListener("pointerdown", (event) => event.target === dialog && dialog.close());
  dialog.addEventListener("close", () => {
    dialog.remove();
    opener.focus({ preventScroll: true });
  });
  document.body.append(dialog);
  dialog.showModal();

  const citations = await fetchCitations(file);
  const citation = citations[anchor];
  if (citation) {
    status.before(...controls(citation, citations, status));
  } else {
    status.replaceChildren(t("The citation could not be fetched. Check the connection and try again."));
  }
}

async function fetchCitations(file: string): Promise<Citations> {
  try {
    return localised(await (await fetch(file, { signal: AbortSignal.timeout(LONGEST_WAIT) })).json());
  } catch {
    return {};
  }
}

function controls(whole: Citation, citations: Citations, status: HTMLElement): HTMLElement[] {
  const [narrower, current] = narrowing(whole, citations);
  const site = new URL(root.dataset.root ?? "./", location.origin + location.pathname).href;
  const text = element("pre");
  const copy = element("button", { type: "button", class: "quiet" }, t("Copy"));
  const save = element("a", { class: "quiet" }, t("Save as a file"));
  const show = (): void => {
    const citation = current();
    const cited = (citation.formats[chosen.id] ?? "").replaceAll(OWN_ADDRESS, () => site);
    text.textContent = cited;
    text.dataset.format = chosen.id;
    save.href = `data:text/plain;charset=utf-8,${encodeURIComponent(`${cited}\n`)}`;
    save.download = `kabaler-${citation.name.replace("/", "-")}.${chosen.suffix}`;
    status.replaceChildren();
  };
  const options = FORMATS.map((format) => {
    const option = element("input", { type: "radio", name: "citation-format" });
    option.checked = format === chosen;
    option.addEventListener("change", () => {
      chosen = format;
      show();
    });
    return element("label", {}, option, element("span", {}, format.label));
  });
  narrower.addEventListener("change", show);
  copy.addEventListener("click", async () => status.replaceChildren(await copied(text)));
  show();
  const legend = element("legend", { class: "unseen" }, t("Format"));
  const help = element("a", { class: "quiet", href: `${site}about/citing.html` }, t("Help"));
  return [
    narrower,
    element("fieldset", { class: "layers" }, legend, ...options),
    text,
    element("div", { class: "citing-row" }, copy, save, help),
  ];
}

/** A browser may withhold the clipboard, as on a site without https. */
async function copied(text: HTMLElement): Promise<string> {
  try {
    await navigator.clipboard.writeText(text.textContent ?? "");
    return t("Copied.");
  } catch {
    getSelection()?.selectAllChildren(text);
    return t("The text is selected: copy it in the usual way.");
  }
}
