"""A position's key and cost, worked out from those of the position before it by the piles that changed.

A key is a sum of random 61-bit numbers, one for each pile and one for the counters, so it is the same whichever of
several like piles holds which cards.
"""

from __future__ import annotations

from math import exp
from random import Random

from kabaler.cards import NO_CARD, CardSet, Pile
from kabaler.rule import Move
from kabaler.rules.patience.goals import HeldUp, Scheduled
from kabaler.rules.patience.laying import Lay, Spaces
from kabaler.solver.judgement import Appraisal, Judge, Judged, Weights
from kabaler.solver.pruning import Pruning
from kabaler.solver.sorting import Sorter
from kabaler.state import STOCK, State

KEY_BITS = 61
KEY_MASK = (1 << KEY_BITS) - 1
# A card that lies deeper than this is not near the top at all.
REACH = 6
# The cards that the foundations want now, next, and after those.
Wanted = tuple[CardSet, CardSet, CardSet]


class Position:
    """A judged position, which `moves` reach from `parent`."""

    __slots__ = ("cost", "depth", "distance", "key", "moves", "parent", "piles", "spaces", "stage", "state", "wanted")

    def __init__(self, state: State, piles: list[Judged], parent: Position | None, moves: tuple[Move, ...]) -> None:
        self.state, self.piles, self.parent, self.moves = state, piles, parent, moves
        self.key = self.distance = self.spaces = self.stage = self.depth = 0
        self.cost = 0.0
        self.wanted: Wanted = (NO_CARD, NO_CARD, NO_CARD)

    def line(self) -> list[Move]:
        """The moves from the first position."""
        moves: list[Move] = []
        position: Position | None = self
        while position:
            moves += position.moves[::-1]
            position = position.parent
        return moves[::-1]


class Shelf:
    """The piles that have lain in one place, or in any of several like places. Each is judged once."""

    def __init__(self, appraise: Appraisal, chance: Random, top_only: bool = False) -> None:
        self.appraise, self.chance, self.top_only = appraise, chance, top_only
        self.known = {b"": Judged()}

    def judged(self, pile: Pile) -> Judged:
        found = self.known.get(pile)
        if found is None:
            found = self.known[pile] = self._new(pile)
        return found

    def _new(self, pile: Pile) -> Judged:
        new = Judged(self.judged(pile[:-1]), pile[-1])
        new.key = self.judged(pile[-1:]).key if self.top_only and new.size > 1 else self.chance.getrandbits(KEY_BITS)
        self.appraise(new)
        return new


class StockShelf(Shelf):
    def __init__(self, price: float, chance: Random) -> None:
        self.price, self.chance, self.known = price, chance, {b"": Judged()}

    def _new(self, pile: Pile) -> Judged:
        new = Judged()
        new.key, new.cost = self.chance.getrandbits(KEY_BITS), self.price * len(pile)
        return new


class SpentShelf(Shelf):
    def __init__(self) -> None:
        self.nothing = Judged()

    def judged(self, pile: Pile) -> Judged:
        return self.nothing


