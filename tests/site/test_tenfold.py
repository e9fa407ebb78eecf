"""A game of skill comes out "about" so often only where ten times the thought has been tried, and gains nothing."""

import re

import pytest

import kabaler
from kabaler_edition.cli import main
from kabaler_edition.measure.odds import tenfold
from kabaler_edition.measure.odds.samples import DEFAULT, Sample, write_samples


@pytest.fixture
def trial(tmp_path, monkeypatch):
    """Runs the trial on a made-up sample of Maja, in which more thought wins the deals named."""

    def run(fair, solver="", wins=()):
        winning, played = [kabaler.start("maja", deal).state for deal in wins], []

        def fair_line(rules, state, effort):
            played.append(effort)
            return [] if state in winning else None

        monkeypatch.setattr(tenfold, "fair_line", fair_line)
        write_samples("maja", {DEFAULT: Sample("play", "method", fair=fair, solver=solver)}, tmp_path)
        return tenfold.try_tenfold("maja", tmp_path).letters, played, tenfold.has_levelled("maja", tmp_path)

    return run


def test_only_lost_deals_that_might_be_won_are_played_again(trial):
    letters, played, levelled = trial("W-" * 30, solver="W-" * 5, wins=[12])
    assert (letters, len(played), levelled) == ("-" * 5 + "W" + "-" * 14, 15, True)
    assert (played[0].glance, played[0].study) == (600, 300_000)


def test_the_second_win_ends_the_trial(trial):
    letters, _, levelled = trial("-" * 30, wins=[2, 4, 6])
    assert (letters, levelled) == ("-W-W", False)


def test_too_few_lost_deals_show_nothing(trial):
    assert not trial("-" * 19 + "W" * 50)[2]


def test_a_trial_lapses_when_the_player_changes(trial, tmp_path):
    assert trial("-" * 20)[2]
    write_samples("maja", {DEFAULT: Sample("play", "another method", fair="-" * 20)}, tmp_path)
    assert not tenfold.has_levelled("maja", tmp_path)


def test_the_command_reports_the_trial(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(tenfold, "DEALS", 1)
    sizes = ["--fair", "120", "--solver", "1", "--variant-fair", "0", "--variant-solver", "0", "--cores", "1"]
    assert main(["odds", "nestor", "--tenfold", "--data", str(tmp_path), *sizes]) == 0
    assert re.search("nestor: ten times the thought wins [01] of 1 lost deals", capsys.readouterr().out)
