"""The table of entries against the other books."""

from __future__ import annotations

from pathlib import Path
from typing import ClassVar

from docutils import nodes

from kabaler.catalogue import Entry
from kabaler.words import Text
from kabaler_edition.sphinx.directives import AcrossEntries
from kabaler_edition.sphinx.entry.witnesses import source_link, witness_name
from kabaler_edition.sphinx.markup import joined, link, paragraph, row, span, table, with_heading
from kabaler_edition.text import TextError, bibliography, labels
from kabaler_edition.text.bibliography import Work
from kabaler_edition.text.features import keeps_secret
from kabaler_edition.text.language import message
from kabaler_edition.text.witnesses import Collation, Relative, Witness, collation_of

ELSEWHERE = message("Other witnesses")
SECOND_HAND = message(", at second hand")


class EntriesAgainstBooks(AcrossEntries):
    """A row for each entry that the argument names, and a column for each source in `:books:`."""

    optional_arguments = 1
    final_argument_whitespace = True
    option_spec: ClassVar = {"books": str.split}

    def make(self) -> list[nodes.Node]:
        works, keys = bibliography.read_bibliography(Path(self.env.srcdir)), self.options.get("books", [])
        if not keys or any(key not in works for key in keys):
            raise TextError(f"`:books:` must be keys of sources.bib, not {' '.join(keys)!r}", None, self.lineno)
        books = [works[key] for key in keys]
        rows = [_row(entry, collation_of(self.text_of(entry)), books) for entry in self.chosen()]
        columns = {message("Entry"): 4, **dict.fromkeys([*map(_heading, books), ELSEWHERE], 3)}
        return [table("against-books no-search", columns, rows)] if rows else []


def _heading(book: Work) -> Text:
    return Text(book.label, book.label)


def _row(entry: Entry, collation: Collation, books: list[Work]) -> nodes.row:
    cells = {}
    for book in books:
        found: list[Witness | Relative] = [witness for witness in collation.witnesses if witness.source == book]
        found = found or [relative for relative in collation.relatives if relative.source == book]
        cells[_heading(book)] = [_likeness(entry, collation, likeness) for likeness in found]
    others = {w.source: w for w in collation.witnesses if w.source not in books and w.kinship in ("same", "close")}
    sources = joined((span("", source_link(w.source), SECOND_HAND if w.through else "") for w in others.values()), "; ")
    cells[ELSEWHERE] = [paragraph("", *sources)] if sources else []
    for heading, cell in cells.items():
        if cell:
            with_heading(cell[0], heading)
    return row([paragraph("reading-name", link("game", entry.slug, span("language-no", entry.title)))], *cells.values())


def _likeness(entry: Entry, collation: Collation, found: Witness | Relative) -> nodes.paragraph:
    own = (
        witness_name(found, collation) if isinstance(found, Witness) else span(f"language-{found.language}", found.name)
    )
    # Another name of a trick may tell how it works.
    name = "" if keeps_secret(entry) else span("", own, " ")
    hand = SECOND_HAND if isinstance(found, Witness) and found.through else ""
    return paragraph("", name, span("aside", labels.KINSHIPS[found.kinship], hand))
