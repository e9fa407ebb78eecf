"""Whatever is passed to the public functions, they work or raise a `KabalerError`."""

from pathlib import Path

import pytest

import kabaler

WRONG = [5.5, b"ulrich", ["ulrich"], [["a"]], [5], {"a": 1}, Path("game.txt"), object(), kabaler.start, 10**400]
# More digits than Python will write out or read.
WRONG += [10**5000, [10**5000], "9" * 5000]
CALLS = {
    "slug": lambda value: kabaler.start(value),
    "deal": lambda value: kabaler.start("ulrich", value),
    "pack": lambda value: kabaler.start("ulrich", pack=value),
    "board": lambda value: kabaler.start("ulrich", board=value),
    "variants": lambda value: kabaler.start("ulrich", variants=value),
    "replay": kabaler.replay,
    "Game": lambda value: kabaler.Game(value, 1, None),
    "play": lambda value: kabaler.start("ulrich").play(value),
    "moves": lambda value: kabaler.start("ulrich").moves(value),
    "view": lambda value: kabaler.start("ulrich").view(value),
    "seconds": lambda value: kabaler.solve(
        kabaler.start("ulrich"), -value if isinstance(value, int | float) else value
    ),
}
FUNCTIONS = [name for name in kabaler.__all__ if name.islower() and name not in ("entries", "start", "replay")]


@pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
def test_a_wrong_type_is_named(call):
    for value in WRONG:
        with pytest.raises(kabaler.KabalerError):
            call(value)


@pytest.mark.parametrize("name", FUNCTIONS)
def test_what_needs_a_game_says_so(name):
    for value in (*WRONG, "ulrich", None):
        with pytest.raises(kabaler.KabalerError, match="Game"):
            getattr(kabaler, name)(value)


@pytest.mark.parametrize("text", ["{}", "t1.{}-t2", "AD-f{}", "{}. AS", "kabaler record {}", "#play={}&game=ulrich"])
@pytest.mark.parametrize("name", ["pack", "board", "replay", "play"])
def test_a_number_of_thousands_of_digits_in_a_text_is_refused(name, text):
    with pytest.raises(kabaler.KabalerError):
        CALLS[name](text.format("9" * 5000))


def test_a_game_has_one_source():
    with pytest.raises(kabaler.PackError, match="a deal number or a board, not both"):
        kabaler.start("ulrich", 0, board="")
