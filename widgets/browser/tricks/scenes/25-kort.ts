import { t } from "../../messages";
import type { Scene } from "../../table/types";
import { caption, named } from "../props";
import {
  type Actor,
  CENTRE,
  type Moment,
  type Picture,
  packet,
  pileOf,
  pilesOf,
  revealed,
  type Staging,
  shortcutOn,
  spotOn,
  times,
} from "../scene";

const ALPHABET = "abcdefghijklmnopqrstuvxyz";
const place = (at: number) => ({ x: 18 + 16 * (at % 5), y: 9.8 + 17.3 * Math.floor(at / 5), w: 11.6 });
const mirrored = (at: number) => (at % 5) * 5 + Math.floor(at / 5);

/** Her letter for a card, and the band of the answer that it belongs to. */
function lettered(first: number, { columns = [] }: Scene): Partial<Actor> {
  const [inFirst, inSecond] = [first % 5 === (columns[0] ?? 0) - 1, mirrored(first) % 5 === (columns[1] ?? 0) - 1];
  const mark = inFirst ? "lit" : inSecond ? "second" : columns.length ? "dim" : undefined;
  return { badge: ALPHABET[first], mark, duration: 900 };
}

function gathered({ view, mode, seen }: Moment): Picture {
  if (mode !== "see") {
    const held = { ...CENTRE, w: 22 };
    const spots = Object.keys(seen.options ?? {})
      .filter((move) => !seen.spoilers?.includes(move))
      .map((move) => shortcutOn(held, move));
    return { actors: packet("packet", held, 25), spots };
  }
  const alongDiagonal = (face: string | undefined, at: number): Actor => {
    return { key: `${face}`, face, x: 12 + at * 3.2, y: 10 + at * 3.05, w: 11.6, ...lettered(at, seen) };
  };
  return { actors: pileOf(view, "h").toReversed().map(alongDiagonal) };
}

function laidOut({ view, mode, seen, step }: Moment): Picture {
  const faces = pilesOf(view, "p").flat();
  const shown = faces[Number(seen.shown) - 1];
  const actors = faces.map((face, at): Actor => {
    const order = seen.down ? mirrored(at) : at;
    const card = { key: `${face}`, face, ...place(at) };
    if (mode === "see") return { ...card, ...lettered(order, seen) };
    // The cards bow out one by one, from all over the table, until one is left.
    if (shown) return { ...card, face: undefined, mark: "dim", delay: ((at * 7) % 25) * 80 };
    return { ...card, delay: order * 50 };
  });
  const chosen = actors.findIndex(({ key }) => key === shown);
  if (shown) {
    const [card] = actors.splice(chosen, 1);
    actors.push(revealed(shown, mode === "see" ? { ...card, w: 17, mark: "glory" } : { key: shown, delay: 2300 }));
  }
  const columns = times(5, (column) => {
    const about = named(faces.filter((_, at) => at % 5 === column));
    return { x: place(column).x, y: 47, w: 15, h: 93, move: `column-${column + 1}`, about };
  });
  const cards = faces.map((face, at) => spotOn(place(at), `show-${at + 1}`, named([face])));
  const numbers = times(5, (column) => caption(place(column).x, 91, `${column + 1}`, 4.5));
  const answers =
    mode === "perform" && step === "show"
      ? [caption(5, place(5 * (seen.columns?.[0] ?? 1) - 5).y, `${seen.columns?.[0]} ▸`)]
      : [];
  return {
    actors,
    spots: [...columns, ...cards, shortcutOn({ ...CENTRE, w: 76 }, "gather-across")],
    chalk: [...numbers, ...answers],
    told: shown ? named([shown]) : undefined,
  };
}

export const staging: Staging = {
  draw: (moment) => (pileOf(moment.view, "h").length ? gathered : laidOut)(moment),
  note: ({ seen: { columns: [first, second] = [], down } }) => {
    if (second) return t("Row {first} and column {second} cross at one card.", { first, second });
    if (down) return t("Column {first} has become row {first}.", { first });
    return first ? t("It is one of the five from column {first}.", { first }) : undefined;
  },
};
