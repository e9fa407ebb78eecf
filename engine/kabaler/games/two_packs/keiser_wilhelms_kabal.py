"""Keiser Wilhelms kabal, pp. 44–45."""

from kabaler.vocabulary import *

CHOICES = (
    corner("1.3 2.1", turned=False),
    Choice(
        Reading("turning", "reading", "1.3", "A run may change direction", "En serie kan skifte retning"),
        Reading("one-way", "reading", "1.3 2.1", "A run keeps its direction", "En serie holder retningen"),
    ),
    Choice(
        Reading("queen-on-king", "reading", "1.3", "A king is built on", "Det kan bygges på en konge"),
        Reading("golf-king-stops", "witness", "1.3", "Golf's stop at the king", "Stopp ved kongen, som i Golf"),
    ),
)
FIRST_CARD = Text("Turn one card face up to begin the waste.", "Vend ett kort. Det blir det første i avkastbunken.")
LAST_IS_FREE = Text("Only the last card of each column is free.", "Bare det siste kortet i hver rekke er fritt.")


class OneWay(Rule, declared=True):
    def __init__(self, waste: Piles, columns: Piles) -> None:
        self.waste, self.reach = waste.start, Reach(sees=[columns], counts=[STOCK], reads=[waste])

    def attach(self, table: Setting) -> None:
        # The size of the stock shows that a card has been turned; the size of the waste then, where the run began.
        self.stock_size, self.run_start = table.counter(-1), table.counter()

    def text(self) -> Text:
        return Text(
            "A run that has begun upward or downward must go on that way until a new card is turned.",
            "En serie som er begynt oppover eller nedover, må fortsette samme vei til et nytt kort vendes.",
        )

    def settle(self, draft: Draft) -> None:
        if draft.counters[self.stock_size] != len(draft.piles[STOCK]):
            draft.counters[self.stock_size] = len(draft.piles[STOCK])
            draft.counters[self.run_start] = len(draft.piles[self.waste])

    def restrict(self, state: State, moves: list[Move]) -> list[Move]:
        waste = state.piles[self.waste]
        if len(waste) == state.counters[self.run_start]:
            return moves
        back = RANK[waste[-2]]
        return [move for move in moves if move.rule.gesture != "lay" or RANK[state.piles[move.source][-1]] != back]

    def objection(self, state: State, attempt: Attempt) -> Text | None:
        return Text(
            "The run cannot turn back until a new card is turned.", "Serien kan ikke snu før et nytt kort er vendt."
        )


def king_on(waste: Piles) -> Condition:
    words = Text("while a king lies on top of the waste", "mens en konge ligger øverst i avkastbunken")
    return Condition(lambda position: RANK[position.piles[waste.start][-1]] == KING, words, Reach(sees=[waste]))


def define(table: Table) -> None:
    columns = table.piles(COLUMNS, row(5), downward(2.75, grows=False))
    table.stock(at(1.4, 3))
    waste = table.piles(WASTE, at(2.6, 3))
    order = EITHER_WAY_ANY_SUIT.round_the_corner(table.reads("round-the-corner"))

    table.rule("1.1", Deal(columns, 7))
    table.rule("1.2", Deal(waste, 1), words=FIRST_CARD)
    table.rule("1.2-3", Build(waste, order, [columns]), also=LAST_IS_FREE, supplied={CORNER: "2.1"})
    if table.reads("golf-king-stops"):
        table.rule(Editorial(), Frozen(columns, during=king_on(waste)))
    table.rule(Editorial("2.2"), NoBuilding(columns))
    table.rule(Editorial("2.3"), StayEmpty(columns))
    if table.reads("one-way"):
        table.rule(Editorial("2.1"), OneWay(waste, columns))
    table.rule("2.2", TurnStock(waste, passes=1))
    table.rule("2.3", Cleared(columns))
