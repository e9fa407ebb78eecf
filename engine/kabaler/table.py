"""The table on which a game's module lays out its piles and states its rules."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from kabaler import piles as kinds
from kabaler.cards import ONE_PACK, TWO_PACKS
from kabaler.catalogue import Entry
from kabaler.layout import SQUARED, Caption, Fan, Place
from kabaler.piles import Kind, Piles, Slot, numbers
from kabaler.rule import Condition, Part, Rule
from kabaler.statement import Editorial, Statement
from kabaler.words import NOTHING, Text, message, phrase

AnyRule = TypeVar("AnyRule", bound=Rule)
Value = TypeVar("Value")


def full_cites(slug: str, cites: str) -> tuple[str, ...]:
    """ "2.1 3 romeo-1.2" in Maja is ("maja-2.1", "maja-3", "romeo-1.2"); "2.1-3" is three sentences."""
    full = []
    for cite in cites.split():
        if not cite[-1].isdigit():
            raise LookupError(f"{slug} cites {cite!r}, which is no passage or sentence")
        passage, dot, span = cite.partition(".")
        passage = f"{slug}-{passage}" if passage.isdigit() else passage
        first, _, last = span.partition("-")
        full += [f"{passage}.{n}" for n in range(int(first), int(last or first) + 1)] if dot else [passage]
    return tuple(full)


class Table:
    """What a game's `define` fills in, for one set of readings. Pile 0 is the stock, whether it is shown or not."""

    def __init__(self, entry: Entry, readings: tuple[str, ...]) -> None:
        self.entry, self.readings = entry, readings
        self.pack = TWO_PACKS if entry.chapter in ("two-packs", "two-players") else ONE_PACK
        self.seats: tuple[Text, ...] = (message("you"),)
        self.slots: list[Slot] = []
        self.rules: list[Rule] = []
        self.statements: list[Statement] = []
        self.counters: list[int] = []
        self.captions: list[Caption] = []
        self._stock = self._add(kinds.STOCK, [None], SQUARED)

    def reads(self, reading: str) -> bool:
        """Whether a reading is in force."""
        if all(reading != known.id for known in self.entry.readings):
            raise LookupError(f"{self.entry.slug} declares no reading {reading!r}")
        return reading in self.readings

    def pick(self, by_reading: Mapping[str, Value]) -> Value:
        """The value for whichever of these readings is in force."""
        (value,) = [value for reading, value in by_reading.items() if self.reads(reading)]
        return value

    def stock(self, place: Sequence[Place], kind: Kind = kinds.STOCK, fan: Fan = SQUARED) -> Piles:
        """Put the stock on the table. A game that deals every card at once need not."""
        self._stock = Piles(kind, 0, 1)
        self.slots[0] = Slot(kind.letter, kind.one, self._stock, place[0], fan)
        return self._stock

    def piles(self, kind: Kind, places: Sequence[Place | None], fan: Fan | Sequence[Fan] = SQUARED) -> Piles:
        if any(slot.group.kind.letter == kind.letter for slot in self.slots):
            raise LookupError(f"{self.entry.slug} uses the letter {kind.letter!r} for two groups")
        return self._add(kind, places, fan)

    def counter(self, start: int = 0) -> int:
        """Claim a number in the state. Its value is `state.counters[the result]`."""
        self.counters.append(start)
        return len(self.counters) - 1

    def caption(self, x: float, y: float, en: str, nb: str = "") -> None:
        self.captions.append(Caption(x, y, en, nb or en))

    def label(self, piles: Piles, en: str, nb: str = "") -> None:
        """A caption centred above a group."""
        places = [place for index in piles if (place := self.slots[index].place)]
        middle = (min(place.x for place in places) + max(place.x for place in places)) / 2
        self.caption(middle + 0.45, min(place.y for place in places) - 0.18, en, nb)

    def name(self, piles: Piles, names: Sequence[str], places: Sequence[Place]) -> dict[str, int]:
        """Call the piles by the book's letters or numerals, and write these where cards at `places` would lie."""
        for index, name, place in zip(piles, names, places, strict=True):
            self.slots[index] = self.slots[index]._replace(name=message("pile {name}", name=name))
            self.caption(place.x + 0.45, place.y + 0.45, name)
        return dict(zip(names, piles, strict=True))

    def rule(
        self,
        basis: str | Editorial,
        rule: AnyRule,
        when: Condition | None = None,
        *,
        words: Text | None = None,
        also: Text = NOTHING,
        supplied: Mapping[Any, str] = {},
        part: Part | None = None,
        guards: Sequence[Piles] = (),
    ) -> AnyRule:
        """State a rule and what it rests on: her sentences, as in "2.1 3.2-4", or `Editorial("3.2")`.

        The rule offers moves, restricts and settles only `when` the condition holds. The reader is told `words` in
        place of its own text, and `also` after it. `supplied` marks some of those words (a `Wording`, or a group of
        piles) as the editor's, each with the sentences it is inferred from. `part` moves it on the how-to card. It
        explains a refused move onto the piles that it `guards`, if no other rule does.
        """
        slug, editorial = self.entry.slug, isinstance(basis, Editorial)
        cites = full_cites(slug, basis if isinstance(basis, str) else basis.cites)
        if not (cites or editorial):
            raise LookupError(f"a rule of {slug} cites nothing and is not marked editorial")
        marks = [(key.name if isinstance(key, Piles) else key, full_cites(slug, why)) for key, why in supplied.items()]
        self.rules.append(rule)
        self.statements.append(
            Statement(rule, cites, editorial, when, words, also, marks, part or rule.part, numbers(guards))
        )
        return rule

    def _add(self, kind: Kind, places: Sequence[Place | None], fan: Fan | Sequence[Fan]) -> Piles:
        group = Piles(kind, len(self.slots), len(self.slots) + len(places))
        fans = [fan] * len(places) if isinstance(fan, Fan) else fan
        for number, (place, own_fan) in enumerate(zip(places, fans, strict=True), 1):
            name = phrase("{one} {number}", "{one} {number}", one=kind.one, number=number)
            identity = (kind.letter, kind.one) if len(places) == 1 else (f"{kind.letter}{number}", name)
            self.slots.append(Slot(*identity, group, place, own_fan))
        return group
