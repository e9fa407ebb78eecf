"""Play and search the deals that the samples still lack, on every core."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from multiprocessing import Pool
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from kabaler.catalogue import ENTRIES, Entry
from kabaler.game import Game
from kabaler.rule import Move
from kabaler.ruleset import Ruleset
from kabaler.solver.lines import packed, shortened
from kabaler.solver.player import FairPlayer
from kabaler.solver.prover import Prover
from kabaler.solver.tuning import Effort
from kabaler.state import State
from kabaler_edition.measure.odds.samples import (
    DEFAULT,
    LOST,
    UNKNOWN,
    WINS_KEPT,
    WON,
    Sample,
    cases_of,
    read_samples,
    rules_for,
    write_samples,
)
from kabaler_edition.measure.odds.stamps import method_stamp, play_stamp

DEALS_A_JOB = 25
HUNTING_POSITIONS = 10_000
LETTERS = {"won": WON, "lost": LOST, "unknown": UNKNOWN}


class Plan(NamedTuple):
    """The sample sizes, for the edition's rules and for other readings, and the positions searched in a deal.

    If there are too few winning lines, deals up to `hunt` are searched briefly for more.
    """

    fair: int = 200
    solver: int = 20
    variant_fair: int = 10
    variant_solver: int = 4
    positions: int = 4000
    hunt: int = 0

    def sizes(self, case: str) -> tuple[int, int]:
        """A deal that is searched has been played first."""
        fair, solver = (self.fair, self.solver) if case == DEFAULT else (self.variant_fair, self.variant_solver)
        return max(fair, solver), solver


class Job(NamedTuple):
    """Deals from `first` on, with what is known of each: a letter, or a space if it is still to do."""

    slug: str
    case: str
    first: int
    fair: str
    solver: str
    positions: int


Done = tuple[Job, dict[str, str]]


def measure(entries: Sequence[Entry], plan: Plan, folder: Path, cores: int | None) -> None:
    samples = {entry.slug: _still_valid(entry, folder) for entry in entries}
    jobs = [job for slug, cases in samples.items() for case in cases for job in _jobs(slug, case, cases[case], plan)]
    for slug, cases in samples.items():
        write_samples(slug, cases, folder)
    last_jobs = {(job.slug, job.case): job.first for job in jobs}
    with _workers(cores if jobs else 1) as each:
        bar = tqdm(total=sum(len(job.fair) for job in jobs), unit=" deals", disable=None if jobs else True)
        for job, wins in each(work, jobs):
            sample, at = samples[job.slug][job.case], job.first - 1
            sample.fair = sample.fair[:at] + job.fair + sample.fair[at + len(job.fair) :]
            if job.solver:
                sample.solver = sample.solver[:at] + job.solver + sample.solver[at + len(job.solver) :]
            sample.keep(wins)
            # A deeper search counts only once it has been through the whole sample.
            if not sample.positions or job.first == last_jobs[job.slug, job.case]:
                sample.positions = job.positions
            write_samples(job.slug, samples[job.slug], folder)
            bar.set_description(job.slug, refresh=False)
            bar.update(len(job.fair))
        bar.close()
    for slug, cases in samples.items():
        for _ in hunt(slug, cases[DEFAULT], plan.hunt):
            write_samples(slug, cases, folder)


@contextmanager
def _workers(cores: int | None) -> Iterator[Callable[[Callable[[Job], Done], list[Job]], Iterator[Done]]]:
    if cores == 1:
        yield map
    else:
        with Pool(cores) as pool:
            yield pool.imap


def _still_valid(entry: Entry, folder: Path) -> dict[str, Sample]:
    """A sample belongs to its readings, whichever are the edition's. Proofs outlast a change of method."""
    stored = {(old.readings, old.play): old for old in read_samples(entry.slug, folder).values()}
    samples = {}
    for case in cases_of(entry):
        rules = rules_for(entry, case)
        fresh = Sample(play_stamp(rules), method_stamp(rules), readings=" ".join(rules.table.readings))
        old = stored.get((fresh.readings, fresh.play), fresh)
        samples[case] = old if old.method == fresh.method else replace(old, method=fresh.method, fair="")
    return samples


def _jobs(slug: str, case: str, sample: Sample, plan: Plan) -> Iterator[Job]:
    """What is to be done is a space; an undecided deal is searched again if the plan goes deeper."""
    fair_size, solver_size = plan.sizes(case)
    solver = sample.solver.replace(UNKNOWN, " ") if plan.positions > sample.positions else sample.solver
    fair, solver = sample.fair.ljust(max(fair_size, len(solver) * (" " in solver))), solver.ljust(solver_size)
    for at in range(0, len(fair), DEALS_A_JOB):
        part = slice(at, at + DEALS_A_JOB)
        if " " in fair[part] + solver[part]:
            known = solver[at : min(at + DEALS_A_JOB, len(fair))]
            yield Job(slug, case, at + 1, fair[part], known, max(plan.positions, sample.positions))


def fair_line(rules: Ruleset, state: State, effort: Effort | None = None) -> list[Move] | None:
    """The moves by which the fair player wins, if it does."""
    player, line = FairPlayer(rules, effort), []
    player.see(state)
    for move in player.play():
        line.append(move)
        if player.mind.sees_win:
            return line + player.plan() if player.mind.plan else line
        if player.mind.is_hopeless:
            return None
    ending = rules.outcome(player.state)
    return line if ending and ending.status == "won" else None


def work(job: Job) -> Done:
    """The job with its spaces filled, and the winning lines that it found under the edition's rules."""
    rules, fair, solver, wins = rules_for(ENTRIES[job.slug], job.case), list(job.fair), list(job.solver), {}
    for at in range(len(fair)):
        state, line, known = Game(rules, job.first + at, None).state, None, "".join(solver[at : at + 1])
        if fair[at] == " ":
            # A deal that is proved lost need not be played, nor one that the fair player wins be searched.
            line = None if known == LOST else fair_line(rules, state)
            fair[at] = LOST if line is None else WON
        if known and fair[at] == WON:
            solver[at] = WON
        elif known == " ":
            search = Prover(rules, state)
            solver[at] = LETTERS[search.run(job.positions)]
            line = shortened(rules, state, search.line)
        if line and job.case == DEFAULT:
            wins[str(job.first + at)] = packed(rules, state, line)
    return job._replace(fair="".join(fair), solver="".join(solver)), wins


def hunt(slug: str, sample: Sample, last: int) -> Iterator[None]:
    """Search deal after deal until the sample has its winning lines. It pauses whenever it would be worth saving."""
    rules = rules_for(ENTRIES[slug], DEFAULT)
    while len(sample.wins) < WINS_KEPT and sample.hunted < last:
        deal = sample.hunted = sample.hunted + 1
        known = sample.solver[deal - 1 : deal]
        if str(deal) not in sample.wins and known in (WON, ""):
            state = Game(rules, deal, None).state
            search = Prover(rules, state)
            if search.run(sample.positions if known else HUNTING_POSITIONS) == "won":
                sample.keep({str(deal): packed(rules, state, shortened(rules, state, search.line))})
        if deal % DEALS_A_JOB == 0 or deal == last or len(sample.wins) == WINS_KEPT:
            yield
