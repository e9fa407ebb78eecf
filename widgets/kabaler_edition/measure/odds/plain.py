"""A patience's odds and length in plain words. The chapter "Was Stang right?" gives the reader these rules."""

from __future__ import annotations

from functools import cache
from math import log
from statistics import median
from typing import NamedTuple

import kabaler
from kabaler.solver.lines import unpacked
from kabaler.words import NOTHING, Text
from kabaler_edition.measure.odds.figures import Odds, summary, winnable_deals
from kabaler_edition.measure.odds.samples import known_wins
from kabaler_edition.measure.odds.tenfold import has_levelled
from kabaler_edition.text import read_entry
from kabaler_edition.text.language import message

FRACTIONS = {
    19 / 20: message("nineteen times in twenty"),
    9 / 10: message("nine times in ten"),
    4 / 5: message("four times in five"),
    3 / 4: message("three times in four"),
    2 / 3: message("two times in three"),
    3 / 5: message("three times in five"),
    1 / 2: message("every other time"),
    2 / 5: message("two times in five"),
    1 / 3: message("one time in three"),
    1 / 4: message("one time in four"),
    1 / 5: message("one time in five"),
    1 / 6: message("one time in six"),
    1 / 8: message("one time in eight"),
    1 / 10: message("one time in ten"),
    1 / 15: message("one time in fifteen"),
    1 / 20: message("one time in twenty"),
    1 / 30: message("one time in thirty"),
    1 / 50: message("one time in fifty"),
    1 / 100: message("one time in a hundred"),
}
PERHAPS = message(", and perhaps far more often")
NEARLY_ALWAYS, USUALLY, FAIRLY_OFTEN, SOMETIMES = 9 / 10, 1 / 2, 1 / 5, 1 / 100
# Fewer wins than this are too few to say "about".
ENOUGH_WINS = 5
MINUTES = (2, 5, 10, 15, 20, 30, 45)
SECONDS_A_CARD, SECONDS_A_MOVE, LINES_TIMED = 1, 4, 5


class Outlook(NamedTuple):
    """`frequency` is a key of `labels.DIFFICULTIES`, and `share` is to sort by. A game never won has no length."""

    frequency: str
    share: float
    sentence: Text
    minutes: int | None

    @property
    def length(self) -> Text:
        if self.minutes is None:
            return NOTHING
        return message("A game takes about {n} minutes.", n=self.minutes)


def outlook(slug: str) -> Outlook | None:
    """Under the edition's rules; None for what is not a patience."""
    if not (odds := summary(slug)):
        return None
    frequency, sentence = in_words(odds, is_luck(slug), bool(winnable_deals(slug)), has_levelled(slug))
    lines = tuple((win.deal, win.line) for win in known_wins(slug)[:LINES_TIMED])
    return Outlook(frequency, odds.fair, sentence, _minutes(slug, lines) if lines else None)


def is_luck(slug: str) -> bool:
    return bool(read_entry(slug).metadata.get("play") == "luck")


def may_be_about(odds: Odds, luck: bool) -> bool:
    """Whether it is for the tenfold trial to decide. A low figure may be the program's fault however long it thinks."""
    return not luck and odds.with_best_play(luck)[0] >= FAIRLY_OFTEN and odds.fair <= NEARLY_ALWAYS


def in_words(odds: Odds, luck: bool, ever_won: bool, levelled: bool = False) -> tuple[str, Text]:
    """The class of frequency, and a sentence. Only a proof or a game without choices shows that wins are rare."""
    least, most = odds.with_best_play(luck)
    if luck and (odds.exact is not None or odds.played.hits >= ENOUGH_WINS):
        return _frequency(odds.fair, most), message("It comes out about {near}.", near=_nearest(odds.fair))
    if levelled and may_be_about(odds, luck):
        return _frequency(least, most), message("With good play it comes out about {near}.", near=_nearest(odds.fair))
    frequency = _frequency(least, most)
    if frequency == "very hard":
        return frequency, message(
            "However it is played, it comes out at most {high}.",
            high=FRACTIONS[min(share for share in FRACTIONS if share >= most)],
        )
    if frequency != "unknown":
        return frequency, message(
            "With good play it comes out at least {low}{more}.",
            more=PERHAPS if frequency == "hard" and most > USUALLY else NOTHING,
            low=FRACTIONS[max(share for share in FRACTIONS if share <= least)],
        )
    if ever_won:
        return frequency, message(
            "It can come out, but how often it does with good play is not known.",
        )
    return frequency, message(
        "No deal that comes out has been found, so the odds are not known.",
    )


def _nearest(share: float) -> Text:
    return FRACTIONS[min(FRACTIONS, key=lambda fraction: abs(log(fraction / share)))]


def _frequency(least: float, most: float) -> str:
    if least >= FAIRLY_OFTEN:
        return "easy" if least >= USUALLY else "middling"
    return "very hard" if most < FAIRLY_OFTEN else "hard" if least >= SOMETIMES else "unknown"


def minutes_for(cards: int, moves: float) -> int:
    exact = (cards * SECONDS_A_CARD + moves * SECONDS_A_MOVE) / 60
    return min(MINUTES, key=lambda minutes: abs(log(minutes / exact)))


@cache
def _minutes(slug: str, lines: tuple[tuple[int, str], ...]) -> int:
    games = [(kabaler.start(slug, deal), line) for deal, line in lines]
    moves = median(len(unpacked(game.rules, game.state, line)) for game, line in games)
    return minutes_for(len(games[0][0].rules.table.pack), moves)
