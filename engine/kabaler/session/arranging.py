"""A second arrangement of each table, for an upright screen. Lengths are in cells, as in a game's own layout.

Every table is drawn closer together. One that is far wider than it is high is first set out afresh, in lines.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, combinations
from math import hypot

from kabaler.cards import Pile
from kabaler.layout import CARD_HEIGHT, CELL_HEIGHT, CELL_WIDTH, SQUARED, Caption, bounds, downward, grid
from kabaler.ruleset import Ruleset
from kabaler.session.shapes import SHAPES, Groups, Lies, joined, placed, shifted
from kabaler.session.winding import Winding, winding_for
from kabaler.state import State

# Just enough to leave a line of baize between neighbours.
CLOSER = 0.955
# In card widths: beside the cards, and above and below them, where the edges and count of a pile need more.
MARGIN = (0.05, 0.1)
# Between the groups of a line, between lines, for a caption, and for the fans of a row that is wrapped.
GROUP_GAP, LINE_GAP, CAPTION_ROOM, TIER = 0.4, 0.12, 0.14, 2.6

# The groups by their letters, line by line. "s/x" puts one above the other, and "c:7" wraps a group after seven piles
# and turns its fans downward, or squares a lone pile. A group that only some reading has joins the first line.
LINES = {
    "daek-kabalen": "s | p",
    "idioten": "s/x p",
    "monte-carlo": "s/x p",
    "amerikaneren": "s w f:4 | p:8",
    "hansemand": "f | p:7",
    "anarkisten": "f | c:7",
    "kommandoren": "s w | f | c",
    "rodt-og-sort": "s w | f | c",
    "harpen": "s/w/f:2 c:5",
    "tullen": "s w t | f | h",
    "reserven": "r w/s | f | g",
    "den-lunefulde": "f g | s/h c:6",
    "soplehaugen": "s | f | c:8",
    "diplomaten": "s w | f:8 | r:8",
    "maja": "s/f:2 c:5",
    "likas-kabal": "s/f:2 c:5",
    "farmors-kabal": "s/w/x:1 c:6",
}
# The group whose piles are dealt so long that they must wind.
WINDING = {"slangekabalen": "c"}


@dataclass(frozen=True, eq=False)
class Arrangement:
    """How each drawn pile lies, by its number, and the captions in the game's own order."""

    lies: Lies
    captions: list[Caption]
    in_lines: bool
    # Left, top, width and height, in card widths.
    bounds: tuple[float, float, float, float]
    # The piles that have more than one lane: the cards in a lane, and the number of lanes.
    winds: dict[str, tuple[int, int]]


def upright_arrangement(rules: Ruleset, dealt: State) -> Arrangement | None:
    """None for a table that cannot be bettered, or whose captions follow the play."""
    return _arranged(rules, dealt.piles if rules.table.entry.slug in WINDING else ())


@lru_cache(maxsize=64)
def _arranged(rules: Ruleset, dealt: tuple[Pile, ...]) -> Arrangement | None:
    entry = rules.table.entry
    if entry.chapter in ("banking", "tricks"):
        return None
    groups: Groups = {}
    for index, slot in enumerate(rules.slots):
        if slot.place:
            groups.setdefault(slot.group.kind.letter, {})[index] = (slot.place, slot.fan)
    own = lies = joined(*groups.values())
    anchored = [(_nearest(caption, own), caption) for caption in rules.table.captions]

    def captions_for(moved: Lies) -> list[Caption]:
        """Each goes with the pile that it stands nearest to."""
        return [
            caption._replace(x=caption.x + moved[at][0].x - own[at][0].x, y=caption.y + moved[at][0].y - own[at][0].y)
            for at, caption in anchored
            if at in moved
        ]

    winds = {}
    if entry.slug in WINDING:
        snakes = groups[WINDING[entry.slug]]
        winding = winding_for([len(dealt[index]) for index in snakes], own[min(snakes)][0].y * CELL_HEIGHT)
        lies = _in_lanes(groups, snakes, winding)
        lanes = zip(snakes, winding.lanes, strict=True)
        winds = {rules.slots[index].id: (winding.length, count) for index, count in lanes if count > 1}
    elif entry.slug in LINES:
        lies = _in_lines(LINES[entry.slug], groups, captions_for)
    elif entry.slug in SHAPES:
        lies = own | SHAPES[entry.slug](groups)
    closer = {
        index: (place._replace(x=place.x * CLOSER, y=place.y * CLOSER), fan._replace(room=1 + (fan.room - 1) * CLOSER))
        for index, (place, fan) in lies.items()
    }
    captions = captions_for(lies)
    if not any(place.angle for place, _ in lies.values()) and _overlaps(closer) == _overlaps(lies):
        lies, captions = closer, [one._replace(x=one.x * CLOSER + 0.02, y=one.y * CLOSER) for one in captions]
    if lies is own:
        return None
    spare = [
        (place._replace(x=place.x + (winds[name][1] - 1) * CLOSER), fan)
        for index, (place, fan) in lies.items()
        if (name := rules.slots[index].id) in winds
    ]
    return Arrangement(lies, captions, entry.slug in LINES, bounds([*lies.values(), *spare], captions, MARGIN), winds)


