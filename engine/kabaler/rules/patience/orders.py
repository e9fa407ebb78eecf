"""Which card may follow which."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from kabaler.cards import RANK, RED, SUIT, Card, CardSet, relation
from kabaler.words import NOTHING, Text, phrase

_ANY_STEP = tuple(range(-12, 13))
_DIRECTIONS = {
    _ANY_STEP: Text("in any order", "i fri rekkefølge"),
    (1,): Text("up", "oppover"),
    (-1,): Text("down", "nedover"),
    (1, -1): Text("up or down", "oppover eller nedover"),
    (2,): Text("up by twos", "oppover to trinn om gangen"),
}
_SUITING = {
    "suit": Text("in suit", "i farge"),
    "colour": Text("in alternate colours", "i vekselvis rødt og svart"),
    "any": Text("regardless of suit", "uten hensyn til farge"),
}
_ROUND_THE_CORNER: dict[tuple[int, ...], Text] = {
    (1,): Text("the ace following the king", "med ess etter konge"),
    (-1,): Text("the king following the ace", "med konge etter ess"),
}
_BEING_NEIGHBOURS = Text("king and ace being neighbours", "der konge og ess er naboer")
_NOT_ROUND = Text("but not from king to ace or back", "men ikke fra konge til ess eller tilbake")
_NEIGHBOURS = Text("King and ace are neighbours.", "Konge og ess er naboer.")
_NOT_NEIGHBOURS = Text("King and ace are not neighbours.", "Konge og ess er ikke naboer.")
# For `supplied=`: whatever a rule says of the direction, of suits, or of king and ace.
DIRECTION, SUITING = frozenset(_DIRECTIONS.values()), frozenset(_SUITING.values())
CORNER = frozenset({*_ROUND_THE_CORNER.values(), _BEING_NEIGHBOURS, _NOT_ROUND, _NEIGHBOURS, _NOT_NEIGHBOURS})


@dataclass(frozen=True)
class Order:
    steps: tuple[int, ...]
    suiting: Literal["suit", "colour", "any"]
    wraps: bool = False

    def round_the_corner(self, wraps: bool = True) -> Order:
        return replace(self, wraps=wraps)

    def allows(self, below: Card, card: Card) -> bool:
        if self.suiting == "suit" and SUIT[below] != SUIT[card]:
            return False
        if self.suiting == "colour" and RED[below] == RED[card]:
            return False
        rise = RANK[card] - RANK[below]
        return any(rise == step or (self.wraps and (rise - step) % 13 == 0) for step in self.steps)

    @property
    def followers(self) -> tuple[CardSet, ...]:
        """For each card, the cards that may be laid on it."""
        return _followers(self)

    def text(self, corner: bool = True) -> Text:
        """`corner=False` leaves king and ace unmentioned."""
        words = phrase("{way} {suit}", "{way} {suit}", way=_DIRECTIONS[self.steps], suit=_SUITING[self.suiting])
        if not corner or not (self.wraps or len(self.steps) == 2):
            return words
        note = _BEING_NEIGHBOURS if self.wraps else _NOT_ROUND
        return phrase("{words}, {note}", "{words}, {note}", words=words, note=note)

    def corner(self) -> Text:
        """How it goes round the corner, as in "the ace following the king"."""
        return _ROUND_THE_CORNER.get(self.steps, _BEING_NEIGHBOURS)

    def on(self, piles: Text) -> Text:
        """As in "down on the columns, in suit"."""
        parts = {"way": _DIRECTIONS[self.steps], "piles": piles, "suit": _SUITING[self.suiting]}
        return phrase("{way} on {piles}, {suit}", "{way} på {piles}, {suit}", **parts)

    def corner_note(self) -> Text:
        """King and ace in a sentence of their own, where a player might be in doubt."""
        return _NEIGHBOURS if self.wraps else _NOT_NEIGHBOURS if len(self.steps) == 2 else NOTHING


@cache
def _followers(order: Order) -> tuple[CardSet, ...]:
    return relation(order.allows)


UP_IN_SUIT, UP_ALTERNATING, UP_ANY_SUIT = Order((1,), "suit"), Order((1,), "colour"), Order((1,), "any")
DOWN_IN_SUIT, DOWN_ALTERNATING, DOWN_ANY_SUIT = (
    Order((-1,), "suit"),
    Order((-1,), "colour"),
    Order((-1,), "any"),
)
EITHER_WAY_IN_SUIT, EITHER_WAY_ANY_SUIT = Order((1, -1), "suit"), Order((1, -1), "any")
ANY_ORDER = Order(_ANY_STEP, "any")
