"""What the reader is told of the odds follows from the samples, and never from the program's failing."""

import re
from math import sqrt

import pytest

import kabaler
from kabaler_edition.measure.odds.claims import NOT_RARE, OPEN, RIGHT, WINNABLE, WRONG, verdict
from kabaler_edition.measure.odds.comparing import Difference, compared, differences, only_forbids
from kabaler_edition.measure.odds.figures import Odds, Share
from kabaler_edition.measure.odds.plain import in_words, minutes_for, outlook
from kabaler_edition.measure.odds.samples import DEFAULT, LOST, WON, Sample, read_samples
from kabaler_edition.sphinx.entry.odds import fair_figure, known_figure
from kabaler_edition.text import read_entry


def odds(fair, won, possible, played=200, searched=50):
    return Odds(Share(fair, played), Share(won, searched), Share(possible, searched), 1, None)


@pytest.mark.parametrize(
    ("measured", "luck", "frequency", "words"),
    [
        # Wilson's lower limits for 140, 64 and 20 of 200 are 63%, 26% and 6.6%.
        (odds(140, 38, 38), False, "easy", "at least three times in five"),
        (odds(64, 30, 50), False, "middling", "at least one time in four"),
        (odds(20, 30, 50), False, "hard", "at least one time in twenty, and perhaps far more often."),
        (odds(20, 10, 10), False, "hard", "at least one time in twenty."),
        (odds(64, 16, 16), True, "middling", "about one time in three"),
        # The upper limits for 0 of 200 and 2 of 50 are 1.9% and 13.5%.
        (odds(0, 0, 0), True, "very hard", "at most one time in fifty"),
        (odds(0, 0, 2), False, "very hard", "at most one time in six"),
        (odds(0, 40, 50), False, "unknown", "It can come out, but"),
        (odds(0, 0, 50), False, "unknown", "No deal that comes out has been found"),
    ],
)
def test_the_sentence(measured, luck, frequency, words):
    found, sentence = in_words(measured, luck, ever_won=bool(measured.won.hits))
    assert found == frequency
    assert words in sentence.en


@pytest.mark.parametrize(
    ("fair", "words"),
    [(100, "about every other time"), (20, "at least one time in twenty"), (190, "at least nine times in ten")],
)
def test_a_figure_that_more_thought_does_not_raise_is_given_as_about_unless_it_is_low_or_near_all(fair, words):
    assert words in in_words(odds(fair, 48, 50), luck=False, ever_won=True, levelled=True)[1].en


