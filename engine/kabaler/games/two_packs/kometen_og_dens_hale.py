"""Kometen og dens hale, pp. 29–30."""

from kabaler.vocabulary import *

CHOICES = (
    Choice(common("refill-from-stock", "reading", "2.3"), common("refill-from-waste", "reading", "2.3 3.2")),
    turned_card("3.2"),
)
COMET = single("reserve", "k", "the comet", "kometen")
TAIL = single("reserve", "t", "the tail", "halen")
HEAP = Text(
    "Deal 12 cards face up in one pile, the comet, above the aces on the left.",
    "Legg 12 åpne kort i én bunke ovenfor essene, til venstre. Dette er kometen.",
)
STREAK = Text(
    "Deal 12 cards face up in an overlapping row beside it, the tail.",
    "Legg 12 åpne kort halvt over hverandre i en rad ved siden av. Dette er halen.",
)


def define(table: Table) -> None:
    comet = table.piles(COMET, at(0, 0))
    tail = table.piles(TAIL, at(1.5, 0), rightward(5.5))
    aces = table.piles(ACE_PILES, row(8, y=1.15))
    helpers = table.piles(HELPERS, row(8, y=2.5))
    stock = table.stock(at(2.9, 3.7))
    waste = table.piles(WASTE, at(4.1, 3.7))
    table.label(comet, "Comet", "Kometen")
    table.caption(4.15, -0.18, "Tail", "Halen")
    table.label(helpers, "Helpers", "Hjelpekort")
    supplies = table.pick({"refill-from-stock": [stock, waste], "refill-from-waste": [waste, stock]})

    table.rule("1.1", TakeOut(aces, each_suit(ACE) * 2, Text("the eight aces", "de åtte essene")))
    table.rule("1.3", Deal(comet, 12), words=HEAP)
    table.rule("1.4", Deal(tail, 12), words=STREAK)
    table.rule("1.4", Deal(helpers, 1))
    found = table.rule(
        "1.2 2.1 3.2-3", Found(aces, [comet, tail, helpers, waste], order=UP_ANY_SUIT), supplied={waste: "3.2"}
    )
    table.rule("2.1", GivesOnly(comet, tail))
    table.rule(Editorial("3.2"), NoBuilding(helpers))
    table.rule("2.3", Refill(helpers, supplies), supplied={SECOND_SUPPLY: ""})
    table.rule("3.1-2 4", TurnStock(waste, passes=2), supplied={UNSHUFFLED: "kloverbladet-3"})
    state_turned_card(table, "3.2", waste, found)
    table.rule("4", AllOn(aces))
