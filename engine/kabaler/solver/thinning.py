"""Easier games, whose loss proves that of the real one: the same position with only one suit in play.

Among fans that are built in suit, the other suits are never anything but in the way.
"""

from __future__ import annotations

from collections.abc import Iterator

from kabaler.cards import RANKS, SUIT, SUITS, card_of
from kabaler.solver.dead_ends import has_closed_fans
from kabaler.solver.structure import Structure
from kabaler.state import State


def thinned(structure: Structure, state: State) -> Iterator[State]:
    """The other suits lie finished on the foundations."""
    if not has_closed_fans(structure):
        return
    homes = structure.founds[0].targets
    for kept in SUITS:
        piles = [bytes(card for card in pile if SUIT[card] == kept) for pile in state.piles]
        gone = [suit for suit in SUITS if suit != kept] * (len(homes) // 4)
        for suit, index in zip(gone, [index for index in homes if not piles[index]], strict=False):
            piles[index] = bytes(card_of(rank, suit) for rank in RANKS)
        yield state._replace(piles=tuple(piles))
