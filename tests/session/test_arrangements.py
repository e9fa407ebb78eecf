"""The upright arrangement of every table, and the slots of its buttons."""

from collections import defaultdict
from itertools import combinations

import pytest

import kabaler
from kabaler.catalogue import ENTRIES
from kabaler.session.slots import slots_of
from kabaler.session.upright import upright_of
from kabaler.view import piles_of
from tests.cases import case_id, cases, recorded_win

GAMES = [slug for slug, entry in ENTRIES.items() if entry.chapter != "tricks"]


def positions(slug, every=1):
    won = recorded_win(slug)
    game = kabaler.start(slug, won.deal, pack=won.pack, variants=won.variants)
    for number, move in enumerate(won.history):
        if number % every == 0:
            yield game
        game.play(move)


def own_box(pile, x=None, y=None, stretch=1):
    """Left, top, right and bottom of all its cards."""
    x, y = pile["x"] if x is None else x, pile["y"] if y is None else y
    across = [x + (card["x"] - pile["x"]) * stretch for card in (pile, *pile["cards"])]
    down = [y + (card["y"] - pile["y"]) * stretch for card in (pile, *pile["cards"])]
    return min(across), min(down), max(across) + 1, max(down) + 1.4


def upright_boxes(view, upright):
    turned = {pile["id"]: pile for pile in upright["turned"]}
    return {
        pile["id"]: own_box(turned[pile["id"]]) if pile["id"] in turned else own_box(pile, *lie)
        for pile, lie in zip(view["piles"], upright["lies"], strict=True)
    }


def overlapping(boxes):
    return {
        (one, other)
        for (one, a), (other, b) in combinations(boxes.items(), 2)
        if min(a[2], b[2]) - max(a[0], b[0]) > 0.01 and min(a[3], b[3]) - max(a[1], b[1]) > 0.01
    }


def check(game):
    view = game.view()
    if (upright := upright_of(game, view)) is None:
        return
    boxes = upright_boxes(view, upright)
    for left, top, right, bottom in boxes.values():
        assert 0 <= left < right <= upright["width"]
        assert 0 <= top < bottom <= upright["height"]
    straight = {pile["id"]: own_box(pile) for pile in view["piles"] if not pile["angle"]}
    if game.slug == "gatekabalen":
        # A row of the street is closed up like a fan, so only the strip with each index must be clear.
        boxes |= {pile: (a, b, a + 0.43, d) for pile, (a, b, _, d) in boxes.items() if pile[0] == "f"}
    if game.slug == "fjeldsaeter":
        # The second line of a row lies over the foot of the first, and leaves two thirds of it clear.
        boxes = {pile: (a, b, c, b + 0.93) for pile, (a, b, c, _) in boxes.items()}
    assert overlapping({pile: boxes[pile] for pile in straight}) <= overlapping(straight)
    for caption in upright["captions"]:
        assert not [pile for pile, (a, b, c, d) in boxes.items() if a < caption["x"] < c and b < caption["y"] < d]


@pytest.mark.parametrize("slug", GAMES)
def test_through_a_game_no_pile_leaves_the_table_or_covers_another(slug):
    for game in positions(slug, every=25):
        check(game)


@pytest.mark.parametrize("case", [case for case in cases() if case[0] in GAMES and case[1]], ids=case_id)
def test_every_reading_has_a_sound_arrangement(case):
    check(kabaler.start(case[0], 1, variants=case[1]))


def test_a_long_fan_in_a_wrapped_row_pushes_the_next_line_down():
    game = kabaler.start("anarkisten", 1)
    view = game.view()
    before = upright_of(game, view)
    first = next(pile for pile in view["piles"] if pile["id"] == "c1")
    first["cards"] = [{**first["cards"][0], "y": first["y"] + n * 0.37} for n in range(13)]
    after = upright_of(game, view)
    assert not overlapping(upright_boxes(view, after))
    assert after["height"] > before["height"]


@pytest.mark.parametrize("deal", range(1, 9))
def test_a_long_snake_winds_with_every_index_clear_and_its_lanes_keep_still(deal):
    game = kabaler.start("slangekabalen", deal)
    check(game)
    before = upright_of(game, game.view())
    # A phone has some 390 by 460 pixels for the cards.
    wound, straight = (min(390 / table["width"], 460 / table["height"]) for table in (before, game.view()))
    assert wound > max(straight, 30)
    for snake in before["turned"]:
        assert all(abs(a["x"] - b["x"]) >= 1 or b["y"] - a["y"] > 0.36 for a, b in combinations(snake["cards"], 2))
    for _ in range(6):
        game.play(game.moves()[-1])
    assert [lie[:2] for lie in upright_of(game, game.view())["lies"]] == [lie[:2] for lie in before["lies"]]


def test_an_overlapped_card_of_the_street_shows_its_index_at_the_left():
    game = next(game for game in positions("gatekabalen") if piles_of(game.view())["f2"]["cards"])
    [corner] = [card for card in upright_of(game, game.view())["picture"]["cards"] if card["pile"][0] == "f"]
    assert (corner["pile"], [(x, y) for _, x, y in corner["art"][1:]]) == ("f1", [(21, 20), (20, 54)])


def test_a_turned_fan_shows_its_indices_at_the_head():
    game = kabaler.start("diplomaten", 1)
    covered = upright_of(game, game.view())["picture"]["cards"][0]
    assert [(x, y) for _, x, y in covered["art"][1:]] == [(22, 20), (80, 20)]


@pytest.mark.parametrize("slug", GAMES)
def test_no_command_has_to_share_its_slot_with_another(slug):
    for game in positions(slug, every=3):
        view, words = game.view(), defaultdict(set)
        slots = slots_of(view)
        for move in view["moves"]:
            if move["move"] in slots:
                words[slots[move["move"]]].add(move["word"])
        assert all(len(sharing) == 1 for sharing in words.values()), words
        # Counters have a line of their own.
        assert "row" not in words or len(words) == 1 or "bank" in view["scene"]
