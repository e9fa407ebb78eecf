"""Likas kabal, p. 28."""

from kabaler.vocabulary import *

CHOICES = (
    either("2.2-3", "runs", "whole-runs", "whole-columns"),
    Choice(
        Reading("deal-at-will", "reading", "3.1", "Deal when you choose", "Legg nye kort når du vil"),
        Reading("deal-when-stuck", "reading", "3.1", "Deal only when stuck", "Legg nye kort først når du står fast"),
    ),
    short_deal("3.3"),
)
ON_SPACES = Text("from the left, spaces included", "fra venstre, også på tomme plasser")


class RunsAndColumns(Runs, declared=True):
    def text(self) -> Text:
        columns = Text(
            "So may all the face-up cards of a column, in whatever order they lie.",
            "Det kan også alle de åpne kortene i en rekke, uansett hvordan de ligger.",
        )
        return sentences(super().text(), columns)

    def depths(self, pile: Pile) -> list[int]:
        return sorted({*super().depths(pile), sum(card < DOWN for card in pile)})


class DealWhenStuck(Rule, declared=True):
    mechanic = "compulsion"

    def __init__(self, columns: Piles) -> None:
        self.reach = Reach(reads=[columns])

    def text(self) -> Text:
        return Text(
            "You may not deal while a card can go to a foundation, or a single move would uncover a face-down card.",
            "Du kan ikke legge nye kort så lenge et kort kan legges på en grunnbunke eller du kan frigjøre et skjult "
            "kort med ett trekk.",
        )

    def restrict(self, state: State, moves: list[Move]) -> list[Move]:
        lays = [move for move in moves if move.rule.gesture == "lay"]
        return lays if any(move.rule.advances(state, move) for move in lays) else moves


def define(table: Table) -> None:
    table.stock(at(0, 0))
    foundations = table.piles(FOUNDATIONS, row(8, x=2))
    columns = table.piles(COLUMNS, row(10, y=1.15), downward(5))
    lift = table.pick({"runs": Runs, "whole-runs": WholeRuns, "whole-columns": RunsAndColumns})

    table.rule("1.1-2", Deal(columns, 4, "top"))
    table.rule("1.3", Found(foundations, [columns]))
    table.rule("1.4", TurnUp(columns))
    table.rule("2.1-2", Build(columns, DOWN_ALTERNATING, [columns]))
    table.rule("2.2", lift(columns, DOWN_ALTERNATING), supplied={} if lift is WholeRuns else {PART_OF_A_RUN: "2.2"})
    table.rule("2.3", Spaces(columns, [columns], KING))
    dealing = table.rule("3.1-3", DealRow(columns), supplied={ON_SPACES: "3.3"})
    if table.reads("last-cards-anywhere"):
        table.rule(Editorial("3.3"), PlaceLastCards(dealing))
    if table.reads("deal-when-stuck"):
        table.rule(Editorial("3.1"), DealWhenStuck(columns))
    table.rule("3.4", AllOn(foundations))
