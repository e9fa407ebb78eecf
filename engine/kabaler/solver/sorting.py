"""The judge of waste piles where the skill is to choose one for each card, by the timetable that the goal declares.

While a redeal is to come, the piles are its stock, so each should collect the cards of its own part of the timetable.
In the last deal each should lie in order, the soonest on top.

Such a game has no tableau, and the tableau's weights serve here: `stranded` for a card in the wrong pile, `blocker`
and `burial` for one above a card that is needed sooner, and `gap` for one needed long before the card under it.
"""

from __future__ import annotations

from collections import Counter
from math import exp, inf

from kabaler.cards import RANK, Pile
from kabaler.rules.patience.dealing import Redeal
from kabaler.rules.patience.goals import Scheduled, Timetable
from kabaler.solver.judgement import Weights
from kabaler.solver.structure import Structure
from kabaler.state import State

# To be further out of turn than this is no worse.
FAR = 5


class Sorter:
    def __init__(self, structure: Structure, goal: Scheduled, weights: Weights) -> None:
        self.goal, self.weights = goal, weights
        self.redeal = next(rule for rule in structure.playing if isinstance(rule, Redeal))
        # In the order in which they will be dealt again.
        self.wastes = self.redeal.order[:: -1 if self.redeal.backwards else 1]
        self._known: dict[tuple[Timetable, bool], dict[tuple[int, Pile], float]] = {}

    def cost(self, state: State) -> float:
        turns, returns = self.goal.timetable(state), bool(self.redeal.options(state))
        total, costs = 0.0, self._known.setdefault((turns, returns), {})
        for number, index in enumerate(self.wastes):
            pile = state.piles[index]
            cost = costs.get((number, pile))
            if cost is None:
                cost = self._misfiled(pile, turns, number) if returns else self._disordered(pile, turns)
                cost = costs[number, pile] = cost - self._near(pile, turns)
            total += cost
        return total

    def _misfiled(self, pile: Pile, turns: Timetable, number: int) -> float:
        first, stop = (-inf, *self.goal.parts, inf)[number : number + 2]
        # Of two piles that both have room for a card, the earlier is filled first.
        cost = 0.1 * number * len(pile)
        for rank, count in Counter(RANK[card] for card in pile).items():
            cost += sum(sorted(min(max(first - turn, turn - stop + 1, 0), FAR) for turn in turns[rank])[:count])
        return self.weights.stranded * cost

    def _disordered(self, pile: Pile, turns: Timetable) -> float:
        weights, above, own = self.weights, [0] * len(turns), []
        for card in reversed(pile):
            rank = RANK[card]
            own.append(turns[rank][above[rank]])
            above[rank] += 1
        cost, soonest = 0.0, self.goal.last_turn
        for turn in reversed(own):
            if turn > soonest:
                cost += weights.blocker + weights.burial * min(turn - soonest, FAR)
            else:
                cost += weights.gap * (soonest - turn)
                soonest = turn
        return cost

    def _near(self, pile: Pile, turns: Timetable) -> float:
        """The merit of having at hand the cards that all else waits for, which are those before turn 0."""
        now, weights = min(each[0] for each in turns if each) if pile else 0, self.weights
        if now >= 0:
            return 0
        due = (turns[RANK[card]][0] for card in reversed(pile[-FAR:]))
        fading = (weights.haste * (turn - now) + weights.fade * depth for depth, turn in enumerate(due) if turn < 0)
        return weights.near * sum(exp(-each) for each in fading)
