"""What the table says, read as a player would: wrong gestures in seeded positions of every game."""

import random
import re
from functools import cache
from itertools import groupby
from pathlib import Path

import pytest

import kabaler
from kabaler.catalogue import ENTRIES
from kabaler.refusals import NOT_NOW
from kabaler.reports import report
from kabaler.rule import Command
from kabaler.session import answer
from kabaler.session.current import Session
from kabaler.session.telling import first_step, lit_for
from kabaler_edition.sphinx.widget.topics import topic_of
from tests.positions import play, position
from tests.seated import a_to_move, dealt, packs

GAMES = [slug for slug, entry in ENTRIES.items() if entry.chapter != "tricks"]
WINS = Path(__file__).parents[1] / "wins"
GESTURES = 10
NOTATION = re.compile(r"\b[2-9TJQKA][CDHS]\b|\b[a-z]{1,2}\d+\b|[{}]|\bNone\b")
BY_NUMBER = re.compile(r"\b(?:row|column|place|pile|fan|snake|helper|foundation) (\d+)", re.IGNORECASE)
PAST = re.compile(
    r"\b(was|were|went|chose|laid|put|paired|turned|called|passed|staked|stood|bought|raised|allowed|forbade|took"
    r"|wanted|dealt)\b"
)


def sitting(game):
    session = Session()
    session.begin(game)
    return session


def wandered(slug, seed, variants=(), most=150):
    """A game played at random."""
    chance, game = random.Random(seed), kabaler.start(slug, seed, variants=variants)
    while game.moves() and len(game.history) < most:
        game.play(chance.choice(game.moves()))
    return game


@cache
def played(slug):
    """Random play seldom gets far, so the recorded win is used too."""
    return wandered(slug, 7), kabaler.replay((WINS / f"{slug}.txt").read_text(encoding="utf-8"))


def wrong_gestures(view, chance):
    """Taps on a stock that gives nothing, and cards carried where they have no move."""
    piles, moves = view["piles"], view["moves"]
    for pile in piles:
        if pile["role"] == "stock" and not any(pile["id"] in (move.get("pile"), move.get("source")) for move in moves):
            yield {"source": pile["id"]}
    filled = [pile for pile in piles if pile["cards"]]
    for _ in range(GESTURES if filled else 0):
        source, target = chance.choice(filled), chance.choice(piles)
        deep = any(source["fan"]) and chance.random() < 0.25
        depth = chance.randint(1, len(source["cards"])) if deep else 1
        ends = {source["id"], target["id"]}
        if len(ends) == 2 and not any({move.get("source"), move.get("target")} == ends for move in moves):
            yield {"source": source["id"], "depth": depth, "target": target["id"]}


def refusals(game, positions):
    """Each refusal, with the gesture, going back through the game."""
    chance, game = random.Random(1), kabaler.replay(game.record())
    session, stride = sitting(game), len(game.history) // positions + 1
    while game.history:
        game.undo()
        if len(game.history) % stride == 0:
            for gesture in wrong_gestures(game.view(), chance):
                if not is_a_command(game, gesture):
                    yield gesture, answer(session, {"do": "explain", **gesture})["refusal"]


def is_a_command(game, gesture):
    ids = [slot.id for slot in game.rules.slots]
    meant = (
        (ids[each.source], ids[each.target] if each.target >= 0 else None)
        for move in game.legal.values()
        if isinstance(move.rule, Command)
        for each in move.rule.gestures(game.state, move.option)
    )
    return (gesture["source"], gesture.get("target")) in meant


def numbered(game, text):
    """The piles that a text calls by a number."""
    slots = (slot for slot in game.rules.slots if len(slot.group) > 1)
    return {slot.id for slot in slots if re.search(rf"\b{re.escape(slot.name.en)}\b", text["en"])}


def assert_numbers_are_on_the_table(text, lit):
    """Whatever it calls a place, and whether or not a pile has that name."""
    assert set(BY_NUMBER.findall(text["en"])) <= {each["tag"] for each in lit}, text