class Scorer:
    def __init__(self, pruning: Pruning, state: State, weights: Weights) -> None:
        structure, self._chance = pruning.structure, Random(0)
        self.weights, self._distance, slots = weights, structure.goal.distance, structure.rules.slots
        judge = Judge(structure, state, weights)
        goal = structure.goal
        self._sorter = Sorter(structure, goal, weights) if isinstance(goal, Scheduled) else None
        self._wait = goal.wait if isinstance(goal, HeldUp) else None
        # The rules whose moves can be judged by their two piles alone.
        self.estimable = frozenset() if self._sorter else pruning.plain
        self._dealing: list[Shelf] = [StockShelf(weights.stock, self._chance)]
        self._dealt = list(self._dealing)
        for group in structure.groups[1:]:
            appraise, top_only = judge.appraisal(group), structure.shows_only_top(group)
            own = [
                SpentShelf() if structure.is_spent(group) else Shelf(appraise, self._chance, top_only) for _ in group
            ]
            self._dealing += own[:1] * len(own) if group in pruning.alike_while_dealing else own
            self._dealt += own[:1] * len(own) if group in pruning.alike else own
        self._changes_with_stock = self._dealing != self._dealt
        lays = [rule for rule in structure.playing if isinstance(rule, Lay)]
        self._takers = [rule for rule in lays if rule.targets.kind.role == "foundation"]
        self.is_end = [slot.group.kind.role in ("foundation", "discard") for slot in slots]
        self.is_space = [
            slot.group.kind.role == "tableau" and any(isinstance(r, Spaces) and index in r.targets for r in lays)
            for index, slot in enumerate(slots)
        ]
        self._homes = [
            index for index, slot in enumerate(slots) if slot.group.kind.role == "foundation" and self._takers
        ]
        self.in_play = [index for index in range(1, len(slots)) if not self.is_end[index]]
        self.crowding = [weights.crowded * 0.5**spaces for spaces in range(len(slots) + 1)]
        self._kept = exp(-weights.fade)
        self._next, self._next_but_one = exp(-weights.haste), exp(-2 * weights.haste)
        self._counter_keys: dict[tuple[tuple[int, ...], int], int] = {}
        self._wanted: dict[Wanted, Wanted] = {}

    def shelves(self, state: State) -> list[Shelf]:
        return self._dealing if state.piles[STOCK] else self._dealt

    def position(self, state: State, parent: Position | None = None, moves: tuple[Move, ...] = ()) -> Position:
        """With its key, but not yet `weigh`ed."""
        piles, shelves = state.piles, self.shelves(state)
        if parent is None or (self._changes_with_stock and shelves is not self.shelves(parent.state)):
            judged = [shelf.judged(pile) for shelf, pile in zip(shelves, piles, strict=True)]
            position = Position(state, judged, parent, moves)
            position.key = (sum([pile.key for pile in judged]) + self._counter_key(state)) & KEY_MASK
            return position
        judged, before, key = parent.piles[:], parent.state, parent.key
        old = before.piles
        for index in range(len(piles)):
            if piles[index] is not old[index]:
                new = shelves[index].judged(piles[index])
                key = (key + new.key - judged[index].key) & KEY_MASK
                judged[index] = new
        if state.counters != before.counters or state.seed != before.seed:
            key = (key + self._counter_key(state) - self._counter_key(before)) & KEY_MASK
        position = Position(state, judged, parent, moves)
        position.key = key
        return position

    def weigh(self, position: Position) -> float:
        weights, piles, is_space = self.weights, position.piles, self.is_space
        position.wanted = wanted = self._wanted_in(position)
        cost, spaces = piles[STOCK].cost, 0
        for index in self.in_play:
            pile = piles[index]
            if pile.size:
                cost += pile.cost - (pile.near if pile.near_for is wanted else self.near(pile, wanted))
            elif is_space[index]:
                spaces += 1
        position.spaces, position.distance = spaces, self._distance(position.state)
        cost += weights.to_do * position.distance + self.crowding[spaces]
        if self._sorter:
            cost += self._sorter.cost(position.state)
        if self._wait:
            cost += weights.wait * self._wait(position.state)
        position.cost = cost
        return cost

    def near(self, pile: Judged, wanted: Wanted) -> float:
        """The merit of having wanted cards near the top."""
        if pile.near_for is wanted:
            return pile.near
        now, soon, later = wanted
        either, near, rest = now | soon | later, 0.0, pile
        merit, kept = self.weights.near, self._kept
        while rest.cards & either and pile.size - rest.size < REACH:
            if rest.bit & either:
                near += merit * (1.0 if rest.bit & now else self._next if rest.bit & soon else self._next_but_one)
            rest, merit = rest.below, merit * kept
        pile.near, pile.near_for = near, wanted
        return near

    def _counter_key(self, state: State) -> int:
        rest = state.counters, state.seed
        key = self._counter_keys.get(rest)
        if key is None:
            key = self._counter_keys[rest] = self._chance.getrandbits(KEY_BITS)
        return key

    def _wanted_in(self, position: Position) -> Wanted:
        piles, parent = position.piles, position.parent
        if parent is not None and parent.state.counters == position.state.counters:
            for index in self._homes:
                if piles[index] is not parent.piles[index]:
                    break
            else:
                return parent.wanted
        now = soon = later = NO_CARD
        for index in self._homes:
            first, second, third = piles[index].future or self._future(position, index)
            now, soon, later = now | first, soon | second, later | third
        return self._wanted.setdefault((now, soon, later), (now, soon, later))

    def _future(self, position: Position, index: int) -> Wanted:
        """What one foundation would take, found by laying such cards on it."""
        state, wants = position.state, []
        for _ in range(3):
            want = NO_CARD
            for rule in self._takers:
                if index in rule.targets and (each := rule.wants(state)):
                    want |= each[index - rule.targets.start]
            wants.append(want)
            if want:
                piles = list(state.piles)
                piles[index] += bytes([want.bit_length() - 1])
                state = State(tuple(piles), state.counters, state.seed)
        # Of a choice of cards, what follows depends on which is laid.
        future = (wants[0], wants[1], wants[2]) if position.piles[index].size else (wants[0], NO_CARD, NO_CARD)
        if wants[0] or position.piles[index].size > 1:
            position.piles[index].future = future
        return future
