"""Hansemand, pp. 18–19."""

from collections.abc import Iterable, Sequence

from kabaler.vocabulary import *

CHOICES = (
    Choice(
        common("down-in-suit", "editorial", "2.1 ulrich-3.2"),
        common("up-or-down", "editorial", "2.1 anarkisten-2.2"),
        common("any-card", "as-printed", "2.1"),
    ),
    spaces("2.1"),
)
SAME_ORDER = Text(
    "Each pile is gathered on top of the last, and the order is kept: the bottom four cards are the new first pile, "
    "the next four the second, and so on.",
    "Hver bunke legges oppå den forrige, og rekkefølgen beholdes: De fire underste kortene blir den første av de nye "
    "bunkene, de fire neste den andre, og så videre.",
)


class CutIntoFours(Redeal, declared=True):
    def __init__(self, piles: Piles) -> None:
        super().__init__(piles, piles.name, deals=None)
        self.piles = piles

    def text(self) -> Text:
        return Text(
            "When you choose, gather the piles from the left and lay them out again in fours. You may do so as "
            "often as you like, so long as it changes the piles.",
            "Når du vil, samler du bunkene fra venstre og legger dem ut igjen fire og fire. Du kan gjøre det så "
            "ofte du vil, så lenge bunkene blir forandret av det.",
        )

    def fours(self, piles: Sequence[bytes]) -> tuple[bytes, ...]:
        packet = b"".join(piles[self.piles.start : self.piles.stop])
        return tuple(packet[at : at + 4] for at in range(0, 4 * len(self.piles), 4))

    def options(self, state: State) -> Iterable[int]:
        return () if self.fours(state.piles) == state.piles[self.piles.start : self.piles.stop] else (0,)

    def perform(self, draft: Draft, option: int) -> None:
        draft.piles[self.piles.start : self.piles.stop] = self.fours(draft.piles)


def define(table: Table) -> None:
    foundations = table.piles(FOUNDATIONS, row(4, x=4.5))
    piles = table.piles(PILES, row(13, y=1.15), downward(3.5))
    order = table.pick({"down-in-suit": DOWN_IN_SUIT, "up-or-down": EITHER_WAY_IN_SUIT, "any-card": ANY_ORDER})

    table.rule("1.1", Deal(piles, 4))
    table.rule("1.2-3 3.2", Found(foundations, [piles]))
    table.rule(Editorial("1.2 2.1"), OneAtATime(piles))
    table.rule("2.1" if table.reads("any-card") else Editorial("2.1"), Build(piles, order, [piles]))
    state_spaces(table, "2.1", piles)
    table.rule("2.2 3.1-3", CutIntoFours(piles), also=SAME_ORDER, supplied={SAME_ORDER: "2.2 3.3"})
    table.rule("3.3", AllOn(foundations))
