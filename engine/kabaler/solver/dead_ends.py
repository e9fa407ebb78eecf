"""Positions that are seen to be lost without a search."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from kabaler.cards import ACE, BIT, FACE, NO_CARD, ONE_PACK, RANK, SUIT, Pile
from kabaler.games.one_pack.hansemand import CutIntoFours
from kabaler.games.one_pack.idioten import FourSuitsBlock
from kabaler.piles import numbers
from kabaler.rules.patience.foundations import Found
from kabaler.rules.patience.goals import AllOn
from kabaler.rules.patience.laying import Build
from kabaler.rules.patience.lifting import OneAtATime
from kabaler.rules.patience.orders import DOWN_IN_SUIT, UP_IN_SUIT
from kabaler.solver.structure import Structure
from kabaler.state import STOCK, State

Test = Callable[[State], bool]


def is_doomed(structure: Structure, state: State) -> bool:
    """Whether the game is lost by something that no play can change: in Idioten, a coming deal of four suits."""
    if not any(isinstance(rule, FourSuitsBlock) for rule in structure.playing):
        return False
    suits = [SUIT[card] for card in reversed(state.piles[STOCK])]
    return any(len({*suits[at : at + 4]}) == 4 for at in range(0, len(suits), 4))


def dead_end_test(structure: Structure) -> Test | None:
    """What is worth asking of every position in this game, if anything."""
    return _deadlock_test(structure) or _first_pile_test(structure)


def _first_pile_test(structure: Structure) -> Test | None:
    """For Hansemand without spaces, where no redeal parts the bottom four cards of the first pile."""
    if [type(rule) for rule in structure.playing] != [Found, OneAtATime, Build, CutIntoFours, AllOn]:
        return None
    build = structure.builds[0]
    first, followers = build.targets.start, build.followers
    hosts = [sum(BIT[host] for host in ONE_PACK if followers[host] & BIT[card]) for card in ONE_PACK]
    earlier = [sum(BIT[card - n] for n in range(1, RANK[card])) for card in ONE_PACK]

    def is_dead(state: State) -> bool:
        beneath = NO_CARD
        for card in state.piles[first][:4]:
            if earlier[card & FACE] & beneath and not hosts[card & FACE] & ~beneath:
                return True
            beneath |= BIT[card]
        return False

    return is_dead


def has_closed_fans(structure: Structure) -> bool:
    """Whether single cards are built down in suit and put up from the ace, with neither stock nor spaces."""
    if [type(rule) for rule in structure.playing] != [Found, Build, OneAtATime, AllOn] or not structure.is_plain:
        return False
    found, build = structure.founds[0], structure.builds[0]
    return (found.base, found.order, found.length, build.order) == (ACE, UP_IN_SUIT, 13, DOWN_IN_SUIT)


def _deadlock_test(structure: Structure) -> Test | None:
    if not has_closed_fans(structure):
        return None
    found = structure.founds[0]
    homes, sources = found.targets, numbers(found.sources)

    def is_dead(state: State) -> bool:
        piles = state.piles
        return is_deadlocked([piles[index] for index in sources], piles[homes.start : homes.stop], len(homes) // 4)

    return is_dead


def is_deadlocked(piles: Sequence[Pile], foundations: Sequence[Pile], copies: int) -> bool:
    """Whether some card can never move, even if every card that has once been free stays free for all purposes."""
    # For each face: the copies that are up, those that are up or have been free, and those that could be up.
    up = [0] * 52
    for pile in foundations:
        for card in pile:
            up[card & FACE] += 1
    freed, could, heights = up[:], up[:], [len(pile) for pile in piles]
    for pile in piles:
        if pile:
            freed[pile[-1] & FACE] += 1
    moved = True
    while moved:
        moved = False
        for face in range(52):
            could[face] = min(freed[face], could[face - 1] if face % 13 else copies)
        for number in range(len(piles)):
            while height := heights[number]:
                face = piles[number][height - 1] & FACE
                has_host = face % 13 < 12 and freed[face + 1] > up[face + 1]
                if not has_host and (could[face - 1] if face % 13 else copies) <= up[face]:
                    break
                heights[number], moved = height - 1, True
                if height > 1:
                    freed[piles[number][height - 2] & FACE] += 1
    return any(heights)
