import { t } from "../../messages";
import { caption, named } from "../props";
import {
  type Actor,
  type Moment,
  type Picture,
  packet,
  pileOf,
  pilesOf,
  revealed,
  type Staging,
  shortcutOn,
  times,
} from "../scene";

const DEALER = { x: 50, y: 108 };

function piles({ view, mode, seen }: Moment): Picture {
  const across = (pile: number) => (mode === "perform" ? 15 + 24 * pile : 23 + 27 * pile);
  const dealt = pilesOf(view, "p");
  const cards = dealt.flatMap((cards, pile) =>
    cards.map((face, row): Actor => {
      const mark = seen.fitting && seen.fitting.length < 21 && !seen.fitting.includes(face ?? "") ? "dim" : undefined;
      return { key: `${face}`, face, x: across(pile), y: 17 + 8.8 * row, w: 20, mark, delay: (3 * row + pile) * 60 };
    }),
  );
  const spots = dealt.flatMap((cards, pile) =>
    ["pile", "take"].map((word) => ({
      x: across(pile),
      y: 47,
      w: 23,
      h: 92,
      move: `${word}-${pile + 1}`,
      about: named(cards),
      carries: word === "take" ? cards.join("|") : undefined,
    })),
  );
  const numbers = times(3, (pile) =>
    caption(across(pile), 89, seen.named === pile + 1 ? `▲ ${pile + 1}` : `${pile + 1}`, 5),
  );
  const held = { x: 88, y: 47, w: 18 };
  const taken = packet("packet", held, pileOf(view, "h").length);
  return { actors: [...cards, ...taken], spots, chalk: numbers, home: taken.length ? held : DEALER };
}

/** The packet spread from the top, so that the named pile is the middle row. */
function spread({ view, seen }: Moment): Picture {
  const cards = pileOf(view, "h").toReversed();
  const [shown] = pileOf(view, "v");
  if (shown) cards.splice((seen.counted ?? 1) - 1, 0, shown);
  const place = (at: number) => ({ x: 8.6 + 13.8 * (at % 7), y: 17 + 28 * Math.floor(at / 7), w: 12.4 });
  const actors = cards.map((face, at): Actor => {
    return {
      key: `${face}`,
      face,
      ...place(at),
      mark: seen.fitting?.includes(face ?? "") ? "lit" : "dim",
      duration: 800,
    };
  });
  const raised = shown ? [revealed(shown, { key: shown, w: 26, y: 45, badge: `${seen.counted}` })] : [];
  return {
    actors: [...actors.filter(({ key }) => key !== shown), ...raised],
    chalk: cards.map((_, at) => caption(place(at).x, place(at).y + 12, `${at + 1}`)),
  };
}

function counting({ view, seen, dial, step }: Moment): Picture {
  const [shown] = pileOf(view, "v");
  const passed = (seen.counted ?? dial ?? 1) - 1;
  const held = { x: 50, y: passed || step === "count" ? 68 : 47, w: 22 };
  const off = times(passed, (at): Actor => {
    const x = 10 + (80 * at) / Math.max(9, passed - 1);
    return { key: `off${at}`, x, y: 13 + (x - 50) ** 2 / 300, w: 13, angle: (x - 50) / 3, delay: dial ? 0 : at * 190 };
  });
  const card = shown ? [revealed(shown, { y: 58, delay: passed * 190 + 300 })] : [];
  return {
    actors: [...packet("packet", held, 21 - passed), ...off, ...card],
    home: held,
    spots: [shortcutOn(held, "deal")],
    told: shown ? named([shown]) : undefined,
  };
}

export const staging: Staging = {
  draw: (moment) =>
    (pilesOf(moment.view, "p").flat().length ? piles : moment.mode === "see" ? spread : counting)(moment),
  dials: {
    count: {
      name: t("Tap the packet to count, or slide"),
      start: 1,
      at: ({ x }) => x / 8,
      tap: ({ y }, counted) => counted + (y > 35 ? 1 : -1),
    },
  },
  note: ({ seen: { fitting = [] } }) =>
    fitting.length > 1
      ? t("It could be any of {count} cards.", { count: fitting.length })
      : t("Only one card fits the answers."),
};
