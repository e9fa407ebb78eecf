"""Fingerprints that tie a measurement to the rules and the method that made it."""

from __future__ import annotations

from collections.abc import Iterator
from hashlib import sha256

from kabaler.catalogue import Entry
from kabaler.game import Game
from kabaler.notation import write_move
from kabaler.rule import NOWHERE
from kabaler.ruleset import Ruleset
from kabaler.shuffle import Generator
from kabaler.solver.judgement import Weights
from kabaler.solver.structure import structure_of
from kabaler.solver.tuning import Effort, effort_for, weights_for
from kabaler_edition.measure.odds.samples import cases_of, read_samples, rules_for
from kabaler_edition.text import TextError

# Raise this when the search or the fair player changes, so that old and new results are never mixed in one sample.
METHOD = 3
# Settings that are newer than METHOD. They count only where they are used, so the other games' samples still hold.
NEWER = ("hurried", "wait")
TRIAL_MOVES = 300


def _digest(value: object) -> str:
    return sha256(repr(value).encode()).hexdigest()[:12]


def play_stamp(rules: Ruleset) -> str:
    """Of the moves offered along two seeded games: one at random, and one that deals whenever it can."""
    return _digest([*_trial(rules, 1, hurries=False), *_trial(rules, 2, hurries=True)])


def method_stamp(rules: Ruleset) -> str:
    """Of all that decides how the fair player plays. A verdict of the solver needs none, since it is a proof."""
    weights = (*_settings(weights_for(rules, "player")), *_settings(weights_for(rules, "search")))
    return _digest((METHOD, *_settings(effort_for(rules)), *map(float, weights)))


def _settings(row: Effort | Weights) -> list[float]:
    return [value for name, value in row._asdict().items() if name not in NEWER or value != row._field_defaults[name]]


def _trial(rules: Ruleset, deal: int, hurries: bool) -> Iterator[object]:
    state, chance, goal = Game(rules, deal, None).state, Generator(deal), structure_of(rules).goal
    for _ in range(TRIAL_MOVES):
        ending = rules.outcome(state)
        moves = {} if ending else {write_move(rules, state, move): move for move in rules.moves(state)}
        names = sorted(moves)
        yield names, goal.distance(state), ending and ending.status
        if not names:
            return
        names = [name for name in names if hurries and moves[name][1] == NOWHERE] or names
        state = rules.after(state, moves[names[chance.below(len(names))]])


def check_current(entry: Entry) -> None:
    """Refuse odds that are missing, or were measured under other rules than the entry has."""
    samples = read_samples(entry.slug)
    for case in cases_of(entry):
        rules, sample, command = rules_for(entry, case), samples.get(case), f"kabaler odds {entry.slug}"
        if sample is None or not (sample.fair and sample.solver):
            raise TextError(f"the odds of {entry.slug} ({case}) are not measured; run `{command}`")
        if sample.play != play_stamp(rules):
            raise TextError(f"the rules of {entry.slug} ({case}) have changed since its odds; run `{command}`")
