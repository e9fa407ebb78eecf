"""Kløverbladet, p. 13."""

from collections.abc import Sequence

from kabaler.cards import SUIT_SIGNS
from kabaler.vocabulary import *

CHOICES = (
    Choice(
        Reading("five-before-six", "reading", "2.1", "The 6 waits for the 5", "Sekseren venter på femmeren"),
        Reading("either-first", "reading", "2.2", "The 5 and 6 in either order", "5 og 6 i fri rekkefølge"),
    ),
    either("1.1 3.1", "waste-playable", "turned-card-only"),
    Choice(
        Reading("queens-awaited", "author", "1.2 2.1", "The queens come in their turn", "Damene kommer etter tur"),
        Reading("queens-laid-first", "witness", "1.2", "Hoffmann’s queens, laid first", "Hoffmanns damer, lagt først"),
    ),
)

QUEENS = Kind("foundation", "q", Text("queen's place", "dameplass"), Text("the queens' places", "dameplassene"))
FIVES = Kind("foundation", "f", Text("inner pile", "indre bunke"), Text("the inner piles", "de indre bunkene"))
SIXES = Kind("foundation", "g", Text("outer pile", "ytre bunke"), Text("the outer piles", "de ytre bunkene"))
SQUARE = Text("Lay the queens in a square as they come.", "Legg damene i en firkant etter hvert som de kommer.")
SQUARE_FIRST = Text("Take out the queens, and lay them in a square.", "Ta ut damene, og legg dem i en firkant.")
DOWN_FROM_FIVE = Text(
    "Once a queen is out, lay the 5 of her suit beside her, as an inner pile, "
    "and build it down in suit: 4, 3, 2, ace, king.",
    "Når en dame er lagt ut, legger du femmeren i samme farge ved siden av, som indre bunke, og bygger nedover i "
    "farge: 4, 3, 2, ess, konge.",
)


def leaves(mark: str, out: float) -> list[Place]:
    """One place for each suit, `out` cells to the side of its queen."""
    signs = [SUIT_SIGNS[SUIT[card]] for card in each_suit(QUEEN)]
    return [Place(3 + out if n % 2 else 2 - out, n // 2, 0, mark + sign) for n, sign in enumerate(signs)]


class Leaf(Lay, declared=True):
    """Each pile takes these `ranks` of its own suit, once that suit's pile among `after` has been begun."""

    mechanic = "foundations"
    # Each card has one place, and the others lie no worse for its going.
    harmless = True
    is_final = True

    def __init__(self, targets: Piles, free: Piles, ranks: Sequence[int], after: Piles | None) -> None:
        super().__init__(targets, [free])
        self.after = after
        self.due = [[BIT[card] for card in each_suit(rank)] for rank in ranks] + [[NO_CARD] * 4]
        self.reach = self.reach._replace(sees=[after or ()], apart=[targets, after or ()])

    def wants(self, state: State) -> Sequence[CardSet]:
        piles, after = state.piles, self.after
        return [
            self.due[len(piles[index])][leaf] if after is None or piles[after.start + leaf] else NO_CARD
            for leaf, index in enumerate(self.targets)
        ]

    def gist(self) -> Text:
        return Text(
            "Build each leaf in one suit as its cards turn up.",
            "Bygg hvert blad i én farge etter hvert som kortene kommer.",
        )


def define(table: Table) -> None:
    queens = table.piles(QUEENS, leaves("Q", 0))
    fives, sixes = table.piles(FIVES, leaves("5", 1.15)), table.piles(SIXES, leaves("6", 2.15))
    free, turning = stock_and_waste(table, 2, 2.45, passes=3)
    waits = table.reads("five-before-six")
    source = say("Every card is played from {free}.", "Alle kort spilles fra {free}.", free=free.name)
    up = say(
        "Once {first} is out, lay the 6 of that suit on the outside, as an outer pile, "
        "and build it up in suit to the jack.",
        "Når {first} er lagt ut, legger du sekseren i samme farge ytterst, som ytre bunke, og bygger oppover i farge "
        "til og med knekt.",
        first=Text("a 5", "en femmer") if waits else Text("a queen", "en dame"),
    )
    awaited = table.reads("queens-awaited")

    if not awaited:
        table.rule(Editorial(), TakeOut(queens, each_suit(QUEEN)), words=SQUARE_FIRST, guards=[queens])
    table.rule("1.1 3.1", turning, also=source, supplied={source: "1.1 2.2"})
    if awaited:
        table.rule("1.2", Leaf(queens, free, [QUEEN], None), words=SQUARE, part="layout")
    table.rule("1.3 2", Leaf(fives, free, range(5, -1, -1), queens), words=DOWN_FROM_FIVE)
    table.rule("1.3 2 3.1", Leaf(sixes, free, range(6, QUEEN), fives if waits else queens), words=up)
    table.rule("3.1", AllOn(queens, fives, sixes))
