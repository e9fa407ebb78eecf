// What a script adds to the pages. Each of them is complete without it.
import { setUpOffline } from "../offline/control.ts";
import { setUpCiting } from "./cite-buttons.ts";
import { setUpFigures } from "./figures.ts";
import { setUpFinder } from "./finder.ts";
import { setUpFolds } from "./folds.ts";
import { setUpLanguages } from "./languages.ts";
import { setUpPanes } from "./panes.ts";
import { setUpTheme } from "./preferences.ts";
import { setUpPrinting } from "./printing.ts";
import { setUpText } from "./text.ts";
import { setUpTextChoices } from "./text-choices.ts";

setUpTheme();
setUpLanguages();
setUpFolds();
setUpTextChoices();
setUpText();
setUpPrinting();
setUpFigures();
setUpCiting();
setUpPanes();
setUpFinder();
setUpOffline();

const searchForm = document.querySelector<HTMLFormElement>("[data-search]");
if (searchForm) void import("./search.ts").then(({ setUpSearch }) => setUpSearch(searchForm));

const today = document.querySelector<HTMLElement>("[data-today]");
if (today) void import("./returning.ts").then(({ showToday }) => showToday(today));
const broughtOut = document.querySelector<HTMLElement>("[data-brought-out]");
if (broughtOut) void import("./returning.ts").then(({ showResults }) => showResults(broughtOut));
