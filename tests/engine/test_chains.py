"""The search for Robert gives the verdicts of a search with no shortcut, in lines that the table accepts."""

import random
from itertools import pairwise, permutations

import pytest

import kabaler
from kabaler.solver.chains import can_be_chained, is_chain_game, tally_of
from kabaler.solver.structure import structure_of
from tests.cases import cases
from tests.plain_search import plain_verdict
from tests.positions import play, position

RANKS = "A23456789TJQK"


@pytest.mark.parametrize("wraps", [True, False])
def test_ranks_can_be_chained_exactly_when_some_order_of_them_is_a_chain(wraps):
    chance, answers, steps = random.Random(1), set(), (1, 12) if wraps else (1,)
    for _ in range(400):
        top, *ranks = (chance.randint(-2, 2) % 13 for _ in range(chance.randint(2, 7)))
        some = any(all(abs(a - b) in steps for a, b in pairwise((top, *order))) for order in set(permutations(ranks)))
        assert can_be_chained(top, tally_of(ranks), wraps) == some
        answers.add(some)
    assert answers == {True, False}


def test_a_whole_pack_can_be_chained_round_the_corner():
    assert can_be_chained(0, tally_of([*range(13)] * 4) - 1, True)


def chain(chance, length):
    """Cards that can be laid one on another round the corner, beginning near it."""
    rank, suits, cards = chance.randint(-3, 3), {rank: list("CDHS") for rank in range(13)}, []
    while len(cards) < length and suits[rank % 13]:
        cards.append(RANKS[rank % 13] + suits[rank % 13].pop())
        rank += chance.choice((1, 1, -1))
    return cards


@pytest.mark.parametrize("variants", [(), ("no-corner",), ("turned-card-only",)])
def test_a_small_game_has_the_verdict_of_plain_search_from_any_point_of_any_pass(variants):
    chance, seen = random.Random(7), set()
    for _ in range(150):
        top, *stock = chain(chance, chance.randint(4, 11))
        chance.shuffle(stock)
        gone = [rank + suit for suit in "CDHS" for rank in RANKS if rank + suit not in (top, *stock)]
        game = position("robert", variants, f=" ".join([*gone, top]), s=" ".join(stock))
        for _ in range(chance.randrange(3 * len(stock))):
            if game.moves():
                game.play(chance.choice(game.moves()))
        if game.status == "playing":
            verdict, result = plain_verdict(game.rules, game.state, 100_000), kabaler.solve(game, seconds=60)
            assert result.verdict == verdict
            seen.add((verdict, game.state.counters[0]))
            assert verdict == "lost" or play(game, " ".join(result.moves)).status == "won"
    assert seen == {(verdict, passes) for verdict in ("won", "lost") for passes in range(3)}


def planted(chance, eagerness):
    """A pack with a win hidden in it: its places are played at random for three passes, and then given a chain."""
    left, order = list(range(51)), []
    for last in (False, False, True):
        waste = []
        for place in left:
            waste.append(place)
            while waste and chance.random() < eagerness:
                order.append(waste.pop())
        left = waste
        order += waste[::-1] * last
    top, *cards = [rank + suit for suit in "CDHS" for rank in RANKS]
    return " ".join([top, *(cards[order.index(place)] for place in range(51))])


@pytest.mark.parametrize("seed", [0, 2, 3])
def test_a_win_that_is_hidden_in_a_whole_pack_is_found(seed):
    game = kabaler.start("robert", pack=planted(random.Random(seed), 0.3))
    assert play(game, " ".join(kabaler.solve(game, seconds=600).moves)).status == "won"


def test_it_serves_robert_alone_and_not_where_a_card_must_be_played():
    patiences = [case for case in cases() if case[0] in {each.slug for each in kabaler.entries() if each.is_patience}]
    served = {
        case for case in patiences if is_chain_game(structure_of(kabaler.start(case[0], 1, variants=case[1]).rules))
    }
    assert served == {("robert", ()), ("robert", ("no-corner",)), ("robert", ("turned-card-only",))}
