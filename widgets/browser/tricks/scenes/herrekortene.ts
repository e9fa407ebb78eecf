import { element, joined } from "../../dom";
import { t } from "../../messages";
import { art, named, shape, symbol } from "../props";
import {
  type Actor,
  CENTRE,
  type Moment,
  type Picture,
  pileOf,
  revealed,
  type Spot,
  type Staging,
  shortcutOn,
  shuffle,
  shuffling,
  spotOn,
  times,
} from "../scene";

const magnifier = element("input", { type: "range", min: "1", max: "6", step: "0.5", value: "4" });
const TOOL = element("label", { class: "kt-slider" }, element("span", {}, t("Magnify the margins")), magnifier);

const place = (at: number) => ({ x: 14.5 + 23.7 * (at % 4), y: 16 + 31 * Math.floor(at / 4), w: 21 });
const across = (at: number, of: number) => 50 + 6.8 * (at - (of - 1) / 2);
/** Which of the engine's places lies where in the fan. The spectator's shuffle changes that, and turns no card round. */
let mixed = times(12, (at) => at + 1);

/** The picture is printed off centre by as much as the margins differ. */
function court(face: string, [left = 7, right = 7]: number[], { mode }: Moment): SVGElement {
  const shift = ((left - right) / 2) * (mode === "watch" ? 1 : magnifier.valueAsNumber);
  const wide = { x: shift > 0 ? 1 : 93 + shift, y: 41, width: 6 + Math.abs(shift), height: 92, fill: "#2f8fd8" };
  return art(
    face[1] ?? "",
    symbol("blank"),
    ...(mode === "see" ? [shape("rect", wide)] : []),
    symbol(`rank-${face[0]}`, "translate(22 20)"),
    symbol(`suit-${face[1]}`, "translate(80 20)"),
    symbol(`face-${face}`, `translate(${shift} 0)`),
    shape("rect", {
      x: 7 + shift,
      y: 41,
      width: 86,
      height: 92,
      rx: 2,
      fill: "#c9a14a",
      "fill-opacity": 0.16,
      stroke: "currentColor",
      "stroke-width": 2,
    }),
  );
}

function loose(moment: Moment, letter: string): Actor[] {
  return pileOf(moment.view, letter).map((face) => {
    const picture = face && Array.isArray(moment.seen.held) ? court(face, moment.seen.held, moment) : undefined;
    return letter === "v"
      ? revealed(face ?? "", { art: picture })
      : { key: "drawn", face, art: picture, x: 50, y: 25, w: 31 };
  });
}

function faceUp(moment: Moment): Picture {
  const { view, seen, step, just } = moment;
  const shown = loose(moment, "v");
  const cards = pileOf(view, "h").map((face = "", at): Actor => {
    const turning = just === `align-${at + 1}` || just === "packet";
    const mark = shown.length ? "dim" : seen.drawn?.includes(face) ? "lit" : undefined;
    const picture = court(face, seen.margins?.[at] ?? [], moment);
    return {
      key: face,
      face,
      art: picture,
      ...place(at),
      mark,
      path: turning ? [{ angle: 90, w: 17 }] : [],
      duration: 500,
    };
  });
  const drawn = loose(moment, "d").map(
    (card): Actor => ({ ...card, key: `${card.face}`, ...place(11), angle: 8, mark: "lit" }),
  );
  const spots = cards.map((card, at) => {
    const [left = 0, right = 0] = seen.margins?.[at] ?? [];
    const side = left > right ? t("wide margin on the left") : t("wide margin on the right");
    return spotOn(card, `${step === "ready" ? "align" : step}-${at + 1}`, joined([named([card.face]), side], ", "));
  });
  return { actors: [...cards, ...drawn, ...shown.map((card) => ({ ...card, key: `${card.face}` }))], spots };
}

