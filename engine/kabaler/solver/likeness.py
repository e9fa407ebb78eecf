"""Differences between cards that a game's rules declare that they cannot tell."""

from __future__ import annotations

from functools import lru_cache

from kabaler.cards import CLUBS, DIAMONDS, DOWN, RANK, RED, card_of
from kabaler.games.two_packs.farmors_kabal import AcesReturn
from kabaler.rule import Rule
from kabaler.rules.patience.automatic import SetAside, TurnUp
from kabaler.rules.patience.dealing import Redeal
from kabaler.rules.patience.foundations import Found
from kabaler.rules.patience.goals import UnderKings
from kabaler.rules.patience.laying import Build, Spaces
from kabaler.rules.patience.lifting import Runs
from kabaler.rules.patience.stock import TurnStock
from kabaler.solver.structure import Structure
from kabaler.state import State

_KEEP_RUNS = {AcesReturn, Build, Runs, SetAside, Spaces, TurnStock, TurnUp, UnderKings}
_BY_RANK = bytes(card & DOWN | card_of(RANK[card], CLUBS) for card in range(256))
_BY_COLOUR = bytes(card & DOWN | card_of(RANK[card], DIAMONDS if RED[card] else CLUBS) for card in range(256))


def plainest(structure: Structure, state: State) -> State:
    """The position with one suit for each colour, or for all, where the rules see no more. Its moves are the same."""
    table = _table(structure)
    return state._replace(piles=tuple(pile.translate(table) for pile in state.piles)) if table else state


def runs_are_alike(structure: Structure) -> bool:
    """Whether it is all one which of several like cards a run lies on.

    It is where there are no foundations and any part of a run may move: the same cards are free either way.
    """
    kinds = {type(rule) for rule in structure.playing}
    return Runs in kinds and kinds <= _KEEP_RUNS and _table(structure) is not None


@lru_cache(maxsize=16)
def _table(structure: Structure) -> bytes | None:
    conditions = [stated.when for stated in structure.rules.statements if stated.when]
    told = {*map(_told_by, structure.playing), *(condition.tells for condition in conditions)}
    return None if "suit" in told else _BY_COLOUR if "colour" in told else _BY_RANK


def _told_by(rule: Rule) -> str:
    # A shuffle depends on which cards are in it, and four foundations begin with one card of each suit.
    if (isinstance(rule, Redeal) and (rule.shuffles or rule.layout)) or (
        isinstance(rule, Found) and len(rule.targets) == 4
    ):
        return "suit"
    return rule.order.suiting if isinstance(rule, Build | Found | Runs) and rule.tells == "order" else rule.tells
