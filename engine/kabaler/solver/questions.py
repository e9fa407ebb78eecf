"""Questions that take a search to answer. Each is a generator of its progress, from 0 to 1, so that it can pause."""

from __future__ import annotations

from collections import deque
from collections.abc import Generator, Iterable, Sequence

from kabaler.game import Game
from kabaler.ruleset import Ruleset
from kabaler.solver.judgement import Weights
from kabaler.solver.lines import shortened, written
from kabaler.solver.prover import Prover
from kabaler.solver.pruning import pruning_of
from kabaler.solver.scoring import Scorer
from kabaler.solver.search import Verdict
from kabaler.solver.sight import without_twins
from kabaler.state import State

POSITIONS_A_STEP = 150
# Positions searched: for the game as it stands, for each earlier position, and for each fresh deal.
THOROUGH, EARLIER, FRESH = 300_000, 40_000, 8_000
STANDSTILL = 30_000


def _searched(search: Prover, positions: int, done: float = 0, share: float = 1) -> Generator[float, None, Verdict]:
    while not search.is_over and search.positions < positions:
        search.run(POSITIONS_A_STEP)
        yield done + share * min(1, search.positions / positions)
    return search.verdict


def way_to_win(rules: Ruleset, state: State) -> Generator[float, None, tuple[Verdict, list[str]]]:
    search = Prover(rules, state)
    verdict = yield from _searched(search, THOROUGH)
    return verdict, written(rules, state, shortened(rules, state, search.line))


def standstill(rules: Ruleset, state: State) -> Generator[float, None, bool]:
    """Whether it is proved that no line of play wins or advances. It stops short of turning a new card."""
    pruning, state = pruning_of(rules), without_twins(state)
    scorer = Scorer(pruning, state, Weights())
    unexplored = deque([scorer.position(state)])
    seen = {unexplored[0].key}
    while unexplored and len(seen) < STANDSTILL:
        position = unexplored.popleft()
        for move in pruning.moves(position.state):
            if move.rule.advances(position.state, move):
                return False
            following = scorer.position(rules.after(position.state, move), position)
            if ending := rules.outcome(following.state):
                if ending.status == "won":
                    return False
            elif following.key not in seen:
                seen.add(following.key)
                unexplored.append(following)
        yield min(1, len(seen) / STANDSTILL)
    return not unexplored


def last_chance(rules: Ruleset, states: Sequence[State]) -> Generator[float, None, tuple[int | None, bool]]:
    """The latest of the states from which a win is found, and whether the next is proved lost.

    What can be won could be won a move earlier too, so halving finds it.
    """
    won, beyond, proved = -1, len(states), False
    rounds = len(states).bit_length()
    for number in range(rounds):
        if beyond - won > 1:
            middle = (won + beyond) // 2
            verdict = yield from _searched(Prover(rules, states[middle]), EARLIER, number / rounds, 1 / rounds)
            if verdict == "won":
                won = middle
            else:
                beyond, proved = middle, verdict == "lost"
    return (won if won >= 0 else None), proved


def winnable_deal(rules: Ruleset, deals: Iterable[int], positions: int) -> Generator[float, None, int | None]:
    """The first of the deals that is soon won by a search."""
    spent = 0
    for deal in deals:
        state = Game(rules, deal, None).state
        search = Prover(rules, state)
        if (yield from _searched(search, FRESH, spent / positions, FRESH / positions)) == "won":
            return deal
        spent += search.positions + POSITIONS_A_STEP
        if spent + FRESH > positions:
            break
    return None
