"""Farmors kabal, pp. 62–63."""

from kabaler.vocabulary import *

CHOICES = (
    Choice(
        Reading("aces-return", "editorial", "1.3 3", "Aces wait aside until the end", "Essene legges på til slutt"),
        Reading("aces-discarded", "reading", "1.3", "Aces are discarded for good", "Essene kastes for godt"),
        Reading("opening-aces", "reading", "1.3 3", "Only the first aces go aside", "Bare de første essene tas ut"),
    ),
    runs("2.1 likas-kabal-2.2", allowed=True),
)
ASIDE = single("discard", "x", "the aces set aside", "essene som er lagt til side")
WHENEVER = Text("as soon as it shows", "så snart kortet viser seg")


class AcesReturn(Rule, declared=True, tells="colour"):
    def __init__(self, goal: UnderKings, aside: Piles) -> None:
        self.goal, self.aside = goal, aside.start
        self.reach = Reach(reads=[goal.columns], counts=[STOCK, aside])  # It moves cards only once the game is won.

    def text(self) -> Text:
        return Text(
            "When all the other cards are in order, the aces that were set aside are laid on the twos.",
            "Når alle de andre kortene ligger i rekkefølge, legges essene som ble lagt til side, på toerne.",
        )

    def settle(self, draft: Draft) -> None:
        if draft.piles[STOCK] or self.goal.distance(draft):
            return
        for ace in draft.gather([self.aside]):
            ends = ((index, draft.piles[index][-1]) for index in self.goal.columns if draft.piles[index])
            draft.put(next(index for index, end in ends if DOWN_ALTERNATING.allows(end, ace)), ace)


def define(table: Table) -> None:
    table.stock(at(0, 0))
    waste = table.piles(WASTE, at(1, 0))
    aside = table.piles(ASIDE, at(7.2, 0, "A"), rightward(3.8))
    columns = table.piles(COLUMNS, row(11, y=1.15), downward(5.5))
    discarded = table.reads("aces-discarded")
    goal = UnderKings(columns, aside, last=2 if discarded else ACE)

    table.rule("1.1-2", Deal(columns, range(11, 0, -1), "top"))
    table.rule("2.3", TurnUp(columns))
    if table.reads("opening-aces"):
        table.rule("1.3", SetAside(ACE, aside, [columns], throughout=False))
    else:
        table.rule("1.3", SetAside(ACE, aside, [columns, waste]), supplied={WHENEVER: "1.3 3", waste: "3"})
    table.rule("2.1-2 4.1", Build(columns, DOWN_ALTERNATING, [columns, waste]), supplied={waste: "3"})
    table.rule(Editorial("2.1"), Runs(columns, DOWN_ALTERNATING) if table.reads("runs") else OneAtATime(columns))
    table.rule("2.3", Spaces(columns, [columns, waste], KING), supplied={waste: "3", LEFT_OPEN: "4.1"})
    table.rule("4.1", TurnStock(waste, passes=1), supplied={waste: "3"})
    if not discarded:
        table.rule(Editorial("1.3 3"), AcesReturn(goal, aside))
    table.rule("3", goal)
