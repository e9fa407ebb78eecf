// "Print this card" prints the how-to card alone. The browser's own command prints the whole entry.
import { all, root } from "../dom";

/** The words fill the sheet when the size of the type, in rem, times the root of their number of letters is this. */
const SHEETFUL = 50;

export function setUpPrinting(): void {
  document.querySelector("[data-print]")?.addEventListener("click", () => {
    const letters = all("#rules .how-to p:not(figure *)").reduce((sum, line) => sum + line.textContent.length, 0);
    root.style.setProperty("--card-type", `${Math.min(1.25, SHEETFUL / Math.sqrt(letters))}rem`);
    root.classList.add("card-only");
    print();
  });
  addEventListener("afterprint", () => root.classList.remove("card-only"));
}
