"""Each game's weights and effort, as they were fitted on deals that are used for nothing else."""

from __future__ import annotations

from functools import cache
from pkgutil import get_data
from typing import Literal, NamedTuple

from kabaler.ruleset import Ruleset
from kabaler.solver.judgement import Weights

Use = Literal["search", "player"]


class Effort(NamedTuple):
    """How hard the fair player thinks."""

    glance: int = 60  # positions looked at before each new card, after the last better table was found
    study: int = 4000  # positions searched when every card is known, and the most for any one decision
    studies: int = 1  # times that it searches, playing a part of its best line after each failure
    guesses: int = 0  # with no more cards unknown than this, it searches guesses at them
    hurried: int = 0  # per cent of a study in which it puts every card up at once


def _rows(name: str) -> list[list[str]]:
    return [row.split("\t") for row in (get_data("kabaler", f"solver/{name}") or b"").decode().splitlines()[1:]]


@cache
def tuned() -> dict[tuple[str, str], Weights]:
    return {(slug, use): Weights(*map(float, values)) for slug, use, *values in _rows("weights.tsv")}


@cache
def efforts() -> dict[str, Effort]:
    return {slug: Effort(*map(int, values)) for slug, *values in _rows("effort.tsv")}


def row_names(rules: Ruleset) -> list[str]:
    """A reading that changes how a game is best played may have rows of its own, which come before the game's."""
    slug = rules.table.entry.slug
    return [*(f"{slug}/{reading}" for reading in rules.table.readings), slug]


def weights_for(rules: Ruleset, use: Use) -> Weights:
    """Where there are no weights for the search, it uses the player's."""
    keys = ((name, each) for name in row_names(rules) for each in (use, "player"))
    return next((tuned()[key] for key in keys if key in tuned()), Weights())


def effort_for(rules: Ruleset) -> Effort:
    return next((efforts()[name] for name in row_names(rules) if name in efforts()), Effort())
