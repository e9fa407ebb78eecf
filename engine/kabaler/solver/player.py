"""The fair player, who sees only the table, remembers what it has seen, and takes nothing back. Hints are its moves.

Where it knows every card it searches as the solver does. Where only a few are unknown it plays for an order of them
that lets it win, and thinks again when a card proves that wrong. Elsewhere it makes the best table that it can before
each new card.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from math import inf

from kabaler.rule import NOWHERE, Move
from kabaler.ruleset import Ruleset
from kabaler.solver.frontier import Frontier
from kabaler.solver.glance import glance
from kabaler.solver.hurry import Hurried
from kabaler.solver.judgement import Weights
from kabaler.solver.lines import shortened
from kabaler.solver.pruning import pruning_of
from kabaler.solver.scoring import Position, Scorer
from kabaler.solver.search import Search
from kabaler.solver.sight import Memory, appearance
from kabaler.solver.tuning import Effort, effort_for, weights_for
from kabaler.state import STOCK, State

# Plans in a row that reach nothing better, before it gives up.
PERSISTENCE = 6
LONGEST_GAME = 3000
# Without a stock each decision matters more, and there are fewer.
LOOKS_WITHOUT_STOCK = 4
# The orders of the unknown cards that it tries, and the share of a study that each gets.
GUESSES = 4
RECENT_POSITIONS = 1000


@dataclass
class Mind:
    """What it has concluded since it last learnt something. Each move of `plan` has the table that it expects."""

    plan: tuple[tuple[Move, bytes], ...] = ()
    # Whether the plan is a certain win, and whether it has proved that there is none.
    sees_win: bool = False
    is_hopeless: bool = False
    studies: int = 0
    least_cost: float = inf
    fruitless: int = 0


class FairPlayer:
    """It is to `see` each position of a game in turn, and can then give its `plan` from the last."""

    def __init__(self, rules: Ruleset, effort: Effort | None = None, weights: Weights | None = None) -> None:
        self.rules, self.effort = rules, effort or effort_for(rules)
        self._weights, self._pruning = weights or weights_for(rules, "player"), pruning_of(rules)
        self.memory, self.mind, self.positions = Memory(), Mind(), 0
        self._scorer: Scorer | None = None
        # Positions played through, which are not sought again: those that have no key yet, and the keys of the rest.
        self._played: deque[State] = deque(maxlen=RECENT_POSITIONS)
        self._visited: set[int] = set()

    def see(self, state: State) -> None:
        self.state, mind = state, self.mind
        if self.memory.learns_from(state):
            self._played.clear()
            self._visited.clear()
            self.mind = Mind()
        if mind.plan and mind.plan[0][1] == appearance(state):
            self.mind.plan = mind.plan[1:]
        else:
            self.mind = Mind()
        self._played.append(state)

    def plan(self) -> list[Move]:
        """The moves that it means to make, unless a new card changes its mind; none if it gives up."""
        if not self.mind.plan and self.mind.fruitless <= PERSISTENCE:
            state, line = self._think()
            steps = []
            for move in line:
                state = self.rules.after(state, move)
                steps.append((move, appearance(state)))
            self.mind.plan = tuple(steps)
        return [move for move, _ in self.mind.plan]

    def play(self) -> Iterator[Move]:
        """Its moves from the position last seen, until the game ends or it gives up."""
        for _ in range(LONGEST_GAME):
            if self.rules.outcome(self.state) or not (self.mind.plan or self.plan()):
                return
            move = self.mind.plan[0][0]
            self.see(self.rules.after(self.state, move))
            yield move

    def _think(self) -> tuple[State, list[Move]]:
        """A line, and the position that it was worked out from."""
        seen, unknown = self.memory.as_seen(self.state), len(self.memory.unknown)
        if unknown <= self.effort.guesses and self.mind.studies < self.effort.studies:
            self.mind.studies += 1
            state, line = self._guess() if unknown else (seen, self._study(seen))
            if line:
                return state, line
        return seen, self._glance(seen)

    def _study(self, state: State) -> list[Move]:
        mind, searches, left = self.mind, [], self.effort.study
        parts = [(Hurried(self.rules), self.effort.hurried)] if self.effort.hurried else []
        for pruning, share in (*parts, (self._pruning, 100)):
            search = Search(self.rules, state, fair=True, pruning=pruning)
            search.run(left * share // 100)
            self.positions, left = self.positions + search.positions, left - search.positions
            if search.verdict == "won":
                mind.sees_win = True
                return shortened(self.rules, state, search.line)
            searches.append(search)
        best = min(searches, key=lambda each: (not each.shuffle, each.nearest.distance))
        line = shortened(self.rules, state, best.nearest.line())
        if best.shuffle:
            return [*line, best.shuffle]
        # Only the last search has left nothing out.
        if search.verdict == "lost":
            mind.is_hopeless, mind.studies = True, self.effort.studies
        return line[: -(-len(line) // (1 + self.effort.studies - mind.studies))]

    def _guess(self) -> tuple[State, list[Move]]:
        """The first guess that can be won or, failing that, the one that comes nearest."""
        best, least = (self.state, list[Move]()), inf
        for guess in range(GUESSES):
            state = self.memory.as_guessed(self.state, guess)
            search = Search(self.rules, state, fair=True)
            search.run(self.effort.study // GUESSES)
            self.positions += search.positions
            if search.verdict == "won":
                return state, shortened(self.rules, state, search.line)
            if search.nearest.distance < least:
                best, least = (state, search.nearest.line()), search.nearest.distance
        return best

    def _glance(self, seen: State) -> list[Move]:
        if safe := self._pruning.safe_move(seen):
            return [safe]
        scorer = self._scorer = self._scorer or Scorer(self._pruning, seen, self._weights)
        frontier, mind = Frontier(self._pruning, scorer, blind=True, curious=True), self.mind
        start = frontier.start(seen)
        while self._played:
            state = self._played.pop()
            self._visited.add((start if state is self.state else scorer.position(self.memory.as_seen(state))).key)
        frontier.reached |= self._visited
        patience = self.effort.glance * (1 if seen.piles[STOCK] else LOOKS_WITHOUT_STOCK)
        line = glance(frontier, start, patience, self.effort.study, self._command)
        self.positions += frontier.positions
        if start.cost < mind.least_cost or (line and line[-1].source == NOWHERE):
            mind.least_cost, mind.fruitless = min(mind.least_cost, start.cost), 0
        else:
            mind.fruitless += 1
        return line

    def _command(self, position: Position, commands: list[Move]) -> Move | None:
        """The command that leaves the best table, of those that lead somewhere new."""
        assert self._scorer is not None
        if len(commands) == 1 and commands[0].rule.advances(position.state, commands[0]):
            return commands[0]
        best, least = None, inf
        for move in commands:
            following = self._scorer.position(self.rules.after(position.state, move), position)
            if following.key not in self._visited and (cost := self._scorer.weigh(following)) < least:
                best, least = move, cost
        return best
