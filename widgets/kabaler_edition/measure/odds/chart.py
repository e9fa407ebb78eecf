"""The odds of many games as one SVG, a line each, narrow enough for a phone."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from kabaler_edition.measure.odds.figures import Odds
from kabaler_edition.text.language import decimal, local

WIDTH, NAMES, RIGHT, TOP, LINE = 400, 146, 16, 22, 17
RED, GREEN, GREY = "#a8321f", "#7fa18e", "#8c8c8c"


class Line(NamedTuple):
    name: str
    odds: Odds
    marked: bool


def _x(share: float) -> float:
    return round(NAMES + share * (WIDTH - NAMES - RIGHT), 1)


def chart_svg(lines: Sequence[Line], title: str) -> str:
    height = 2 * TOP + LINE * len(lines)
    parts = []
    for share in (0, 0.25, 0.5, 0.75, 1):
        parts.append(f'<path d="M{_x(share)} {TOP - 4}V{height - TOP + 4}" stroke="currentColor" opacity=".2"/>')
        label = local(decimal(f"{share:.0%}"))
        parts += [f'<text x="{_x(share)}" y="{y}" text-anchor="middle">{label}</text>' for y in (12, height - 4)]
    for number, (name, odds, marked) in enumerate(lines):
        y, (low, high) = TOP + LINE * (number + 0.5), odds.played.interval
        proved, possible = _x(odds.won.value), _x(odds.possible.value)
        weight = ' font-weight="600"' if marked else ""
        parts += [
            f'<text x="{NAMES - 8}" y="{y + 4}" text-anchor="end"{weight}>{escape(name)}{" *" * marked}</text>',
            f'<path d="M{NAMES} {y}H{proved}" stroke="{GREEN}" stroke-width="10"/>',
            f'<path d="M{_x(1)} {y}H{possible}" stroke="{GREY}" stroke-width="10" opacity=".35"/>',
            f'<path d="M{_x(low)} {y}H{_x(high)}" stroke="currentColor" stroke-width="1.2"/>',
            f'<circle cx="{_x(odds.fair)}" cy="{y}" r="3.2" fill="{RED}" stroke="#fff" stroke-width=".7"/>',
        ]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" role="img" '
        f'aria-label="{escape(title)}" font-size="13" fill="currentColor">{"".join(parts)}</svg>'
    )
