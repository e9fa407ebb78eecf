"""Hemmeligheten, pp. 59–61."""

from collections.abc import Iterable

from kabaler.vocabulary import *

CHOICES = (
    runs("3.1-2", allowed=False),
    Choice(
        common("spaces-from-waste", "reading", "4.2"),
        Reading(
            "spaces-from-helpers", "reading", "4.2", "A helper may fill a space too", "Også hjelpekort på tom plass"
        ),
    ),
    Choice(common("fill-at-will", "reading", "4.2"), common("fill-at-once", "reading", "2.5 4.2")),
)
SECRET = Kind("reserve", "x", Text("secret card", "hemmelig kort"), Text("the secret", "hemmeligheten"))
BELOW = Text("One lies below each pile.", "Det skal ligge ett kort nedenfor hver bunke.")


class Reveal(Rule, plain=True):
    mechanic = "hidden-cards"

    def __init__(self, piles: Piles, secret: Piles) -> None:
        self.secret, self.guards = secret, tuple(zip(piles, secret, strict=True))
        self.reach = Reach(takes=[secret], lays=[secret], sees=[piles], apart=[piles, secret])

    def text(self) -> Text:
        return Text(
            "When a pile is empty, the card of the secret below it is turned, and may then be played.",
            "Når en bunke er tom, vendes det hemmelige kortet nedenfor, og da kan det spilles.",
        )

    def settle(self, draft: Draft) -> None:
        piles = draft.piles
        for guard, secret in self.guards:
            if not piles[guard] and piles[secret] and piles[secret][0] >= DOWN:
                draft.deal(secret, source=secret)

    def relevance(self, state: State, attempt: Attempt) -> Relevance:
        return Relevance.OUT_OF_PLAY.when(attempt.source in self.secret and state.piles[attempt.source][0] >= DOWN)

    def objection(self, state: State, attempt: Attempt) -> Text | None:
        return Text(
            "That card is turned when the pile above it is empty.", "Det kortet vendes når bunken over det er tom."
        )


class TurnOrFill(TurnStock, declared=True):
    def __init__(self, waste: Piles, helpers: Piles) -> None:
        super().__init__(waste, passes=None)
        self.helpers = helpers
        self.reach = Reach(takes=[STOCK, waste], lays=[STOCK, waste, helpers], sees=[helpers])

    def text(self) -> Text:
        filling = Text(
            "While there is a space among the helper piles, the card turned goes there instead.",
            "Så lenge det er en tom plass blant hjelpebunkene, legges det vendte kortet der i stedet.",
        )
        return sentences(super().text(), filling)

    def perform(self, draft: Draft, option: int) -> None:
        spaces = [index for index in self.helpers if not draft.piles[index]]
        if spaces and option == TURN_CARD:
            draft.deal(spaces[0])
        else:
            super().perform(draft, option)

    def gestures(self, state: State, option: int) -> Iterable[Gesture]:
        spaces = [Gesture(STOCK, index) for index in self.helpers if not state.piles[index]]
        return spaces[:1] if spaces and option == TURN_CARD else super().gestures(state, option)


def define(table: Table) -> None:
    foundations = table.piles(FOUNDATIONS, row(8, x=1.3))
    piles = table.piles(PILES._replace(role="reserve"), row(8, x=1.3, y=1.3))
    secret = table.piles(SECRET, row(8, x=1.3, y=2.6))
    helpers = table.piles(HELPER_PILES, row(8, x=1.3, y=3.9), downward(3))
    table.stock(at(0, 2.6))
    waste = table.piles(WASTE, at(0, 3.9))
    table.label(foundations, "Foundation cards", "Grunnkort")
    table.label(piles, "The piles", "Bunkene")
    table.label(secret, "The secret", "Hemmeligheten")
    table.label(helpers, "Helpers", "Hjelpekortene")
    order, sources = DOWN_IN_SUIT.round_the_corner(), [piles, secret, helpers, waste]

    table.rule("1.1", Deal(piles, 5))
    table.rule("1.2", Deal(secret, 1, "down"), also=BELOW)
    table.rule("1.2", Deal(helpers, 1))
    table.rule("1.3", Starter(foundations))
    table.rule("1.4 2.1-2 5.2", Found(foundations, sources, STARTER), supplied={CORNER: "5.5", waste: "4.2"})
    table.rule("3.1-2 5.2", Build(helpers, order, sources), supplied={waste: "4.2"})
    table.rule(Editorial("3.1-2"), Runs(helpers, order) if table.reads("runs") else OneAtATime(helpers))
    table.rule(Editorial("3.1 4.1"), GivesOnly(piles, secret))
    table.rule("4.1", Reveal(piles, secret))
    filling = Spaces(helpers, [helpers, waste] if table.reads("spaces-from-helpers") else [waste])
    table.rule("2.5 4.2", filling, supplied={LEFT_OPEN: "4.2"})
    turning = TurnOrFill(waste, helpers) if table.reads("fill-at-once") else TurnStock(waste, passes=None)
    table.rule("5.1-3", turning, supplied={UNSHUFFLED: "kloverbladet-3"})
    table.rule("5.5", AllOn(foundations))
