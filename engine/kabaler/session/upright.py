"""A position in the upright arrangement, told as its difference from the view, since it goes with every reply."""

from __future__ import annotations

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, TypedDict

from kabaler.cards import DOWN
from kabaler.game import Game
from kabaler.layout import CARD_HEIGHT, CELL_HEIGHT, CELL_WIDTH, Fan, Place, spread
from kabaler.ruleset import Ruleset
from kabaler.session.arranging import CLOSER, LINE_GAP, MARGIN, Arrangement, upright_arrangement
from kabaler.session.picture import Picture, picture_of
from kabaler.session.shapes import FIGURES
from kabaler.session.winding import wound
from kabaler.view import CaptionView, CardView, PileView, View


class Upright(TypedDict):
    """`lies` has x, y and a stretch for each pile of the view. The stretch multiplies the length of its fan.

    A pile that is `turned`, wound or overlapped looks different. Those are given whole, and `picture` draws them alone.
    """

    width: float
    height: float
    captions: list[CaptionView]
    lies: list[tuple[float, float, float]]
    turned: list[PileView]
    picture: Picture
    phone_only: bool


class _Site(NamedTuple):
    x: float
    y: float
    angle: float
    fan: Fan


def upright_of(game: Game, view: View) -> Upright | None:
    if (arrangement := upright_arrangement(game.rules, game.states[0])) is None:
        return None
    left, top, width, height = arrangement.bounds
    sites = _sites(game.rules, arrangement)
    lies: list[tuple[float, float, float]] = []
    turned: list[PileView] = []
    captions: list[CaptionView] = [
        {"x": round(at.x * CELL_WIDTH - left, 3), "y": round(at.y * CELL_HEIGHT - top, 3), "text": caption["text"]}
        for at, caption in zip(arrangement.captions, view["captions"], strict=True)
    ]
    filled = {pile["id"] for pile in view["piles"] if pile["cards"]}
    covered = {under for under, over in _shingles(game.rules, arrangement) if under in filled and over in filled}
    # A wrapped row whose fans outgrow their room pushes its next line down.
    pushed, foot, line = 0.0, 0.0, None
    for pile in view["piles"]:
        x, y, angle, fan = sites[pile["id"]]
        if fan.grows and arrangement.in_lines:
            if foot and y != line:
                pushed = round(max(pushed, foot + LINE_GAP - y), 3)
            line = y
            y += pushed
        same = angle == pile["angle"] and [fan.dx, fan.dy] == pile["fan"] and pile["id"] not in covered
        cards, stretch = pile["cards"], 1.0
        if cards and pile["id"] in arrangement.winds:
            cards, continued = wound(cards, x, y, *arrangement.winds[pile["id"]], apart=CELL_WIDTH * CLOSER)
            captions += continued
            same, foot = False, max(foot, cards[-1]["y"] + CARD_HEIGHT + MARGIN[1])
        elif cards and (fan.dx or fan.dy or not same):
            steps = spread(Place(0, 0), fan, bytes(0 if "card" in card else DOWN for card in cards))
            if length := abs(cards[-1]["x"] - cards[0]["x"]) + abs(cards[-1]["y"] - cards[0]["y"]):
                stretch = round(sum(map(abs, steps[-1])) / length, 3)
            if fan.grows:
                foot = max(foot, y + steps[-1][1] + CARD_HEIGHT + MARGIN[1])
            if not same:
                cards = [_at(card, x + dx, y + dy) for card, (dx, dy) in zip(cards, steps, strict=True)]
        lies.append((x, y, stretch))
        if not same:
            turned.append({**pile, "x": x, "y": y, "angle": angle, "fan": [fan.dx, fan.dy], "cards": cards})
    return {
        "width": round(width, 3),
        "height": round(max(height + pushed, foot), 3),
        "captions": captions,
        "lies": lies,
        "turned": turned,
        "picture": picture_of({**view, "piles": turned}, covered),
        "phone_only": game.slug in FIGURES,
    }


def _at(card: CardView, x: float, y: float) -> CardView:
    return {**card, "x": round(x, 3), "y": round(y, 3)}


@lru_cache(maxsize=64)
def _shingles(rules: Ruleset, arrangement: Arrangement) -> list[tuple[str, str]]:
    """Each pile that the next in its row lies partly over, with that one."""
    neighbours = pairwise(_sites(rules, arrangement).items())
    return [(under, over) for (under, a), (over, b) in neighbours if a.y == b.y and 0 < b.x - a.x < 1]


@lru_cache(maxsize=64)
def _sites(rules: Ruleset, arrangement: Arrangement) -> dict[str, _Site]:
    left, top = arrangement.bounds[:2]
    return {
        rules.slots[index].id: _Site(
            round(place.x * CELL_WIDTH - left, 3), round(place.y * CELL_HEIGHT - top, 3), round(place.angle, 2), fan
        )
        for index, (place, fan) in arrangement.lies.items()
    }
