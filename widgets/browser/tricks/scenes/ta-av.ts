import { t } from "../../messages";
import { caption, line, named } from "../props";
import {
  type Actor,
  type Moment,
  type Picture,
  packet,
  pileOf,
  revealed,
  type Staging,
  shortcutOn,
  shuffle,
  shuffling,
  times,
} from "../scene";
import { cutDial, depthAt, solidPack } from "../solid";

/** Edges and the step are in tenths of a millimetre. */
const PACK = { x: 50, y: 66, w: 30 };
const ASIDE = { x: 79, y: 25 };
/** A card is taken to be 63 mm wide. */
const TENTH = PACK.w / 630;
/** A card's thickness for cutting and under the glass, and how much the edges are magnified there. */
const [SHEET, THICK, MAGNIFIED] = [0.6, 1.05, 0.3];

/** A hand never puts the packet back quite square, though the slider can. */
function astray(x: number): number {
  return Math.round((x - PACK.x) / TENTH / 5) || 1;
}

function fromAbove({ view, seen, step, just, dial, drag }: Moment): Picture {
  const [shown] = pileOf(view, "v");
  const cut = seen.cut ?? (seen.lifted ? 26 : 0);
  const pack = shown ? { ...PACK, y: 79, w: 17 } : seen.lifted ? PACK : { ...PACK, y: 47 };
  const off = seen.lifted ? (dial ?? 0) * 5 : (seen.step ?? 0);
  const inAir = seen.lifted && (drag || dial === undefined);
  const upper = inAir
    ? { ...pack, x: ASIDE.x + (drag?.x ?? 0), y: ASIDE.y + (drag?.y ?? 0) }
    : { ...pack, x: pack.x + off * TENTH };
  let actors: Actor[] = [
    ...packet("lower", pack, 52 - cut),
    ...packet("upper", upper, cut).map((layer) => (inAir ? layer : { ...layer, x: upper.x, y: upper.y })),
  ];
  if (just === "shuffle" || just === "riffle") actors = shuffling(actors);
  if (just.startsWith("pick-up")) {
    actors.push(
      ...times(
        14,
        (at): Actor => ({
          key: `leaf${at}`,
          ...pack,
          path: [{}, { x: 14 + at * 5.5, w: 22, angle: at * 4 - 26 }],
          delay: at * 40,
          duration: 1200,
        }),
      ),
    );
  }
  if (seen.card)
    actors.push({
      key: "card",
      face: seen.card,
      x: 20,
      y: 25,
      w: 30,
      angle: -4,
      path: drag || dial !== undefined ? [] : [ASIDE],
    });
  if (shown) actors.push(revealed(shown, { y: 35, delay: 500 }));
  const hint = step === "back" ? [line("M84 52q0 12-12 14m3-3l-3 3 4 2", "kt-line")] : [];
  return {
    actors,
    passing: step === "cut",
    spots: [shortcutOn(pack, "shuffle")],
    chalk: hint,
    home: pack,
    told: named([seen.card ?? shown].flatMap((face) => face ?? [])),
  };
}

export const staging: Staging = {
  draw: (moment) => {
    const { view, mode, seen, step, dial, just, flourish } = moment;
    if (step === "cut" && !just)
      return {
        actors: [],
        chalk: solidPack({ sheet: SHEET, parted: dial ?? 26 }),
        extras: [shuffle(() => flourish("riffle", { moves: ["shuffle"] }))],
      };
    const looking =
      mode === "see" ? just !== "shuffle" : step === "find" || step === "pick-up" || view.status === "lost";
    if (!seen.edges || !looking) return fromAbove(moment);
    const [shown] = pileOf(view, "v");
    const parted = step === "find" ? (dial ?? 1) : (seen.found ?? undefined);
    const scale = Math.min(MAGNIFIED, 6 / Math.max(1, ...seen.edges.map(Math.abs)));
    const edges = seen.edges.map((edge) => edge * scale);
    return {
      actors: shown ? [revealed(shown, { x: 88, y: 76, w: 20 })] : [],
      spots: [shortcutOn({ x: 50, y: 47, w: 70 }, "pick-up-lightly")],
      chalk: [...solidPack({ sheet: THICK, edges, parted, lit: seen.cut }), caption(42, 90, t("the edge, magnified"))],
    };
  },
  handling: t("A screen always knows the card. The art is to find it in a real pack, and you can try that here."),
  dials: {
    cut: cutDial(SHEET),
    back: {
      name: t("Drag the cards back, or slide"),
      start: 3,
      // The reader's own aim makes the step.
      at: (_, { x, y }) =>
        Math.hypot(ASIDE.x + x - PACK.x, ASIDE.y + y - PACK.y) < 18 ? astray(ASIDE.x + x) : undefined,
      tap: (_, before) => before,
      releases: true,
    },
    find: {
      name: t("Tap the step, or slide"),
      start: 1,
      at: (point) => depthAt(point, THICK),
      // A finger covers several cards, and means the widest ledge if that is among them.
      tap: (point, _, { edges = [] }) => {
        const jumps = edges.map((edge, depth) => Math.abs(edge - (edges[depth - 1] ?? edge)));
        const [touched, widest] = [depthAt(point, THICK), jumps.indexOf(Math.max(...jumps))];
        return Math.abs(touched - widest) < 5 ? widest : touched;
      },
      about: (n, { edges = [] }) => {
        const jump = Math.abs((edges[n] ?? 0) - (edges[n - 1] ?? 0));
        return t("Card {number}: {jump} tenths of a millimetre from the next", { number: n, jump });
      },
    },
  },
  note: ({ seen }) => (seen.step ? t("The card that was seen, in gold, lies just above the step.") : undefined),
};
