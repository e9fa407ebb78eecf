"""What the prover adds to the complete search: its dead ends and likenesses are sound, and its beams win."""

import random

import pytest

import kabaler
from kabaler.cards import SUIT
from kabaler.solver.dead_ends import dead_end_test, is_doomed
from kabaler.solver.likeness import plainest, runs_are_alike
from kabaler.solver.lines import written
from kabaler.solver.prover import Prover
from kabaler.solver.search import Search
from kabaler.solver.structure import structure_of
from kabaler.solver.thinning import thinned
from kabaler.state import STOCK
from tests.cases import case_id, cases, win_path, winnable
from tests.plain_search import plain_verdict
from tests.positions import play, position

RANKS = "A23456789TJQK"
PATIENCES = {entry.slug for entry in kabaler.entries() if entry.is_patience}
CASES = [case for case in cases() if case[0] in PATIENCES and winnable(case)]


@pytest.mark.parametrize("case", CASES, ids=case_id)
def test_a_recorded_win_meets_no_dead_end_and_has_the_same_moves_in_the_plainest_suits(case):
    game = kabaler.replay(win_path(case).read_text())
    structure = structure_of(game.rules)
    is_dead = dead_end_test(structure)
    for state in game.states[:-1]:
        assert not is_doomed(structure, state)
        assert not (is_dead and is_dead(state))
        plain = plainest(structure, state)
        if plain is not state:
            moves = game.rules.moves(state)
            assert game.rules.moves(plain) == moves
            assert all(game.rules.after(plain, m) == plainest(structure, game.rules.after(state, m)) for m in moves)


def test_a_deadlock_among_the_fans_is_a_loss():
    chance, seen = random.Random(2), set()
    for _ in range(60):
        left = [rank + "S" for rank in RANKS[8:] * 2]
        chance.shuffle(left)
        homes = {f"f{n}": " ".join(r + s for r in RANKS[: 8 if s == "S" else 13]) for n, s in enumerate("CDHS" * 2, 1)}
        game = position("den-store-viftekabal", **homes, **{f"v{n + 1}": " ".join(left[n::4]) for n in range(4)})
        verdict = plain_verdict(game.rules, game.state, 50_000)
        seen.add((dead_end_test(structure_of(game.rules))(game.state), verdict))
        assert Prover(game.rules, game.state).run(10**6) == verdict
    assert seen - {(False, "lost")} == {(True, "lost"), (False, "won")}


def test_a_game_is_lost_if_it_is_with_one_suit_alone():
    chance, seen = random.Random(5), set()
    homes = {f"f{n}": " ".join(r + s for r in RANKS[: 10 if s in "HS" else 13]) for n, s in enumerate("CDHS" * 2, 1)}
    for _ in range(60):
        left = [rank + suit for rank in RANKS[10:] * 2 for suit in "HS"]
        chance.shuffle(left)
        game = position("den-store-viftekabal", **homes, **{f"v{n + 1}": " ".join(left[n::5]) for n in range(5)})
        easier = {plain_verdict(game.rules, state, 50_000) for state in thinned(structure_of(game.rules), game.state)}
        verdict = plain_verdict(game.rules, game.state, 50_000)
        seen.add(("lost" in easier, verdict))
        assert Prover(game.rules, game.state).run(10**6) == verdict
    assert seen - {(False, "lost")} == {(True, "lost"), (False, "won")}


@pytest.mark.parametrize("variants", [(), ("up-or-down",)])
def test_a_card_that_can_never_leave_the_first_pile_of_hansemand_is_a_loss(variants):
    chance, seen = random.Random(4), set()
    homes = {f"f{n}": " ".join(r + s for r in RANKS[: 9 if s in "HS" else 13]) for n, s in enumerate("CDHS", 1)}
    for _ in range(60):
        left = [rank + suit for rank in RANKS[9:] for suit in "HS"]
        chance.shuffle(left)
        game = position("hansemand", variants, **homes, p1=" ".join(left[:5]), p2=" ".join(left[5:]))
        verdict = plain_verdict(game.rules, game.state, 50_000)
        seen.add((dead_end_test(structure_of(game.rules))(game.state), verdict))
        assert Prover(game.rules, game.state).run(10**6) == verdict
    assert seen - {(False, "lost")} == {(True, "lost"), (False, "won")}


def test_idioten_is_doomed_by_a_coming_deal_of_four_suits_unless_it_deals_on():
    doomed = 0
    for deal in range(1, 30):
        game = kabaler.start("idioten", deal)
        if not game.moves():
            continue
        foreseen, suits = is_doomed(structure_of(game.rules), game.state), 0
        while game.status == "playing" and game.state.piles[STOCK]:
            game.play("deal")
            suits = len({SUIT[pile[-1]] for pile in game.state.piles[1:5]})
        assert foreseen == (suits == 4)
        doomed += foreseen
        other = kabaler.start("idioten", deal, variants=["deal-on"])
        assert not is_doomed(structure_of(other.rules), other.state)
    assert doomed


def test_forgetting_which_card_a_run_lies_on_changes_no_verdict(monkeypatch):
    """Small games of Farmors kabal, with three ranks and a few columns, in which all the cards are to lie in runs."""
    chance, verdicts = random.Random(3), []
    for _ in range(40):
        cards = [rank + suit for rank in "KQJ" for suit in "CDHS"]
        chance.shuffle(cards)
        game = position(
            "farmors-kabal", s=" ".join(cards[:3]), **{f"c{n + 1}": " ".join(cards[3 + n :: 4]) for n in range(4)}
        )
        rules, goal = game.rules, structure_of(game.rules).goal
        assert runs_are_alike(structure_of(rules))
        monkeypatch.setattr(goal, "total", len(cards))
        last = goal.columns.start + 3
        monkeypatch.setattr(
            rules, "moves", lambda state, r=rules, last=last: [m for m in type(r).moves(r, state) if m.target <= last]
        )
        verdicts.append(plain_verdict(rules, game.state, 50_000))
        assert Prover(rules, game.state).run(10**6) == verdicts[-1]
    assert set(verdicts) == {"won", "lost"}


def test_a_beam_wins_where_the_complete_search_does_not_however_the_work_is_portioned():
    game = kabaler.start("stjernen", 2_000_002)
    whole, parts = Prover(game.rules, game.state), Prover(game.rules, game.state)
    assert whole.run(10_000) == "won"
    while parts.run(70) == "unknown":
        pass
    assert (parts.line, parts.positions) == (whole.line, whole.positions)
    assert Search(game.rules, game.state).run(whole.positions) == "unknown"
    assert play(game, " ".join(written(game.rules, game.state, whole.line))).status == "won"
