"""Cyclic best-first search: complete, and able to pause.

Greedy search deals the stock out and then drowns in hopeless endings. So moves wait in one queue for each stage of
the game, and the queues take turns, like a beam that widens for as long as it is let. A second set of queues prefers
piles that have seldom been seen, so that what misleads the judge seldom holds the search up.
"""

from __future__ import annotations

from bisect import bisect_right, insort
from heapq import heappop, heappush
from typing import Literal

from kabaler.rule import NOWHERE, Action, Move
from kabaler.ruleset import Ruleset
from kabaler.solver.frontier import Frontier, Lead, cost_of, number_of, ticket
from kabaler.solver.judgement import Weights
from kabaler.solver.pruning import Pruning, pruning_of
from kabaler.solver.scoring import Position, Scorer
from kabaler.solver.sight import without_twins
from kabaler.solver.tuning import weights_for
from kabaler.state import STOCK, State

Verdict = Literal["won", "lost", "unknown"]
MOST_POSITIONS = 500_000
POSITIONS_A_TURN = 400
# A stage ends with each deal and, where deals are few, after every few moves as well.
MOVES_A_STAGE, STAGES_WITHOUT_STOCK, STAGES_BETWEEN_ROWS = 3, 21, 4
STAGES_A_DEAL = 32
BOREDOM = 20


class Agenda:
    """The numbers of the waiting leads, in one order of merit."""

    def __init__(self, boredom: int) -> None:
        self.boredom, self.stage, self._last_cost = boredom, 0, 0
        self._queues: dict[int, list[int]] = {0: []}
        self._stages = [0]

    def push(self, lead: Lead, number: int, stage: int) -> None:
        queue = self._queues.get(stage)
        if queue is None:
            queue = self._queues[stage] = []
            insort(self._stages, stage)
        heappush(queue, ticket(lead.cost + self.boredom * lead.staleness, number))

    def pop(self, leads: list[Lead | None]) -> int:
        """Stay in a stage for as long as it gets better, then go on to the next. Some lead must be waiting."""
        queue = self._queues[self.stage]
        if queue and cost_of(queue[0]) >= self._last_cost:
            queue = self._next_queue()
        while True:
            while not queue:
                queue = self._next_queue()
            first = heappop(queue)
            if leads[number_of(first)] is not None:
                self._last_cost = cost_of(first)
                return number_of(first)

    def _next_queue(self) -> list[int]:
        stages = self._stages
        if not self._queues[self.stage]:
            del self._queues[self.stage]
            stages.remove(self.stage)
        self.stage = stages[bisect_right(stages, self.stage) % len(stages)]
        return self._queues[self.stage]


class Search:
    """`positions` counts the moves looked at, which is the same on every machine.

    If `fair` it makes no shuffle, whose outcome no player knows, and "lost" means only that there is no win before
    one. `nearest` is the position with least left to do, of those that allow a shuffle if any does.
    """

    scorer_type, frontier_type = Scorer, Frontier

    def __init__(
        self,
        rules: Ruleset,
        state: State,
        weights: Weights | None = None,
        fair: bool = False,
        pruning: Pruning | None = None,
    ) -> None:
        pruning, state = pruning or pruning_of(rules), without_twins(state)
        scorer = self.scorer_type(pruning, state, weights or weights_for(rules, "search"))
        self._between_deals = STAGES_BETWEEN_ROWS if pruning.structure.deals_rows else 1
        # With a stock to turn every waste is new, so curiosity would only distract.
        curious = not state.piles[STOCK] or self._between_deals > 1
        self.rules, self._fair, self._frontier = rules, fair, self.frontier_type(pruning, scorer, False, curious)
        self.verdict: Verdict = "unknown"
        self.line: list[Move] = []
        self.shuffle: Move | None = None
        self._agendas = [Agenda(0), Agenda(BOREDOM)] if curious else [Agenda(0)]
        self._leads: list[Lead | None] = []
        self._waiting = 0
        # What each command has been costing in each stage, and whether it shuffles.
        self._tolls: dict[tuple[Action, int], float] = {}
        self._shuffles: dict[tuple[Move, tuple[int, ...]], bool] = {}
        self._ends_otherwise = len(rules.having("outcome")) > 1
        self.nearest = self._frontier.start(state)
        self._expand(self.nearest)

    @property
    def positions(self) -> int:
        return self._frontier.positions

    @property
    def is_over(self) -> bool:
        return self.verdict != "unknown" or len(self._leads) >= MOST_POSITIONS

    def run(self, positions: int) -> Verdict:
        """Go on for about so many more positions."""
        frontier, leads = self._frontier, self._leads
        limit = frontier.positions + positions
        while frontier.positions < limit and not self.is_over:
            if not self._waiting:
                self.verdict = "lost"
                break
            agenda = self._agendas[frontier.positions // POSITIONS_A_TURN % len(self._agendas)]
            number = agenda.pop(leads)
            lead, leads[number] = leads[number], None
            assert lead is not None
            self._waiting -= 1
            if position := lead.position or self._make(lead, agenda.stage):
                dealt = agenda.stage // STAGES_A_DEAL != lead.parent.stage // STAGES_A_DEAL
                position.stage, position.depth = agenda.stage, 0 if dealt else lead.parent.depth + 1
                self._expand(position)
        return self.verdict

    def _make(self, lead: Lead, stage: int) -> Position | None:
        """None if there is nothing to go on with now. A command that cost more than was thought waits again."""
        position, rule = self._frontier.follow(lead), lead.move.rule
        if position is None or lead.move.source != NOWHERE:
            return position
        toll = position.cost - lead.parent.cost
        self._tolls[rule, stage] = (toll + self._tolls.get((rule, stage), toll)) / 2
        if position.cost <= lead.cost + 1:
            return position
        lead.position, lead.cost = position, position.cost
        self._add(lead, stage)
        return None

    def _expand(self, position: Position) -> None:
        state = position.state
        if (not position.distance or self._ends_otherwise) and (ending := self.rules.outcome(state)):
            if ending.status == "won":
                self.verdict, self.line = "won", position.line()
            return
        leads, commands = self._frontier.leads(position)
        turns_stock = state.piles[STOCK] or not self._frontier.curious
        depth, width = position.depth + 1, self._between_deals if turns_stock else STAGES_WITHOUT_STOCK
        stage = position.stage + (depth % MOVES_A_STAGE == 0 and depth < MOVES_A_STAGE * width)
        for lead in leads:
            self._add(lead, stage)
        shuffle = None
        for move in commands:
            rule = move.rule
            if self._fair and self._is_shuffle(state, move):
                shuffle = move
                continue
            next_stage = (position.stage // STAGES_A_DEAL + 1) * STAGES_A_DEAL if rule.advances(state, move) else stage
            self._add(Lead(position, move, position.cost + self._tolls.get((rule, next_stage), 0.0), 1), next_stage)
        nearest = self.nearest
        if (shuffle and not self.shuffle) or (
            (shuffle or not self.shuffle)
            and position.distance <= nearest.distance
            and (position.distance < nearest.distance or position.cost < nearest.cost)
        ):
            self.nearest, self.shuffle = position, shuffle

    def _add(self, lead: Lead, stage: int) -> None:
        for agenda in self._agendas:
            agenda.push(lead, len(self._leads), stage)
        self._leads.append(lead)
        self._waiting += 1

    def _is_shuffle(self, state: State, move: Move) -> bool:
        shuffles = self._shuffles.get((move, state.counters))
        if shuffles is None:
            shuffles = self._shuffles[move, state.counters] = self.rules.after(state, move).seed != state.seed
        return shuffles
