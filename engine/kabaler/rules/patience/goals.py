"""When a patience has come out."""

from functools import lru_cache
from itertools import pairwise

from kabaler.cards import ACE, BIT, KING, OF_RANK, Pile, rank_name
from kabaler.piles import Piles, names
from kabaler.reach import Reach
from kabaler.rule import Ending, Rule, Setting
from kabaler.rules.patience.orders import DOWN_ALTERNATING
from kabaler.state import Position, State
from kabaler.words import AND, Text, phrase

COME_OUT = Ending("won", Text("The patience has come out.", "Kabalen har gått opp."), (0,))


def come_out(en: str, nb: str) -> Text:
    """A goal in a game's own words, which complete "The patience has come out when …"."""
    return Text(f"The patience has come out when {en}.", f"Kabalen har gått opp når {nb}.")


class Goal(Rule):
    part = "aim"

    def aim(self) -> Text:
        """Completes "The patience has come out when …"."""
        raise NotImplementedError

    def distance(self, state: State) -> int:
        """How much is still to do, in cards if possible. It is 0 exactly when the game is won."""
        raise NotImplementedError

    def text(self) -> Text:
        return come_out(*self.aim())

    def outcome(self, state: State) -> Ending | None:
        return None if self.distance(state) else COME_OUT


class AllOn(Goal, plain=True, tells="rank"):
    """Every card, or else `total` cards, on these piles."""

    def __init__(self, *groups: Piles, total: int | None = None) -> None:
        self.groups, self.total = groups, total
        self.reach = Reach(counts=groups)

    def attach(self, table: Setting) -> None:
        self.needed = self.total or len(table.pack)

    def aim(self) -> Text:
        count = (
            Text(f"{self.total} cards", f"{self.total} kort") if self.total else Text("all the cards", "alle kortene")
        )
        if all(group.kind.role == "discard" for group in self.groups):
            return phrase("{count} have been discarded", "{count} er kastet", count=count)
        return phrase("{count} lie on {piles}", "{count} ligger på {piles}", count=count, piles=names(self.groups, AND))

    def distance(self, state: State) -> int:
        left = self.needed
        for group in self.groups:
            left -= len(b"".join(state.piles[group.start : group.stop]))
        return left


# For each rank, the turns at which the open places will need it, the soonest first.
Timetable = tuple[tuple[int, ...], ...]


class Scheduled(AllOn, plain=True):
    """A goal that can tell the solver in what order its cards are best brought out. No rule depends on that."""

    # The turns that divide the timetable among the waste piles, and its last.
    parts: tuple[int, ...]
    last_turn: int

    def timetable(self, state: State) -> Timetable:
        raise NotImplementedError


class HeldUp(AllOn, plain=True):
    """A goal that can tell the solver how far off the cards are that hold the game up. No rule depends on that."""

    def wait(self, state: State) -> float:
        raise NotImplementedError


class Cleared(Goal, declared=True, tells="rank"):
    def __init__(self, *groups: Piles) -> None:
        self.groups = groups
        self.reach = Reach(counts=groups)

    def aim(self) -> Text:
        return phrase("no card is left in {piles}", "det ikke er flere kort igjen i {piles}", piles=names(self.groups))

    def distance(self, state: State) -> int:
        left = 0
        for group in self.groups:
            left += group.count(state)
        return left


class FewPiles(Goal, declared=True):
    """Every card on these piles, and no more than `most` of them in use."""

    def __init__(self, piles: Piles, most: int) -> None:
        self.piles, self.most, self.reach = piles, most, Reach(sees=[piles], counts=[piles])

    def attach(self, table: Setting) -> None:
        self.total = len(table.pack)

    def aim(self) -> Text:
        piles = (
            Text("one pile", "én bunke")
            if self.most == 1
            else Text(f"at most {self.most} piles", f"høyst {self.most} bunker")
        )
        return phrase("all the cards lie in {piles}", "alle kortene ligger i {piles}", piles=piles)

    def distance(self, state: State) -> int:
        piles = state.piles[self.piles.start : self.piles.stop]
        return self.total - len(b"".join(piles)) + max(0, len(piles) - piles.count(b"") - self.most)


class UnderKings(Goal, declared=True, tells="colour"):
    """The goal of a two-pack patience without foundations. Cards on `aside` count as placed."""

    def __init__(self, columns: Piles, aside: Piles | None = None, last: int = ACE) -> None:
        self.columns, self.aside, self.last = columns, aside, last
        self.reach = Reach(reads=[columns], counts=[aside or ()])

    def attach(self, table: Setting) -> None:
        self.total = len(table.pack)

    def aim(self) -> Text:
        return phrase(
            "each of the eight kings heads a {pile} built down in alternate colours to the {last}",
            "hver av de åtte kongene ligger først i en {pile} som er bygd nedover i vekselvis rødt og svart til og med "
            "{last}",
            pile=self.columns.kind.one,
            last=rank_name(self.last),
        )

    def distance(self, state: Position) -> int:
        placed = sum(map(_in_order, state.piles[self.columns.start : self.columns.stop]))
        return self.total - placed - (self.aside.count(state) if self.aside else 0)


@lru_cache(maxsize=4096)
def _in_order(column: Pile) -> int:
    """The cards that lie on a card that they follow or, for a king, at the head. A move changes few columns."""
    followers = DOWN_ALTERNATING.followers
    headed = bool(column and BIT[column[0]] & OF_RANK[KING])
    return headed + sum(1 for below, card in pairwise(column) if followers[below] & BIT[card])
