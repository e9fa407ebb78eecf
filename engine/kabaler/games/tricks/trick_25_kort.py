"""25 kort, pp. 80–81."""

from kabaler.cards import Card, turned_over
from kabaler.layout import at, grid
from kabaler.piles import PLACES
from kabaler.rule import Stated
from kabaler.rules.tricks.acting import acting, own_up, thought_of
from kabaler.rules.tricks.routine import PACKET, MindReading, Step
from kabaler.scene import Scene
from kabaler.state import Draft, State
from kabaler.table import Table
from kabaler.view import View
from kabaler.words import Text, say

CHOICES = ()
SIDE = 5
ACROSS = tuple(range(SIDE * SIDE))
DOWNWARD = tuple(place % SIDE * SIDE + place // SIDE for place in ACROSS)

LAY = Text(
    "Lay 25 cards face up in five columns, a row at a time from left to right.",
    "Legg 25 kort åpent i fem loddrette rekker, rad for rad fra venstre mot høyre.",
)


class TwentyFive(MindReading):
    aim = Text(
        "Columns are counted from the left, and places from the top.", "Rekkene regnes fra venstre og plassene ovenfra."
    )

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.places = table.piles(PLACES, grid(SIDE, SIDE))
        (self.packet,) = table.piles(PACKET, at(5.4, 2))
        table.rule("1.1", Stated(LAY), part="layout")
        self.point = Step(
            self.spectator("1.2 2.3"),
            "column",
            Text(
                "A spectator thinks of a card, and after each of the two deals says which column it lies in.",
                "En tilskuer tenker på et kort og sier etter hver av de to utleggene hvilken rekke det ligger i.",
            ),
            Text(
                "“Hold one card in your mind. Tell me no more than its column.”",
                "«Hold ett kort i tankene. Si meg bare hvilken rekke det ligger i.»",
            ),
            Text("Column {n}", "Rekke {n}"),
            Text("“It is in column {n}.”", "«Det ligger i rekke {n}.»"),
            self.hear,
            range(1, SIDE + 1),
        )
        self.gather = Step(
            self.performer("2.1"),
            "gather",
            Text(
                "Pick up the cards in the order in which they were laid.",
                "Ta opp kortene i samme rekkefølge som de ble lagt.",
            ),
            Text(
                "Remember that number. Pick up the cards in the order in which you laid them.",
                "Husk det tallet. Ta opp kortene i samme rekkefølge som du la dem.",
            ),
            {"across": Text("Row by row", "Rad for rad"), "down": Text("Column by column", "Rekke for rekke")},
            Text(
                "“Five cards it might be. Let us lose it altogether.”",
                "«Det kan være fem kort. La oss rote det helt bort.»",
            ),
            self.pick_up,
        )
        self.deal = Step(
            self.performer("2.2"),
            "deal",
            Text(
                "Lay them out again, this time a column at a time from the top down.",
                "Legg dem ut igjen, denne gangen rekke for rekke ovenfra og ned.",
            ),
            Text(
                "Lay them out the other way: by columns if you picked up by rows.",
                "Legg dem ut den andre veien: rekke for rekke hvis du tok dem opp rad for rad.",
            ),
            {"across": Text("Row by row", "Rad for rad"), "down": Text("Column by column", "Rekke for rekke")},
            Text("“Look for it again, and keep a straight face.”", "«Finn det igjen, og hold masken.»"),
            self.lay,
            spoils=lambda state, down: down == self.answer(state, self.gather),
        )
        self.pick = Step(
            self.performer("2.4 3.1-2"),
            "show",
            Text(
                "Point to the card. It lies in the column named last, as far down as the number named first.",
                "Pek på kortet. Det ligger i rekken som ble oppgitt sist, så langt ned som tallet som ble "
                "oppgitt først.",
            ),
            Text(
                "Go to the column just named, and count down as far as the first answer.",
                "Gå til rekken som nettopp ble oppgitt, og tell nedover til det første svaret.",
            ),
            Text("Place {n}", "Plass {n}"),
            Text("“Your eyes went back to it just then.”", "«Der gikk blikket ditt tilbake til det.»"),
            numbers=range(1, SIDE * SIDE + 1),
        )
        self.confirm = self.confirmation()
        self.order = [self.point, self.gather, self.deal, self.point, self.pick, self.confirm]

    def set_up(self, draft: Draft) -> None:
        super().set_up(draft)
        for place in self.places:
            draft.deal(place)
        self.offer(draft, b"".join(draft.piles[place] for place in self.places))

    def hear(self, draft: Draft, column: int) -> None:
        self.narrow(draft, b"".join(draft.piles[self.places[place]] for place in ACROSS[column - 1 :: SIDE]))

    def pick_up(self, draft: Draft, down: int) -> None:
        draft.piles[self.packet] = turned_over(draft.gather(self.places[at] for at in (ACROSS, DOWNWARD)[down]))

    def lay(self, draft: Draft, down: int) -> None:
        for place in (ACROSS, DOWNWARD)[down]:
            draft.deal(self.places[place], source=self.packet)

    def produced(self, state: State) -> Card | None:
        place = self.answer(state, self.pick)
        return state.piles[self.places[place - 1]][0] if place else None

    def slip(self, state: State) -> Text | None:
        if self.answer(state, self.gather) == self.answer(state, self.deal):
            return Text(
                "The cards were laid out the same way as they were picked up, so the second answer told nothing new.",
                "Kortene ble lagt ut samme vei som de ble tatt opp, så det andre svaret fortalte ikke noe nytt.",
            )
        first, second = self.answers(state, self.point)
        if self.answer(state, self.pick) != (first - 1) * SIDE + second:
            return say(
                "The answers were {first} and {second}, so the card was number {first} from the top of column "
                "{second}.",
                "Svarene var {first} og {second}, så kortet var nummer {first} ovenfra i rekke {second}.",
                first=first,
                second=second,
            )
        return None

    def sees(self, state: State, seat: int) -> Scene:
        return {
            "columns": self.answers(state, self.point),
            "down": self.answer(state, self.deal),
            "shown": self.answer(state, self.pick),
        }


def define(table: Table) -> None:
    table.rule("3.3", TwentyFive(table))


def _cross(view: View) -> str:
    first, second = view["scene"]["columns"]
    return f"show-{5 * (first - 1) + second}"


opponent = acting(
    {
        "column": lambda view: f"column-{(thought_of(view)[0] - 1) % 5 + 1}",
        "gather": "gather-across",
        "deal": "deal-down",
        "show": _cross,
        "mine": lambda view: own_up(thought_of(view) == [view["scene"]["shown"]]),
    }
)
