"""The 67 entries, in the book's order. A game's module is imported only when it is played."""

from dataclasses import dataclass
from difflib import get_close_matches
from importlib import import_module
from pkgutil import get_data
from types import ModuleType

from kabaler.errors import UnknownGameError
from kabaler.readings import Choice, Reading
from kabaler.words import message, quoted, said, sentences, spelt, suggestion


@dataclass(frozen=True)
class Entry:
    """A game or trick of the book. `title` is hers, and `english` its translation."""

    slug: str
    chapter: str
    pages: str
    title: str
    english: str

    @property
    def is_patience(self) -> bool:
        return self.chapter in ("one-pack", "two-packs")

    @property
    def module(self) -> str:
        name = f"trick-{self.slug}" if self.slug[0].isdigit() else self.slug
        return f"kabaler.games.{self.chapter}.{name}".replace("-", "_")

    @property
    def definition(self) -> ModuleType:
        """The game's module, with its `CHOICES` and its `define(table)`."""
        return import_module(self.module)

    @property
    def choices(self) -> tuple[Choice, ...]:
        return tuple(self.definition.CHOICES)

    @property
    def readings(self) -> tuple[Reading, ...]:
        return tuple(reading for choice in self.choices for reading in choice.readings)


_ROWS = (get_data("kabaler", "catalogue.tsv") or b"").decode().splitlines()[1:]
ENTRIES = {entry.slug: entry for entry in (Entry(*row.split("\t")) for row in _ROWS)}


def entries() -> list[Entry]:
    """Every entry, in the book's order."""
    return list(ENTRIES.values())


def find_entry(slug: str) -> Entry:
    if isinstance(slug, str) and slug in ENTRIES:
        return ENTRIES[slug]
    known = {name.lower(): e.slug for e in ENTRIES.values() for name in (e.slug, e.title, e.english)}
    close = get_close_matches(spelt(slug)[:80].lower(), known, 1)
    advice = suggestion(known[close[0]]) if close else message("`kabaler list` names them all.")
    raise UnknownGameError(sentences(said("There is no game {name}.", name=quoted(slug)), advice))
