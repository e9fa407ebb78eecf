"""Differences that a game's rules cannot tell. Only the rules that are named here are trusted not to."""

from __future__ import annotations

from functools import lru_cache

from kabaler.cards import CLUBS, DIAMONDS, DOWN, RANK, RED, card_of
from kabaler.games.two_packs.farmors_kabal import AcesReturn
from kabaler.rule import Rule
from kabaler.rules.patience.automatic import Refill, SetAside, TurnUp
from kabaler.rules.patience.foundations import Found
from kabaler.rules.patience.goals import AllOn, UnderKings
from kabaler.rules.patience.laying import Build, Hold, Spaces
from kabaler.rules.patience.lifting import OneAtATime, Runs, WholeRuns
from kabaler.rules.patience.stock import TurnAndPass, TurnStock
from kabaler.rules.patience.turned_card import TurnedMustGo
from kabaler.solver.structure import Structure
from kabaler.state import State

_SEE_NO_SUIT = {AllOn, Hold, OneAtATime, Refill, SetAside, Spaces, TurnAndPass, TurnedMustGo, TurnStock, TurnUp}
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
    seen = {_suiting(rule) for rule in structure.playing}
    if "suit" in seen or any(stated.when for stated in structure.rules.statements):
        return None
    return _BY_COLOUR if "colour" in seen else _BY_RANK


def _suiting(rule: Rule) -> str:
    if isinstance(rule, Build | Found | Runs) and type(rule) in (Build, Found, Runs, WholeRuns):
        # Four foundations begin with one card of each suit.
        return "suit" if isinstance(rule, Found) and len(rule.targets) == 4 else rule.order.suiting
    return "any" if type(rule) in _SEE_NO_SUIT else "colour" if type(rule) in (AcesReturn, UnderKings) else "suit"
