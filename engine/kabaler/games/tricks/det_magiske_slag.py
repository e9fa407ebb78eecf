"""Det magiske slag, pp. 76–78."""

from kabaler.cards import CODE, DOWN, FACE_UP, HEARTS, RANK, card_name, card_of
from kabaler.layout import at
from kabaler.readings import Choice, Reading
from kabaler.rule import Ending
from kabaler.rules.tricks.acting import acting
from kabaler.rules.tricks.routine import (
    PACK,
    PERFORMER,
    SHOWN,
    Routine,
    Step,
    failure,
    slip_in,
    success,
)
from kabaler.scene import Heart, Scene
from kabaler.state import STOCK, Draft, State
from kabaler.statement import Editorial
from kabaler.table import Table
from kabaler.words import Text, say

CHOICES = (
    Choice(
        Reading("hearts-eight", "author", "1.2 2.2", "With the 8 of hearts", "Med hjerter 8"),
        Reading("hearts-six", "editorial", "4.1", "With the 6 of hearts", "Med hjerter 6"),
    ),
)

# The centres of the pips on a card of 100 by 140.
Pips = list[tuple[int, int]]
SIX: Pips = [(x, y) for y in (30, 70, 110) for x in (31, 69)]
PIPS: dict[int, Pips] = {6: SIX, 7: [*SIX, (50, 50)], 8: [*SIX, (50, 50), (50, 90)]}
LENGTH, HALF_PIP = 140, 11
# Editorial: the deepest that the card can still be read, and where a thumb hides the index.
DEEPEST, OVER_INDEX = 60, range(5, 20)


def pips_of(rank: int, turned: bool, depth: int = 0) -> Pips:
    """Those that show, wholly or in part, when `depth` per cent of the card is in the pack."""
    pips = [(100 - x, LENGTH - y) if turned else (x, y) for x, y in PIPS[rank]]
    return sorted((x, y) for x, y in pips if (y - HALF_PIP) * 100 < LENGTH * (100 - depth))


