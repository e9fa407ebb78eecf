"""A snake too long for an upright screen runs on in the next lane. The deal fixes the lanes, so they keep still."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from kabaler.layout import CARD_HEIGHT, CELL_WIDTH, TIGHTEST_STEP
from kabaler.view import CaptionView, CardView
from kabaler.words import message

# The width over the height of the room that a phone has for the cards.
PHONE_SHAPE = 0.8
CONTINUED = message("cont.")


class Winding(NamedTuple):
    """A lane holds `length` cards, and each snake has so many `lanes`. Its last lane takes all that is left."""

    length: int
    lanes: tuple[int, ...]

    @property
    def reach(self) -> float:
        """From a lane's first card to its last, in card widths."""
        return (self.length - 1) * TIGHTEST_STEP


def winding_for(snakes: Sequence[int], above: float) -> Winding:
    """The one that gives the largest cards to snakes of these lengths, with so many card widths `above` them."""

    def extent(winding: Winding) -> float:
        return max(sum(winding.lanes) * CELL_WIDTH / PHONE_SHAPE, above + winding.reach + CARD_HEIGHT)

    lengths = range(max(snakes), 0, -1)
    return min((Winding(n, tuple(ceil(size / n) or 1 for size in snakes)) for n in lengths), key=extent)


def wound(
    cards: Sequence[CardView], x: float, y: float, length: int, lanes: int, apart: float
) -> tuple[list[CardView], list[CaptionView]]:
    """A snake's cards in their lanes, and a word over each lane that continues it."""
    laid: list[CardView] = []
    for index, card in enumerate(cards):
        lane = min(index // length, lanes - 1)
        laid.append(
            {**card, "x": round(x + lane * apart, 3), "y": round(y + (index - lane * length) * TIGHTEST_STEP, 3)}
        )
    heads = laid[length : length * lanes : length]
    return laid, [{"x": head["x"] + 0.5, "y": y - 0.25, "text": CONTINUED.json()} for head in heads]
