"""One search for every patience, driven by the engine's own rules. See docs/solver.md."""

from __future__ import annotations

import gc
from time import monotonic
from typing import NamedTuple

from kabaler.errors import KabalerError
from kabaler.game import Game
from kabaler.solver.hints import check_game
from kabaler.solver.lines import shortened, written
from kabaler.solver.prover import Prover
from kabaler.solver.search import Verdict
from kabaler.words import quoted

# The rest of the time is kept for freeing the search's memory.
SEARCHING_SHARE = 0.92
POSITIONS_BETWEEN_CLOCKS = 200


class Result(NamedTuple):
    """`moves` is a winning line if the verdict is "won". `positions` counts those that were looked at."""

    verdict: Verdict
    moves: list[str]
    positions: int


def solve(game: Game, seconds: float = 5) -> Result:
    """Whether a patience can be won from its present position, with every card known. The game is not changed."""
    return timed_search(game, seconds)[0]


def timed_search(game: Game, seconds: float) -> tuple[Result, bool]:
    """The result, and whether more time could change it: not if the search has stopped at its cap."""
    check_game(game)
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not seconds >= 0:
        raise KabalerError(f"The time limit is a number of seconds, 0 or more, not {quoted(seconds)}.")
    deadline = monotonic() + min(seconds, 1e9) * SEARCHING_SHARE
    search = Prover(game.rules, game.state)
    # The search makes no cycles, and the collector would only walk its queues over and over.
    collecting = gc.isenabled()
    gc.disable()
    try:
        while not search.is_over and monotonic() < deadline:
            search.run(POSITIONS_BETWEEN_CLOCKS)
        line = written(game.rules, game.state, shortened(game.rules, game.state, search.line))
        result = Result(search.verdict, line, search.positions), not search.is_over
        del search
    finally:
        if collecting:
            gc.enable()
    return result
