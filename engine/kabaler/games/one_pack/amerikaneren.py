"""Amerikaneren, pp. 14–15."""

from kabaler.vocabulary import *

CHOICES = (
    runs("2.3 3.1", allowed=False),
    Choice(
        common("spaces-from-waste", "reading", "3.1 4.2"),
        Reading("spaces-from-stock", "reading", "3.1", "Spaces take only new cards", "Bare nyvendte kort på tom plass"),
    ),
    turned_card("4.2"),
    Choice(
        Reading("eight-piles", "author", "1.1", "Eight piles", "Åtte bunker"),
        Reading("seven-piles", "witness", "1.1", "Westcliff’s seven piles", "Sju bunker, som i Westcliff"),
    ),
)


def define(table: Table) -> None:
    table.stock(at(0, 0))
    waste = table.piles(WASTE, at(1, 0))
    foundations = table.piles(FOUNDATIONS, column(4, x=4.25, y=0.65))
    count = table.pick({"eight-piles": 8, "seven-piles": 7})
    piles = table.piles(PILES, row(4, y=1.15) + row(count - 4, x=5.5, y=1.15), downward(3.5))
    from_waste = {waste.name: "4.4 kommandoren-2.4"}

    table.rule("1.1-2", Deal(piles, 3, "top"), supplied={} if count == 8 else {Text("7 piles", "7 bunker"): ""})
    founding = table.rule("1.3-5 4.2", Found(foundations, [piles, waste]), supplied=from_waste)
    table.rule("2.1 4.2", Build(piles, DOWN_ALTERNATING, [piles, waste]), supplied=from_waste)
    table.rule(Editorial("2.3"), Runs(piles, DOWN_ALTERNATING) if table.reads("runs") else OneAtATime(piles))
    table.rule("2.3", TurnUp(piles))
    if table.reads("spaces-from-waste"):
        table.rule("3.1-2", Spaces(piles, [piles, waste]), supplied=from_waste)
        table.rule("4.1-3", TurnStock(waste, passes=1))
    else:
        turning = TurnAndWatch(waste, passes=1)
        table.rule("3.1-2", Spaces(piles, [piles]))
        table.rule("3.1", Spaces(piles, [waste]), when=turning.just_turned)
        table.rule("4.1-3", turning)
    state_turned_card(table, "4.2", waste, founding)
    table.rule("4.4", AllOn(foundations))
