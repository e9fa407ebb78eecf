"""The edition's advice on play, and the trials that it rests on."""

import pytest

import kabaler
from kabaler.notation import write_move
from kabaler_edition.measure.advice import advice_from
from kabaler_edition.measure.habits import HABITS, TRIALS, Habitual, Trial, read_trial
from kabaler_edition.measure.odds.samples import DEFAULT, read_samples
from kabaler_edition.measure.odds.stamps import play_stamp
from kabaler_edition.text import how_to


@pytest.mark.parametrize("slug", TRIALS)
def test_a_trial_is_of_the_present_rules(slug):
    trial, (deals, names) = read_trial(slug), TRIALS[slug]
    assert trial.play == play_stamp(kabaler.start(slug, 1).rules), f"run `kabaler measure {slug}`"
    assert {name: len(letters) for name, letters in trial.habits.items()} == dict.fromkeys(names.split(), deals)
    assert trial.fair == read_samples(slug)[DEFAULT].fair[:deals], (
        f"the player has changed; run `kabaler measure {slug}`"
    )


def test_advice_is_given_only_against_a_habit_that_clearly_loses():
    # By chance eight deals all go one way once in 128 times, and seven once in 64.
    habits = {"only-down": "-" * 8 + "W" + "-" * 11, "short-sight": "-" * 7 + "WW" + "-" * 11, "up-at-once": "W" * 20}
    (advice,) = advice_from(Trial("", "W" * 9 + "-" * 11, habits))
    assert advice.en.endswith("only built down, it won 1 of 20 deals instead of 9.")


def considered(habit, slug, columns):
    """The moves left to the habit on a table of these columns, with the other cards out of the way in the stock."""
    rules = Habitual(slug, HABITS[habit].choosing)
    state = kabaler.Game(rules, 1, None).state
    laid = {"s": "2D", **columns}
    piles = tuple(bytes(map(kabaler.cards.CODE.index, laid.get(name, "").split())) for name in rules.ids)
    state = state._replace(piles=piles)
    return {write_move(rules, state, move).partition("-")[0] for move in rules.moves(state)}


def test_each_habit_passes_over_the_moves_that_it_is_named_for():
    assert considered("spaces-for-kings", "maja", {"c1": "3C KH", "c2": "3S 9H"}) == {"KH"}
    assert considered("only-down", "anarkisten", {"c1": "KC 8H", "c2": "KS 9H"}) - {"redeal"} == {"8H"}
    assert considered("up-at-once", "anarkisten", {"c1": "KC 8H", "c2": "KS 9H", "c3": "AS"}) == {"AS"}
    assert considered("fills-at-once", "kommandoren", {"c1": "3C 8H"}) == {"c1.8H"}


def test_the_picture_is_disowned_only_under_a_reading_that_lays_the_cards_otherwise():
    entries = {entry.slug: entry for entry in kabaler.entries()}
    assert "seven-piles" in how_to.other_layouts(entries["amerikaneren"])
    assert not how_to.other_layouts(entries["ulrich"])
