"""The solver's verdicts are true, and its shortcuts are sound."""

import csv
import random
from pathlib import Path

import pytest

import kabaler
from kabaler.solver import depth_first
from kabaler.solver import search as search_module
from kabaler.solver.depth_first import DepthFirst
from kabaler.solver.lines import packed, unpacked, written
from kabaler.solver.prover import Prover
from kabaler.solver.pruning import pruning_of
from kabaler.solver.search import Search
from tests.cases import case_id, cases, win_path, winnable
from tests.plain_search import plain_verdict
from tests.positions import play, position

PATIENCES = {entry.slug for entry in kabaler.entries() if entry.is_patience}
CASES = [case for case in cases() if case[0] in PATIENCES and winnable(case)]
BLOCKED = {f"c{n}": card for n, card in enumerate(["QC", "QD", "4C", "4D", "4H", "4S"], 3)}
# The verdicts are those of Solvitaire, by Blake and Gent; docs/solver.md gives its settings.
with (Path(__file__).parents[1] / "fixtures" / "reference-deals.tsv").open() as file:
    REFERENCE = list(csv.DictReader(file, delimiter="\t"))


@pytest.mark.parametrize("slug", sorted({deal["slug"] for deal in REFERENCE}))
def test_no_verdict_of_solvitaire_is_contradicted(slug):
    agreed = 0
    for deal in REFERENCE:
        if deal["slug"] == slug and deal["verdict"] != "unknown":
            game = kabaler.start(slug, pack=deal["pack"], variants=deal["variants"].split())
            verdict = Prover(game.rules, game.state).run(15_000 if slug == "likas-kabal" else 3000)
            assert verdict in (deal["verdict"], "unknown")
            agreed += verdict == deal["verdict"]
    assert agreed or slug in ("kommandoren", "den-store-viftekabal")


def depth_first_verdict(game, positions=10**6):
    """A win must be a line of offered moves that ends in one."""
    rules, state = game.rules, game.state
    if ending := rules.outcome(state):
        return ending.status
    search = DepthFirst(pruning_of(rules), state)
    search.run(positions)
    for move in search.line:
        assert move in rules.moves(state)
        state = rules.after(state, move)
    assert search.verdict != "won" or rules.outcome(state).status == "won"
    return search.verdict


def near_the_end(case, chance, is_wide):
    """A recorded win, taken back a little and then led astray; less so where the moves are too many to try."""
    game = kabaler.replay(win_path(case).read_text())
    for _ in range(min(len(game.history), chance.randint(2, 4) if is_wide else chance.randint(4, 22))):
        game.undo()
    for _ in range(chance.randint(0, 1 if is_wide else 6)):
        if game.moves():
            game.play(chance.choice(game.moves()))
    return game


@pytest.mark.parametrize("case", CASES, ids=case_id)
def test_pruning_changes_no_verdict_near_the_end_of_a_game(case):
    chance, compared = random.Random(case_id(case)), 0
    for attempt in range(40):
        game = near_the_end(case, chance, is_wide=attempt >= 10)
        plain = plain_verdict(game.rules, game.state, 400 if attempt < 10 else 4000)
        if plain != "unknown":
            # With no judge it may be long in finding a win on a wide table.
            assert depth_first_verdict(game) == "lost" if plain == "lost" else depth_first_verdict(game, 2000) != "lost"
            result = kabaler.solve(game, seconds=60)
            assert result.verdict == plain
            assert plain == "lost" or play(game, " ".join(result.moves)).status == "won"
            compared += 1
        if compared == 3:
            break
    assert compared


