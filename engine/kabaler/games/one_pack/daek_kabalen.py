"""Dæk kabalen, p. 5."""

from kabaler.vocabulary import *

CHOICES = ()


def define(table: Table) -> None:
    stock = table.stock(at(0, 0))
    piles = table.piles(PILES, row(4, x=1.5))

    table.rule("1.1", Deal(piles, 1))
    table.rule(
        "1.2 2.1",
        CoverPairs([piles], SAME_SUIT),
        supplied={Text("the earlier pile first", "først på den bunken som ble lagt først"): ""},
    )
    table.rule("2.1-3", Cleared(stock))
