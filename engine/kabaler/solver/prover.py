"""Whether a position can be won, with every card known. Beams look for a win, between turns of complete searches."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from itertools import count
from math import inf

from kabaler.rule import Move
from kabaler.ruleset import Ruleset
from kabaler.solver.beam import Beam
from kabaler.solver.chains import ChainSearch, is_chain_game
from kabaler.solver.dead_ends import dead_end_test, has_closed_fans, is_doomed
from kabaler.solver.depth_first import DepthFirst
from kabaler.solver.foresight import Foresight, KeenScorer
from kabaler.solver.frontier import Frontier, Lead
from kabaler.solver.judgement import Weights
from kabaler.solver.likeness import plainest
from kabaler.solver.pruning import Pruning, pruning_of
from kabaler.solver.scoring import Position, Scorer
from kabaler.solver.search import Search, Verdict
from kabaler.solver.sight import without_twins
from kabaler.solver.thinning import thinned
from kabaler.solver.tuning import weights_for
from kabaler.state import State

POSITIONS_A_STEP = 100
FIRST_SEARCH, THINNED_SEARCH = 1000, 20_000
# Positions for the complete search, for each one that a beam has had. Only with few cards left does it prove much.
SEARCH_WITH_FEW, SEARCH_WITH_MANY, FEW_CARDS = 4.0, 0.1, 52
# Depth first gains nothing until the judges have long failed. Then it has as much time as the best-first search.
PATIENCE, DEPTH_FIRST_SHARE = 300_000, 3
NARROWEST, WIDEST, WIDENING = 10, 2000, 1.7
# Some deals need many arrangements of the tableau, and some many wastes, so the beams take these in turn.
OUTLINE_SHARES = (0.5, 0.5, 0.1)
# What a failed beam weighs, besides the cards that it left.
FAILURE = 4

Judging = tuple[Weights, Foresight]


class KeenFrontier(Frontier):
    """It drops the positions that are dead ends, and the moves that only empty a fan which nothing may fill."""

    def __init__(self, pruning: Pruning, scorer: Scorer, blind: bool, curious: bool) -> None:
        super().__init__(pruning, scorer, blind, curious)
        self._is_dead = dead_end_test(pruning.structure)
        self._idle_from_last = pruning.structure.builds[0] if has_closed_fans(pruning.structure) else None

    def leads(self, position: Position) -> tuple[list[Lead], list[Move]]:
        leads, commands = super().leads(position)
        if build := self._idle_from_last:
            leads = [lead for lead in leads if lead.move.rule is not build or position.piles[lead.move.source].size > 1]
        return leads, commands

    def follow(self, lead: Lead) -> Position | None:
        position = super().follow(lead)
        return None if position and self._is_dead and self._is_dead(position.state) else position


class KeenSearch(Search):
    scorer_type, frontier_type = KeenScorer, KeenFrontier


class Prover:
    """`positions` counts the moves looked at by all its searches. How `run` is portioned out changes nothing."""

    def __init__(self, rules: Ruleset, state: State) -> None:
        self.rules, self._pruning = rules, pruning_of(rules)
        self._state = plainest(self._pruning.structure, without_twins(state))
        self._search = KeenSearch(rules, self._state)
        self._deep = DepthFirst(self._pruning, self._state)
        self.verdict: Verdict = self._search.verdict
        self.line: list[Move] = []
        self.positions = self._search.positions
        if self.verdict == "unknown" and is_doomed(self._pruning.structure, state):
            self.verdict = "lost"
        self._steps = self._work()

    @property
    def is_over(self) -> bool:
        return self.verdict != "unknown" or (self._search.is_over and self._deep.is_over)

    def run(self, positions: int) -> Verdict:
        """Go on for about so many more positions."""
        limit = self.positions + positions
        while self.positions < limit and not self.is_over:
            next(self._steps)
        return self.verdict

    def _work(self) -> Iterator[None]:
        if is_chain_game(self._pruning.structure):
            yield from self._turn(ChainSearch(self._pruning.structure, self._state), inf)
        yield from self._searched(FIRST_SEARCH)
        for state in thinned(self._pruning.structure, self._state):
            yield from self._eased(state)
        slots, piles = self.rules.slots, self._state.piles
        left = sum(len(pile) for slot, pile in zip(slots, piles, strict=True) if slot.group.kind.role != "foundation")
        share = SEARCH_WITH_FEW if left <= FEW_CARDS else SEARCH_WITH_MANY
        judges, width = self._judges(), float(NARROWEST)
        # Each judge has a narrow beam. Then the beams widen, and the judge whose failures weigh least has the next.
        failures = [0.0] * len(judges)
        for turn in count():
            before, number = self.positions, failures.index(min(failures))
            if turn >= len(judges):
                width *= WIDENING
            if width > WIDEST:
                break
            outline_share = OUTLINE_SHARES[turn % len(OUTLINE_SHARES)]
            failures[number] += FAILURE + (yield from self._beamed(judges[number], int(width), outline_share))
            yield from self._searched(int(share * (self.positions - before)))
        while True:
            yield from self._searched(POSITIONS_A_STEP)

    def _judges(self) -> list[Judging]:
        search, player = weights_for(self.rules, "search"), weights_for(self.rules, "player")
        return [
            (search, Foresight(reserve=2)),
            (search, Foresight(reserve=0.5, disorder=0.3)),
            (player, Foresight(reserve=1)),
            (Weights(crowded=60, occupied=15), Foresight(reserve=0.5)),
            (Weights(), Foresight(reserve=2, step=0.1, disorder=1.3)),
        ]

    def _searched(self, positions: int) -> Iterator[None]:
        yield from self._turn(self._search, positions)
        if self.positions >= PATIENCE or self._search.is_over:
            yield from self._turn(self._deep, DEPTH_FIRST_SHARE * positions)

    def _turn(self, search: Search | DepthFirst | ChainSearch, positions: float) -> Iterator[None]:
        limit = search.positions + positions
        while search.positions < limit and not search.is_over:
            before = search.positions
            self.verdict, self.line = search.run(POSITIONS_A_STEP), search.line
            self.positions += search.positions - before
            yield

    def _eased(self, state: State) -> Iterator[None]:
        """Search an easier game, which can prove only a loss."""
        search = KeenSearch(self.rules, state)
        while not search.is_over and search.positions < THINNED_SEARCH:
            before = search.positions
            if search.run(POSITIONS_A_STEP) == "lost":
                self.verdict = "lost"
            self.positions += search.positions - before
            yield

    def _beamed(self, judging: Judging, width: int, outline_share: float) -> Generator[None, None, int]:
        """Gives the least that it found left to do."""
        frontier = KeenFrontier(self._pruning, KeenScorer(self._pruning, self._state, *judging), False, False)
        beam, before = Beam(frontier, self._state, width, outline_share), self.positions
        for _ in beam.steps():
            self.positions = before + frontier.positions
            if beam.has_won:
                self.verdict, self.line = "won", beam.nearest.line()
            yield
        return beam.nearest.distance
