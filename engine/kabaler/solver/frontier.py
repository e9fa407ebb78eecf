"""The moves that wait to be tried. Most never are, so a plain one is judged by its two piles, without being made."""

from __future__ import annotations

from kabaler.rule import NOWHERE, Move
from kabaler.solver.judgement import Judged
from kabaler.solver.pruning import Pruning
from kabaler.solver.scoring import KEY_MASK, Position, Scorer, Shelf
from kabaler.solver.sight import shows_unknown
from kabaler.state import State

# A place in a queue is one number, for speed: a cost, and below it the number of the lead, so that the latest is first.
_NUMBER_BITS = 24
_NUMBERS = (1 << _NUMBER_BITS) - 1


def ticket(cost: float, number: int) -> int:
    return int(cost * 16) << _NUMBER_BITS | _NUMBERS - number


def number_of(ticket: int) -> int:
    return _NUMBERS - (ticket & _NUMBERS)


def cost_of(ticket: int) -> int:
    return ticket >> _NUMBER_BITS


class Lead:
    """A move from `parent`, or a run moved card by card. `cost` is an estimate until it has a `position`."""

    __slots__ = ("cost", "is_run", "move", "parent", "position", "staleness")

    def __init__(self, parent: Position, move: Move, cost: float, staleness: int = 0) -> None:
        self.parent, self.move, self.cost, self.staleness = parent, move, cost, staleness
        self.position: Position | None = None
        self.is_run = False


class Frontier:
    """`positions` counts the moves looked at.

    If `blind`, no safe move is made after one that shows something unknown. If `curious`, each lead is told how stale
    it is: the logarithm of how often the rarer of its two piles has been seen.
    """

    def __init__(self, pruning: Pruning, scorer: Scorer, blind: bool, curious: bool) -> None:
        self.rules, self.pruning, self.scorer, self.blind = pruning.rules, pruning, scorer, blind
        self.positions, self.curious = 0, curious
        # The keys of the positions reached, and of those that plain moves give before anything follows by itself.
        self.reached: set[int] = set()
        self._offered: set[int] = set()
        self._sightings: dict[int, int] = {}

    def start(self, state: State) -> Position:
        position = self.scorer.position(state)
        self.scorer.weigh(position)
        self.reached.add(position.key)
        return position

    def leads(self, position: Position) -> tuple[list[Lead], list[Move]]:
        """The moves of cards that may lead somewhere new, and the commands."""
        pruning, shelves = self.pruning, self.scorer.shelves(position.state)
        moves, runs = pruning.moves(position.state), pruning.runs.offered(position.piles)
        self.positions += len(moves) + len(runs)
        self._offered.add(position.key)
        leads, commands = [], []
        for move in moves:
            if move.source == NOWHERE:
                commands.append(move)
            elif move.rule in self.scorer.estimable:
                if lead := self._estimated(position, shelves, move, is_run=False):
                    leads.append(lead)
            elif following := self.follow(Lead(position, move, 0.0)):
                lead = Lead(position, move, following.cost)
                lead.position = following
                if self.curious:
                    lead.staleness = self._staleness(move, following.piles[move.source], following.piles[move.target])
                leads.append(lead)
        for move in runs:
            if lead := self._estimated(position, shelves, move, is_run=True):
                leads.append(lead)
        return leads, commands

    def follow(self, lead: Lead) -> Position | None:
        """The position after the lead and after any safe moves; None if it has been reached before, or cannot be."""
        after, safe_move, state = self.rules.after, self.pruning.safe_move, lead.parent.state
        if lead.is_run:
            state, moves = self.pruning.runs.carried(state, lead.move)
            if not moves:
                return None
        else:
            state, moves = after(state, lead.move), (lead.move,)
        while (safe := safe_move(state)) and not (self.blind and shows_unknown(state)):
            state, moves = after(state, safe), (*moves, safe)
        position = self.scorer.position(state, lead.parent, moves)
        if position.key in self.reached:
            return None
        self.reached.add(position.key)
        self.scorer.weigh(position)
        return position

    def _estimated(self, position: Position, shelves: list[Shelf], move: Move, is_run: bool) -> Lead | None:
        source, target, depth = move.source, move.target, move.depth
        scorer, piles, wanted = self.scorer, position.state.piles, position.wanted
        giver, taker = position.piles[source], position.piles[target]
        left = giver.below if depth == 1 else shelves[source].judged(piles[source][:-depth])
        grown = shelves[target].judged(piles[target] + piles[source][-depth:])
        key = (position.key + left.key - giver.key + grown.key - taker.key) & KEY_MASK
        if key in self._offered:
            return None
        # A run may prove not to be movable, and must not keep out another way to the same position.
        if not is_run:
            self._offered.add(key)
        spaces = position.spaces
        if not left.size and scorer.is_space[source]:
            spaces += 1
        if not taker.size and scorer.is_space[target]:
            spaces -= 1
        cost = position.cost + left.cost - giver.cost + grown.cost - taker.cost
        cost += scorer.crowding[spaces] - scorer.crowding[position.spaces]
        if scorer.is_end[source]:
            cost += scorer.weights.to_do
        else:
            cost += scorer.near(giver, wanted) - scorer.near(left, wanted)
        if scorer.is_end[target]:
            # The cards that follow it come nearer to being wanted.
            cost -= scorer.weights.to_do + scorer.weights.near
        else:
            cost += scorer.near(taker, wanted) - scorer.near(grown, wanted)
        lead = Lead(position, move, cost, self._staleness(move, left, grown) if self.curious else 0)
        lead.is_run = is_run
        return lead

    def _staleness(self, move: Move, left: Judged, grown: Judged) -> int:
        sightings = self._sightings
        fewest = sightings[left.key] = sightings.get(left.key, 0) + 1
        if not self.scorer.is_end[move.target]:
            count = sightings[grown.key] = sightings.get(grown.key, 0) + 1
            fewest = min(fewest, count)
        return fewest.bit_length()
