"""What the prover adds to the judge: whether the foundations can take each pile in the order in which it lies.

The top card is given to the foundation that is nearest to wanting it, the next card likewise, and so on. That tells
twins apart, and holds whichever way the foundations run.
"""

from __future__ import annotations

from typing import NamedTuple

from kabaler.cards import NO_CARD, ONE_PACK, Card, CardSet
from kabaler.solver.judgement import Appraisal, Judged, Weights
from kabaler.solver.likeness import runs_are_alike
from kabaler.solver.pruning import Pruning
from kabaler.solver.scoring import KEY_MASK, Position, Scorer
from kabaler.state import State

# The cards that a foundation would take first, second and so on.
Course = list[CardSet]
LONGEST_COURSE = 13
# A card that no foundation would be left to take counts as so many steps.
STRANDED = 20
# A longer reserve is not emptied by the foundations alone.
LONGEST_RESERVE = 13


class Foresight(NamedTuple):
    """Prices, as shares of what it is worth to put a card up."""

    reserve: float = 0.0  # each card that must go up before a reserve can follow
    step: float = 0.0  # the same for any other pile
    disorder: float = 0.0  # each card of such a pile that cannot go up in its turn


class KeenScorer(Scorer):
    def __init__(self, pruning: Pruning, state: State, weights: Weights, foresight: Foresight | None = None) -> None:
        super().__init__(pruning, state, weights)
        if runs_are_alike(pruning.structure):
            for shelf in {self.shelves(state)[index] for index in pruning.structure.builds[0].targets}:
                shelf.appraise = _blind_to_runs(shelf.appraise)
        reserve, step, disorder = (share * (weights.to_do + weights.waste) / 2 for share in foresight or Foresight())
        self._prices: list[tuple[int, float, float]] = []
        for index in self.in_play if self._homes else ():
            if pruning.rules.slots[index].group.kind.role != "reserve":
                self._prices += [(index, step, disorder)] if step or disorder else []
            elif reserve and len(state.piles[index]) <= LONGEST_RESERVE:
                self._prices.append((index, reserve, reserve * STRANDED))
        self._courses: dict[tuple[int, int, Card], Course] = {}
        self._outlooks: dict[int, tuple[list[Course], dict[Judged, float]]] = {}

    def weigh(self, position: Position) -> float:
        cost = super().weigh(position)
        if self._prices:
            piles, key = position.piles, 0
            for index in self._homes:
                key = (key + piles[index].key) & KEY_MASK
            outlook = self._outlooks.get(key)
            if outlook is None:
                outlook = self._outlooks[key] = [self._course(position.state, index) for index in self._homes], {}
            courses, delays = outlook
            for index, step, disorder in self._prices:
                delay = delays.get(piles[index], -1.0)
                if delay < 0:
                    delay = delays[piles[index]] = _delay(piles[index], courses, step, disorder)
                cost += delay
            position.cost = cost
        return cost

    def _course(self, state: State, index: int) -> Course:
        pile = state.piles[index]
        key = index, len(pile), pile[-1] if pile else 0
        course = self._courses.get(key)
        if course is None:
            want = NO_CARD
            for rule in self._takers:
                if index in rule.targets and (each := rule.wants(state)):
                    want |= each[index - rule.targets.start]
            course = self._courses[key] = [want] if want else []
            for card in ONE_PACK if len(pile) < LONGEST_COURSE else ():
                if want >> card & 1:
                    piles = (*state.piles[:index], pile + bytes([card]), *state.piles[index + 1 :])
                    for turn, later in enumerate(self._course(state._replace(piles=piles), index), 1):
                        course += [NO_CARD] * (turn == len(course))
                        course[turn] |= later
        return course


def _delay(pile: Judged, courses: list[Course], step: float, disorder: float) -> float:
    delay, taken = 0.0, [0] * len(courses)
    while pile.size:
        fewest, taker = LONGEST_COURSE + 1, -1
        for number in range(len(courses)):
            course, first = courses[number], taken[number]
            for turn in range(first, min(len(course), first + fewest)):
                if course[turn] & pile.bit:
                    fewest, taker = turn - first, number
                    break
        if taker < 0:
            delay += disorder
        else:
            delay += step * fewest
            taken[taker] += fewest + 1
        pile = pile.below
    return delay


def _blind_to_runs(appraise: Appraisal) -> Appraisal:
    """A card that is built on another adds nothing to the pile's key."""

    def blind(pile: Judged) -> None:
        appraise(pile)
        if pile.run > 1:
            pile.key = pile.below.key

    return blind
