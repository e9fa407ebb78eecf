import { t } from "../../messages";
import type { View } from "../../table/types";
import { caption, hand, line, named, shape } from "../props";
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
import { cutDial, solidPack } from "../solid";

const PACK = { x: 44, y: 48, w: 32 };
const SHEET = 0.6;
/** The position in which the spectator has asked to cut. */
let cutting: View | undefined;

function cut({ dial, flourish, redraw }: Moment): Picture {
  const label = t("Cut here");
  const settings = times(51, (at) => ({ value: at + 1, label, act: () => flourish("cut", { cut: at + 1 }) }));
  const leave = () => {
    cutting = undefined;
    redraw();
  };
  return {
    actors: [],
    chalk: solidPack({ sheet: SHEET, parted: dial ?? 26 }),
    ask: t("“Cut wherever you like.”"),
    dial: { ...cutDial(SHEET), settings },
    buttons: [],
    extras: [{ name: "cut", label: t("Leave it"), act: leave }],
  };
}

/** Before the top card is taken, the spectator may shuffle and cut, and so decides which card that is. */
function offered(moment: Moment): Picture {
  const { view, just, flourish, redraw } = moment;
  if (cutting === view) return cut(moment);
  const pack = { ...PACK, x: 50 };
  const layers = [...packet("card", pack, 52), { key: "top", ...pack }];
  const changing = layers.map((layer, at): Actor => {
    const aside = { x: at < 4 ? 30 : 70 };
    return { ...layer, path: [{}, aside, aside], duration: at < 4 ? 1300 : 900 };
  });
  const toCut = () => {
    cutting = view;
    redraw();
  };
  return {
    actors: just === "riffle" ? shuffling(layers) : just === "cut" ? changing : layers,
    home: pack,
    ask: t("“Shuffle and cut as much as you like. Then take the top card, and keep it to yourself.”"),
    spots: [shortcutOn(pack, "look", "top")],
    extras: [shuffle(() => flourish("riffle", { moves: [] })), { name: "cut", label: t("Cut them"), act: toCut }],
  };
}

function inHand({ view, mode, seen, step, dial }: Moment): Picture {
  const drawn = pileOf(view, "d");
  const height = step === "throw" ? (dial ?? 5) : 0;
  const pack = drawn.length
    ? { ...PACK, x: 28 }
    : { ...PACK, x: mode === "watch" ? 50 : PACK.x, y: PACK.y - height / 5, w: PACK.w + height / 4 };
  const overhang = step === "overhang" ? (dial ?? 0) : seen.overhang;
  const cover = step === "cover" ? (dial ?? 0) : (seen.cover ?? (mode === "watch" && seen.held ? 0 : null));
  const top: Actor = drawn.length
    ? { key: "top", face: drawn[0], x: 70, y: 44, w: 36, angle: 4 }
    : { key: "top", ...pack, x: pack.x + (pack.w * (overhang ?? 0)) / 100, mark: mode === "see" ? "lit" : undefined };
  const actors = [...packet("card", pack, 52), top];
  if (cover !== null) {
    const w = pack.w * 0.95;
    const x = pack.x + pack.w * (0.5 + cover / 100) - w / 2 + 0.6;
    actors.push({
      key: "hand",
      art: hand(),
      x,
      y: pack.y + 1,
      w,
      mark: mode === "watch" ? "prop" : "ghost",
      path: [{ x, y: 120 }],
      duration: seen.cover === null || mode === "see" ? 600 : 0,
    });
  }
  const edge = PACK.x + PACK.w / 2;
  const measure =
    mode !== "watch" && overhang && !height
      ? [line(`M${edge} 14v4v-2h${(PACK.w * (overhang ?? 0)) / 100}v-2v4`), caption(edge + 4, 10, `${overhang} %`)]
      : [];
  const ruler = height
    ? [
        line("M90 84V14M88 84h4", "kt-faint"),
        line(`M87 ${84 - 1.4 * height}h6`, "kt-gold"),
        caption(90, 89, `${height} cm`),
      ]
    : [];
  return {
    actors,
    chalk: [...measure, ...ruler],
    home: pack,
    told: named(drawn),
    spots: [shortcutOn(pack, "back-top"), shortcutOn(top, "back-top", "top")],
  };
}

