"""Malerigalleriet, p. 24."""

from kabaler.vocabulary import *

CHOICES = ()
SAME_PIPS = Match(
    lambda one, other: RANK[one] == RANK[other] < JACK,
    Text("of the same rank, but never court cards", "av samme verdi, men aldri billedkort"),
)
NO_COURTS = Text(
    "A court card that comes in this deal goes under the stock, and the next is laid instead.",
    "Et billedkort som kommer under utleggingen, legges underst i stokken, og det neste legges i stedet.",
)
GALLERY = come_out(
    "the stock is used up and each of the 24 piles ends with a court card",
    "stokken er brukt opp og hver av de 24 bunkene ender med et billedkort",
)
EARLIER = Text("the earlier pile first", "først på den bunken som ble lagt først")


def define(table: Table) -> None:
    piles = table.piles(PILES, grid(8, 3))
    stock = table.stock(at(3.5, 3.2))

    table.rule("1.1-2", DealPassingOver(piles, 1, lambda card, pile: RANK[card] >= JACK, across=8), also=NO_COURTS)
    table.rule("2.1-2 2.4 3.1", CoverPairs([piles], SAME_PIPS), supplied={EARLIER: ""})
    table.rule("3.2-3", Cleared(stock), words=GALLERY)
