"""Kandidaten, pp. 35–36."""

from collections.abc import Sequence

from kabaler.vocabulary import *

CHOICES = (
    Choice(
        Reading("whole-piles", "reading", "2.2-3 2.5", "Only whole piles move", "Bare hele bunker flyttes"),
        Reading("split-piles", "reading", "1.3", "A pile may be split", "En bunke kan deles"),
    ),
    either("2.4", "fill-at-once", "fill-at-will"),
    turned_card("1.5"),
)
WHOLE = Text(
    "A pile of two or more cards may move where its bottom card fits, but only whole.",
    "En bunke på to eller flere kort kan flyttes dit det underste kortet passer, men da må hele bunken med.",
)
SPLIT = Text(
    "Any two or more cards from the top of a pile may move together.",
    "To eller flere av de øverste kortene i en bunke kan flyttes samlet.",
)
NEVER_ALONE = Text(
    "A single card never leaves a pile, even if it lies alone.",
    "Et enkelt kort flyttes aldri fra en bunke, heller ikke når det ligger alene.",
)
# A pile holds one suit, so four piles of 104 cards have 26 each.
FOUR_HEAPS = come_out("all the cards lie in four heaps of 26", "alle kortene ligger i fire hauger på 26")


class TwoOrMore(Lift, declared=True):
    mechanic = "runs"

    def __init__(self, piles: Piles, splits: bool) -> None:
        super().__init__(piles)
        self.splits = splits

    def depths(self, pile: Pile) -> Sequence[int]:
        return range(2 if self.splits else max(2, len(pile)), len(pile) + 1)


def define(table: Table) -> None:
    stock = table.stock(at(2.95, 0))
    waste = table.piles(WASTE, at(4.05, 0))
    piles = table.piles(PILES, row(8, y=1.15), downward(5))
    splits = table.reads("split-piles")

    table.rule("1.1", Deal(piles, 1))
    build = table.rule(
        "1.2 1.5 2.1", Build(piles, UP_IN_SUIT.round_the_corner(), [piles, waste]), supplied={waste: "2.4"}
    )
    table.rule("1.3 2.1-3", TwoOrMore(piles, splits), words=SPLIT if splits else WHOLE, also=NEVER_ALONE)
    if table.reads("fill-at-once"):
        table.rule("2.4", Refill(piles, [waste, stock]), supplied={SECOND_SUPPLY: ""})
    else:
        table.rule("2.4", Spaces(piles, [waste]), supplied={LEFT_OPEN: "tieren-2.5"})
    table.rule("1.4 3.1", TurnStock(waste, passes=3), supplied={UNSHUFFLED: "kloverbladet-3"})
    state_turned_card(table, "1.5", waste, build)
    table.rule("3.1", FewPiles(piles, 4), words=FOUR_HEAPS)
