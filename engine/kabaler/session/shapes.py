"""The upright arrangements of the tables whose shape matters. Lengths are in cells."""

from __future__ import annotations

from collections.abc import Callable

from kabaler.layout import Fan, Place, downward, grid, rightward, row

Lie = tuple[Place, Fan]
Lies = dict[int, Lie]
Groups = dict[str, Lies]


def placed(group: Lies, places: list[Place], fan: Fan | None = None) -> Lies:
    """The same piles, with their marks, in other places."""
    return {
        index: (old._replace(x=new.x, y=new.y, angle=new.angle), fan or own_fan)
        for (index, (old, own_fan)), new in zip(group.items(), places, strict=False)
    }


def joined(*parts: Lies) -> Lies:
    return {index: lie for part in parts for index, lie in part.items()}


def shifted(lies: Lies, dx: float, dy: float) -> Lies:
    return {index: (place._replace(x=place.x + dx, y=place.y + dy), fan) for index, (place, fan) in lies.items()}


def _raised(groups: Groups, letters: str, by: float) -> Lies:
    return shifted(joined(*(groups[letter] for letter in letters.split())), 0, -by)


def _gatekabalen(groups: Groups) -> Lies:
    """Each row of the street is closed up like a fan, and the piles hang beside it."""
    street = placed(groups["f"], grid(13, 8, dx=0.42))
    piles = placed(groups["p"], grid(3, 1, x=6.2, y=1.25), downward(6.75, grows=False))
    return street | piles | placed(groups["s"], [Place(6.6, 0)]) | placed(groups["t"], [Place(7.8, 0)])


def _fjeldsaeter(groups: Groups) -> Lies:
    """Each row runs on in a second line, which is indented and lies over the foot of the first."""
    length = len(groups["p"]) // 4
    places = [Place(1 + n % 7, 1.85 * line + 0.7 * (n // 7)) for line in range(4) for n in range(length)]
    return placed(groups["a"], grid(1, 4, dy=1.85)) | placed(groups["p"], places)


def _arresten(groups: Groups) -> Lies:
    """The wings must flank the lock-up, so they are only shortened."""
    return {
        index: (place._replace(x=1.1 * fan.dx), fan._replace(room=3.8)) for index, (place, fan) in groups["w"].items()
    }


def _halvcirkelen(groups: Groups) -> Lies:
    """The half circle is drawn in to an arch of upright piles."""
    left = [Place(-2, 3.3 - n) for n in range(5)]
    top = [Place(x - 1, -1.15 - 0.12 * min(x, 5 - x)) for x in range(6)]
    return placed(groups["p"], [*left, *top, *(place._replace(x=5) for place in reversed(left))])


def _paa_viaatta(groups: Groups) -> Lies:
    """Six to a line, in threes. The stock keeps its line."""
    return placed(groups["p"], [Place(n % 6 + n % 6 // 3 * 0.35, 1.1 + n // 6 * 1.05) for n in range(52)])


def _sultanen(groups: Groups) -> Lies:
    """The aces close round the throne, and the helper piles hang in pairs on either side, still clockwise."""
    court = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
    helpers = [(2.2, -1), (3.2, -1), (3.2, 1.6), (2.2, 1.6), (-2.2, 1.6), (-3.2, 1.6), (-3.2, -1), (-2.2, -1)]
    lies = placed(groups["f"], [Place(x, y) for x, y in court])
    lies |= placed(groups["h"], [Place(x, y) for x, y in helpers], downward(2.45, grows=False))
    for x, letter in enumerate("swx", -1):
        lies |= placed(groups[letter], [Place(x, 2.6)])
    return lies


def _uret(groups: Groups) -> Lies:
    """The stock and the waste lie within the dial."""
    within = {"m": Place(0, -0.58), "s": Place(-0.55, 0.52), "w": Place(0.55, 0.52)}
    return joined(*(placed(groups[letter], [place]) for letter, place in within.items()))


def _t_kabalen(groups: Groups) -> Lies:
    """The two rows of helpers lie either side of the stem."""
    helpers = [Place(x, y) for y in (3, 4) for x in (-0.7, 0.3, 1.3, 3.7, 4.7, 5.7)]
    return placed(groups["h"], helpers) | placed(groups["s"], [Place(0.3, 1.6)])


def _vaeddelopskabalen(groups: Groups) -> Lies:
    """Each player's helpers lie in a line, between that player's own piles and the aces."""
    lies = placed(groups["f"], row(8, x=-0.2, y=2.27))
    for letter, y in ("hb", 1.22), ("ha", 3.32):
        lies |= placed(groups[letter], row(4, x=-0.2, y=y, dx=2), rightward(1.95))
    return lies | _raised(groups, "sa ta wa ra", 0.85)


def _fasanen(groups: Groups) -> Lies:
    """The far player's columns close up a little sooner."""
    far = {index: (place, fan._replace(room=2.85)) for index, (place, fan) in groups["cb"].items()}
    return far | _raised(groups, "f", 0.45) | _raised(groups, "ca sa wa", 0.55)


def _viftekabal(groups: Groups) -> Lies:
    fans = placed(groups["v"], grid(5, 7, y=1.15, dx=2.25), Fan(1, 0, 2.15))
    return fans | placed(groups["f"], grid(8, 1, x=1.5))


# Each gives the piles that move.
SHAPES: dict[str, Callable[[Groups], Lies]] = {
    "fjeldsaeter": _fjeldsaeter,
    "arresten": _arresten,
    "gatekabalen": _gatekabalen,
    "halvcirkelen": _halvcirkelen,
    "paa-viaatta": _paa_viaatta,
    "sultanen": _sultanen,
    "uret": _uret,
    "vaeddelopskabalen": _vaeddelopskabalen,
    "fasanen": _fasanen,
    "t-kabalen": _t_kabalen,
    "den-store-viftekabal": _viftekabal,
}
# The figure is half the pleasure of these, and gives way only on a phone.
FIGURES = frozenset({"halvcirkelen", "sultanen", "t-kabalen", "uret"})
