"""Whether more thought would raise the fair player's figure: lost deals, played again with ten times the effort."""

from __future__ import annotations

import json
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from kabaler.catalogue import ENTRIES
from kabaler.game import Game
from kabaler.solver.tuning import effort_for
from kabaler_edition.measure.odds.measuring import fair_line
from kabaler_edition.measure.odds.samples import DATA, DEFAULT, LOST, WON, read_samples, rules_for

TIMES, DEALS = 10, 20
# One win may be luck, since any change of play wins other deals. At the second the trial stops.
TELLING_WINS = 2


class Trial(NamedTuple):
    """`letters` has one for each of the first deals that were lost. The stamps are those of the sample."""

    play: str
    method: str
    letters: str


def trials_path(folder: Path = DATA) -> Path:
    return folder / "tenfold.json"


def _stored(folder: Path) -> dict[str, Trial]:
    stored = json.loads(trials_path(folder).read_text(encoding="utf-8")) if trials_path(folder).exists() else {}
    return {slug: Trial(**fields) for slug, fields in stored.items()}


def current(slug: str, folder: Path = DATA) -> Trial | None:
    trial, sample = _stored(folder).get(slug), read_samples(slug, folder)[DEFAULT]
    return trial if trial and (trial.play, trial.method) == (sample.play, sample.method) else None


def has_levelled(slug: str, folder: Path = DATA) -> bool:
    """Whether a whole trial has shown that more thought gains next to nothing."""
    trial = current(slug, folder)
    return trial is not None and len(trial.letters) == DEALS and trial.letters.count(WON) < TELLING_WINS


def try_tenfold(slug: str, folder: Path = DATA) -> Trial:
    """Under the edition's rules. A trial that is current is kept."""
    if trial := current(slug, folder):
        return trial
    rules, sample, letters = rules_for(ENTRIES[slug], DEFAULT), read_samples(slug, folder)[DEFAULT], ""
    usual = effort_for(rules)
    effort = usual._replace(glance=TIMES * usual.glance, study=TIMES * usual.study)
    for deal, (fair, proof) in enumerate(zip_longest(sample.fair, sample.solver), 1):
        if fair == LOST and len(letters) < DEALS and letters.count(WON) < TELLING_WINS:
            lost = proof == LOST or fair_line(rules, Game(rules, deal, None).state, effort) is None
            letters += LOST if lost else WON
    trials = _stored(folder) | {slug: Trial(sample.play, sample.method, letters)}
    fields = {name: trials[name]._asdict() for name in sorted(trials)}
    trials_path(folder).write_text(json.dumps(fields, indent=1) + "\n", encoding="utf-8")
    return trials[slug]
