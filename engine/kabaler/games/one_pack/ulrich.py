"""Ulrich, pp. 17–18."""

from kabaler.vocabulary import *

CHOICES = (
    Choice(
        common("down-in-suit", "editorial", "3.2 3.4-5"),
        Reading("alternate-colours", "tradition", "2.1", "Build in alternate colours", "Bygg vekselvis rødt og svart"),
    ),
)


def define(table: Table) -> None:
    hand = table.piles(HAND, row(4))
    foundations = table.piles(FOUNDATIONS, row(4, x=4.3))
    columns = table.piles(COLUMNS, row(8, x=0.15, y=1.15), downward(4))
    table.label(hand, "Hand", "Hånden")
    order = table.pick({"down-in-suit": DOWN_IN_SUIT, "alternate-colours": DOWN_ALTERNATING})

    table.rule("1.1-2", Deal(columns, [7] * 4 + [6] * 4))
    table.rule("1.3", Found(foundations, [columns, hand]))
    table.rule("2.1-2", OneAtATime(columns))
    table.rule(Editorial("3.2 3.4-5"), Build(columns, order, [columns, hand]))
    table.rule(Editorial("3.2"), Spaces(columns, [columns, hand]))
    table.rule("2.1 3.1-3", Hold(hand, [columns]))
    table.rule("4", AllOn(foundations))