/** The spectator is shown that the twelve are all different. */
function displayed(moment: Moment): Picture {
  const faces = [..."SHCD"].flatMap((suit) => [..."JQK"].map((rank) => rank + suit));
  return {
    actors: faces.map((face, at) => ({
      key: `back${at}`,
      face,
      art: court(face, [], moment),
      ...place((at % 3) * 4 + Math.floor(at / 3)),
    })),
    ask: t("“The twelve court cards, and no two alike.”"),
    pause: t("Begin"),
    told: named(faces),
  };
}

function fanned({ view, mode, just }: Moment, lowered: boolean): Actor[] {
  const count = pileOf(view, "h").length;
  const cards = times(count, (at): Actor => {
    const x = across(at, count);
    const card = { key: `back${at}`, x, y: (lowered ? 68 : 50) + (x - 50) ** 2 / 260, w: 19, angle: (x - 50) / 3 };
    // Only the performer is shown the turn.
    if (just === "packet-turned" && mode === "perform")
      return { ...card, path: [0, 180, 180].map((angle) => ({ x: 50, y: 68, angle })), duration: 1200 };
    return just.startsWith("show") ? { ...card, path: [{ y: card.y - 7 }], delay: at * 110, duration: 350 } : card;
  });
  return just === "riffle" || (just === "ready" && mode === "watch") ? shuffling(cards, CENTRE) : cards;
}

function faceDown(moment: Moment): Picture {
  const { view, mode, step, just, flourish } = moment;
  const held = [...loose(moment, "d"), ...loose(moment, "v")];
  const [word, number] = just.split("-");
  const at = word === "draw" ? mixed.indexOf(Number(number)) : Number(number) - 1;
  for (const card of held) {
    if (just === "fiddle") Object.assign(card, { path: [{ angle: 90 }, { angle: 180 }], duration: 700 });
    if (card.key === "revealed") Object.assign(card, { y: 36, delay: 1700 });
  }
  const y = held.length ? 70 : 52;
  const spots = times(12, (at): Spot => {
    const spot = { x: across(at, 12), y, w: 6.8, h: 36 };
    if (step !== "draw") return { ...spot, move: `back-${at + 1}`, receives: true };
    const shown = at === 11 ? { x: 89, w: 20 } : { x: spot.x - 5 };
    return { ...spot, ...shown, move: `draw-${mixed[at]}`, carries: `back${at}` };
  });
  const mix = () => {
    const lots = times(13, Math.random);
    mixed = mixed.toSorted((one, other) => (lots[one] ?? 0) - (lots[other] ?? 0));
    flourish("riffle");
  };
  const returned = mode === "watch" && !step && !held.length && !view.ending;
  return {
    actors: [...fanned(moment, held.length > 0), ...held],
    spots: [...spots, { ...shortcutOn({ x: 50, y: 68, w: 26 }, "packet-turned"), w: 96 }],
    inHand: "drawn",
    hint: step === "back" ? t("Tap a place in the fan, or drag the card there.") : undefined,
    extras: step === "draw" || returned ? [shuffle(mix)] : [],
    ask: returned ? t("“Shuffle them, if you think I saw where it went.”") : undefined,
    pause: returned ? t("Find my card") : undefined,
    home: { x: word === "draw" || word === "back" ? across(at, 12) : 50, y: 58 },
    told: named(held.map(({ face }) => face)),
  };
}

export const staging: Staging = {
  draw: (moment) => {
    if (moment.mode === "watch" && !moment.view.last) return displayed(moment);
    return (pileOf(moment.view, "h")[0] ? faceUp : faceDown)(moment);
  },
  handling: t("A screen always knows the card. A conjuror needs a sharp eye, and you can try yours here."),
  tool: ({ view, redraw }) => {
    magnifier.oninput = redraw;
    return pileOf(view, "h")[0] ? TOOL : undefined;
  },
  note: ({ just }) =>
    just === "back" || just === "packet"
      ? t("The drawn card alone was not turned.")
      : t("The wide margins are tinted blue."),
};
