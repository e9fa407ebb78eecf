"""A complete search with no judge, which keeps one number for each position that it has been through.

It goes deep after every card that is put up. Between those it tries the nearest positions first, since a line that
wandered through them all would be thousands of moves long.
"""

from __future__ import annotations

from collections import deque

from kabaler.piles import Piles
from kabaler.rule import NOWHERE, Move
from kabaler.solver.dead_ends import dead_end_test
from kabaler.solver.pruning import Pruning
from kabaler.solver.search import Verdict
from kabaler.state import STOCK, State

MOST_KEYS = 3_000_000
# A key is the position, read as one long number, modulo this prime. `hash` has only 32 bits in the browser.
PRIME = 0x1F3D5B79A2C4E6CD
BETWEEN_PILES = b"\xff"
# The last move, and the trail before it.
Trail = tuple[Move, "Trail"] | None


class Keys:
    """The same number for positions that differ only in what the rules declare that they cannot tell."""

    def __init__(self, pruning: Pruning) -> None:
        structure = pruning.structure
        groups = [group for group in structure.groups if not structure.is_spent(group)]

        def parts(alike: tuple[Piles, ...]) -> list[tuple[slice, bool, bool]]:
            return [(slice(g.start, g.stop), structure.shows_only_top(g), g in alike) for g in groups]

        self._dealing, self._dealt = parts(pruning.alike_while_dealing), parts(pruning.alike)
        self._counters: dict[tuple[tuple[int, ...], int], bytes] = {}

    def of(self, state: State) -> int:
        rest = state.counters, state.seed
        parts = [self._counters.get(rest) or self._counters.setdefault(rest, b"%d" % len(self._counters))]
        for group, only_top, alike in self._dealing if state.piles[STOCK] else self._dealt:
            piles = [pile[-1:] for pile in state.piles[group]] if only_top else state.piles[group]
            parts += sorted(piles) if alike else piles
        return int.from_bytes(BETWEEN_PILES.join(parts)) % PRIME


class DepthFirst:
    """`positions` counts the moves tried."""

    def __init__(self, pruning: Pruning, state: State) -> None:
        self._pruning, self._key, self._is_dead = pruning, Keys(pruning).of, dead_end_test(pruning.structure)
        self._is_end = [slot.group.kind.role in ("foundation", "discard") for slot in pruning.rules.slots]
        self.verdict: Verdict = "unknown"
        self.line: list[Move] = []
        self.positions = 0
        self._seen = {self._key(state)}
        # For each card put up on the way, the positions that wait.
        self._levels: list[deque[tuple[State, Trail]]] = [deque([(state, None)])]

    @property
    def is_over(self) -> bool:
        return self.verdict != "unknown" or len(self._seen) >= MOST_KEYS

    def run(self, positions: int) -> Verdict:
        """Go on for about so many more positions."""
        limit, levels = self.positions + positions, self._levels
        while self.positions < limit and not self.is_over:
            if not levels:
                self.verdict = "lost"
            elif levels[-1]:
                self._expand(*levels[-1].popleft())
            else:
                levels.pop()
        return self.verdict

    def _expand(self, before: State, way: Trail) -> None:
        pruning, rules, level = self._pruning, self._pruning.rules, self._levels[-1]
        for move in pruning.moves(before):
            self.positions += 1
            state, trail = rules.after(before, move), (move, way)
            goes_up = move.source != NOWHERE and self._is_end[move.target]
            while safe := pruning.safe_move(state):
                state, trail, goes_up = rules.after(state, safe), (safe, trail), True
            if (key := self._key(state)) in self._seen:
                continue
            self._seen.add(key)
            if ending := rules.outcome(state):
                if ending.status == "won":
                    self.verdict, self.line = "won", _line(trail)
                    return
            elif self._is_dead and self._is_dead(state):
                continue
            elif goes_up:
                self._levels.append(deque([(state, trail)]))
            else:
                level.append((state, trail))


def _line(trail: Trail) -> list[Move]:
    line = []
    while trail:
        move, trail = trail
        line.append(move)
    return line[::-1]
