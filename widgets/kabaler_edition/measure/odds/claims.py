"""When a measurement bears out what Stang says of a game. The thresholds are the editor's."""

from __future__ import annotations

from kabaler.words import Text
from kabaler_edition.measure.odds.figures import Odds
from kabaler_edition.text.language import message

# What she says: whether wins are above or below a share, and that share.
CLAIMS = {"hard": (False, 1 / 5), "blocks": (False, 1 / 2), "often": (True, 1 / 3), "usually": (True, 1 / 2)}
RIGHT = message("Borne out")
WRONG = message("Not borne out")
NOT_RARE = message("Wins are not rare, though they may be hard to find")
WINNABLE = message("Undecided, but enough deals can be won")
OPEN = message("Undecided")


def verdict(says: str, odds: Odds, luck: bool) -> Text:
    """Nothing is decided unless all that the best play might achieve lies on one side of the threshold."""
    above, share = CLAIMS[says]
    least, most = odds.with_best_play(luck)
    if most < share:
        return WRONG if above else RIGHT
    if least > share:
        return RIGHT if above else NOT_RARE if says == "hard" else WRONG
    return WINNABLE if above and odds.won.interval[0] > share else OPEN