class MagicBlow(Routine):
    mechanic = "handling"
    aim = Text(
        "Here the half card passes if its pips are those of the card first shown, its number is hidden, and no "
        "more than 60 per cent of it is in the pack.",
        "Her lar tilskuerne seg lure av det halve kortet hvis tegnene er som på kortet som ble vist først, tallet er "
        "skjult, og høyst 60 prosent av det er inne i stokken.",
    )

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        table.stock(at(0, 0), PACK)
        (self.shown,) = table.piles(SHOWN, at(1.2, 0))
        self.bottom = table.counter()
        self.star = table.pick({"hearts-eight": 8, "hearts-six": 6})
        end = (
            Text("with the middle pip", "med det midtre hjertet")
            if self.star == 8
            else Text("without the middle pip", "uten det midtre hjertet")
        )
        ready = Text(
            "“An ordinary pack. Watch the top card, and nothing else.”",
            "«En vanlig kortstokk. Følg med på det øverste kortet, og ikke noe annet.»",
        )
        self.stack = Step(
            self.performer("2.1-2 4.1"),
            "stack",
            say(
                "Beforehand, put the 7 of hearts on top of the pack and the {n} of hearts under it.",
                "Legg på forhånd hjerter 7 øverst i stokken og hjerter {n} under.",
                n=self.star,
            ),
            say(
                "Prepare the pack. You will show the {n} of hearts, so which card goes on top?",
                "Gjør klar stokken. Du skal vise hjerter {n}, så hvilket kort skal øverst?",
                n=self.star,
            ),
            Text("The {n} on top", "Hjerter {n} øverst"),
            ready,
            self.arrange,
            (7, self.star),
        )
        self.end = Step(
            self.performer(Editorial("4.1")),
            "end",
            say(
                "Turn the 7 so that the end {end} will stick out.",
                "Snu sjueren slik at enden {end} kommer til å stikke ut.",
                end=end,
            ),
            say(
                "The two ends of a 7 differ. Which looks like the top half of the {n}?",
                "De to endene av en sjuer er ulike. Hvilken ligner øverste halvdel av hjerter {n}?",
                n=self.star,
            ),
            {
                "pip": Text("With middle pip", "Med midthjerte"),
                "plain": Text("Without it", "Uten"),
            },
            Text("“Nothing up my sleeves.”", "«Ingenting i ermene.»"),
            spoils=lambda state, plain: self.answer(state, self.stack) == 7 and plain == (self.star == 8),
        )
        self.lift = Step(
            self.performer("1.1-2 2.3-4"),
            "lift",
            Text(
                "Take off two cards as one, a little bent, and show them as the top card.",
                "Ta av to kort som om de var ett, litt bøyd, og vis dem som det øverste kortet.",
            ),
            Text(
                "Show “the top card”: take two as one, and bend them a little so that they stay together.",
                "Vis «det øverste kortet»: ta to som ett, og bøy dem litt så de holder sammen.",
            ),
            Text("Lift {n}", "Løft {n}"),
            Text("“Here it is.”", "«Her er det.»"),
            numbers=(1, 2),
            spoils=(1,),
        )
        self.seen = Step(
            self.spectator("1.3 3.1"),
            "seen",
            Text("When everyone has seen it, put it back.", "Legg det tilbake når alle har sett det."),
            Text("“Look well, so that you will know it again.”", "«Se godt på det, så du kjenner det igjen.»"),
            Text("I have seen it", "Jeg har sett det"),
            Text("It has been put back on top of the pack.", "Det er lagt tilbake øverst i stokken."),
        )
        self.insert = Step(
            self.performer("1.4 3.1"),
            "insert",
            Text(
                "Take the top card alone, unseen, and push it halfway into the middle of the pack.",
                "Ta bare det øverste kortet, uten å vise det, og stikk det halvveis inn midt i stokken.",
            ),
            Text(
                "Take one card this time. Push it halfway into the pack.",
                "Ta bare ett kort denne gangen. Stikk det halvveis inn i stokken.",
            ),
            Text("Push it {n}% in", "Stikk det {n} % inn"),
            Text("“Into the very middle it goes.”", "«Midt inn i stokken med det.»"),
            lambda draft, _: slip_in(draft, STOCK, draft.take(STOCK), 26),
            range(20, 85, 5),
            spoils=lambda state, depth: self.doubt_of_pips(state, depth) is not None,
        )
        self.thumb = Step(
            self.performer("1.5 3.2"),
            "thumb",
            Text(
                "Hold it up to the spectators, with your thumb over the number in the corner.",
                "Hold det opp for tilskuerne, med tommelen over tallet i hjørnet.",
            ),
            Text(
                "Put your thumb over the number, and hold the pack up.",
                "Legg tommelen over tallet, og hold stokken opp.",
            ),
            Text("Thumb at {n}%", "Tommel ved {n} %"),
            Text("“One last look.”", "«Et siste blikk.»"),
            numbers=range(0, 95, 5),
            spoils=self.shows_wrong_number,
        )
        self.trust = Step(
            self.spectator(Editorial("1.5")),
            "card",
            Text(
                "The spectators may look, but a card that is pulled out gives the trick away.",
                "Tilskuerne kan se, men trekkes kortet ut, er kunsten røpet.",
            ),
            Text(
                "“There it is still, in the middle of the pack. Will you push it home yourself?”",
                "«Der er det fremdeles, midt i stokken. Vil du skyve det helt inn selv?»",
            ),
            {
                "in": Text("Push it in", "Skyv det inn"),
                "out": Text("Snatch it out", "Napp det ut"),
            },
            [
                Text("The card is lost in the pack.", "Kortet er borte i stokken."),
                Text("The card has been snatched out.", "Kortet er nappet ut."),
            ],
            lambda draft, out: draft.put(self.shown, draft.take(STOCK, 27)) if out else None,
            spoils=(1,),
        )
        self.blow = Step(
            self.performer("1.6 3.3"),
            "blow",
            Text("Give the pack a blow, and show the top card.", "Gi stokken et slag, og vis det øverste kortet."),
            Text(
                "The work is done. Strike the pack, and turn up the top card.",
                "Arbeidet er gjort. Gi stokken et slag, og snu det øverste kortet.",
            ),
            Text("Strike the pack", "Slå på stokken"),
            Text("“Up through twenty-six cards, with one blow!”", "«Opp gjennom tjueseks kort, med ett slag!»"),
            lambda draft, _: draft.deal(self.shown),
        )
        self.examine = Step(
            self.spectator("1.7"),
            "examine",
            Text("Let them examine the pack.", "La dem undersøke stokken."),
            Text(
                "“You think there are two of them? Look for yourself.”",
                "«Tror du det er to av dem? Se etter selv.»",
            ),
            Text("Search the pack", "Let gjennom stokken"),
            Text("The pack has been searched.", "Stokken er undersøkt."),
            self.spread,
        )
        self.order = [
            self.stack,
            self.end,
            self.lift,
            self.seen,
            self.insert,
            self.thumb,
            self.trust,
            self.blow,
            self.examine,
        ]

    def arrange(self, draft: Draft, top: int) -> None:
        two = bytes(card_of(rank, HEARTS) | DOWN for rank in (7 + self.star - top, top))
        draft.piles[STOCK] = bytes(card for card in draft.piles[STOCK] if card not in two) + two
        draft.counters[self.bottom] = draft.piles[STOCK][0]

    def spread(self, draft: Draft, _: int) -> None:
        draft.piles[STOCK] = draft.piles[STOCK].translate(FACE_UP)

    def ranks(self, state: State) -> list[int]:
        """Of the two prepared cards, from the top."""
        top = self.answer(state, self.stack)
        return [top, 7 + self.star - top] if top else []

    def face(self, state: State, rank: int, depth: int = 0) -> Heart:
        return {"index": rank, "pips": pips_of(rank, bool(self.answer(state, self.end)), depth)}

    def first_shown(self, state: State) -> int:
        return self.ranks(state)[(self.answer(state, self.lift) or 1) - 1]

    def shows_wrong_number(self, state: State, thumb: int) -> bool:
        return self.ranks(state)[0] != self.first_shown(state) and thumb not in OVER_INDEX

    def doubt(self, state: State) -> Text | None:
        """What a spectator finds wrong with the half card."""
        if self.shows_wrong_number(state, self.answer(state, self.thumb) or 0):
            return say(
                "The thumb missed the corner, and everyone read the {n}.",
                "Tommelen bommet på hjørnet, og alle så tallet {n}.",
                n=self.ranks(state)[0],
            )
        return self.doubt_of_pips(state, self.answer(state, self.insert) or 0)

    def doubt_of_pips(self, state: State, depth: int) -> Text | None:
        rank, claimed = self.ranks(state)[0], self.first_shown(state)
        if depth > DEEPEST:
            return Text(
                "The card was so far in that nobody could tell what it was.",
                "Kortet var så langt inne at ingen kunne se hva det var.",
            )
        ends = [pips_of(claimed, turned, depth) for turned in (False, True)]
        if self.face(state, rank, depth)["pips"] in ends:
            return None
        if self.face(state, rank, 50)["pips"] in [pips_of(claimed, turned, 50) for turned in (False, True)]:
            return Text(
                "Too much of the card stuck out, and its lower pips gave it away.",
                "For mye av kortet stakk ut, og de nedre hjertene røpet det.",
            )
        return Text(
            "The wrong end of the 7 stuck out, and its pips gave it away.",
            "Feil ende av sjueren stakk ut, og hjertene røpet den.",
        )

    def outcome(self, state: State) -> Ending | None:
        if self.done(state, self.thumb) and (doubt := self.doubt(state)):
            return failure(doubt)
        if not state.piles[self.shown]:
            return None
        (card,) = state.piles[self.shown]
        if self.answer(state, self.trust):
            return failure(
                say(
                    "The card was snatched out before the blow: it is {card}.",
                    "Kortet ble nappet ut før slaget: det er {card}.",
                    card=card_name(card),
                )
            )
        if RANK[card] != self.first_shown(state):
            return failure(
                Text(
                    "Only one card was lifted, so the card shown really did go into the middle.",
                    "Bare ett kort ble løftet, så kortet som ble vist, havnet virkelig i midten.",
                )
            )
        if self.done(state, self.examine):
            return success(
                say(
                    "{card} is on top, and there is no other in the pack.",
                    "{card} ligger øverst, og det finnes ikke ett til i stokken.",
                    card=card_name(card),
                )
            )
        return None

    def sees(self, state: State, seat: int) -> Scene:
        scene: Scene = {"struck": self.done(state, self.blow)}
        if self.awaited(state) is self.seen:
            scene["lifted"] = self.face(state, self.first_shown(state))
        for card in state.piles[self.shown]:
            scene["produced"] = self.face(state, RANK[card])
        if self.done(state, self.insert) and not self.done(state, self.trust):
            depth, thumb = self.answer(state, self.insert) or 0, self.answer(state, self.thumb)
            scene |= {"depth": depth, "thumb": thumb}
            if thumb is not None:
                scene["front"] = CODE[state.counters[self.bottom]]
                scene["half"] = self.face(state, self.ranks(state)[0], depth)
                scene["half"]["index"] = None if thumb in OVER_INDEX else scene["half"]["index"]
        if seat == PERFORMER:
            scene |= {"star": self.star, "count": self.answer(state, self.lift)}
            scene["prepared"] = [self.face(state, rank) for rank in self.ranks(state) or (7, self.star)]
        return scene

    def laid_bare(self, state: State) -> Scene:
        pack = [CODE[card] for card in reversed(state.piles[STOCK])]
        return {"depths": {str(rank): pack.index(f"{rank}H") for rank in (7, self.star) if f"{rank}H" in pack}}


def define(table: Table) -> None:
    table.rule(Editorial("3.2 4.1"), MagicBlow(table))


opponent = acting(
    {
        "stack": "stack-7",
        "end": lambda view: "end-pip" if view["scene"]["star"] == 8 else "end-plain",
        "lift": "lift-2",
        "insert": "insert-50",
        "thumb": "thumb-10",
        "card": "card-in",
    }
)