@pytest.mark.parametrize(
    ("slug", "variants", "pile_names", "in_stock", "low"),
    [
        ("maja", (), ["c1", "c2", "c3", "c4", "c5"], 0, 9),
        ("ulrich", (), ["c1"], 0, 10),
        ("amerikaneren", ("runs",), ["p1", "p2"], 5, 10),
        ("den-store-viftekabal", (), ["v1", "v2", "v3", "v4", "v5", "v6"], 0, 11),
        ("likas-kabal", (), ["c1", "c2"], 0, 12),
        ("kommandoren", (), ["c1", "c2"], 12, 11),
    ],
)
def test_pruning_changes_no_verdict_on_cramped_tables(slug, variants, pile_names, in_stock, low, monkeypatch):
    """Every other pile is taken away, so that these small endings are often lost."""
    chance, ranks, verdicts = random.Random(slug), "A23456789TJQK", []
    packs = len(kabaler.start(slug, 1).rules.table.pack) // 52
    for _ in range(25):
        homes = [(suit, low - chance.randint(0, 1)) for suit in "CDHS" * packs]
        left = [rank + suit for suit, height in homes for rank in ranks[height:]]
        chance.shuffle(left)
        piles = {f"f{n}": " ".join(r + suit for r in ranks[:height]) for n, (suit, height) in enumerate(homes, 1)}
        piles |= {name: " ".join(left[in_stock + n :: len(pile_names)]) for n, name in enumerate(pile_names)}
        game = position(slug, variants, s=" ".join(left[:in_stock]), **piles)
        spare = [
            i for i, slot in enumerate(game.rules.slots) if slot.group.kind.role == "tableau" and slot.id not in piles
        ]
        monkeypatch.setattr(game.rules, "moves", closing(type(game.rules).moves, game.rules, spare))
        plain = plain_verdict(game.rules, game.state, 2000)
        if plain != "unknown":
            verdicts.append(plain)
            assert Prover(game.rules, game.state).run(10**6) == depth_first_verdict(game) == plain
    assert set(verdicts) == {"won", "lost"}


def closing(moves, rules, spare):
    return lambda state: [move for move in moves(rules, state) if move[2] not in spare]


def test_a_card_is_not_put_up_when_its_twin_needs_the_place():
    # Stang's own warning: the 3 under the king must go up first, or the king never leaves it.
    game = position("den-store-viftekabal", f1="AD 2D", f2="AD", v1="3D", v2="2D 3D")
    assert pruning_of(game.rules).safe_move(game.state) is None


@pytest.mark.parametrize(
    ("slug", "piles", "moves"),
    [
        # Three cards go by two places in the hand: two in, one across, two out.
        ("ulrich", {"h1": "KC", "h2": "KD", "c1": "2C 9S 8S 7S", "c2": "TS", **BLOCKED}, 5),
        # Four cards go by two spaces: two to a space, two across and two back, at three moves for each two.
        ("maja", {"c1": "2C 9S 8H 7S 6H", "c2": "TH", **BLOCKED}, 9),
    ],
)
def test_a_run_is_moved_card_by_card_as_far_as_there_is_room(slug, piles, moves):
    def longest_run(game):
        search = Search(game.rules, game.state)
        runs = pruning_of(game.rules).runs
        offered = [run for run in runs.offered(search.nearest.piles) if game.state.piles[run.target]]
        return runs.carried(game.state, max(offered, key=lambda run: run.depth))

    game = position(slug, **piles)
    after, line = longest_run(game)
    assert len(line) == moves
    assert play(game, " ".join(written(game.rules, game.state, list(line)))).state == after
    assert [len(pile) for slot, pile in zip(game.rules.slots, after.piles, strict=True) if slot.id == "c1"] == [1]


def test_a_packed_line_wins_its_own_deal_and_no_other():
    game, other = kabaler.start("ulrich", 5), kabaler.start("ulrich", 6)
    search = Search(game.rules, game.state)
    assert search.run(100_000) == "won"
    code = packed(game.rules, game.state, search.line)
    assert unpacked(game.rules, game.state, code) == written(game.rules, game.state, search.line)
    for state, text in [(other.state, code), (game.state, code[:5]), (game.state, "æ")]:
        with pytest.raises(kabaler.KabalerError, match="stored way to win"):
            unpacked(game.rules, state, text)


def test_the_game_is_not_changed_and_a_finished_one_is_reported():
    game = kabaler.start("keiser-wilhelms-kabal", 1)
    result = kabaler.solve(game, seconds=60)
    assert (result.verdict, game.history) == ("won", [])
    assert kabaler.solve(play(game, " ".join(result.moves)))[:2] == ("won", [])


def test_the_limits_of_time_and_memory_give_unknown(monkeypatch):
    game = kabaler.start("romeo", 1)
    assert kabaler.solve(game, seconds=0)[:2] == ("unknown", [])
    monkeypatch.setattr(search_module, "MOST_POSITIONS", 50)
    monkeypatch.setattr(depth_first, "MOST_KEYS", 50)
    result = kabaler.solve(game, seconds=600)
    assert result.verdict == "unknown"
    assert result.positions < 1000


@pytest.mark.parametrize("seconds", [-1, float("nan"), "5", None])
def test_a_bad_time_limit_is_named(seconds):
    with pytest.raises(kabaler.KabalerError, match="time limit"):
        kabaler.solve(kabaler.start("ulrich", 1), seconds)


def test_only_a_patience_is_solved():
    with pytest.raises(kabaler.KabalerError, match="not a patience"):
        kabaler.solve(kabaler.start("kampen", 1))
