"""Groups of piles, and the kinds of pile that many games share."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from kabaler.layout import Fan, Place
from kabaler.state import Position
from kabaler.words import OR, Text, listing, message

Role = Literal["stock", "waste", "foundation", "tableau", "reserve", "cell", "discard"]


class Kind(NamedTuple):
    """`letter` names the piles in moves (c1, c2 …), `one` names a single pile and `all` the group."""

    role: Role
    letter: str
    one: Text
    all: Text
    # The seat whose piles they are, in a game for several.
    owner: int | None = None


def single(role: Role, letter: str, en: str, nb: str) -> Kind:
    """A kind of which there is one pile, such as "the waste"."""
    return Kind(role, letter, Text(en, nb), Text(en, nb))


STOCK = Kind("stock", "s", message("the stock"), message("the stock"))
WASTE = Kind("waste", "w", message("the waste"), message("the waste"))
IN_HAND = Kind("waste", "h", message("the hand"), message("the hand"))
RESERVE = Kind("reserve", "r", message("the reserve"), message("the reserve"))
DISCARDS = Kind("discard", "x", message("the discards"), message("the discards"))
FOUNDATIONS = Kind("foundation", "f", message("foundation"), message("the foundations"))
ACE_PILES = Kind("foundation", "f", message("ace pile"), message("the ace piles"))
KING_PILES = Kind("foundation", "g", message("king pile"), message("the king piles"))
COLUMNS = Kind("tableau", "c", message("column"), message("the columns"))
PILES = Kind("tableau", "p", message("pile"), message("the piles"))
PLACES = Kind("tableau", "p", message("place"), message("the places"))
HELPERS = Kind("tableau", "h", message("helper"), message("the helpers"))
HELPER_PILES = Kind("tableau", "h", message("helper pile"), message("the helper piles"))
FANS = Kind("tableau", "v", message("fan"), message("the fans"))
HAND = Kind("cell", "h", message("hand place"), message("the hand"))


@dataclass(frozen=True)
class Piles:
    """Neighbouring piles of one kind. Iterating gives their numbers in the state."""

    kind: Kind
    start: int
    stop: int

    def __iter__(self) -> Iterator[int]:
        return iter(range(self.start, self.stop))

    def __len__(self) -> int:
        return self.stop - self.start

    def __contains__(self, index: int) -> bool:
        return self.start <= index < self.stop

    def __getitem__(self, number: int) -> int:
        return range(self.start, self.stop)[number]

    @property
    def name(self) -> Text:
        return self.kind.all

    @property
    def plural(self) -> Text:
        """As after a number: "columns", "rekker"."""
        en, nb = self.kind.one
        return Text(f"{en}s", nb if nb.endswith("kort") else f"{nb.removesuffix('e')}er")

    def part(self, first: int, stop: int, name: Text) -> Piles:
        """Some of these piles, under a name of their own."""
        return Piles(self.kind._replace(all=name), self.start + first, self.start + stop)

    def count(self, position: Position) -> int:
        """How many cards lie on these piles."""
        return len(b"".join(position.piles[self.start : self.stop]))


class Slot(NamedTuple):
    """One pile's identity and place. A pile without a place is not drawn."""

    id: str
    name: Text
    group: Piles
    place: Place | None
    fan: Fan


def names(groups: Iterable[Piles], joint: Text = OR) -> Text:
    return listing((group.name for group in groups), joint)


def numbers(groups: Iterable[Piles]) -> tuple[int, ...]:
    return tuple(index for group in groups for index in group)
