"""Terrassen, pp. 16–17."""

from kabaler.vocabulary import *

CHOICES = (
    Choice(
        common("runs", "reading", "2.5"),
        common("whole-runs", "reading", "2.5"),
        common("whole-columns", "reading", "2.1 2.5"),
    ),
    starter_corner("1.2 2.4"),
    Choice(
        Reading("deal-on-spaces", "reading", "3.1", "Empty columns are dealt to", "Tomme rekker får også kort"),
        Reading("skip-spaces", "reading", "3.1", "Empty columns are passed over", "Tomme rekker hoppes over"),
    ),
    short_deal("3.1-2"),
)
SPACES_TOO = Text("spaces included", "også på tomme plasser")
ALL_EMPTY = Text("If all are empty, deal to them all.", "Er alle tomme, får alle et kort.")


class DealPastSpaces(DealRow, declared=True):
    def text(self) -> Text:
        return Text(
            "You may deal another card face up on each column that is not empty, from the left, for as long as "
            "the stock lasts.",
            "Du kan legge ut et nytt åpent kort på hver rekke som ikke er tom, fra venstre, så langt stokken rekker.",
        )

    def label(self, state: State, option: int) -> Text:
        return Text("Deal on the columns", "Legg på rekkene")

    def due(self, position: Position) -> list[int]:
        return [index for index in self.piles if position.piles[index]] or list(self.piles)


def define(table: Table) -> None:
    table.stock(at(0, 0))
    foundations = table.piles(FOUNDATIONS, row(4, x=3))
    columns = table.piles(COLUMNS, row(7, y=1.15), downward(4.5))
    order = DOWN_ALTERNATING.round_the_corner(not table.reads("no-corner"))
    lifts = {
        "runs": Runs(columns, order),
        "whole-runs": WholeRuns(columns, order),
        "whole-columns": WholePiles(columns, or_last_card=True),
    }

    table.rule("1.1", Deal(columns, [7, 6, 5, 4, 3, 2, 1]))
    table.rule("1.2", Starter(foundations))
    founding = table.rule("1.2 2.1-2", Found(foundations, [columns], STARTER), supplied={CORNER: "1.2 3.3"})
    building = table.rule("2.3-4", Build(columns, order, [columns]), supplied={CORNER: "1.2"})
    if table.reads("break-at-starter"):
        table.rule(Editorial("1.2"), StarterIsLowest(founding, building))
    table.rule("2.5", table.pick(lifts), supplied={PART_OF_A_RUN: "2.5-6"} if table.reads("runs") else {})
    table.rule("2.6", Spaces(columns, [columns]))
    dealing: DealRow
    if table.reads("skip-spaces"):
        dealing = table.rule("3.1-2", DealPastSpaces(columns), also=ALL_EMPTY, supplied={ALL_EMPTY: ""})
    else:
        dealing = table.rule("3.1-2", DealRow(columns), supplied={SPACES_TOO: "3.1"})
    if table.reads("last-cards-anywhere"):
        table.rule(Editorial("3.1-2"), PlaceLastCards(dealing))
    table.rule("3.3", AllOn(foundations))
