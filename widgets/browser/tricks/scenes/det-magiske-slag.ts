import { t } from "../../messages";
import type { Heart, Scene } from "../../table/types";
import { art, caption, hand, line, named, shape, symbol, thumb } from "../props";
import {
  type Actor,
  type Moment,
  type Picture,
  packet,
  pileOf,
  revealed,
  type Staging,
  shortcutOn,
  spotOn,
  TALL,
  times,
} from "../scene";

const PACK = { x: 50, y: 70, w: 30 };
const LENGTH = PACK.w * TALL;

/** With a small index in two corners and its pips centred, as on a real card. */
function heart(key: string, { index, pips }: Heart): Pick<Actor, "key" | "face" | "art"> {
  const corners = index
    ? ["", "rotate(180 50 70)"].map((turn) => symbol(`rank-${index}`, `${turn}translate(11 15)scale(.6)`))
    : [];
  const hearts = pips.map(([x, y]) => symbol("suit-H", `translate(${x} ${y})scale(${y > 70 ? -0.78 : 0.78})`));
  return { key, face: index ? `${index}H` : "H", art: art("H", symbol("blank"), ...corners, ...hearts) };
}

function upsideDown({ index, pips }: Heart): Heart {
  return { index, pips: pips.map(([x, y]) => [100 - x, 140 - y]) };
}

function preparing({ seen: { prepared = [], star }, step, just }: Moment): Picture {
  const seven = prepared.find(({ index }) => index === 7);
  const other = prepared.find(({ index }) => index === star);
  if (!seven || !other) return { actors: [] };
  const faces = step === "end" ? [seven, other, upsideDown(seven)] : [seven, other];
  const actors = faces.map(
    (face, at): Actor => ({ ...heart(`loose${at}`, face), x: 50 + 32 * (at - (faces.length - 1) / 2), y: 42, w: 28 }),
  );
  const moves = step === "end" ? ["end-pip", "", "end-plain"] : ["stack-7", `stack-${star}`];
  if (step === "end" || just === "end") {
    for (const { art } of actors)
      art?.append(shape("rect", { y: 70, width: 100, height: 70, rx: 6, fill: "#2a2522", opacity: 0.6 }));
  }
  return { actors, spots: actors.map((card, at) => spotOn(card, moves[at] ?? "")), buttons: moves, home: PACK };
}

/** Held up, the pack shows its bottom card, and the card in it shows its face. */
function halfIn({ mode, seen, step, dial }: Moment): Picture {
  const depth = step === "insert" ? (dial ?? 20) : (seen.depth ?? 0);
  const at = step === "thumb" ? (dial ?? 60) : seen.thumb;
  const face = mode === "watch" ? seen.half : seen.prepared?.[0];
  const card = { ...PACK, y: PACK.y - LENGTH * (1 - depth / 100) };
  const entering = mode === "watch" && !seen.half ? { path: [{ y: 22 }, { y: 22 }], duration: 1500 } : {};
  const inserted: Actor = { ...(face ? heart("inserted", face) : { key: "inserted" }), ...card, ...entering };
  if (typeof at === "number") inserted.art?.append(thumb(at, mode === "watch" ? 1 : 0.65));
  const pack = packet("pack", PACK, 52, { face: seen.front });
  const actors = [...pack.slice(0, 3), inserted, ...pack.slice(3)];
  const other = seen.prepared?.[1];
  if (mode === "see" && other)
    actors.push({ ...heart("other", other), ...card, x: 18, path: [{ x: 50 }], duration: 1200 });
  const pips = seen.half?.pips.length;
  return {
    actors,
    home: PACK,
    spots: [
      { ...shortcutOn({ ...PACK, y: (card.y + PACK.y) / 2 }, "card-in"), h: LENGTH + PACK.y - card.y, receives: true },
    ],
    inHand: step === "card" ? "inserted" : undefined,
    told: pips ? t("Half a card, with {pips} hearts in sight", { pips }) : undefined,
  };
}

