"""Det bestemte kort flyr ut og lægger sig aapenlyst paa bordet, pp. 75–76."""

from collections.abc import Iterable

from kabaler.cards import card_name
from kabaler.layout import at
from kabaler.rule import Ending
from kabaler.rules.tricks.acting import acting
from kabaler.rules.tricks.routine import (
    DRAWN,
    PACK,
    PERFORMER,
    SHOWN,
    SPECTATOR,
    Routine,
    Step,
    failure,
    slip_in,
    success,
)
from kabaler.scene import Scene
from kabaler.state import STOCK, Draft, Position, State
from kabaler.statement import Editorial
from kabaler.table import Table
from kabaler.words import Text, say

CHOICES = ()
# Editorial: her quarter, thrown from 30 cm, makes just half a turn. A card that passes the upright falls face up.
HALF_TURN, UPRIGHT, QUARTER, HEIGHT = 180, 90, 25, 30
HANDS_REACH, HIGHEST = 40, 50


def degrees(overhang: int, height: int) -> int:
    """How far the air turns the top card before the pack lands."""
    return min(HALF_TURN, HALF_TURN * overhang * height // (QUARTER * HEIGHT))


class Throw(Routine):
    """The overhang and the hand's reach are in hundredths of a card's width, and the height is in centimetres."""

    mechanic = "handling"
    aim = Text(
        "Here the card turns in proportion to overhang and height, and falls face up if their product, in per "
        "cent and centimetres, is above 375. The hand can hide an overhang of 40 per cent at most.",
        "Her snur kortet seg mer jo lenger det stikker ut og jo høyere det faller fra. Det lander åpent hvis de to "
        "tallene, i prosent og centimeter, ganget med hverandre blir over 375. Hånden kan skjule høyst 40 prosent av "
        "kortet.",
    )

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        table.stock(at(1.2, 0), PACK)
        (self.drawn,) = table.piles(DRAWN, at(0, 0))
        (self.shown,) = table.piles(SHOWN, at(2.4, 0))
        self.card = table.counter()
        look = Step(
            self.spectator("1.1"),
            "look",
            Text(
                "A spectator takes the top card and looks at it.",
                "En tilskuer tar det øverste kortet og ser på det.",
            ),
            Text(
                "“Take the top card, and keep it to yourself.”",
                "«Ta det øverste kortet, og hold det for deg selv.»",
            ),
            Text("Take the card", "Ta kortet"),
            Text("The top card has been taken.", "Det øverste kortet er tatt."),
            self.take_top,
        )
        self.back = Step(
            self.spectator("1.1"),
            "back",
            Text("It is put back in its place.", "Det legges tilbake på plass."),
            Text(
                "“I have not seen it, and I never shall. Put it back.”",
                "«Jeg har ikke sett det, og skal ikke se det heller. Legg det tilbake.»",
            ),
            {
                "top": Text("Put it back", "Legg det tilbake"),
                "middle": Text("Bury it", "Gjem det"),
            },
            Text("The card is back with the pack.", "Kortet er tilbake i kortstokken."),
            lambda draft, buried: slip_in(draft, STOCK, draft.take(self.drawn), 26 * buried),
            spoils=(1,),
        )
        self.push = Step(
            self.performer("1.2"),
            "overhang",
            Text(
                "As you pass the pack to your right hand, push the top card sideways with your left thumb, "
                "by about a quarter.",
                "Idet du legger kortstokken over i høyre hånd, skyver du det øverste kortet omtrent en "
                "fjerdedel til side med venstre tommel.",
            ),
            Text(
                "Push the top card aside, until about a quarter of it sticks out.",
                "Skyv det øverste kortet til side, til omtrent en fjerdedel stikker ut.",
            ),
            Text("Push it out {n}%", "Skyv det ut {n} %"),
            Text("“I could search for it …”", "«Jeg kunne jo lete etter det …»"),
            numbers=range(0, 55, 5),
            spoils=lambda _, overhang: overhang > HANDS_REACH or degrees(overhang, HIGHEST) <= UPRIGHT,
        )
        self.cover = Step(
            self.performer("1.3"),
            "cover",
            Text("Keep your left hand over it, so that nobody sees.", "Hold venstre hånd over, så ingen ser det."),
            Text(
                "Bring your left hand far enough over to hide the ledge.",
                "Før venstre hånd så langt over at kanten er skjult.",
            ),
            Text("Cover {n}%", "Dekk {n} %"),
            Text(
                "“… but a well-bred card comes when it is called.”",
                "«… men et veloppdragent kort kommer når man roper.»",
            ),
            numbers=range(0, HANDS_REACH + 5, 5),
            spoils=lambda state, cover: cover < (self.answer(state, self.push) or 0),
        )
        self.throw = Step(
            self.performer("1.4"),
            "throw",
            Text(
                "Throw the pack on the table. The air turns that one card face up.",
                "Kast kortstokken på bordet. Luften snur det ene kortet, så det faller åpent.",
            ),
            Text(
                "Lift the pack and let it go. The air needs a little way to work in.",
                "Løft kortstokken og slipp. Stokken må falle et stykke for at luften skal få tak.",
            ),
            Text("Throw from {n} cm", "Kast fra {n} cm"),
            Text("“Come out!”", "«Kom fram!»"),
            self.fall,
            range(5, HIGHEST + 5, 5),
            spoils=lambda state, height: self.turn(state, height) <= UPRIGHT,
        )
        self.order = [look, self.back, self.push, self.cover, self.throw]

    def take_top(self, draft: Draft, _: int) -> None:
        draft.counters[self.card] = draft.take(STOCK)
        draft.put(self.drawn, draft.counters[self.card], face_up=False)

    def turn(self, position: Position, height: int) -> int:
        return degrees(self.answer(position, self.push) or 0, height)

    def fall(self, draft: Draft, height: int) -> None:
        if self.turn(draft, height) > UPRIGHT:
            draft.deal(self.shown)

    def exposed(self, state: State) -> int:
        cover = self.answer(state, self.cover)
        return 0 if cover is None else max(0, (self.answer(state, self.push) or 0) - cover)

    def peeks(self, state: State, seat: int) -> Iterable[int]:
        return (self.drawn,) if seat == SPECTATOR else ()

    def outcome(self, state: State) -> Ending | None:
        if self.exposed(state):
            return failure(
                Text(
                    "The card stuck out beyond the hand, and the spectator saw it.",
                    "Kortet stakk ut forbi hånden, og tilskueren så det.",
                )
            )
        if not self.done(state, self.throw):
            return None
        if not state.piles[self.shown]:
            return failure(
                Text(
                    "The air could not turn the card: it needs more overhang, or a longer fall.",
                    "Luften klarte ikke å snu kortet: det må stikke lenger ut eller falle lenger.",
                )
            )
        (card,) = state.piles[self.shown]
        if card != state.counters[self.card]:
            return failure(
                say(
                    "{card} turned up, because the chosen card was not put back in its place.",
                    "{card} kom opp, fordi det valgte kortet ikke ble lagt tilbake på plass.",
                    card=card_name(card),
                )
            )
        return success(
            say(
                "{card}, alone of all the pack, lies face up.",
                "{card} ligger åpent, som det eneste i hele stokken.",
                card=card_name(card),
            )
        )

    def sees(self, state: State, seat: int) -> Scene:
        height = self.answer(state, self.throw)
        return {
            "held": self.done(state, self.push),
            "overhang": (self.answer(state, self.push) or 0) if seat == PERFORMER else self.exposed(state),
            "cover": self.answer(state, self.cover),
            "height": height,
            "turn": height and self.turn(state, height),
        }


def define(table: Table) -> None:
    table.rule(Editorial("1.2-4"), Throw(table))


opponent = acting({"back": "back-top", "overhang": "overhang-25", "cover": "cover-35", "throw": "throw-30"})
