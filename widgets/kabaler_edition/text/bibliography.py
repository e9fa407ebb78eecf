"""The books and websites of about/sources.bib, by their keys."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from pybtex.database import Entry, parse_string
from pybtex.exceptions import PybtexError
from pybtex.richtext import Text

from kabaler_edition.paths import BOOK
from kabaler_edition.text.language import prose, words
from kabaler_edition.text.model import TextError

PAGE = "about/bibliography"
ACCESS = ("received", "consulted", "reported")


@dataclass(frozen=True)
class Work:
    """`name` is its short name, which `is_described` if the editor gave it. `language` is that of its titles.

    A work whose `access` is "reported" was not opened.
    """

    key: str
    name: str
    author: str
    title: str
    imprint: str
    year: str
    access: str
    note: str
    url: str
    language: str
    is_described: bool

    @property
    def label(self) -> str:
        year = words("n.d.") if self.year == "n.d." else self.year
        return f"{prose(self.name) if self.is_described else self.name} {year}".strip()

    @property
    def anchor(self) -> str:
        return f"source-{self.key}"


def read_bibliography(book: Path = BOOK) -> dict[str, Work]:
    path = book / "about" / "sources.bib"
    return _parse(path, path.read_text(encoding="utf-8"))


@lru_cache(maxsize=4)
def _parse(path: Path, text: str) -> dict[str, Work]:
    try:
        works = {key: _work(key, entry) for key, entry in parse_string(text, "bibtex").entries.items()}
    except PybtexError as error:
        raise TextError(str(error), path, 1) from None
    for key, work in works.items():
        if work.access not in ACCESS or not work.note:
            line = text.partition(f"{{{key},")[0].count("\n") + 1
            raise TextError(f"{key} needs a `note`, and `keywords` that is one of {', '.join(ACCESS)}", path, line)
    return works


def _work(key: str, entry: Entry) -> Work:
    def field(name: str) -> str:
        return _plain(entry.fields.get(name, ""))

    authors = entry.persons.get("author", [])
    surnames = " and ".join(_plain(" ".join(author.prelast_names + author.last_names)) for author in authors)
    publisher = ": ".join(filter(None, map(field, ("address", "publisher"))))
    return Work(
        key=key,
        name=field("key") or surnames or field("title"),
        is_described=bool(field("key")),
        author="; ".join(_plain(str(author)) for author in authors),
        title=field("title"),
        imprint=field("howpublished") or publisher,
        year=field("year"),
        access=field("keywords"),
        note=field("note"),
        url=entry.fields.get("url", ""),
        language=field("language") or "en",
    )


def _plain(latex: str) -> str:
    return str(Text.from_latex(latex))
