"""What to draw for a view. The printed figure and the live table both draw this, so they cannot differ.

Places are in card widths, as in the view. Within a card, which is 100 by 140, they are hundredths.
"""

from __future__ import annotations

from collections.abc import Container
from math import cos, radians, sin
from typing import TypedDict

from kabaler.layout import CARD_HEIGHT
from kabaler.view import PileView, View

# A symbol of the sprite, and where its origin lies on the card.
Layer = tuple[str, int, int]

# A squared pile shows one more edge for every few cards.
CARDS_AN_EDGE, MOST_EDGES, EDGE = 5, 4, 0.018
COUNTED_ROLES = ("stock", "waste", "reserve", "discard", "tableau", "cell")
# The centres of rank and suit on the strip that a fan leaves uncovered.
STRIPS = {
    "head": ((22, 20), (80, 20)),
    "left": ((21, 20), (20, 54)),
    "right": ((79, 20), (80, 54)),
    "foot": ((22, 120), (80, 120)),
}


class DrawnCard(TypedDict):
    """`key` follows a face-up card wherever it goes. A `buried` card is wholly covered."""

    key: str
    pile: str
    index: int
    x: float
    y: float
    angle: float
    ink: str
    art: list[Layer]
    buried: bool


class Count(TypedDict):
    pile: str
    x: float
    y: float
    count: int


class Picture(TypedDict):
    cards: list[DrawnCard]
    counts: list[Count]


def picture_of(view: View, overlapped: Container[str] = ()) -> Picture:
    """An `overlapped` pile has its right-hand neighbour lying partly over it."""
    pack = "german-" if view["scene"].get("pack") == "german" else ""
    picture: Picture = {"cards": [], "counts": []}
    for pile in view["piles"]:
        picture["cards"] += _cards(pile, pack, pile["id"] in overlapped)
        size = len(pile["cards"])
        least = 1 if pile["role"] == "stock" else 2
        if not any(pile["fan"]) and size >= least and pile["role"] in COUNTED_ROLES:
            picture["counts"].append(_count(pile))
    return picture


def _count(pile: PileView) -> Count:
    """At the middle of the pile's foot, however it is turned."""
    turn, half = radians(pile["angle"]), CARD_HEIGHT / 2
    x, y = pile["x"] + 0.5 - half * sin(turn), pile["y"] + half + half * cos(turn)
    return {"pile": pile["id"], "x": round(x, 3), "y": round(y, 3), "count": len(pile["cards"])}


def _cards(pile: PileView, pack: str, overlapped: bool) -> list[DrawnCard]:
    squared, top, strip = not any(pile["fan"]), len(pile["cards"]) - 1, _strip(pile)
    drawn: list[DrawnCard] = []
    for index, card in enumerate(pile["cards"]):
        code, edges = card.get("card"), _edges(index) if squared else 0
        drawn.append(
            {
                "key": card.get("id") or f"{pile['id']}:{index}",
                "pile": pile["id"],
                "index": index,
                "x": round(card["x"] - edges * EDGE / 2, 3),
                "y": round(card["y"] - edges * EDGE, 3),
                "angle": pile["angle"],
                "ink": pack + code[1] if code else "",
                "art": _art(code, pack, "left" if overlapped else strip if index < top else None),
                # The card under the top one shows when that is lifted.
                "buried": squared and index < top - 1 and edges == _edges(index + 1),
            }
        )
    return drawn


def _edges(index: int) -> int:
    return min(MOST_EDGES, -(-index // CARDS_AN_EDGE))


def _strip(pile: PileView) -> str | None:
    """The side of a covered card that shows. Only the index is drawn there."""
    dx, dy = pile["fan"]
    if pile["angle"] or not (dx or dy):
        return None
    if abs(dx) > abs(dy):
        return "left" if dx > 0 else "right"
    return "foot" if dy < 0 else "head"


def _art(code: str | None, pack: str, strip: str | None) -> list[Layer]:
    if code is None:
        return [("back", 0, 0)]
    if strip is None:
        return [(f"{pack}card-{code}", 0, 0)]
    rank, suit = STRIPS[strip]
    return [("blank", 0, 0), (f"{pack}rank-{code[0]}", *rank), (f"{pack}suit-{code[1]}", *suit)]
