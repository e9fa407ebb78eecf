"""A complete search for Robert, where the whole stock must go on one pile, each card a rank from the last.

A move here turns the stock up to a card and plays it, and a position is the set of cards that have gone.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from kabaler.cards import RANK
from kabaler.rule import Move, Rule
from kabaler.rules.patience.goals import AllOn
from kabaler.rules.patience.laying import Build
from kabaler.rules.patience.orders import EITHER_WAY_ANY_SUIT
from kabaler.rules.patience.stock import TurnAndPass, TurnStock
from kabaler.solver.search import Verdict
from kabaler.solver.structure import Structure
from kabaler.state import STOCK, State

# No position recurs on one line, so forgetting them all costs only time.
MOST_KEYS = 1_000_000
# Ranks run from 0 to 12. A tally counts the cards of each in four bits.
_RANKS = bytes(rank - 1 for rank in RANK)
# The top card of a waste, the waste under it, and how many other cards must be played between all of these.
Waste = tuple[int, "Waste | None", int]


class Step(NamedTuple):
    """`ranks` are the cards left, in the order of dealing, and `turned` of them have been. `gone` has a bit for each
    card played, by its number in `places`."""

    before: Step | None
    passes_left: int
    top: int
    ranks: bytes
    places: bytes
    turned: int
    gone: int
    tally: int


class ChainSearch:
    """`positions` counts the steps. A last pass that fails, as nearly all soon do, is one step."""

    def __init__(self, structure: Structure, state: State) -> None:
        self._rules, self._state, self._build = structure.rules, state, structure.builds[0]
        turning = next(rule for rule in structure.playing if isinstance(rule, TurnStock))
        self._turning, self._wraps, self._plays_waste = turning, self._build.order.wraps, type(turning) is TurnStock
        apart = [[min(abs(a - b), 13 - abs(a - b) if self._wraps else 13) for b in range(13)] for a in range(13)]
        # How many cards must come between two ranks; none between neighbours.
        self._between = [[abs(steps - 1) for steps in row] for row in apart]
        self.verdict: Verdict = "unknown"
        self.line: list[Move] = []
        self.positions = 0
        self._seen: set[int] = set()

        piles = state.piles
        in_hand = piles[turning.turned.start] if isinstance(turning, TurnAndPass) else b""
        turned = piles[turning.waste.start] + in_hand
        ranks = (turned + piles[STOCK][::-1]).translate(_RANKS)
        passes_left = (turning.passes or 0) - state.counters[turning.passes_done] - 1
        top, tally = _RANKS[piles[self._build.targets.start][-1]], tally_of(ranks)
        first = Step(None, passes_left, top, ranks, bytes(range(len(ranks))), len(turned) - len(in_hand), 0, tally)
        self._waiting = [first] if not ranks or can_be_chained(top, tally, self._wraps) else []

    @property
    def is_over(self) -> bool:
        return self.verdict != "unknown"

    def run(self, positions: int) -> Verdict:
        """Go on for so many more positions."""
        limit, waiting = self.positions + positions, self._waiting
        while self.positions < limit and not self.is_over:
            if not waiting:
                self.verdict = "lost"
                break
            step = waiting.pop()
            self.positions += 1
            if not step.ranks:
                self.verdict, self.line = "won", self._line(step)
            elif step.passes_left or self._clears(step):
                waiting.extend(self._following(step))
        return self.verdict

    def _following(self, step: Step) -> Iterator[Step]:
        """A new pass, and the cards that can be played in this one. The last is tried first."""
        _, passes_left, top, ranks, places, turned, gone, tally = step
        if passes_left:
            yield Step(step, passes_left - 1, top, ranks, places, 0, gone, tally)
        between, seen = self._between[top], self._seen
        if len(seen) >= MOST_KEYS:
            seen.clear()
        for at in reversed(range(max(0, turned - self._plays_waste), len(ranks))):
            rank = ranks[at]
            if between[rank]:
                continue
            played, left = gone | 1 << places[at], tally - (1 << 4 * rank)
            key = passes_left << 58 | played << 6 | places[at]
            if key not in seen and (not left or can_be_chained(rank, left, self._wraps)):
                seen.add(key)
                yield Step(step, passes_left, rank, _without(ranks, at), _without(places, at), at, played, left)

    def _clears(self, step: Step) -> bool:
        """Whether every card can be played with no further pass."""
        between, ranks, size = self._between, step.ranks, len(step.ranks)
        if not self._plays_waste:
            return not step.turned and not any(between[a][b] for a, b in pairwise((step.top, *ranks)))

        def laid(rank: int, waste: Waste | None) -> Waste:
            return rank, waste, waste[2] + between[rank][waste[0]] if waste else 0

        def goes_on(top: int, waste: Waste | None, at: int) -> bool:
            if waste is None:
                if at == size:
                    return True
            elif not between[top][waste[0]] and goes_on(waste[0], waste[1], at):
                return True
            # Only cards of the stock can come between those of the waste.
            while at < size and (waste is None or waste[2] <= size - at):
                rank, at = ranks[at], at + 1
                if not between[top][rank] and goes_on(rank, waste, at):
                    return True
                waste = laid(rank, waste)
            return False

        waste = None
        for rank in ranks[: step.turned]:
            waste = laid(rank, waste)
        return goes_on(step.top, waste, step.turned)

    def _line(self, last: Step) -> list[Move]:
        """The same play in the moves that the rules offer."""
        steps, state, line = [last], self._state, []
        while before := steps[-1].before:
            steps.append(before)

        def make(rule: Rule) -> None:
            nonlocal state
            line.append(next(move for move in self._rules.moves(state) if move.rule is rule))
            state = self._rules.after(state, line[-1])

        for before, step in pairwise(reversed(steps)):
            while len(state.piles[STOCK]) > (len(step.ranks) - step.turned) * (step.gone != before.gone):
                make(self._turning)
            make(self._turning if step.gone == before.gone else self._build)
        return line


def is_chain_game(structure: Structure) -> bool:
    """Whether there is nothing but a stock to turn a few times, and one pile that takes a rank up or down."""
    kinds, goal = [type(rule) for rule in structure.playing], structure.goal
    if kinds not in ([TurnStock, Build, AllOn], [TurnAndPass, Build, AllOn]):
        return False
    turning, build = structure.playing[0], structure.builds[0]
    assert isinstance(turning, TurnStock)
    assert isinstance(goal, AllOn)
    is_one_pile = goal.groups == (build.targets,) and len(build.targets) == 1 and not goal.total
    return is_one_pile and bool(turning.passes) and build.order.round_the_corner(False) == EITHER_WAY_ANY_SUIT


def _without(cards: bytes, at: int) -> bytes:
    return cards[:at] + cards[at + 1 :]


def tally_of(ranks: Iterable[int]) -> int:
    return sum(1 << 4 * rank for rank in ranks)


@lru_cache(maxsize=1 << 17)
def can_be_chained(top: int, tally: int, wraps: bool) -> bool:
    """Whether the ranks of this tally can follow `top` in any order at all, each next to the last.

    The ranks form a ring of odd length, so the last rank fixes how often each step between neighbours is taken. By
    Euler's theorem there is such a chain if no step is taken less than never, and the steps hang together.
    """
    counts = [tally >> 4 * rank & 15 for rank in range(13)]
    for last in (rank for rank in range(13) if counts[rank]):
        ends = [2 * counts[rank] + (rank == top) - (rank == last) for rank in range(13)]
        corner = (sum(ends[::2]) - sum(ends[1::2])) // 2
        steps = [corner]
        for count in ends[:-1]:
            steps.append(count - steps[-1])
        stretches = sum(1 for at in range(13) if steps[at] and not steps[at - 1])
        if min(steps) >= 0 and stretches <= 1 and (wraps or not corner):
            return True
    return False
