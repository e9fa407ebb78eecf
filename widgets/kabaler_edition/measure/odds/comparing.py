"""Whether another reading makes a patience easier or harder, judged on the same deals.

The fair player was fitted to the edition's rules, so its losses under a freer reading may be its own fault. They
count only where the reading does nothing but take moves away.
"""

from __future__ import annotations

from functools import cache
from itertools import zip_longest
from math import comb
from typing import NamedTuple

from kabaler.catalogue import ENTRIES
from kabaler.game import Game
from kabaler.notation import write_move
from kabaler.rule import NOWHERE, Move
from kabaler.ruleset import Ruleset
from kabaler.shuffle import Generator
from kabaler.state import State
from kabaler_edition.measure.odds.samples import DEFAULT, LOST, UNKNOWN, WON, Sample, read_samples, rules_for

# Strict, since some two hundred readings are compared.
BY_CHANCE = 0.01
TRIAL_DEALS, TRIAL_MOVES = 4, 300


class Difference(NamedTuple):
    """Of so many `deals`, those won only under the easier rules, and the most that are won only under the harder.

    If it is `proved`, the counts are of deals that can be won; if not, of the fair player's wins.
    """

    easier: bool
    proved: bool
    deals: int
    gained: int
    lost: int

    @property
    def is_clear(self) -> bool:
        """By the two-sided sign test."""
        changed = self.gained + self.lost
        return 2 * sum(comb(changed, count) for count in range(self.lost + 1)) < BY_CHANCE * (1 << changed)


def differences(slug: str) -> dict[str, Difference]:
    """The readings that clearly differ from the edition's rules."""
    samples, found = read_samples(slug), {}
    ours = samples.pop(DEFAULT)
    for case, theirs in samples.items():
        difference = compared(ours, theirs)
        # Where the fair player does better with fewer moves to choose from, or worse with more, it is at fault.
        if difference and (difference.proved or difference.easier != only_forbids(slug, case)):
            found[case] = difference
    return found


def compared(ours: Sample, theirs: Sample) -> Difference | None:
    """A proof if there is one, and else what the fair player found."""
    for proved in (True, False):
        letters = (_known(ours), _known(theirs)) if proved else (ours.fair, theirs.fair)
        for easier in (True, False):
            pairs = list(zip(*(letters if easier else letters[::-1]), strict=False))
            # An undecided deal is counted against the difference.
            against = sum(hard != LOST and easy != WON for hard, easy in pairs)
            difference = Difference(easier, proved, len(pairs), pairs.count((LOST, WON)), against)
            if difference.is_clear:
                return difference
    return None


def _known(sample: Sample) -> list[str]:
    searched = zip_longest(sample.solver, sample.fair[: len(sample.solver)], fillvalue=UNKNOWN)
    return [WON if fair == WON else verdict for verdict, fair in searched]


@cache
def only_forbids(slug: str, case: str, beside: str = DEFAULT) -> bool:
    """Whether, along some seeded games, `case` takes moves away from `beside` and changes nothing else."""
    rules, forbids = [rules_for(ENTRIES[slug], each) for each in (beside, case)], False
    for deal in range(1, TRIAL_DEALS + 1):
        chance, states = Generator(deal), [Game(each, deal, None).state for each in rules]
        for _ in range(TRIAL_MOVES):
            ours, theirs = offers = list(map(_offered, rules, states))
            if states[0].piles != states[1].piles or theirs.keys() - ours.keys():
                return False
            forbids |= len(theirs) < len(ours)
            if not theirs:
                break
            # Every other game hurries through the stock, to reach the redeals.
            hurried = [name for name, move in theirs.items() if move.source == NOWHERE and deal % 2]
            names = sorted(hurried or theirs)
            name = names[chance.below(len(names))]
            states = [rules[side].after(states[side], offers[side][name]) for side in (0, 1)]
    return forbids


def _offered(rules: Ruleset, state: State) -> dict[str, Move]:
    return {} if rules.outcome(state) else {write_move(rules, state, move): move for move in rules.moves(state)}
