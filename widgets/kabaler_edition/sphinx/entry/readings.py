"""The table that compares the readings of an entry."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from html import escape

from docutils import nodes

import kabaler
from kabaler.catalogue import Entry
from kabaler.readings import STANDINGS, Choice, Reading
from kabaler.record import write_link
from kabaler.table import full_cites
from kabaler.words import Text
from kabaler_edition.sphinx.entry.passages import cite_links
from kabaler_edition.sphinx.entry.rule_changes import abridged, changes, only_adds
from kabaler_edition.sphinx.entry.rules import module_file
from kabaler_edition.sphinx.markup import (
    as_html,
    beside,
    citable,
    joined,
    paragraph,
    row,
    section,
    span,
    table,
)
from kabaler_edition.text import TextError
from kabaler_edition.text.language import local, message
from kabaler_edition.text.targets import variant_anchor

COLUMNS = {
    message("Reading"): 25,
    message("What it changes"): 29,
    message("The argument"): 46,
}
INTRODUCTION = message(
    "Readings in one group answer the same question, so only one of them can be in force.",
)
FOLLOWED = message("Followed here")
AS_ABOVE = message("The rules as they stand.")
SAME_WORDS = message("No rule is worded differently.")
DROPPED = message("Without this rule:")
CUT = message("Without the struck words:")
PLAY = message("Play this reading")


def readings_section(entry: Entry, arguments: Mapping[str, list[nodes.Node]]) -> list[nodes.section]:
    if unargued := [reading.id for reading in entry.readings if not arguments.get(reading.id)]:
        raise TextError(f"no {{reading}} block gives the argument for {', '.join(unargued)}")
    rows = []
    for choice, reading, line in reading_rows(entry):
        name = paragraph("reading-name", Text(reading.en, reading.nb))
        citable(name, "p", "variant", variant_anchor(reading.id))
        anchor = nodes.reference("", "", nodes.literal("", reading.id), refid=name["ids"][0], internal=True)
        game = kabaler.start(entry.slug, deal=1, variants=[reading.id])
        link = escape(write_link(game.as_record()))
        play = f'<p class="needs-script"><a class="play-link" data-reading="{reading.id}" href="#{link}">'
        identity = beside(paragraph("reading-id no-search", anchor), after=f"{play}{as_html(PLAY)}</a></p>")
        first = [name, *standing(entry, choice, reading, entry.slug), identity]
        line += row(first, what_changes(entry, choice, reading), arguments[reading.id]).children
        rows.append(line)
    if not rows:
        return []
    introduction = paragraph("aside no-search", INTRODUCTION)
    return [section("readings", message("Readings"), introduction, table("readings", COLUMNS, rows))]


def reading_rows(entry: Entry) -> Iterator[tuple[Choice, Reading, nodes.row]]:
    """An empty row for each reading, marked where a new group begins."""
    for choice in entry.choices:
        for reading in choice.readings:
            yield choice, reading, nodes.row(classes=["opens-group"] if reading is choice.readings[0] else [])


def standing(entry: Entry, choice: Choice, reading: Reading, here: str) -> list[nodes.paragraph]:
    links = cite_links(full_cites(entry.slug, reading.cites), here)
    line = paragraph("standing no-search", STANDINGS[reading.standing], " ", span("sources", *joined(links, " ")))
    line.source, line.line = f"{module_file(entry)}, reading {reading.id}", None
    return [paragraph("label followed no-search", FOLLOWED), line] if reading.id == choice.default else [line]


def what_changes(entry: Entry, choice: Choice, reading: Reading) -> list[nodes.paragraph]:
    lines = []
    for statement, replaces in changes(entry, choice, reading):
        if statement and replaces and only_adds(local(replaces), local(statement)):
            lines.append(paragraph("change", span("aside", CUT), " ", _differing(replaces, statement, "struck")))
        elif statement:
            lines.append(paragraph("change", _differing(statement, replaces or statement)))
        elif replaces:
            lines.append(paragraph("change", span("aside", DROPPED), " ", replaces))
    return lines or [paragraph("aside no-search", AS_ABOVE if reading.id == choice.default else SAME_WORDS)]


def _differing(statement: Text, other: Text, *classes: str) -> nodes.inline:
    """The statement, with the words that the other lacks in bold."""
    stretches = abridged(local(statement), local(other))
    marked = (nodes.strong("", words, classes=[*classes]) if own else words for words, own in stretches)
    return span("", *joined(marked, " "))
