"""What a patience looks like on the table, which is what people remember of it. Read off its opening position."""

from __future__ import annotations

from collections import Counter
from math import dist
from statistics import fmean

import kabaler
from kabaler.cards import DOWN
from kabaler.catalogue import Entry
from kabaler.layout import CELL_HEIGHT, CELL_WIDTH
from kabaler.piles import Piles, Slot
from kabaler.state import STOCK
from kabaler_edition.text.features import rules_of

# Piles on more lines than this, with few on each, make a figure rather than rows.
MOST_ROWS, FULL_ROW = 3, 4
SMALLEST_RING = 6


def shape_of(entry: Entry) -> str:
    """A key of `labels.SHAPES`."""
    slots = [slot for slot in rules_of(entry).slots if slot.group.kind.role not in ("stock", "waste", "discard")]
    places = [slot.place for slot in slots if slot.place]
    lines = Counter(round(place.y, 1) for place in places)
    fans = [slot.fan for slot in slots if slot.group.kind.role == "tableau"]
    rings = (_is_ring(slots, group) or _is_frame(slots, group) for group in {slot.group for slot in slots})
    if any(place.angle for place in places) or any(rings):
        return "figure"
    if sum(bool(fan.dx) for fan in fans) > 1:
        return "fans"
    if sum(bool(fan.dy) for fan in fans) > 1:
        return "columns"
    ragged = len(set(lines.values())) > 1 and len(places) < FULL_ROW * len(lines)
    return "figure" if ragged and len(lines) > MOST_ROWS else "rows"


def _is_ring(slots: list[Slot], group: Piles) -> bool:
    points = [(s.place.x * CELL_WIDTH, s.place.y * CELL_HEIGHT) for s in slots if s.group == group and s.place]
    if len(points) < SMALLEST_RING:
        return False
    centre = [fmean(axis) for axis in zip(*points, strict=True)]
    return len({round(dist(point, centre), 1) for point in points}) == 1


def _is_frame(slots: list[Slot], group: Piles) -> bool:
    """Whether the group has piles beyond the foundations on all four sides."""
    outer = [slot.place for slot in slots if slot.group == group and slot.place]
    inner = [slot.place for slot in slots if slot.group.kind.role == "foundation" and slot.place]
    sides = ((1, 0), (-1, 0), (0, 1), (0, -1))
    return bool(outer and inner) and all(
        max(p.x * dx + p.y * dy for p in outer) > max(p.x * dx + p.y * dy for p in inner) for dx, dy in sides
    )


def hiding_of(entry: Entry) -> str:
    """A key of `labels.HIDING`."""
    piles = kabaler.start(entry.slug, deal=1).state.piles
    if any(card & DOWN for index, pile in enumerate(piles) if index != STOCK for card in pile):
        return "table"
    return "stock" if piles[STOCK] else "nothing"