/** The pack skids along the table, and the top card turns as far as the engine says. */
function thrown({ view, seen }: Moment): Picture {
  const [face] = pileOf(view, "v");
  const lifted = { ...PACK, w: PACK.w + (seen.height ?? 0) / 2, y: 42 };
  const actors = times(18, (at): Actor => {
    const pose = {
      x: 18 + at * 1.5 + ((at * 7) % 5),
      y: 68 - at * 1.9 + ((at * 5) % 4),
      w: 22,
      angle: ((at * 37) % 31) - 22,
    };
    return { key: `card${at}`, ...pose, path: [lifted, lifted], duration: 1100 + at * 12 };
  });
  const flight = {
    key: "top",
    duration: 1500,
    path: [lifted, lifted, { x: 66, y: 36, w: 44, tilt: Math.min(70, seen.turn ?? 0) }],
  };
  actors.push(
    face
      ? revealed(face, { ...flight, x: 75, y: 52, w: 31, angle: 9, suspense: false, turnsAt: 1000 })
      : { ...flight, x: 52, y: 36, w: 22, angle: 14 },
  );
  return { actors, home: PACK, told: face ? named([face]) : undefined };
}

/** The same fall from the side, in five flashes. */
function fromTheSide({ view, seen }: Moment): Picture {
  const flashes = times(5, (flash) => {
    const [gone, width] = [flash / 4, 22];
    const [y, angle] = [16 + 67 * gone, (seen.turn ?? 0) * gone];
    const foot = 12 + (width * (seen.overhang ?? 0)) / 100;
    const air = flash < 4 ? [line(`M37 ${y + 9}v-6m-1.5 2l1.5-2 1.5 2`, "kt-blue")] : [];
    const pivot = foot + width / 2 + 26 * gone;
    const card = shape(
      "g",
      {
        transform: `translate(${pivot} ${y - 0.8 + (flash === 4 ? 4 : -5 * Math.sin(gone * Math.PI))}) rotate(${-angle})`,
      },
      shape("path", { d: "M-11-.4h22", stroke: "#d0565a", "stroke-width": 0.9 }),
      shape("path", { d: "M-11 .4h22", stroke: "#fdfaf1", "stroke-width": 0.9 }),
    );
    const pack = times(5, (sheet) => line(`M12 ${y + 0.4 + sheet * 0.8}h${width}`));
    return shape("g", { class: "kt-flash", style: `animation-delay:${flash * 0.6}s` }, ...pack, ...air, card);
  });
  const [face] = pileOf(view, "v");
  return {
    actors: face ? [revealed(face, { x: 83, y: 56, w: 22, delay: 1600, path: [{}] })] : [],
    chalk: [
      ...flashes,
      line("M4 87.6h92"),
      caption(46, 22, t("air")),
      caption(50, 91, t("the table, from the side"), 3.6),
    ],
  };
}

const sideways = ({ x }: { x: number }) => ((x - PACK.x - PACK.w / 2) / PACK.w) * 100;

export const staging: Staging = {
  draw: (moment) => {
    if (moment.step === "look") return offered(moment);
    return (moment.seen.height === null ? inHand : moment.mode === "see" ? fromTheSide : thrown)(moment);
  },
  handling: t("A screen can turn up any card. The art is in the throw, and you can try that here."),
  dials: {
    overhang: {
      name: t("Drag the card aside, or slide"),
      start: 0,
      at: (_, { x }) => (x ? (x / PACK.w) * 100 : undefined),
    },
    cover: { name: t("Drag the hand over, or slide"), start: 0, at: sideways },
    throw: {
      name: t("Drag the pack up, or slide"),
      start: 5,
      at: (_, { y }) => (y < -2 ? 5 - y * 1.2 : undefined),
      releases: true,
    },
  },
  note: ({ seen }) =>
    seen.height === null ? undefined : t("The air catches the ledge. An illustration, not a measurement."),
};