def test_every_sample_has_a_sentence_and_no_wide_range():
    for played, searched in ((1, 1), (20, 10), (100, 30), (1000, 200)):
        for fair in {0, 1, played // 20, played // 2, played}:
            for won, possible in ((0, 0), (0, searched), (searched // 2, searched // 2), (1, searched)):
                measured = odds(fair, won, possible, played, searched)
                assert all(in_words(measured, luck, True)[1].nb for luck in (True, False))
                shown = " ".join(text.en for text in (*fair_figure(measured), *known_figure(measured)))
                assert all(float(high) - float(low) <= 31 for low, high in re.findall(r"([\d.]+)–([\d.]+)", shown))
    assert [text.en for text in known_figure(odds(0, 12, 47))] == ["At least 12 of 50", "3 proved lost, 35 undecided"]
    # Wilson's upper limit for no hit is 3.84 / (n + 3.84).
    assert [text.en for text in fair_figure(odds(0, 0, 0, played=2700))] == ["0 of 2700 deals", "(0–0.1%)"]


def test_haabet_comes_out_two_times_in_five():
    assert outlook("haabet").sentence.nb == "Den går opp omtrent to av fem ganger."
    assert outlook("kampen") is None


def test_the_length_of_a_game():
    # 52 + 4 × 60 seconds are 4.9 minutes, and 104 + 4 × 250 are 18.4.
    assert (minutes_for(52, 60), minutes_for(104, 250)) == (5, 20)


@pytest.mark.parametrize(
    ("says", "measured", "luck", "expected"),
    [
        ("hard", odds(0, 0, 50), False, OPEN),
        ("hard", odds(0, 1, 2), False, RIGHT),
        ("hard", odds(80, 25, 50), False, NOT_RARE),
        ("blocks", odds(10, 3, 3), True, RIGHT),
        ("blocks", odds(150, 40, 40), True, WRONG),
        ("often", odds(100, 25, 50), False, RIGHT),
        ("often", odds(20, 40, 50), False, WINNABLE),
        ("often", odds(20, 5, 50), False, OPEN),
        ("often", odds(20, 5, 7), False, WRONG),
    ],
)
def test_verdicts(says, measured, luck, expected):
    assert verdict(says, measured, luck) == expected


def sample(fair, solver="?"):
    return Sample("", "", fair=fair, solver=solver)


def test_readings_are_compared_on_the_deals_that_both_have():
    # Eight of eight go one way by chance once in 128 times, and seven of seven once in 64.
    assert compared(sample("-" * 8 + "W" * 99), sample("W" * 8)) == Difference(True, False, 8, 8, 0)
    assert compared(sample("-" * 7 + "W"), sample("W" * 8)) is None
    assert compared(sample("W" * 8, "W" * 8), sample("-" * 8, "-" * 8)) == Difference(False, True, 8, 8, 0)
    assert not compared(sample("W" * 8, "W" * 8), sample("-" * 8, "-" * 7 + "?")).proved


@pytest.mark.parametrize(
    ("slug", "reading", "stricter"),
    [("arresten", "spaces-stay-empty", True), ("uret", "three-passes", True), ("amerikaneren", "runs", False)],
)
def test_the_programs_losses_count_only_against_a_stricter_reading(monkeypatch, slug, reading, stricter):
    assert only_forbids(slug, reading) == stricter
    for ours, theirs, stated in (("W", "-", stricter), ("-", "W", not stricter)):
        samples = {DEFAULT: sample(ours * 20), reading: sample(theirs * 20)}
        monkeypatch.setattr("kabaler_edition.measure.odds.comparing.read_samples", lambda _, made=samples: made)
        assert (reading in differences(slug)) == stated


@pytest.mark.parametrize("slug", [entry.slug for entry in kabaler.entries() if entry.is_patience and entry.choices])
def test_the_player_does_not_do_clearly_worse_for_having_more_moves(slug):
    samples = read_samples(slug)
    for case in samples.keys() - {DEFAULT}:
        for free, strict in ((case, DEFAULT), (DEFAULT, case)):
            pairs = list(zip(samples[free].fair, samples[strict].fair, strict=False))
            gained, lost = pairs.count((WON, LOST)), pairs.count((LOST, WON))
            # Twice the spread that chance gives: a wider net than the sign test by which a reading is named.
            if lost - gained > 2 * sqrt(lost + gained):
                assert not only_forbids(slug, strict, beside=free), f"{free} gains {gained} on {strict}, loses {lost}"


def test_her_easier_diplomat_is_easier_and_her_harder_one_harder():
    samples = read_samples("diplomaten")
    deals = min(len(samples[case].fair) for case in ("harder", DEFAULT, "easier"))
    harder, usual, easier = (samples[case].fair.count(WON, 0, deals) for case in ("harder", DEFAULT, "easier"))
    assert harder < usual <= easier


def test_the_chapter_counts_her_claims_rightly():
    slugs = [entry.slug for entry in kabaler.entries() if entry.is_patience]
    says = {slug: claim["says"] for slug in slugs if (claim := read_entry(slug).metadata.get("claim"))}
    assert len(says) == 9
    assert {slug for slug in says if says[slug] == "hard"} == {"maja", "hansemand", "fjeldsaeter", "arresten"}
