"""Kommandøren, p. 29."""

from kabaler.vocabulary import *

CHOICES = (
    Choice(
        *either("2.2-3", "runs", "whole-runs").readings,
        Reading("cadogan-single-cards", "witness", "2.2", "Cadogan's single cards", "Cadogans enkeltkort"),
    ),
    Choice(
        Reading("stock-builds", "reading", "2.2", "Stock cards may build on columns", "Stokken kan brukes i rekkene"),
        Reading(
            "stock-to-spaces", "reading", "2.4 3.2", "Stock cards only fill spaces", "Stokken bare til tomme plasser"
        ),
    ),
    turned_card("3.2"),
)
FACE_UP = Text("face up", "med forsiden opp")


def define(table: Table) -> None:
    table.stock(at(0, 0))
    waste = table.piles(WASTE, at(0, 1.15))
    foundations = table.piles(FOUNDATIONS, row(8, x=1.8))
    columns = table.piles(COLUMNS, row(9, x=1.3, y=1.15), downward(4.5))
    builders = table.pick({"stock-builds": [columns, waste], "stock-to-spaces": [columns]})

    table.rule("1.1", Deal(columns, 4), supplied={FACE_UP: "2.3"})
    found = table.rule("1.2-3", Found(foundations, [columns, waste]), supplied={waste: "2.4 3.2"})
    table.rule(
        "2.1-2",
        Build(columns, DOWN_IN_SUIT, builders),
        supplied={waste: "damekabalen-3.2"} if waste in builders else {},
    )
    if table.reads("runs"):
        table.rule("2.2-3", Runs(columns, DOWN_IN_SUIT), supplied={PART_OF_A_RUN: "2.2"})
    elif table.reads("whole-runs"):
        table.rule("2.2-3", WholeRuns(columns, DOWN_IN_SUIT))
    else:
        table.rule(Editorial(), OneAtATime(columns))
    table.rule("2.4", Spaces(columns, [columns, waste]), supplied={LEFT_OPEN: "2.4"})
    table.rule("3.1-3", TurnStock(waste, passes=1))
    state_turned_card(table, "3.2", waste, found)
    table.rule("3.3", AllOn(foundations))
