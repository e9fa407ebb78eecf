"""The published odds: right where they can be checked, tied to the rules, and made again by their command."""

import json
from dataclasses import replace

import pytest

import kabaler
from kabaler.catalogue import ENTRIES
from kabaler.rules.patience.stock import TurnStock
from kabaler.solver.lines import unpacked
from kabaler_edition.cli import main
from kabaler_edition.measure.odds import summary
from kabaler_edition.measure.odds.figures import Share, percent
from kabaler_edition.measure.odds.measuring import Job, Plan, measure, work
from kabaler_edition.measure.odds.samples import (
    DEFAULT,
    LOST,
    WINS_KEPT,
    WON,
    known_wins,
    read_samples,
    rules_for,
    write_samples,
)
from kabaler_edition.measure.odds.stamps import check_current, method_stamp
from kabaler_edition.text import TextError
from tests.positions import play

PATIENCES = [entry for entry in kabaler.entries() if entry.is_patience]


@pytest.mark.parametrize("entry", PATIENCES, ids=lambda entry: entry.slug)
def test_each_patience_has_its_full_samples_by_the_present_method(entry):
    samples = read_samples(entry.slug)
    for case, sample in samples.items():
        fair, solver = Plan().sizes(case)
        assert (len(sample.fair) >= fair, len(sample.solver) >= solver) == (True, True)
        assert sample.positions >= Plan().positions
        assert sample.method == method_stamp(rules_for(entry, case))
        assert all(proof == WON for play, proof in zip(sample.fair, sample.solver, strict=False) if play == WON)


@pytest.mark.parametrize("slug", ["maja", "nestor", "keiser-wilhelms-kabal", "tieren", "gatekabalen"])
def test_the_first_deals_come_out_as_stored(slug):
    sample = read_samples(slug)[DEFAULT]
    again, _ = work(Job(slug, DEFAULT, 1, " " * 5, " " * 3, 3000))
    assert again.fair == sample.fair[:5]
    assert not any({*pair} == {WON, LOST} for pair in zip(again.solver, sample.solver, strict=False))


@pytest.mark.parametrize("entry", PATIENCES, ids=lambda entry: entry.slug)
def test_the_stored_lines_win(entry):
    wins, sample = known_wins(entry.slug), read_samples(entry.slug)[DEFAULT]
    assert sum(win.fair for win in wins) == min(WINS_KEPT, sample.fair.count(WON))
    for win in wins[:1] + wins[-1:]:
        game = kabaler.start(entry.slug, win.deal)
        assert play(game, " ".join(unpacked(game.rules, game.state, win.line))).status == "won"


@pytest.mark.parametrize(("slug", "known"), [("daek-kabalen", 0.0550865), ("haabet", 0.389956)])
def test_exact_odds_agree_with_the_reference_and_with_play(slug, known):
    odds = summary(slug)
    assert odds.exact == pytest.approx(known, abs=5e-7)
    assert odds.played.interval[0] < known < odds.played.interval[1]


def test_ulrich_and_maja_agree_with_blake_and_gent():
    low, high = summary("ulrich").winnable_interval
    assert low < 0.75053 < high
    assert summary("maja").winnable_interval[0] < 0.53725


def test_wilsons_interval():
    # From the formula: (81 + 1.921 ± 1.96 × √(81 × 182 / 263 + 0.960)) / 266.841.
    assert Share(81, 263).interval == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert Share(0, 20).interval == pytest.approx((0, 0.1611), abs=1e-4)


def test_a_rare_win_is_not_rounded_away():
    assert [percent(share) for share in (0, 0.001, 0.304, 0.998, 1)] == ["0", "0.1", "30", "99.8", "100"]


def test_a_changed_rule_stops_the_build(monkeypatch):
    entry = ENTRIES["uret"]
    check_current(entry)
    turning = next(rule for rule in rules_for(entry, DEFAULT).rules if isinstance(rule, TurnStock))
    monkeypatch.setattr(turning, "passes", 2)
    with pytest.raises(TextError, match="kabaler odds uret"):
        check_current(entry)


def test_a_run_in_two_parts_equals_one_run(tmp_path, capsys):
    def run(folder, deals, positions):
        sizes = ["--fair", deals, "--solver", "4", "--positions", positions, "--cores", "1"]
        assert main(["odds", "maja", "--data", str(tmp_path / folder), "--json", *sizes]) == 0
        return json.loads(capsys.readouterr().out)

    assert run("parts", "5", "10")["maja"][DEFAULT]["fair"]["deals"] == 5
    assert run("parts", "30", "2000") == run("whole", "30", "2000")
    assert read_samples("maja", tmp_path / "parts") == read_samples("maja", tmp_path / "whole")


def test_a_sample_follows_its_readings_and_keeps_its_proofs_under_a_new_method(tmp_path):
    entry, plan = ENTRIES["nestor"], Plan(4, 4, 4, 4, 3000, hunt=8)
    measure([entry], plan, tmp_path, 1)
    first = read_samples("nestor", tmp_path)
    assert first[DEFAULT].hunted == 8
    # As if the edition had followed another reading, and had had another player.
    names = [*first][1:] + [*first][:1]
    aged = {name: replace(sample, method="earlier") for name, sample in zip(names, first.values(), strict=True)}
    write_samples("nestor", aged, tmp_path)
    measure([entry], plan._replace(solver=0, variant_solver=0, hunt=0), tmp_path, 1)
    assert read_samples("nestor", tmp_path) == first


def test_only_a_patience_has_odds(capsys):
    assert main(["odds", "kampen"]) == 1
    assert "kampen is not a patience" in capsys.readouterr().err