def assert_readable(text, longest):
    assert text["en"] != text["nb"]
    for side in text.values():
        assert re.fullmatch(r"[A-ZÆØÅ“«\d].*[.?]", side), side
        assert len(side) <= longest, side
        assert not NOTATION.search(side), side


def check_refusals(game, positions):
    heard = 0
    for gesture, refusal in refusals(game, positions):
        text, heard = refusal["text"], heard + 1
        assert text != NOT_NOW.json(), (game.variants, gesture)
        assert_readable(text, 110)
        assert not re.search(r"[a-z]\. \S", text["en"]), text
        assert numbered(game, text) == {lit["pile"] for lit in refusal["lit"] if lit["tag"]}
        assert_numbers_are_on_the_table(text, refusal["lit"])
        assert refusal["lit"] or " lit " not in text["en"]
    return heard


@pytest.mark.parametrize("slug", GAMES)
def test_a_refusal_is_one_sentence_about_what_can_be_seen(slug):
    assert sum(check_refusals(game, 8) for game in played(slug)) > 20


@pytest.mark.parametrize("slug", [slug for slug in GAMES if ENTRIES[slug].choices])
def test_so_it_is_under_every_other_reading(slug):
    others = [one.id for choice in ENTRIES[slug].choices for one in choice.readings if one.id != choice.default]
    assert sum(check_refusals(wandered(slug, 3, [reading], most=40), 3) for reading in others)


@pytest.mark.parametrize("slug", GAMES)
def test_facts_prompts_and_buttons_use_only_numbers_that_are_on_the_table(slug):
    game = kabaler.replay(played(slug)[0].record())
    while game.history:
        game.undo()
        if len(game.history) % 15 < 2:
            view = game.view()
            texts = [view["prompt"], *(each["value"] for each in view["facts"])]
            for text in filter(None, texts + [move.get("label") for move in view["moves"]]):
                assert_numbers_are_on_the_table(text, lit_for(game, view))


def test_naboerne_lights_the_card_that_the_next_one_covers():
    shown = sitting(position("naboerne", p1="5H", p2="8S", s="AC")).snapshot()
    assert shown["lit"] == [{"pile": "p1", "tag": ""}]
    assert "the 5 of hearts" in [each["value"]["en"] for each in shown["view"]["facts"]]


@pytest.mark.parametrize("slug", GAMES)
def test_what_was_done_is_told_in_the_past_tense(slug):
    for game in played(slug):
        for told in {report(game.rules, state, move) for state, move in game.steps()}:
            assert PAST.search(told.en), told
            assert_readable(told.json(), 130)
            assert not numbered(game, told.json()), told


@pytest.mark.parametrize("slug", GAMES)
def test_the_table_says_how_to_begin_and_calls_a_loss_a_loss(slug):
    opening = sitting(kabaler.start(slug, 7)).snapshot()
    if not opening["view"]["ending"]:
        assert_readable(opening["first"] or opening["view"]["prompt"], 160)
    wandering = played(slug)[0]
    if wandering.status == "lost" and ENTRIES[slug].is_patience:
        assert wandering.view()["ending"]["en"].startswith("The patience is lost: ")
        assert wandering.view()["ending"]["nb"].startswith("Kabalen er tapt: ")


def explained(game, **gesture):
    return answer(sitting(game), {"do": "explain", **gesture})["refusal"]


@pytest.mark.parametrize(
    ("slug", "piles", "source", "target", "reason"),
    [
        ("maja", {"c1": "5H", "c2": "8S", "c3": "AC"}, "c1", "c2", "Only a red 7 can go on the 8 of spades."),
        ("ulrich", {"c1": "5H", "h1": "8S", "c3": "AC"}, "c1", "h1", "That place already holds a card."),
        ("idioten", {"p1": "5H", "p2": "8S", "s": "AC"}, "p1", "x", "No higher card of its suit shows."),
        (
            "naboerne",
            {"p1": "5H", "p2": "8S", "s": "AC"},
            "p1",
            "p2",
            "The 5 of hearts and the 8 of spades make 13, not 14.",
        ),
    ],
)
def test_the_reason_is_that_of_this_position(slug, piles, source, target, reason):
    assert explained(position(slug, **piles), source=source, target=target)["text"]["en"] == reason


