"""How much of a pile may be lifted. Without one of these rules, only its top card."""

from collections.abc import Sequence

from kabaler.cards import BIT, Pile
from kabaler.piles import Piles
from kabaler.reach import Reach
from kabaler.rule import Attempt, Relevance, Rule
from kabaler.rules.patience.orders import Order
from kabaler.state import State
from kabaler.words import Text, say

TOP_ONLY = (1,)


class Lift(Rule):
    def __init__(self, piles: Piles) -> None:
        self.piles, self.reach = piles, Reach(reads=[piles])

    def depths(self, pile: Pile) -> Sequence[int]:
        """How many cards may be lifted together from a pile that is not empty."""
        raise NotImplementedError

    def relevance(self, state: State, attempt: Attempt) -> Relevance:
        lifted = attempt.source in self.piles and (attempt.depth > 1 or attempt.target in self.piles)
        return Relevance.NOT_LIFTED.when(lifted and attempt.depth not in self.depths(state.piles[attempt.source]))

    def objection(self, state: State, attempt: Attempt) -> Text | None:
        depths = self.depths(state.piles[attempt.source])
        if not depths or attempt.depth < min(depths):
            return Text("That card cannot move there alone.", "Det kortet kan ikke flyttes dit alene.")
        if attempt.depth < max(depths):
            return Text(
                "Those cards cannot be parted from the ones beneath.", "De kortene kan ikke skilles fra kortene under."
            )
        return Text("Those cards do not form a run.", "De kortene danner ikke en serie.")


class OneAtATime(Lift, plain=True, tells="rank"):
    def text(self) -> Text:
        return say(
            "In {piles}, only uncovered cards are free, and they move one at a time.",
            "I {piles} er bare udekkede kort frie, og de flyttes ett om gangen.",
            piles=self.piles.name,
        )

    def depths(self, pile: Pile) -> Sequence[int]:
        return TOP_ONLY

    def objection(self, state: State, attempt: Attempt) -> Text | None:
        return Text("Only one card moves at a time.", "Bare ett kort flyttes om gangen.")


class Runs(Lift, plain=True, tells="order"):
    mechanic = "runs"

    def __init__(self, piles: Piles, order: Order) -> None:
        super().__init__(piles)
        self.order, self.followers = order, order.followers

    def text(self) -> Text:
        return say(
            "In {piles}, a run built {order} may move as one, either whole or from any of its cards onward.",
            "I {piles} kan en serie som er bygd {order}, flyttes samlet, enten hele serien eller den ytterste delen av "
            "den.",
            piles=self.piles.name,
            order=self.order.text(corner=False),
        )

    def depths(self, pile: Pile) -> Sequence[int]:
        depth, followers, size = 1, self.followers, len(pile)
        while depth < size and followers[pile[-depth - 1]] & BIT[pile[-depth]]:
            depth += 1
        return range(1, depth + 1)


class WholeRuns(Runs, declared=True, tells="order"):
    def text(self) -> Text:
        return say(
            "In {piles}, a run built {order} may move as one, but only whole. Its last card may also move alone.",
            "I {piles} kan en serie som er bygd {order}, flyttes samlet, men da må hele serien med. Det siste kortet "
            "kan også flyttes alene.",
            piles=self.piles.name,
            order=self.order.text(corner=False),
        )

    def depths(self, pile: Pile) -> Sequence[int]:
        longest = len(super().depths(pile))
        return (1, longest) if longest > 1 else TOP_ONLY


class WholePiles(Lift, declared=True):
    """A pile moves as it lies, in order or not."""

    mechanic = "runs"

    def __init__(self, piles: Piles, or_last_card: bool) -> None:
        super().__init__(piles)
        self.or_last_card = or_last_card

    def text(self) -> Text:
        return say(
            "A whole {pile} may move as it lies, if its first card fits. Its last card may {alone}.",
            "En hel {pile} kan flyttes slik den ligger, når det første kortet passer. Det siste kortet kan {alone}.",
            pile=self.piles.kind.one,
            alone=Text("also move alone", "også flyttes alene")
            if self.or_last_card
            else Text("move alone only to a foundation", "bare flyttes alene når det skal til en grunnbunke"),
        )

    def depths(self, pile: Pile) -> Sequence[int]:
        return (1, len(pile)) if self.or_last_card and len(pile) > 1 else (len(pile),)
