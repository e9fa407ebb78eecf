"""What a tempting habit costs: the fair player is given it, and plays the same deals again."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import NamedTuple

from kabaler.cards import KING, RANK
from kabaler.catalogue import ENTRIES
from kabaler.game import Game
from kabaler.readings import in_force
from kabaler.rule import NOWHERE, Move
from kabaler.rules.patience.laying import Build, Hold, Spaces
from kabaler.ruleset import Ruleset
from kabaler.solver.tuning import Effort
from kabaler.state import State
from kabaler.table import Table
from kabaler_edition.measure.odds.measuring import fair_line
from kabaler_edition.measure.odds.samples import DEFAULT, LOST, WON, rules_for
from kabaler_edition.measure.odds.stamps import play_stamp
from kabaler_edition.paths import BOOK

DATA = BOOK / "measured" / "habits"
Choosing = Callable[[Ruleset, State, list[Move]], list[Move]]


def _any_move(rules: Ruleset, state: State, moves: list[Move]) -> list[Move]:
    return moves


def _puts_up(rules: Ruleset, move: Move) -> bool:
    return move.target != NOWHERE and rules.slots[move.target].group.kind.role == "foundation"


def _fills_space(move: Move) -> bool:
    return isinstance(move.rule, Spaces) and not isinstance(move.rule, Hold)


def _rank(state: State, move: Move) -> int:
    return RANK[state.piles[move.source][-move.depth]]


def _up_at_once(rules: Ruleset, state: State, moves: list[Move]) -> list[Move]:
    return [move for move in moves if _puts_up(rules, move)] or moves


def _spaces_for_kings(rules: Ruleset, state: State, moves: list[Move]) -> list[Move]:
    return [move for move in moves if not _fills_space(move) or _rank(state, move) == KING]


def _only_down(rules: Ruleset, state: State, moves: list[Move]) -> list[Move]:
    def builds_up(move: Move) -> bool:
        builds = isinstance(move.rule, Build) and not _puts_up(rules, move)
        return builds and (_rank(state, move) - RANK[state.piles[move.target][-1]]) % 13 == 1

    return [move for move in moves if not builds_up(move)]


def _fills_at_once(rules: Ruleset, state: State, moves: list[Move]) -> list[Move]:
    return [move for move in moves if move.source != NOWHERE] if any(map(_fills_space, moves)) else moves


class Habit(NamedTuple):
    """Which of the legal moves the player will consider, and how hard it thinks if not as usual."""

    choosing: Choosing = _any_move
    effort: Effort | None = None


HABITS = {
    "short-sight": Habit(effort=Effort(glance=20, studies=0)),
    "up-at-once": Habit(_up_at_once),
    "spaces-for-kings": Habit(_spaces_for_kings),
    "only-down": Habit(_only_down),
    "fills-at-once": Habit(_fills_at_once),
}
# For each game, the deals played and the habits tried.
TRIALS = {
    "anarkisten": (100, "short-sight up-at-once only-down"),
    "den-lunefulde": (60, "short-sight only-down"),
    "halvcirkelen": (60, "short-sight up-at-once"),
    "harpen": (200, "short-sight fills-at-once"),
    "kommandoren": (200, "short-sight spaces-for-kings fills-at-once"),
    "likas-kabal": (200, "short-sight up-at-once"),
    "maja": (60, "short-sight spaces-for-kings"),
    "nestor": (200, "short-sight"),
    "slangekabalen": (100, "short-sight up-at-once"),
    "ulrich": (60, "short-sight spaces-for-kings"),
}


class Trial(NamedTuple):
    """A letter a deal, as in the odds: for the fair player, and for it with each habit."""

    play: str
    fair: str
    habits: dict[str, str]


class Habitual(Ruleset):
    """The edition's rules, less the moves that a habit passes over. The search keeps all its shortcuts."""

    def __init__(self, slug: str, choosing: Choosing) -> None:
        entry = ENTRIES[slug]
        table = Table(entry, in_force(slug, entry.choices, ()))
        entry.definition.define(table)
        super().__init__(table)
        self.choosing = choosing

    def moves(self, state: State) -> list[Move]:
        return self.choosing(self, state, super().moves(state))


def letters(slug: str, habit: Habit, deals: int) -> str:
    rules = Habitual(slug, habit.choosing)
    starts = (Game(rules, deal, None).state for deal in range(1, deals + 1))
    return "".join(LOST if fair_line(rules, state, habit.effort) is None else WON for state in starts)


def try_habits(slug: str) -> Trial:
    deals, names = TRIALS[slug]
    habits = {name: letters(slug, HABITS[name], deals) for name in names.split()}
    return Trial(play_stamp(rules_for(ENTRIES[slug], DEFAULT)), letters(slug, Habit(), deals), habits)


def read_trial(slug: str) -> Trial:
    return Trial(**json.loads((DATA / f"{slug}.json").read_text(encoding="utf-8")))