def test_a_row_that_has_its_suit_says_so():
    game = play(position("to-og-to", p9="7D", p17="8C", p18="9S", s="AC"), "p9-p2")
    assert explained(game, source="p17", target="p3")["text"] == {
        "en": "This row is diamonds.",
        "nb": "Denne raden er ruter.",
    }


def test_in_kampen_the_card_in_hand_comes_before_the_stock():
    game = a_to_move("kampen", f1="9H", sa="2C", ta="TH", sb="3C")
    assert explained(game, source="sa")["text"]["en"] == "The 10 of hearts is in your hand, and must be laid first."


def test_vaeddelop_shows_the_reserve_card_that_must_go_up_and_offers_no_pile():
    game = a_to_move("vaeddelopskabalen", sa="2C", ta="9D", ra="KC AH", sb="3C", **{f"ha{n}": "5S" for n in (1, 2)})
    shown = sitting(game).snapshot()
    assert shown["view"]["prompt"]["en"] == "The ace of hearts fits, and must be played first."
    assert shown["lit"] == [{"pile": "ra", "tag": ""}]
    refusal = explained(game, source="ta", target="wa")
    assert refusal["text"]["en"] == "The ace of hearts can go up, and that comes first."


def test_the_pack_at_the_bank_asks_for_the_stake():
    assert explained(kabaler.start("vingt-un", 1), source="s")["text"]["en"] == "Your stake comes first."


def test_a_pile_that_a_button_calls_by_number_is_lit_and_numbered():
    assert sitting(play(kabaler.start("pariserinden", 1), "deal")).snapshot()["lit"] == [{"pile": "p1", "tag": "1"}]


def test_each_seat_at_the_bank_is_told_why():
    game = dealt("vingt-un", ["TH 9H", "TS 6S", "TD 8D", "7H 9S", "TC 8C"], bought="KH")
    play(game, "stake-4 stake-2 stake-3 stake-1 stand buy stand stand stand")
    assert game.view()["prompt"]["en"] == (
        "A +4: 19 beat 18. B −2: dead with 26. C −3: a tie at 18 went to the bank. D −1: 16 lost to 18. "
        "E +2: the bank had 18."
    )


def test_the_computers_whole_turn_is_read_back_from_the_record_alone():
    game = play(packs("kampen", "9H 3C 4C", "5S TH 2D"), "deal deal deal")
    session = Session()
    answer(session, {"do": "open", "slug": "kampen", "record": game.record()})
    turns = answer(session, {"do": "seats.log"})["turns"]
    assert [turn["seat"] for turn in turns] == [0, 1, 0]
    assert turns[1]["told"][0]["en"].startswith("B turned the 5 of spades.")


def test_a_long_turn_is_read_back_whole_and_in_order():
    game = played("vaeddelopskabalen")[1]
    seats = [move.rule.seat for _, move in game.steps()]
    runs = [(seat, len(list(moves))) for seat, moves in groupby(reversed(seats))]
    turns = answer(sitting(game), {"do": "seats.log"})["turns"]
    assert [(turn["seat"], len(turn["told"])) for turn in turns] == runs[: len(turns)]
    assert max(len(turn["told"]) for turn in turns) > 4
    assert turns[0]["told"][-1] == game.view()["last"]


@pytest.mark.parametrize("slug", ENTRIES)
def test_each_of_a_games_choices_has_a_name_of_its_own(slug):
    choices = ENTRIES[slug].choices
    assert len({topic_of(choice) for choice in choices}) == len(choices)


def test_the_opening_line_of_a_race_names_no_button_that_the_race_lacks():
    game = kabaler.start("skynd-dig", 1)
    assert "Begin with" not in first_step(game, game.view())["en"]
