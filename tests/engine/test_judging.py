"""What the fair player makes of the games that need a judge of their own, and how its weights are fitted."""

import itertools
import random
from math import log

import pytest

import kabaler
from kabaler.cards import RANK
from kabaler.catalogue import ENTRIES
from kabaler.solver import tuning
from kabaler.solver.hurry import Hurried
from kabaler.solver.judgement import Weights
from kabaler.solver.player import FairPlayer
from kabaler.solver.search import Search
from kabaler.solver.structure import structure_of
from kabaler_edition.measure.odds import tuner
from tests.positions import play, position, stacked


def test_the_streets_timetable_has_a_turn_for_each_open_place():
    game = play(stacked("gatekabalen", "5H 6S"), "deal t-f2")
    turns = structure_of(game.rules).goal.timetable(game.state)
    assert [len(turns[rank]) for rank in range(1, 14)] == [8, 8, 8, 8, 7, 7, 8, 8, 8, 8, 8, 8, 8]
    # The rest of the top row, and then the column under the 5.
    soonest = sorted((turn, rank) for rank, each in enumerate(turns) for turn in each)
    assert [rank for _, rank in soonest[:18]] == [7, 8, 9, 10, 11, 12, 13, 1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 12]


@pytest.mark.parametrize("reading", ["third-pile-first", "left-pile-first"])
def test_in_the_last_deal_of_the_street_a_card_is_laid_on_one_that_is_needed_later(reading):
    dealt = "deal t-p1 " * 103 + "redeal"
    for tops in itertools.permutations(["7C", "7D", "9C"]):
        piles = dict(zip(["p1", "p2", "p3"], tops, strict=True))
        game = position("gatekabalen", [reading], dealt, s="2C 2D", t="8S", f1="5H", **piles)
        assert kabaler.hint(game) == f"t.8S-p{tops.index('9C') + 1}"


def test_it_borrows_from_the_aces_to_clear_a_row_for_a_king():
    """The 2 of spades has no place until the 3 of hearts is played back."""
    rows = dict(zip(("r3", "r4", "r5", "r6", "r7", "r8"), ("KC", "KC", "KD", "KD", "KH", "KH"), strict=True))
    ace_pile = next(
        slot.id for slot in kabaler.start("diplomaten", 1).rules.slots if slot.group.kind.role == "foundation"
    )
    game = position("diplomaten", s="9C 9D", w="KS", r1="2S", r2="KS 4D", **rows, **{ace_pile: "AH 2H 3H"})
    moves = kabaler.autoplay(game)
    play(game, " ".join(moves[: moves.index("deal")]))
    rows = [pile for slot, pile in zip(game.rules.slots, game.state.piles, strict=True) if slot.id.startswith("r")]
    assert [RANK[pile[0]] for pile in rows] == [13] * 8


def test_the_wait_for_the_resistance_counts_only_piles_that_could_take_the_card():
    """The black 6 needs two more on the red ace. That pile has passed the black 2, and the black ace cannot take it."""
    game = position("tieren", m="2C 6S", f1="AH 2S 3H", f2="AS 2H 3S 4H")
    assert structure_of(game.rules).goal.wait(game.state) == 2 + 1 / 2


def test_a_hurried_search_that_fails_is_not_taken_for_a_proof():
    """The 3 of hearts must wait for the 2, or the second ace never comes free."""

    def suit(letter, ranks="A23456789TJQK"):
        return " ".join(rank + letter for rank in ranks)

    done = {f"f{number}": suit(letter) for number, letter in enumerate("CCDDS", 4)}
    fans = {"v1": suit("H", "KQJT9876543A2"), "v2": "3H KS", "v3": suit("H", "KQJT987654")}
    game = position("den-store-viftekabal", f1="AH 2H", f3=suit("S", "A23456789TJQ"), **done, **fans)
    assert Search(game.rules, game.state, fair=True, pruning=Hurried(game.rules)).run(10_000) == "lost"
    player = FairPlayer(game.rules, tuning.Effort(study=30_000, hurried=50))
    player.see(game.state)
    assert player.plan()
    assert (player.mind.sees_win, player.mind.is_hopeless) == (True, False)


def test_every_row_of_weights_or_effort_is_for_a_game_or_one_of_its_readings():
    for name in {*tuning.efforts(), *(name for name, _ in tuning.tuned())}:
        slug, _, reading = name.partition("/")
        assert ENTRIES[slug].is_patience
        assert reading in {"", *(each.id for each in ENTRIES[slug].readings)}


def test_a_readings_weights_come_before_the_games(monkeypatch):
    ours, theirs = Weights(gap=1), Weights(gap=2)
    monkeypatch.setattr(
        tuning, "tuned", lambda: {("ulrich", "search"): ours, ("ulrich/alternate-colours", "player"): theirs}
    )
    plain, freecell = (kabaler.start("ulrich", 1, variants=each).rules for each in ([], ["alternate-colours"]))
    assert [tuning.weights_for(plain, use) for use in ("search", "player")] == [ours, Weights()]
    assert [tuning.weights_for(freecell, use) for use in ("search", "player")] == [theirs, theirs]


def test_fitting_finds_the_weights_that_matter_through_noise():
    chance = random.Random(1)

    def loss(game, weights):
        return abs(log(weights.gap / 40)) + abs(log(weights.near / 1)) + chance.gauss(0, 0.3)

    fitted = tuner.fit(Weights(gap=10, near=5), loss, itertools.repeat(None), 600, chance)
    assert (fitted.gap, fitted.near) == (pytest.approx(40, rel=0.3), pytest.approx(1, rel=0.3))
