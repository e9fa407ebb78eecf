import { joined } from "../../dom";
import { t } from "../../messages";
import type { Point } from "../../table/types";
import { caption, line, named } from "../props";
import {
  type Actor,
  CENTRE,
  type Extra,
  type Moment,
  type Picture,
  packet,
  pileOf,
  pilesOf,
  revealed,
  type Spot,
  type Staging,
  shortcutOn,
  spotOn,
  times,
} from "../scene";

const PAIRS = [
  [18, 0],
  [50, 0],
  [82, 0],
  [34, 1],
  [66, 1],
  [18, 2],
  [50, 2],
  [82, 2],
  [34, 3],
  [66, 3],
] as const;
const rowY = (row: number) => 12.5 + 23 * row;
/** The rows that the reader has ticked, and whether the performer has asked for the letters. */
let ticked: number[] = [];
let prompted = false;

function pairs({ view }: Moment): Picture {
  const laid = pilesOf(view, "t");
  const actors = laid.flatMap((pair, at) =>
    pair.map((face, side): Actor => {
      const [x = 0, row = 0] = PAIRS[at] ?? [];
      return {
        key: `${face}`,
        face,
        x: x + 12.8 * (side - 0.5),
        y: rowY(row),
        w: 13.4,
        angle: 5 * (side - 0.5),
        delay: at * 90,
      };
    }),
  );
  return { actors, spots: [shortcutOn({ ...CENTRE, w: 96 }, "gather")], told: joined(laid.map(named), "; ") };
}

function rowSpots({ view, redraw }: Moment): Spot[] {
  return times(4, (row) => {
    const on = ticked.includes(row + 1);
    const act = () => {
      ticked = on ? ticked.filter((other) => other !== row + 1) : [...ticked.slice(-1), row + 1];
      redraw();
    };
    const about = joined(
      [
        t("Row {row}", { row: row + 1 }),
        named(
          pilesOf(view, "p")
            .flat()
            .slice(5 * row, 5 * row + 5),
        ),
      ],
      ": ",
    );
    return { x: 50, y: rowY(row), w: 98, h: 22.4, about, toggle: { on, act } };
  });
}

/** A thread from each card to its mate. */
function threads(places: Point[]): SVGElement[] {
  return places.flatMap((one, at) => {
    const other = places[at + 1];
    if (at % 2 || !other) return [];
    const sag = one.y === other.y ? 9 : 0;
    return line(
      `M${one.x} ${one.y}Q${(one.x + other.x) / 2} ${(one.y + other.y) / 2 - sag} ${other.x} ${other.y}`,
      "kt-thread",
    );
  });
}

function reminder({ redraw }: Moment): Extra {
  const label = prompted ? t("Hide the letters") : t("Show the letters");
  const act = () => {
    prompted = !prompted;
    redraw();
  };
  return { name: "letters", label, act };
}

function rows(moment: Moment): Picture {
  const { view, mode, seen, step } = moment;
  const { letters = "", laid = [] } = seen;
  const shown = [seen.shown ?? []].flat();
  const faces = pilesOf(view, "p").map(([face]) => face);
  const inHand = pileOf(view, "h").length;
  const place = (at: number) => ({
    x: (mode === "perform" ? 14 : 18) + (mode === "perform" ? 15.5 : 16.5) * (at % 5),
    y: rowY(Math.floor(at / 5)),
    w: 14.2,
  });
  const held = inHand === 20 && mode !== "perform" ? { x: 50, y: 47, w: 20 } : { x: 92, y: 47, w: 12 };
  const inNamedRow = (at: number) => `${seen.rows}`.includes(`${Math.floor(at / 5) + 1}`);
  const actors = faces.flatMap((face, at): Actor[] => {
    if (!face) return [];
    const badge = mode === "see" || prompted ? letters[at]?.toUpperCase() : undefined;
    const card: Actor = { key: face, face, ...place(at), badge, delay: mode === "perform" ? 0 : ((at * 7) % 20) * 90 };
    if (shown.includes(at + 1)) return [{ ...card, mark: "lit" }];
    return [{ ...card, mark: shown.length === 2 || (seen.rows && !inNamedRow(at)) ? "dim" : undefined }];
  });
  if (shown.length === 2 && mode !== "see") {
    shown.forEach((at, side) => {
      const face = faces[at - 1] ?? "";
      actors.splice(
        actors.findIndex(({ key }) => key === face),
        1,
      );
      const trembling = (moment.just.startsWith("show") ? [-6, 6, -6, 6] : []).map((angle) => ({
        ...place(at - 1),
        angle,
      }));
      actors.push(
        revealed(face, { key: face, x: 30 + 40 * side, w: 34, path: trembling, duration: 1500, delay: side * 1300 }),
      );
    });
  }
  const teaching = mode === "perform" || (mode === "see" && inHand < 20);
  const empty = faces.flatMap((face, at) => (face || !teaching ? [] : [at]));
  const chalk = empty.flatMap((at) => {
    const { x, y } = place(at);
    const letter = caption(x, y, letters[at]?.toUpperCase() ?? "", 8, prompted ? 1 : Math.max(0, 1 - laid.length / 16));
    return [line(`M${x - 7} ${y - 9.8}h14v19.6h-14z`, "kt-faint"), letter];
  });
  if (mode === "see") chalk.push(...threads((seen.rows ? shown : laid).map((at) => place(at - 1))));
  if (inHand < 20 || teaching)
    chalk.push(...times(4, (row) => caption(mode === "perform" ? 3.5 : 6, rowY(row), `${row + 1}`, 5)));
  if (step === "lay") chalk.push(caption(92, 61, laid.length % 2 ? t("its mate") : t("new pair"), 3.4));
  const cards = faces.map((face, at) => {
    const letter = letters[at] && (prompted || laid.length < 16) ? letters[at].toUpperCase() : null;
    const about = joined([letter, face ? named([face]) : null], ", ");
    return { ...spotOn(place(at), `${step}-${at + 1}`, about), receives: step === "lay" };
  });
  if (step !== "rows") ticked = [];
  const inTheHand = packet("packet", held, inHand);
  return {
    actors: [...inTheHand, ...actors],
    chalk,
    chalkOnTop: mode === "see",
    home: mode === "perform" ? held : undefined,
    inHand: step === "lay" ? inTheHand.at(-1)?.key : undefined,
    extras: step === "lay" || step === "show" ? [reminder(moment)] : [],
    spots: step === "rows" ? rowSpots(moment) : cards,
    buttons: step === "rows" ? (ticked.length ? [`rows-${ticked.toSorted().join("")}`] : []) : undefined,
    hint: step === "rows" ? t("Choose one row or two on the table.") : undefined,
    told: named(shown.map((at) => faces[at - 1])),
  };
}

export const staging: Staging = {
  draw: (moment) => (pilesOf(moment.view, "t").flat().length ? pairs : rows)(moment),
  note: ({ seen: { rows, shown, letters = "", laid = [] } }) => {
    const letter = letters[([shown].flat()[0] ?? 0) - 1]?.toUpperCase();
    const answer = [...`${rows}`].join(" + ");
    if (letter) return t("Rows {answer}: the letter is {letter}.", { answer, letter });
    if (rows) return t("Rows {answer}: which letter is in both?", { answer });
    return laid.length ? t("No two pairs have the same rows.") : undefined;
  },
};
