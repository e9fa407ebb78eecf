import { t } from "../../messages";
import type { Point } from "../../table/types";
import { art, caption, named, shape, symbol } from "../props";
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
  shuffling,
  spotOn,
  times,
} from "../scene";

const HANDS = [
  { x: 26, y: 68, w: 22 },
  { x: 74, y: 68, w: 22 },
] as const;
const [EVEN, ODD] = [t("even"), t("odd")];
const isEven = (face = "") => "2468TQ".includes(face[0] ?? "-");
const fanned = (at: number, count: number) => 14 + (72 * at) / (count - 1);

function washed(face: string | undefined, fill: string): SVGElement {
  const wash = shape("rect", { width: 100, height: 140, rx: 7, fill, opacity: 0.38 });
  return art(face?.[1] ?? "", symbol(`card-${face}`), wash);
}

/** Both packets face up, one above the other, with the loose cards between them. */
function spread({ view, mode, seen }: Moment): Picture {
  const tinted = (face?: string) => (mode === "see" ? washed(face, isEven(face) ? "#ffc61f" : "#2f8fd8") : undefined);
  const lying = pilesOf(view, "h").flatMap((cards, side) =>
    cards.map((face, at): Actor => {
      const [x, y] = [6 + 9.78 * (at % 10), 7.2 + 54.2 * side + 12.7 * Math.floor(at / 10)];
      return {
        key: `${face}`,
        face,
        x,
        y,
        w: 8.3,
        art: tinted(face),
        duration: 800,
        angle: seen.drawn?.includes(face ?? "") ? 12 : 0,
      };
    }),
  );
  const loose = ["n", "s", "d", "v"].flatMap((letter) => pileOf(view, letter));
  const between = loose.map((face, at): Actor => {
    return {
      key: `${face}`,
      face,
      x: 50 + 12 * (at - (loose.length - 1) / 2),
      y: 47,
      w: 9.5,
      art: tinted(face),
      mark: "glory",
    };
  });
  return {
    actors: [...lying, ...between],
    spots: lying.map((card, at) => spotOn(card, `show-${at + 1}`, named([card.face]))),
  };
}

function inHands({ view, mode, seen, step, dial, just }: Moment): Picture {
  const drawn = pileOf(view, "d").map((face, side): Actor => {
    return {
      key: `drawn${side}`,
      face,
      x: 26 + 48 * side,
      y: 22,
      w: 26,
      path: [{ y: 60 }],
      duration: just.startsWith(side ? "second" : "first") ? 600 : 0,
    };
  });
  const packets = pilesOf(view, "h").flatMap((cards, side) => {
    // The spectator is not shown the change: it happens while all eyes are on the cards.
    const key = `packet${side ^ Number(seen.changed ?? false)}-`;
    const hand = HANDS[side] ?? HANDS[0];
    if (step === ["first", "second"][side]) {
      return times(cards.length, (at): Actor => {
        const x = fanned(at, cards.length);
        return {
          key: key + at,
          x,
          y: 66 + (x - 50) ** 2 / 220 - (dial === cards.length - at ? 8 : 0),
          w: 19,
          angle: (x - 50) / 2.4,
        };
      });
    }
    const waiting = step === "first" ? { x: 74, y: 22, w: 18 } : step === "second" ? { x: 50, y: 22, w: 12 } : hand;
    const actors = packet(key, waiting, cards.length);
    return just.startsWith("shuffle") ? shuffling(actors) : actors;
  });
  const next = pileOf(view, "n").map((face): Actor => ({ key: `${face}`, face, x: 50, y: 24, w: 26 }));
  const sorting = step === "sort";
  return {
    actors: [...packets, ...(mode === "perform" ? next : []), ...drawn],
    chalk: sorting ? [caption(26, 90, EVEN, 5), caption(74, 90, ODD, 5)] : [],
    spots: HANDS.flatMap((hand, side) => [
      { ...spotOn(hand, side ? "sort-odd" : "sort-even"), w: 34, h: 40, receives: true },
      shortcutOn(hand, "packets-changed", `packet${side}-.*`),
      shortcutOn(hand, "shuffle-apart"),
      shortcutOn(hand, "back"),
      shortcutOn({ ...hand, y: 22, w: 26 }, "back", `drawn${side}`),
      shortcutOn(hand, "strokes-apart", `packet${side ^ Number(seen.changed ?? false)}-.*`),
    ]),
    inHand: next[0]?.key,
    home: just === "sort-even" ? HANDS[0] : just === "sort-odd" ? HANDS[1] : { x: 50, y: 68 },
    told: named([...next, ...drawn].map(({ face }) => face)),
  };
}

function whole({ view, just }: Moment): Picture {
  const shown = pileOf(view, "v");
  const held = { ...CENTRE, y: shown.length ? 76 : 47, w: shown.length ? 20 : 28 };
  const pack = packet("packet0-", held, 52);
  const found = shown.map((face, side) =>
    revealed(face ?? "", { key: `found${side}`, x: 29 + 42 * side, y: 31, w: 34, delay: side * 1700 }),
  );
  return {
    actors: [...(just.startsWith("strokes") ? shuffling(pack) : pack), ...found],
    home: held,
    told: named(shown),
    spots: [shortcutOn(held, "divide")],
  };
}

const drawing = (count: number) => ({
  name: t("Tap a card, or slide to one"),
  start: count / 2,
  at: (point: Point, dragged: Point) => {
    // A card that is pulled out of the fan is the one first touched.
    const { x, y } = dragged.y < -10 ? { x: point.x - dragged.x, y: point.y - dragged.y } : point;
    return y > 45 ? count - ((x - 9) / 72) * (count - 1) : undefined;
  },
  releases: true,
});

export const staging: Staging = {
  draw: (moment) => {
    const { view, mode, seen } = moment;
    if (pileOf(view, "s").length === 52) return whole(moment);
    if (mode === "see" || (mode === "perform" && seen.shuffles === 2 && view.status !== "won")) return spread(moment);
    return seen.shuffles === 2 ? whole(moment) : inHands(moment);
  },
  dials: { first: drawing(24), second: drawing(28) },
  note: ({ seen }) =>
    seen.drawn?.length
      ? t("The two tilted cards are strangers, wherever they lie.")
      : t("Even cards are gold, and odd cards blue."),
};
