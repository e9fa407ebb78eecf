"""Slangekabalen, pp. 64–65."""

from kabaler.vocabulary import *

CHOICES = (
    runs("4.1", allowed=False),
    Choice(
        Reading("foot-only", "as-printed", "3.2 4.1", "Build only at the foot", "Bygg bare nederst på slangene"),
        Reading("kings-at-head", "editorial", "4.2 diplomaten-4.4", "Build on the kings too", "Bygg også på kongene"),
        Reading("katzenschwanz", "witness", "3.2", "Katzenschwanz: build on aces", "Katzenschwanz: bygg på essene"),
        default="kings-at-head",
    ),
)
SNAKES = Kind("tableau", "c", Text("snake", "slange"), Text("the snakes", "slangene"))
AS_YOU_LIKE = Text("in any order", "i den rekkefølgen du vil")
KINGS_APART = Text(
    "Push each king a little above his snake, to leave room for building on him. These are the king piles.",
    "Skyv hver konge litt opp fra slangen sin, så det blir plass til å bygge på ham. Dette er kongebunkene.",
)
ON_KINGS = Text(
    "Build down on each king in alternate colours, to the ace, with free cards from the snakes or the hand. "
    "A card laid there stays.",
    "Bygg nedover på hver konge i vekselvis rødt og svart, til og med ess, med frie kort fra slangene eller hånden. Et "
    "kort som er lagt dit, blir liggende.",
)


class DealSnakes(Rule):
    def __init__(self, snakes: Piles, heads: Piles) -> None:
        self.snakes, self.heads = snakes, heads

    def text(self) -> Text:
        return Text(
            "Deal all the cards face up in columns, the snakes, each card half over the last. The first king is "
            "moved to the head of the first snake, and you go on dealing to that snake; each later king heads a "
            "new snake.",
            "Legg alle kortene åpent i rekker, slangene, hvert kort halvt over det forrige. Den første kongen flyttes "
            "øverst i den første slangen, og du legger videre på den. For hver ny konge begynner du på en ny slange.",
        )

    def set_up(self, draft: Draft) -> None:
        kings = 0
        while draft.piles[STOCK]:
            card = draft.take(STOCK)
            if RANK[card] == KING:
                draft.put_under(self.heads[kings], card)
                kings += 1
            else:
                draft.put(self.snakes[max(kings - 1, 0)], card)


def define(table: Table) -> None:
    foot_only, on_kings = table.reads("foot-only"), table.reads("kings-at-head")
    hand = table.piles(HAND, row(8))
    snakes = table.piles(SNAKES, row(8, y=1.2 if foot_only else 2.35), downward(6.5 if foot_only else 5.5))
    heads = snakes if foot_only else table.piles(KING_PILES if on_kings else ACE_PILES, row(8, y=1.2))
    table.label(hand, "Hand", "Hånden")

    if on_kings:
        table.rule("1 2.1-3", DealSnakes(snakes, heads), also=KINGS_APART, supplied={KINGS_APART: "4.2"})
        founding = Found(heads, [snakes, hand], KING, DOWN_ALTERNATING)
        table.rule(Editorial("3.2 4.2 diplomaten-4.3-4"), founding, words=ON_KINGS)
    else:
        table.rule("1 2.1-3", DealSnakes(snakes, snakes))
    if table.reads("katzenschwanz"):
        table.rule(Editorial(), Found(heads, [snakes, hand]))
    table.rule("4.1-2", Build(snakes, DOWN_ALTERNATING, [snakes, hand]))
    table.rule("4.1", Runs(snakes, DOWN_ALTERNATING) if table.reads("runs") else OneAtATime(snakes))
    if foot_only:
        table.rule("2.3 4.1", Hold(hand, [snakes], but=KING), supplied={AS_YOU_LIKE: "ulrich-2.1"})
        table.rule("3.2", UnderKings(snakes))
    else:
        table.rule("4.1", Hold(hand, [snakes]), supplied={AS_YOU_LIKE: "ulrich-2.1"})
        table.rule(Editorial("2.3"), StayEmpty(snakes))
        table.rule("3.2" if on_kings else Editorial(), AllOn(heads))
