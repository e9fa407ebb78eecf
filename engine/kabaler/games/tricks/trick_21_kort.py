"""21 kort, p. 76."""

from kabaler.cards import Card, turned_over
from kabaler.layout import at, downward, row
from kabaler.piles import PILES
from kabaler.rule import Stated
from kabaler.rules.tricks.acting import acting, codes, own_up, thought_of
from kabaler.rules.tricks.routine import PACKET, SHOWN, MindReading, Step
from kabaler.scene import Scene
from kabaler.state import STOCK, Draft, State
from kabaler.table import Table
from kabaler.view import View
from kabaler.words import Text, say

CHOICES = ()
CARDS, MIDDLE = 21, 11

LAY = Text(
    "Deal 21 cards face up into three piles, one at a time from left to right.",
    "Legg 21 kort åpent i tre bunker, ett om gangen fra venstre mot høyre.",
)


class TwentyOne(MindReading):
    aim = Text("The 11th card is always the one thought of.", "Det ellevte kortet er alltid det tilskueren tenkte på.")

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.piles = table.piles(PILES, row(3, dx=1.3), downward(3))
        (self.packet,) = table.piles(PACKET, at(4, 0))
        (self.shown,) = table.piles(SHOWN, at(4, 2))
        table.rule("1.1", Stated(LAY), part="layout")
        self.point = Step(
            self.spectator("1.2 2.1"),
            "pile",
            Text(
                "A spectator thinks of a card, and after each deal says which pile it lies in.",
                "En tilskuer tenker på et kort og sier etter hvert utlegg hvilken bunke det ligger i.",
            ),
            Text(
                "“Keep one card in your mind, and do not touch it. Which pile is it in?”",
                "«Ha ett kort i tankene, og ikke rør det. Hvilken bunke ligger det i?»",
            ),
            Text("Pile {n}", "Bunke {n}"),
            Text("“It is in pile {n}.”", "«Det ligger i bunke {n}.»"),
            lambda draft, number: self.narrow(draft, draft.piles[self.piles[number - 1]]),
            (1, 2, 3),
        )
        self.take = Step(
            self.performer("1.3 2.1 2.3"),
            "take",
            Text(
                "Pick up the piles so that the one named comes in the middle.",
                "Ta opp bunkene slik at den som er oppgitt, kommer i midten.",
            ),
            Text(
                "Pick up the piles one by one. The second that you take must be the one named.",
                "Ta opp bunkene én for én. Ta den oppgitte som nummer to.",
            ),
            Text("Pick up pile {n}", "Ta opp bunke {n}"),
            Text("“I need not even look at them.”", "«Jeg trenger ikke engang se på dem.»"),
            self.pick_up,
            lambda state: [number for number, pile in enumerate(self.piles, 1) if state.piles[pile]],
        )
        self.deal = Step(
            self.performer("2.1-2"),
            "deal",
            Text(
                "Deal them again in the same way. They are dealt, and picked up, three times in all.",
                "Legg dem ut igjen på samme måte. De legges ut og tas opp tre ganger i alt.",
            ),
            Text("Deal again, across the three piles.", "Legg ut igjen, på tvers av de tre bunkene."),
            Text("Deal", "Legg ut"),
            Text(
                "“Now they are well scattered. Find your card again.”",
                "«Nå er de godt spredt. Finn kortet ditt igjen.»",
            ),
            lambda draft, _: self.lay(draft, self.packet),
        )
        self.count = Step(
            self.performer("2.3"),
            "count",
            Text(
                "Hold the packet face down, count to the 11th card and show it.",
                "Hold pakken med baksiden opp, tell til det ellevte kortet og vis det.",
            ),
            Text("Count down to the 11th card, and turn it up.", "Tell fram til det ellevte kortet, og snu det."),
            Text("Turn up no. {n}", "Snu nr. {n}"),
            Text("“Not this … not this … ah. This one is warm.”", "«Ikke dette … ikke dette … aha. Dette er varmt.»"),
            lambda draft, depth: draft.put(self.shown, draft.take(self.packet, depth)),
            range(1, CARDS + 1),
            spoils=lambda _, depth: depth != MIDDLE,
        )
        self.confirm = self.confirmation()
        each_time = [self.point, *[self.take] * 3]
        self.order = [*each_time, self.deal, *each_time, self.deal, *each_time, self.count, self.confirm]

    def set_up(self, draft: Draft) -> None:
        super().set_up(draft)
        self.lay(draft, STOCK)
        self.offer(draft, b"".join(draft.piles[pile] for pile in self.piles))

    def lay(self, draft: Draft, source: int) -> None:
        for number in range(CARDS):
            draft.deal(self.piles[number % 3], source=source)

    def pick_up(self, draft: Draft, number: int) -> None:
        draft.piles[self.packet] = turned_over(draft.gather([self.piles[number - 1]])) + draft.piles[self.packet]

    def produced(self, state: State) -> Card | None:
        return next(iter(state.piles[self.shown]), None)

    def slip(self, state: State) -> Text | None:
        middles = self.answers(state, self.take)[1::3]
        for time, (named, middle) in enumerate(zip(self.answers(state, self.point), middles, strict=True), 1):
            if named != middle:
                return say(
                    "After deal {time}, pile {named} was named, but pile {middle} went in the middle.",
                    "Etter utlegg {time} ble bunke {named} oppgitt, men bunke {middle} kom i midten.",
                    time=time,
                    named=named,
                    middle=middle,
                )
        if self.answer(state, self.count) != MIDDLE:
            return Text("The card to turn up is the 11th.", "Det er det ellevte kortet som skal snus.")
        return None

    def sees(self, state: State, seat: int) -> Scene:
        named = self.answer(state, self.point) if self.awaited(state) is self.take else None
        return {"named": named, "counted": self.answer(state, self.count)}


def define(table: Table) -> None:
    table.rule("2.3", TwentyOne(table))


def _take(view: View) -> str:
    named, lying = view["scene"]["named"], list(view["scene"]["options"].values())
    return f"take-{named if len(lying) == 2 else next(pile for pile in lying if pile != named)}"


opponent = acting(
    {
        "pile": lambda view: f"pile-{thought_of(view)[0]}",
        "take": _take,
        "count": "count-11",
        "mine": lambda view: own_up(codes(view, "v") == [view["scene"]["fancy"]]),
    }
)