def _nearest(caption: Caption, lies: Lies) -> int:
    def distance(index: int) -> float:
        place = lies[index][0]
        return hypot(caption.x - place.x - 0.45, caption.y - place.y - 0.45)

    return min(lies, key=distance)


def _overlaps(lies: Lies) -> int:
    return sum(
        abs(one.x - other.x) * CELL_WIDTH < 1 and abs(one.y - other.y) * CELL_HEIGHT < CARD_HEIGHT
        for (one, _), (other, _) in combinations(lies.values(), 2)
    )


def _wrapped(group: Lies, across: int) -> Lies:
    fan = next(iter(group.values()))[1]
    if len(group) == 1:
        fan = SQUARED
    elif fan.dx or fan.dy:
        fan = downward(TIER if len(group) > across else 4)
    return placed(group, grid(across, len(group), dy=fan.room), fan)


def _width(lies: Lies) -> float:
    return max(place.x + 1 + max(fan.dx, 0) * (fan.room - 1) for place, fan in lies.values())


def _in_lines(plan: str, groups: Groups, captions_for: Callable[[Lies], list[Caption]]) -> Lies:
    def headroom(lies: Lies) -> float:
        return max([0, *(CAPTION_ROOM - caption.y for caption in captions_for(lies))])

    def foot(lies: Lies) -> float:
        feet = [place.y + (fan.room if fan.dy else 1) for place, fan in lies.values()]
        return max([*feet, *(caption.y + CAPTION_ROOM for caption in captions_for(lies))])

    def stack(item: str) -> Lies:
        stacked: Lies = {}
        for letter, _, across in (part.partition(":") for part in item.split("/")):
            if group := unplaced.pop(letter, None):
                group = _wrapped(group, int(across)) if across else group
                places = [place for place, _ in group.values()]
                group = shifted(group, -min(place.x for place in places), -min(place.y for place in places))
                stacked |= shifted(group, 0, foot(stacked) + headroom(group) if stacked else 0)
        return stacked

    unplaced = dict(groups)
    lines = [[block for item in line.split() if (block := stack(item))] for line in plan.split("|")]
    lines[0] += [stack(letter) for letter in list(unplaced)]
    widest = max(sum(map(_width, line)) + 0.25 * (len(line) - 1) for line in lines)
    lies: Lies = {}
    for line in filter(None, lines):
        spare = widest - sum(map(_width, line))
        gap = min(GROUP_GAP, spare / max(len(line) - 1, 1))
        x, y = (spare - gap * (len(line) - 1)) / 2, foot(lies) + LINE_GAP + max(map(headroom, line)) if lies else 0
        for block in line:
            lies |= shifted(block, x, y)
            x += _width(block) + gap
    return lies


def _in_lanes(groups: Groups, snakes: Lies, winding: Winding) -> Lies:
    """Each snake takes along the pile at its head, and the hand lies in the middle above them."""
    starts = [0, *accumulate(winding.lanes)]
    fan = downward(1 + winding.reach / CELL_HEIGHT / CLOSER)
    lies = shifted(groups["h"], (starts[-1] - len(snakes)) / 2, 0)
    for group in groups.values():
        for start, (index, (place, own_fan)) in zip(starts, group.items(), strict=False):
            lies.setdefault(index, (place._replace(x=start), fan if group is snakes else own_fan))
    return lies
