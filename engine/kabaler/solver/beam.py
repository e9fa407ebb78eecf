"""A beam: quick to find wins in a long game, and no proof of a loss.

It goes through the stock card by card, and at each looks at only so many positions, the best first. Where there is no
stock it goes move by move.
"""

from __future__ import annotations

from collections.abc import Iterator
from heapq import heappop, heappush
from math import inf

from kabaler.solver.frontier import Frontier, Lead, cost_of, number_of, ticket
from kabaler.solver.scoring import KEY_MASK, Position
from kabaler.state import STOCK, State

# The round (one more after each redeal), minus the size of the stock, and the moves made since it ran out.
Stage = tuple[int, int, int]
# It gives up after so many moves without a stock, or rounds, that reach nothing better.
IDLE_MOVES, IDLE_ROUNDS = 12, 3
# The share of a stage that positions of one skeleton may fill, and the room taken by one that is passed over.
SKELETON_SHARE, PASSING_OVER = 0.02, 0.2


class Quota:
    """Admits so many positions of a kind, and after those only one that is the best yet."""

    def __init__(self, most: float) -> None:
        self.most = most
        self._kinds: dict[int, tuple[int, float]] = {}

    def admits(self, kind: int, cost: float) -> bool:
        count, least = self._kinds.get(kind, (0, inf))
        if count >= self.most and cost >= least:
            return False
        self._kinds[kind] = count + 1, min(least, cost)
        return True


class Beam:
    """`nearest` is the position with least left to do; if the beam `has_won`, the win.

    Positions of one outline may fill no more than `outline_share` of a stage.
    """

    def __init__(self, frontier: Frontier, state: State, width: int, outline_share: float) -> None:
        self.frontier, self.width, self.outline_share, self.has_won = frontier, width, outline_share, False
        slots = frontier.rules.slots
        self._heaps = [index for index, slot in enumerate(slots) if slot.group.kind.role in ("waste", "reserve")]
        self._ends_otherwise = len(frontier.rules.having("outcome")) > 1
        self.nearest = frontier.start(state)
        self._waiting: dict[Stage, tuple[list[int], list[Lead]]] = {}
        # The least cost in each round once the stock is out, and after how many moves.
        self._records: dict[int, tuple[float, int]] = {}
        self._least, self._best_round = inf, 0
        self._expand(self.nearest, (0, -len(state.piles[STOCK]), 0))

    def steps(self) -> Iterator[None]:
        """It pauses after each position."""
        while self._waiting and not self.has_won:
            stage = rounds, _, moves = min(self._waiting)
            if rounds > self._best_round + IDLE_ROUNDS:
                return
            if moves <= self._records.get(rounds, (inf, 0))[1] + IDLE_MOVES:
                yield from self._search(stage)
            del self._waiting[stage]

    def _search(self, stage: Stage) -> Iterator[None]:
        (queue, leads), room = self._waiting[stage], float(self.width)
        skeletons, outlines = Quota(SKELETON_SHARE * self.width), Quota(self.outline_share * self.width)
        while queue and room > 0 and not self.has_won:
            first = heappop(queue)
            lead = leads[number_of(first)]
            position = lead.position = lead.position or self.frontier.follow(lead)
            if position is None:
                continue
            lead.cost, again = position.cost, ticket(position.cost, number_of(first))
            if len(position.state.piles[STOCK]) != -stage[1]:
                self._add(lead, _following(stage, position, False))
            elif queue and cost_of(again) > cost_of(first) and again > queue[0]:
                heappush(queue, again)
            elif skeletons.admits(self._skeleton(position), position.cost) and outlines.admits(
                self._outline(position), position.cost
            ):
                room -= 1
                self._expand(position, stage)
                yield
            else:
                room -= PASSING_OVER

    def _outline(self, position: Position) -> int:
        """The same however the tableau is arranged."""
        key = position.distance << 8 | position.spaces
        for index in self._heaps:
            key ^= position.piles[index].key
        return key

    def _skeleton(self, position: Position) -> int:
        """The same wherever the cards lie that are built on others."""
        key = position.distance
        for index in self.frontier.scorer.in_play:
            pile = position.piles[index]
            while pile.run > 1:
                pile = pile.below
            key = (key + pile.key) & KEY_MASK
        return key

    def _expand(self, position: Position, stage: Stage) -> None:
        frontier, state, (rounds, stock, moves) = self.frontier, position.state, stage
        if (not position.distance or self._ends_otherwise) and (ending := frontier.rules.outcome(state)):
            if ending.status == "won":
                self.nearest, self.has_won = position, True
            return
        if position.distance < self.nearest.distance:
            self.nearest = position
        if position.cost < self._least:
            self._least, self._best_round = position.cost, rounds
        if not stock and position.cost < self._records.get(rounds, (inf, 0))[0]:
            self._records[rounds] = position.cost, moves
        leads, commands = frontier.leads(position)
        onward = _following(stage, position, False)
        for lead in leads:
            self._add(lead, _following(stage, lead.position, False) if lead.position else onward)
        for move in commands:
            lead = Lead(position, move, 0.0)
            if following := frontier.follow(lead):
                lead.position, lead.cost = following, following.cost
                self._add(lead, _following(stage, following, move.rule.mechanic == "redeal"))

    def _add(self, lead: Lead, stage: Stage) -> None:
        waiting = self._waiting.get(stage)
        if waiting is None:
            waiting = self._waiting[stage] = [], []
        heappush(waiting[0], ticket(lead.cost, len(waiting[1])))
        waiting[1].append(lead)


def _following(stage: Stage, position: Position, deals: bool) -> Stage:
    """The stage of a position that a move leads to from this one."""
    rounds, before, moves = stage
    stock = -len(position.state.piles[STOCK])
    if stock < before or (deals and not before):
        return rounds + 1, stock, 0
    return rounds, stock, 0 if before else moves + 1
