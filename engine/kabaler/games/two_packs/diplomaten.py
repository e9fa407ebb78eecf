"""Diplomaten, pp. 65–67."""

from kabaler.vocabulary import *

CHOICES = (
    Choice(
        Reading("usual", "author", "1.3 2.2", "The usual way: rows of five", "Den vanlige: fem i hver rad"),
        Reading("harder", "author", "8.1", "Much harder: rows of seven", "Mye vanskeligere: sju i hver rad"),
        Reading("easier", "author", "8.2", "Easier: cards go up in the deal", "Lettere: kort legges opp straks"),
        Reading("rows-of-four", "witness", "2.2", "The Diplomat's rows of four", "Engelsk Diplomat: fire i hver rad"),
    ),
    Choice(
        common("spaces-filled", "reading", "4.2 5.4"),
        common("kings-only", "reading", "4.2"),
    ),
    turned_card("5.3"),
)
ROWS = Kind("tableau", "r", Text("row", "rad"), Text("the rows", "radene"))
WINGS = Text(
    "Four rows lie to the left and four to the right, and grow outward from a gap in the middle for the aces.",
    "Fire rader ligger til venstre og fire til høyre. De legges utover fra midten, der det skal være plass til essene.",
)
PLAY_BACK = Text(
    "At any time the top card of an ace pile may be played back on a row where it fits.",
    "Det øverste kortet i en essbunke kan når som helst legges tilbake på en rad der det passer.",
)
ANY_FREE_CARD = Text("any free card", "et hvilket som helst fritt kort")


class FoundForNow(Found, declared=True):
    def advances(self, state: State, move: Move) -> bool:
        """A card from a row can be played back, and put up again, for ever."""
        return move.source not in self.sources[0]


class Couples(AllOn, declared=True):
    def __init__(self, aces: Piles, rows: Piles) -> None:
        super().__init__(aces)
        self.rows = rows
        self.reach = Reach(counts=[aces], reads=[rows])

    def aim(self) -> Text:
        return Text(
            "each row holds a king innermost and a queen of any suit beside him, and all the rest lie on the aces",
            "hver rad har en konge innerst og en dame, uansett farge, ved siden av, og resten ligger på essene",
        )

    def distance(self, state: State) -> int:
        left = super().distance(state)
        for pile in state.piles[self.rows.start : self.rows.stop]:
            if pile and RANK[pile[0]] == KING:
                left -= 2 if len(pile) > 1 and RANK[pile[1]] == QUEEN else 1
        return left


def define(table: Table) -> None:
    aces = table.piles(ACE_PILES, grid(2, 4, x=1.2, dy=1.05))
    rows = table.piles(ROWS, grid(2, 4, dx=3.4, dy=1.05), [leftward(4.8), rightward(4.8)] * 4)
    table.stock(at(1.2, 4.4))
    waste = table.piles(WASTE, at(2.2, 4.4))
    found = FoundForNow(aces, [rows, waste], length=JACK)

    if table.reads("easier"):
        table.rule("2 8.2", DealPuttingUp(rows, 5, found), also=WINGS)
    else:
        size = table.pick({"usual": 5, "harder": 7, "rows-of-four": 4})
        cites = "2.3 8.1" if table.reads("harder") else "2"
        table.rule(Editorial(cites) if table.reads("rows-of-four") else cites, Deal(rows, size), also=WINGS)
    table.rule("3.1-2 5.3", found, supplied={waste: "5.4"})
    table.rule("4.3-4 5.3", Build(rows, DOWN_ANY_SUIT, [rows, waste]), supplied={waste: "5.4"})
    table.rule("3.1 4.4", OneAtATime(rows))
    table.rule("4.5 6", Build(rows, DOWN_ANY_SUIT, [aces], "transfer"), words=PLAY_BACK)
    if table.reads("kings-only"):
        table.rule("4.2", Spaces(rows, [rows, waste], KING), supplied={LEFT_OPEN: "4.2"})
    else:
        table.rule("4.2", Spaces(rows, [rows, waste, aces]), supplied={ANY_FREE_CARD: "5.4", LEFT_OPEN: "4.2"})
    table.rule("5.2-4", TurnStock(waste, passes=1))
    state_turned_card(table, "5.3", waste, found)
    table.rule("3.2-4 7", Couples(aces, rows))