function onTheTable({ view, mode, seen, just }: Moment): Picture {
  const { produced, prepared = [] } = seen;
  const lifted = typeof seen.lifted === "object" && seen.lifted;
  const pack = { ...PACK, y: lifted || produced ? 76 : 50, w: lifted || produced ? 22 : 30 };
  const actors = packet("pack", pack, 52);
  if (lifted) {
    const bent = { x: 50, y: 31, w: 38, tilt: 16, duration: 700 };
    const hidden = mode !== "watch" && seen.count === 2 && prepared[0];
    if (hidden)
      actors.push({
        ...heart("behind", hidden),
        ...bent,
        x: mode === "see" ? 36 : 48.6,
        angle: mode === "see" ? -8 : 0,
      });
    actors.push({ ...heart("lifted", lifted), ...bent });
  }
  if (produced) {
    const striking = just === "blow";
    for (const layer of striking ? actors : [])
      Object.assign(layer, {
        path: [
          { y: 50, w: 30 },
          { y: 51, w: 27, angle: 4 },
          { y: 50, w: 30 },
        ],
        duration: 1700,
      });
    actors.push(
      revealed("", { ...heart("produced", produced), y: 32, delay: striking ? 1300 : 0, path: [{ y: 50, w: 30 }] }),
    );
    if (striking)
      actors.push({
        key: "hand",
        art: hand(),
        mark: "prop",
        x: 50,
        y: 150,
        w: 30,
        duration: 1400,
        path: [{ y: 130 }, { y: 52, w: 55 }, { y: 52, w: 28 }, { y: 54, w: 28 }],
      });
  }
  const told = lifted ? named([`${lifted.index}H`]) : named(pileOf(view, "v"));
  const spots = [
    ...["lift-2", "blow", "examine"].map((move) => shortcutOn(pack, move)),
    shortcutOn({ x: 50, y: 31, w: 38 }, "seen"),
  ];
  return { actors, spots, home: pack, told };
}

function searched({ view, seen }: Moment): Picture {
  const faces = pileOf(view, "s");
  const actors = faces.map((face, at): Actor => {
    return {
      key: `${face}`,
      face,
      x: 5.6 + 7.4 * (at % 13),
      y: 53 + 11.3 * Math.floor(at / 13),
      w: 7.2,
      delay: at * 30,
    };
  });
  if (seen.produced) actors.push(revealed("", { ...heart("produced", seen.produced), y: 24, w: 29 }));
  return { actors, home: { x: 50, y: 76 }, told: named(faces) };
}

/** The pack from the side, with the two prepared cards drawn out of it. */
function exploded({ depths = {} }: Scene): SVGElement[] {
  const y = (depth: number) => 52 + depth * 0.7 + (depth ? 3.5 : 0);
  const sheets = times(17, (sheet) => line(`M78 ${y(sheet * 3 + 3)}h14`, "kt-faint"));
  const marked = Object.entries(depths).flatMap(([rank, depth]) => [
    line(`M76 ${y(depth)}h16`, rank === "7" ? "kt-blue" : "kt-gold"),
    caption(96, y(depth), rank),
  ]);
  return [...sheets, ...marked, caption(86, 46, t("side view"), 3.6)];
}

export const staging: Staging = {
  draw: (moment) => {
    const { view, mode, seen, step, just } = moment;
    if (view.status === "won") return searched(moment);
    if (step === "stack" || step === "end" || (mode === "see" && (just === "stack" || just === "end")))
      return preparing(moment);
    const picture = (step === "insert" || seen.depth ? halfIn : onTheTable)(moment);
    return mode === "see" ? { ...picture, chalk: exploded(seen) } : picture;
  },
  dials: {
    insert: {
      name: t("Drag the card in, or slide"),
      start: 20,
      at: ({ y }) => 100 - ((PACK.y - LENGTH / 2 - y + 8) / LENGTH) * 100,
    },
    thumb: {
      name: t("Drag the thumb, or slide"),
      start: 60,
      at: ({ x }) => ((x - PACK.x) / PACK.w) * 100 + 50,
      about: (at) => t("{at}% from the left edge; the number is at 10%", { at }),
    },
  },
  note: ({ just, seen: { star } }) =>
    ({
      end: t("The two upper halves are alike."),
      lift: t("The two are parted here. Really they lie as one."),
      thumb: t("It is still the 7. The real {star} is beside it, to compare.", { star }),
      blow: t("The blow moves nothing."),
    })[just],
};
