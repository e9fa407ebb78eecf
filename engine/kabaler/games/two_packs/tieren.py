"""Tieren, pp. 49–50."""

from kabaler.cards import RED
from kabaler.rules.patience.goals import HeldUp
from kabaler.vocabulary import *

CHOICES = (
    Choice(
        common("whole-runs", "reading", "2.3-4"),
        Reading("columns-only", "reading", "2.3-4", "Only whole columns move", "Bare hele rekker flyttes"),
        common("runs", "reading", "2.3 kommandoren-2.3"),
        Reading("cadogan-single-cards", "witness", "2.3", "Cadogan's single cards", "Cadogans enkeltkort"),
    ),
    either("2.5", "fill-at-will", "fill-at-once"),
    turned_card("2.2"),
)
RESISTANCE = single("reserve", "m", "the resistance", "motstanden")
RIGHTMOST = Text(
    "Only the card at the right end of the resistance is free, and it may go only to an ace pile.",
    "Bare kortet ytterst til høyre i motstanden er fritt, og det kan bare legges på en essbunke.",
)
TOP_ROW = Text("The resistance is a row at the top of the table.", "Motstanden er en rad øverst på bordet.")
ALONE = Text("Its last card may also move alone.", "Det siste kortet kan også flyttes alene.")
NO_OTHER = Text(
    "No card from the resistance or from another helper pile may go there.",
    "Ingen kort fra motstanden eller fra en annen hjelpebunke kan legges der.",
)


class OnlyToAces(GivesOnly):
    def relevance(self, state: State, attempt: Attempt) -> Relevance:
        # The rule for the aces is stated first, and so wins the tie when the card merely does not fit.
        return super().relevance(state, attempt) or Relevance.BOTH_ENDS.when(attempt.source in self.groups[0])


class Unresisted(HeldUp, plain=True, tells="colour"):
    def __init__(self, aces: Piles, resistance: Piles) -> None:
        super().__init__(aces)
        self.resistance = resistance.start

    def wait(self, state: State) -> float:
        """The cards that must go up before each of the last four of the resistance, halved for each step in."""
        aces, total = state.piles[self.groups[0].start : self.groups[0].stop], 0.0
        for depth, card in enumerate(state.piles[self.resistance][:-5:-1]):
            below = RANK[card] - 1
            ace_is_red = RED[card] != below % 2
            heights = [len(pile) for pile in aces if pile and len(pile) <= below and RED[pile[0]] == ace_is_red]
            total += (below - max(heights, default=0)) / (1 << depth)
        return total


def define(table: Table) -> None:
    resistance = table.piles(RESISTANCE, at(0, 0), rightward(4.7))
    stock = table.stock(at(6, 0))
    waste = table.piles(WASTE, at(7, 0))
    aces = table.piles(ACE_PILES, row(8, y=1.15))
    helpers = table.piles(HELPER_PILES, row(8, y=2.5), downward(3.5))
    table.caption(2.25, -0.18, "The resistance", "Motstanden")
    table.label(helpers, "Helpers", "Hjelpekort")
    found = Found(aces, [resistance, helpers, waste], order=UP_ALTERNATING)
    lifts = {
        "whole-runs": WholeRuns(helpers, DOWN_ALTERNATING),
        "columns-only": WholePiles(helpers, or_last_card=False),
        "runs": Runs(helpers, DOWN_ALTERNATING),
        "cadogan-single-cards": OneAtATime(helpers),
    }

    table.rule("1.1-2", DealPuttingUp(resistance, 10, found, only_aces=True), also=TOP_ROW)
    table.rule("1.1-2", DealPuttingUp(helpers, 1, found, only_aces=True))
    table.rule("1.3 2.2 3.1 3.3", found, supplied={waste: "2.2 2.5"})
    table.rule("3.1", OnlyToAces(resistance), words=RIGHTMOST)
    build = table.rule("1.4 2.2-4", Build(helpers, DOWN_ALTERNATING, [helpers, waste]), supplied={waste: "2.2 2.5"})
    moving = Editorial() if table.reads("cadogan-single-cards") else "2.3-4"
    table.rule(moving, table.pick(lifts), supplied={frozenset({ALONE, PART_OF_A_RUN}): "1.4"})
    filling = Refill(helpers, [waste, stock]) if table.reads("fill-at-once") else Spaces(helpers, [waste])
    table.rule("2.5", filling, also=NO_OTHER, supplied={SECOND_SUPPLY | {LEFT_OPEN}: "2.5", NO_OTHER: "2.5 3.1"})
    table.rule("2.1 4.1", TurnStock(waste, passes=1))
    state_turned_card(table, "2.2", waste, found, build)
    table.rule(Editorial("1.3"), Unresisted(aces, resistance))
