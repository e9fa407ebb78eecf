"""The fair player's look ahead while cards are hidden: the best table to be reached before the next card is seen."""

from __future__ import annotations

from collections.abc import Callable
from heapq import heappop, heappush
from typing import NamedTuple

from kabaler.rule import Move
from kabaler.solver.frontier import Frontier, Lead, number_of, ticket
from kabaler.solver.scoring import Position
from kabaler.solver.sight import shows_unknown
from kabaler.solver.structure import Structure

# It goes on while it keeps finding better tables, up to so many times its patience.
MOST_PATIENCE = 4
# Every other move that it tries is chosen first of all for making a pile that it has seldom seen.
BOREDOM = 1000


class Prospect(NamedTuple):
    """A line that ends by showing a card or giving a command, and the cost of the table that it leaves."""

    cost: float
    position: Position
    command: Move | None = None

    def line(self) -> list[Move]:
        return self.position.line() + ([self.command] if self.command else [])


def glance(
    frontier: Frontier,
    start: Position,
    patience: int,
    most: int,
    choose: Callable[[Position, list[Move]], Move | None],
) -> list[Move]:
    """A win if it sees one; else the best line that shows a card or ends in a command; else the best of any.

    `patience` is how many positions it looks at after the last improvement, up to `most` in all. `choose` picks among
    commands.
    """
    rules, limit = frontier.rules, patience
    ends_otherwise = len(rules.having("outcome")) > 1
    # A card that is borrowed from a foundation can go back, so borrowing must not look like a loss on the way.
    is_end, refund = frontier.scorer.is_end, frontier.scorer.weights.to_do * _borrows(frontier.pruning.structure)
    best: Prospect | None = None
    otherwise: Position | None = None
    leads: list[Lead | None] = []
    queue: list[int] = []
    other_queue: list[int] = []
    waiting, boredom = 0, 0
    position: Position | None = start
    while True:
        if position is None:
            pass
        elif position is not start and shows_unknown(position.state):
            if best is None or position.cost < best.cost:
                best, limit = Prospect(position.cost, position), frontier.positions + patience
        elif (not position.distance or ends_otherwise) and (ending := rules.outcome(position.state)):
            if ending.status == "won":
                return position.line()
        else:
            new, commands = frontier.leads(position)
            for lead in new:
                cost = lead.cost
                if refund:
                    cost -= refund * (position.distance + is_end[lead.move.source] - is_end[lead.move.target])
                heappush(queue, ticket(cost + boredom * lead.staleness, len(leads)))
                heappush(other_queue, ticket(cost + (BOREDOM - boredom) * lead.staleness, len(leads)))
                leads.append(lead)
            waiting += len(new)
            if commands and (best is None or position.cost < best.cost) and (command := choose(position, commands)):
                best, limit = Prospect(position.cost, position, command), frontier.positions + patience
            if position is not start and (otherwise is None or position.cost < otherwise.cost):
                otherwise = position
        if not waiting or (frontier.positions >= min(limit, MOST_PATIENCE * patience, most) and (best or otherwise)):
            return best.line() if best else otherwise.line() if otherwise else []
        while (taken := leads[number := number_of(heappop(queue))]) is None:
            pass
        leads[number], waiting = None, waiting - 1
        queue, other_queue, boredom = other_queue, queue, BOREDOM - boredom
        position = taken.position or frontier.follow(taken)


def _borrows(structure: Structure) -> bool:
    return any(
        build.targets.kind.role == "tableau" and source.kind.role == "foundation"
        for build in structure.builds
        for source in build.sources
    )
